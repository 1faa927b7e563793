//! What the model keeps about the last race: its routes, and how the player has chosen to look at them.

use std::sync::Arc;

use mazerace_maze::{Maze, Position};
use mazerace_protocol::{PlayerId, Replay, Results, Text};

use crate::Routes;
use crate::picture::tiles_visited;

#[derive(Default)]
pub(super) struct ResultsState {
    /// Once they are known.
    pub(super) routes: Option<Routes>,
    /// Where points count, they are shown in place of the routes unless those are wanted.
    pub(super) wants_routes: bool,
    /// While the player has it shown.
    pub(super) best_path: Option<Vec<Position>>,
    /// The one racer whose route is shown, if not all are.
    pub(super) singled_out: Option<PlayerId>,
    last: Option<Arc<Results>>,
}

impl ResultsState {
    /// A phone has no room for the routes beside the points.
    pub(super) fn new(results: Arc<Results>, you: Option<PlayerId>, is_phone: bool) -> Self {
        let is_cup_over = results.rounds > 1 && results.round >= results.rounds;
        Self {
            routes: if has_replay(&results) { None } else { Routes::of_results(&results, you) },
            // Whose the walls were is the news of a race with sabotage.
            wants_routes: !results.walls.is_empty() && !is_cup_over && !is_phone,
            best_path: None,
            singled_out: None,
            last: Some(results),
        }
    }

    pub(super) fn set_replay(&mut self, replay: Replay, results: &Results, you: Option<PlayerId>) {
        self.routes = Some(Routes::of_replay(replay, results, you));
    }

    pub(super) fn rename(&mut self, id: PlayerId, name: &Text) {
        if let Some(routes) = &mut self.routes {
            routes.rename(id, name);
        }
    }

    pub(super) fn show_routes(&mut self, is_wanted: bool) {
        self.wants_routes = is_wanted;
        self.best_path = None;
    }

    pub(super) fn show_best_path(&mut self, is_wanted: bool) {
        let maze = self.last.as_ref().filter(|_| is_wanted).and_then(|results| Maze::new(results.rows.clone()).ok());
        self.best_path = maze.map(|maze| tiles_visited(&maze, &maze.shortest_path().unwrap_or_default()));
        self.wants_routes |= is_wanted;
    }

    /// Shows only this racer's route, or everyone's again.
    pub(super) fn single_out(&mut self, id: PlayerId) {
        self.singled_out = Some(id).filter(|&id| Some(id) != self.singled_out);
        self.wants_routes = true;
    }
}

/// The server keeps a replay only of a race that someone finished.
pub(super) fn has_replay(results: &Results) -> bool {
    results.standings.iter().any(|standing| standing.time_ms.is_some())
}
