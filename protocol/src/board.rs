//! The names of leaderboards.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use mazerace_maze::{Difficulty, Maze};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ClockStart;

/// A leaderboard's name, safe in a URL.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Board(String);

/// Text that cannot name a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board's name is 1 to {} letters, digits, `-` and `_`", Board::MAX_CHARS)]
pub struct BoardError;

impl Board {
    const MAX_CHARS: usize = 64;

    /// The board of one maze under one set of rules. Stored times depend on this hash never changing.
    pub fn course(maze: &Maze, step_ms: u32, fog: u32, clock: ClockStart) -> Self {
        let clock = match clock {
            ClockStart::Go => "go",
            ClockStart::FirstMove => "first_move",
        };
        let mut hash = Sha256::new().chain_update(format!("{step_ms} {fog} {clock}\n"));
        for row in maze.grid().rows() {
            hash.update(row);
            hash.update("\n");
        }
        Self(format!("course-{}", hex::encode(&hash.finalize()[..12])))
    }

    /// The board that all fresh mazes of a difficulty share, with or without the standard fog.
    pub fn difficulty(difficulty: Difficulty, fog: bool) -> Self {
        Self(format!("{difficulty}{}", if fog { "-fog" } else { "" }))
    }

    /// The board of one UTC day's daily maze.
    pub fn daily(date: Date) -> Self {
        Self(format!("daily-{date}"))
    }

    /// The difficulty and whether it is under fog, if this is the board of one.
    pub fn difficulty_and_fog(&self) -> Option<(Difficulty, bool)> {
        let mut shared = Difficulty::ALL.into_iter().flat_map(|difficulty| [(difficulty, false), (difficulty, true)]);
        shared.find(|&(difficulty, fog)| Self::difficulty(difficulty, fog) == *self)
    }

    /// Whether this is named as the board of one maze is.
    pub fn is_course(&self) -> bool {
        self.0.starts_with("course-")
    }

    /// The day, if this is a daily board.
    pub fn daily_date(&self) -> Option<Date> {
        self.0.strip_prefix("daily-")?.parse().ok()
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let url_safe = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if url_safe && (1..=Self::MAX_CHARS).contains(&text.len()) { Ok(Self(text.into())) } else { Err(BoardError) }
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_course_is_the_same_in_every_release() {
        let maze = Maze::from_rows(&["#####", "#S.G#", "#####"]).unwrap();
        assert_eq!(Board::course(&maze, 100, 0, ClockStart::Go).as_str(), "course-d3b24a81e0113613c7d6b45a");
    }

    #[test]
    fn tiles_shape_and_each_rule_make_another_course() {
        let (line, square) = (Maze::from_rows(&["S..G"]).unwrap(), Maze::from_rows(&["S.", ".G"]).unwrap());
        let courses = HashSet::from([
            Board::course(&line, 100, 0, ClockStart::Go),
            Board::course(&square, 100, 0, ClockStart::Go),
            Board::course(&line, 50, 0, ClockStart::Go),
            Board::course(&line, 100, 4, ClockStart::Go),
            Board::course(&line, 100, 0, ClockStart::FirstMove),
        ]);
        assert_eq!(courses.len(), 5);
    }

    #[test]
    fn a_daily_board_carries_its_date() {
        let date = jiff::civil::date(2027, 1, 5);
        assert_eq!(Board::daily(date).as_str(), "daily-2027-01-05");
        assert_eq!(Board::daily(date).daily_date(), Some(date));
    }

    #[test]
    fn a_board_name_cannot_leave_its_place_in_a_url() {
        for wrong in ["", "../x", "a b", "a?b", &"x".repeat(65)] {
            assert_eq!(wrong.parse::<Board>(), Err(BoardError));
        }
    }
}
