//! Rebuilds the crate when a migration or an asset is added, which the macros that embed them cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=../client/web/assets");
}
