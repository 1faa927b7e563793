//! The player's own steps: when each is due, and what it is stamped.

use std::time::Instant;

use mazerace_maze::{Chart, Direction, Position, Tile};
use mazerace_protocol::{LAG_ALLOWANCE, PlayerId, RaceClock, RaceMs, RaceStart, RacerState, Settings, Timing};

use super::prediction::Prediction;
use crate::keys::Wish;
use crate::pilot::Pilot;

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) id: PlayerId,
    pub(crate) timing: Timing,
    pub(crate) prediction: Prediction,
    pace: RaceMs,
    /// False after a drop, until the tick that says where the racer stands.
    placed: bool,
    state: State,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    /// There may be a step to take, as of this time.
    Going {
        since: RaceMs,
    },
    /// Nothing to do until the keys or the chart change.
    Resting,
    Stopped,
}

/// What came of a turn.
pub(crate) enum Stride {
    Step { direction: Direction, stamp: RaceMs, took_key: bool },
    Bump(Direction),
}

impl Run {
    pub(crate) fn new(id: PlayerId, start: &RaceStart) -> Self {
        let timing = start.resume.map(|resume| Timing { free: resume.free_ms, first: resume.first_ms });
        Self {
            id,
            timing: timing.unwrap_or_default(),
            prediction: Prediction::new(Position::new(start.start)),
            // Whatever a server says, a pace of nothing must not spin this end.
            pace: start.step_ms.max(*Settings::STEP_MS.start()).into(),
            placed: timing.is_none(),
            state: State::Resting,
        }
    }

    pub(crate) fn confirm(&mut self, state: &RacerState, chart: &Chart) {
        self.prediction.confirm(state.seq, (state.position, state.steps), chart);
        self.placed = true;
    }

    pub(crate) fn is_placed(&self) -> bool {
        self.placed
    }

    pub(crate) fn stop(&mut self, chart: &Chart) {
        self.state = State::Stopped;
        self.prediction.discard(chart, |_| true);
    }

    /// Whether a press now is for a step, rather than for the countdown or a race that is done.
    pub(crate) fn takes_taps(&self, time: RaceMs) -> bool {
        self.can_move() && time >= RaceMs::ZERO
    }

    /// Something has changed at `time`, which no step that it causes may predate.
    pub(crate) fn stir(&mut self, time: RaceMs) {
        if self.can_move() {
            self.state = State::Going { since: time };
        }
    }

    /// When the next turn is due. It is scheduled from the last, so neither frames nor timers can shift it.
    pub(crate) fn next_turn(&self, pilot: &Pilot, clock: &RaceClock) -> Option<RaceMs> {
        let State::Going { since } = self.state else { return None };
        let quiet_until = pilot.keys.quiet_until().map_or(since, |instant| clock.read(instant));
        Some(self.timing.free.max(since).max(quiet_until))
    }

    /// Takes the next turn if it is due. A step is numbered `seq`.
    pub(crate) fn take_turn(
        &mut self,
        now: Instant,
        seq: u64,
        pilot: &mut Pilot,
        chart: &Chart,
        clock: &RaceClock,
    ) -> Option<Stride> {
        let time = clock.read(now);
        // After a long sleep, an older stamp would not be believed anyway.
        let stamp = self.next_turn(pilot, clock).filter(|&due| due <= time)?.max(time - LAG_ALLOWANCE);
        let footing = self.prediction.footing().filter(|&from| !chart.is_goal(from.at) && sees_around(chart, from));
        let wish = footing.map_or(Wish::Nothing, |from| pilot.wish(chart, from));
        match wish {
            Wish::Step(direction) => {
                let had_key = self.prediction.latest().0.has_key;
                self.prediction.push(seq, direction, chart);
                self.timing.step(stamp, self.pace);
                Some(Stride::Step { direction, stamp, took_key: !had_key && self.prediction.latest().0.has_key })
            }
            Wish::Bump(direction) => Some(Stride::Bump(direction)),
            Wish::Nothing => {
                self.state = State::Resting;
                None
            }
        }
    }

    fn can_move(&self) -> bool {
        self.placed && self.state != State::Stopped
    }
}

/// At the edge of the fog, which of two held keys wins is not known yet, so the racer waits to see.
fn sees_around(chart: &Chart, from: Position) -> bool {
    let mut around = Direction::ALL.into_iter().filter_map(|direction| from.at.neighbour(direction));
    around.all(|point| chart.grid().get(point) != Tile::Unseen)
}
