//! The maze reader's sentences, in the player's language and without the command line's flags.

use mazerace_maze::MazeError;
use mazerace_maze::file::{Assumption, MAX_FILE_BYTES, Place, ReadError};
use mazerace_maze::file::{Convention, End, Problem};
use mazerace_text::Language;

use super::Describe;

impl Describe for Assumption {
    fn describe(&self, lang: Language) -> String {
        match *self {
            Self::ZeroIsWall => t!(lang, "assumed-zero-is-wall"),
            Self::ZeroIsNamedWall => t!(lang, "assumed-zero-is-named-wall"),
            Self::OnlyZeroLeavesAWay => t!(lang, "assumed-only-zero-leaves-a-way"),
            Self::BlackGround => t!(lang, "assumed-black-ground"),
            Self::GridLines => t!(lang, "assumed-grid-lines"),
            Self::WallNotUsed => t!(lang, "assumed-wall-not-used"),
            Self::EmptyCells => t!(lang, "assumed-empty-cells"),
            Self::BlankLines => t!(lang, "assumed-blank-lines"),
            Self::ShortRows { first_line, more } => t!(lang, "assumed-short-rows", line = first_line, more = more),
            Self::ListInRows => t!(lang, "assumed-list-in-rows"),
            Self::ListAsSquare { side } => t!(lang, "assumed-list-as-square", side = side),
            Self::MurkyPixels(count) => t!(lang, "assumed-murky-pixels", count = count),
            Self::ScaledImage(scale) => t!(lang, "assumed-scaled-image", scale = scale),
            Self::ImageMargin => t!(lang, "assumed-image-margin"),
            Self::WallLines => t!(lang, "assumed-wall-lines"),
            Self::UnevenSquares => t!(lang, "assumed-uneven-squares"),
            Self::MmsCells => t!(lang, "assumed-mms-cells"),
            Self::Labels => t!(lang, "assumed-labels"),
            Self::UnusedList { line } => t!(lang, "assumed-unused-list", line = line),
            Self::PairOrder { is_row_first: true } => t!(lang, "assumed-row-first"),
            Self::PairOrder { is_row_first: false } => t!(lang, "assumed-column-first"),
            Self::ManyGoals(count) => t!(lang, "assumed-many-goals", count = count),
            Self::EndsInText => t!(lang, "assumed-ends-in-text"),
            Self::NumberedGoal(goal) => t!(lang, "assumed-numbered-goal", goal = goal),
            Self::NumberedEnds { start, goal } => t!(lang, "assumed-numbered-ends", start = start, goal = goal),
            Self::Unmarked(end, at, convention) => {
                let reason = match convention {
                    Convention::Gap => t!(lang, "convention-gap"),
                    Convention::MouseCorner => t!(lang, "convention-mouse-corner"),
                    Convention::MouseCentre => t!(lang, "convention-mouse-centre"),
                    Convention::Pyamaze => t!(lang, "convention-pyamaze"),
                    Convention::FirstFloor => t!(lang, "convention-first-floor"),
                    Convention::LastFloor => t!(lang, "convention-last-floor"),
                };
                t!(lang, "assumed-unmarked", end = end.describe(lang), at = at.to_string(), reason = reason)
            }
        }
    }
}

impl Describe for ReadError {
    fn describe(&self, lang: Language) -> String {
        let problem = self.problem.describe(lang);
        match self.place() {
            Some(Place::Text { line, column }) => {
                t!(lang, "unread-in-text", line = line, column = column, problem = problem)
            }
            Some(Place::Pixel(at)) => t!(lang, "unread-in-image", at = at.to_string(), problem = problem),
            None => problem,
        }
    }
}

