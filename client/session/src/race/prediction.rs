//! The player's unconfirmed moves, replayed over the server's last word.

use std::collections::VecDeque;

use mazerace_maze::{Chart, Direction, Position, Step};
use mazerace_protocol::limits::MAX_WAITING_MOVES;

#[derive(Clone, Debug)]
pub(crate) struct Prediction {
    confirmed: Progress,
    /// Each move's `seq` and direction, oldest first.
    unconfirmed: VecDeque<(u64, Direction)>,
    predicted: Progress,
    /// A move leads somewhere unseen, such as through a portal under fog, so only the server knows the rest.
    blind: bool,
}

/// A position and the steps that it took.
type Progress = (Position, u32);

impl Prediction {
    pub(crate) fn new(start: Position) -> Self {
        Self { confirmed: (start, 0), unconfirmed: VecDeque::new(), predicted: (start, 0), blind: false }
    }

    pub(crate) fn latest(&self) -> Progress {
        self.predicted
    }

    /// Where the next move would start, if another may be made before the server answers.
    pub(crate) fn footing(&self) -> Option<Position> {
        (!self.blind && self.unconfirmed.len() < MAX_WAITING_MOVES).then_some(self.predicted.0)
    }

    pub(crate) fn push(&mut self, seq: u64, direction: Direction, chart: &Chart) {
        self.unconfirmed.push_back((seq, direction));
        self.apply(direction, chart);
    }

    /// The server has handled every move up to `seq`, and this is where they led.
    pub(crate) fn confirm(&mut self, seq: u64, progress: Progress, chart: &Chart) {
        self.confirmed = progress;
        self.discard(chart, |unconfirmed| unconfirmed <= seq);
    }

    pub(crate) fn discard(&mut self, chart: &Chart, gone: impl Fn(u64) -> bool) {
        self.unconfirmed.retain(|&(seq, _)| !gone(seq));
        self.replay(chart);
    }

    pub(crate) fn replay(&mut self, chart: &Chart) {
        (self.predicted, self.blind) = (self.confirmed, false);
        for index in 0..self.unconfirmed.len() {
            self.apply(self.unconfirmed[index].1, chart);
        }
    }

    fn apply(&mut self, direction: Direction, chart: &Chart) {
        let (position, steps) = self.predicted;
        match chart.step(position, direction) {
            Step::Moved(next) if !self.blind => self.predicted = (next, steps.saturating_add(1)),
            Step::Unknown => self.blind = true,
            _ => {}
        }
    }
}
