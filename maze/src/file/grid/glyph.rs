//! What the characters of a character grid or a matrix stand for.

use crate::file::error::{Problem, excerpt};
use crate::file::text::unquote;

/// In upper case, as are all characters that are compared here.
pub(in crate::file) const WALLS: [char; 6] = ['#', 'W', 'X', '%', '*', '█'];

/// A tile as it is written. What some of them mean depends on the rest of the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::file) enum Glyph {
    Wall,
    Floor,
    Blank,
    /// Floor, except in a Pac-Man layout, where it is a goal.
    Dot,
    Start,
    Goal,
    /// A goal, except in a Pac-Man layout, where it is a ghost and counts as floor.
    LetterG,
    Zero,
    One,
    Two,
    Three,
}

impl Glyph {
    pub(in crate::file) fn of(character: char) -> Option<Self> {
        Some(match character.to_ascii_uppercase() {
            '.' => Self::Dot,
            '-' | 'O' => Self::Floor,
            'S' | 'A' | 'P' | 'R' => Self::Start,
            'G' => Self::LetterG,
            'E' | 'F' | 'B' | 'T' => Self::Goal,
            '0' => Self::Zero,
            '1' => Self::One,
            '2' => Self::Two,
            '3' => Self::Three,
            wall if WALLS.contains(&wall) => Self::Wall,
            // A tab is not a blank, since its width depends on the text editor.
            blank if blank.is_whitespace() && blank != '\t' => Self::Blank,
            _ => return None,
        })
    }

    pub(in crate::file) fn is_digit(self) -> bool {
        matches!(self, Self::Zero | Self::One | Self::Two | Self::Three)
    }
}

/// Whether `character` marks a start or a goal.
pub(in crate::file) fn is_mark(character: char) -> bool {
    matches!(Glyph::of(character), Some(Glyph::Start | Glyph::Goal | Glyph::LetterG))
}

/// Whether `word` is a number of any kind.
pub(in crate::file) fn is_number(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
        && (word.bytes().all(|byte| byte.is_ascii_digit()) || word.parse::<f64>().is_ok())
}

/// The one character that a cell stands for: a blank if it is empty, and `1` for `"1"`, `1.0` or `1E+00`.
pub(in crate::file) fn character_of(cell: &str) -> Option<char> {
    let cell = if cell.len() > 1 { unquote(cell).trim() } else { cell };
    let mut characters = cell.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(' '),
        (only, None) => only,
        _ => char::from_digit(whole_number(cell)?.into(), 4),
    }
}

/// A number as `4`, `4.0` or `4E+00`. Other spellings, such as `001` and `0E1`, are packed rows of a matrix.
pub(in crate::file) fn whole_number(word: &str) -> Option<u16> {
    if !(word.contains('.') || word.contains("e+") || word.contains("E+")) {
        return word.parse().ok().filter(|_| word == "0" || !word.starts_with(['0', '+']));
    }
    let value: f64 = word.parse().ok()?;
    Some(value as u16).filter(|&whole| f64::from(whole) == value)
}

/// Reads cells, and checks that only one character is the wall.
pub(in crate::file) struct Lexer {
    given_wall: Option<char>,
    /// The first character met that could be the wall.
    wall: Option<char>,
}

impl Lexer {
    pub(in crate::file) fn new(given_wall: Option<char>) -> Self {
        Self { given_wall: given_wall.map(|wall| wall.to_ascii_uppercase()), wall: None }
    }

    pub(in crate::file) fn glyph(&mut self, cell: &str) -> Result<Glyph, Problem> {
        let character = character_of(cell).ok_or_else(|| unknown(cell))?.to_ascii_uppercase();
        if self.given_wall == Some(character) {
            self.wall = self.given_wall;
            return Ok(Glyph::Wall);
        }
        let glyph = Glyph::of(character).ok_or_else(|| unknown(cell))?;
        if !matches!(glyph, Glyph::Wall | Glyph::Zero | Glyph::One) {
            return Ok(glyph);
        }
        if self.given_wall.is_some() {
            return Ok(Glyph::Floor);
        }
        let first = *self.wall.get_or_insert(character);
        if first == character || (first.is_ascii_digit() && glyph.is_digit()) {
            Ok(glyph)
        } else {
            Err(Problem::TwoWalls(first, character))
        }
    }

    /// The wall among the cells read so far; for a matrix, the first of 0 and 1.
    pub(in crate::file) fn wall(&self) -> Option<char> {
        self.wall
    }
}

fn unknown(cell: &str) -> Problem {
    let word = unquote(cell).trim();
    match word.parse() {
        _ if is_number(word) => Problem::BadValue(excerpt(word)),
        Ok(character) => Problem::unknown(character),
        Err(_) => Problem::ForeignTile(excerpt(cell)),
    }
}
