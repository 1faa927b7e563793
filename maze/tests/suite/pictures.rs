//! Images whose tiles are not all the same size: walls drawn as lines, and screenshots.

use mazerace_maze::file::{self, ReadOptions};
use mazerace_maze::{Algorithm, Maze, Point, Recipe, Tile};
use png::{BitDepth, ColorType};
use proptest::prelude::*;

use crate::images::png;
use crate::{arbitrary, generate, read, read_with, refusal, square, walls};

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];
const GREEN: [u8; 3] = [0, 160, 0];
const RED: [u8; 3] = [220, 0, 0];

struct Canvas {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![WHITE; width * height] }
    }

    fn fill(&mut self, [x, y]: [usize; 2], [width, height]: [usize; 2], colour: [u8; 3]) {
        for row in self.pixels.chunks_mut(self.width).skip(y).take(height) {
            row[x..x + width].fill(colour);
        }
    }

    fn png(&self) -> Vec<u8> {
        let height = self.pixels.len() / self.width;
        png(self.width as u32, height as u32, ColorType::Rgb, BitDepth::Eight, self.pixels.as_flattened())
    }
}

fn mazes() -> [Maze; 3] {
    let sized = |width, height, braid| Recipe { width, height, braid, ..square(Algorithm::Kruskal, 5) };
    [generate(sized(7, 7, 0), 1), generate(sized(15, 9, 0), 2), generate(sized(21, 21, 100), 3)]
}

/// Each wall as a line `pitch` long that stops in the middle of its posts, and each end as a dot.
fn lines(maze: &Maze, pitch: usize, thickness: usize, margin: usize) -> Canvas {
    let [width, height] = [maze.width(), maze.height()].map(|it| usize::from(it / 2) * pitch + thickness + 2 * margin);
    let mut canvas = Canvas::new(width, height);
    for point in maze.grid().points() {
        let [x, y] = [point.x, point.y].map(|it| margin + usize::from(it / 2) * pitch);
        let dot = [x, y].map(|it| it + thickness + pitch / 4);
        match (maze.grid().get(point), point.x % 2, point.y % 2) {
            (Tile::Wall, 1, 0) => canvas.fill([x + thickness / 2, y], [pitch + 1, thickness], BLACK),
            (Tile::Wall, 0, 1) => canvas.fill([x, y + thickness / 2], [thickness, pitch + 1], BLACK),
            (Tile::Start, ..) => canvas.fill(dot, [pitch / 3; 2], GREEN),
            (Tile::Goal, ..) => canvas.fill(dot, [pitch / 3; 2], RED),
            _ => {}
        }
    }
    canvas
}

/// The maze's tiles, stretched to so many pixels.
fn screenshot(maze: &Maze, width: usize, height: usize) -> Canvas {
    let tile = |pixel: usize, pixels: usize, tiles: u16| (pixel * usize::from(tiles) / pixels) as u16;
    let at = |it: usize| Point::new(tile(it % width, width, maze.width()), tile(it / width, height, maze.height()));
    let colour = |index| match maze.grid().get(at(index)) {
        Tile::Wall => BLACK,
        Tile::Start => GREEN,
        Tile::Goal => RED,
        _ => WHITE,
    };
    Canvas { width, pixels: (0..width * height).map(colour).collect() }
}

#[test]
fn walls_drawn_as_lines_give_the_maze_and_its_ends() {
    for maze in mazes() {
        for (pitch, thickness, margin) in [(10, 1, 0), (16, 2, 1), (20, 3, 10), (30, 6, 7)] {
            let reading = read(lines(&maze, pitch, thickness, margin).png());
            assert_eq!(reading.maze, maze, "{pitch} {thickness} {margin}");
            assert!(reading.assumed.iter().any(|it| it.to_string().contains("walls are lines")));
        }
    }
}

#[test]
fn an_unevenly_scaled_screenshot_gives_the_maze_and_its_ends() {
    for maze in mazes() {
        for tenths in [[33, 33], [125, 125], [160, 164], [190, 85]] {
            let [width, height] =
                [(maze.width(), tenths[0]), (maze.height(), tenths[1])].map(|(it, by)| usize::from(it) * by / 10);
            let reading = read(screenshot(&maze, width, height).png());
            assert_eq!(reading.maze, maze, "{width}×{height}");
            assert!(reading.assumed[0].to_string().contains("uneven squares"), "{:?}", reading.assumed);
        }
    }
}

