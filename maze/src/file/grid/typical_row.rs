//! Telling a maze's rows from the titles, footers and dividers around them.
//!
//! Both mistakes are easy to make: `Forest` and `------` consist only of tile characters, and a row with a typo does
//! not. So each doubtful line is compared with a typical row of the file.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::glyph::is_mark;
use super::layout::DELIMITERS;
use crate::file::text::{is_blank, is_separator, non_separators, words};

/// This many letters in a row, none of them wall or floor, make a word.
const MIN_WORD_LETTERS: usize = 3;

/// One repeated character is a divider from this length on.
const MIN_DIVIDER_LENGTH: usize = 3;

pub(in crate::file) struct TypicalRow {
    alphabet: Alphabet,
    /// The median row's length in characters, and how many of those are not blank.
    length: usize,
    tile_count: usize,
    /// The walls and floors in use, in upper case.
    tiles: Vec<char>,
}

impl TypicalRow {
    pub(in crate::file) fn of(lines: &[&str], alphabet: Alphabet) -> Self {
        let rows = lines.iter().filter(|line| alphabet.has_wall(line) && alphabet.is_all_tiles(line));
        let mut rows: Vec<(usize, &str)> = rows.map(|&row| (length(row), row)).collect();
        rows.sort_by_key(|&(length, _)| length);
        let (length, median) = rows.get(rows.len() / 2).copied().unwrap_or_default();
        let mut tiles = Vec::new();
        for tile in rows.iter().filter(|row| row.0 == length).flat_map(|row| row.1.chars()) {
            if !tiles.contains(&tile.to_ascii_uppercase()) && alphabet.is_wall_or_floor(tile) {
                tiles.push(tile.to_ascii_uppercase());
            }
        }
        Self { alphabet, length, tile_count: non_separators(median).count(), tiles }
    }

    /// The runs of adjoining rows among `lines`, without the words and dividers at their edges.
    pub(in crate::file) fn runs(&self, lines: &[&str]) -> Vec<Range<usize>> {
        let is_all_tiles: Vec<bool> = lines.iter().map(|line| self.alphabet.is_all_tiles(line)).collect();
        let mut start = 0;
        let runs = is_all_tiles.chunk_by(bool::eq).filter_map(|chunk| {
            let run = start..start + chunk.len();
            start = run.end;
            chunk[0].then(|| self.trim(lines, run))
        });
        runs.filter(|run| !run.is_empty()).collect()
    }

    /// Whether `line`, which has something in it that is no tile, is too like a row to be a title or a footer.
    pub(in crate::file) fn is_damaged_row(&self, line: &str) -> bool {
        let alphabet = self.alphabet;
        let plain = |text: &str| text.chars().filter(|&it| alphabet.is_wall_or_floor(it)).count();
        if alphabet.is_all_tiles(line) {
            return false;
        }
        if !alphabet.has_wall(line) {
            // A maze without a border may end in a row that is all floor.
            let floor = non_separators(line).filter(|&it| self.uses(it)).count();
            return 2 * floor >= non_separators(line).count().max(self.tile_count) && !self.has_word(line);
        }
        if !self.has_word(line) {
            let count = non_separators(line).count();
            return 2 * plain(line) >= count.max(self.tile_count.min(count + 2));
        }
        let is_wall = |it: char| alphabet.is_wall(it);
        let is_framed = self.is_as_long(line) && line.trim().starts_with(is_wall) && line.trim().ends_with(is_wall);
        // A whole row with a comment beside it.
        let mut stretches = line.split(|it| !(alphabet.is_wall_or_floor(it) || is_mark(it) || is_separator(it)));
        is_framed
            || self.is_row_of_cells(line)
            || stretches.any(|it| length(it) >= self.length && alphabet.has_wall(it) && 2 * plain(it) > self.tile_count)
    }

    /// Whether `line` has the cells of a row and most of them are tiles, as when one holds a spreadsheet's error.
    fn is_row_of_cells(&self, line: &str) -> bool {
        let cells = words(line).count();
        let tiles =
            words(line).filter(|cell| cell.chars().count() == 1 && cell.chars().all(|it| self.uses(it))).count();
        cells >= self.tile_count && 3 * tiles >= 2 * cells
    }

    pub(in crate::file) fn is_as_long(&self, line: &str) -> bool {
        length(line) == self.length
    }

    fn trim(&self, lines: &[&str], mut run: Range<usize>) -> Range<usize> {
        let is_text = |index: Option<usize>| index.and_then(|it| lines.get(it)).is_some_and(|line| !is_blank(line));
        loop {
            match &lines[run.clone()] {
                [first, rest @ ..] if self.is_decoration(first, rest.first(), is_text(run.start.checked_sub(1))) => {
                    run.start += 1
                }
                [rest @ .., last] if self.is_decoration(last, rest.last(), is_text(Some(run.end))) => run.end -= 1,
                _ => return run,
            }
        }
    }

    /// Whether `line`, though made of tile characters, is a word or a divider. Every line of numbers belongs to a matrix.
    fn is_decoration(&self, line: &str, next_row: Option<&&str>, adjoins_text: bool) -> bool {
        let is_as_long = self.is_as_long(line) || next_row.is_some_and(|row| length(row) == length(line));
        let is_tiles = line.contains(|it| self.uses(it)) && non_separators(line).all(|it| self.uses(it) || is_mark(it));
        if (is_as_long && is_tiles) || self.alphabet == Alphabet::Numbers {
            return false;
        }
        let content = line.trim_matches(is_separator);
        if is_uniform(content) && !content.contains(char::is_alphabetic) {
            // A line of walls is the border, unless the next row is a border too.
            let is_redundant = !is_tiles || next_row.is_none_or(|row| self.alphabet.is_border(row));
            let is_set_off = adjoins_text || (content.starts_with('-') && !is_tiles);
            return is_redundant && is_set_off && length(line) >= MIN_DIVIDER_LENGTH && self.length > 0;
        }
        let is_only_letters = non_separators(content.trim_end_matches('.')).all(char::is_alphabetic)
            && content.split(is_separator).any(|word| !is_uniform(word))
            && 2 * self.alphabet.walls_in(line) <= non_separators(line).count();
        is_only_letters || self.has_word(line)
    }

    fn has_word(&self, line: &str) -> bool {
        let mut stretches = line.split(|it: char| !it.is_alphabetic() || self.uses(it));
        stretches.any(|it| it.chars().count() >= MIN_WORD_LETTERS && !is_uniform(it)) || words(line).any(is_date)
    }

    fn uses(&self, tile: char) -> bool {
        self.tiles.contains(&tile.to_ascii_uppercase())
    }
}

fn is_date(word: &str) -> bool {
    word.split(['-', '/', '.']).map(|part| part.parse::<u16>().is_ok()).eq([true; 3])
}

/// Whether `text` is one character over and over.
pub(in crate::file) fn is_uniform(text: &str) -> bool {
    text.chars().all(|it| text.starts_with(it))
}

/// In a spreadsheet's row, where an empty cell takes less room than a full one, every cell counts as two characters.
fn length(line: &str) -> usize {
    let content = line.trim_matches(is_separator);
    match content.matches(DELIMITERS).count() {
        0 | 1 => content.chars().count(),
        delimiters => 2 * delimiters + 1,
    }
}
