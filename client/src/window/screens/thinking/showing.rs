//! One solver's search and walk, as far as they have been shown.

use egui_macroquad::egui::Painter;
use mazerace_maze::{Grid, Maze, Position, Solver};

use crate::window::draw::{Camera, Wash, footsteps, way};
use crate::window::theme;

/// How many of the newest tiles stand out, to show where the search is.
const FRESH_TILES: usize = 4;

pub(super) struct Showing {
    looked_at: Vec<Position>,
    steps: Option<usize>,
    path: Vec<Position>,
    /// In tiles looked at, and then in tiles walked.
    progress: f64,
    wash: Wash,
}

impl Showing {
    pub(super) fn new(solver: Solver, maze: &Maze) -> Self {
        let trace = solver.trace(maze);
        let (steps, path) = trace.path.map(|moves| (moves.len(), footsteps(maze, &moves))).unzip();
        Self {
            looked_at: trace.looked_at,
            steps,
            path: path.unwrap_or_default(),
            progress: 0.0,
            wash: Wash::new(maze.grid()),
        }
    }

    /// Returns whether there is more to show.
    pub(super) fn advance(&mut self, tiles: f32) -> bool {
        let (looked_before, walked_before) = (self.looked_at(), self.walked().len());
        // A walk at the speed of the search would be over in a blink.
        let slowing = if looked_before < self.tiles() {
            1.0
        } else {
            (3.0 * self.path.len() as f64 / self.tiles() as f64).min(1.0)
        };
        self.progress += f64::from(tiles) * slowing;
        for position in &self.looked_at[looked_before..self.looked_at()] {
            let colour = if position.has_key { theme::RACERS[4] } else { theme::RACERS[1] };
            self.wash.tint(position.at, colour.gamma_multiply(0.35));
        }
        for position in &self.path[walked_before..self.walked().len()] {
            self.wash.tint(position.at, theme::ACCENT.gamma_multiply(0.45));
        }
        !self.is_over()
    }

    pub(super) fn rewind(&mut self, grid: &Grid) {
        (self.progress, self.wash) = (0.0, Wash::new(grid));
    }

    pub(super) fn is_over(&self) -> bool {
        self.progress as usize >= self.tiles() + self.path.len()
    }

    /// How many tiles the whole search looks at.
    pub(super) fn tiles(&self) -> usize {
        self.looked_at.len()
    }

    /// How many of them it has so far.
    pub(super) fn looked_at(&self) -> usize {
        (self.progress as usize).min(self.tiles())
    }

    pub(super) fn steps(&self) -> Option<usize> {
        self.steps
    }

    pub(super) fn walker(&self) -> Option<Position> {
        self.walked().last().copied()
    }

    pub(super) fn paint(&mut self, painter: &Painter, camera: &Camera) {
        self.wash.paint(painter, camera);
        way(painter, camera, self.walked(), 0.35, theme::ACCENT);
        if self.looked_at() < self.tiles() {
            for position in self.looked_at[..self.looked_at()].iter().rev().take(FRESH_TILES) {
                painter.rect_filled(camera.square(position.at), 2, theme::RACERS[1]);
            }
        }
    }

    fn walked(&self) -> &[Position] {
        &self.path[..(self.progress as usize).saturating_sub(self.tiles()).min(self.path.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_walk_follows_the_search_and_ends_on_the_goal() {
        let maze = Maze::from_rows(&["S..G"]).unwrap();
        let mut showing = Showing::new(Solver::Bfs, &maze);
        assert!(showing.advance(4.0));
        assert_eq!((showing.looked_at(), showing.walker()), (4, None));
        assert!(!showing.advance(100.0));
        assert_eq!(showing.walker().map(|walker| walker.at), Some(maze.goals()[0]));
    }
}
