//! Telling the lists of tiles in program text from its other brackets.

use std::ops::Range;

use super::keys::ends_with_unknown_key;
use crate::file::grid::glyph::{Glyph, character_of, is_number};
use crate::file::grid::layout::{Layout, skip_separators, string_length};
use crate::file::options::ReadOptions;
use crate::file::text::unquote;

/// Fewer tiles than 3×3 in brackets are more likely coordinates in a title, unless they are most of the file.
pub(in crate::file) const MIN_SIDE: usize = 3;

/// More objects than a start and a goal need: one for each cell of the smallest maze.
const MIN_CELL_OBJECTS: usize = 4;

/// Innermost lists that follow each other with nothing else between them: the rows of one array.
pub(in crate::file) struct ListGroup<'a> {
    pub(in crate::file) lists: Vec<&'a str>,
    /// The characters in them that could be tiles.
    pub(in crate::file) tiles: usize,
    pub(in crate::file) is_round: bool,
}

pub(in crate::file) fn values(list: &str) -> impl Iterator<Item = &str> {
    Layout::Values.cells(list)
}

pub(in crate::file) fn is_string_row(value: &str) -> bool {
    string_length(value).is_some() && character_of(value).is_none()
}

impl ListGroup<'_> {
    pub(in crate::file) fn is_large(&self) -> bool {
        self.tiles >= MIN_SIDE * MIN_SIDE.max(self.lists.len())
    }

    pub(in crate::file) fn is_pairs(&self) -> bool {
        self.lists.iter().all(|list| values(list).count() == 2 && !values(list).any(is_string_row))
    }

    /// Whether it is more than an end, a size, or two numbers in a title.
    pub(in crate::file) fn is_data(&self, whole: &str) -> bool {
        self.tiles > 2 || ends_with_unknown_key(&whole[..self.lists[0].as_ptr().addr() - whole.as_ptr().addr()])
    }
}

pub(in crate::file) fn list_groups<'a>(
    whole: &'a str,
    lists: &[Range<usize>],
    options: &ReadOptions,
) -> Vec<ListGroup<'a>> {
    let is_tile = |it: char| Glyph::of(it).is_some() || Some(it) == options.wall;
    let tiles_in = |value: &str| match character_of(value.trim_end_matches(';')) {
        None if is_string_row(value) && unquote(value).chars().all(is_tile) => unquote(value).chars().count(),
        character => usize::from(character.is_some_and(is_tile) || is_number(value)),
    };
    let tiles = |list: &str| {
        Some(values(list).map(tiles_in).sum::<usize>())
            .filter(|&tiles| 2 * tiles > values(list).count() && !is_object(list))
    };
    let adjoin =
        |one: &Range<usize>, next: &Range<usize>| skip_separators(&whole[one.end + 1..next.start - 1]).is_empty();
    let list_groups = lists.chunk_by(adjoin).map(|group| {
        let lists: Vec<&str> = group.iter().map(|list| &whole[list.clone()]).collect();
        ListGroup {
            tiles: lists.iter().filter_map(|list| tiles(list)).sum(),
            lists,
            is_round: whole[group[0].end..].starts_with(')'),
        }
    });
    // The sizes in `int maze[5][7]` are lists too.
    list_groups.filter(|group| group.tiles > group.lists.len()).collect()
}

/// Whether the text is JSON or the like. Lines of it that look like rows, outside any list of tiles, are no maze.
pub(in crate::file) fn is_structured(whole: &str, lists: &[Range<usize>]) -> bool {
    let beginning: String = whole.chars().filter(|it| !it.is_whitespace()).take(4).collect();
    let objects = lists.iter().filter(|&list| is_object(&whole[list.clone()]));
    ["{\"", "{'", "[{\"", "[[{", "[[["].iter().any(|it| beginning.starts_with(it))
        || objects.filter(|list| whole[list.end..].starts_with('}')).count() >= MIN_CELL_OBJECTS
}

fn is_object(list: &str) -> bool {
    values(list).take(2).any(|value| string_length(value).is_none() && value.contains(':'))
}
