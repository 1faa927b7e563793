//! Whether a maze can be raced.

use mazerace_maze::{Direction, Maze, Position};
use mazerace_protocol::limits::MAX_STEPS;
use mazerace_text::Language;

use crate::picture::tiles_visited;
use crate::{Label, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    Solvable {
        steps: usize,
    },
    /// The shortest path is longer than a race's step limit.
    TooLong {
        steps: usize,
    },
    Unsolvable,
}

impl Solvability {
    pub fn of_maze(maze: &Maze) -> Self {
        Self::of_path(maze.shortest_path().as_deref())
    }

    fn of_path(shortest_path: Option<&[Direction]>) -> Self {
        match shortest_path.map(<[_]>::len) {
            Some(steps) if steps <= MAX_STEPS as usize => Self::Solvable { steps },
            Some(steps) => Self::TooLong { steps },
            None => Self::Unsolvable,
        }
    }

    pub fn can_be_raced(self) -> bool {
        matches!(self, Self::Solvable { .. })
    }

    pub fn label(self, lang: Language) -> Label {
        match self {
            Self::Solvable { steps } => Tone::Good.on(t!(lang, "verdict-solvable", steps = steps)),
            Self::TooLong { steps } => Tone::Bad.on(t!(lang, "verdict-too-long", steps = steps)),
            Self::Unsolvable => Tone::Bad.on(t!(lang, "verdict-no-way")),
        }
    }

    /// For under a thumbnail.
    pub fn short_label(self, lang: Language) -> Label {
        match self {
            Self::Solvable { steps } => Tone::Good.on(t!(lang, "verdict-steps", steps = steps)),
            Self::TooLong { .. } | Self::Unsolvable => self.label(lang),
        }
    }
}

/// A large maze takes a while to solve, so a front end has this made in the background.
pub struct Solution {
    pub solvability: Solvability,
    pub(super) path: Vec<Position>,
}

impl Solution {
    pub fn of(maze: &Maze) -> Self {
        let moves = maze.shortest_path();
        Self {
            solvability: Solvability::of_path(moves.as_deref()),
            path: moves.map(|moves| tiles_visited(maze, &moves)).unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_within_the_step_limit_can_be_raced() {
        assert_eq!(Solvability::of_maze(&Maze::from_rows(&["kSDG"]).unwrap()), Solvability::Solvable { steps: 4 });
        assert_eq!(Solvability::of_maze(&Maze::from_rows(&["SDGk"]).unwrap()), Solvability::Unsolvable);
        assert!(Solvability::of_path(Some(&vec![Direction::Up; 100_000])).can_be_raced());
        assert_eq!(Solvability::of_path(Some(&vec![Direction::Up; 100_001])), Solvability::TooLong { steps: 100_001 });
    }
}
