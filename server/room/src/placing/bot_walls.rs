//! Where the server's bots place their walls.

use mazerace_maze::Point;
use mazerace_protocol::{PlayerId, limits::WALL_SIGHT_TILES};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::walls::{Walls, shortest_route};

/// How many tiles a bot tries for one wall. Each may take a search, under the room's lock.
pub(super) const MAX_TRIES: usize = 6;

/// Blocks the shortest way that the bot knows of, again and again. Like a person, it learns only what is refused.
pub(super) fn place(walls: &mut Walls, bot: PlayerId, count: u32, rng: &mut ChaCha8Rng) {
    for _ in 0..count {
        let maze = walls.maze_of(bot);
        let mut choices = shortest_route(&maze).unwrap_or_default();
        // A wall that shows from the start surprises nobody.
        let is_hidden =
            |at: &Point| at.x.abs_diff(maze.start().x).max(at.y.abs_diff(maze.start().y)) > WALL_SIGHT_TILES;
        if choices.iter().any(|at| is_hidden(at) && !maze.is_goal(*at)) {
            choices.retain(is_hidden);
        }
        for _ in 0..MAX_TRIES.min(choices.len()) {
            let at = choices.swap_remove(rng.random_range(0..choices.len() as u32) as usize);
            if walls.replace(bot, [walls.of(bot), &[at]].concat()).is_ok() {
                break;
            }
        }
    }
}
