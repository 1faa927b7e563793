//! The names of leaderboards.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use mazerace_maze::{Difficulty, Maze};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ClockStart;

/// A leaderboard. It is written as its name, which is safe in a URL.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[allow(missing_docs, reason = "the variants explain their fields")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Board {
    /// What all fresh mazes of a difficulty share, with or without the standard fog.
    Standard { difficulty: Difficulty, fog: bool },
    /// That of one UTC day's daily maze.
    Daily(Date),
    /// That of one maze under one set of rules, by their hash.
    Course(String),
    /// A name on which no race counts. Its board is empty.
    Unknown(String),
}

/// Text that cannot name a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board's name is 1 to {} letters, digits, `-` and `_`", Board::MAX_CHARS)]
pub struct BoardError;

impl Board {
    const MAX_CHARS: usize = 64;
    const HASH_BYTES: usize = 12;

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
        Self::Course(hex::encode(&hash.finalize()[..Self::HASH_BYTES]))
    }

    fn known(name: &str) -> Option<Self> {
        Some(match name.split('-').collect::<Vec<_>>()[..] {
            ["course", hash] if hash.len() == 2 * Self::HASH_BYTES => Self::Course(hash.into()),
            ["daily", year, month, day] => {
                Self::Daily(Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?)
            }
            [difficulty] => Self::Standard { difficulty: difficulty.parse().ok()?, fog: false },
            [difficulty, "fog"] => Self::Standard { difficulty: difficulty.parse().ok()?, fog: true },
            _ => return None,
        })
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let url_safe = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !url_safe || !(1..=Self::MAX_CHARS).contains(&text.len()) {
            return Err(BoardError);
        }
        // Only the one spelling is that board, or `daily-2027-1-5` would be a second name for a day's.
        Ok(Self::known(text).filter(|board| board.to_string() == text).unwrap_or_else(|| Self::Unknown(text.into())))
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

/// Such as `2027-01-05`. jiff's own printer and parser would add 12 kB to a page's first load.
pub fn iso_date(day: Date) -> String {
    format!("{:04}-{:02}-{:02}", day.year(), day.month(), day.day())
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Standard { difficulty, fog: false } => difficulty.to_string(),
            Self::Standard { difficulty, fog: true } => format!("{difficulty}-fog"),
            Self::Daily(day) => format!("daily-{}", iso_date(*day)),
            Self::Course(hash) => format!("course-{hash}"),
            Self::Unknown(name) => name.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_course_is_the_same_in_every_release() {
        let maze = Maze::from_rows(&["#####", "#S.G#", "#####"]).unwrap();
        assert_eq!(Board::course(&maze, 100, 0, ClockStart::Go).to_string(), "course-d3b24a81e0113613c7d6b45a");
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
    fn each_board_has_one_name() {
        let boards = [
            ("hard-fog", Board::Standard { difficulty: Difficulty::Hard, fog: true }),
            ("easy", Board::Standard { difficulty: Difficulty::Easy, fog: false }),
            ("daily-2027-01-05", Board::Daily(jiff::civil::date(2027, 1, 5))),
            ("course-d3b24a81d3b24a81d3b24a81", Board::Course("d3b24a81d3b24a81d3b24a81".into())),
        ];
        let unknown = ["daily-2027-1-5", "daily-2027-13-05", "Easy", "fog", "course-d3b24a81"]
            .map(|name| (name, Board::Unknown(name.into())));
        for (name, board) in boards.into_iter().chain(unknown) {
            assert_eq!((name.parse(), board.to_string()), (Ok(board), name.into()));
        }
    }

    #[test]
    fn a_board_name_cannot_leave_its_place_in_a_url() {
        for wrong in ["", "../x", "a b", "a?b", &"x".repeat(65)] {
            assert_eq!(wrong.parse::<Board>(), Err(BoardError));
        }
    }
}
