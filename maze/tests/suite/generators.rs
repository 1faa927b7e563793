//! What every generated maze promises, and the figures that the algorithms are known by.

use std::collections::{HashMap, HashSet};

use mazerace_maze::{
    Algorithm, Difficulty, Direction, Distances, Ends, Grid, Maze, Point, Position, Recipe, RecipeError, Seed, Tile,
};
use proptest::prelude::*;

use crate::{arbitrary, generate, square};

fn open_tiles(grid: &Grid) -> impl Iterator<Item = Point> {
    grid.points().filter(|&point| grid.get(point) != Tile::Wall)
}

fn exits(grid: &Grid, point: Point) -> impl Iterator<Item = Point> {
    Direction::ALL.into_iter().filter_map(move |it| point.neighbour(it)).filter(|&next| grid.get(next) != Tile::Wall)
}

fn dead_ends(maze: &Maze) -> usize {
    open_tiles(maze.grid()).filter(|&point| exits(maze.grid(), point).count() == 1).count()
}

fn steps(maze: &Maze) -> Option<usize> {
    maze.shortest_path().map(|path| path.len())
}

fn with_tiles_changed(maze: &Maze, change: impl Fn(Point, Tile) -> Tile) -> Maze {
    let mut grid = maze.grid().clone();
    for point in grid.points() {
        grid.set(point, change(point, grid.get(point)));
    }
    Maze::new(grid).expect("the ends are kept")
}

/// Fills the region connected to `entrance` with wall, and returns its size.
fn fill(grid: &mut Grid, entrance: Point) -> usize {
    let (mut pending, mut tiles) = (vec![entrance], 0);
    while let Some(point) = pending.pop() {
        if grid.get(point) != Tile::Wall {
            grid.set(point, Tile::Wall);
            pending.extend(exits(grid, point));
            tiles += 1;
        }
    }
    tiles
}

#[test]
fn each_algorithm_has_its_known_share_of_dead_ends() {
    use Algorithm::*;
    for (algorithm, known) in [(Backtracker, 10.0), (Prim, 35.5), (Kruskal, 30.6), (Wilson, 29.5), (Division, 27.0)] {
        let in_four_mazes: usize = (0..4).map(|seed| dead_ends(&generate(square(algorithm, 201), seed))).sum();
        let percent = in_four_mazes as f64 / 400.0;
        assert!((percent - known).abs() < 0.6, "{algorithm} has {percent}% dead ends, not {known}%");
    }
}

