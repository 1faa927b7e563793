//! Character grids and number matrices: one row a line, perhaps under a header.

use super::alphabet::Alphabet;
use super::block::Block;
use super::glyph::character_of;
use super::glyph_grid::GlyphGrid;
use super::labels;
use super::layout::{Layout, strip_quoting};
use crate::file::assumption::Assumption;
use crate::file::error::{Problem, ReadError};
use crate::file::options::ReadOptions;
use crate::file::reading::Reading;
use crate::file::source::array::fold_into_square;
use crate::file::source::keys::Keys;
use crate::file::text::{Text, is_separator, unindent, words};

pub(in crate::file) fn read(text: &Text<'_>, keys: &Keys, options: &ReadOptions) -> Result<Reading, ReadError> {
    let Some(blanked) = labels::blank_out(text, options)? else { return read_rows(text, keys, options) };
    let mut reading = read_rows(&Text::new(&blanked)?, keys, options)?;
    reading.assumed.insert(0, Assumption::Labels);
    Ok(reading)
}

fn read_rows(text: &Text<'_>, keys: &Keys, options: &ReadOptions) -> Result<Reading, ReadError> {
    let alphabet = Alphabet::of(&text.lines, options.wall);
    let no_maze =
        || options.wall.filter(|_| !alphabet.has_wall(text.whole)).map_or(Problem::NoMaze, Problem::AbsentWall);
    let Block { header, mut rows, skips_blank_lines } = Block::find(text, alphabet)?.ok_or_else(no_maze)?;

    let layout = Layout::delimited(&rows).unwrap_or_else(|| {
        for row in &mut rows {
            *row = strip_quoting(row);
        }
        unindent(&mut rows);
        spacing(&rows, alphabet)
    });
    let mut glyph_grid = match rows[..] {
        [list] if alphabet == Alphabet::Numbers && header.is_none() => {
            fold_into_square(text, list.trim_matches(is_separator), layout, options)?
        }
        _ => GlyphGrid::new(text, &rows, layout, options)?,
    };
    if skips_blank_lines {
        glyph_grid.assumed.push(Assumption::BlankLines);
    }

    let Some(header) = header else {
        return if glyph_grid.looks_like_maze() {
            glyph_grid.finish(None, keys, options)
        } else {
            Err(no_maze().into())
        };
    };
    let (rows, columns, height, width) = (header.rows, header.columns, glyph_grid.height(), glyph_grid.width);
    if (rows, columns) != (height, width) {
        return Err(Problem::HeaderSize { rows, columns, height, width }.at(text.place(header.first_line)));
    }
    glyph_grid.finish(header.ends.map(|(ends, line)| (ends, text.place(line))), keys, options)
}

/// A matrix that writes every tile as a digit may be spaced in any way. Elsewhere a blank may be a tile.
fn spacing(rows: &[&str], alphabet: Alphabet) -> Layout {
    let all_words = || rows.iter().flat_map(|row| words(row));
    let is_spaced = || 2 * all_words().filter(|word| character_of(word).is_some()).count() > all_words().count();
    let has = |digit| rows.iter().any(|row| row.contains(digit));
    let is_full = || {
        all_words().all(|word| character_of(word).is_some())
            && rows.iter().map(|row| words(row).count()).is_sorted_by(usize::eq)
    };
    let is_matrix = alphabet == Alphabet::Numbers && has('0') && (has('1') || is_full());
    if is_matrix && is_spaced() { Layout::Values } else { Layout::Pitch(Layout::pitch(rows)) }
}
