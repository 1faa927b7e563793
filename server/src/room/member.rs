//! One member of a room.

use std::time::Instant;

use mazerace_protocol::{Key, Name, Player, PlayerId, PlayerTag, Seat, Text};

use super::{ConnectionId, bot::BotKind, notices::Unconfirmed};

/// Who a client said it was in `hello`.
#[derive(Clone, Debug)]
pub struct Identity {
    /// Without any room's suffix.
    pub name: Name,
    /// The client's own, or one made up for a connection that gave none.
    pub key: Key,
    /// Whether it is a program.
    pub bot: bool,
}

impl Identity {
    pub(super) fn tag(&self) -> PlayerTag {
        PlayerTag::of(&self.key, &self.name)
    }
}

/// A connection that asks to come into a room.
#[derive(Clone, Debug)]
pub struct Arrival {
    /// Where it is.
    pub connection: ConnectionId,
    /// Who it is.
    pub identity: Identity,
    /// Whether it comes only to watch.
    pub watch: bool,
    /// Whether it is a watcher that the room is not to depend on, such as a web page.
    pub onlooker: bool,
}

pub(super) struct Member {
    pub(super) id: PlayerId,
    pub(super) identity: Identity,
    pub(super) shown_name: Text,
    pub(super) control: Control,
    pub(super) watching: bool,
    pub(super) onlooker: bool,
    pub(super) ready: bool,
    /// Set while their seat is being held.
    pub(super) dropped_at: Option<Instant>,
    pub(super) unconfirmed: Unconfirmed,
}

/// What makes a member's moves.
#[derive(Clone, PartialEq)]
pub(super) enum Control {
    /// Whoever holds this seat.
    Client(Seat),
    Server(BotKind),
}

impl Member {
    pub(super) fn is_connected(&self) -> bool {
        self.dropped_at.is_none()
    }

    /// Whether they would be in a race that started now.
    pub(super) fn would_race(&self) -> bool {
        self.is_connected() && !self.watching
    }

    pub(super) fn is_ready(&self) -> bool {
        self.ready || self.is_server_bot()
    }

    pub(super) fn is_server_bot(&self) -> bool {
        matches!(self.control, Control::Server(_))
    }

    pub(super) fn as_player(&self) -> Player {
        Player::builder()
            .id(self.id)
            .name(self.shown_name.clone())
            .ready(self.is_ready())
            .connected(self.is_connected())
            .watching(self.watching)
            .bot(self.identity.bot)
            .build()
    }
}
