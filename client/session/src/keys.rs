//! From direction keys to the step that the player means.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use mazerace_maze::Direction;

/// A press from standing that is released within this time is a tap, and one step, however fast the pace.
const LONGEST_TAP: Duration = Duration::from_millis(140);
/// Presses that come faster than the pace are kept, but not so many that the racer runs on by itself.
const MAX_KEPT_TAPS: usize = 2;

#[derive(Debug, Default)]
pub(crate) struct Keys {
    /// Oldest first.
    held: Vec<Direction>,
    taps: VecDeque<Direction>,
    /// Until then, the held key may still turn out to be a tap.
    repeat_from: Option<Instant>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Step(Direction),
    Bump(Direction),
    Nothing,
}

impl Keys {
    /// Returns whether the key was up, since the system's key repeat must count for nothing.
    pub(crate) fn press(&mut self, now: Instant, direction: Direction, standing: bool) -> bool {
        if self.held.contains(&direction) {
            return false;
        }
        self.repeat_from = (standing && self.held.is_empty()).then(|| now + LONGEST_TAP);
        self.held.push(direction);
        true
    }

    pub(crate) fn tap(&mut self, direction: Direction) {
        if self.taps.len() < MAX_KEPT_TAPS {
            self.taps.push_back(direction);
        }
    }

    pub(crate) fn release(&mut self, direction: Direction) {
        self.held.retain(|&held| held != direction);
    }

    pub(crate) fn forget_taps(&mut self) {
        self.taps.clear();
    }

    /// Before this, the keys ask for nothing.
    pub(crate) fn quiet_until(&self) -> Option<Instant> {
        self.repeat_from.filter(|_| self.taps.is_empty())
    }

    /// A kept tap comes first; then the newest held key whose way is open.
    pub(crate) fn wish(&mut self, is_open: impl Fn(Direction) -> bool) -> Wish {
        let tap = self.taps.pop_front();
        // An older key that opposes a newer one would shake the racer back and forth at a wall.
        let opposed = |index: usize| self.held[index + 1..].contains(&self.held[index].opposite());
        let held = (0..self.held.len()).rev().filter(|&index| !opposed(index)).map(|index| self.held[index]);
        match (tap.into_iter().chain(held).find(|&direction| is_open(direction)), tap) {
            (Some(direction), _) => Wish::Step(direction),
            (None, Some(direction)) => Wish::Bump(direction),
            (None, None) => Wish::Nothing,
        }
    }
}
