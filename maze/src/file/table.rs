//! Character grids and number matrices: one row a line, perhaps under a header.

use std::ops::Range;

use super::array::square;
use super::block::Alphabet;
use super::error::{Problem, ReadError};
use super::glyph::{Glyph, character_of};
use super::header::{self, Header};
use super::layout::{Layout, bare};
use super::sheet::Sheet;
use super::text::{Text, is_blank, is_separator, unindent, words};
use super::{Assumption, ReadOptions, Reading};

struct Table<'a> {
    text: &'a Text<'a>,
    alphabet: Alphabet,
    options: &'a ReadOptions,
}

pub(super) fn read(text: &Text<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let table = Table { text, alphabet: Alphabet::of(&text.lines, options.wall), options };
    let runs = table.alphabet.runs(&text.lines);
    let (block, is_joined) = table.block(&runs).ok_or_else(|| table.no_maze())?;
    let (header, body) = table.split_header(block.clone());
    table.check_surroundings(&runs, &block, header.as_ref())?;

    let mut sheet = table.sheet(body, header.is_some())?;
    if is_joined {
        sheet.assumed.push(Assumption("The blank lines between the rows are not taken as part of the maze.".into()));
    }
    match &header {
        Some(Header { rows, columns, first_line, .. }) if (*rows, *columns) != (sheet.height(), sheet.width) => {
            let (height, width) = (sheet.height(), sheet.width);
            Err(Problem::HeaderSize { rows: *rows, columns: *columns, height, width }.at(text.place(first_line)))
        }
        None if !sheet.is_convincing() => Err(table.no_maze()),
        _ => sheet.finish(header.and_then(|it| it.ends).map(|(ends, line)| (ends, text.place(line))), options),
    }
}

impl<'a> Table<'a> {
    /// The lines of the maze, and whether there are blank ones among them.
    fn block(&self, runs: &[Range<usize>]) -> Option<(Range<usize>, bool)> {
        let lines = &self.text.lines;
        let weight = |run: &Range<usize>| {
            let rows = lines[run.clone()].iter().filter(|line| !is_blank(line));
            rows.fold((0_usize, 0), |(count, bytes), row| (count + 1, bytes + row.len()))
        };
        let only_blanks_between =
            |one: &Range<usize>, next: &Range<usize>| lines[one.end..next.start].iter().all(|it| is_blank(it));
        let blocks = runs.chunk_by(only_blanks_between).flat_map(|group| {
            let whole = (group[0].start..group[group.len() - 1].end, group.len() > 1);
            if self.is_one_maze(group) { vec![whole] } else { group.iter().map(|run| (run.clone(), false)).collect() }
        });
        // A header standing alone is lines of numbers too, but never the longest.
        blocks.max_by_key(|(block, _)| {
            let (rows, bytes) = weight(block);
            (
                rows > 1 && !self.is_only_header(block),
                if self.alphabet == Alphabet::Numbers { bytes } else { rows },
                bytes,
            )
        })
    }

    /// Whether runs with blank lines between them belong together: the file is double-spaced, or they share a border.
    fn is_one_maze(&self, runs: &[Range<usize>]) -> bool {
        let lines = &self.text.lines;
        let is_border = |index: usize| self.alphabet.is_border(lines[index]);
        let (first, last) = (runs[0].start, runs[runs.len() - 1].end - 1);
        let top = (first..last).find(|&it| header::numbers_of(lines[it]).is_none() || is_border(it)).unwrap_or(first);
        let is_double_spaced = runs.len() > 2 && runs.iter().all(|run| run.len() == 1);
        let parts_two_mazes = |pair: &[Range<usize>]| is_border(pair[0].end - 1) && is_border(pair[1].start);
        let is_cut = runs.iter().any(|run| run.start > top) && !runs.windows(2).any(parts_two_mazes);
        is_double_spaced || (is_cut && is_border(top) && is_border(last))
    }

    fn is_only_header(&self, run: &Range<usize>) -> bool {
        let lines = &self.text.lines[run.clone()];
        let is_matrix = lines.iter().all(|line| words(line).all(|word| word.len() == 1 && word < "4"));
        !is_matrix && Header::ending(lines).is_some_and(|header| std::ptr::eq(header.first_line, lines[0]))
    }

