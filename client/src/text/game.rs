//! The player's words for modes, medals, debriefs and saved times.

use mazerace_protocol::{RaceMs, Rank, ReplayError, Settings};
use mazerace_session::SaveState;

use super::Describe;
use crate::game::replay_file::OpenError;
use crate::game::{Debrief, Medal, Mode, PackError, Size};

impl Describe for Mode {
    fn describe(&self) -> String {
        match self {
            Self::Classic => t!("mode-classic"),
            Self::Fog => t!("mode-fog"),
            Self::Items => t!("mode-items"),
        }
    }
}

impl Mode {
    pub(crate) fn explain(self) -> String {
        match self {
            Self::Classic => t!("mode-classic-help"),
            Self::Fog => t!("mode-fog-help"),
            Self::Items => t!("mode-items-help"),
        }
    }
}

impl Describe for Size {
    fn describe(&self) -> String {
        match self {
            Self::Standard(difficulty) => difficulty.describe(),
            Self::Daily => t!("size-daily"),
            Self::Custom => t!("size-custom"),
        }
    }
}

impl Describe for Settings {
    fn describe(&self) -> String {
        let maze = match Size::of(&self.maze) {
            Some(size @ Size::Standard(_)) => size.describe(),
            _ => self.maze.describe(),
        };
        match Mode::of(self) {
            Mode::Classic => maze,
            mode => format!("{maze} · {}", mode.describe()),
        }
    }
}

/// As a limit is given, in whole seconds.
impl Describe for RaceMs {
    fn describe(&self) -> String {
        if *self < Self(60_000) { t!("seconds", seconds = self.0 / 1000) } else { format!("{self:.0}") }
    }
}

impl Describe for Medal {
    fn describe(&self) -> String {
        match self {
            Self::Gold => t!("medal-gold"),
            Self::Silver => t!("medal-silver"),
            Self::Bronze => t!("medal-bronze"),
        }
    }
}

impl Describe for Debrief {
    fn describe(&self) -> String {
        let waste = t!("debrief-waste", steps = self.wasted_steps);
        let Some(setback) = self.worst else { return waste };
        let time = format!("{:.1}", setback.lost);
        let cause =
            if setback.wrong_turn { t!("debrief-wrong-turn", time = time) } else { t!("debrief-pause", time = time) };
        format!("{waste} {cause}")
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
            _ => t!("save-pending"),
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

impl Describe for OpenError {
    fn describe(&self) -> String {
        match self {
            Self::Io(cause) => t!("replay-not-read", cause = cause.to_string()),
            Self::Replay(error) => error.describe(),
        }
    }
}

impl Describe for PackError {
    fn describe(&self) -> String {
        t!("file-unusable", file = self.folder.display().to_string(), cause = self.cause.to_string())
    }
}
