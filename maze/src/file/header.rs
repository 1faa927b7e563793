//! The numbers above a maze: `rows cols`, and perhaps `startX startY endX endY`.

use super::text::{is_blank, words};
use crate::Point;

/// A header is spread over at most this many lines: `rows`, `cols`, the start and the end.
pub(super) const MAX_LINES: usize = 4;

pub(super) struct Header<'a> {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) first_line: &'a str,
    /// The start and the goal, and the line on which they end.
    pub(super) ends: Option<([Point; 2], &'a str)>,
}

impl<'a> Header<'a> {
    /// The header that `lines` end with, blank lines aside.
    pub(super) fn ending(lines: &[&'a str]) -> Option<Self> {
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
pub(super) fn numbers_of(line: &str) -> Option<Vec<u16>> {
    const MAX_NUMBERS: usize = 6;
    // Digits with a leading zero are a packed row, and a number too large for any maze is as wrong as the largest.
    let number = |word: &str| {
        let is_plain = word.bytes().all(|byte| byte.is_ascii_digit()) && (word == "0" || !word.starts_with('0'));
        is_plain.then(|| word.parse().unwrap_or(u16::MAX))
    };
    words(line).take(MAX_NUMBERS + 1).map(number).collect::<Option<Vec<_>>>().filter(|it| it.len() <= MAX_NUMBERS)
}
