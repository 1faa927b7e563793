//! Tests that need Linux, root, and the system programs that `.ci/run` installs.
#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test itself may")]

mod browser_clubs;
mod browser_lab;
mod browser_making;
mod browser_people;
mod browser_racing;
mod cluster;
mod editor;
mod full_disk;
mod https;
mod keyboard;
mod lan;
mod pages;
mod pgbouncer;
mod pixels;
mod postgres_faults;
mod proxy;
mod python_bot;
mod racing;
mod school_network;
mod solo;
mod starters;
mod store;
mod terminal;
mod tunnel;
mod unreachable;
mod window_to_browser;

/// Windows are drawn in software, so tests that open them take turns.
static SCREEN_TIME: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
