//! The numbers that pandas, R and spreadsheets put above a table's columns and before its rows.

use super::glyph::whole_number;
use super::header::numbers_of;
use super::layout::DELIMITERS;
use crate::Point;
use crate::file::error::{Problem, ReadError};
use crate::file::options::ReadOptions;
use crate::file::text::{Text, is_blank, words};

/// From this many numbers on, counting is no accident. `0,1,2` could be floor, a wall and the goal.
const MIN_LABELS: usize = 4;

/// The text with blanks for its labels, so that every tile keeps its place. `None` if it has no labels.
pub(in crate::file) fn blank_out(text: &Text<'_>, options: &ReadOptions) -> Result<Option<String>, ReadError> {
    let labels = find(text, options)?;
    if labels.is_empty() {
        return Ok(None);
    }
    let (mut blanked, mut rest) = (String::with_capacity(text.whole.len()), text.whole);
    for label in labels {
        let (before, after) = rest.split_at(label.as_ptr().addr() - rest.as_ptr().addr());
        blanked.push_str(before);
        blanked.extend(label.chars().map(|_| ' '));
        rest = &after[label.len()..];
    }
    Ok(Some(blanked + rest))
}

/// The line of column labels and each row's label, in the order of the text.
fn find<'a>(text: &Text<'a>, options: &ReadOptions) -> Result<Vec<&'a str>, ReadError> {
    let lines: Vec<&str> = text.lines.iter().copied().filter(|line| !is_blank(line)).collect();
    let is_top = |line: &&str| column_count(line).is_some() || (label(line).is_some() && words(line).nth(2).is_some());
    let is_under_header = |top: usize| lines[..top].last().is_some_and(|line| numbers_of(line).is_some());
    let Some(top) = lines.iter().position(is_top).filter(|&top| !is_under_header(top)) else { return Ok(Vec::new()) };

    let columns = column_count(lines[top]);
    let rows = &lines[top + usize::from(columns.is_some())..];
    let Some(cells) = rows.first().map(|row| words(row).count()) else { return Ok(Vec::new()) };
    let index = row_labels(rows);
    let has_corner = lines[top].starts_with(DELIMITERS) && !rows[0].starts_with(DELIMITERS);
    let has_both = index.len() > 1 && columns.is_some_and(|count| has_corner || cells == count + 1);
    let has_index = has_both || index.len() >= MIN_LABELS;
    let has_columns =
        has_both || columns.is_some_and(|count| count >= MIN_LABELS && cells <= count + usize::from(has_index));

    if !has_index && !has_columns && lines[top].contains(DELIMITERS) && label(lines[top]) == Some(0) {
        let two = match columns {
            Some(3) if cells == 3 => Some(Point::new(2, 0)),
            None if index.len() == 3 => Some(Point::new(0, 2)),
            _ => None,
        };
        if let Some(two) = two.filter(|&two| options.start != Some(two) && options.goal != Some(two)) {
            return Err(Problem::LabelsOrTiles(two).at(text.place(lines[top])));
        }
    }
    Ok(has_columns.then_some(lines[top]).into_iter().chain(index.into_iter().filter(|_| has_index)).collect())
}

/// How many columns `line` numbers, from 0 or 1, as in `,0,1,2` or `"","V1","V2"`. The index may have a name.
fn column_count(line: &str) -> Option<usize> {
    let number =
        |word: &str| whole_number(word.trim_start_matches(|it: char| it.is_alphabetic() || it == '_')).map(u32::from);
    let is_name = |cell: &str| words(cell).next().is_some_and(|word| number(word).is_none() && word.len() > 1);
    let labels = line.split_once(DELIMITERS).filter(|(corner, _)| is_name(corner)).map_or(line, |(_, rest)| rest);
    let first = words(labels).next().and_then(number).filter(|&first| first <= 1)?;
    let counts_up = words(labels).zip(first..).all(|(word, wanted)| number(word) == Some(wanted));
    Some(words(labels).count()).filter(|&count| counts_up && count > 2)
}

/// The first word of each row, if these count up through the whole table.
fn row_labels<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    let Some(first) = label(rows[0]) else { return Vec::new() };
    let count = rows.iter().zip(first..).take_while(|&(row, wanted)| label(row) == Some(wanted)).count();
    if rows.get(count).is_some_and(|next| words(next).count() == words(rows[0]).count() && label(next).is_some()) {
        return Vec::new();
    }
    rows[..count].iter().filter_map(|row| words(row).next()).collect()
}

fn label(row: &str) -> Option<u32> {
    whole_number(words(row).next()?).map(u32::from)
}
