//! When to send a tick: at once after a pause, and otherwise after a hold, so that several steps share one.

use std::time::Duration;

use web_time::Instant;

/// A race of more than this many would send a frame every few milliseconds, and each costs a phone air time.
const SMALL_RACE_RACERS: usize = 8;
const LARGE_RACE_TICK_GAP: Duration = Duration::from_millis(25);
/// A racer whose step is later than this has stopped, and no tick waits for them.
const STOPPED_AFTER: Duration = Duration::from_millis(500);

pub(super) struct TickTimer {
    pace: Duration,
    /// When each racer's next step will come if they keep running, by slot.
    steps_due: Vec<Instant>,
    min_tick_gap: Duration,
    last_sent_at: Option<Instant>,
    /// Set while steps are being held.
    deadline: Option<Instant>,
}

impl TickTimer {
    pub(super) fn new(racers: usize, go: Instant, pace: Duration) -> Self {
        let min_tick_gap = if racers > SMALL_RACE_RACERS { LARGE_RACE_TICK_GAP } else { Duration::ZERO };
        Self { pace, steps_due: vec![go; racers], min_tick_gap, last_sent_at: None, deadline: None }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub(super) fn note_step(&mut self, now: Instant, slot: usize) {
        self.steps_due[slot] = now + self.pace;
    }

    /// There are steps to send. Returns whether to send them now.
    ///
    /// The hold is counted from the first step and not from the last tick, which takes fewer ticks for the same worst
    /// wait. It ends as soon as no other step can join, which shortens the wait and adds no tick.
    pub(super) fn schedule(&mut self, now: Instant, hold: Duration) -> bool {
        let Some(last_sent_at) = self.last_sent_at else { return true };
        let held_until = self.deadline.unwrap_or(if last_sent_at + hold <= now { now } else { now + hold });
        let can_join = |&due: &Instant| due <= held_until && now < due + STOPPED_AFTER;
        let deadline = if self.steps_due.iter().any(can_join) { held_until } else { held_until.min(now) };
        *self.deadline.insert(deadline.max(last_sent_at + self.min_tick_gap)) <= now
    }

    pub(super) fn note_sent(&mut self, now: Instant) {
        self.last_sent_at = Some(now);
        self.deadline = None;
    }
}
