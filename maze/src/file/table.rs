//! Character grids and number matrices: one row a line, perhaps under a header.

use super::alphabet::Alphabet;
use super::array::square;
use super::assumption::Decision;
use super::block::Block;
use super::error::{Problem, ReadError};
use super::glyph::character_of;
use super::layout::{Layout, bare};
use super::sheet::Sheet;
use super::text::{Text, is_separator, unindent, words};
use super::{Assumption, ReadOptions, Reading};

pub(super) fn read(text: &Text<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let alphabet = Alphabet::of(&text.lines, options.wall);
    let no_maze =
        || options.wall.filter(|_| !alphabet.has_wall(text.whole)).map_or(Problem::NoMaze, Problem::AbsentWall);
    let Block { header, mut rows, is_joined } = Block::find(text, alphabet)?.ok_or_else(no_maze)?;

    let layout = Layout::delimited(&rows).unwrap_or_else(|| {
        rows.iter_mut().for_each(|row| *row = bare(row));
        unindent(&mut rows);
        spacing(&rows, alphabet)
    });
    let mut sheet = match rows[..] {
        [list] if alphabet == Alphabet::Numbers && header.is_none() => {
            square(text, list.trim_matches(is_separator), layout, options)?
        }
        _ => Sheet::new(text, &rows, layout, options)?,
    };
    if is_joined {
        sheet.assumed.push(Assumption(Decision::BlankLines));
    }

    let Some(header) = header else {
        return if sheet.is_convincing() { sheet.finish(None, options) } else { Err(no_maze().into()) };
    };
    let (rows, columns, height, width) = (header.rows, header.columns, sheet.height(), sheet.width);
    if (rows, columns) != (height, width) {
        return Err(Problem::HeaderSize { rows, columns, height, width }.at(text.place(header.first_line)));
    }
    sheet.finish(header.ends.map(|(ends, line)| (ends, text.place(line))), options)
}

/// A matrix that writes its floor as 0 may be spaced in any way. Elsewhere a blank may be a tile.
fn spacing(rows: &[&str], alphabet: Alphabet) -> Layout {
    let all_words = || rows.iter().flat_map(|row| words(row));
    let is_spaced = || 2 * all_words().filter(|word| character_of(word).is_some()).count() > all_words().count();
    let is_matrix = alphabet == Alphabet::Numbers && rows.iter().any(|row| row.contains('0'));
    if is_matrix && is_spaced() { Layout::Values } else { Layout::Pitch(Layout::pitch(rows)) }
}
