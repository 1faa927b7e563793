//! The room as it stands, and the line to it.

use mazerace_maze::Seed;
use mazerace_protocol::{ClientMessage, MazeChoice, Results, ServerUrl, Settings, Standing};
use mazerace_session::{Event, Status};

use crate::host::OwnServer;
use crate::net::{Connection, Snapshot};
use crate::profile::HeldSeat;
use crate::text::Describe;
use crate::window::app::App;
use crate::window::screens::solo::Challenge;

/// Whose server the room is on.
pub(in crate::window::screens) enum Venue {
    Solo(Challenge),
    Hosting(OwnServer),
    Remote,
}

pub(super) struct Visit {
    /// Before `connection`, so that a host's room closes instead of passing to a guest for a moment.
    pub(super) venue: Venue,
    pub(super) connection: Connection,
    pub(super) seen: Snapshot,
}

impl Visit {
    pub(super) fn new(connection: Connection, venue: Venue) -> Self {
        Self { seen: connection.snapshot(), connection, venue }
    }

    /// Catches up with the session, and returns what happened meanwhile.
    pub(super) fn refresh(&mut self) -> Vec<Event> {
        let events;
        (self.seen, events) = self.connection.look();
        events
    }

    pub(super) fn send(&self, command: ClientMessage) {
        self.connection.with(|session, _| session.command(command));
    }

    /// Asks for what `wanted` changes. With `resend_maze`, also for a maze that looks the same, as fog hides its seed.
    pub(super) fn configure(&self, shown: &Settings, wanted: &Settings, resend_maze: bool) {
        let mut shown = shown.clone();
        if resend_maze {
            shown.maze = MazeChoice::Unknown;
        }
        self.connection.with(|session, _| session.configure(&shown, wanted));
    }

    pub(super) fn set_seed(&self, seed: Option<Seed>) {
        let Some(room) = &self.seen.room else { return };
        let mut wanted = room.settings.clone();
        wanted.maze = wanted.maze.with_seed(seed);
        self.configure(&room.settings, &wanted, true);
    }

    /// What the player has set out to do, if they are alone.
    pub(super) fn challenge(&self) -> Option<&Challenge> {
        match &self.venue {
            Venue::Solo(challenge) => Some(challenge),
            _ => None,
        }
    }

    /// None if the room is in this game.
    pub(super) fn remote_server(&self) -> Option<&ServerUrl> {
        matches!(self.venue, Venue::Remote).then_some(&self.seen.server)
    }

    pub(super) fn own_standing<'a>(&self, results: &'a Results) -> Option<&'a Standing> {
        results.standings.iter().find(|standing| Some(standing.id) == self.seen.you)
    }

    /// What is being raced, in a few words.
    pub(super) fn title(&self) -> String {
        match (self.challenge(), &self.seen.room) {
            (Some(Challenge::Level(rung)), _) => rung.title(),
            (Some(Challenge::Ghost(ghost)), _) => t!("ghost-title", name = &*ghost.name),
            (Some(Challenge::Trial(name)), _) => t!("trial-title", name = name),
            (_, room) => room.as_ref().map(|room| room.settings.describe()).unwrap_or_default(),
        }
    }

    /// What is wrong with the connection, if anything.
    pub(super) fn warning(&self) -> Option<String> {
        match self.seen.status {
            Status::Reconnecting => Some(t!("link-reconnecting")),
            Status::Online if self.seen.lagging => Some(t!("link-lagging")),
            _ => None,
        }
    }

    /// The round trip, unless the server is in this game.
    pub(super) fn ping(&self) -> Option<String> {
        self.remote_server().and(self.seen.ping).map(|ping| t!("link-ping", ms = ping.as_millis()))
    }

    /// So that the game can offer to come back if it is killed. Returns whether the room was known well enough.
    pub(super) fn note_seat(&self, app: &mut App) -> bool {
        let Some(held) = HeldSeat::on(&self.connection, &self.seen) else { return false };
        tracing::debug!(invite = %held.invite, "seated");
        if self.remote_server().is_some() {
            let outcome = app.profile.note_seat(Some(held));
            app.report(outcome);
        }
        true
    }
}
