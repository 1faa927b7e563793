//! Mazes in brackets: JSON, or an array from C, Python and their like.

use std::ops::Range;

use super::assumption::Decision;
use super::brackets::{Brackets, MAX_LISTS};
use super::error::{Problem, ReadError};
use super::glyph::{Glyph, character_of, is_number};
use super::layout::{Layout, skip_filler, string_length};
use super::sheet::Sheet;
use super::text::{Text, unquote};
use super::{Assumption, ReadOptions, Reading};

/// Fewer tiles than 3×3 in brackets are more likely coordinates in a title, unless they are most of the file.
const MIN_SIDE: usize = 3;

/// Innermost lists that follow each other with nothing else between them: the rows of one array.
struct Run<'a> {
    lists: Vec<&'a str>,
    /// The characters in them that could be tiles.
    tiles: usize,
    is_round: bool,
}

/// `None` if the text is not in this format.
pub(super) fn read(text: &Text<'_>, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let brackets = Brackets::scan(text.whole);
    let runs = runs(text.whole, &brackets.innermost, options);
    let main = runs.iter().rev().max_by_key(|run| run.tiles)?;
    let is_most_of_file = 2 * main.lists.iter().map(|list| list.len() + 2).sum::<usize>() > text.whole.trim().len();
    if !(main.is_large() || (is_most_of_file && main.tiles > 1)) {
        return None;
    }
    let width = values(main.lists[0]).count();
    let is_more = |run: &&Run<'_>| run.is_large() || (width >= MIN_SIDE && run.tiles == width);
    let second = runs.iter().filter(is_more).nth(1);
    Some(match (brackets.lone(main.is_round), second) {
        (Some(offset), _) => Err(Problem::LoneBracket.at(text.place(&text.whole[offset..]))),
        (None, Some(second)) => Err(Problem::SecondMaze.at(text.place(second.lists[0]))),
        (None, None) => sheet(text, &main.lists, options).and_then(|sheet| sheet.finish(None, options)),
    })
}

fn sheet<'a>(text: &'a Text<'a>, lists: &[&'a str], options: &ReadOptions) -> Result<Sheet<'a>, ReadError> {
    let &[list] = lists else { return Sheet::new(text, lists, Layout::Values, options) };
    if values(list).all(is_string_row) {
        let rows: Vec<&str> = values(list).take(MAX_LISTS).map(unquote).collect();
        return Sheet::new(text, &rows, Layout::Pitch(Layout::pitch(&rows)), options);
    }
    // One long list is often broken into lines, or by semicolons, just where its rows end.
    let rows = list.split(['\n', '\r', ';']).filter(|row| values(row).next().is_some());
    let rows: Vec<&str> = rows.take(MAX_LISTS).collect();
    let width = rows.first().map_or(0, |row| values(row).count());
    if rows.len() == 1 || width == 1 || rows.iter().any(|row| values(row).count() != width) {
        return square(text, list, Layout::Values, options);
    }
    let mut sheet = Sheet::new(text, &rows, Layout::Values, options)?;
    sheet.assumed.push(Assumption(Decision::ListInRows));
    Ok(sheet)
}

/// Folds one flat list into a square.
pub(super) fn square<'a>(
    text: &'a Text<'a>,
    list: &'a str,
    layout: Layout,
    options: &ReadOptions,
) -> Result<Sheet<'a>, ReadError> {
    let count = layout.cells(list).count();
    let side = count.isqrt();
    if side < 2 || side * side != count {
        return Err(Problem::NotSquare(count).at(text.place(list.trim_start())));
    }
    options.admit(side, side)?;
    let offset = |cell: &str| cell.as_ptr().addr() - list.as_ptr().addr();
    let starts: Vec<usize> = layout.cells(list).step_by(side).map(offset).chain([list.len()]).collect();
    let rows: Vec<&str> = starts.windows(2).map(|ends| &list[ends[0]..ends[1]]).collect();
    let mut sheet = Sheet::new(text, &rows, layout, options)?;
    sheet.assumed.push(Assumption(Decision::ListAsSquare { side }));
    Ok(sheet)
}

fn values(list: &str) -> impl Iterator<Item = &str> {
    Layout::Values.cells(list)
}

fn is_string_row(value: &str) -> bool {
    string_length(value).is_some() && character_of(value).is_none()
}

impl Run<'_> {
    fn is_large(&self) -> bool {
        self.tiles >= MIN_SIDE * MIN_SIDE.max(self.lists.len())
    }
}

fn runs<'a>(whole: &'a str, lists: &[Range<usize>], options: &ReadOptions) -> Vec<Run<'a>> {
    let is_tile = |it: char| Glyph::of(it).is_some() || Some(it) == options.wall;
    let tiles_in = |value: &str| match character_of(value.trim_end_matches(';')) {
        None if is_string_row(value) && unquote(value).chars().all(is_tile) => unquote(value).chars().count(),
        character => usize::from(character.is_some_and(is_tile) || is_number(value)),
    };
    let tiles =
        |list: &str| Some(values(list).map(tiles_in).sum::<usize>()).filter(|&tiles| 2 * tiles > values(list).count());
    let adjoin = |one: &Range<usize>, next: &Range<usize>| skip_filler(&whole[one.end + 1..next.start - 1]).is_empty();
    let runs = lists.chunk_by(adjoin).map(|run| {
        let lists: Vec<&str> = run.iter().map(|list| &whole[list.clone()]).collect();
        Run {
            tiles: lists.iter().filter_map(|list| tiles(list)).sum(),
            lists,
            is_round: whole[run[0].end..].starts_with(')'),
        }
    });
    // The sizes in `int maze[5][7]` are lists too.
    runs.filter(|run| run.tiles > run.lists.len()).collect()
}
