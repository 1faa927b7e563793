//! Mazes in brackets: JSON, or an array from C, Python and their like.

use super::brackets::{Brackets, MAX_LISTS};
use super::keys::Keys;
use super::list_group::{ListGroup, MIN_SIDE, is_string_row, is_structured, list_groups, values};
use crate::file::assumption::Assumption;
use crate::file::error::{Problem, ReadError};
use crate::file::grid::glyph::is_number;
use crate::file::grid::glyph_grid::GlyphGrid;
use crate::file::grid::layout::Layout;
use crate::file::options::ReadOptions;
use crate::file::reading::Reading;
use crate::file::text::{Text, unquote};

/// How many values a cell has: its walls, with or without its coordinates.
const SIDES_OF_A_CELL: [usize; 2] = [4, 6];

/// `None` if the text is not in this format.
pub(in crate::file) fn read(text: &Text<'_>, keys: &Keys, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let brackets = Brackets::scan(text.whole);
    let list_groups = list_groups(text.whole, &brackets.innermost, options);
    let is_structured = is_structured(text.whole, &brackets.innermost);
    let is_most_of_file = |group: &ListGroup<'_>| {
        2 * group.lists.iter().map(|list| list.len() + 2).sum::<usize>() > text.whole.trim().len()
    };
    // A solution's list of coordinates may well be longer than its maze.
    let main = list_groups.iter().rev().max_by_key(|group| (group.is_large(), group.tiles));
    let is_like_main =
        |group: &&ListGroup<'_>| main.is_some_and(|main| main.tiles == group.tiles) && group.lists.len() == 1;
    if let Some(row) = list_groups.iter().filter(is_like_main).nth(MIN_SIDE - 1)
        && is_structured
        && row.tiles >= MIN_SIDE
        && !SIDES_OF_A_CELL.contains(&row.tiles)
    {
        return Some(Err(Problem::RowsInObjects.at(text.place(row.lists[0]))));
    }
    let Some(main) = main.filter(|main| main.is_large() || (!is_structured && is_most_of_file(main))) else {
        return is_structured.then(|| Err(Problem::NoRows.into()));
    };
    let width = values(main.lists[0]).count();
    let is_more =
        |group: &&ListGroup<'_>| group.is_large() || (width >= MIN_SIDE && group.tiles == width && !group.is_pairs());
    if let Some(offset) = brackets.unmatched(main.is_round) {
        return Some(Err(Problem::LoneBracket.at(text.place(&text.whole[offset..]))));
    }
    if let Some(second) = list_groups.iter().filter(is_more).nth(1) {
        let is_rows_of_cells =
            is_structured && SIDES_OF_A_CELL.contains(&width) && second.lists.len() == main.lists.len();
        let problem = if is_rows_of_cells { Problem::NoRows } else { Problem::SecondMaze };
        return Some(Err(problem.at(text.place(second.lists[0]))));
    }
    let is_all_numbers = || main.lists.iter().all(|list| values(list).all(is_number));
    if options.wall.is_none() && main.lists.len() >= MIN_SIDE && main.is_pairs() && is_all_numbers() {
        return Some(Err(Problem::ListOrTiles.into()));
    }
    let unused = list_groups.iter().find(|&group| !std::ptr::eq(group, main) && group.is_data(text.whole));
    Some(glyph_grid(text, &main.lists, keys, options).and_then(|mut glyph_grid| {
        check_size(&glyph_grid, keys)?;
        let unused = unused.map(|group| Assumption::UnusedList { line: text.line_number(group.lists[0]) });
        glyph_grid.assumed.extend(unused);
        glyph_grid.finish(None, keys, options)
    }))
}

/// A size that keys give must count the tiles, or the cells between the walls.
fn check_size(glyph_grid: &GlyphGrid<'_>, keys: &Keys) -> Result<(), Problem> {
    let (height, width) = (glyph_grid.height(), glyph_grid.width);
    match keys.size {
        Some((rows, columns)) if (height, width) == (rows * columns, 4) && columns > 1 => Err(Problem::NoRows),
        Some((rows, columns)) if ![(rows, columns), (2 * rows + 1, 2 * columns + 1)].contains(&(height, width)) => {
            Err(Problem::HeaderSize { rows, columns, height, width })
        }
        _ => Ok(()),
    }
}

fn glyph_grid<'a>(
    text: &'a Text<'a>,
    lists: &[&'a str],
    keys: &Keys,
    options: &ReadOptions,
) -> Result<GlyphGrid<'a>, ReadError> {
    let &[list] = lists else { return GlyphGrid::new(text, lists, Layout::Values, options) };
    if values(list).all(is_string_row) {
        let rows: Vec<&str> = values(list).take(MAX_LISTS).map(unquote).collect();
        return GlyphGrid::new(text, &rows, Layout::Pitch(Layout::pitch(&rows)), options);
    }
    if let Some((rows, columns)) = keys.size.filter(|(rows, columns)| rows * columns == values(list).count()) {
        options.check_size(columns, rows)?;
        return fold(text, list, Layout::Values, columns, options);
    }
    // One long list is often broken into lines, or by semicolons, just where its rows end.
    let rows = list.split(['\n', '\r', ';']).filter(|row| values(row).next().is_some());
    let rows: Vec<&str> = rows.take(MAX_LISTS).collect();
    let width = rows.first().map_or(0, |row| values(row).count());
    if rows.len() == 1 || width == 1 || rows.iter().any(|row| values(row).count() != width) {
        return fold_into_square(text, list, Layout::Values, options);
    }
    let mut glyph_grid = GlyphGrid::new(text, &rows, Layout::Values, options)?;
    glyph_grid.assumed.push(Assumption::ListInRows);
    Ok(glyph_grid)
}

/// Folds one flat list into a square.
pub(in crate::file) fn fold_into_square<'a>(
    text: &'a Text<'a>,
    list: &'a str,
    layout: Layout,
    options: &ReadOptions,
) -> Result<GlyphGrid<'a>, ReadError> {
    let count = layout.cells(list).count();
    let side = count.isqrt();
    if side < 2 || side * side != count {
        return Err(Problem::NotSquare(count).at(text.place(list.trim_start())));
    }
    options.check_size(side, side)?;
    let mut glyph_grid = fold(text, list, layout, side, options)?;
    glyph_grid.assumed.push(Assumption::ListAsSquare { side });
    Ok(glyph_grid)
}

fn fold<'a>(
    text: &'a Text<'a>,
    list: &'a str,
    layout: Layout,
    width: usize,
    options: &ReadOptions,
) -> Result<GlyphGrid<'a>, ReadError> {
    let offset = |cell: &str| cell.as_ptr().addr() - list.as_ptr().addr();
    let starts: Vec<usize> = layout.cells(list).step_by(width).map(offset).chain([list.len()]).collect();
    let rows: Vec<&str> = starts.windows(2).map(|ends| &list[ends[0]..ends[1]]).collect();
    GlyphGrid::new(text, &rows, layout, options)
}
