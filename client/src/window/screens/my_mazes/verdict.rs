//! Whether a maze can be raced.

use egui_macroquad::egui::Color32;
use mazerace_maze::{Direction, Maze};
use mazerace_protocol::limits::MAX_STEPS;

use crate::text::Describe;
use crate::window::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::window) enum Verdict {
    Solvable {
        steps: usize,
    },
    /// A racer would be retired before getting through.
    TooLong {
        steps: usize,
    },
    NoWay,
}

impl Verdict {
    pub(in crate::window) fn on(maze: &Maze) -> Self {
        Self::of(maze.shortest_path().as_deref())
    }

    pub(in crate::window) fn of(shortest_path: Option<&[Direction]>) -> Self {
        match shortest_path.map(<[_]>::len) {
            Some(steps) if steps <= MAX_STEPS as usize => Self::Solvable { steps },
            Some(steps) => Self::TooLong { steps },
            None => Self::NoWay,
        }
    }

    pub(in crate::window) fn can_be_raced(self) -> bool {
        matches!(self, Self::Solvable { .. })
    }

    pub(in crate::window) fn colour(self) -> Color32 {
        if self.can_be_raced() { theme::GOOD } else { theme::BAD }
    }
}

impl Describe for Verdict {
    fn describe(&self) -> String {
        match *self {
            Self::Solvable { steps } => t!("verdict-solvable", steps = steps),
            Self::TooLong { steps } => t!("verdict-too-long", steps = steps),
            Self::NoWay => t!("verdict-no-way"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_way_within_the_step_limit_can_be_raced() {
        assert_eq!(Verdict::on(&Maze::from_rows(&["kSDG"]).unwrap()), Verdict::Solvable { steps: 4 });
        assert_eq!(Verdict::on(&Maze::from_rows(&["SDGk"]).unwrap()), Verdict::NoWay);
        assert!(Verdict::of(Some(&vec![Direction::Up; 100_000])).can_be_raced());
        assert_eq!(Verdict::of(Some(&vec![Direction::Up; 100_001])), Verdict::TooLong { steps: 100_001 });
    }
}
