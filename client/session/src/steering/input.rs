//! What both kinds of steering take and give.

use mazerace_maze::Direction;
use mazerace_protocol::RaceMs;

/// An ordinary tap lasts 60 to 180 ms. The rest allows for a release that is only seen at the next frame.
const LONGEST_TAP: RaceMs = RaceMs(190);

/// When a press or swipe is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputTime {
    /// Before GO, or while the racer waits for others to have their head start.
    Countdown,
    /// While the racer can move, at this time on the race clock.
    Racing(RaceMs),
    /// Between races, after the player's finish, or while disconnected.
    Inactive,
}

/// What the player wants of a racer who is free to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextMove {
    Step(Direction),
    /// They pressed toward a wall.
    Bump(Direction),
    /// Ask again at this later time, when it is known whether a key was tapped or held.
    WaitUntil(RaceMs),
    Stay,
}

/// The direction keys that are down.
#[derive(Debug, Default)]
pub(super) struct HeldKeys(Vec<HeldKey>);

#[derive(Clone, Copy, Debug)]
pub(super) struct HeldKey {
    pub(super) direction: Direction,
    /// Before this time, the press may still turn out to be a tap.
    tap_until: RaceMs,
}

impl HeldKeys {
    pub(super) fn contains(&self, direction: Direction) -> bool {
        self.0.iter().any(|key| key.direction == direction)
    }

    /// With `tap_from`, the key counts as held only once a tap begun at that time would have ended.
    pub(super) fn press(&mut self, direction: Direction, tap_from: Option<RaceMs>) {
        self.0.push(HeldKey { direction, tap_until: tap_from.map_or(RaceMs::ZERO, |time| time + LONGEST_TAP) });
    }

    pub(super) fn release(&mut self, direction: Direction) {
        self.0.retain(|key| key.direction != direction);
    }

    /// The keys stay down, but their times belong to a race clock that is being replaced.
    pub(super) fn forget_times(&mut self) {
        for key in &mut self.0 {
            key.tap_until = RaceMs::ZERO;
        }
    }

    /// Whether some key has been down for longer than a tap.
    pub(super) fn any_held(&self, time: RaceMs) -> bool {
        self.0.iter().any(|key| key.tap_until <= time)
    }

    /// The newest key that `is_allowed`. A key opposite to a newer one is skipped, or the racer would shake at a wall.
    pub(super) fn newest(&self, is_allowed: impl Fn(Direction) -> bool) -> Option<HeldKey> {
        let is_opposed =
            |index: usize| self.0[index + 1..].iter().any(|key| key.direction == self.0[index].direction.opposite());
        (0..self.0.len())
            .rev()
            .filter(|&index| !is_opposed(index))
            .map(|index| self.0[index])
            .find(|key| is_allowed(key.direction))
    }
}

impl HeldKey {
    /// A step, unless the press may still be a tap.
    pub(super) fn next_move(self, time: RaceMs) -> NextMove {
        if time < self.tap_until { NextMove::WaitUntil(self.tap_until) } else { NextMove::Step(self.direction) }
    }
}
