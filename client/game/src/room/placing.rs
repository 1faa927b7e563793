//! Choosing where the player's walls go.

use mazerace_maze::{Point, Tile};
use mazerace_session::{Placing, Session};
use mazerace_text::Language;
use web_time::Instant;

use super::effect::Effect;
use super::intent::Intent;
use crate::Cue;

/// Moves the cursor, or puts a wall on a tile or takes it off. Returns how the player hears of it.
pub(super) fn act(
    intent: &Intent,
    moved_to: &mut Option<Point>,
    session: &mut Session,
    now: Instant,
    lang: Language,
) -> Option<Effect> {
    let placing = session.placing()?;
    let (from, grid) = (cursor(*moved_to, placing), placing.chart().grid());
    let to = match *intent {
        // It passes over walls, and stops at the edge.
        Intent::MoveCursor(direction) => from.neighbour(direction),
        Intent::ToggleWall(at) => at,
        _ => None,
    };
    let at = *moved_to.insert(to.filter(|&to| grid.contains(to)).unwrap_or(from));
    if matches!(intent, Intent::MoveCursor(_)) {
        return None;
    }
    Some(match toggle_wall(at, placing, lang).map(|walls| session.place_walls(now, walls)) {
        Ok(true) => Effect::Play(Cue::Place),
        Ok(false) => Effect::Warn(t!(lang, "link-not-sent")),
        Err(reason) => Effect::Warn(reason),
    })
}

/// Until it is moved, it is on the floor nearest the middle.
pub(super) fn cursor(moved_to: Option<Point>, placing: &Placing) -> Point {
    let grid = placing.chart().grid();
    let middle = Point::new(grid.width() / 2, grid.height() / 2);
    let floor = || grid.points().filter(|&at| grid.get(at) == Tile::Floor).min_by_key(|at| at.distance(middle));
    moved_to.or_else(floor).unwrap_or(middle)
}

/// The player's walls with one put on that tile or taken off it, or why not. With none left, the oldest moves.
fn toggle_wall(at: Point, placing: &Placing, lang: Language) -> Result<Vec<Point>, String> {
    let mut walls = placing.walls().to_vec();
    if walls.contains(&at) {
        walls.retain(|&wall| wall != at);
    } else if placing.chart().grid().get(at) == Tile::Floor {
        walls.push(at);
        walls.drain(..walls.len().saturating_sub(placing.walls_each() as usize));
    } else {
        return Err(t!(lang, "placing-not-floor"));
    }
    Ok(walls)
}