#[test]
fn the_limit_on_a_side_counts_tiles_and_a_larger_one_counts_pixels() {
    let maze = generate(square(Algorithm::Prim, 41), 1);
    let (image, most) =
        (screenshot(&maze, 656, 656).png(), |max_side| ReadOptions { max_side, ..ReadOptions::default() });
    assert_eq!(read_with(&image, most(513)).maze, maze);
    assert!(refusal(&image, most(81)).starts_with("the image is 656×656 pixels, and a side can be at most 648"));
    assert!(refusal(screenshot(&maze, 82, 82).png(), most(40)).starts_with("the maze is 41×41 tiles"));
}

#[test]
fn a_picture_with_a_wall_off_the_grid_is_refused_until_its_ends_are_given() {
    let mut canvas = lines(&mazes()[1], 20, 2, 0);
    for at in 22..38 {
        canvas.fill([at, at], [3, 3], BLACK);
    }
    assert!(refusal(canvas.png(), ReadOptions::default()).starts_with("the image has no dark walls on a square grid"));
    let given = ReadOptions { start: Some(Point::new(3, 3)), goal: Some(Point::new(5, 5)), ..ReadOptions::default() };
    assert_eq!(read_with(canvas.png(), given).maze.width(), 142);
}

#[test]
fn a_solution_drawn_in_red_is_not_a_row_of_goals() {
    let maze = &mazes()[1];
    let mut canvas = lines(maze, 20, 2, 0);
    for cell in 1..6 {
        canvas.fill([20 * cell + 7, 27], [6, 6], RED);
    }
    assert!(refusal(canvas.png(), ReadOptions::default()).starts_with("6 tiles are red"));
    let goal = Some(Point::new(3, 3));
    assert_eq!(walls(&read_with(canvas.png(), ReadOptions { goal, ..ReadOptions::default() }).maze), walls(maze));
}

proptest! {
    #![proptest_config(arbitrary::repeatable(300))]

    #[test]
    fn scaling_an_image_never_opens_or_closes_the_way(
        maze in arbitrary::freeform(false),
        tenths in prop::array::uniform2(20..120_usize),
    ) {
        let image = screenshot(&maze, usize::from(maze.width()) * tenths[0] / 10, usize::from(maze.height()) * tenths[1] / 10);
        if let Ok(reading) = file::read(&image.png(), &ReadOptions::default())
            && !reading.assumed.iter().any(|it| it.to_string().contains("margin"))
        {
            prop_assert_eq!(reading.maze.shortest_path().is_some(), maze.shortest_path().is_some(), "{:?}", reading);
        }
    }
}

#[test]
fn lines_of_any_colour_on_black_are_walls() {
    for (maze, colour) in mazes().iter().flat_map(|maze| [WHITE, GREEN, [0, 100, 200]].map(|colour| (maze, colour))) {
        let start = |tile: u16| usize::from(tile / 2) * 24 + usize::from(tile % 2) * 2;
        let length = |tile: u16| start(tile + 1) - start(tile);
        let mut canvas = Canvas::new(start(maze.width()), start(maze.height()));
        for at in maze.grid().points() {
            let colour = if maze.grid().get(at) == Tile::Wall { colour } else { BLACK };
            canvas.fill([start(at.x), start(at.y)], [length(at.x), length(at.y)], colour);
        }
        let reading = read(canvas.png());
        assert_eq!(walls(&reading.maze), walls(maze));
        assert!(reading.assumed.contains(&file::Assumption::BlackGround));
    }
}

#[test]
fn the_lines_between_squares_are_not_tiles() {
    for (maze, line) in mazes().iter().flat_map(|maze| [BLACK, [220; 3]].map(|line| (maze, line))) {
        let start = |tile: u16| usize::from(tile) * 22 + 2;
        let mut canvas = Canvas::new(start(maze.width()), start(maze.height()));
        canvas.pixels.fill(line);
        for at in maze.grid().points() {
            let colour = match maze.grid().get(at) {
                Tile::Wall => BLACK,
                Tile::Start => GREEN,
                Tile::Goal => RED,
                _ => WHITE,
            };
            canvas.fill([start(at.x), start(at.y)], [20; 2], colour);
        }
        assert_eq!(read(canvas.png()).maze, *maze);
    }
}
