//! What the rows of a character grid or a matrix are made of, and whether a line could be one.

use super::glyph::{Glyph, WALLS, is_mark, is_number};
use crate::file::text::{is_blank, non_separators, words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::file) enum Alphabet {
    Numbers,
    Characters { wall: char },
}

impl Alphabet {
    /// The alphabet with the most rows among `lines`.
    pub(in crate::file) fn of(lines: &[&str], given_wall: Option<char>) -> Self {
        match given_wall {
            Some(wall) if wall.is_ascii_digit() => return Self::Numbers,
            Some(wall) => return Self::Characters { wall: wall.to_ascii_uppercase() },
            None => {}
        }
        let score = |alphabet: &Self| {
            let rows = lines.iter().filter(|line| alphabet.has_wall(line) && alphabet.is_all_tiles(line));
            rows.fold((0_usize, 0), |(count, walls), row| (count + 1, walls + alphabet.walls_in(row)))
        };
        // The last wins a tie, so that a grid without any wall gets `#`.
        let characters = WALLS.into_iter().rev().map(|wall| Self::Characters { wall });
        [Self::Numbers].into_iter().chain(characters).max_by_key(score).unwrap_or(Self::Numbers)
    }

    /// Whether all of `line` could be tiles. Values out of range and a second kind of wall count too, since such a row
    /// is to be refused and not skipped.
    pub(in crate::file) fn is_all_tiles(self, line: &str) -> bool {
        match self {
            _ if is_blank(line) => false,
            Self::Numbers => {
                words(line).all(is_matrix_word) && (non_separators(line).nth(1).is_some() || !line.contains(is_mark))
            }
            Self::Characters { .. } => {
                let has_wall = self.has_wall(line);
                let is_known = |glyph: Glyph| has_wall || !glyph.is_digit();
                non_separators(line).all(|it| self.is_wall(it) || Glyph::of(it).is_some_and(is_known))
            }
        }
    }

    /// Whether `row` could be the top or bottom border: all one kind of wall, but for an entrance or two.
    pub(in crate::file) fn is_border(self, row: &str) -> bool {
        self.border_wall(row).is_some()
    }

    /// The wall that `row` is made of, if it could be a border.
    pub(in crate::file) fn border_wall(self, row: &str) -> Option<char> {
        let (tiles, length) = (non_separators(row).count(), row.trim().chars().count());
        non_separators(row).take(3).filter(|&it| self.is_wall(it)).find(|&wall| {
            let walls = non_separators(row).filter(|&it| it == wall).count();
            tiles - walls <= 2 && 2 * walls > tiles && 3 * walls > length
        })
    }

    pub(in crate::file) fn has_wall(self, line: &str) -> bool {
        line.contains(|it| self.is_wall(it))
    }

    pub(in crate::file) fn walls_in(self, line: &str) -> usize {
        line.chars().filter(|&it| self.is_wall(it)).count()
    }

    /// In a matrix, either of 0 and 1 may turn out to be the wall.
    pub(in crate::file) fn is_wall(self, character: char) -> bool {
        match self {
            Self::Numbers => matches!(character, '0' | '1'),
            Self::Characters { wall } => character.to_ascii_uppercase() == wall,
        }
    }

    /// Whether `character` is wall or floor, as opposed to a mark or no tile at all.
    pub(in crate::file) fn is_wall_or_floor(self, character: char) -> bool {
        match self {
            Self::Numbers => character.is_ascii_digit(),
            Self::Characters { .. } => {
                self.is_wall(character) || matches!(Glyph::of(character), Some(Glyph::Floor | Glyph::Dot))
            }
        }
    }
}

/// A number, a mark, or a packed row of digits and marks, as opposed to a title such as `Part2`.
fn is_matrix_word(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let marks = word.len() - digits;
    let is_tiles = || word.chars().all(|it| it.is_ascii_digit() || is_mark(it));
    is_number(word) || (is_tiles() && (word.len() == 1 || (word.len() > 2 && 2 * digits >= marks)))
}