impl Describe for Problem {
    fn describe(&self, lang: Language) -> String {
        // Text from the file is quoted and escaped, so that blanks and invisible characters show.
        let quoted = |text: &dyn ToString| format!("{:?}", text.to_string());
        match *self {
            Self::RowsInObjects => t!(lang, "unread-rows-in-objects"),
            Self::LongLine => t!(lang, "unread-long-line"),
            Self::NoMaze => t!(lang, "unread-no-maze"),
            Self::Unsupported(kind) => t!(lang, "unread-unsupported", kind = kind),
            Self::FileTooLarge => t!(lang, "unread-file-too-large", mib = MAX_FILE_BYTES >> 20),
            Self::TooManyLines(lines) => t!(lang, "unread-too-many-lines", lines = lines),
            Self::TooLarge { width, height, max_side } => {
                t!(lang, "unread-too-large", width = width, height = height, most = max_side)
            }
            Self::ImageTooLarge { width, height, max_side } => {
                t!(lang, "unread-image-too-large", width = width, height = height, most = max_side)
            }
            Self::OtherVersion(ref version) => t!(lang, "unread-other-version", version = version),
            Self::DamagedImage(ref cause) => t!(lang, "unread-damaged-image", cause = cause),
            Self::MurkyImage => t!(lang, "unread-murky-image"),
            Self::UnevenImage => t!(lang, "unread-uneven-image"),
            Self::NoGridInImage => t!(lang, "unread-no-grid-in-image"),
            Self::ManyRedTiles(count) => t!(lang, "unread-many-red-tiles", count = count),
            Self::NoRows => t!(lang, "unread-no-rows"),
            Self::ListOrTiles => t!(lang, "unread-list-or-tiles"),
            Self::DamagedCell => t!(lang, "unread-damaged-cell"),
            Self::RepeatedCell => t!(lang, "unread-repeated-cell"),
            Self::OneSidedWall => t!(lang, "unread-one-sided-wall"),
            Self::MissingCells { found, columns, rows } => {
                t!(lang, "unread-missing-cells", found = found, columns = columns, rows = rows)
            }
            Self::OpenSide => t!(lang, "unread-open-side"),
            Self::LabelsOrTiles(at) => t!(lang, "unread-labels-or-tiles", at = at.to_string()),
            Self::ZerosAndBlanks => t!(lang, "unread-zeros-and-blanks"),
            Self::Item(item) => t!(lang, "unread-item", text = quoted(&item)),
            Self::UnknownTile(ref text) => t!(lang, "unread-unknown-tile", text = quoted(text)),
            Self::ForeignTile(ref text) => t!(lang, "unread-foreign-tile", text = quoted(text)),
            Self::BadValue(ref text) => t!(lang, "unread-bad-value", text = quoted(text)),
            Self::DamagedRow => t!(lang, "unread-damaged-row"),
            Self::Ragged { found, expected } => t!(lang, "unread-ragged", found = found, expected = expected),
            Self::LoneBracket => t!(lang, "unread-lone-bracket"),
            Self::NotSquare(count) => t!(lang, "unread-not-square", count = count),
            Self::SecondMaze => t!(lang, "unread-second-maze"),
            Self::TwoWalls(one, other) => t!(lang, "unread-two-walls", one = quoted(&one), other = quoted(&other)),
            Self::AbsentWall(wall) => t!(lang, "unread-absent-wall", wall = quoted(&wall)),
            Self::HeaderSize { rows, columns, height, width } => {
                t!(lang, "unread-header-size", rows = rows, columns = columns, height = height, width = width)
            }
            Self::HeaderEnd(end, given, marked) => {
                t!(
                    lang,
                    "unread-header-end",
                    end = end.describe(lang),
                    given = given.to_string(),
                    marked = marked.to_string()
                )
            }
            Self::EndsFitBothOrders(end, one, other) => {
                t!(
                    lang,
                    "unread-both-orders",
                    end = end.describe(lang),
                    one = one.to_string(),
                    other = other.to_string()
                )
            }
            Self::EndsFitNoOrder(end, one, other) => {
                t!(lang, "unread-no-order", end = end.describe(lang), one = one.to_string(), other = other.to_string())
            }
            Self::UnreadableEnd(end) => t!(lang, "unread-end-key", end = end.describe(lang)),
            Self::TwoStarts(one, other) => {
                t!(lang, "unread-two-starts", one = one.to_string(), other = other.to_string())
            }
            Self::EndOnWall(end, at) => t!(lang, "unread-end-on-wall", end = end.describe(lang), at = at.to_string()),
            Self::EndOnItem(end, at) => t!(lang, "unread-end-on-item", end = end.describe(lang), at = at.to_string()),
            Self::EndOutside(end, at) => t!(lang, "unread-end-outside", end = end.describe(lang), at = at.to_string()),
            Self::SameEnds(at) => t!(lang, "unread-same-ends", at = at.to_string()),
            Self::NoRoom(end) => t!(lang, "unread-no-room", end = end.describe(lang)),
            Self::Maze(MazeError::LonePortal(portal, _) | MazeError::ThirdPortal(portal, _)) => {
                t!(lang, "unread-unpaired-portal", digit = portal.digit())
            }
            Self::Maze(ref other) => other.to_string(),
        }
    }
}

impl Describe for End {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Start => t!(lang, "end-start"),
            Self::Goal => t!(lang, "end-goal"),
        }
    }
}
