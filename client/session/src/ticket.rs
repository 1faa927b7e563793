//! Who enters which room, and how.

use mazerace_protocol::{ClientMessage, Key, Name, RoomCode, Seat, Settings};

/// Who is playing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Identity {
    /// What others call them.
    pub name: Name,
    /// What the boards know them by.
    pub key: Key,
}

impl Identity {
    /// The player with this name and key.
    pub fn new(name: Name, key: Key) -> Self {
        Self { name, key }
    }
}

/// How to get into a room. With `watch`, the player does not race.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Entry {
    /// Make a room and host it.
    Create { settings: Settings, watch: bool },
    /// Enter a room as a newcomer.
    Join { room: RoomCode, watch: bool },
    /// Take a seat back, or enter as a newcomer if it has been given up.
    Resume { room: RoomCode, seat: Seat, watch: bool },
}

impl Entry {
    pub(crate) fn watch(&self) -> bool {
        let (Self::Create { watch, .. } | Self::Join { watch, .. } | Self::Resume { watch, .. }) = self;
        *watch
    }

    pub(crate) fn message(&self) -> ClientMessage {
        let watch = Some(self.watch());
        match self {
            Self::Create { settings, .. } => ClientMessage::Create { settings: Some(settings.into()), watch },
            Self::Join { room, .. } => {
                ClientMessage::Join { room: room.to_string(), seat: None, watch, onlooker: None }
            }
            Self::Resume { room, seat, .. } => {
                ClientMessage::Join { room: room.to_string(), seat: Some(seat.clone()), watch, onlooker: None }
            }
        }
    }
}
