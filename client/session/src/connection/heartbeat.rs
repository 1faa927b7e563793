//! Pings on an open connection: the round trip, and noticing silence.

use std::time::Duration;

use web_time::Instant;

const PING_INTERVAL: Duration = Duration::from_secs(1);
/// With the wait for the next ping, a dead connection shows within four seconds.
const SILENCE_WARNING: Duration = Duration::from_secs(3);
/// In a race every second on a dead connection is lost, so a new one is tried early.
const RACE_TIMEOUT: Duration = Duration::from_secs(4);
/// Between races, a large maze on a slow network delays every pong behind it.
const LOBBY_TIMEOUT: Duration = Duration::from_secs(15);
/// For a connection that is probably dead, as after a phone was locked.
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Heartbeat {
    last_received: Instant,
    last_ping: Instant,
    last_poll: Instant,
    pending: Option<Ping>,
    round_trip: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ping {
    Regular,
    Probe,
}

/// What a heartbeat needs from its connection.
pub(super) enum Due {
    Ping,
    Reconnect,
}

impl Heartbeat {
    /// The caller sends the first ping now.
    pub(super) fn new(now: Instant) -> Self {
        Self { last_received: now, last_ping: now, last_poll: now, pending: Some(Ping::Regular), round_trip: None }
    }

    pub(super) fn note_received(&mut self, now: Instant) {
        self.last_received = now;
    }

    pub(super) fn handle_pong(&mut self, now: Instant) {
        self.note_received(now);
        if self.pending.take().is_some() {
            self.round_trip = Some(now.saturating_duration_since(self.last_ping));
        }
    }

    /// The caller sends a ping now, which has only a short time to be answered.
    pub(super) fn start_probe(&mut self, now: Instant) {
        self.last_ping = now;
        self.pending = Some(Ping::Probe);
    }

    pub(super) fn is_probing(&self) -> bool {
        self.pending == Some(Ping::Probe)
    }

    /// The last round trip, or the wait for the current one if that is already longer.
    pub(super) fn round_trip(&self, now: Instant) -> Option<Duration> {
        let waited = self.pending.map_or(Duration::ZERO, |_| now.saturating_duration_since(self.last_ping));
        self.round_trip.map(|last| last.max(waited))
    }

    pub(super) fn is_silent(&self, now: Instant) -> bool {
        self.pending.is_some() && now >= self.silent_since() + SILENCE_WARNING
    }

    /// Includes the moment at which `is_silent` becomes true, for front ends that draw only when woken.
    pub(super) fn next_timeout(&self, racing: bool) -> Instant {
        let (warning, deadline) = (self.silent_since() + SILENCE_WARNING, self.deadline(racing));
        if self.last_poll < warning { warning.min(deadline) } else { deadline }
    }

    pub(super) fn poll(&mut self, now: Instant, racing: bool) -> Option<Due> {
        self.last_poll = now;
        if now < self.deadline(racing) {
            return None;
        }
        if self.pending.is_some() {
            return Some(Due::Reconnect);
        }
        self.last_ping = now;
        self.pending = Some(Ping::Regular);
        Some(Due::Ping)
    }

    fn deadline(&self, racing: bool) -> Instant {
        match self.pending {
            None => self.last_ping + PING_INTERVAL,
            Some(Ping::Probe) => self.silent_since() + PROBE_TIMEOUT,
            Some(Ping::Regular) => self.silent_since() + if racing { RACE_TIMEOUT } else { LOBBY_TIMEOUT },
        }
    }

    /// Counted from the ping too, so that time in which this process slept is not taken for the server's silence.
    fn silent_since(&self) -> Instant {
        self.last_received.max(self.last_ping)
    }
}
