//! The player's own moves: when each is due, and its time stamp.

use mazerace_maze::{Chart, Direction, Position, Tile};
use mazerace_protocol::{LAG_ALLOWANCE, PlayerId, RaceMs, RaceStart, RacerState, Settings, Timing};

use super::prediction::Prediction;
use crate::steering::{Controller, NextMove};

#[derive(Clone, Debug)]
pub(super) struct OwnRacer {
    pub(super) id: PlayerId,
    pub(super) timing: Timing,
    pub(super) prediction: Prediction,
    pace: RaceMs,
    /// False after a resume, until the tick that says where the racer stands.
    position_is_known: bool,
    state: State,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    /// There may be a move to make, at this time or later.
    Active { from: RaceMs },
    /// Nothing to do until the input or the chart changes.
    Idle,
    /// Finished, retired or disconnected.
    Stopped,
}

/// What came of an attempt to move.
pub(super) enum Move {
    Step { direction: Direction, stamp: RaceMs, took_key: bool },
    Bump(Direction),
}

impl OwnRacer {
    pub(super) fn new(id: PlayerId, start: &RaceStart) -> Self {
        let timing = start.resume.map(|resume| Timing { free: resume.free_ms, first: resume.first_ms });
        Self {
            id,
            timing: timing.unwrap_or_default(),
            prediction: Prediction::new(Position::new(start.start)),
            // A server that sent a pace of 0 would make the loop over due moves spin.
            pace: start.step_ms.max(*Settings::STEP_MS.start()).into(),
            position_is_known: timing.is_none(),
            state: State::Idle,
        }
    }

    pub(super) fn position_is_known(&self) -> bool {
        self.position_is_known
    }

    pub(super) fn can_move(&self) -> bool {
        self.position_is_known && self.state != State::Stopped
    }

    pub(super) fn confirm(&mut self, state: &RacerState, chart: &Chart) {
        self.prediction.confirm(state.seq, (state.position, state.steps), chart);
        self.position_is_known = true;
    }

    pub(super) fn stop(&mut self, chart: &Chart) {
        self.state = State::Stopped;
        self.prediction.discard(chart, |_| true);
    }

    /// Something has changed at `time`. A move that it causes cannot be stamped earlier.
    pub(super) fn wake(&mut self, time: RaceMs) {
        if self.can_move() {
            self.state = State::Active { from: time };
        }
    }

    /// Each move is scheduled from the last, so that neither frames nor late timers can shift it.
    pub(super) fn next_move_time(&self) -> Option<RaceMs> {
        let State::Active { from } = self.state else { return None };
        Some(self.timing.free.max(from))
    }

    /// Makes the next move that is due at `time`, if any. A step is numbered `seq`.
    pub(super) fn poll_move(
        &mut self,
        time: RaceMs,
        seq: u64,
        controller: &mut Controller,
        chart: &Chart,
    ) -> Option<Move> {
        loop {
            // After a long sleep, the server would not accept an older stamp anyway.
            let stamp = self.next_move_time().filter(|&due| due <= time)?.max(time - LAG_ALLOWANCE);
            let from =
                self.prediction.next_origin().filter(|&from| !chart.is_goal(from.at) && sees_around(chart, from));
            match from.map_or(NextMove::Stay, |from| controller.next_move(stamp, chart, from)) {
                NextMove::Step(direction) => return Some(self.step(seq, direction, stamp, chart)),
                NextMove::Bump(direction) => return Some(Move::Bump(direction)),
                NextMove::WaitUntil(later) => self.state = State::Active { from: later },
                NextMove::Stay => self.state = State::Idle,
            }
        }
    }

    fn step(&mut self, seq: u64, direction: Direction, stamp: RaceMs, chart: &Chart) -> Move {
        let had_key = self.prediction.latest().0.has_key;
        self.prediction.push(seq, direction, chart);
        self.timing.step(stamp, self.pace);
        Move::Step { direction, stamp, took_key: !had_key && self.prediction.latest().0.has_key }
    }
}

/// Steering depends on which ways are open, so at the edge of the fog the racer waits for the next `reveal`.
fn sees_around(chart: &Chart, from: Position) -> bool {
    let mut around = Direction::ALL.into_iter().filter_map(|direction| from.at.neighbour(direction));
    around.all(|point| chart.grid().get(point) != Tile::Unseen)
}
