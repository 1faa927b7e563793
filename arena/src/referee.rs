//! The arena's track: the step rule and a room's fog, with no clock.

use mazerace_maze::{Chart, Direction, Maze, Point, Position};
use mazerace_protocol::limits::MAX_STEPS;

use crate::fault::Cause;
use crate::track::{End, Patch, Track, View};

/// Judges one run through one maze.
pub struct Referee<'a> {
    maze: &'a Maze,
    fog: u16,
    stops_at_goal: bool,
    view: View,
    steps: u32,
    /// The steps that it took to first reach a goal.
    arrival: Option<u32>,
    /// The route until then.
    moves: Vec<Direction>,
}

impl<'a> Referee<'a> {
    pub fn new(maze: &'a Maze, fog: u16) -> Self {
        let (chart, news) = match fog {
            0 => (Chart::from(maze), vec![(Point::default(), maze.grid().clone()).into()]),
            _ => (Chart::unseen(maze), Vec::new()),
        };
        let view = View { chart, position: Position::new(maze.start()), news };
        let mut referee = Self { maze, fog, stops_at_goal: true, view, steps: 0, arrival: None, moves: Vec::new() };
        referee.look_around();
        referee
    }

    /// Lets the racer go on after reaching a goal.
    pub fn allow_going_on(&mut self) {
        self.stops_at_goal = false;
    }

    pub fn try_move(&mut self, direction: Direction) -> Result<(), End> {
        let Some(position) = self.maze.step(self.view.position, direction) else { return Ok(()) };
        self.view.position = position;
        self.steps += 1;
        if self.arrival.is_none() {
            self.moves.push(direction);
            self.arrival = self.maze.is_goal(position.at).then_some(self.steps);
        }
        if self.arrival.is_some() && self.stops_at_goal {
            return Err(End::Over);
        }
        if self.steps == MAX_STEPS {
            return Err(Cause::TooManySteps.into());
        }
        self.look_around();
        Ok(())
    }

    /// A reset costs no steps, as in mms. A replay has no such move, so the route gets the walk back.
    pub fn return_to_start(&mut self, way_back: &[Direction]) {
        self.view.position = Position::new(self.maze.start());
        if self.arrival.is_none() {
            self.moves.extend(way_back);
        }
    }

    /// The steps to the first goal, if one was reached, and the route.
    pub fn into_result(self) -> (Option<u32>, Vec<Direction>) {
        (self.arrival, self.moves)
    }

    fn look_around(&mut self) {
        if self.fog > 0 {
            let View { chart, position, news } = &mut self.view;
            news.extend(chart.look_through_portals(self.maze, position.at, self.fog).into_iter().map(Patch::from));
        }
    }
}

impl Track for Referee<'_> {
    fn view(&mut self) -> &mut View {
        &mut self.view
    }

    async fn step(&mut self, direction: Direction) -> Result<(), End> {
        self.try_move(direction)
    }

    async fn reset(&mut self, way_back: &[Direction]) -> Result<(), End> {
        self.return_to_start(way_back);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use mazerace_maze::Direction::{Left, Right, Up};
    use mazerace_maze::Tile;

    use super::*;

    fn maze(row: &str) -> Maze {
        Maze::from_rows(&[row]).unwrap()
    }

    #[test]
    fn a_wall_costs_nothing_and_a_goal_ends_the_run() {
        let maze = maze("S.G.");
        let mut referee = Referee::new(&maze, 0);
        assert_eq!([Up, Right, Right].map(|direction| referee.try_move(direction)), [Ok(()), Ok(()), Err(End::Over)]);
        assert_eq!(referee.into_result(), (Some(2), vec![Right, Right]));
    }

    #[test]
    fn a_racer_who_goes_on_keeps_their_first_arrival() {
        let maze = maze("SG.");
        let mut referee = Referee::new(&maze, 0);
        referee.allow_going_on();
        for direction in [Right, Right, Left] {
            referee.try_move(direction).unwrap();
        }
        referee.return_to_start(&[Left]);
        assert_eq!(referee.into_result(), (Some(1), vec![Right]));
    }

    #[test]
    fn the_last_step_allowed_may_finish_but_no_other_follows() {
        let maze = maze("S.G");
        for (last, end) in [(Right, End::Over), (Left, Cause::TooManySteps.into())] {
            let mut referee = Referee::new(&maze, 0);
            let pacing = [Right, Left].into_iter().cycle().take(MAX_STEPS as usize - 1);
            for direction in pacing {
                referee.try_move(direction).unwrap();
            }
            assert_eq!(referee.try_move(last), Err(end));
        }
    }

    #[test]
    fn fog_shows_what_is_near_and_what_is_just_through_a_portal() {
        let maze = maze("S1......1...G");
        let mut referee = Referee::new(&maze, 2);
        assert_eq!(referee.view().chart.grid().rows(), ["S1.????.1.???"]);
        referee.try_move(Right).unwrap();
        assert_eq!(referee.view().chart.grid().get(Point::new(10, 0)), Tile::Floor);
    }
}
