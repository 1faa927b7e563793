//! The programs under test, built once.
//!
//! Cargo tells a test only about its own package's programs, and a path that is guessed could be a stale build.

use std::{
    collections::HashMap,
    env,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use escargot::{CargoBuild, format::Message};

static PROGRAMS: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(build);

/// The file of a program in this workspace, such as `mazerace` or `mazerace-server`.
pub fn path(name: &str) -> &'static Path {
    PROGRAMS.get(name).unwrap_or_else(|| panic!("the workspace has no program called {name}"))
}

/// A command for that program, which does not inherit the developer's own `MAZERACE_*` variables.
pub fn command(name: &str) -> Command {
    clean_command(path(name))
}

pub(crate) fn clean_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    for variable in variables_starting_with(&["MAZERACE_", "RUST_LOG"]) {
        command.env_remove(variable);
    }
    command.env("MAZERACE_NO_LAN", "true");
    command
}

fn build() -> HashMap<String, PathBuf> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../Cargo.toml");
    // Asking for examples gives dependencies the features that they have in `cargo test`, so none is built again.
    let mut build = CargoBuild::new().manifest_path(workspace).arg("--workspace").bins().examples().current_release();
    // Cargo sets these for a test, and some build scripts run again when they change.
    for variable in variables_starting_with(&["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"]) {
        build = build.env_remove(variable);
    }
    let messages = build.exec().expect("cargo can be run").map(|message| message.expect("the programs build"));
    let programs = messages.filter_map(|message| match message.decode() {
        Ok(Message::CompilerArtifact(built)) => Some((built.target.name.into_owned(), built.executable?.into_owned())),
        _ => None,
    });
    programs.collect()
}

fn variables_starting_with(prefixes: &[&str]) -> impl Iterator<Item = String> {
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names.filter(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)))
}
