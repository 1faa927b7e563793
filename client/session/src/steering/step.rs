//! Step steering: a tap is one step, and holding a key runs.

use std::collections::VecDeque;

use mazerace_maze::{Chart, Direction, Position, Step};
use mazerace_protocol::RaceMs;

use super::input::{HeldKeys, InputTime, NextMove};

/// Taps that come faster than the pace are queued, but not so many that the racer runs on by itself.
const MAX_QUEUED_TAPS: usize = 2;
/// How long before its opening a running racer's turn may be tapped.
const EARLY_TURN_WINDOW: RaceMs = RaceMs(300);

#[derive(Debug, Default)]
pub(super) struct StepSteering {
    taps: VecDeque<Tap>,
    /// A tap toward a wall, which is taken if a held key soon brings the racer to an opening.
    early_turn: Option<Tap>,
    /// Whether a held key has moved the racer since it last stood still.
    running: bool,
}

#[derive(Clone, Copy, Debug)]
struct Tap {
    direction: Direction,
    time: RaceMs,
}

impl StepSteering {
    pub(super) fn press(&mut self, when: InputTime, direction: Direction, keys: &mut HeldKeys) {
        let InputTime::Racing(time) = when else { return keys.press(direction, None) };
        // A change of keys in a run is not a tap, and waiting to see would slow every turn.
        let in_a_run = self.running || keys.any_held(time);
        keys.press(direction, (!in_a_run).then_some(time));
        self.swipe(when, direction);
    }

    pub(super) fn swipe(&mut self, when: InputTime, direction: Direction) {
        match when {
            InputTime::Countdown => self.taps = [Tap { direction, time: RaceMs::ZERO }].into(),
            InputTime::Racing(time) if self.taps.len() < MAX_QUEUED_TAPS => {
                self.taps.push_back(Tap { direction, time })
            }
            _ => {}
        }
    }

    /// A tap comes first; then the newest held key whose way is open.
    pub(super) fn next_move(&mut self, time: RaceMs, chart: &Chart, from: Position, keys: &HeldKeys) -> NextMove {
        let is_open = |direction| chart.step(from, direction) != Step::Blocked;
        let early_turn = self.early_turn.take().filter(|tap| time <= tap.time + EARLY_TURN_WINDOW);
        match (self.taps.pop_front().or(early_turn), keys.newest(is_open)) {
            (Some(tap), _) if is_open(tap.direction) => NextMove::Step(tap.direction),
            (Some(tap), key) if key.is_none() || !self.taps.is_empty() => NextMove::Bump(tap.direction),
            (blocked_tap, key) => {
                let next_move = key.map_or(NextMove::Stay, |key| key.next_move(time));
                self.early_turn = blocked_tap;
                self.running = matches!(next_move, NextMove::Step(_));
                next_move
            }
        }
    }
}
