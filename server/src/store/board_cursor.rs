//! Reading a whole board, a part at a time.

use mazerace_protocol::{Board, api::Entry};

use super::{
    backend::Backend,
    board_rows::{Best, Ranker},
    error::StoreError,
    transaction::values,
};

/// A place on a board. It follows a row and not a count of rows, so a time that is saved meanwhile repeats no row.
pub struct BoardCursor {
    board: Board,
    bots: bool,
    last: Option<Best>,
    ranker: Ranker,
}

impl BoardCursor {
    /// At the top of the board.
    pub fn new(board: Board, bots: bool) -> Self {
        Self { board, bots, last: None, ranker: Ranker::default() }
    }

    pub(super) async fn next_rows(&mut self, backend: &Backend, limit: u32) -> Result<Vec<Entry>, StoreError> {
        let (time_ms, finished_at, player) =
            self.last.as_ref().map_or((i64::MIN, 0, ""), |last| (last.time_ms, last.finished_at, &*last.player));
        let sql = "SELECT time_ms, finished_at, player, name, steps, race, run FROM bests
                   WHERE board = $1 AND bot = $2 AND (time_ms, finished_at, player) > ($3, $4, $5)
                   ORDER BY time_ms, finished_at, player LIMIT $6";
        let board = self.board.to_string();
        let values = values![&*board, self.bots, time_ms, finished_at, player, limit];
        let mut rows: Vec<Best> = backend.read().await?.rows(sql, values).await?;
        let entries = rows.iter().map(|row| row.entry(self.ranker.rank_next(row.time_ms), None)).collect();
        self.last = rows.pop().or(self.last.take());
        entries
    }
}
