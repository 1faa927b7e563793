//! Finding the lines of a character grid or matrix among titles, underlines, footers and blank lines.

use std::ops::Range;

use super::glyph::{Glyph, WALLS, is_mark, is_number};
use super::text::{is_blank, is_separator, words};

/// What a file's rows are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Numbers,
    Characters { wall: char },
}

impl Alphabet {
    /// The alphabet with the most rows among `lines`.
    pub(super) fn of(lines: &[&str], given_wall: Option<char>) -> Self {
        match given_wall {
            Some(wall) if wall.is_ascii_digit() => return Self::Numbers,
            Some(wall) => return Self::Characters { wall: wall.to_ascii_uppercase() },
            None => {}
        }
        let weight = |alphabet: &Self| {
            let rows = lines.iter().filter(|line| alphabet.has_wall(line) && alphabet.is_row(line));
            rows.fold((0_usize, 0), |(count, walls), row| {
                (count + 1, walls + row.chars().filter(|&it| alphabet.is_wall(it)).count())
            })
        };
        // Of equals the last wins, so that a grid without any wall is one of `#`.
        let characters = WALLS.into_iter().rev().map(|wall| Self::Characters { wall });
        [Self::Numbers].into_iter().chain(characters).max_by_key(weight).unwrap_or(Self::Numbers)
    }

    /// The runs of adjoining rows, without the words and rules at their edges.
    pub(super) fn runs(self, lines: &[&str]) -> Vec<Range<usize>> {
        let is_row: Vec<bool> = lines.iter().map(|line| self.is_row(line)).collect();
        let mut start = 0;
        let runs = is_row.chunk_by(|one, other| one == other).filter_map(|chunk| {
            let run = start..start + chunk.len();
            start = run.end;
            chunk[0].then(|| self.without_trimmings(lines, run))
        });
        runs.filter(|run| !run.is_empty()).collect()
    }

    /// Whether `line`, which is not a row, is too like `row` to be passed over as a title or a footer.
    pub(super) fn is_damaged(self, line: &str, row: &str) -> bool {
        let is_plain = |&it: &char| self.is_wall(it) || self.is_floor(it);
        let tiles = written(row).count();
        let plain = written(line).filter(is_plain).count();
        // A row with a remark beside it.
        let holds_row = || {
            let stretches = line.split(|it| !(is_plain(&it) || is_mark(it) || is_separator(it)));
            stretches.into_iter().any(|it| self.has_wall(it) && written(it).filter(is_plain).count() * 4 >= tiles * 3)
        };
        let is_mostly_tiles = 2 * plain >= written(line).count() && 2 * plain >= tiles.min(written(line).count() + 2);
        self.has_wall(line) && if has_word(line, self) { holds_row() && plain >= tiles.min(4) } else { is_mostly_tiles }
    }

    /// Whether `row` could be the top or bottom border: one character, but for an entrance or two.
    pub(super) fn is_border(self, row: &str) -> bool {
        let mut candidates = written(row).take(3).filter(|&it| self.is_wall(it));
        let length = row.trim().chars().count();
        candidates.any(|wall| {
            let (walls, others) = (written(row).filter(|&it| it == wall).count(), written(row).count());
            others - walls <= 2 && 2 * walls > others && 3 * walls > length
        })
    }

    pub(super) fn has_wall(self, line: &str) -> bool {
        line.chars().any(|it| self.is_wall(it))
    }

    fn is_wall(self, character: char) -> bool {
        match self {
            Self::Numbers => matches!(character, '0' | '1'),
            Self::Characters { wall } => character.to_ascii_uppercase() == wall,
        }
    }

    fn is_floor(self, character: char) -> bool {
        match self {
            Self::Numbers => character.is_ascii_digit(),
            Self::Characters { .. } => matches!(Glyph::of(character), Some(Glyph::Floor | Glyph::Dot)),
        }
    }

