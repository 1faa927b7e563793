//! The numbers above a maze: `rows cols`, and perhaps `startX startY endX endY`.

use std::ops::Range;

use super::alphabet::Alphabet;
use crate::Point;
use crate::file::text::{is_blank, words};

/// A header is spread over at most this many lines: `rows`, `cols`, the start and the end.
const MAX_LINES: usize = 4;

pub(in crate::file) struct Header<'a> {
    pub(in crate::file) rows: usize,
    pub(in crate::file) columns: usize,
    pub(in crate::file) first_line: &'a str,
    /// The start and the goal, and the line on which they end.
    pub(in crate::file) ends: Option<([Point; 2], &'a str)>,
}

/// The header above or at the top of the lines in `span`, and the rows after it.
///
/// In a matrix a header's lines look like rows. They are a header if it then agrees with the rest, or else if they are
/// not as wide as the rest.
pub(in crate::file) fn split<'a>(
    lines: &[&'a str],
    span: Range<usize>,
    alphabet: Alphabet,
) -> (Option<Header<'a>>, Vec<&'a str>) {
    let (indices, mut rows): (Vec<usize>, Vec<&str>) =
        span.map(|it| (it, lines[it])).filter(|it| !is_blank(it.1)).unzip();
    let Some((last, others)) = rows.split_last() else { return (None, rows) };
    let is_packed = words(last).nth(1).is_none();
    let width = |row: &str| if is_packed { words(row).next().map_or(0, str::len) } else { words(row).count() };
    let could_be_header = |row: &&&str| alphabet == Alphabet::Numbers && numbers_of(row).is_some();
    let most = others.iter().take(MAX_LINES).take_while(could_be_header).count();
    let narrow = others[..most].iter().take_while(|row| width(row) != width(last)).count();

    let header_of = |taken: usize| {
        let header = Header::at_end_of(&lines[..indices[taken]])?;
        (header.first_line.as_ptr() <= rows[0].as_ptr()).then_some((header, taken))
    };
    let agrees =
        |(header, taken): &(Header<'_>, usize)| (header.rows, header.columns) == (rows.len() - taken, width(last));
    match (0..=most).rev().filter_map(header_of).find(agrees).or_else(|| (0..=narrow).rev().find_map(header_of)) {
        Some((header, taken)) => (Some(header), rows.split_off(taken)),
        None => (None, rows),
    }
}

impl<'a> Header<'a> {
    /// The header that `lines` end with, blank lines aside.
    fn at_end_of(lines: &[&'a str]) -> Option<Self> {
        let mut above = lines.iter().rev().filter(|line| !is_blank(line)).peekable();
        let last_line = **above.peek()?;
        let (mut numbers, mut header) = (Vec::new(), None);
        for (line, more) in above.take(MAX_LINES).map_while(|&line| Some((line, numbers_of(line)?))) {
            numbers.splice(..0, more);
            let (rows, columns, ends) = match numbers[..] {
                [rows, columns] => (rows, columns, None),
                [rows, columns, a, b, c, d] => (rows, columns, Some(([Point::new(a, b), Point::new(c, d)], last_line))),
                _ => continue,
            };
            header = Some(Self { rows: rows.into(), columns: columns.into(), first_line: line, ends });
        }
        header
    }
}

/// The numbers on a line that could be part of a header.
pub(in crate::file) fn numbers_of(line: &str) -> Option<Vec<u16>> {
    const MAX_NUMBERS: usize = 6;
    // Digits with a leading zero are a packed row, and a number too large for any maze is as wrong as the largest.
    let number = |word: &str| {
        let is_plain = word.bytes().all(|byte| byte.is_ascii_digit()) && (word == "0" || !word.starts_with('0'));
        is_plain.then(|| word.parse().unwrap_or(u16::MAX))
    };
    let numbers: Vec<u16> = words(line).take(MAX_NUMBERS + 1).map(number).collect::<Option<_>>()?;
    matches!(numbers.len(), 1 | 2 | 4 | MAX_NUMBERS).then_some(numbers)
}
