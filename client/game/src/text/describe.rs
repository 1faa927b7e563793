//! The player's words for the values and errors of the other crates.

use mazerace_maze::{Algorithm, Difficulty, Strategy};
use mazerace_protocol::{AddressError, Board, ErrorCode, Failure, MazeChoice, NameError, RaceMs, Rank, ReplayError};
use mazerace_session::{Ending, SaveState};

pub trait Describe {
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
            Self::Standard { difficulty, .. } => difficulty.describe(),
            Self::Daily => t!("maze-daily"),
            Self::Generated { recipe, .. } => {
                format!("{} {}×{}", recipe.algorithm.describe(), recipe.width, recipe.height)
            }
            Self::Uploaded { .. } | Self::Unknown => t!("maze-custom"),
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

impl Describe for NameError {
    fn describe(&self) -> String {
        match self {
            Self::Invisible => t!("name-invisible"),
            Self::TooLong => t!("name-too-long"),
            Self::Control => t!("name-control"),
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
            Self::Host | Self::Prefix => t!("address-host"),
        }
    }
}

impl Describe for Failure {
    fn describe(&self) -> String {
        match self.code {
            ErrorCode::NoSuchRoom => t!("refused-no-such-room"),
            ErrorCode::RoomFull => t!("refused-room-full"),
            ErrorCode::RoomLocked => t!("refused-room-locked"),
            ErrorCode::BadPlace => t!("placing-no-way-through"),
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
            Self::ServerStopped => t!("ending-server-stopped"),
            Self::Left => t!("ending-left"),
            Self::Unreachable | Self::Lost => t!("ending-lost"),
        }
    }
}

/// As a limit is given, in whole seconds.
impl Describe for RaceMs {
    fn describe(&self) -> String {
        if *self < Self(60_000) { t!("seconds", seconds = self.0 / 1000) } else { format!("{self:.0}") }
    }
}

impl Describe for SaveState {
    fn describe(&self) -> String {
        match self {
            Self::Saved(ranks) => {
                let rank = |rank: &Rank| t!("save-rank", rank = rank.rank, board = rank.board.describe());
                // A rank is that of the player's row, which a slower run does not change.
                match Vec::from_iter(ranks.iter().rev().map(rank)).join(" · ") {
                    ranks if ranks.is_empty() => t!("save-done"),
                    ranks => t!("save-ranked", ranks = ranks),
                }
            }
            Self::Delayed(cause) => t!("save-delayed", cause = &**cause),
        }
    }
}

impl Describe for ReplayError {
    fn describe(&self) -> String {
        match self {
            Self::Unreadable(_) => t!("replay-unreadable"),
            Self::Version(_) => t!("replay-newer"),
            fault => t!("replay-false", cause = fault.to_string()),
        }
    }
}
