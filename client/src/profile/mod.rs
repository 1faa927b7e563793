//! What is remembered about a player between games.
//!
//! Each running game locks a folder of its own under `players/`, so several games on one data folder are separate
//! players.

mod document;
mod preferences;
mod progress;
mod slot;
#[cfg(test)]
mod tests;

use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use mazerace_protocol::{Invite, Name, PlayerTag, Seat};
use mazerace_session::{Entry, Identity};
use serde::{Deserialize, Serialize};

pub(crate) use self::document::{Document, Stored, StoredError};
pub(crate) use self::preferences::Preferences;
pub(crate) use self::progress::Progress;
use self::slot::Slot;
use crate::net::{Connection, Snapshot};

/// A seat is held for a minute, but the room may be worth going back to for longer.
const REJOIN_OFFER: SignedDuration = SignedDuration::from_mins(30);

pub(crate) struct Profile {
    pub(crate) preferences: Stored<Preferences>,
    pub(crate) progress: Stored<Progress>,
    whereabouts: Stored<Whereabouts>,
    _slot: Option<Slot>,
}

/// The room that the player is in, kept so that a game that was killed can offer to go back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldSeat {
    pub(crate) invite: Invite,
    pub(crate) seat: Seat,
    pub(crate) watch: bool,
    pub(crate) noted_at: Timestamp,
}

impl HeldSeat {
    /// None until the room has been described.
    pub(crate) fn on(connection: &Connection, seen: &Snapshot) -> Option<Self> {
        let invite = Invite { server: seen.server.clone(), room: seen.room.as_ref()?.code };
        let seat = connection.peek(|session| session.seat().cloned())?;
        Some(Self { invite, seat, watch: seen.me()?.watching, noted_at: Timestamp::now() })
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Whereabouts {
    held: Option<HeldSeat>,
}

impl Document for Whereabouts {
    const FILE: &str = "seat.json";
    const VERSION: u64 = 1;
}

impl Profile {
    /// Takes a free player folder, that of `name` for choice. Whatever goes wrong is listed, and the game goes on.
    pub(crate) fn open(data_dir: &Path, name: Option<&Name>) -> (Self, Vec<StoredError>) {
        let mut troubles = Vec::new();
        let slot = Slot::claim(&data_dir.join("players"), name).map_err(|error| troubles.push(error)).ok();
        let folder = slot.as_ref().map(Slot::folder);
        let mut preferences = Stored::<Preferences>::open(folder, &mut troubles);
        if let Some(name) = name {
            troubles.extend(preferences.update(|preferences| preferences.name = Some(name.clone())).err());
        }
        let (progress, whereabouts) = (Stored::open(folder, &mut troubles), Stored::open(folder, &mut troubles));
        (Self { preferences, progress, whereabouts, _slot: slot }, troubles)
    }

    /// Who the player is, once they have a name.
    pub(crate) fn identity(&self) -> Option<Identity> {
        Some(Identity::new(self.preferences.name.clone()?, self.preferences.key.clone()))
    }

    /// What the boards know the player by.
    pub(crate) fn tag(&self) -> Option<PlayerTag> {
        Some(PlayerTag::of(&self.preferences.key, self.preferences.name.as_ref()?))
    }

    pub(crate) fn held_seat(&self, now: Timestamp) -> Option<&HeldSeat> {
        self.whereabouts.held.as_ref().filter(|held| now.duration_since(held.noted_at) < REJOIN_OFFER)
    }

    /// The way into a room: back to the player's seat, if they had one there.
    pub(crate) fn entry(&self, invite: &Invite, watch: bool) -> Entry {
        let room = invite.room;
        match self.held_seat(Timestamp::now()).filter(|held| held.invite == *invite) {
            Some(HeldSeat { seat, watch, .. }) => Entry::Resume { room, seat: seat.clone(), watch: *watch },
            None => Entry::Join { room, watch },
        }
    }

    pub(crate) fn note_seat(&mut self, held: Option<HeldSeat>) -> Result<(), StoredError> {
        self.whereabouts.update(|whereabouts| whereabouts.held = held)
    }
}
