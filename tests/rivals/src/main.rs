//! `cargo run --release --manifest-path tests/rivals/Cargo.toml`

use std::hint::black_box;
use std::time::Instant;

use knossos::maze::{self as their, OrthogonalMazeBuilder};
use mazerace_maze::{Algorithm, Recipe, Seed};

const CELLS: u16 = 100;
const TILES: u16 = 2 * CELLS + 1;
const RUNS: u64 = 41;

fn main() {
    let rivals: [(Algorithm, &str, fn()); 5] = [
        (Algorithm::Backtracker, "irrgarten", irrgarten),
        (Algorithm::Backtracker, "knossos", || knossos(Box::new(their::RecursiveBacktracking))),
        (Algorithm::Prim, "knossos", || knossos(Box::new(their::Prim::new()))),
        (Algorithm::Kruskal, "knossos", || knossos(Box::new(their::Kruskal))),
        (Algorithm::Division, "knossos", || knossos(Box::new(their::RecursiveDivision))),
    ];
    for (algorithm, name, theirs) in rivals {
        let recipe = Recipe { algorithm, width: TILES, height: TILES, ..Recipe::default() };
        let in_turn = |seed| (milliseconds(|| recipe.generate(Seed::from_bits(seed))), milliseconds(theirs));
        let (own, other) = (0..RUNS).map(in_turn).unzip();
        let (own, other) = (median(own), median(other));
        println!("{:<12} ours {own:.3} ms, {name} {other:.3} ms: {:.1} times as fast", algorithm.name(), other / own);
    }
}

fn knossos(algorithm: Box<dyn their::Algorithm>) {
    black_box(OrthogonalMazeBuilder::new().width(CELLS.into()).height(CELLS.into()).algorithm(algorithm).build());
}

fn irrgarten() {
    black_box(irrgarten::Maze::new(TILES.into(), TILES.into()).expect("an odd size").generate(&mut rand::thread_rng()));
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64() * 1000.0
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
