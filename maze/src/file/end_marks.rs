//! Deciding the start and the goals: from the options, else the header, else the marks, else by convention.

use super::assumption::{Assumption, Convention};
use super::end::End;
use super::error::{Place, Problem, ReadError};
use super::options::ReadOptions;
use crate::{Grid, Point, Tile};

/// As many as a micromouse maze has.
pub(super) const MAX_USUAL_GOALS: usize = 4;

/// What a file says about its start and goals.
#[derive(Default)]
pub(super) struct EndMarks {
    pub(super) starts: Vec<Point>,
    pub(super) goals: Vec<Point>,
    /// The start and goal that a header or keys give, and where.
    pub(super) header: [Option<(Point, Place)>; 2],
    pub(super) usual: UsualEnds,
}

/// Where the programs that write a format have the ends, unless the border has gaps for them.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub(super) enum UsualEnds {
    #[default]
    FirstToLast,
    Micromouse,
    Pyamaze,
}

impl EndMarks {
    pub(super) fn marks(&self, end: End) -> &[Point] {
        if end == End::Start { &self.starts } else { &self.goals }
    }

    /// Adds the 2s and 3s of a matrix as marks. Programs disagree on which is the start, so this returns any guess.
    pub(super) fn add_numbered(
        &mut self,
        twos: Vec<Point>,
        threes: Vec<Point>,
        options: &ReadOptions,
    ) -> Option<Assumption> {
        let [start, goal] = self.header.map(|end| end.map(|(point, _)| point));
        let (start, goal) = (options.start.or(start), options.goal.or(goal));
        let holds = |points: &[Point], end: Option<Point>| end.is_some_and(|end| points.contains(&end));
        let nearest = |points: &[Point]| points.iter().map(|point| point.distance(Point::default())).min();

        let (two_is_start, guess) = match (nearest(&twos), nearest(&threes)) {
            _ if holds(&twos, start) || holds(&threes, goal) => (true, None),
            _ if holds(&threes, start) || holds(&twos, goal) => (false, None),
            (None, None) => return None,
            (Some(_), None) => (false, Some(Assumption::NumberedGoal(2))),
            (None, Some(_)) => (true, Some(Assumption::NumberedGoal(3))),
            (two, three) if two <= three => (true, Some(Assumption::NumberedEnds { start: 2, goal: 3 })),
            _ => (false, Some(Assumption::NumberedEnds { start: 3, goal: 2 })),
        };
        let (starts, goals) = if two_is_start { (twos, threes) } else { (threes, twos) };
        self.starts.extend(starts);
        self.goals.extend(goals);
        guess.filter(|_| start.is_none() || goal.is_none())
    }

    /// Puts the start and the goals on `grid`. Returns the conventions that it had to use.
    pub(super) fn place(
        mut self,
        grid: &mut Grid,
        options: &ReadOptions,
        locate: impl Fn(Point) -> Option<Place>,
    ) -> Result<Vec<Assumption>, ReadError> {
        self.override_marks(grid, End::Start, options.start, &locate)?;
        self.override_marks(grid, End::Goal, options.goal, &locate)?;
        if let [first, second, ..] = self.starts[..] {
            return Err(Problem::TwoStarts(first, second).at(locate(second)));
        }
        if let Some(&start) = self.starts.first().filter(|start| self.goals.contains(start)) {
            return Err(Problem::SameEnds(start).at(locate(start)));
        }
        for &start in &self.starts {
            grid.set(start, Tile::Start);
        }
        for &goal in &self.goals {
            grid.set(goal, Tile::Goal);
        }

        let missing = [(End::Start, self.starts.is_empty()), (End::Goal, self.goals.is_empty())];
        let missing: Vec<End> = missing.into_iter().filter_map(|(end, is_missing)| is_missing.then_some(end)).collect();
        if missing.is_empty() { Ok(Vec::new()) } else { Ok(self.place_by_convention(grid, &missing)?) }
    }

    /// Replaces the marks of one end with what was `given`, or else with what the header says.
    fn override_marks(
        &mut self,
        grid: &Grid,
        end: End,
        given: Option<Point>,
        locate: impl Fn(Point) -> Option<Place>,
    ) -> Result<(), ReadError> {
        let marks = if end == End::Start { &mut self.starts } else { &mut self.goals };
        let (point, place) = match (given, self.header[end as usize]) {
            (Some(point), _) => (point, None),
            (None, Some((point, place))) => {
                if let Some(&mark) = marks.first().filter(|_| !marks.contains(&point)) {
                    return Err(Problem::HeaderEnd(end, point, mark).at(locate(mark)));
                }
                (point, Some(place))
            }
            (None, None) => return Ok(()),
        };
        if given.is_some() || marks.is_empty() {
            *marks = vec![point];
        }
        match grid.get(point) {
            _ if !grid.contains(point) => Err(Problem::EndOutside(end, point).at(place)),
            Tile::Floor => Ok(()),
            Tile::Wall => Err(Problem::EndOnWall(end, point).at(locate(point))),
            _ => Err(Problem::EndOnItem(end, point).at(locate(point))),
        }
    }

    fn place_by_convention(&self, grid: &mut Grid, missing: &[End]) -> Result<Vec<Assumption>, Problem> {
        let mut assumed = Vec::new();
        let gaps: Vec<Point> = floor(grid).filter(|&point| grid.on_border(point)).take(3).collect();
        for (index, &end) in missing.iter().enumerate() {
            let (points, convention) = match (end, self.usual) {
                _ if gaps.len() == missing.len() => (vec![gaps[index]], Convention::Gap),
                (End::Start, UsualEnds::Micromouse) => (micromouse_start(grid), Convention::MouseCorner),
                (End::Goal, UsualEnds::Micromouse) => (micromouse_goals(grid), Convention::MouseCentre),
                (End::Start, UsualEnds::Pyamaze) => (Vec::from_iter(floor(grid).next_back()), Convention::Pyamaze),
                (End::Goal, UsualEnds::Pyamaze) => (Vec::from_iter(floor(grid).next()), Convention::Pyamaze),
                (End::Start, _) => (Vec::from_iter(floor(grid).next()), Convention::FirstFloor),
                (End::Goal, _) => (Vec::from_iter(floor(grid).next_back()), Convention::LastFloor),
            };
            let first = points.first().ok_or(Problem::NoRoom(end))?;
            assumed.push(Assumption::Unmarked(end, *first, convention));
            for point in points {
                grid.set(point, if end == End::Start { Tile::Start } else { Tile::Goal });
            }
        }
        Ok(assumed)
    }
}

fn floor(grid: &Grid) -> impl DoubleEndedIterator<Item = Point> {
    grid.points().filter(|&point| grid.get(point) == Tile::Floor)
}

fn micromouse_start(grid: &Grid) -> Vec<Point> {
    floor(grid).filter(|&point| point == Point::new(1, grid.height() - 2)).collect()
}

/// The middle cell, or the two or four around the middle.
fn micromouse_goals(grid: &Grid) -> Vec<Point> {
    let is_central = |at: u16, side: u16| at % 2 == 1 && at.abs_diff(side / 2) <= 1;
    floor(grid).filter(|at| is_central(at.x, grid.width()) && is_central(at.y, grid.height())).collect()
}