    /// In a matrix the header's lines look like rows. They are a header if it then agrees with the rest, or else if
    /// they are not as wide as the rest.
    fn split_header(&self, block: Range<usize>) -> (Option<Header<'a>>, Vec<&'a str>) {
        let lines = &self.text.lines;
        let indices: Vec<usize> = block.filter(|&index| !is_blank(lines[index])).collect();
        let rows: Vec<&str> = indices.iter().map(|&index| lines[index]).collect();
        let could_be_header = |row: &&&str| self.alphabet == Alphabet::Numbers && header::numbers_of(row).is_some();
        let most = rows[..rows.len() - 1].iter().take(header::MAX_LINES).take_while(could_be_header).count();
        let header_before = |taken: usize| {
            Header::ending(&lines[..indices[taken]]).filter(|it| it.first_line.as_ptr() <= rows[0].as_ptr())
        };
        let last = rows[rows.len() - 1];
        let is_packed = words(last).nth(1).is_none();
        let width = |row: &str| if is_packed { words(row).next().map_or(0, str::len) } else { words(row).count() };

        let agrees = |&taken: &usize| {
            header_before(taken).is_some_and(|it| (it.rows, it.columns) == (rows.len() - taken, width(last)))
        };
        let narrow = rows[..most].iter().take_while(|row| width(row) != width(last)).count();
        let taken =
            (0..=most).rev().find(agrees).or_else(|| (0..=narrow).rev().find(|&it| header_before(it).is_some()));
        (taken.and_then(header_before), rows[taken.unwrap_or(0)..].to_vec())
    }

    /// Nothing that is left out may look like a part of the maze, or like another.
    fn check_surroundings(
        &self,
        runs: &[Range<usize>],
        block: &Range<usize>,
        header: Option<&Header<'_>>,
    ) -> Result<(), ReadError> {
        let lines = &self.text.lines;
        let top = header.map_or(block.start, |it| block.start.min(self.text.line_number(it.first_line) - 1));
        let row = lines[block.end - 1];
        let above = lines[..top].iter().rfind(|line| !is_blank(line));
        let below = lines[block.end..].iter().find(|line| !is_blank(line));
        let in_a_run = |line: &str| runs.iter().any(|run| run.contains(&(self.text.line_number(line) - 1)));
        if let Some(line) = above.into_iter().chain(below).find(|it| !in_a_run(it) && self.alphabet.is_damaged(it, row))
        {
            return Err(self.damage(line));
        }
        for run in runs.iter().filter(|run| run.end <= top || run.start >= block.end) {
            let rows = &lines[run.clone()];
            let is_above = run.end <= top;
            let between = if is_above { &lines[run.end..top] } else { &lines[block.end..run.start] };
            let is_as_wide = rows.iter().any(|it| self.alphabet.has_wall(it) && it.trim().len() == row.trim().len());
            match between {
                [line] if is_as_wide && !is_blank(line) && self.alphabet.has_wall(line) => {
                    return Err(self.damage(line));
                }
                _ if self.is_part_of_a_maze(rows, is_as_wide) => {
                    return Err(Problem::SecondMaze.at(self.text.place(lines[run.start.max(block.start)])));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn is_part_of_a_maze(&self, rows: &[&str], is_as_wide: bool) -> bool {
        let with_walls =
            rows.iter().filter(|row| self.alphabet.has_wall(row) && row.trim().chars().count() > 1).count();
        let is_rule =
            |row: &&str| self.alphabet != Alphabet::Numbers && row.trim().chars().all(|it| row.trim().starts_with(it));
        (with_walls > 1 || is_as_wide) && !rows.iter().all(is_rule)
    }

    /// Names the first character of `line` that is no tile.
    fn damage(&self, line: &str) -> ReadError {
        let is_foreign = |it: char| !is_separator(it) && Glyph::of(it).is_none() && Some(it) != self.options.wall;
        match line.char_indices().find(|&(_, it)| is_foreign(it)) {
            Some((offset, character)) => Problem::UnknownTile(character.into()).at(self.text.place(&line[offset..])),
            None => Problem::DamagedRow.at(self.text.place(line)),
        }
    }

    fn no_maze(&self) -> ReadError {
        let is_absent = |&wall: &char| !self.text.whole.chars().any(|it| it.eq_ignore_ascii_case(&wall));
        self.options.wall.filter(is_absent).map_or(Problem::NoMaze, Problem::AbsentWall).into()
    }

    fn sheet(&self, mut rows: Vec<&'a str>, has_header: bool) -> Result<Sheet<'a>, ReadError> {
        let layout = Layout::delimited(&rows).unwrap_or_else(|| {
            rows.iter_mut().for_each(|row| *row = bare(row));
            unindent(&mut rows);
            self.spacing(&rows)
        });
        match (&rows[..], layout) {
            (&[list], _) if self.alphabet == Alphabet::Numbers && !has_header => {
                let layout = if matches!(layout, Layout::Delimited(',')) { Layout::Values } else { layout };
                square(self.text, list.trim_matches(is_separator), layout, self.options)
            }
            _ => Sheet::new(self.text, &rows, layout, self.options),
        }
    }

    /// A matrix that writes its floor as 0 may be spaced in any way. Elsewhere a blank may be a tile.
    fn spacing(&self, rows: &[&str]) -> Layout {
        let all_words = || rows.iter().flat_map(|row| words(row));
        let is_spaced = || 2 * all_words().filter(|word| character_of(word).is_some()).count() > all_words().count();
        let is_matrix = self.alphabet == Alphabet::Numbers && rows.iter().any(|row| row.contains('0'));
        if is_matrix && is_spaced() { Layout::Values } else { Layout::Pitch(Layout::pitch(rows)) }
    }
}