    /// Rows with values out of range, or with a second kind of wall, count too: they are to be refused, not skipped.
    fn is_row(self, line: &str) -> bool {
        match self {
            _ if is_blank(line) => false,
            Self::Numbers => {
                words(line).all(is_matrix_word) && (words(line).nth(1).is_some() || !line.trim().chars().all(is_mark))
            }
            Self::Characters { .. } => {
                let has_wall = self.has_wall(line);
                let is_known = |glyph: Glyph| has_wall || !glyph.is_digit();
                written(line).all(|it| self.is_wall(it) || Glyph::of(it).is_some_and(is_known))
            }
        }
    }

    fn without_trimmings(self, lines: &[&str], mut run: Range<usize>) -> Range<usize> {
        /// Titles and rules are few, and each costs a look at the whole run.
        const MAX_TRIMMED_LINES: usize = 16;
        let is_text = |index: Option<usize>| index.and_then(|it| lines.get(it)).is_some_and(|line| !is_blank(line));
        for _ in 0..if self == Self::Numbers { 0 } else { MAX_TRIMMED_LINES } {
            match &lines[run.clone()] {
                [first, rest @ ..] if self.is_trimming(first, rest, is_text(run.start.checked_sub(1))) => {
                    run.start += 1
                }
                [rest @ .., last] if self.is_trimming(last, rest, is_text(Some(run.end))) => run.end -= 1,
                _ => break,
            }
        }
        run
    }

    /// Whether `line`, though all of it could be tiles, is a word or a rule next to the `rows`.
    fn is_trimming(self, line: &str, rows: &[&str], adjoins_text: bool) -> bool {
        let length = |line: &str| line.trim().chars().count();
        let fits = || rows.iter().any(|row| self.has_wall(row) && length(row) == length(line));
        let letters = || line.trim().chars().zip(line.trim().chars().skip(1));
        let Some(first) = line.trim_matches(is_separator).chars().next() else { return false };

        if line.trim_matches(is_separator).chars().all(|it| it == first) && length(line) > 2 {
            let is_used = self.is_wall(first) || rows.iter().any(|row| self.has_wall(row) && row.contains(first));
            let could_be_rule = if is_used { adjoins_text && !fits() } else { adjoins_text || first == '-' };
            return could_be_rule && !first.is_alphabetic() && rows.iter().any(|row| self.has_wall(row));
        }
        let has_letter_pair = letters().any(|(one, next)| one.is_alphabetic() && next.is_alphabetic() && one != next);
        let is_mostly_walls = 2 * written(line).filter(|&it| self.is_wall(it)).count() > written(line).count();
        let is_only_letters = line.trim_end_matches('.').chars().all(|it| it.is_alphabetic() || is_separator(it));
        has_word(line, self)
            || (has_letter_pair && is_only_letters && !is_mostly_walls && !(fits() && self.uses_letters(rows)))
    }

    fn uses_letters(self, rows: &[&str]) -> bool {
        rows.iter().any(|row| row.chars().any(|it| it.is_alphabetic() && (self.is_wall(it) || self.is_floor(it))))
    }
}

/// A number, a mark, or digits and marks without spaces.
fn is_matrix_word(word: &str) -> bool {
    let marks = word.chars().filter(|&it| is_mark(it)).count();
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    is_number(word) || (marks + digits == word.len() && (word.len() == 1 || (word.len() > 2 && 2 * digits >= marks)))
}

/// Whether `line` has three letters in a row, not all alike and none of them a wall or floor.
fn has_word(line: &str, alphabet: Alphabet) -> bool {
    let stretches = line.split(|it: char| !it.is_alphabetic() || alphabet.is_wall(it) || alphabet.is_floor(it));
    stretches.into_iter().any(|it| it.chars().count() >= 3 && it.chars().any(|letter| !it.starts_with(letter)))
}

fn written(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&it| !is_separator(it))
}
