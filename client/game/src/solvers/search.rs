//! Playback of one solver's search, and then of a walk along the path that it found.

use mazerace_maze::{Grid, Maze, Position, Solver};

use crate::picture::{Camera, Picture, Tint, palette, tiles_visited};

/// How many of the newest tiles stand out, to show where the search is.
const HIGHLIGHTED_TILES: usize = 4;

pub struct Search {
    looked_at: Vec<Position>,
    steps: Option<usize>,
    path: Vec<Position>,
    /// Tiles looked at, plus tiles walked.
    progress: f64,
    tint: Tint,
}

impl Search {
    /// Each solver's. A large maze takes a while, so a front end has this done in the background.
    pub fn all(maze: &Maze) -> Vec<Self> {
        Solver::ALL.map(|solver| Self::new(solver, maze)).into()
    }

    fn new(solver: Solver, maze: &Maze) -> Self {
        let trace = solver.trace(maze);
        let (steps, path) = trace.path.map(|moves| (moves.len(), tiles_visited(maze, &moves))).unzip();
        Self {
            looked_at: trace.looked_at,
            steps,
            path: path.unwrap_or_default(),
            progress: 0.0,
            tint: Tint::new(maze.grid()),
        }
    }

    /// Returns whether there is more to show.
    pub(super) fn advance(&mut self, tiles: f32) -> bool {
        let (looked_before, walked_before) = (self.looked_at_so_far(), self.walked().len());
        // The path is much shorter than the search, so the walk is slowed to stay visible.
        let speed_factor = if looked_before < self.total_looked_at() {
            1.0
        } else {
            (3.0 * self.path.len() as f64 / self.total_looked_at() as f64).min(1.0)
        };
        self.progress += f64::from(tiles) * speed_factor;
        for position in &self.looked_at[looked_before..self.looked_at_so_far()] {
            let colour = if position.has_key { palette::RACERS[4] } else { palette::RACERS[1] };
            self.tint.set(position.at, colour.faded(0.35));
        }
        for position in &self.path[walked_before..self.walked().len()] {
            self.tint.set(position.at, palette::ACCENT.faded(0.45));
        }
        !self.is_finished()
    }

    pub(super) fn rewind(&mut self, grid: &Grid) {
        self.progress = 0.0;
        self.tint = Tint::new(grid);
    }

    pub(super) fn is_finished(&self) -> bool {
        self.progress as usize >= self.total_looked_at() + self.path.len()
    }

    pub(super) fn total_looked_at(&self) -> usize {
        self.looked_at.len()
    }

    pub(super) fn looked_at_so_far(&self) -> usize {
        (self.progress as usize).min(self.total_looked_at())
    }

    pub(super) fn steps(&self) -> Option<usize> {
        self.steps
    }

    pub(super) fn walker(&self) -> Option<Position> {
        self.walked().last().copied()
    }

    pub(super) fn draw(&mut self, picture: &mut Picture, camera: &Camera) {
        picture.shapes.push(self.tint.shape(camera));
        picture.path(camera, self.walked(), 0.35, palette::ACCENT);
        if self.looked_at_so_far() < self.total_looked_at() {
            for position in self.looked_at[..self.looked_at_so_far()].iter().rev().take(HIGHLIGHTED_TILES) {
                picture.rect(camera.square(position.at), 2.0, palette::RACERS[1]);
            }
        }
    }

    fn walked(&self) -> &[Position] {
        &self.path[..(self.progress as usize).saturating_sub(self.total_looked_at()).min(self.path.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_walk_follows_the_search_and_ends_on_the_goal() {
        let maze = Maze::from_rows(&["S..G"]).unwrap();
        let mut search = Search::new(Solver::Bfs, &maze);
        assert!(search.advance(4.0));
        assert_eq!((search.looked_at_so_far(), search.walker()), (4, None));
        assert!(!search.advance(100.0));
        assert_eq!(search.walker().map(|walker| walker.at), Some(maze.goals()[0]));
    }
}
