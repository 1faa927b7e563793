//! What a chart says of the distance to a goal never contradicts the maze.

use mazerace_maze::{Chart, Distances, Estimates, Maze, Position};
use proptest::prelude::*;

use crate::arbitrary;

/// Looks from each of the first `share` percent of the positions on the shortest way, and checks them all.
fn check(maze: &Maze, sight: u16, share: usize, may_hide_items: bool) {
    let Some(path) = maze.shortest_path() else { return };
    let mut route = vec![Position::new(maze.start())];
    route.extend(maze.route(&path));
    route.truncate(1 + route.len() * share / 100);
    let mut chart = Chart::unseen(maze);
    for position in &route {
        chart.look_through_portals(maze, position.at, sight);
    }
    let (estimates, distances) = (Estimates::new(&chart, may_hide_items), Distances::new(maze));
    for position in route {
        let (estimate, steps) = (estimates.of(position), distances.steps_to_goal(position).expect("it is on the way"));
        assert!((estimate.at_least..=estimate.at_most).contains(&steps), "{steps} at {position:?}: {estimate:?}");
    }
}

proptest! {
    #![proptest_config(arbitrary::repeatable(200))]

    #[test]
    fn the_true_distance_is_within_the_limits(
        maze in prop_oneof![arbitrary::generated(), arbitrary::freeform(true)],
        sight in 1_u16..5,
        share in 0_usize..=100,
    ) {
        check(&maze, sight, share, true);
    }

    #[test]
    fn without_items_the_limits_hold_too(maze in arbitrary::freeform(false), sight in 1_u16..5, share in 0_usize..=100) {
        check(&maze, sight, share, false);
    }
}
