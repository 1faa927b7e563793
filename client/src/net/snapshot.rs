//! A copy of what a session knows, to draw from without holding its lock.

use std::sync::Arc;
use std::time::{Duration, Instant};

use mazerace_protocol::{Player, PlayerId, Results, RoomState, ServerUrl};
use mazerace_session::{Race, SaveState, Session, Status};

pub(crate) struct Snapshot {
    pub(crate) now: Instant,
    pub(crate) status: Status,
    pub(crate) server: ServerUrl,
    pub(crate) ping: Option<Duration>,
    pub(crate) lagging: bool,
    pub(crate) you: Option<PlayerId>,
    pub(crate) hosting: bool,
    pub(crate) room: Option<RoomState>,
    /// The running race, or else the last one.
    pub(crate) race: Option<Race>,
    pub(crate) results: Option<Arc<Results>>,
    /// Of the player's time in `race`.
    pub(crate) save: Option<SaveState>,
}

impl Snapshot {
    pub(super) fn of(session: &Session, now: Instant) -> Self {
        let race_id = session.race().map(Race::id).or(session.results().map(|results| &results.race));
        Self {
            now,
            status: session.status(),
            server: session.server().clone(),
            ping: session.ping(now),
            lagging: session.is_lagging(now),
            you: session.you(),
            hosting: session.is_host(),
            room: session.room().cloned(),
            race: session.race().cloned(),
            results: session.results().cloned(),
            save: race_id.and_then(|race| session.save_state(race)).cloned(),
        }
    }

    pub(crate) fn running_race(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| !race.is_over())
    }

    /// The player, as the room lists them.
    pub(crate) fn me(&self) -> Option<&Player> {
        self.room.as_ref()?.player(self.you?)
    }
}
