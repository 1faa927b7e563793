//! Finding the lines of a character grid or a matrix, and checking that no part of a maze lies outside them.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::glyph::Glyph;
use super::header;
use super::header::Header;
use super::typical_row::{TypicalRow, is_uniform};
use crate::file::error::{Problem, ReadError};
use crate::file::text::{Text, is_blank, is_separator, words};

pub(in crate::file) struct Block<'a> {
    pub(in crate::file) header: Option<Header<'a>>,
    pub(in crate::file) rows: Vec<&'a str>,
    /// Whether blank lines were left out from between the rows.
    pub(in crate::file) skips_blank_lines: bool,
}

impl<'a> Block<'a> {
    pub(in crate::file) fn find(text: &Text<'a>, alphabet: Alphabet) -> Result<Option<Self>, ReadError> {
        let typical = TypicalRow::of(&text.lines, alphabet);
        let finder = BlockFinder { text, lines: &text.lines, alphabet, runs: typical.runs(&text.lines), typical };
        let Some(span) = finder.largest_span() else { return Ok(None) };
        let (header, rows) = header::split(&text.lines, span.clone(), alphabet);
        let top = header.as_ref().map_or(span.start, |it| span.start.min(text.line_number(it.first_line) - 1));
        finder.check_outside(top..span.end)?;

        let skips_blank_lines = text.lines[text.line_number(rows[0])..span.end].iter().any(|line| is_blank(line));
        Ok(Some(Self { header, rows, skips_blank_lines }))
    }
}

/// A run is a range of adjoining rows, and a span is one or more runs that make one maze.
struct BlockFinder<'a> {
    text: &'a Text<'a>,
    lines: &'a [&'a str],
    alphabet: Alphabet,
    typical: TypicalRow,
    runs: Vec<Range<usize>>,
}

impl BlockFinder<'_> {
    fn largest_span(&self) -> Option<Range<usize>> {
        let only_blanks_between =
            |one: &Range<usize>, next: &Range<usize>| self.lines[one.end..next.start].iter().all(|it| is_blank(it));
        let spans = self.runs.chunk_by(only_blanks_between).flat_map(|group| self.join(group));
        spans.max_by_key(|span| {
            let rows = || self.lines[span.clone()].iter().filter(|line| !is_blank(line));
            let (count, bytes) = (rows().count(), rows().map(|row| row.len()).sum());
            // A banner can have more characters than a small grid, and a header more lines than a flat list.
            if self.alphabet == Alphabet::Numbers { (bytes, count) } else { (count, bytes) }
        })
    }

    /// Runs with blank lines between them are one maze if the file is double-spaced, or if they share one border.
    fn join(&self, runs: &[Range<usize>]) -> Vec<Range<usize>> {
        let is_border = |index: usize| self.alphabet.is_border(self.lines[index]);
        let (first, last) = (runs[0].start, runs[runs.len() - 1].end - 1);
        let is_below_header = |line| header::numbers_of(line).is_none() || self.typical.is_as_long(line);
        let top = (first..last).find(|&it| is_below_header(self.lines[it])).unwrap_or(first);
        let is_double_spaced = runs.len() > 2 && runs.iter().all(|run| run.len() == 1);
        let wall_of = |index: usize| self.alphabet.border_wall(self.lines[index]);
        let separates_two_mazes =
            |pair: &[Range<usize>]| is_border(pair[1].start) && wall_of(pair[0].end - 1) == wall_of(pair[1].start);
        let shares_a_border = is_border(top) && is_border(last) && !runs.windows(2).any(separates_two_mazes);
        if is_double_spaced || shares_a_border { Vec::from_iter(Some(first..last + 1)) } else { runs.to_vec() }
    }

    fn check_outside(&self, span: Range<usize>) -> Result<(), ReadError> {
        let above = self.lines[..span.start].iter().rfind(|line| !is_blank(line));
        let below = self.lines[span.end..].iter().find(|line| !is_blank(line));
        if let Some(line) = above.into_iter().chain(below).find(|line| self.typical.is_damaged_row(line)) {
            return Err(self.damaged_row_error(line));
        }
        for run in self.runs.iter().filter(|run| run.end <= span.start || run.start >= span.end) {
            let rows = &self.lines[run.clone()];
            let between = &self.lines[run.end.min(span.end)..run.start.max(span.start)];
            let has_row = rows.iter().any(|row| self.alphabet.has_wall(row) && self.typical.is_as_long(row));
            match between {
                [line] if has_row && self.alphabet.has_wall(line) => return Err(self.damaged_row_error(line)),
                _ if (has_row || self.has_two_rows(rows)) && !self.is_banner(rows) => {
                    return Err(Problem::SecondMaze.at(self.text.place(self.lines[run.start.max(span.start)])));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn has_two_rows(&self, rows: &[&str]) -> bool {
        rows.iter().filter(|row| self.alphabet.has_wall(row) && row.trim().len() > 1).count() > 1
    }

    /// Whether each of `rows` is one repeated character, as above and below a title.
    fn is_banner(&self, rows: &[&str]) -> bool {
        self.alphabet != Alphabet::Numbers && rows.iter().all(|row| words(row).count() == 1 && is_uniform(row.trim()))
    }

    /// The error for a damaged row, which names the first character of `line` that is not a tile.
    fn damaged_row_error(&self, line: &str) -> ReadError {
        let is_foreign = |it: char| !is_separator(it) && Glyph::of(it).is_none() && !self.alphabet.is_wall_or_floor(it);
        let Some((offset, character)) = line.char_indices().find(|&(_, it)| is_foreign(it)) else {
            return Problem::DamagedRow.at(self.text.place(line));
        };
        let problem = match self.alphabet {
            // The `D` of a spreadsheet's `#DIV/0!` was not meant as a door.
            Alphabet::Numbers => Problem::UnknownTile(character.into()),
            Alphabet::Characters { .. } => Problem::unknown(character),
        };
        problem.at(self.text.place(&line[offset..]))
    }
}
