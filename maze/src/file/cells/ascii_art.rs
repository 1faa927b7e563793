//! Walls in ASCII art: `+--+` and the micromouse's `o---o`. N×M cells become (2N+1)×(2M+1) tiles.

use crate::file::builder::MazeBuilder;
use crate::file::end_marks::UsualEnds;
use crate::file::error::{Problem, ReadError, excerpt};
use crate::file::grid::glyph::{Glyph, is_mark};
use crate::file::grid::layout::{Layout, strip_quoting};
use crate::file::options::ReadOptions;
use crate::file::reading::Reading;
use crate::file::text::{Text, is_blank, unindent};
use crate::{Grid, Point, Tile};

const POSTS: [char; 3] = ['+', 'o', 'O'];

/// The side of a classic micromouse maze, 16 cells, in tiles.
const MICROMOUSE_SIDE: u16 = 33;

/// `None` if the text is not in this format.
pub(in crate::file) fn read(text: &Text<'_>, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let first = text.lines.iter().position(|line| is_post_line(line))?;
    let last = text.lines.iter().rposition(|line| is_post_line(line))?;
    let has_walls = text.lines[first..last].iter().any(|line| is_cell_line(line));
    has_walls.then(|| {
        let mut outside = text.lines[..first].iter().chain(&text.lines[last + 1..]);
        match outside.find(|line| is_cell_line(line)) {
            Some(stray) => Err(Problem::DamagedRow.at(text.place(stray))),
            None => read_lines(text, &text.lines[first..=last], options),
        }
    })
}

fn is_post_line(line: &str) -> bool {
    let line = strip_quoting(line).trim();
    line.starts_with(POSTS)
        && line.ends_with(POSTS)
        && line.contains(['-', ' '])
        && line.chars().all(|it| POSTS.contains(&it) || it == '-' || it.is_whitespace() || is_mark(it))
}

fn is_cell_line(line: &str) -> bool {
    let line = strip_quoting(line);
    let is_word = |word: &str| word.chars().count() > 1;
    line.contains('|') && !line.split(|it: char| it == '|' || it.is_whitespace()).any(is_word)
}

fn read_lines(text: &Text<'_>, lines: &[&str], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut rows: Vec<&str> =
        lines.iter().filter(|line| !is_blank(line)).map(|line| strip_quoting(line).trim_end()).collect();
    unindent(&mut rows);
    if let Some(pair) = rows.windows(2).find(|pair| pair.iter().all(|row| is_post_line(row))) {
        return Err(Problem::SecondMaze.at(text.place(pair[1])));
    }
    let pitch = rows.iter().step_by(2).filter_map(|row| closest_posts(row)).min().ok_or(Problem::NoMaze)?;
    let layout = Layout::Posts(pitch);
    let length = |row: &str| layout.cells(row).count();
    let (width, height) = options.check_size(length(rows[0]), rows.len())?;

    let mut builder = MazeBuilder::with_fixed_walls(Grid::filled(width, height, Tile::Floor), options);
    if !rows[0].contains('+') || (width, height) == (MICROMOUSE_SIDE, MICROMOUSE_SIDE) {
        builder.ends.usual = UsualEnds::Micromouse;
    }
    for (y, row) in (0..).zip(&rows) {
        let is_whole = if y % 2 == 0 { length(row) == width.into() } else { length(row) <= width.into() };
        if !is_whole || width % 2 == 0 || (y % 2 == 1 && y + 1 == height) {
            return Err(Problem::DamagedRow.at(text.place(row)));
        }
        for (x, cell) in (0..).zip(layout.cells(row)) {
            let foreign = || Problem::ForeignTile(excerpt(cell)).at(text.place(cell));
            builder.put(Point::new(x, y), tile_of(cell, Point::new(x, y)).ok_or_else(foreign)?);
        }
    }
    builder.assume_padding(rows.iter().filter(|row| length(row) < width.into()).map(|row| text.line_number(row)));
    builder.finish(options, |point| {
        Some(text.place(layout.cells(rows.get(usize::from(point.y))?).nth(point.x.into())?.trim_start()))
    })
}

fn closest_posts(row: &str) -> Option<usize> {
    row.split(POSTS).skip(1).map(|between| between.chars().count() + 1).filter(|&distance| distance > 1).min()
}

fn tile_of(cell: &str, point: Point) -> Option<Tile> {
    let is_all = |wanted: char| cell.chars().all(|it| it == wanted);
    let mut characters = cell.trim().chars();
    match (point.x % 2, point.y % 2) {
        (0, 0) => (cell.starts_with(POSTS) || matches!(cell, "-" | "|" | " ")).then_some(Tile::Wall),
        (1, 0) if is_all('-') => Some(Tile::Wall),
        (0, 1) if is_all('|') => Some(Tile::Wall),
        _ => match (characters.next().map_or(Some(Glyph::Blank), Glyph::of)?, characters.next()) {
            (Glyph::Blank | Glyph::Dot, None) => Some(Tile::Floor),
            (Glyph::Start, None) => Some(Tile::Start),
            (Glyph::Goal | Glyph::LetterG, None) => Some(Tile::Goal),
            _ => None,
        },
    }
}
