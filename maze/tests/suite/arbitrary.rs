//! Inputs for the property tests.

use mazerace_maze::{Algorithm, Ends, Grid, Maze, Portal, Recipe, Tile};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub(crate) fn repeatable(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn recipe() -> impl Strategy<Value = Recipe> {
    let side = || prop_oneof![5_u16..9, 5_u16..40];
    let braid = prop_oneof![Just(0), Just(100), 0_u8..100];
    (select(&Algorithm::ALL[..]), side(), side(), braid, select(&Ends::ALL[..]), any::<bool>()).prop_map(
        |(algorithm, width, height, braid, ends, items)| Recipe { algorithm, width, height, braid, ends, items },
    )
}

pub(crate) fn generated() -> impl Strategy<Value = Maze> {
    (recipe(), any::<u64>()).prop_map(|(recipe, seed)| crate::generate(recipe, seed))
}

/// Any maze that the editor could hold: no border, any shape, several goals, perhaps no way through.
pub(crate) fn freeform(with_items: bool) -> impl Strategy<Value = Maze> {
    let plain = [[Tile::Floor; 12], [Tile::Floor; 12], [Tile::Wall; 12]].concat();
    let items = if with_items { &[Tile::Key, Tile::Door, Tile::Door, Tile::Trap, Tile::Trap][..] } else { &[] };
    let tiles = select([&plain, items].concat());
    let portal_pairs = if with_items { 0..4_usize } else { 0..1 };
    let size = (1_u16..14, 1_u16..14).prop_filter("room for both ends", |&(width, height)| width * height > 1);
    (size, prop_oneof![1..3_usize, 1..20_usize], portal_pairs).prop_flat_map(move |((width, height), goals, pairs)| {
        let blank = Grid::filled(width, height, Tile::Floor);
        let places = Just(Vec::from_iter(blank.points())).prop_shuffle();
        (prop::collection::vec(tiles.clone(), blank.tiles().len()), places).prop_map(move |(tiles, places)| {
            let pairs = pairs.min((places.len() - 2) / 2);
            let portals = Portal::ALL[..pairs].iter().flat_map(|&portal| [Tile::Portal(portal); 2]);
            let all = [Tile::Start].into_iter().chain(portals).chain(vec![Tile::Goal; goals]).chain(tiles);
            let mut grid = blank.clone();
            for (point, tile) in places.into_iter().zip(all) {
                grid.set(point, tile);
            }
            Maze::new(grid).expect("it has a start, a goal and whole pairs")
        })
    })
}
