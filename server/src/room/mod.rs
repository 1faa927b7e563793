//! One room, as a pure state machine.
//!
//! Inputs are the `handle_*` methods, each told the time. After each, take everything from [`Room::poll_output`] and
//! call [`Room::handle_timeout`] at [`Room::poll_timeout`]. Nothing here has a socket, a clock, a database or a random
//! source of its own, and nothing waits: slow work goes out as an [`Output`] and comes back as an input.

mod bot;
mod bulletin;
mod commands;
mod course;
mod cup;
mod host;
mod member;
mod notices;
mod post;
mod race;
mod roster;
mod rounds;
mod seats;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use mazerace_protocol::{CloseCode, Phase, RacerState, Results, RoomCode, RoomState, Settings, api::RoomSummary};
use rand_chacha::ChaCha8Rng;

use self::{bulletin::Bulletin, cup::Cup, host::Host, post::Post, race::Race, roster::Roster};
pub use self::{
    course::{Course, CourseRequest, Ticket},
    member::{Arrival, Identity},
    notices::SaveNews,
    post::{ConnectionId, Output},
};
use crate::{Limits, allowance::Allowance};

/// A room: its members, its settings and the race that is on.
pub struct Room {
    code: RoomCode,
    settings: Settings,
    stage: Stage,
    roster: Roster,
    host: Host,
    cup: Cup,
    /// For members who come back having missed them.
    last_results: Option<Box<Results>>,
    post: Post,
    bulletin: Bulletin,
    /// In KiB that race starts cause to be sent.
    starts: Allowance,
    tickets_issued: u64,
    max_bots: usize,
    tick_hold: Duration,
    draining: bool,
    deadline: Option<Instant>,
    rng: ChaCha8Rng,
}

enum Stage {
    Lobby,
    /// A start has been accepted and its maze is being drawn. To clients, this is still the lobby.
    Drawing(Ticket),
    Racing(Box<Race>),
    Closed,
}

impl Room {
    /// A room hosted by `creator`. Seats, seeds and race ids come from `rng`, so a real server must keep its seed secret.
    pub fn new(
        now: Instant,
        code: RoomCode,
        settings: Settings,
        creator: Arrival,
        limits: &Limits,
        rng: ChaCha8Rng,
    ) -> Self {
        let roster = Roster::default();
        let mut room = Self {
            code,
            settings,
            stage: Stage::Lobby,
            host: Host::new(roster.next_id()),
            roster,
            cup: Cup::default(),
            last_results: None,
            post: Post::default(),
            bulletin: Bulletin::new(now, limits),
            starts: Allowance::new(rounds::start_rate(limits), now),
            tickets_issued: 0,
            max_bots: limits.max_bots,
            tick_hold: Duration::ZERO,
            draining: false,
            deadline: None,
            rng,
        };
        room.seat(now, creator);
        room.settle(now);
        room
    }

    /// The next thing to do on the room's behalf.
    pub fn poll_output(&mut self) -> Option<Output> {
        self.post.pop()
    }

    /// When to call [`Room::handle_timeout`].
    pub fn poll_timeout(&self) -> Option<Instant> {
        self.deadline
    }

    /// Does whatever has come due. Calling it early is harmless.
    pub fn handle_timeout(&mut self, now: Instant) {
        self.settle(now);
    }

    /// The server is stopping: the race that is on may end, but no other starts.
    pub fn handle_drain(&mut self) {
        self.draining = true;
    }

    /// Closes the race that is on, if any, as if the host had ended it.
    pub fn handle_end(&mut self, now: Instant) {
        self.handle(now, |room| room.end_race(now));
    }

    /// Closes the race, every connection and the room.
    pub fn handle_close(&mut self, now: Instant, code: CloseCode) {
        self.handle(now, |room| room.close(now, code));
    }

    /// Sets how long a step may wait for others to share its tick. The protocol allows at most 100 ms.
    pub fn set_tick_hold(&mut self, hold: Duration) {
        self.tick_hold = hold;
    }

    /// The sends that the steps since the last call would have taken if none had been gathered.
    pub fn take_demand(&mut self) -> u64 {
        self.post.take_demand()
    }

    /// The room as its members see it.
    pub fn state(&self) -> RoomState {
        RoomState::builder()
            .code(self.code)
            .phase(self.phase())
            .host(self.host.id())
            .round(self.cup.round())
            .settings(self.settings.as_shown())
            .seeded(self.settings.maze.seed().is_some())
            .players(self.roster.iter().map(member::Member::as_player).collect())
            .build()
    }

    /// Where each racer of the running race stands, whether or not a tick has said so yet.
    pub fn racers(&self) -> Vec<RacerState> {
        match &self.stage {
            Stage::Racing(race) => race.positions(),
            _ => Vec::new(),
        }
    }

    /// Whether there is no race that a stopping server should wait for.
    pub fn is_between_races(&self) -> bool {
        matches!(self.stage, Stage::Lobby | Stage::Closed)
    }

    /// The room's line in the list of public rooms, if it is one.
    pub fn listing(&self) -> Option<RoomSummary> {
        let host_name = self.roster.get(self.host.id()).map(|host| host.shown_name.clone());
        let summary = RoomSummary::builder().code(self.code).phase(self.phase()).host_name(host_name);
        self.settings.public.then(|| summary.racers(self.roster.count(false)).build())
    }

    fn phase(&self) -> Phase {
        if matches!(self.stage, Stage::Racing(_)) { Phase::Racing } else { Phase::Lobby }
    }

    /// Every input goes through here, so that a late timer changes no outcome and no consequence is forgotten.
    fn handle<T>(&mut self, now: Instant, input: impl FnOnce(&mut Self) -> T) -> T {
        if self.deadline.is_some_and(|deadline| deadline <= now) {
            self.settle(now);
        }
        let outcome = input(self);
        self.settle(now);
        outcome
    }

    /// Applies every rule that follows from the state and the time.
    fn settle(&mut self, now: Instant) {
        self.run_race(now);
        while let Some(id) = self.roster.expired_seat(now) {
            self.remove(now, id, None);
        }
        if !self.host.has_company(&self.roster) {
            self.close(now, CloseCode::ROOM_CLOSED);
        }
        if matches!(self.stage, Stage::Closed) {
            self.deadline = None;
            return;
        }
        self.review_host(now);
        let start_at = self.start_if_ready(now);
        if self.bulletin.is_due(now) {
            self.announce(now);
        }
        let race = if let Stage::Racing(race) = &self.stage { Some(race.deadline()) } else { None };
        let deadlines =
            [race, start_at, self.roster.next_expiry(), self.host.deadline(&self.roster), self.bulletin.deadline()];
        self.deadline = deadlines.into_iter().flatten().min();
    }

    fn review_host(&mut self, now: Instant) {
        let in_public_lobby = self.settings.public && matches!(self.stage, Stage::Lobby);
        if self.host.review(now, &self.roster, in_public_lobby) {
            self.bulletin.note_change();
        }
    }

    fn announce(&mut self, now: Instant) {
        self.bulletin.publish(now, self.state(), &mut self.post);
    }

    fn close(&mut self, now: Instant, code: CloseCode) {
        if !matches!(self.stage, Stage::Closed) {
            self.end_race(now);
            self.stage = Stage::Closed;
            self.post.close_room(code);
        }
    }
}
