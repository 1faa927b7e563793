//! One member of a room.

use std::time::Duration;

use mazerace_protocol::{Look, Player, PlayerId, Seat, Team, limits::EMOTES_PER_SECOND};
use web_time::Instant;

use crate::{
    bot::BotKind,
    entrant::Entrant,
    identity::Identity,
    names::MemberNames,
    rate_limit::{Rate, TokenBucket},
};

const EMOTE_RATE: Rate = Rate::per_second(EMOTES_PER_SECOND, EMOTES_PER_SECOND);

pub(crate) struct Member {
    pub(crate) id: PlayerId,
    pub(crate) identity: Identity,
    pub(crate) names: MemberNames,
    pub(crate) team: Option<Team>,
    /// A watcher has none.
    pub(crate) look: Option<Look>,
    pub(crate) control: Control,
    pub(crate) watching: bool,
    pub(crate) onlooker: bool,
    /// Whether they have the key that made the room.
    pub(crate) is_creator: bool,
    pub(crate) ready: bool,
    /// Whether a drop has cleared `ready`.
    pub(crate) was_ready: bool,
    /// Whether a public room has had to start without their being ready, and they have not been since.
    pub(crate) is_idle: bool,
    pub(crate) has_raced: bool,
    /// Set while their seat is being held.
    pub(crate) dropped_at: Option<Instant>,
    /// Made at their first emote.
    pub(crate) emotes: Option<TokenBucket>,
}

/// What makes a member's moves.
pub(crate) enum Control {
    /// The client that has this seat token.
    Client(Seat),
    Server(BotKind),
}

impl Member {
    /// A racer who has no look or team yet.
    pub(crate) fn new(id: PlayerId, identity: Identity, names: MemberNames, control: Control) -> Self {
        Self {
            id,
            identity,
            names,
            team: None,
            look: None,
            control,
            watching: false,
            onlooker: false,
            is_creator: false,
            ready: false,
            was_ready: false,
            is_idle: false,
            has_raced: false,
            dropped_at: None,
            emotes: None,
        }
    }

    /// The token with which a client takes this seat back.
    pub(crate) fn seat(&self) -> Option<&Seat> {
        if let Control::Client(seat) = &self.control { Some(seat) } else { None }
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.dropped_at.is_none()
    }

    /// Whether they would be in a race that started now.
    pub(crate) fn would_race(&self) -> bool {
        self.is_connected() && !self.watching
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.ready || self.is_server_bot()
    }

    /// Their connection has gone, or another has taken its place.
    pub(crate) fn suspend_ready(&mut self) {
        self.was_ready |= std::mem::take(&mut self.ready);
    }

    pub(crate) fn is_server_bot(&self) -> bool {
        matches!(self.control, Control::Server(_))
    }

    pub(crate) fn holds(&self, seat: &Seat) -> bool {
        self.seat() == Some(seat)
    }

    pub(crate) fn entrant(&self) -> Entrant {
        if self.is_server_bot() { Entrant::ServerBot(self.id) } else { Entrant::Player(self.identity.key.clone()) }
    }

    pub(crate) fn is(&self, entrant: &Entrant) -> bool {
        match entrant {
            Entrant::Player(key) => !self.is_server_bot() && self.identity.key == *key,
            Entrant::ServerBot(id) => self.id == *id,
        }
    }

    /// Counts an emote, or says how long it is until they may send one.
    pub(crate) fn take_emote(&mut self, now: Instant) -> Result<(), Duration> {
        self.emotes.get_or_insert_with(|| TokenBucket::new(EMOTE_RATE, now)).take(now)
    }

    pub(crate) fn as_player(&self) -> Player {
        Player {
            id: self.id,
            name: self.names.shown.clone(),
            look: self.look,
            team: self.team,
            ready: self.is_ready(),
            connected: self.is_connected(),
            watching: self.watching,
            bot: self.identity.bot,
            creator: self.is_creator,
            onlooker: self.onlooker,
            was_ready: self.was_ready,
        }
    }
}
