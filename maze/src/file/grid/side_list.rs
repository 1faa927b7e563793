//! Recognising a matrix that is no picture of a maze, but a list of its cells with a value for each of their sides.

use super::glyph::Glyph;

/// With fewer cells, neighbours agree too easily by chance.
const MIN_CELLS: usize = 9;

/// An entrance and an exit.
pub(in crate::file) const MAX_GAPS: usize = 2;

/// Whether `rows`, perhaps after two coordinates, are the sides of a walled maze's cells, in any order.
pub(in crate::file) fn is_side_list<'a>(rows: impl Iterator<Item = &'a [Glyph]>) -> bool {
    let sides = |row: &[Glyph]| match *row {
        [a, b, c, d] | [_, _, a, b, c, d] => {
            Some([a, b, c, d]).filter(|it| it.iter().all(|side| matches!(side, Glyph::Zero | Glyph::One)))
        }
        _ => None,
    };
    let Some(cells) = rows.map(sides).collect::<Option<Vec<_>>>().filter(|it| it.len() >= MIN_CELLS) else {
        return false;
    };
    let pairs = || (0..4).flat_map(|one| (0..4).map(move |other| [one, other])).filter(|[one, other]| one != other);
    let mut widths = (2..cells.len()).filter(|&width| cells.len().is_multiple_of(width));
    widths.any(|width| {
        pairs().filter(|&across| are_opposite(&cells, across, 1, width)).any(|across| {
            let mut others = pairs().filter(|down| !down.iter().any(|side| across.contains(side)));
            others.any(|down| are_opposite(&cells, down, width, cells.len()))
        })
    })
}

/// Whether each cell's `front` is the `back` of the cell `step` further on, within each stretch of `length` cells, and
/// the sides at the ends of the stretches are a border.
fn are_opposite(cells: &[[Glyph; 4]], [front, back]: [usize; 2], step: usize, length: usize) -> bool {
    let stretches = || cells.chunks(length);
    let inner = || stretches().flat_map(|it| it.iter().zip(&it[step..]).map(|(one, next)| (one[front], next[back])));
    let outer = || {
        stretches().flat_map(|it| it.iter().zip(&it[length - step..]).flat_map(|(one, last)| [one[back], last[front]]))
    };
    let is_opening = |floor| inner().any(|it| it.0 == floor) && outer().filter(|&it| it == floor).count() <= MAX_GAPS;
    inner().all(|(one, other)| one == other) && [Glyph::Zero, Glyph::One].into_iter().any(is_opening)
}
