//! From bytes to lines, and from any piece of those back to its line and column.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Place, Problem, ReadError};
use super::options::ReadOptions;
use crate::Grid;

/// Room for a 513×513 matrix with one value a line, as JSON is often printed.
const MAX_LINES: usize = 300_000;

/// No row comes near this, so a longer line must hold a whole maze.
const LONGEST_ROW_BYTES: usize = 1 << 20;
/// Fewer are more likely a title's words, or a setting beside the maze.
const MIN_BOOLEAN_TILES: usize = 4;

/// The first bytes of formats that are not read, so that the error can name the format.
const SIGNATURES: [(&[u8], &str); 9] = [
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"GIF8", "a GIF image"),
    (b"RIFF", "a WebP image or other media"),
    (b"%PDF-", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"{\\rtf", "a rich text document"),
    (b"<?xml", "SVG or other XML"),
    (b"<svg", "an SVG image"),
];

/// Goes by the byte order mark, or else takes the first encoding that fits. Tiles are nearly always ASCII, so a wrong
/// guess can garble a title but not a maze.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(Problem::Unsupported(kind));
    }
    let strictly = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let text = match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => encoding.decode(bytes).0,
        None => strictly(UTF_8).or_else(|| strictly(GBK)).unwrap_or_else(|| WINDOWS_1252.decode(bytes).0),
    };
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Problem::Unsupported("binary data"));
    }
    Ok(text)
}

/// ASCII in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    if !bytes.contains(&0) {
        return None;
    }
    let (even, odd) = (zeros(0), zeros(1));
    (even.abs_diff(odd) * 8 > bytes.len()).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// The ASCII character for a full-width one, such as `１` or `，`, as a Chinese or Japanese keyboard types it.
pub(super) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')).unwrap_or(character),
        '\u{3000}' => ' ',
        _ => character,
    }
}

/// With full-width characters narrowed, and true and false as 1 and 0, each in its column. `None` if it has neither.
pub(super) fn plain_spelling(text: &str) -> Option<String> {
    const BOOLEANS: [[&str; 3]; 2] = [["true", "True", "TRUE"], ["false", "False", "FALSE"]];
    let count = |word: &&str| text.matches(word).take(MIN_BOOLEAN_TILES).count();
    let has_booleans = BOOLEANS.as_flattened().iter().map(count).sum::<usize>() >= MIN_BOOLEAN_TILES;
    let mut plain = (has_booleans || !text.is_ascii()).then(|| String::from_iter(text.chars().map(narrow)))?;
    for (words, digit) in BOOLEANS.into_iter().zip(["1   ", "0    "]).filter(|_| has_booleans) {
        for word in words {
            plain = plain.replace(word, digit);
        }
    }
    Some(plain)
}

pub(super) struct Text<'a> {
    pub(super) whole: &'a str,
    /// Without their ends, which may be LF, CRLF or CR. There is at least one.
    pub(super) lines: Vec<&'a str>,
}

impl<'a> Text<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, Problem> {
        // Old editors end a file with Ctrl-Z, and a file that was converted twice has two byte order marks.
        let whole = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1a']);
        let lines = whole.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let lines: Vec<&str> = lines.take(MAX_LINES + 1).collect();
        if lines.len() > MAX_LINES {
            return Err(Problem::TooManyLines(MAX_LINES));
        }
        Ok(Self { whole, lines })
    }

    /// Refuses in one pass what the readers would take many to find no maze in.
    pub(super) fn check_long_lines(&self, options: &ReadOptions) -> Result<(), ReadError> {
        let most_tiles = usize::from(options.max_side.min(Grid::MAX_SIDE)).pow(2);
        for line in self.lines.iter().filter(|line| line.len() > LONGEST_ROW_BYTES) {
            let is_between_values = |byte: &u8| b" \t,;\"'[]{}()".contains(byte);
            let values = line.as_bytes().split(is_between_values).filter(|value| !value.is_empty());
            let (count, longest) = values.fold((0, 0), |(count, longest), value| (count + 1, value.len().max(longest)));
            let tiles: usize = if count == 1 { line.trim().chars().count() } else { count };
            // In brackets it may have keys beside it. Without, it can only be folded into a square.
            let could_be_maze = match line.contains(['[', '{', '(']) {
                true => count.max(longest) <= most_tiles + LONGEST_ROW_BYTES,
                false => (2..=most_tiles).contains(&tiles) && tiles.isqrt().pow(2) == tiles,
            };
            if !could_be_maze {
                return Err(Problem::LongLine.at(self.place(line)));
            }
        }
        Ok(())
    }

    /// Where `piece`, which is a slice of this text, begins.
    pub(super) fn place(&self, piece: &str) -> Place {
        let line = self.line_number(piece);
        let text = self.lines[line - 1];
        let offset = piece.as_ptr().addr().saturating_sub(text.as_ptr().addr());
        Place::Text { line, column: 1 + text.char_indices().take_while(|&(at, _)| at < offset).count() }
    }

    pub(super) fn line_number(&self, piece: &str) -> usize {
        self.lines.partition_point(|line| line.as_ptr() <= piece.as_ptr()).max(1)
    }
}

/// What may stand between or around tiles without being one.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\'')
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The characters of `line` that are not separators.
pub(super) fn non_separators(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&it| !is_separator(it))
}

/// Whether a line is empty, or an empty row of a spreadsheet.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// Takes off the white space that all of `lines` begin with.
pub(super) fn unindent(lines: &mut [&str]) {
    let Some(&first) = lines.first() else { return };
    let shared_bytes = |line: &&str| -> usize {
        let shared = first.chars().zip(line.chars()).take_while(|&(one, other)| one == other && one.is_whitespace());
        shared.map(|(character, _)| character.len_utf8()).sum()
    };
    let indent = lines.iter().map(shared_bytes).min().unwrap_or(0);
    for line in lines {
        *line = &line[indent..];
    }
}

/// What is inside a pair of quotes, or else all of `text`.
pub(super) fn unquote(text: &str) -> &str {
    let inside = |quote| text.trim().strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}
