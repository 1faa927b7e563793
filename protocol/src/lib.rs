//! What Mazerace servers and clients agree on: messages, settings, names, addresses, the race clock and replays.
//!
//! Nothing here does I/O. `docs/protocol.md` describes the same things for programs in other languages.

mod address;
pub mod api;
mod board;
mod clock;
pub mod compact;
mod emote;
pub mod feature;
mod ids;
pub mod limits;
mod look;
mod message;
mod name;
mod replay;
mod room_code;
mod settings;
mod spreadsheet;
mod unicode;

pub use address::{
    AddressError, ClubLink, DEFAULT_PORT, Destination, Invite, LAN_SERVICE, MazeLink, PlayerLink, PrintLink, ServerUrl,
};
pub use board::{Board, BoardError, iso_date};
pub use clock::{ClockStart, LAG_ALLOWANCE, RaceClock, RaceMs, Timing, move_time};
pub use emote::Emote;
pub use ids::{
    ChallengeId, ClubId, HandInId, KeyError, KeyTag, MemberId, PlayerId, PlayerKey, PlayerTag, RaceId, Seat, Team,
};
pub use look::Look;
pub use message::{
    ClientMessage, CloseCode, ClubRoom, CupStanding, DecodeError, DepartedRacer, ErrorCode, Failure, FormerMember,
    HandIn, MakerScore, Phase, PlacedWall, PlacingStart, Player, RaceStart, RacerState, Rank, Refusal, Results, Resume,
    RoomChallenge, RoomState, ServerMessage, Sheet, Standing, TeamStanding, fits_hand_in, is_drawable, redrawn,
};
pub use name::{Name, NameError, Text};
pub use replay::{Replay, ReplayError, Run, RunFault, TimedStep};
pub use room_code::{RoomCode, RoomCodeError};
pub use settings::{
    Hidden, MazeChoice, PlaylistEntry, Rules, Scoring, Settings, SettingsError, SettingsPatch, Start, Viewer,
};
pub use spreadsheet::to_csv;

/// The `protocol` number in `hello` and `welcome`.
pub const PROTOCOL_VERSION: u64 = 1;
