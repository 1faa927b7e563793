//! Step steering without key releases, which most terminals never report.
//!
//! A press runs to the next turning or wall. A turn that is pressed early is taken at its opening, and a key that the
//! system repeats carries on past turnings.

use mazerace_maze::{Chart, Direction, Position, Step};

use super::input::{InputTime, NextMove};

#[derive(Debug, Default)]
pub(super) struct AutoRunSteering {
    heading: Option<Direction>,
    /// The last press, until it is taken. Only a turn waits for its opening.
    pressed: Option<Direction>,
}

impl AutoRunSteering {
    pub(super) fn swipe(&mut self, when: InputTime, direction: Direction) {
        // A repeat of the heading does not cancel a turn.
        let is_repeat = self.heading == Some(direction) && self.pressed.is_some_and(|turn| is_across(direction, turn));
        if when != InputTime::Inactive && !is_repeat {
            self.pressed = Some(direction);
        }
    }

    pub(super) fn next_move(&mut self, chart: &Chart, from: Position) -> NextMove {
        let is_open = |direction| chart.step(from, direction) != Step::Blocked;
        let has_turning = |heading| Direction::ALL.into_iter().any(|side| is_across(heading, side) && is_open(side));
        match (self.pressed.take(), self.heading.take()) {
            (Some(pressed), _) if is_open(pressed) => self.heading = Some(pressed),
            (Some(turn), Some(heading)) if is_across(heading, turn) && is_open(heading) => {
                self.heading = Some(heading);
                self.pressed = Some(turn);
            }
            (Some(pressed), None) => return NextMove::Bump(pressed),
            (None, Some(heading)) if is_open(heading) && !has_turning(heading) => self.heading = Some(heading),
            _ => {}
        }
        self.heading.map_or(NextMove::Stay, NextMove::Step)
    }
}

fn is_across(heading: Direction, other: Direction) -> bool {
    other != heading && other != heading.opposite()
}

#[cfg(test)]
mod tests {
    use mazerace_maze::Direction::{Down, Right, Up};
    use mazerace_maze::Maze;
    use mazerace_protocol::RaceMs;

    use super::*;

    /// With a step between each press and the next.
    fn rest_after(presses: &[Direction]) -> (u16, u16) {
        let maze = Maze::from_rows(&["##.###", "S.....", "####.#", "####G#"]).unwrap();
        let (chart, mut steering, mut at) =
            (Chart::from(&maze), AutoRunSteering::default(), Position::new(maze.start()));
        for index in 0..20 {
            if let Some(&direction) = presses.get(index) {
                steering.swipe(InputTime::Racing(RaceMs::ZERO), direction);
            }
            if let NextMove::Step(direction) = steering.next_move(&chart, at) {
                at = maze.step(at, direction).unwrap();
            }
        }
        at.at.into()
    }

    #[test]
    fn a_press_runs_to_the_next_turning_and_a_repeated_key_past_it() {
        assert_eq!([&[Right][..], &[Up], &[Right; 3]].map(rest_after), [(2, 1), (0, 1), (4, 1)]);
    }

    #[test]
    fn an_early_turn_is_taken_at_its_own_opening_and_no_other() {
        assert_eq!([&[Right, Up][..], &[Right, Down], &[Right, Down, Right]].map(rest_after), [(2, 0), (4, 3), (4, 3)]);
    }
}
