//! The command line.

mod bot;
mod leaderboard;
mod load;
mod maze;
mod output;
mod replay;

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use mazerace_protocol::{Destination, Name};

use crate::{net, terminal, window};

/// A multiplayer maze race. Without a command, opens the game.
#[derive(Parser)]
#[command(name = "mazerace", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(flatten)]
    play: PlayArgs,

    /// Draw at most this many frames a second. It has no effect on times.
    #[arg(long, env = "MAZERACE_MAX_FPS", value_name = "N", default_value = "144")]
    max_fps: NonZeroU32,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in this terminal, with no display needed.
    Terminal(PlayArgs),
    /// Generate, solve and convert mazes.
    #[command(subcommand)]
    Maze(maze::MazeCommand),
    /// Race as a bot, which is always ready.
    Bot(bot::BotArgs),
    /// Print one of a server's boards.
    Leaderboard(leaderboard::LeaderboardArgs),
    /// Work with saved replays.
    #[command(subcommand)]
    Replay(replay::ReplayCommand),
    /// Put a crowd of racers on a server of your own, and print how fast their moves get through.
    Load(load::LoadArgs),
}

/// How to start a game, in a window or a terminal.
#[derive(Args, Clone)]
pub(crate) struct PlayArgs {
    /// Play under this name.
    #[arg(long)]
    pub(crate) name: Option<Name>,

    /// Open a room on this computer.
    #[arg(long, conflicts_with = "join")]
    pub(crate) host: bool,

    /// Go to a room: an invite, a room code or a server's address.
    #[arg(long, value_name = "INVITE")]
    pub(crate) join: Option<Destination>,

    #[command(flatten)]
    data_dir: DataDir,

    /// Send no discovery traffic on the local network.
    #[arg(long, env = "MAZERACE_NO_LAN", value_parser = clap::builder::BoolishValueParser::new())]
    pub(crate) no_lan: bool,
}

#[derive(Args, Clone)]
struct DataDir {
    /// Where settings, mazes and this computer's times are kept [default: the user's data folder].
    #[arg(long, env = "MAZERACE_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl PlayArgs {
    pub(crate) fn data_dir(&self) -> PathBuf {
        self.data_dir.path()
    }

    fn run(self, front_end: impl FnOnce(Self) -> anyhow::Result<ExitCode>) -> anyhow::Result<ExitCode> {
        net::lan::allow(!self.no_lan);
        net::with_runtime(|| front_end(self))
    }
}

impl DataDir {
    fn path(&self) -> PathBuf {
        self.data_dir.clone().unwrap_or_else(crate::host::default_data_dir)
    }
}

impl Cli {
    pub(crate) fn plays_in_terminal(&self) -> bool {
        matches!(self.command, Some(Command::Terminal(_)))
    }
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            None => self.play.run(|args| window::run(args, self.max_fps)),
            Some(Command::Terminal(args)) => args.run(terminal::run),
            Some(Command::Maze(command)) => Ok(maze::run(command)),
            Some(Command::Bot(args)) => net::block_on(args.run()),
            Some(Command::Leaderboard(args)) => net::block_on(args.run()),
            Some(Command::Load(args)) => net::block_on(args.run()),
            Some(Command::Replay(command)) => command.run(),
        }
    }
}
