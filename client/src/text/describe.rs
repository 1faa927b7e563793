//! The player's words for the program's values and errors.

use mazerace_maze::{Algorithm, Difficulty, Strategy};
use mazerace_protocol::{AddressError, Board, ErrorCode, Failure, MazeChoice, NameError};
use mazerace_session::Ending;

use crate::host::{Address, HostError, Network};
use crate::net::api::RequestError;
use crate::net::enter::EnterError;
use crate::profile::StoredError;

pub(crate) trait Describe {
    /// In the player's language. For an error, what happened and what to try.
    fn describe(&self) -> String;
}

impl Describe for Difficulty {
    fn describe(&self) -> String {
        t!(&format!("difficulty-{self}"))
    }
}

impl Describe for Algorithm {
    fn describe(&self) -> String {
        t!(&format!("algorithm-{self}"))
    }
}

impl Describe for Strategy {
    fn describe(&self) -> String {
        t!(&format!("strategy-{self}"))
    }
}

impl Describe for MazeChoice {
    fn describe(&self) -> String {
        match self {
            Self::Matched { difficulty, .. } => difficulty.describe(),
            Self::Daily => t!("maze-daily"),
            Self::Generated { recipe, .. } => {
                format!("{} {}×{}", recipe.algorithm.describe(), recipe.width, recipe.height)
            }
            _ => t!("maze-custom"),
        }
    }
}

impl Describe for Board {
    fn describe(&self) -> String {
        match (self.difficulty_and_fog(), self.daily_date()) {
            (Some((difficulty, true)), _) => t!("board-fog", difficulty = difficulty.describe()),
            (Some((difficulty, false)), _) => difficulty.describe(),
            (None, Some(date)) => t!("board-daily", date = date.to_string()),
            (None, None) => t!("board-course"),
        }
    }
}

impl Describe for Address {
    fn describe(&self) -> String {
        let interface = self.interface.as_str();
        match self.network {
            Network::Local => t!("network-local", interface = interface),
            Network::Vpn => t!("network-vpn", interface = interface),
            Network::Virtual => t!("network-virtual", interface = interface),
            Network::ThisComputer => t!("network-this-computer"),
        }
    }
}

impl Describe for NameError {
    fn describe(&self) -> String {
        match self {
            Self::Invisible => t!("name-invisible"),
            Self::TooLong => t!("name-too-long"),
            _ => t!("name-control"),
        }
    }
}

impl Describe for AddressError {
    fn describe(&self) -> String {
        match self {
            Self::Empty => t!("address-empty"),
            Self::Scheme => t!("address-scheme"),
            Self::Port => t!("address-port"),
            Self::Code | Self::NotAnInvite => t!("address-code"),
            _ => t!("address-host"),
        }
    }
}

impl Describe for Failure {
    fn describe(&self) -> String {
        match self.code {
            ErrorCode::NoSuchRoom => t!("refused-no-such-room"),
            ErrorCode::RoomFull => t!("refused-room-full"),
            ErrorCode::NotHost => t!("refused-not-host"),
            ErrorCode::ServerFull => t!("refused-server-full"),
            ErrorCode::Draining => t!("refused-draining"),
            ErrorCode::RateLimited => t!("refused-rate-limited", message = &*self.message),
            _ => t!("refused-other", message = &*self.message),
        }
    }
}

impl Describe for Ending {
    fn describe(&self) -> String {
        match self {
            Self::Refused(failure) => failure.describe(),
            Self::Kicked => t!("ending-kicked"),
            Self::RoomClosed => t!("ending-room-closed"),
            Self::SeatTaken => t!("ending-seat-taken"),
            Self::Incompatible => t!("ending-incompatible"),
            Self::Left => t!("ending-left"),
            _ => t!("ending-lost"),
        }
    }
}

impl Describe for EnterError {
    fn describe(&self) -> String {
        match self {
            Self::Turned { server, ending: Ending::Unreachable } => t!("server-unreachable", server = server.label()),
            Self::Turned { ending, .. } => ending.describe(),
            Self::CodeNotFound(code) => t!("code-not-found", code = code.to_string()),
            Self::Request(error) => error.describe(),
            Self::Host(error) => error.describe(),
        }
    }
}

impl Describe for RequestError {
    fn describe(&self) -> String {
        match self {
            Self::Unreachable(server) => t!("server-unreachable", server = server.label()),
            Self::Foreign(server) => t!("server-foreign", server = server.label()),
            Self::Refused { message, .. } => t!("refused-other", message = &**message),
        }
    }
}

impl Describe for HostError {
    fn describe(&self) -> String {
        t!("host-failed", cause = self.to_string())
    }
}

impl Describe for StoredError {
    fn describe(&self) -> String {
        match self {
            Self::Damaged { aside, .. } => t!("file-damaged", file = aside.display().to_string()),
            Self::Newer(path) => t!("file-newer", file = path.display().to_string()),
            Self::Io { path, cause } => {
                t!("file-unusable", file = path.display().to_string(), cause = cause.to_string())
            }
        }
    }
}

/// What a lobby says of the shared board that its next race counts on.
pub(crate) fn counts_on(board: &Board) -> String {
    if board.daily_date().is_some() { t!("counts-on-daily") } else { t!("counts-on", board = board.describe()) }
}
