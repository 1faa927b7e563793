//! The life of the connection: dialling, noticing silence, and backing off.

use std::time::{Duration, Instant};

use mazerace_protocol::limits::{SEAT_HOLD, SILENCE_TIMEOUT};

/// From dialling to being in the room. Short enough to tell the player within five seconds.
const ENTRY_TIMEOUT: Duration = Duration::from_millis(4500);
const PING_INTERVAL: Duration = Duration::from_secs(1);
/// In a race every second on a dead connection is lost, so a new one is tried early.
const RACE_PATIENCE: Duration = Duration::from_secs(4);
/// Between races, a large maze on its way over a slow link holds up every pong behind it.
const LOBBY_PATIENCE: Duration = Duration::from_secs(15);
const FIRST_BACKOFF: Duration = Duration::from_millis(125);
const MAX_BACKOFF: Duration = Duration::from_secs(2);
/// The server may be slower than we are to notice a drop, and only then starts to hold the seat.
const GIVE_UP_AFTER: Duration = SEAT_HOLD.saturating_add(SILENCE_TIMEOUT);

#[derive(Debug)]
pub(crate) struct Link {
    state: State,
    outage: Option<Outage>,
    round_trip: Option<Duration>,
}

#[derive(Debug)]
enum State {
    Entering { deadline: Instant },
    Open { heard: Instant, pinged: Instant, awaiting_pong: bool },
    Waiting { until: Instant },
}

#[derive(Debug)]
struct Outage {
    since: Instant,
    next_wait: Duration,
}

/// What a link needs when its time comes.
pub(crate) enum Due {
    Dial,
    Ping,
    Dead,
}

impl Link {
    pub(crate) fn dialling(now: Instant) -> Self {
        Self { state: State::Entering { deadline: now + ENTRY_TIMEOUT }, outage: None, round_trip: None }
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.state, State::Open { .. })
    }

    /// The player is in the room, and a first ping goes out now.
    pub(crate) fn open(&mut self, now: Instant) {
        self.state = State::Open { heard: now, pinged: now, awaiting_pong: true };
        self.outage = None;
    }

    pub(crate) fn hear(&mut self, now: Instant) {
        if let State::Open { heard, .. } = &mut self.state {
            *heard = now;
        }
    }

    pub(crate) fn hear_pong(&mut self, now: Instant) {
        self.hear(now);
        if let State::Open { pinged, awaiting_pong: awaiting @ true, .. } = &mut self.state {
            self.round_trip = Some(now.saturating_duration_since(*pinged));
            *awaiting = false;
        }
    }

    /// The last round trip, or the wait for the current one if that is already longer.
    pub(crate) fn ping(&self, now: Instant) -> Option<Duration> {
        match self.state {
            State::Open { pinged, awaiting_pong: true, .. } => {
                self.round_trip.map(|last| last.max(now.saturating_duration_since(pinged)))
            }
            State::Open { .. } => self.round_trip,
            _ => None,
        }
    }

    /// Schedules the next attempt, the first one at once. False when the seat must have been given up.
    pub(crate) fn back_off(&mut self, now: Instant, at_least: Duration) -> bool {
        let outage = self.outage.get_or_insert(Outage { since: now, next_wait: Duration::ZERO });
        self.state = State::Waiting { until: now + outage.next_wait.max(at_least.min(GIVE_UP_AFTER)) };
        outage.next_wait = (outage.next_wait * 2).clamp(FIRST_BACKOFF, MAX_BACKOFF);
        now < outage.since + GIVE_UP_AFTER
    }

    pub(crate) fn deadline(&self, racing: bool) -> Instant {
        match self.state {
            State::Entering { deadline } | State::Waiting { until: deadline } => deadline,
            State::Open { pinged, awaiting_pong: false, .. } => pinged + PING_INTERVAL,
            // Counted from the ping too, so that our own process having slept is not taken for the server's silence.
            State::Open { heard, pinged, .. } => {
                heard.max(pinged) + if racing { RACE_PATIENCE } else { LOBBY_PATIENCE }
            }
        }
    }

    pub(crate) fn due(&mut self, now: Instant, racing: bool) -> Option<Due> {
        if now < self.deadline(racing) {
            return None;
        }
        Some(match &mut self.state {
            State::Waiting { .. } => {
                self.state = State::Entering { deadline: now + ENTRY_TIMEOUT };
                Due::Dial
            }
            State::Open { pinged, awaiting_pong: awaiting @ false, .. } => {
                (*pinged, *awaiting) = (now, true);
                Due::Ping
            }
            State::Entering { .. } | State::Open { .. } => Due::Dead,
        })
    }
}
