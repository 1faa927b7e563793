//! What a file says beside its rows, as in `"start": [0, 2]`, `goal = (4, 4)` or `"width": 9`.

use crate::Point;
use crate::file::end::End;
use crate::file::error::Place;
use crate::file::grid::glyph::whole_number;
use crate::file::text::Text;

const END_NAMES: [(End, &[&str]); 2] = [
    (End::Start, &["start", "entrance", "entry", "begin", "source"]),
    (End::Goal, &["end", "goal", "goals", "exit", "exits", "finish", "target", "destination"]),
];

/// What may follow an end's name, as in `start_pos`.
const SUFFIXES: [&str; 8] = ["", "pos", "position", "point", "cell", "location", "coord", "coords"];

/// How far a key or a value is followed, so that a file of nothing but colons takes linear time.
const MAX_KEY_BYTES: usize = 40;
const MAX_VALUE_BYTES: usize = 300;

#[derive(Default)]
pub(in crate::file) struct Keys {
    /// The start and the goal.
    pub(in crate::file) ends: [Option<(Coordinates, Place)>; 2],
    /// Rows and columns.
    pub(in crate::file) size: Option<(usize, usize)>,
    /// The value of a matrix that is wall.
    pub(in crate::file) wall: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::file) enum Coordinates {
    /// With named axes.
    Point(Point),
    /// Two bare numbers, of which either may be the row.
    Pair(u16, u16),
    /// Numbers that are not one place.
    Unreadable,
}

enum Key {
    End(End),
    /// One coordinate of an end: 0 for the column, 1 for the row.
    Axis(End, usize),
    Rows,
    Columns,
    Size,
    Wall,
}

impl Keys {
    pub(in crate::file) fn of(text: &Text<'_>) -> Self {
        let (mut ends, mut axes) = ([None; 2], [[None; 2]; 2]);
        let (mut rows, mut columns, mut wall) = (None, None, None);
        let mut read_up_to = 0;
        for (offset, _) in text.whole.match_indices([':', '=']) {
            let before = &text.whole[..offset];
            let Some(key) = (offset >= read_up_to).then(|| Key::at_end_of(before)).flatten() else { continue };
            let after = &text.whole[offset + 1..];
            if is_bracketed(after.trim_start()) && !matches!(key, Key::End(_)) {
                continue;
            }
            let value = value(after);
            read_up_to = offset + value.len();
            let first_number = || tokens(value).next().and_then(whole_number);
            let mut give = |end: End, found| {
                let (known, _) = ends[end as usize].get_or_insert((found, value));
                *known = if *known == found { found } else { Coordinates::Unreadable };
            };
            match key {
                Key::End(end) => match Coordinates::of(value) {
                    // In prose, as in `Goal: 100 points`, odd numbers are not meant as a place.
                    Some(Coordinates::Unreadable) if !before.ends_with(['"', '\'']) && !is_bracketed(value) => {}
                    found => {
                        if let Some(found) = found {
                            give(end, found);
                        }
                    }
                },
                Key::Axis(end, axis) => {
                    axes[end as usize][axis] = first_number();
                    if let [Some(x), Some(y)] = axes[end as usize] {
                        give(end, Coordinates::Point(Point::new(x, y)));
                    }
                }
                Key::Rows => rows = rows.or_else(first_number),
                Key::Columns => columns = columns.or_else(first_number),
                Key::Wall if tokens(value).count() == 1 => wall = first_number().filter(|&it| it <= 1),
                Key::Wall | Key::Size => {}
            }
        }
        let ends = ends.map(|end| end.map(|(found, value)| (found, text.place(value))));
        Self { ends, size: rows.map(usize::from).zip(columns.map(usize::from)), wall }
    }
}

/// Whether `text` ends with a key that means nothing to the reader, and the brackets that open its value.
pub(in crate::file) fn ends_with_unknown_key(text: &str) -> bool {
    let key = text.trim_end_matches(|it: char| it.is_whitespace() || "[({".contains(it)).strip_suffix([':', '=']);
    key.is_some_and(|key| Key::at_end_of(key).is_none())
}

impl Key {
    /// The last word of `text`, or the last two, as in `Start position`.
    fn at_end_of(text: &str) -> Option<Self> {
        let text = text[text.ceil_char_boundary(text.len().saturating_sub(MAX_KEY_BYTES))..].trim_end();
        let text = text.trim_end_matches(['"', '\'']);
        let mut words = text.rsplit(|it: char| !it.is_alphanumeric() && !"_-".contains(it));
        let last = words.next().filter(|word| !word.is_empty())?;
        Self::named(&[words.next().unwrap_or_default(), last].concat()).or_else(|| Self::named(last))
    }

    fn named(name: &str) -> Option<Self> {
        let name = name.replace(['_', '-'], "").to_ascii_lowercase();
        match name.as_str() {
            "rows" | "height" => Some(Self::Rows),
            "cols" | "columns" | "width" => Some(Self::Columns),
            "size" | "shape" => Some(Self::Size),
            "wall" => Some(Self::Wall),
            _ => END_NAMES.iter().find_map(|&(end, names)| {
                names.iter().filter_map(|it| name.strip_prefix(it)).find_map(|suffix| match axis(suffix) {
                    Some(axis) => Some(Self::Axis(end, axis)),
                    None => SUFFIXES.contains(&suffix).then_some(Self::End(end)),
                })
            }),
        }
    }
}

impl Coordinates {
    /// `None` for a value without numbers, such as the `"S"` of a legend.
    fn of(value: &str) -> Option<Self> {
        let place = match tokens(value).collect::<Vec<_>>()[..] {
            [first, second] => {
                whole_number(first).zip(whole_number(second)).map(|(first, second)| Self::Pair(first, second))
            }
            [one, first, other, second] => {
                match (axis(one).zip(axis(other)), whole_number(first).zip(whole_number(second))) {
                    (Some((0, 1)), Some((x, y))) | (Some((1, 0)), Some((y, x))) => Some(Self::Point(Point::new(x, y))),
                    _ => None,
                }
            }
            _ => None,
        };
        place.or_else(|| value.contains(|it: char| it.is_ascii_digit()).then_some(Self::Unreadable))
    }
}

fn axis(name: &str) -> Option<usize> {
    match name.to_ascii_lowercase().as_str() {
        "x" | "col" | "column" | "c" => Some(0),
        "y" | "row" | "r" => Some(1),
        _ => None,
    }
}

/// The value that `text` begins with: all of a bracket, or else the numbers that follow on the line.
fn value(text: &str) -> &str {
    let text = if is_bracketed(text.trim_start()) { text.trim_start() } else { text.trim_start_matches(' ') };
    let text = &text[..text.floor_char_boundary(MAX_VALUE_BYTES)];
    let mut depth = 0;
    let end = if is_bracketed(text) {
        text.find(|it| {
            depth += i32::from("[({".contains(it)) - i32::from("])}".contains(it));
            depth == 0
        })
    } else {
        text.find(|it: char| !it.is_ascii_digit() && !" \t,.-\"'()".contains(it))
    };
    &text[..end.unwrap_or(text.len())]
}

fn is_bracketed(value: &str) -> bool {
    value.starts_with(['[', '(', '{'])
}

fn tokens(value: &str) -> impl Iterator<Item = &str> {
    value.split(|it: char| !it.is_alphanumeric() && !"-.".contains(it)).filter(|token| !token.is_empty())
}
