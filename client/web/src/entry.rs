//! Who enters which room, as the page asks for it.

use mazerace_game::room::RoomKind;
use mazerace_game::text::Describe;
use mazerace_game::{Challenge, Solo};
use mazerace_protocol::{PlayerKey, MazeChoice, Name, PlayerId, Replay, RoomCode, Seat, ServerUrl, Settings};
use mazerace_session::{Entry, Identity};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub(crate) struct Request {
    pub(crate) server: ServerUrl,
    name: Name,
    key: PlayerKey,
    way: Way,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Way {
    Join {
        room: RoomCode,
        watch: bool,
    },
    Resume(KeptSeat),
    Onlook(RoomCode),
    Host {
        watch: bool,
    },
    Solo(Settings),
    /// Against one run of a replay, whose maze the page has uploaded.
    Ghost {
        replay: String,
        run: PlayerId,
        maze: MazeChoice,
    },
}

/// What the page stores to come back after a reload.
#[derive(Serialize, Deserialize)]
pub(crate) struct KeptSeat {
    pub(crate) room: RoomCode,
    pub(crate) seat: Seat,
    pub(crate) watch: bool,
    pub(crate) solo: bool,
}

impl Request {
    pub(crate) fn into_parts(self) -> Result<(Identity, Entry, RoomKind), String> {
        let alone =
            |solo: Solo| (Entry::Create { settings: solo.settings, watch: false }, RoomKind::Solo(solo.challenge));
        let (entry, kind) = match self.way {
            Way::Join { room, watch } => (Entry::Join { room, watch }, RoomKind::Remote),
            Way::Resume(KeptSeat { room, seat, watch, solo }) => (
                Entry::Resume { room, seat, watch },
                if solo { RoomKind::Solo(Challenge::Free) } else { RoomKind::Remote },
            ),
            Way::Onlook(room) => (Entry::Onlook { room }, RoomKind::Onlooking),
            Way::Host { watch } => (Entry::Create { settings: Settings::default(), watch }, RoomKind::Remote),
            Way::Solo(settings) => alone(Solo::with_settings(settings)),
            Way::Ghost { replay, run, maze } => {
                let replay = verified(&replay)?;
                let run = replay.runs.iter().find(|each| each.id == Some(run));
                let mut solo = Solo::ghost(&replay, run.ok_or_else(|| mazerace_game::t!("ghost-missing"))?);
                solo.settings.maze = maze;
                alone(solo)
            }
        };
        Ok((Identity::new(self.name, self.key), entry, kind))
    }
}

/// Only a replay whose times hold is shown.
pub(crate) fn verified(json: &str) -> Result<Replay, String> {
    Replay::decode(json.as_bytes()).and_then(|replay| replay.verify().map(|_| replay)).map_err(|error| error.describe())
}