#[test]
fn wilson_generates_all_192_mazes_of_three_by_three_cells_equally_often() {
    let mut counts = HashMap::<Grid, f64>::new();
    for seed in 0..192 * 100 {
        *counts.entry(generate(square(Algorithm::Wilson, 7), seed).into_grid()).or_default() += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
    assert_eq!(counts.len(), 192);
    // With 191 degrees of freedom, a uniform choice exceeds this once in a thousand.
    assert!(chi_squared < 257.0, "{chi_squared}");
}

#[test]
fn scatter_keeps_an_even_size_and_is_two_fifths_wall_inside() {
    let maze = generate(square(Algorithm::Scatter, 202), 1);
    let walls_inside = 200 * 200 - open_tiles(maze.grid()).count();
    assert_eq!((maze.width(), maze.height()), (202, 202));
    assert!((15_500..16_500).contains(&walls_inside), "{walls_inside}");
}

#[test]
fn braid_is_the_percentage_of_dead_ends_that_go() {
    let with_braid = |braid| dead_ends(&generate(Recipe { braid, ..square(Algorithm::Prim, 101) }, 3));
    let all = with_braid(0);
    for braid in [10, 50, 90] {
        assert!(with_braid(braid).abs_diff(all * usize::from(100 - braid) / 100) <= 1, "braid {braid}");
    }
    assert_eq!(with_braid(100), 0);
}

#[test]
fn the_farthest_ends_of_a_perfect_maze_are_farther_apart_than_any_other_two_tiles() {
    for seed in 0..5 {
        let maze = generate(Recipe { ends: Ends::Farthest, ..square(Algorithm::Kruskal, 11) }, seed);
        let longest_to = |goal: Point| {
            let distances = Distances::new(&with_tiles_changed(&maze, |point, tile| match tile {
                _ if point == goal => Tile::Goal,
                Tile::Goal => Tile::Floor,
                tile => tile,
            }));
            open_tiles(maze.grid()).filter_map(|from| distances.steps_to_goal(Position::new(from))).max()
        };
        let longest = open_tiles(maze.grid()).filter(|&goal| goal != maze.start()).filter_map(longest_to).max();
        assert_eq!(steps(&maze), longest.map(|steps| steps as usize));
    }
}

#[test]
fn a_maze_of_the_usual_size_gets_every_kind_of_item() {
    for (algorithm, seed) in Algorithm::ALL.into_iter().flat_map(|it| (0..10).map(move |seed| (it, seed))) {
        let tiles = generate(Recipe { items: true, ..square(algorithm, 31) }, seed).grid().rows().concat();
        assert!("kD^".chars().all(|it| tiles.contains(it)) && tiles.contains(['1', '2']), "{algorithm} {seed}");
    }
}

#[test]
fn a_recipe_out_of_range_is_refused() {
    let usual = Recipe::default();
    assert_eq!(Recipe { width: 4, ..usual }.check(), Err(RecipeError::Side(4)));
    assert_eq!(Recipe { height: 8194, ..usual }.generate(Seed::MAX), Err(RecipeError::Side(8194)));
    assert_eq!(Recipe { braid: 101, ..usual }.check(), Err(RecipeError::Braid(101)));
    assert_eq!(Recipe { width: 5, height: 8193, braid: 100, ..usual }.check(), Ok(()));
}

#[test]
fn every_maze_of_a_difficulty_has_its_par_and_its_wrong_turnings() {
    let promised = [(21, 60, 4), (31, 112, 7), (41, 160, 10)];
    for (difficulty, (side, par, turnings)) in Difficulty::ALL.into_iter().zip(promised) {
        let mazes: Vec<Maze> = (0..12).map(|seed| difficulty.generate(Seed::from_bits(seed))).collect();
        assert_eq!(mazes.iter().map(Maze::grid).collect::<HashSet<_>>().len(), mazes.len());
        for maze in mazes {
            assert_eq!((maze.width(), maze.height(), steps(&maze)), (side, side, Some(par)));
            let mut rest = maze.grid().clone();
            for position in &maze.route(&maze.shortest_path().unwrap()) {
                rest.set(position.at, Tile::Wall);
            }
            assert!(rest.points().filter(|&point| fill(&mut rest, point) > 10).count() >= turnings);
        }
    }
}

proptest! {
    #![proptest_config(arbitrary::repeatable(600))]

    #[test]
    fn every_maze_has_its_size_a_solid_border_and_a_way_through(recipe in arbitrary::recipe(), seed: u64) {
        let maze = generate(recipe, seed);
        let rounding = u16::from(recipe.algorithm != Algorithm::Scatter);
        let (width, height) = (recipe.width | rounding, recipe.height | rounding);
        prop_assert_eq!((maze.width(), maze.height()), (width, height));
        prop_assert!(open_tiles(maze.grid()).all(|at| (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y)));
        prop_assert!(steps(&maze).is_some());
        if recipe.ends == Ends::Corners {
            prop_assert_eq!((maze.start(), maze.goals()), (Point::new(1, 1), &[Point::new(width - 2, height - 2)][..]));
        }
    }

    #[test]
    fn without_braid_the_maze_is_a_tree_over_all_cells(recipe in arbitrary::recipe(), seed: u64) {
        prop_assume!(recipe.algorithm != Algorithm::Scatter);
        let maze = generate(Recipe { braid: 0, ..recipe }, seed);
        let cells = usize::from(recipe.width / 2) * usize::from(recipe.height / 2);
        let passages: usize = open_tiles(maze.grid()).map(|point| exits(maze.grid(), point).count()).sum();
        prop_assert_eq!(fill(&mut maze.grid().clone(), maze.start()), 2 * cells - 1);
        prop_assert_eq!(passages / 2, 2 * cells - 2);
    }

    #[test]
    fn with_items_the_key_is_needed_and_nobody_gets_stuck(recipe in arbitrary::recipe(), seed: u64) {
        let maze = generate(Recipe { items: true, ..recipe }, seed);
        let keyless = with_tiles_changed(&maze, |_, tile| if tile == Tile::Key { Tile::Floor } else { tile });
        prop_assert_eq!(steps(&keyless), None);

        let distances = Distances::new(&maze);
        let (mut pending, mut met) = (vec![Position::new(maze.start())], HashSet::new());
        while let Some(from) = pending.pop() {
            prop_assert!(distances.steps_to_goal(from).is_some(), "stuck at {from:?} in {:?}", maze.grid());
            pending.extend(Direction::ALL.into_iter().filter_map(|it| maze.step(from, it)).filter(|&to| met.insert(to)));
        }
    }
}
