//! A player's stay in one room, over as many connections as it takes.

mod connection;
mod messages;
mod steering;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mazerace_maze::{Seed, Strategy};
use mazerace_protocol::{
    ClientMessage, LAG_ALLOWANCE, PlayerId, RaceId, Results, RoomState, Seat, ServerUrl, Settings, SettingsPatch,
};

use crate::link::Link;
use crate::pilot::Pilot;
use crate::{Action, Ending, Entry, Event, Identity, Race, SaveState, Status};

/// A front end that has stalled loses its oldest events rather than our memory.
const MAX_KEPT_EVENTS: usize = 1024;

/// One player's stay in one room.
#[derive(Debug)]
pub struct Session {
    identity: Identity,
    server: ServerUrl,
    /// How to get in on the next connection.
    entry: Entry,
    link: Link,
    redirects: u32,
    ending: Option<Ending>,

    you: Option<PlayerId>,
    room: Option<RoomState>,
    race: Option<Race>,
    /// Whether this connection has described `race`; one from before a drop may have closed since.
    race_is_fresh: bool,
    results: Option<Arc<Results>>,
    save: Option<(RaceId, SaveState)>,

    pilot: Pilot,
    last_seq: u64,
    actions: VecDeque<Action>,
    events: VecDeque<Event>,
}

impl Session {
    /// A session that has just asked its driver to connect.
    pub fn new(now: Instant, identity: Identity, server: ServerUrl, entry: Entry) -> Self {
        Self {
            identity,
            actions: [Action::Connect(server.clone())].into(),
            server,
            entry,
            link: Link::dialling(now),
            redirects: 0,
            ending: None,
            you: None,
            room: None,
            race: None,
            race_is_fresh: false,
            results: None,
            save: None,
            pilot: Pilot::default(),
            last_seq: 0,
            events: VecDeque::new(),
        }
    }

    /// The same session, steered by a strategy instead of keys, and counted on the bots' boards.
    pub fn steered_by(mut self, strategy: Strategy, seed: Seed) -> Self {
        self.pilot.bot = Some((strategy, seed));
        self
    }

    /// Sends a command such as `ready` or `start`. False if there is no connection to send it on.
    pub fn command(&mut self, command: ClientMessage) -> bool {
        let online = self.status() == Status::Online;
        if online {
            self.actions.push_back(Action::Send(command));
        }
        online
    }

    /// Asks for the settings in which `wanted` differs from `shown`. The rest stay, a seed that fog hides included.
    pub fn configure(&mut self, shown: &Settings, wanted: &Settings) -> bool {
        let settings = SettingsPatch::between(shown, wanted);
        settings.is_empty() || self.command(ClientMessage::Configure { settings })
    }

    /// Gives up the seat and ends the session.
    pub fn leave(&mut self) {
        self.command(ClientMessage::Leave);
        self.end(Ending::Left);
    }

    /// The next thing for the driver to do.
    pub fn poll_action(&mut self) -> Option<Action> {
        self.actions.pop_front()
    }

    /// The next thing for the front end to know.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// When to call [`Session::handle_timeout`]. Any other call may change it; `None` once the session has ended.
    pub fn poll_timeout(&self) -> Option<Instant> {
        let link = self.ending.is_none().then(|| self.link.deadline(self.is_racing()))?;
        Some(self.next_turn().map_or(link, |turn| turn.min(link)))
    }

    /// How the connection is doing.
    pub fn status(&self) -> Status {
        match (&self.ending, self.link.is_open(), self.you) {
            (Some(ending), ..) => Status::Ended(ending.clone()),
            (None, true, _) => Status::Online,
            (None, false, Some(_)) => Status::Reconnecting,
            (None, false, None) => Status::Connecting,
        }
    }

    /// The round trip to the server.
    pub fn ping(&self, now: Instant) -> Option<Duration> {
        self.link.ping(now)
    }

    /// Whether the round trip is longer than the clock makes up for, so that it costs time.
    pub fn is_lagging(&self, now: Instant) -> bool {
        let fogged = self.running_race().filter(|race| race.fog() > 0);
        let allowance = fogged.map_or(LAG_ALLOWANCE, |race| race.pace().times(race.fog() as usize).min(LAG_ALLOWANCE));
        self.ping(now).is_some_and(|ping| ping > allowance.to_duration())
    }

    /// Who is playing.
    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// The server that has the room, after any redirect.
    pub fn server(&self) -> &ServerUrl {
        &self.server
    }

    /// The secret with which a restarted program can take this seat back, through [`Entry::Resume`].
    pub fn seat(&self) -> Option<&Seat> {
        match &self.entry {
            Entry::Resume { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// The player's id in the room.
    pub fn you(&self) -> Option<PlayerId> {
        self.you
    }

    /// Whether the player hosts the room.
    pub fn is_host(&self) -> bool {
        self.room.as_ref().is_some_and(|room| Some(room.host) == self.you)
    }

    /// The room, as last heard of.
    pub fn room(&self) -> Option<&RoomState> {
        self.room.as_ref()
    }

    /// The running race, or else the last one.
    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// The race, unless it is over.
    pub fn running_race(&self) -> Option<&Race> {
        self.race().filter(|race| !race.is_over())
    }

    /// The results of the last race, until the next begins.
    pub fn results(&self) -> Option<&Arc<Results>> {
        self.results.as_ref()
    }

    /// What the server has said about storing the player's time in this race.
    pub fn save_state(&self, race: &RaceId) -> Option<&SaveState> {
        self.save.as_ref().filter(|(saved, _)| saved == race).map(|(_, state)| state)
    }

    fn is_racing(&self) -> bool {
        self.race_is_fresh && self.running_race().is_some()
    }

    fn tell(&mut self, event: Event) {
        if self.events.len() == MAX_KEPT_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(event);
    }
}
