//! Reading the boards.
//!
//! No query counts or skips a whole board. The database keeps each board's total, and cuts it into blocks of
//! consecutive rows whose counts it keeps too. So a rank or a page costs the number of blocks plus the rows of one.

use mazerace_protocol::{
    Board, PlayerId, PlayerTag, RaceId, Rank,
    api::{BoardQuery, Entry, Leaderboard},
    limits::DEFAULT_PAGE_ROWS,
};

use super::{
    backend::Backend,
    board_rows::{Best, Ranker},
    columns::is_id,
    error::StoreError,
    transaction::{Transaction, values},
};

/// What a board is sorted by: `time_ms`, `finished_at` and `player`.
type SortKey<'a> = (i64, i64, &'a str);
/// The sort key at which a block begins, and a number of its rows.
type Block = (i64, i64, String, i64);

pub(super) async fn leaderboard(
    backend: &Backend,
    board: &Board,
    query: &BoardQuery,
) -> Result<Leaderboard, StoreError> {
    let mut db = backend.read().await?;
    let name = board.to_string();
    let mut reader = BoardReader { db: &mut db, board: &name, bots: query.bots };
    let limit = query.limit.unwrap_or(DEFAULT_PAGE_ROWS).max(1);
    let total = reader.total().await?;
    let own_position = match &query.player {
        Some(player) if query.around && is_id(player.as_str()) => reader.position_of(player).await?,
        _ => None,
    };
    let offset = own_position.map_or(query.offset, |position| position - position % u64::from(limit));
    let entries = if offset < total { reader.page(offset, limit, query.player.as_ref()).await? } else { Vec::new() };
    Ok(Leaderboard { board: board.clone(), total, offset, entries })
}

pub(super) async fn ranks(backend: &Backend, race: &RaceId, run: PlayerId) -> Result<Vec<Rank>, StoreError> {
    let mut db = backend.read_ranks().await?;
    let sql = "SELECT bests.board, bests.bot, bests.time_ms
               FROM runs JOIN races ON races.id = runs.race
               JOIN bests ON bests.board IN (races.course, runs.shared_board)
                         AND bests.bot = runs.bot AND bests.player = runs.player
               WHERE runs.race = $1 AND runs.id = $2
               ORDER BY bests.board <> races.course";
    let mut ranks = Vec::new();
    for (board, bot, time_ms) in db.rows::<(String, i64, i64)>(sql, values![&*race.0, run.0]).await? {
        let rank = BoardReader { db: &mut db, board: &board, bots: bot != 0 }.faster_than(time_ms).await? + 1;
        ranks.push(Rank { board: board.try_into().map_err(StoreError::unreadable)?, rank });
    }
    Ok(ranks)
}

/// Reads one board within one transaction.
pub(super) struct BoardReader<'a> {
    pub(super) db: &'a mut Transaction,
    pub(super) board: &'a str,
    pub(super) bots: bool,
}

impl BoardReader<'_> {
    pub(super) async fn total(&mut self) -> Result<u64, StoreError> {
        let sql = "SELECT players FROM board_totals WHERE board = $1 AND bot = $2";
        Ok(self.db.count(sql, values![self.board, self.bots]).await? as u64)
    }

    pub(super) async fn faster_than(&mut self, time_ms: i64) -> Result<u64, StoreError> {
        self.rows_before((time_ms, i64::MIN, "")).await
    }

    /// How many rows are listed before the player's.
    async fn position_of(&mut self, player: &PlayerTag) -> Result<Option<u64>, StoreError> {
        let sql = "SELECT time_ms, finished_at FROM bests WHERE board = $1 AND bot = $2 AND player = $3";
        match self.db.row(sql, values![self.board, self.bots, player.as_str()]).await? {
            Some((time_ms, finished_at)) => Ok(Some(self.rows_before((time_ms, finished_at, player.as_str())).await?)),
            None => Ok(None),
        }
    }

    async fn rows_before(&mut self, key: SortKey<'_>) -> Result<u64, StoreError> {
        let sql = "SELECT time_ms, finished_at, player, players FROM board_blocks
                   WHERE board = $1 AND bot = $2 AND (time_ms, finished_at, player) <= ($3, $4, $5)
                   ORDER BY time_ms DESC, finished_at DESC, player DESC LIMIT 1";
        let block = self.db.row::<Block>(sql, values![self.board, self.bots, key.0, key.1, key.2]).await?;
        let Some((time_ms, finished_at, player, rows)) = block else { return Ok(0) };
        // A limit ends the scan of the block, since PostgreSQL would read on through every tie to find the key's end.
        let sql = "SELECT (SELECT CAST(coalesce(sum(players), 0) AS BIGINT) FROM board_blocks
                           WHERE board = $1 AND bot = $2 AND (time_ms, finished_at, player) < ($3, $4, $5))
                        + (SELECT count(*)
                           FROM (SELECT time_ms, finished_at, player FROM bests
                                 WHERE board = $1 AND bot = $2 AND (time_ms, finished_at, player) >= ($3, $4, $5)
                                 ORDER BY time_ms, finished_at, player LIMIT $6) AS block
                           WHERE (time_ms, finished_at, player) < ($7, $8, $9))";
        let values = values![self.board, self.bots, time_ms, finished_at, &*player, rows, key.0, key.1, key.2];
        Ok(self.db.count(sql, values).await? as u64)
    }

    /// The block that holds the row at `offset`, with how many of its rows come before that row.
    async fn seek(&mut self, offset: u64) -> Result<Block, StoreError> {
        if offset == 0 {
            return Ok((i64::MIN, 0, String::new(), 0));
        }
        let sql = "SELECT time_ms, finished_at, player, $3 - (so_far - players)
                   FROM (SELECT *, CAST(sum(players) OVER (ORDER BY time_ms, finished_at, player) AS BIGINT) AS so_far
                         FROM board_blocks WHERE board = $1 AND bot = $2) AS blocks
                   WHERE so_far > $3 ORDER BY time_ms, finished_at, player LIMIT 1";
        let block = self.db.row(sql, values![self.board, self.bots, offset as i64]).await?;
        block.ok_or_else(|| StoreError::unreadable("a board's blocks do not add up to its total"))
    }

    async fn page(&mut self, offset: u64, limit: u32, you: Option<&PlayerTag>) -> Result<Vec<Entry>, StoreError> {
        let (time_ms, finished_at, player, skip) = self.seek(offset).await?;
        let sql = "SELECT time_ms, finished_at, player, name, steps, race, run FROM bests
                   WHERE board = $1 AND bot = $2 AND (time_ms, finished_at, player) >= ($3, $4, $5)
                   ORDER BY time_ms, finished_at, player LIMIT $6 OFFSET $7";
        let values = values![self.board, self.bots, time_ms, finished_at, &*player, limit, skip];
        let rows: Vec<Best> = self.db.rows(sql, values).await?;
        let mut ranker = Ranker { position: offset, above: None };
        // The first row may be tied with rows of the page before.
        if let Some(first) = rows.first().filter(|_| offset > 0) {
            ranker.above = Some((first.time_ms, self.faster_than(first.time_ms).await? + 1));
        }
        rows.iter().map(|row| row.entry(ranker.rank_next(row.time_ms), you)).collect()
    }
}
