//! The native format: `mazerace 1`, perhaps `name: …`, then the rows. The only one with items.

use super::builder::MazeBuilder;
use super::error::{Problem, ReadError, excerpt};
use super::grid::layout::strip_quoting;
use super::limits::MAX_NAME_CHARS;
use super::options::ReadOptions;
use super::reading::Reading;
use super::text::{Text, is_blank, words};
use crate::{Grid, Maze, Point, Tile};

const MAGIC: &str = "mazerace";
const VERSION: &str = "1";
const NAME_KEY: &str = "name:";

pub(super) fn write(maze: &Maze, name: Option<&str>) -> Vec<u8> {
    let mut text = format!("{MAGIC} {VERSION}\n");
    if let Some(name) = name.and_then(sanitize_name) {
        text += &format!("{NAME_KEY} {name}\n");
    }
    text.reserve(maze.grid().tiles().len() + usize::from(maze.height()));
    for row in maze.grid().row_texts() {
        text += &row;
        text.push('\n');
    }
    text.into_bytes()
}

/// A name on one line, without control characters or those that change the direction of text.
pub(super) fn sanitize_name(name: &str) -> Option<String> {
    let is_unsafe = |it: char| {
        it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let name: String =
        name.trim().chars().map(|it| if is_unsafe(it) { ' ' } else { it }).take(MAX_NAME_CHARS).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// `None` if the text is not in this format.
pub(super) fn read(text: &Text<'_>, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let (header, version) = text.lines.iter().enumerate().find_map(|(index, line)| Some((index, version_of(line)?)))?;
    if version != VERSION {
        return Some(Err(Problem::OtherVersion(excerpt(version)).at(text.place(version))));
    }
    Some(read_body(text, &text.lines[header + 1..], options))
}

fn version_of(line: &str) -> Option<&str> {
    let mut words = words(line);
    words.next().filter(|word| word.eq_ignore_ascii_case(MAGIC))?;
    let version = words.next().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'));
    version.filter(|_| words.next().is_none())
}

fn read_body(text: &Text<'_>, lines: &[&str], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut lines = lines.iter().filter(|line| !is_blank(line)).peekable();
    let name = lines.peek().and_then(|line| name_of(line));
    let lines: Vec<&str> = lines.skip(name.iter().count()).map(|line| strip_quoting(line).trim()).collect();
    if let Some(header) = lines.iter().find(|line| version_of(line).is_some()) {
        return Err(Problem::SecondMaze.at(text.place(header)));
    }
    let width = lines.first().map_or(0, |row| row.chars().count());
    let height = lines.iter().rposition(|line| is_row(line, width)).map_or(0, |last| last + 1);
    let rows = &lines[..height];

    let (columns, height) = options.check_size(width, height)?;
    let mut builder = MazeBuilder::with_fixed_walls(Grid::filled(columns, height, Tile::Floor), options);
    builder.name = name.and_then(sanitize_name);
    for (y, row) in (0..).zip(rows) {
        for (x, (offset, character)) in (0..columns).zip(row.char_indices()) {
            let foreign = || Problem::ForeignTile(character.into()).at(text.place(&row[offset..]));
            builder.put(Point::new(x, y), tile_of(character).ok_or_else(foreign)?);
        }
        let found = row.chars().count();
        if found != width {
            return Err(Problem::Ragged { found, expected: width }.at(text.place(row)));
        }
    }
    builder.finish(options, |point| Some(text.place(rows.get(usize::from(point.y))?.get(usize::from(point.x)..)?)))
}

fn name_of(line: &str) -> Option<&str> {
    let (key, name) = line.trim_start().split_at_checked(NAME_KEY.len())?;
    key.eq_ignore_ascii_case(NAME_KEY).then_some(name)
}

/// Tells a row, even a damaged one, from a footer.
fn is_row(line: &str, width: usize) -> bool {
    let tiles = line.chars().take_while(|&it| tile_of(it).is_some()).count();
    let plain = line.chars().filter(|it| matches!(it, '#' | '.')).count();
    (tiles >= width && (plain > 0 || tiles == line.len())) || 2 * plain > line.chars().count()
}

fn tile_of(character: char) -> Option<Tile> {
    let in_any_case =
        || Tile::from_char(character.to_ascii_uppercase()).or(Tile::from_char(character.to_ascii_lowercase()));
    Tile::from_char(character).or_else(in_any_case).filter(|&tile| tile != Tile::Unseen)
}
