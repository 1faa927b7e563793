//! The log, on standard error.

use std::{
    io::{self, IsTerminal},
    panic,
};

use tracing_subscriber::{
    Layer,
    filter::{LevelFilter, Targets, filter_fn},
    prelude::*,
};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum LogFormat {
    /// For people.
    Text,
    /// One JSON object a line.
    Json,
}

pub(crate) fn start(format: LogFormat) {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let asked = std::env::var("RUST_LOG").ok().filter(|level| !level.is_empty()).and_then(|level| level.parse().ok());
    let level = asked.unwrap_or_else(|| Targets::new().with_default(LevelFilter::INFO));
    // Libraries log whole frames and connection parameters, and so keys, seats and passwords.
    let only_ours = filter_fn(|event| event.target().starts_with("mazerace"));
    tracing_subscriber::registry().with(lines).with(level).with(only_ours).init();
    panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
}
