//! Rows of glyphs, and what they mean once all are known. Character grids, matrices and arrays all pass through here.

use super::glyph::{Glyph, Lexer};
use super::layout::Layout;
use super::side_list::is_side_list;
use crate::file::assumption::Assumption;
use crate::file::builder::MazeBuilder;
use crate::file::end_marks::MAX_USUAL_GOALS;
use crate::file::error::{Place, Problem, ReadError};
use crate::file::options::ReadOptions;
use crate::file::reading::Reading;
use crate::file::source::keyed_ends;
use crate::file::source::keys::Keys;
use crate::file::text::Text;
use crate::{Grid, Point, Tile};

pub(in crate::file) struct GlyphGrid<'a> {
    text: &'a Text<'a>,
    layout: Layout,
    rows: Vec<Row<'a>>,
    /// The columns at the left that are blank in every row.
    margin: usize,
    pub(in crate::file) width: usize,
    wall: Option<char>,
    pub(in crate::file) assumed: Vec<Assumption>,
}

struct Row<'a> {
    source: &'a str,
    glyphs: Vec<Glyph>,
}

impl<'a> GlyphGrid<'a> {
    pub(in crate::file) fn new(
        text: &'a Text<'a>,
        sources: &[&'a str],
        layout: Layout,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let mut lexer = Lexer::new(options.wall);
        let mut rows = Vec::new();
        for &source in sources {
            let glyphs = layout.cells(source).map(|cell| {
                let is_misaligned =
                    matches!(layout, Layout::Pitch(2..)) && cell.chars().skip(1).any(|it| !it.is_whitespace());
                let glyph = if is_misaligned { Err(Problem::DamagedRow) } else { lexer.glyph(cell) };
                glyph.map_err(|problem| problem.at(text.place(cell.trim_start_matches(' '))))
            });
            rows.push(Row { source, glyphs: glyphs.collect::<Result<_, _>>()? });
        }
        let is_filled = |glyph: &Glyph| *glyph != Glyph::Blank;
        let margin = rows.iter().filter_map(|row| row.glyphs.iter().position(is_filled)).min().unwrap_or(0);
        let end = rows.iter().filter_map(|row| row.glyphs.iter().rposition(is_filled)).max().map_or(0, |last| last + 1);
        Ok(Self { text, layout, rows, margin, width: end - margin, wall: lexer.wall(), assumed: Vec::new() })
    }

    pub(in crate::file) fn height(&self) -> usize {
        self.rows.len()
    }

    /// Whether it is unlikely to be ordinary text: it has a start, or a wall and several rows.
    pub(in crate::file) fn looks_like_maze(&self) -> bool {
        (self.height() > 1 && self.wall.is_some()) || self.has(Glyph::Start)
    }

    /// `ends` are the start and goal that a header gives, and its place.
    pub(in crate::file) fn finish(
        self,
        ends: Option<([Point; 2], Place)>,
        keys: &Keys,
        options: &ReadOptions,
    ) -> Result<Reading, ReadError> {
        let (width, height) = options.check_size(self.width, self.height())?;
        if let (Some(given), None) = (options.wall, self.wall) {
            return Err(Problem::AbsentWall(given).into());
        }
        if ends.is_none() && is_side_list(self.rows.iter().map(|row| row.glyphs.get(self.margin..).unwrap_or_default()))
        {
            return Err(Problem::ListOrTiles.into());
        }
        let mut builder = MazeBuilder::new(Grid::filled(width, height, Tile::Floor));
        builder.assumed.clone_from(&self.assumed);
        builder.ends.header = [0, 1].map(|end| ends.map(|(points, place)| (points[end], place)));
        self.report_missing_tiles(&mut builder);

        let zero_is_wall = match keys.wall {
            _ if ends.is_some() => false,
            Some(0) if self.has(Glyph::Zero) => {
                builder.assume(Assumption::ZeroIsNamedWall);
                true
            }
            Some(_) => false,
            None if self.border_is_zeros(&builder.grid) => {
                builder.assume(Assumption::ZeroIsWall);
                true
            }
            None if self.has(Glyph::Zero) && self.has(Glyph::Blank) && !self.has(Glyph::One) => {
                return Err(Problem::ZerosAndBlanks.into());
            }
            None => false,
        };
        let is_pac_man = self.wall == Some('%') && self.has(Glyph::Blank);
        let is_of_characters = self.wall.is_some_and(|wall| !wall.is_ascii_digit());
        let (mut twos, mut threes) = (Vec::new(), Vec::new());
        for point in builder.grid.points() {
            match self.glyph(point) {
                Some(Glyph::Wall) => builder.put(point, Tile::Wall),
                Some(Glyph::Zero) if zero_is_wall => builder.put(point, Tile::Wall),
                Some(Glyph::One) if !zero_is_wall => builder.put(point, Tile::Wall),
                Some(Glyph::Start) => builder.put(point, Tile::Start),
                Some(Glyph::Goal) => builder.put(point, Tile::Goal),
                Some(Glyph::LetterG) if !is_pac_man => builder.put(point, Tile::Goal),
                Some(Glyph::Dot) if is_pac_man => builder.put(point, Tile::Goal),
                Some(digit @ (Glyph::Two | Glyph::Three)) if is_of_characters => {
                    return Err(Problem::Item(if digit == Glyph::Two { '2' } else { '3' }).at(self.place(point)));
                }
                Some(Glyph::Two) => twos.push(point),
                Some(Glyph::Three) => threes.push(point),
                _ => {}
            }
        }
        if !is_pac_man && options.goal.is_none() && self.has_doubtful_goals(builder.ends.goals.len()) {
            builder.assume(Assumption::ManyGoals(builder.ends.goals.len()));
        }
        keyed_ends::add(&mut builder, keys, &[&twos[..], &threes].concat(), options)?;
        if let Some(decision) = builder.ends.add_numbered(twos, threes, options) {
            builder.assume(decision);
        }
        builder.finish(options, |point| self.place(point))
    }

    fn report_missing_tiles(&self, builder: &mut MazeBuilder) {
        let short = self.rows.iter().filter(|row| row.glyphs.len() < self.margin + self.width);
        builder.assume_padding(short.map(|row| self.text.line_number(row.source)));
        if self.has(Glyph::Zero) && self.has(Glyph::Blank) {
            builder.assume(Assumption::EmptyCells);
        }
    }

    /// A letter that marks a goal may have been meant as something else, such as `F` for floor.
    fn has_doubtful_goals(&self, goals: usize) -> bool {
        goals > MAX_USUAL_GOALS || (goals > 1 && self.has(Glyph::Goal) && self.has(Glyph::LetterG))
    }

    fn has(&self, wanted: Glyph) -> bool {
        self.glyphs().any(|glyph| glyph == wanted)
    }

    fn border_is_zeros(&self, grid: &Grid) -> bool {
        let border = || grid.points().filter(|&point| grid.on_border(point));
        self.wall.is_some_and(|wall| wall.is_ascii_digit())
            && 10 * border().filter(|&point| self.glyph(point) == Some(Glyph::Zero)).count() >= 9 * border().count()
    }

    fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        self.rows.iter().flat_map(|row| row.glyphs.iter().copied().skip(self.margin).take(self.width))
    }

    fn glyph(&self, point: Point) -> Option<Glyph> {
        self.rows[usize::from(point.y)].glyphs.get(self.margin + usize::from(point.x)).copied()
    }

    fn place(&self, point: Point) -> Option<Place> {
        let mut cells = self.layout.cells(self.rows.get(usize::from(point.y))?.source);
        Some(self.text.place(cells.nth(self.margin + usize::from(point.x))?.trim_start()))
    }
}
