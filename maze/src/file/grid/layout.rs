//! How a row's text is cut into cells.

use crate::file::text::{is_separator, unquote};

pub(in crate::file) const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::file) enum Layout {
    /// A cell every so many characters, blanks included: 1 without spaces between tiles, 2 with.
    Pitch(usize),
    /// ASCII art with posts so many characters apart: a post's column, then all up to the next.
    Posts(usize),
    /// A spreadsheet's row, whose cells may be empty.
    Delimited(char),
    /// Values as in program text: separated by commas or white space, perhaps quoted, perhaps with comments.
    Values,
}

impl Layout {
    /// Each cell is a slice of `row`, so that its place can be found.
    pub(in crate::file) fn cells(self, mut row: &str) -> impl Iterator<Item = &str> {
        let (mut count, mut is_done) = (0, false);
        std::iter::from_fn(move || {
            count += 1;
            let characters = |count| row.char_indices().nth(count).map_or(row.len(), |(end, _)| end);
            let length = match self {
                Self::Pitch(pitch) => characters(pitch),
                Self::Posts(pitch) => characters(if count % 2 == 1 { 1 } else { pitch - 1 }),
                Self::Values => {
                    row = skip_separators(row);
                    value_length(row)
                }
                Self::Delimited(_) if is_done => return None,
                Self::Delimited(delimiter) => {
                    let parts = row.split_once(delimiter);
                    is_done = parts.is_none();
                    let cell;
                    (cell, row) = parts.unwrap_or((row, ""));
                    return Some(cell);
                }
            };
            let cell;
            (cell, row) = row.split_at(length);
            Some(cell).filter(|cell| !cell.is_empty())
        })
    }

    /// The spreadsheet layout, if most of `rows` have the same delimiter between their first and last tiles.
    pub(in crate::file) fn delimited(rows: &[&str]) -> Option<Self> {
        let rows_with =
            |delimiter| rows.iter().filter(|row| row.trim_matches(is_separator).contains(delimiter)).count();
        // The last wins a tie, which is the comma: a tab after a comma is only white space.
        let (count, delimiter) = DELIMITERS.into_iter().rev().map(|it| (rows_with(it), it)).max_by_key(|it| it.0)?;
        (2 * count >= rows.len()).then_some(Self::Delimited(delimiter))
    }

    /// The distance between the tiles of `rows`, which are not indented.
    ///
    /// A few tiles that touch do not make a spaced grid a packed one: they are damage, and will be refused as such.
    pub(in crate::file) fn pitch(rows: &[&str]) -> usize {
        let touches = |row: &&str| gaps(row).any(|gap| gap == 1);
        let (touching, all) = rows
            .iter()
            .flat_map(|row| gaps(row))
            .fold((0_usize, 0), |(touching, all), gap| (touching + usize::from(gap == 1), all + 1));
        if touching * 8 > all || (rows.first().is_some_and(touches) && rows.last().is_some_and(touches)) {
            return 1;
        }
        // Tiles that are far apart have blank floor between them, not wide spacing.
        rows.iter().flat_map(|row| gaps(row)).filter(|&gap| gap > 1).min().filter(|&gap| gap <= 3).unwrap_or(1)
    }
}

/// The distances from each character that is not blank to the next.
fn gaps(row: &str) -> impl Iterator<Item = usize> {
    let mut columns = row.chars().enumerate().filter(|(_, it)| !it.is_whitespace()).map(|(column, _)| column);
    let first = columns.next().unwrap_or(0);
    columns.scan(first, |last, column| Some(column - std::mem::replace(last, column)))
}

/// A row without the quotes and trailing delimiters that it has as a string in a list, or as a spreadsheet's one column.
pub(in crate::file) fn strip_quoting(row: &str) -> &str {
    let content = row.trim_end_matches(|it: char| it.is_whitespace() || DELIMITERS.contains(&it));
    let tail = &row[content.len()..];
    match unquote(content) {
        inside if inside.len() < content.len() && !inside.contains(['"', '\'']) => inside,
        _ => &row[..content.len() + tail.find(DELIMITERS).unwrap_or(tail.len())],
    }
}

/// Skips commas, white space and comments.
pub(in crate::file) fn skip_separators(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|it: char| it.is_whitespace() || it == ',');
        match comment_length(text) {
            Some(length) => text = &text[length..],
            None => return text,
        }
    }
}

/// The length of the comment that `text` begins with. A `#` begins one only if words follow, since it is also a wall.
pub(in crate::file) fn comment_length(text: &str) -> Option<usize> {
    let line_length = || text.find(['\n', '\r']).unwrap_or(text.len());
    match text.as_bytes() {
        [b'/', b'*', rest @ ..] => {
            // One that runs into the next was not closed, and would swallow the rows between them.
            let end = rest.windows(2).position(|pair| pair == b"*/" || pair == b"/*")?;
            (rest[end] == b'*').then_some(end + 4)
        }
        [b'/', b'/', ..] => Some(line_length()),
        [b'#', ..] => {
            let mut next = text[1..].chars().skip_while(|&it| it == ' ');
            let (first, second) = (next.next()?, next.next().unwrap_or(' '));
            (first.is_numeric() || (first.is_alphabetic() && second.is_alphanumeric())).then(line_length)
        }
        _ => None,
    }
}

/// The length of the quoted string that `text` begins with, if it closes on its line.
pub(in crate::file) fn string_length(text: &str) -> Option<usize> {
    let quote = text.chars().next().filter(|it| matches!(it, '"' | '\''))?;
    let end = 1 + text[1..].find([quote, '\n', '\r'])?;
    text[end..].starts_with(quote).then_some(end + 1)
}

fn value_length(text: &str) -> usize {
    let is_end = |&(at, character): &(usize, char)| at > 0 && (character.is_whitespace() || ",/".contains(character));
    string_length(text).unwrap_or_else(|| text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at))
}
