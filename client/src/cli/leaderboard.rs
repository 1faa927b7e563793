//! `mazerace leaderboard`

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use mazerace_protocol::api::{BoardQuery, Leaderboard};
use mazerace_protocol::{Board, BoardError, ServerUrl, Text};

use super::output::{self, Column};
use crate::net::api;

#[derive(Args)]
pub(super) struct LeaderboardArgs {
    /// The server's address, or an invite to a room on it.
    #[arg(long, value_name = "URL")]
    server: ServerUrl,

    /// easy, medium or hard, any of those with -fog, daily, daily-YYYY-MM-DD, or a course.
    #[arg(long, default_value = "medium", value_parser = parse_board)]
    board: Board,

    /// How to print it; csv and json are the server's own replies.
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,

    /// The bots' board instead of the people's.
    #[arg(long)]
    bots: bool,

    /// How many rows, from 1 to 1000 [default: 50].
    #[arg(long, value_name = "N")]
    limit: Option<u32>,

    /// How many rows to skip.
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

impl LeaderboardArgs {
    pub(super) async fn run(self) -> anyhow::Result<ExitCode> {
        let Self { server, board, format, bots, limit, offset } = self;
        let query = BoardQuery { limit, offset, bots, ..BoardQuery::default() };
        let text = match format {
            Format::Table => table(&api::leaderboard(&server, &board, &query).await?, bots),
            Format::Csv => api::leaderboard_csv(&server, &board, &query).await?,
            Format::Json => api::leaderboard_json(&server, &board, &query).await? + "\n",
        };
        // A file gets the reply byte for byte, but a terminal gets no control characters.
        let sanitized = || text.lines().map(|line| format!("{}\n", Text::from(line))).collect();
        output::print(if io::stdout().is_terminal() { sanitized() } else { text })?;
        Ok(ExitCode::SUCCESS)
    }
}

fn parse_board(name: &str) -> Result<Board, BoardError> {
    let name = name.to_ascii_lowercase();
    if name == "daily" { Ok(Board::Daily(crate::system::environment::today())) } else { name.parse() }
}

/// A server answers a mistyped board name with an empty board, so the name is checked here.
fn is_known(board: &Board) -> bool {
    !matches!(board, Board::Unknown(_))
}

fn table(page: &Leaderboard, bots: bool) -> String {
    let title = format!("{} ({})", page.board, if bots { "bots" } else { "people" });
    if page.total == 0 && !is_known(&page.board) {
        return format!("{title}: no times, and no board that this version knows; see --help for their names\n");
    }
    if page.total == 0 {
        return format!("{title}: no times yet\n");
    }
    let columns = [
        Column::Right("Rank"),
        Column::Left("Name"),
        Column::Right("Time"),
        Column::Right("Steps"),
        Column::Left("Set (UTC)"),
        Column::Left("Race"),
    ];
    let rows = page.entries.iter().map(|entry| {
        [
            entry.rank.to_string(),
            entry.name.to_string(),
            entry.time_ms.to_string(),
            entry.steps.to_string(),
            entry.finished_at.strftime("%F %R").to_string(),
            Text::from(entry.race.0.as_str()).to_string(),
        ]
    });
    format!("{title}: {} of {}\n{}", page.entries.len(), page.total, output::table(columns, rows))
}
