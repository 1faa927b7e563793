//! The player's unconfirmed moves, replayed from the last position that the server confirmed.

use std::collections::VecDeque;

use mazerace_maze::{Chart, Direction, Position, Step};
use mazerace_protocol::limits::MAX_WAITING_MOVES;

#[derive(Clone, Debug)]
pub(super) struct Prediction {
    confirmed: Progress,
    /// Each move's `seq` and direction, oldest first.
    unconfirmed: VecDeque<(u64, Direction)>,
    predicted: Progress,
    /// A move leads somewhere unseen, such as through a portal under fog, so only the server knows the rest.
    outcome_unknown: bool,
}

/// A position and the steps that it took.
type Progress = (Position, u32);

impl Prediction {
    pub(super) fn new(start: Position) -> Self {
        Self { confirmed: (start, 0), unconfirmed: VecDeque::new(), predicted: (start, 0), outcome_unknown: false }
    }

    pub(super) fn latest(&self) -> Progress {
        self.predicted
    }

    /// Where the next move would start, if another may be made before the server answers.
    pub(super) fn next_origin(&self) -> Option<Position> {
        (!self.outcome_unknown && self.unconfirmed.len() < MAX_WAITING_MOVES).then_some(self.predicted.0)
    }

    pub(super) fn push(&mut self, seq: u64, direction: Direction, chart: &Chart) {
        debug_assert!(self.next_origin().is_some(), "a move was made from a tile that is not known");
        debug_assert!(self.unconfirmed.back().is_none_or(|&(last, _)| last < seq), "a `seq` was used twice");
        self.unconfirmed.push_back((seq, direction));
        self.apply(direction, chart);
    }

    /// The server has handled every move up to `seq`, and this is where they led.
    pub(super) fn confirm(&mut self, seq: u64, progress: Progress, chart: &Chart) {
        self.confirmed = progress;
        self.discard(chart, |unconfirmed| unconfirmed <= seq);
    }

    /// Returns whether any move was discarded.
    pub(super) fn discard(&mut self, chart: &Chart, is_discarded: impl Fn(u64) -> bool) -> bool {
        let before = self.unconfirmed.len();
        self.unconfirmed.retain(|&(seq, _)| !is_discarded(seq));
        self.replay(chart);
        self.unconfirmed.len() < before
    }

    pub(super) fn replay(&mut self, chart: &Chart) {
        self.predicted = self.confirmed;
        self.outcome_unknown = false;
        for index in 0..self.unconfirmed.len() {
            self.apply(self.unconfirmed[index].1, chart);
        }
    }

    fn apply(&mut self, direction: Direction, chart: &Chart) {
        let (position, steps) = self.predicted;
        match chart.step(position, direction) {
            Step::Moved(next) if !self.outcome_unknown => self.predicted = (next, steps.saturating_add(1)),
            Step::Unknown => self.outcome_unknown = true,
            _ => {}
        }
    }
}
