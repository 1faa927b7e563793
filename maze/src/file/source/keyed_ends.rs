//! Finding the tiles that a file's `start` and `end` keys mean.

use super::keys::{Coordinates, Keys};
use crate::file::assumption::Assumption;
use crate::file::builder::MazeBuilder;
use crate::file::end::End;
use crate::file::error::{Place, Problem, ReadError};
use crate::file::options::ReadOptions;
use crate::{Point, Tile};

struct KeyedEnd {
    end: End,
    place: Place,
    /// Where it is if the column comes first, and if the row does.
    points: [Point; 2],
}

/// Gives `builder` the ends in `keys`, but for those that a header or an option gives. `numbered` are the 2s and 3s.
///
/// Programs disagree on the order of a bare pair, so it is read only if the maze rules out the other order.
pub(in crate::file) fn add(
    builder: &mut MazeBuilder,
    keys: &Keys,
    numbered: &[Point],
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let mut ends = Vec::new();
    for (end, given) in [(End::Start, options.start), (End::Goal, options.goal)] {
        let is_settled = given.is_some() || builder.ends.header[end as usize].is_some();
        let Some((coordinates, place)) = keys.ends[end as usize].filter(|_| !is_settled) else { continue };
        let points = match coordinates {
            Coordinates::Point(point) => [point; 2],
            Coordinates::Pair(first, second) => [Point::new(first, second), Point::new(second, first)],
            // A legend, such as `"start": 2`.
            Coordinates::Unreadable if !builder.ends.marks(end).is_empty() || !numbered.is_empty() => continue,
            Coordinates::Unreadable => return Err(Problem::UnreadableEnd(end).at(place)),
        };
        ends.push(KeyedEnd { end, place, points });
    }

    let mut order = 0;
    if let Some(doubtful) = ends.iter().find(|it| it.points[0] != it.points[1]) {
        // `None` if an end is on a wall or outside, and otherwise how many ends are on their marks.
        let fit = |order: usize| {
            let is_marked = |it: &&KeyedEnd| {
                builder.ends.marks(it.end).contains(&it.points[order]) || numbered.contains(&it.points[order])
            };
            let is_on_floor = ends.iter().all(|it| builder.grid.get(it.points[order]) != Tile::Wall);
            is_on_floor.then(|| ends.iter().filter(is_marked).count())
        };
        let (column_first, row_first) = (fit(0), fit(1));
        if column_first == row_first {
            let [one, other] = doubtful.points;
            let problem = if row_first.is_some() { Problem::EndsFitBothOrders } else { Problem::EndsFitNoOrder };
            return Err(problem(doubtful.end, one, other).at(doubtful.place));
        }
        order = usize::from(row_first > column_first);
        builder.assume(Assumption::PairOrder { is_row_first: order == 1 });
    }
    for KeyedEnd { end, place, points } in ends {
        builder.ends.header[end as usize] = Some((points[order], place));
    }
    Ok(())
}
