//! Tests of the built programs, over real sockets. They are one binary, because each binary takes long to link.
#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test itself may")]

#[cfg(unix)]
mod arena_command;
mod assets;
mod bot_command;
mod classroom;
mod clubs;
mod daily;
mod database;
mod erasure;
mod limits;
mod maze_commands;
mod neighbours;
mod operator;
mod other_sites;
mod pages;
mod record_commands;
mod saving;
mod server_races;
#[cfg(unix)]
mod stopping;
mod store;
mod stored_formats;
mod wrong_addresses;
