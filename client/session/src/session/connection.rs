//! Getting into the room, and getting back after a drop.

use std::time::{Duration, Instant};

use mazerace_protocol::{ClientMessage, CloseCode, ErrorCode, Failure, PlayerId, RoomCode, Seat};

use super::Session;
use crate::link::{Due, Link};
use crate::{Action, Ending, Entry, Event};

/// Nodes that send a player round in circles are as good as unreachable.
const MAX_REDIRECTS: u32 = 4;

impl Session {
    /// The connection that [`Action::Connect`] asked for is open.
    pub fn handle_connected(&mut self) {
        if self.ending.is_none() {
            // Both at once, since waiting for `welcome` would cost a round trip of a running race.
            let hello =
                ClientMessage::hello(&self.identity.name, Some(self.identity.key.clone()), self.pilot.bot.is_some());
            self.actions.extend([hello, self.entry.message()].map(Action::Send));
        }
    }

    /// The connection could not be made, or has closed, with a close code if the server gave one.
    pub fn handle_closed(&mut self, now: Instant, code: Option<CloseCode>) {
        match code {
            Some(CloseCode::BAD_PROTOCOL) => self.end(Ending::Incompatible),
            Some(CloseCode::SEAT_TAKEN) => self.end(Ending::SeatTaken),
            Some(CloseCode::KICKED) => self.end(Ending::Kicked),
            Some(CloseCode::ROOM_CLOSED) => self.end(Ending::RoomClosed),
            _ => self.reconnect(now, Duration::ZERO),
        }
    }

    /// A pong has arrived.
    pub fn handle_pong(&mut self, now: Instant) {
        self.link.hear_pong(now);
    }

    /// The time from [`Session::poll_timeout`] has come. Calling it sooner does no harm.
    pub fn handle_timeout(&mut self, now: Instant) {
        if self.ending.is_some() {
            return;
        }
        self.take_due_turns(now);
        match self.link.due(now, self.is_racing()) {
            Some(Due::Dial) => self.actions.push_back(Action::Connect(self.server.clone())),
            Some(Due::Ping) => self.actions.push_back(Action::Ping),
            Some(Due::Dead) => self.reconnect(now, Duration::ZERO),
            None => {}
        }
    }

    pub(super) fn handle_joined(&mut self, now: Instant, room: RoomCode, you: PlayerId, seat: Seat) {
        self.entry = Entry::Resume { room, seat, watch: self.entry.watch() };
        self.you = Some(you);
        self.redirects = 0;
        self.link.open(now);
        self.actions.push_back(Action::Ping);
        self.tell(Event::Joined);
    }

    pub(super) fn handle_redirect(&mut self, now: Instant, url: &str) {
        self.redirects += 1;
        match url.parse() {
            Ok(server) if self.redirects <= MAX_REDIRECTS => {
                self.server = server;
                self.hang_up();
                self.link = Link::dialling(now);
                self.actions.push_back(Action::Connect(self.server.clone()));
            }
            _ => self.end(Ending::Unreachable),
        }
    }

    pub(super) fn handle_failure(&mut self, now: Instant, failure: Failure) {
        let returning = self.you.is_some();
        match (failure.code, &self.entry) {
            (ErrorCode::Kicked, _) => self.end(Ending::Kicked),
            _ if self.link.is_open() => self.tell(Event::Refused(failure)),
            (ErrorCode::BadProtocol, _) => self.end(Ending::Incompatible),
            (ErrorCode::NoSuchSeat, &Entry::Resume { room, watch, .. }) => {
                self.entry = Entry::Join { room, watch };
                self.actions.push_back(Action::Send(self.entry.message()));
            }
            (ErrorCode::NoSuchRoom, _) if returning => self.end(Ending::RoomClosed),
            (ErrorCode::ServerFull | ErrorCode::Unavailable | ErrorCode::RateLimited | ErrorCode::Draining, _)
                if returning =>
            {
                self.reconnect(now, Duration::from_millis(failure.retry_ms.unwrap_or(0)));
            }
            _ => self.end(Ending::Refused(failure)),
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.hang_up();
            self.ending = Some(ending);
        }
    }

    fn reconnect(&mut self, now: Instant, at_least: Duration) {
        if self.ending.is_some() {
            return;
        }
        match self.you {
            None => self.end(Ending::Unreachable),
            Some(_) if self.link.back_off(now, at_least) => self.hang_up(),
            Some(_) => self.end(Ending::Lost),
        }
    }

    fn hang_up(&mut self) {
        self.actions.push_back(Action::Disconnect);
        self.pilot.keys.forget_taps();
        self.race_is_fresh = false;
        if let Some(race) = &mut self.race {
            race.halt();
        }
    }
}
