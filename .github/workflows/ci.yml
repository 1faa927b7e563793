name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    name: Lints and system tests
    runs-on: ubuntu-latest
    container:
      image: rust:1.95-bookworm
      # The tests make network namespaces, and mount a small disk.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and git refuses a folder that another user owns.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - run: bash .ci/run

  programs:
    name: Test and build on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built against glibc 2.28, the programs run on Debian 10, Ubuntu 20.04, RHEL 8 and all that came later.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: quay.io/pypa/manylinux_2_28_x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      # It also installs rustup, which the container lacks.
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
      - run: cargo test --workspace --locked
      - run: packaging/make-archives ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: mazerace-${{ matrix.target }}
          path: dist/
