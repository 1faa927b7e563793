//! Step steering without key releases, which most terminals never report.
//!
//! A press runs to the next turning or wall. A turn that is pressed early is taken at its opening, and a key that the
//! system repeats carries on past turnings.

use std::time::Instant;

use mazerace_maze::{Chart, Direction, Position, Step};
use mazerace_session::Session;

#[derive(Default)]
pub(super) struct AutoRun {
    /// The direction that is held, and where the racer was seen last.
    running: Option<(Direction, Position)>,
    early_turn: Option<Direction>,
}

impl AutoRun {
    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Looks where the racer is, takes any `key`, and holds in the session what should then be held.
    pub(super) fn steer(&mut self, session: &mut Session, now: Instant, key: Option<Direction>) {
        let before = self.held();
        match (session.running_race().and_then(|race| Some((race.chart(), race.you()?.position))), key) {
            (Some((chart, at)), Some(direction)) => self.press(direction, chart, at),
            (Some((chart, at)), None) => self.follow(chart, at),
            (None, _) => *self = Self::default(),
        }
        if self.held() != before {
            session.release_all(now);
            if let Some(direction) = self.held() {
                session.press(now, direction);
            }
        }
    }

    /// The key that the session should take as held.
    fn held(&self) -> Option<Direction> {
        self.running.map(|(heading, _)| heading)
    }

    fn press(&mut self, direction: Direction, chart: &Chart, at: Position) {
        let is_a_turn = self.held().is_some_and(|heading| is_across(heading, direction));
        if is_a_turn && !is_open(chart, at, direction) {
            self.early_turn = Some(direction);
        } else if self.held() != Some(direction) {
            *self = Self { running: Some((direction, at)), early_turn: None };
        }
    }

    /// The racer now stands, or is about to stand, `at` this position.
    fn follow(&mut self, chart: &Chart, at: Position) {
        let Some((heading, before)) = self.running else { return };
        let has_turning =
            || Direction::ALL.into_iter().any(|side| is_across(heading, side) && is_open(chart, at, side));
        match self.early_turn {
            Some(turn) if is_open(chart, at, turn) => *self = Self { running: Some((turn, at)), early_turn: None },
            _ if !is_open(chart, at, heading) => *self = Self::default(),
            None if at != before && has_turning() => *self = Self::default(),
            _ => self.running = Some((heading, at)),
        }
    }
}

fn is_across(heading: Direction, other: Direction) -> bool {
    other != heading && other != heading.opposite()
}

fn is_open(chart: &Chart, from: Position, direction: Direction) -> bool {
    chart.step(from, direction) != Step::Blocked
}

#[cfg(test)]
mod tests {
    use mazerace_maze::Direction::{Down, Right, Up};
    use mazerace_maze::Maze;

    use super::*;

    fn rest_after(presses: &[Direction]) -> (u16, u16) {
        let maze = Maze::from_rows(&["##.###", "S.....", "####.#", "####G#"]).unwrap();
        let (chart, mut run, mut at) = (Chart::from(&maze), AutoRun::default(), Position::new(maze.start()));
        for &direction in presses {
            run.press(direction, &chart, at);
        }
        while let Some(heading) = run.held() {
            at = maze.step(at, heading).unwrap_or(at);
            run.follow(&chart, at);
        }
        at.at.into()
    }

    #[test]
    fn a_press_runs_to_the_next_turning() {
        assert_eq!(rest_after(&[Right]), (2, 1));
        assert_eq!(rest_after(&[Up]), (0, 1));
    }

    #[test]
    fn an_early_turn_is_taken_at_its_own_opening_and_no_other() {
        assert_eq!(rest_after(&[Right, Up]), (2, 0));
        assert_eq!(rest_after(&[Right, Down]), (4, 3));
    }
}
