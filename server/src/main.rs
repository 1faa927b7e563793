//! The dedicated Mazerace server.

mod signals;

use std::{
    io::{self, IsTerminal, Write},
    net::{IpAddr, Ipv6Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Context;
use clap::Parser;
use mazerace_protocol::DEFAULT_PORT;
use mazerace_server::{Config, Limits, Server, Shutdown, default_data_dir, listen};
use tracing_subscriber::EnvFilter;

use self::signals::Signals;

/// Descriptors for the database, the spool and HTTP requests, besides one for each WebSocket.
const SPARE_DESCRIPTORS: u64 = 256;

/// The dedicated Mazerace server: rooms, races, leaderboards and replays.
#[derive(Parser)]
#[command(name = "mazerace-server", version)]
struct Flags {
    /// Where to listen: ADDRESS:PORT, or either alone [default: port 7878 on every IPv4 and IPv6 address]
    #[arg(long, env = "MAZERACE_LISTEN", value_name = "ADDR", value_parser = parse_listen)]
    listen: Option<SocketAddr>,

    /// The folder for the database and for times that wait for it.
    #[arg(long, env = "MAZERACE_DATA_DIR", value_name = "DIR", default_value_os_t = default_data_dir())]
    data_dir: PathBuf,

    /// The SQLite file [default: mazerace.db in the data folder]
    #[arg(long, env = "MAZERACE_DATABASE", value_name = "PATH", hide_env_values = true)]
    database: Option<String>,

    /// A proxy whose X-Forwarded-For header is believed. Repeat it, or separate addresses with commas.
    #[arg(long, env = "MAZERACE_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,

    #[command(flatten)]
    limits: Limits,
}

#[tokio::main]
async fn main() -> ExitCode {
    let flags = Flags::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("info")))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .log_internal_errors(false)
        .init();
    match serve(flags).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(flags: Flags) -> anyhow::Result<()> {
    let mut signals = Signals::new().context("cannot listen for signals")?;
    raise_descriptor_limit(flags.limits.max_connections);

    let address = flags.listen.unwrap_or((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into());
    let listener = listen(address).with_context(|| format!("cannot listen on {address}"))?;
    let mut config = Config::new(flags.data_dir);
    (config.database, config.trusted_proxies, config.limits) = (flags.database, flags.trusted_proxy, flags.limits);
    tracing::info!(data_dir = %config.data_dir.display(), "starting");
    let server = Server::open(config).await?;

    // Nobody may be reading, which is no reason not to serve.
    let _ = writeln!(io::stdout(), "listening on http://{}", listener.local_addr()?);
    let shutdown = async move {
        signals.next().await;
        Shutdown::drain_until(async move { signals.next().await })
    };
    server.run(listener, shutdown).await;
    Ok(())
}

/// Many systems allow a process only 1024 open files unless it asks for more.
fn raise_descriptor_limit(connections: usize) {
    let allowed = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    if allowed < SPARE_DESCRIPTORS.saturating_add(connections as u64) {
        tracing::warn!(allowed, connections, "the limit on open files will be reached before the one on connections");
    }
}

fn parse_listen(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok(SocketAddr::new(Ipv6Addr::UNSPECIFIED.into(), port));
    }
    let resolved = text.to_socket_addrs().or_else(|_| (text.trim_matches(['[', ']']), DEFAULT_PORT).to_socket_addrs());
    resolved.ok().and_then(|mut found| found.next()).ok_or("expected an address such as 0.0.0.0:7878, ::1 or 7878")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_flag_is_also_a_variable_of_the_same_name() {
        for flag in Flags::command().get_arguments() {
            let variable = format!("MAZERACE_{}", flag.get_long().unwrap().to_uppercase().replace('-', "_"));
            assert_eq!(flag.get_env(), Some(variable.as_ref()));
        }
    }

    #[test]
    fn an_address_or_a_port_is_enough_to_listen_on() {
        let parsed =
            ["127.0.0.1:0", "127.0.0.1", "::1", "[::1]", "9000", ":9000"].map(|text| parse_listen(text).unwrap());
        let wanted = ["127.0.0.1:0", "127.0.0.1:7878", "[::1]:7878", "[::1]:7878", "[::]:9000", "[::]:9000"];
        assert_eq!(parsed.map(|address| address.to_string()), wanted);
    }
}
