//! When to send `room`: at once in a small room, and with changes merged in a large one.
//!
//! Its cost grows with the square of a room's size, so it has a budget. The host never waits for that. Racers wait only
//! for what racers have used, and watchers, who can be hundreds, for what everyone has.

use std::time::Duration;

use mazerace_protocol::{PlayerId, RoomState, ServerMessage, Viewer};
use web_time::Instant;

use crate::{
    limits::RoomLimits,
    outbox::Outbox,
    rate_limit::{Rate, TokenBucket},
};

/// Leaves the network 50 ms of the 250 ms within which the protocol promises the latest state.
const MAX_DELAY: Duration = Duration::from_millis(200);
/// How many seconds' worth of its budget a room may save up.
const BURST_S: u32 = 4;
const BYTES_PER_PLAYER: usize = 128;
const BYTES_BESIDES_PLAYERS: usize = 512;

pub(crate) struct RoomUpdates {
    has_changed: bool,
    next_allowed_at: Instant,
    bytes_per_s: f64,
    racers: Group,
    watchers: Group,
}

/// Members who wait for the same budget.
struct Group {
    /// In KiB.
    budget: TokenBucket,
    /// Set while they have missed a change.
    due_at: Option<Instant>,
}

impl RoomUpdates {
    pub(crate) fn new(now: Instant, limits: &RoomLimits) -> Self {
        let kib = limits.roster_kib_per_s.get();
        let budget = TokenBucket::new(Rate::per_second(kib, kib.saturating_mul(BURST_S)), now);
        Self {
            has_changed: false,
            next_allowed_at: now,
            bytes_per_s: f64::from(kib) * 1024.0,
            racers: Group { budget, due_at: None },
            watchers: Group { budget, due_at: None },
        }
    }

    pub(crate) fn note_change(&mut self) {
        self.has_changed = true;
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        let behind = self.racers.due_at.into_iter().chain(self.watchers.due_at).min();
        if self.has_changed { Some(self.next_allowed_at) } else { behind }
    }

    pub(crate) fn is_due(&self, now: Instant) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// Sends `state` to whoever lacks it and need not wait, and returns who they were.
    pub(crate) fn send_due(&mut self, now: Instant, state: RoomState, outbox: &mut Outbox) -> Vec<PlayerId> {
        let bytes = exact_bytes(&state);
        let guests = |watching| {
            let connected = state.players.iter().filter(|it| it.id != state.host && outbox.is_connected(it.id));
            Vec::from_iter(connected.filter(|player| player.watching == watching).map(|player| player.id))
        };
        let (racers, watchers) = (guests(false), guests(true));
        let kib = |members: &[PlayerId]| (bytes * members.len()).div_ceil(1024) as u32;
        let mut recipients = Vec::from_iter(self.has_changed.then_some(state.host));
        // Before the racers' copies are counted, or a room that keeps just to its rate would leave watchers nothing.
        if self.watchers.take_turn(now, self.has_changed) {
            self.watchers.budget.spend(now, kib(&watchers));
            recipients.extend(watchers);
        }
        if self.racers.take_turn(now, self.has_changed) {
            self.racers.budget.spend(now, kib(&racers));
            self.watchers.budget.spend(now, kib(&racers));
            recipients.extend(racers);
        }
        self.note_sent(now, bytes * outbox.connection_count());
        send(state, |id| recipients.contains(&id), outbox);
        recipients
    }

    /// Sends to everyone now, as a race's start and end must. The budget for starts pays for those.
    pub(crate) fn broadcast(&mut self, now: Instant, state: RoomState, outbox: &mut Outbox) {
        self.note_sent(now, state_bytes(state.players.len()) * outbox.connection_count());
        self.racers.due_at = None;
        self.watchers.due_at = None;
        send(state, |_| true, outbox);
    }

    fn note_sent(&mut self, now: Instant, bytes: usize) {
        self.has_changed = false;
        self.next_allowed_at = now + Duration::from_secs_f64(bytes as f64 / self.bytes_per_s).min(MAX_DELAY);
    }
}

impl Group {
    /// Whether they lack the latest state, and may have it now.
    fn take_turn(&mut self, now: Instant, has_changed: bool) -> bool {
        if !has_changed && self.due_at.is_none() {
            return false;
        }
        self.due_at = self.budget.check(now).err().map(|wait| now + wait);
        self.due_at.is_none()
    }
}

/// Sends the host's `state` to the `wanted` members, without what only the host may know.
pub(crate) fn send(mut state: RoomState, wanted: impl Fn(PlayerId) -> bool, outbox: &mut Outbox) {
    let (host, for_guests) = (state.host, state.settings.as_shown(Viewer::Guest));
    let host_has_own = for_guests != state.settings;
    if host_has_own && wanted(host) {
        outbox.send(host, ServerMessage::Room(Box::new(state.clone())));
    }
    state.settings = for_guests;
    let others = outbox.connections(|id| wanted(id) && !(host_has_own && id == host));
    outbox.send_to(others, ServerMessage::Room(Box::new(state)));
}

/// About the size of one `room` message.
pub(crate) fn state_bytes(members: usize) -> usize {
    BYTES_BESIDES_PLAYERS + BYTES_PER_PLAYER * members
}

/// Long names and a playlist can double the estimate.
pub(crate) fn exact_bytes(state: &RoomState) -> usize {
    ServerMessage::Room(Box::new(state.clone())).encode().len()
}
