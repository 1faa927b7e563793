//! Where a racer of a replay was, at any moment.

use mazerace_maze::{Direction, Maze, Point, Position};
use mazerace_protocol::{ClockStart, PlayerId, RaceMs, Replay, Run, Standing, Text};

/// One run, on its racer's own stopwatch.
#[derive(Clone, Debug)]
pub struct Timeline {
    pub id: Option<PlayerId>,
    pub name: Text,
    pub finish: Option<RaceMs>,
    /// When each step started.
    pub(crate) starts: Vec<RaceMs>,
    /// The start, then the position after each step.
    pub(crate) positions: Vec<Position>,
}

impl Timeline {
    pub fn new(replay: &Replay, run: &Run) -> Self {
        let (mut starts, directions): (Vec<RaceMs>, Vec<Direction>) = run.moves.iter().copied().unzip();
        if replay.clock == ClockStart::FirstMove
            && let Some(&first) = starts.first()
        {
            for start in &mut starts {
                *start = *start - first;
            }
        }
        let positions = replay.maze.route(&directions);
        starts.truncate(positions.len() - 1);
        Self { id: run.id, name: run.name.clone(), finish: run.time_ms, starts, positions }
    }

    /// From the moves that results give when there is no replay, as if each had followed the last without a pause.
    pub(crate) fn of_standing(maze: &Maze, standing: &Standing, pace: RaceMs) -> Self {
        let positions = maze.route(&standing.directions());
        let starts = (0..positions.len() - 1).map(|step| pace.times(step)).collect();
        Self { id: Some(standing.id), name: standing.name.clone(), finish: standing.time_ms, starts, positions }
    }

    pub fn all(replay: &Replay) -> Vec<Self> {
        replay.runs.iter().map(|run| Self::new(replay, run)).collect()
    }

    pub fn steps_at(&self, time: RaceMs) -> usize {
        self.starts.partition_point(|&start| start < time)
    }

    pub fn position_at(&self, time: RaceMs) -> Position {
        self.positions[self.steps_at(time)]
    }

    /// Their time, if they have finished by `time`.
    pub fn finish_by(&self, time: RaceMs) -> Option<RaceMs> {
        self.finish.filter(|&finish| finish <= time)
    }

    /// When the racer finished, or else made their last step.
    pub fn end(&self) -> RaceMs {
        self.finish.or(self.starts.last().map(|&last| last + RaceMs(1))).unwrap_or_default()
    }

    pub fn points(&self) -> Vec<Point> {
        self.positions.iter().map(|position| position.at).collect()
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use mazerace_maze::Direction::{Down, Right};
    use mazerace_protocol::{Board, RaceId};

    use super::*;

    /// A corridor of four steps with a side turning after the second, and one run through it.
    pub(crate) fn replay(clock: ClockStart, moves: &[(i64, Direction)], time: Option<i64>) -> Replay {
        let maze = Maze::from_rows(&["S...G", "##.##", "##.##"]).unwrap();
        let run = Run {
            id: None,
            name: "Ann".into(),
            time_ms: time.map(RaceMs),
            steps: moves.len() as u32,
            moves: moves.iter().map(|&(at, direction)| (RaceMs(at), direction)).collect(),
        };
        Replay {
            race: RaceId("r".into()),
            course: Board::course(&maze, 100, 0, clock),
            maze,
            step_ms: 100,
            clock,
            fog: Some(0),
            runs: vec![run],
            version: Replay::VERSION,
        }
    }

    #[test]
    fn a_racer_is_on_the_tile_of_their_last_step() {
        let timeline = &Timeline::all(&replay(ClockStart::Go, &[(300, Right), (400, Right), (900, Down)], None))[0];
        let places: [(u16, u16); 5] = [0, 300, 301, 900, 5000].map(|time| timeline.position_at(RaceMs(time)).at.into());
        assert_eq!(places, [(0, 0), (0, 0), (1, 0), (2, 0), (2, 1)]);
    }

    #[test]
    fn a_clock_that_waited_for_the_first_step_starts_with_it() {
        let timeline = &Timeline::all(&replay(ClockStart::FirstMove, &[(7000, Right), (7100, Right)], None))[0];
        assert_eq!([0, 1, 101].map(|time| timeline.steps_at(RaceMs(time))), [0, 1, 2]);
    }
}
