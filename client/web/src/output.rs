//! What the module asks the page to do.

use mazerace_game::Note;
use mazerace_protocol::{RaceId, RoomCode};
use serde::Serialize;

use crate::entry::KeptSeat;

#[derive(Serialize)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub(crate) enum Output {
    /// Open a WebSocket to this URL, in place of any other.
    Connect(String),
    Send(String),
    SendBinary(Vec<u8>),
    /// Close the WebSocket, and report nothing more about it.
    Disconnect,
    Play(&'static [Note]),
    Celebrate,
    Warn(String),
    KeepSeat(KeptSeat),
    /// Fetch this race's replay, trying again after each of the delays, in milliseconds.
    FetchReplay {
        race: RaceId,
        delays: &'static [u64],
    },
    /// The host has removed the player from this room, or had already.
    Barred(RoomCode),
    /// The player has closed their room. A teacher's `marks` are to be saved, since they have gone with it.
    Closed {
        room: RoomCode,
        marks: Option<String>,
    },
    Leave,
}
