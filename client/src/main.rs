//! Mazerace: the game, and its command line.

#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

#[macro_use]
mod text;

mod cli;
mod files;
mod host;
mod net;
mod play;
mod profile;
mod system;
mod terminal;
mod window;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;

fn main() -> ExitCode {
    let cli = cli::Cli::parse();
    // A log would scribble over a game that is in the same terminal.
    let level = match cli.plays_in_terminal() && std::io::stderr().is_terminal() {
        true => EnvFilter::new("off"),
        false => EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("warn")),
    };
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_env_filter(level)
        .init();
    cli.run().unwrap_or_else(|error| {
        system::fatal_error::report(&format!("{error:#}"));
        ExitCode::FAILURE
    })
}
