//! The explorers that go by marks on the floor, and do not know where the goal lies: the wall follower and Trémaux.

use super::plan::{Plan, tile_ahead, untried_portal};
use crate::dice::Dice;
use crate::{Chart, Direction, Position, Tile};

const CLOCKWISE: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// A mark on a tile that was stood on. The bits below it are the directions in which a hand on the wall has left it.
const TRODDEN: u8 = 1 << 4;

#[derive(Debug, Clone)]
pub(super) struct Walker {
    hand: Option<Hand>,
    dice: Dice,
    marks: Vec<u8>,
    plan: Plan,
}

#[derive(Debug, Clone, Copy)]
struct Hand {
    /// Quarter turns clockwise from the heading, in the order in which they are tried.
    turns: [usize; 4],
    /// An index into [`CLOCKWISE`].
    heading: usize,
}

impl Walker {
    pub(super) fn at_random(chart: &Chart, dice: Dice) -> Self {
        Self { hand: None, dice, marks: vec![0; chart.grid().tiles().len()], plan: Plan::new(chart) }
    }

    pub(super) fn along_walls(chart: &Chart, mut dice: Dice) -> Self {
        let (right_hand, left_hand) = ([1, 0, 3, 2], [3, 0, 1, 2]);
        let turns = if dice.bits(1) == 0 { right_hand } else { left_hand };
        Self { hand: Some(Hand { turns, heading: 0 }), ..Self::at_random(chart, dice) }
    }

    pub(super) fn next_step(&mut self, chart: &Chart, position: Position) -> Option<Direction> {
        self.marks[chart.grid().index(position.at)] |= TRODDEN;
        let direction = self.choose(chart, position)?;
        if let Some(hand) = &mut self.hand {
            hand.heading = CLOCKWISE.iter().position(|&heading| heading == direction)?;
        }
        Some(direction)
    }

    fn choose(&mut self, chart: &Chart, position: Position) -> Option<Direction> {
        let step = |from, direction| chart.step(from, direction).moved();
        let onto_goal = |&direction: &Direction| step(position, direction).is_some_and(|to| chart.is_goal(to.at));
        if let Some(direction) = Direction::ALL.into_iter().find(onto_goal) {
            return Some(direction);
        }
        if self.plan.end_from(position, step).is_none() {
            let onward = match self.hand {
                Some(hand) => self.along_the_wall(hand, chart, position),
                None => self.any_new_way(chart, position),
            };
            if onward.is_some() {
                return onward;
            }
            let marks = &self.marks;
            let is_new = |to: Position| marks[chart.grid().index(to.at)] == 0 || untried_portal(chart, to).is_some();
            self.plan.make(|trail| trail.breadth_first(position, step, is_new));
        }
        self.plan.take_step(chart, position)
    }

    /// Traps and portals count as wall. Leaving a tile the same way twice would begin a circle.
    fn along_the_wall(&mut self, hand: Hand, chart: &Chart, position: Position) -> Option<Direction> {
        let is_open = |&direction: &Direction| {
            chart.step(position, direction).moved().is_some_and(|to| Some(to.at) == position.at.neighbour(direction))
        };
        let direction = hand.turns.into_iter().map(|turn| CLOCKWISE[(hand.heading + turn) % 4]).find(is_open)?;
        let (marks, exit) = (&mut self.marks[chart.grid().index(position.at)], 1 << direction as u8);
        let is_first_time = *marks & exit == 0;
        *marks |= exit;
        is_first_time.then_some(direction)
    }

    fn any_new_way(&mut self, chart: &Chart, position: Position) -> Option<Direction> {
        let is_new = |&direction: &Direction| match chart.step(position, direction).moved() {
            Some(to) => self.marks[chart.grid().index(to.at)] == 0,
            None => matches!(tile_ahead(chart, position, direction), Tile::Portal(_)),
        };
        let ways: Vec<Direction> = Direction::ALL.into_iter().filter(is_new).collect();
        self.dice.choose(&ways)
    }
}
