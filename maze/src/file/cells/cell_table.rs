//! Tables with a line for each cell and its four walls: the mms simulator's `.num`, and pyamaze's CSV.

use crate::file::assumption::Assumption;
use crate::file::builder::MazeBuilder;
use crate::file::end_marks::UsualEnds;
use crate::file::error::{Problem, ReadError};
use crate::file::grid::glyph::whole_number;
use crate::file::grid::side_list::MAX_GAPS;
use crate::file::options::ReadOptions;
use crate::file::reading::Reading;
use crate::file::text::{Text, is_blank, words};
use crate::{Direction, Grid, Point, Tile};

/// In how many ways the rows of a matrix can begin: four with 0 and 1, and one more for each end.
const MAX_MATRIX_BEGINNINGS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    /// `X Y N E S W`, from 0 at the bottom left, with 1 for a wall.
    Mms,
    /// `"(row, column)"`, from 1 at the top left, then the sides in the header's order, with 1 for an opening.
    Pyamaze([Direction; 4]),
}

struct Cell<'a> {
    line: &'a str,
    /// From 0, with rows in the dialect's direction.
    at: Point,
    sides: [(Direction, Tile); 4],
}

/// `None` if the text is not in this format.
pub(in crate::file) fn read(text: &Text<'_>, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let pyamaze = text.lines.iter().find_map(|line| Dialect::of_header(line));
    let dialect = pyamaze.unwrap_or(Dialect::Mms);
    let cells: Vec<Cell<'_>> = text.lines.iter().filter_map(|line| dialect.cell(line)).collect();
    let mut beginnings = Vec::new();
    for cell in &cells {
        if beginnings.len() <= MAX_MATRIX_BEGINNINGS && !beginnings.contains(&cell.at) {
            beginnings.push(cell.at);
        }
    }
    if pyamaze.is_some() || beginnings.len() > MAX_MATRIX_BEGINNINGS {
        return Some(read_cells(text, &cells, dialect, options));
    }
    // So few lines may be a matrix of six columns, unless they make a walled maze without a single contradiction.
    let is_walled = || draw(text, &cells, dialect, &ReadOptions::default()).is_ok_and(|it| gaps(&it) == 0);
    (cells.len() >= 4 && options.wall.is_none() && is_walled()).then(|| read_cells(text, &cells, dialect, options))
}

fn read_cells(
    text: &Text<'_>,
    cells: &[Cell<'_>],
    dialect: Dialect,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let grid = draw(text, cells, dialect, options)?;
    if gaps(&grid) > MAX_GAPS {
        return Err(Problem::OpenSide.into());
    }
    let mut builder = MazeBuilder::with_fixed_walls(grid, options);
    builder.ends.usual = if dialect == Dialect::Mms { UsualEnds::Micromouse } else { UsualEnds::Pyamaze };
    if dialect == Dialect::Mms {
        builder.assume(Assumption::MmsCells);
    }
    builder.finish(options, |_| None)
}

/// N×M cells become (2N+1)×(2M+1) tiles.
fn draw(text: &Text<'_>, cells: &[Cell<'_>], dialect: Dialect, options: &ReadOptions) -> Result<Grid, ReadError> {
    check_lines(text, cells, dialect)?;
    let count = |axis: fn(&Cell<'_>) -> u16| cells.iter().map(|cell| usize::from(axis(cell)) + 1).max().unwrap_or(0);
    let (columns, rows) = (count(|cell| cell.at.x), count(|cell| cell.at.y));
    if cells.is_empty() {
        return Err(Problem::NoMaze.into());
    }
    if cells.len() < columns.saturating_mul(rows) {
        return Err(Problem::MissingCells { found: cells.len(), columns, rows }.into());
    }
    let (width, height) = options.check_size(2 * columns + 1, 2 * rows + 1)?;
    let mut grid = Grid::filled(width, height, Tile::Wall);
    for cell in cells {
        let y = 2 * cell.at.y + 1;
        let centre = Point::new(2 * cell.at.x + 1, if dialect == Dialect::Mms { height - 1 - y } else { y });
        if grid.get(centre) == Tile::Floor {
            return Err(Problem::RepeatedCell.at(text.place(cell.line)));
        }
        grid.set(centre, Tile::Floor);
        for (direction, tile) in cell.sides {
            let Some(side) = centre.neighbour(direction) else { continue };
            let is_drawn = side.neighbour(direction).is_some_and(|other| grid.get(other) == Tile::Floor);
            if is_drawn && grid.get(side) != tile {
                return Err(Problem::OneSidedWall.at(text.place(cell.line)));
            }
            grid.set(side, tile);
        }
    }
    Ok(grid)
}

/// Between the first cell and the last there must be nothing else, and around them no other line of numbers.
fn check_lines(text: &Text<'_>, cells: &[Cell<'_>], dialect: Dialect) -> Result<(), ReadError> {
    let [first, last] = [cells.first(), cells.last()].map(|cell| cell.map_or(0, |it| text.line_number(it.line)));
    let inside = first..last;
    let is_like_cell = |line| words(line).filter_map(whole_number).count() >= 3;
    let is_damaged = |&(index, line): &(usize, &&str)| {
        !is_blank(line) && dialect.cell(line).is_none() && (inside.contains(&index) || is_like_cell(text.lines[index]))
    };
    let damaged = text.lines.iter().enumerate().find(is_damaged);
    damaged.map_or(Ok(()), |(_, line)| Err(Problem::DamagedCell.at(text.place(line))))
}

fn gaps(grid: &Grid) -> usize {
    grid.points().filter(|&point| grid.on_border(point) && grid.get(point) != Tile::Wall).count()
}

impl Dialect {
    fn of_header(line: &str) -> Option<Self> {
        let mut words = words(line);
        words.next().filter(|word| word.eq_ignore_ascii_case("cell"))?;
        let side = |word: &str| match word {
            "N" | "n" => Some(Direction::Up),
            "E" | "e" => Some(Direction::Right),
            "S" | "s" => Some(Direction::Down),
            "W" | "w" => Some(Direction::Left),
            _ => None,
        };
        let sides: [Direction; 4] = words.take(5).map(side).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Direction::ALL.iter().all(|it| sides.contains(it)).then_some(Self::Pyamaze(sides))
    }

    fn cell(self, line: &str) -> Option<Cell<'_>> {
        let words = words(line).map(|word| if self == Self::Mms { word } else { word.trim_matches(['(', ')']) });
        let numbers: Vec<u16> =
            words.filter(|word| !word.is_empty()).take(7).map(whole_number).collect::<Option<_>>()?;
        let &[first, second, a @ 0..=1, b @ 0..=1, c @ 0..=1, d @ 0..=1] = &numbers[..] else { return None };
        let (at, order, wall) = match self {
            Self::Mms => {
                (Point::new(first, second), [Direction::Up, Direction::Right, Direction::Down, Direction::Left], 1)
            }
            Self::Pyamaze(order) => (Point::new(second.checked_sub(1)?, first.checked_sub(1)?), order, 0),
        };
        let tiles = [a, b, c, d].map(|value| if value == wall { Tile::Wall } else { Tile::Floor });
        Some(Cell { line, at, sides: std::array::from_fn(|index| (order[index], tiles[index])) })
    }
}
