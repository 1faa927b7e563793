//! Settling the start and the goals: from the options, else the header, else the marks, else by convention.

use std::fmt;

use super::ReadOptions;
use super::assumption::{Convention, Decision};
use super::draft::Draft;
use super::error::{Place, Problem, ReadError};
use crate::{Point, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl Draft {
    /// Takes the 2s and 3s of a matrix as marks. Programs disagree on which is the start.
    pub(super) fn mark_numbered_ends(&mut self, twos: Vec<Point>, threes: Vec<Point>, options: &ReadOptions) {
        let start = options.start.or(self.header.map(|([start, _], _)| start));
        let goal = options.goal.or(self.header.map(|([_, goal], _)| goal));
        let holds = |points: &[Point], end: Option<Point>| end.is_some_and(|end| points.contains(&end));
        let nearest = |points: &[Point]| points.iter().map(|point| point.distance(Point::default())).min();

        let two_is_start = if holds(&twos, start) || holds(&threes, goal) {
            true
        } else if holds(&threes, start) || holds(&twos, goal) {
            false
        } else {
            let (two_is_start, decision) = match (nearest(&twos), nearest(&threes)) {
                (None, None) => return,
                (Some(_), None) => (false, Decision::NumberedGoal(2)),
                (None, Some(_)) => (true, Decision::NumberedGoal(3)),
                (two, three) if two <= three => (true, Decision::NumberedEnds { start: 2, goal: 3 }),
                _ => (false, Decision::NumberedEnds { start: 3, goal: 2 }),
            };
            if start.is_none() || goal.is_none() {
                self.assume(decision);
            }
            two_is_start
        };
        let (starts, goals) = if two_is_start { (twos, threes) } else { (threes, twos) };
        self.starts.extend(starts);
        self.goals.extend(goals);
    }

    pub(super) fn place_ends(
        &mut self,
        options: &ReadOptions,
        locate: impl Fn(Point) -> Option<Place>,
    ) -> Result<(), ReadError> {
        self.settle(End::Start, options.start, &locate)?;
        self.settle(End::Goal, options.goal, &locate)?;
        if let [first, second, ..] = self.starts[..] {
            return Err(Problem::TwoStarts(first, second).at(locate(second)));
        }
        if let Some(&start) = self.starts.first().filter(|start| self.goals.contains(start)) {
            return Err(Problem::SameEnds(start).at(locate(start)));
        }
        self.starts.iter().for_each(|&start| self.grid.set(start, Tile::Start));
        self.goals.iter().for_each(|&goal| self.grid.set(goal, Tile::Goal));

        let missing = [(End::Start, self.starts.is_empty()), (End::Goal, self.goals.is_empty())];
        let missing: Vec<End> = missing.into_iter().filter_map(|(end, is_missing)| is_missing.then_some(end)).collect();
        if !missing.is_empty() {
            self.place_by_convention(&missing)?;
        }
        Ok(())
    }

    /// Replaces the marks of one end with what was `given`, or else with what the header says.
    fn settle(
        &mut self,
        end: End,
        given: Option<Point>,
        locate: impl Fn(Point) -> Option<Place>,
    ) -> Result<(), ReadError> {
        let marks = if end == End::Start { &mut self.starts } else { &mut self.goals };
        let (point, place) = match (given, self.header) {
            (Some(point), _) => (point, None),
            (None, Some((ends, place))) => {
                let point = ends[end as usize];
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
        match self.grid.get(point) {
            _ if !self.grid.contains(point) => Err(Problem::EndOutside(end, point).at(place)),
            Tile::Floor => Ok(()),
            Tile::Wall => Err(Problem::EndOnWall(end, point).at(locate(point))),
            _ => Err(Problem::EndOnItem(end, point).at(locate(point))),
        }
    }

    fn place_by_convention(&mut self, missing: &[End]) -> Result<(), Problem> {
        let gaps: Vec<Point> = self.floor().filter(|&point| self.grid.on_border(point)).take(3).collect();
        for (index, &end) in missing.iter().enumerate() {
            let (points, convention) = match end {
                _ if gaps.len() == missing.len() => (vec![gaps[index]], Convention::Gap),
                End::Start if self.is_micromouse => (self.mouse_start(), Convention::MouseCorner),
                End::Goal if self.is_micromouse => (self.mouse_goals(), Convention::MouseCentre),
                End::Start => (Vec::from_iter(self.floor().next()), Convention::FirstFloor),
                End::Goal => (Vec::from_iter(self.floor().next_back()), Convention::LastFloor),
            };
            let first = points.first().ok_or(Problem::NoRoom(end))?;
            self.assume(Decision::Unmarked(end, *first, convention));
            for point in points {
                self.grid.set(point, if end == End::Start { Tile::Start } else { Tile::Goal });
            }
        }
        Ok(())
    }

    fn floor(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.grid.points().filter(|&point| self.grid.get(point) == Tile::Floor)
    }

    fn mouse_start(&self) -> Vec<Point> {
        self.floor().filter(|&point| point == Point::new(1, self.grid.height() - 2)).collect()
    }

    /// The middle cell, or the two or four around the middle.
    fn mouse_goals(&self) -> Vec<Point> {
        let is_central = |at: u16, side: u16| at % 2 == 1 && at.abs_diff(side / 2) <= 1;
        self.floor().filter(|at| is_central(at.x, self.grid.width()) && is_central(at.y, self.grid.height())).collect()
    }
}

impl fmt::Display for End {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}
