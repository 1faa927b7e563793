//! Mazes by the rules of a micromouse contest. A seed keeps its maze, which a golden test checks.

use std::ops::RangeInclusive;

use mazerace_maze::{Algorithm, Direction, Distances, Grid, Maze, Point, Position, Recipe, Seed, Tile};

use crate::mouse::is_cell;

/// 16 cells.
const SIDE: u16 = 33;
const START: Point = Point::new(1, SIDE - 2);
const CENTRE_POST: Point = Point::new(SIDE / 2, SIDE / 2);
/// The four middle cells and the walls around them.
const CENTRE: RangeInclusive<u16> = SIDE / 2 - 2..=SIDE / 2 + 2;
const BRAID_PERCENT: u8 = 60;
/// A path of 40 cells: contests avoid a short one.
const MIN_PAR_STEPS: u32 = 80;
/// Keeps the attempts for one seed apart from those for the next.
const ATTEMPT_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The start is walled on three sides, the centre has one entrance, and following a wall never leads there.
pub(crate) fn generate(seed: Seed) -> Maze {
    let seeds =
        (0..).map(|attempt: u64| Seed::from_bits(seed.get().wrapping_add(attempt.wrapping_mul(ATTEMPT_STRIDE))));
    seeds.filter_map(attempt).find(follows_the_rules).expect("the attempts never run out")
}

fn attempt(seed: Seed) -> Option<Maze> {
    let recipe = Recipe {
        algorithm: Algorithm::Backtracker,
        width: SIDE,
        height: SIDE,
        braid: BRAID_PERCENT,
        ..Recipe::default()
    };
    let drawn = recipe.generate(seed).ok()?;
    let ends = [drawn.start(), drawn.goals()[0]];
    let mut grid = drawn.into_grid();
    for end in ends {
        grid.set(end, Tile::Floor);
    }

    grid.set(START, Tile::Start);
    grid.set(START.neighbour(Direction::Up)?, Tile::Floor);
    grid.set(START.neighbour(Direction::Right)?, Tile::Wall);

    let centre = CENTRE.flat_map(|y| CENTRE.map(move |x| Point::new(x, y)));
    let is_around = |tile: &Point| tile.x.abs_diff(CENTRE_POST.x) == 2 || tile.y.abs_diff(CENTRE_POST.y) == 2;
    let (around, inside): (Vec<Point>, Vec<Point>) = centre.partition(is_around);
    let entrances: Vec<Point> = around.into_iter().filter(|&tile| grid.get(tile) == Tile::Floor).collect();
    let kept = *entrances.get(seed.get().checked_rem(entrances.len() as u64)? as usize)?;
    for tile in entrances.into_iter().filter(|&tile| tile != kept) {
        grid.set(tile, Tile::Wall);
    }
    for tile in inside.into_iter().filter(|&tile| tile != CENTRE_POST) {
        grid.set(tile, if is_cell(tile) { Tile::Goal } else { Tile::Floor });
    }
    Maze::new(grid).ok()
}

fn follows_the_rules(maze: &Maze) -> bool {
    let (grid, distances) = (maze.grid(), Distances::new(maze));
    let steps_from = |tile| distances.steps_to_goal(Position::new(tile));
    let is_lone_post = |post| grid.get(post) == Tile::Wall && walls_beside(grid, post).next().is_none();
    steps_from(START) >= Some(MIN_PAR_STEPS)
        && grid.points().all(|tile| !is_cell(tile) || steps_from(tile).is_some())
        && grid.points().all(|tile| tile == CENTRE_POST || !is_lone_post(tile))
        && centre_is_an_island(grid)
}

/// Whether no wall joins the centre's walls to the border.
fn centre_is_an_island(grid: &Grid) -> bool {
    let (mut rest, mut pending) = (grid.clone(), vec![Point::new(*CENTRE.start(), *CENTRE.start())]);
    while let Some(wall) = pending.pop() {
        rest.set(wall, Tile::Floor);
        pending.extend(walls_beside(&rest, wall));
    }
    rest.get(Point::new(0, 0)) == Tile::Wall
}

fn walls_beside(grid: &Grid, tile: Point) -> impl Iterator<Item = Point> {
    let neighbours = Direction::ALL.into_iter().filter_map(move |direction| tile.neighbour(direction));
    neighbours.filter(|&next| grid.contains(next) && grid.get(next) == Tile::Wall)
}

#[cfg(test)]
mod tests {
    use mazerace_maze::Chart;
    use mazerace_maze::Direction::{Down, Left, Right, Up};
    use mazerace_protocol::{Board, ClockStart};

    use super::*;
    use crate::mouse;

    /// If this fails, the change is wrong, not the test.
    #[test]
    fn a_seed_keeps_its_maze() {
        let hash = |seed| Board::course(&generate(Seed::from_bits(seed)), 100, 0, ClockStart::Go).to_string();
        assert_eq!(
            [0, 1, 7, Seed::MAX.get()].map(hash),
            [
                "course-774421632de050b2ed23f6c6",
                "course-2cfee69dbf867c83aab35bb7",
                "course-7828fa994725e92723cb7cba",
                "course-23c7c827ca5ae669c25046a4"
            ]
        );
    }

    fn wall_follower_arrives(maze: &Maze, turns: [usize; 4]) -> bool {
        let (mut position, mut heading) = (Position::new(maze.start()), 0);
        (0..4 * maze.grid().tiles().len()).any(|_| {
            let mut headings = turns.into_iter().map(|turn| (heading + turn) % 4);
            (position, heading) =
                headings.find_map(|way| Some((maze.step(position, [Up, Right, Down, Left][way])?, way))).unwrap();
            maze.is_goal(position.at)
        })
    }

    #[test]
    fn every_maze_suits_a_mouse_and_defeats_a_wall_follower() {
        for maze in (0..30).map(Seed::from_bits).map(generate) {
            let (chart, rows) = (Chart::from(&maze), maze.grid().rows());
            assert!(mouse::check_maze(&chart).is_ok() && mouse::has_usual_ends(&chart));
            assert_eq!([15, 16, 17].map(|y| &rows[y][15..18]), ["G.G", ".#.", "G.G"]);
            assert!(rows[30].starts_with("#.#") && rows[31].starts_with("#S#"));
            assert!(!wall_follower_arrives(&maze, [3, 0, 1, 2]) && !wall_follower_arrives(&maze, [1, 0, 3, 2]));
        }
    }
}
