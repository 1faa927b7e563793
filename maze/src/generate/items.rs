//! Placing a key, doors, portals and traps so that the maze stays solvable and the key is needed.
//!
//! Doors cut every way to the goal, and the key lies before them. Portals and traps keep off one way from the start to
//! the key and on to the goal, and no portal leads past the doors.

use std::collections::HashSet;

use super::braid::is_dead_end;
use super::flood::Flood;
use crate::dice::Dice;
use crate::{Grid, Point, Portal, Tile};

const TILES_PER_PORTAL_PAIR: usize = 600;
const TILES_PER_TRAP: usize = 250;

pub(super) fn place(grid: &mut Grid, start: Point, goal: Point, dice: &mut Dice) {
    let mut way: Vec<Point> = Flood::new(grid, [start]).way_back(goal).collect();
    place_doors(grid, start, goal);
    let before_doors = Flood::new(grid, [start]);
    let key = place_key(grid, &before_doors, &way, dice);
    way.extend(key.into_iter().flat_map(|key| before_doors.way_back(key)));

    let way: HashSet<Point> = way.into_iter().collect();
    let spare = |point: &Point| grid.get(*point) == Tile::Floor && !way.contains(point);
    let mut spare: Vec<Point> = grid.points().filter(spare).collect();
    dice.shuffle(&mut spare);
    place_portals(grid, &spare, &before_doors, goal);
    place_traps(grid, &spare);
}

/// Doors go on a ring of tiles equally far from the start, which every way to the goal must cross: the narrowest ring
/// from half to seven eighths of the way, and only where it leads on to the goal.
fn place_doors(grid: &mut Grid, start: Point, goal: Point) {
    let from_start = Flood::new(grid, [start]);
    let Some(steps) = from_start.steps(goal) else { return };
    let mut ring_sizes = vec![0_u32; steps as usize];
    for steps in grid.points().filter_map(|point| from_start.steps(point)) {
        if let Some(size) = ring_sizes.get_mut(steps as usize) {
            *size += 1;
        }
    }
    let radius = (steps / 2..=steps * 7 / 8).min_by_key(|&radius| ring_sizes[radius as usize]);
    let ring: Vec<Point> = grid.points().filter(|&point| from_start.steps(point) == radius).collect();
    drop(from_start);

    for &point in &ring {
        grid.set(point, Tile::Door);
    }
    let behind = Flood::new(grid, [goal]);
    for point in ring {
        if point.neighbours().all(|next| behind.steps(next).is_none()) {
            grid.set(point, Tile::Floor);
        }
    }
}

/// The key goes at least half as far off the direct way as it can, in a dead end if there is one.
fn place_key(grid: &mut Grid, before_doors: &Flood, way: &[Point], dice: &mut Dice) -> Option<Point> {
    let detours = Flood::new(grid, way.iter().copied().filter(|&point| before_doors.steps(point).is_some()));
    let longest = detours.steps(detours.farthest())?;
    let is_remote = |point| detours.steps(point).is_some_and(|steps| 2 * steps >= longest);
    let remote: Vec<Point> =
        grid.points().filter(|&point| grid.get(point) == Tile::Floor && is_remote(point)).collect();
    let dead_ends: Vec<Point> = remote.iter().copied().filter(|&point| is_dead_end(grid, point)).collect();
    let key = dice.choose(&dead_ends).or_else(|| dice.choose(&remote))?;
    grid.set(key, Tile::Key);
    Some(key)
}

/// Pairs take turns before and behind the doors. Dead ends are used first, since a portal blocks a corridor.
fn place_portals(grid: &mut Grid, spare: &[Point], before_doors: &Flood, goal: Point) {
    let behind_doors = Flood::new(grid, [goal]);
    let pairs = grid.tiles().len().div_ceil(TILES_PER_PORTAL_PAIR);
    let far_enough = u32::from(grid.width() + grid.height()) / 6;
    for (portal, side) in Portal::ALL.into_iter().zip([before_doors, &behind_doors].into_iter().cycle()).take(pairs) {
        let dead_ends = spare.iter().filter(|&&point| is_dead_end(grid, point));
        let mut sites = dead_ends.chain(spare).filter(|&&point| side.steps(point).is_some() && has_room(grid, point));
        if let Some(&one) = sites.next()
            && let Some(&other) = sites.find(|other| other.distance(one) > far_enough)
        {
            grid.set(one, Tile::Portal(portal));
            grid.set(other, Tile::Portal(portal));
        }
    }
}

fn place_traps(grid: &mut Grid, spare: &[Point]) {
    let mut wanted = grid.tiles().len().div_ceil(TILES_PER_TRAP);
    for &point in spare {
        if wanted > 0 && has_room(grid, point) {
            grid.set(point, Tile::Trap);
            wanted -= 1;
        }
    }
}

/// Items keep a tile apart, so that nobody lands from a portal with no way to step off it.
fn has_room(grid: &Grid, point: Point) -> bool {
    grid.get(point) == Tile::Floor && point.neighbours().all(|next| matches!(grid.get(next), Tile::Wall | Tile::Floor))
}
