//! Finding a board's rows by name, without reading the whole board.
//!
//! Among the fastest rows, which are the whole of most boards, a name matches if it has the text anywhere. Below them,
//! it matches if it begins with the text, which an index answers. Both are compared by [`Text::search_key`].

use std::collections::BTreeSet;

use mazerace_protocol::{
    Board, Name, Text,
    api::{BoardQuery, Leaderboard},
    limits::DEFAULT_PAGE_ROWS,
};

use super::{
    backend::Backend,
    board_rows::Best,
    boards::BoardReader,
    error::StoreError,
    transaction::{Transaction, values},
};

/// The most rows that one search finds.
pub(crate) const MAX_MATCHES: u32 = 100;
/// How many of the fastest rows are searched for the text inside a name.
const SCANNED_ROWS: u32 = 10_000;

/// Not `LIKE`, in which `%` and `_` of the text would be wildcards.
const CONTAINS: &str = "SELECT time_ms, finished_at, player, name, steps, race, run
     FROM (SELECT * FROM bests WHERE board = $1 AND bot = $2 ORDER BY time_ms, finished_at, player LIMIT $4) AS fastest
     WHERE replace(search_key, $3, '') <> search_key
     ORDER BY time_ms, finished_at, player LIMIT $5";
/// The sum keeps a planner from reading the board in order until enough names match, which may be never.
const IN_RANGE: &str = "SELECT time_ms, finished_at, player, name, steps, race, run FROM bests
     WHERE board = $1 AND bot = $2 AND search_key >= $3 AND search_key < $4
     ORDER BY time_ms + 0, finished_at, player LIMIT $5";
const EXACTLY: &str = "SELECT time_ms, finished_at, player, name, steps, race, run FROM bests
     WHERE board = $1 AND bot = $2 AND search_key = $3 ORDER BY time_ms LIMIT 1";

pub(super) async fn search(
    backend: &Backend,
    board: &Board,
    query: &BoardQuery,
    text: &Name,
) -> Result<Leaderboard, StoreError> {
    let mut db = backend.read().await?;
    let name = board.to_string();
    let matches = fastest_matches(&mut db, &name, query.bots, &Text::from(text.clone()).search_key()).await?;
    let mut reader = BoardReader { db: &mut db, board: &name, bots: query.bots };
    let (mut entries, mut rank, mut above_ms) = (Vec::new(), 1, 0);
    let skipped = usize::try_from(query.offset).unwrap_or(usize::MAX);
    for row in matches.iter().skip(skipped).take(query.limit.unwrap_or(DEFAULT_PAGE_ROWS) as usize) {
        if row.time_ms != above_ms {
            rank = reader.faster_than(row.time_ms).await? + 1;
            above_ms = row.time_ms;
        }
        entries.push(row.entry(rank, query.player.as_ref())?);
    }
    let total = reader.total().await?;
    Ok(Leaderboard { board: board.clone(), total, offset: query.offset, entries })
}

async fn fastest_matches(db: &mut Transaction, board: &str, bots: bool, key: &str) -> Result<Vec<Best>, StoreError> {
    let mut found = BTreeSet::from_iter(db.rows(CONTAINS, values![board, bots, key, SCANNED_ROWS, MAX_MATCHES]).await?);
    if found.len() < MAX_MATCHES as usize {
        let end = format!("{key}{}", char::MAX);
        found.extend(db.rows::<Best>(IN_RANGE, values![board, bots, key, &*end, MAX_MATCHES]).await?);
    }
    let mut matches = Vec::from_iter(found.into_iter().take(MAX_MATCHES as usize));
    // Someone who types their whole name could type nothing more, so faster and longer ones do not crowd it out.
    if matches.len() == MAX_MATCHES as usize
        && let Some(exact) = db.row::<Best>(EXACTLY, values![board, bots, key]).await?
        && let Some(slowest) = matches.last_mut().filter(|slowest| slowest.time_ms < exact.time_ms)
    {
        *slowest = exact;
    }
    Ok(matches)
}

/// Gives a key to the rows that the migration to format 3 could not.
pub(super) async fn fill_search_keys(backend: &Backend) -> Result<(), StoreError> {
    let sql = "SELECT DISTINCT name FROM bests WHERE search_key IS NULL LIMIT 1000";
    loop {
        let names: Vec<(String,)> = backend.read().await?.rows(sql, values![]).await?;
        if names.is_empty() {
            return Ok(());
        }
        let mut db = backend.write().await?;
        for (name,) in names {
            let sql = "UPDATE bests SET search_key = $2 WHERE name = $1 AND search_key IS NULL";
            db.execute(sql, values![&*name, &*Text::from(&*name).search_key()]).await?;
        }
        db.commit().await?;
    }
}
