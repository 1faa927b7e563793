//! When to send `room`: at once in a small room, and with changes merged in a large one.

use std::time::{Duration, Instant};

use mazerace_protocol::{RoomState, ServerMessage};

use super::post::Post;
use crate::Limits;

/// Leaves the network 50 ms of the 250 ms within which the protocol promises the latest state.
const MAX_MERGE: Duration = Duration::from_millis(200);
const BYTES_PER_PLAYER: usize = 100;
const BYTES_BESIDES_PLAYERS: usize = 300;

pub(super) struct Bulletin {
    changed: bool,
    quiet_until: Instant,
    bytes_per_s: f64,
}

impl Bulletin {
    pub(super) fn new(now: Instant, limits: &Limits) -> Self {
        Self { changed: false, quiet_until: now, bytes_per_s: f64::from(limits.roster_kib_per_s.get()) * 1024.0 }
    }

    pub(super) fn note_change(&mut self) {
        self.changed = true;
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.changed.then_some(self.quiet_until)
    }

    pub(super) fn is_due(&self, now: Instant) -> bool {
        self.changed && self.quiet_until <= now
    }

    pub(super) fn publish(&mut self, now: Instant, state: RoomState, post: &mut Post) {
        let bytes = (BYTES_BESIDES_PLAYERS + BYTES_PER_PLAYER * state.players.len()) * post.audience();
        self.changed = false;
        self.quiet_until = now + Duration::from_secs_f64(bytes as f64 / self.bytes_per_s).min(MAX_MERGE);
        post.tell_all(ServerMessage::Room(Box::new(state)));
    }
}
