//! The maze reader's sentences, in the player's language and without the command line's flags.

use mazerace_maze::MazeError;
use mazerace_maze::file::{Assumption, MAX_FILE_BYTES, Place, ReadError};
use mazerace_maze::file::{Convention, End, Problem};

use super::Describe;

impl Describe for Assumption {
    fn describe(&self) -> String {
        match *self {
            Self::ZeroIsWall => t!("assumed-zero-is-wall"),
            Self::ZeroIsNamedWall => t!("assumed-zero-is-named-wall"),
            Self::WallNotUsed => t!("assumed-wall-not-used"),
            Self::EmptyCells => t!("assumed-empty-cells"),
            Self::BlankLines => t!("assumed-blank-lines"),
            Self::ShortRows { first_line, more } => t!("assumed-short-rows", line = first_line, more = more),
            Self::ListInRows => t!("assumed-list-in-rows"),
            Self::ListAsSquare { side } => t!("assumed-list-as-square", side = side),
            Self::MurkyPixels(count) => t!("assumed-murky-pixels", count = count),
            Self::ScaledImage(scale) => t!("assumed-scaled-image", scale = scale),
            Self::ImageMargin => t!("assumed-image-margin"),
            Self::WallLines => t!("assumed-wall-lines"),
            Self::UnevenSquares => t!("assumed-uneven-squares"),
            Self::MmsCells => t!("assumed-mms-cells"),
            Self::Labels => t!("assumed-labels"),
            Self::UnusedList { line } => t!("assumed-unused-list", line = line),
            Self::PairOrder { is_row_first: true } => t!("assumed-row-first"),
            Self::PairOrder { is_row_first: false } => t!("assumed-column-first"),
            Self::ManyGoals(count) => t!("assumed-many-goals", count = count),
            Self::EndsInText => t!("assumed-ends-in-text"),
            Self::NumberedGoal(goal) => t!("assumed-numbered-goal", goal = goal),
            Self::NumberedEnds { start, goal } => t!("assumed-numbered-ends", start = start, goal = goal),
            Self::Unmarked(end, at, convention) => {
                let reason = match convention {
                    Convention::Gap => t!("convention-gap"),
                    Convention::MouseCorner => t!("convention-mouse-corner"),
                    Convention::MouseCentre => t!("convention-mouse-centre"),
                    Convention::Pyamaze => t!("convention-pyamaze"),
                    Convention::FirstFloor => t!("convention-first-floor"),
                    Convention::LastFloor => t!("convention-last-floor"),
                };
                t!("assumed-unmarked", end = end.describe(), at = at.to_string(), reason = reason)
            }
        }
    }
}

impl Describe for ReadError {
    fn describe(&self) -> String {
        let problem = self.problem.describe();
        match self.place() {
            Some(Place::Text { line, column }) => t!("unread-in-text", line = line, column = column, problem = problem),
            Some(Place::Pixel(at)) => t!("unread-in-image", at = at.to_string(), problem = problem),
            _ => problem,
        }
    }
}

impl Describe for Problem {
    fn describe(&self) -> String {
        // Text from the file is quoted and escaped, so that blanks and invisible characters show.
        let quoted = |text: &dyn ToString| format!("{:?}", text.to_string());
        match *self {
            Self::NoMaze => t!("unread-no-maze"),
            Self::Unsupported(kind) => t!("unread-unsupported", kind = kind),
            Self::FileTooLarge => t!("unread-file-too-large", mib = MAX_FILE_BYTES >> 20),
            Self::TooManyLines(lines) => t!("unread-too-many-lines", lines = lines),
            Self::TooLarge { width, height, max_side } => {
                t!("unread-too-large", width = width, height = height, most = max_side)
            }
            Self::ImageTooLarge { width, height, max_side } => {
                t!("unread-image-too-large", width = width, height = height, most = max_side)
            }
            Self::OtherVersion(ref version) => t!("unread-other-version", version = version),
            Self::DamagedImage(ref cause) => t!("unread-damaged-image", cause = cause),
            Self::MurkyImage => t!("unread-murky-image"),
            Self::UnevenImage => t!("unread-uneven-image"),
            Self::NoGridInImage => t!("unread-no-grid-in-image"),
            Self::ManyRedTiles(count) => t!("unread-many-red-tiles", count = count),
            Self::NoRows => t!("unread-no-rows"),
            Self::ListOrTiles => t!("unread-list-or-tiles"),
            Self::DamagedCell => t!("unread-damaged-cell"),
            Self::RepeatedCell => t!("unread-repeated-cell"),
            Self::OneSidedWall => t!("unread-one-sided-wall"),
            Self::MissingCells { found, columns, rows } => {
                t!("unread-missing-cells", found = found, columns = columns, rows = rows)
            }
            Self::OpenSide => t!("unread-open-side"),
            Self::LabelsOrTiles(at) => t!("unread-labels-or-tiles", at = at.to_string()),
            Self::ZerosAndBlanks => t!("unread-zeros-and-blanks"),
            Self::Item(item) => t!("unread-item", text = quoted(&item)),
            Self::UnknownTile(ref text) => t!("unread-unknown-tile", text = quoted(text)),
            Self::ForeignTile(ref text) => t!("unread-foreign-tile", text = quoted(text)),
            Self::BadValue(ref text) => t!("unread-bad-value", text = quoted(text)),
            Self::DamagedRow => t!("unread-damaged-row"),
            Self::Ragged { found, expected } => t!("unread-ragged", found = found, expected = expected),
            Self::LoneBracket => t!("unread-lone-bracket"),
            Self::NotSquare(count) => t!("unread-not-square", count = count),
            Self::SecondMaze => t!("unread-second-maze"),
            Self::TwoWalls(one, other) => t!("unread-two-walls", one = quoted(&one), other = quoted(&other)),
            Self::AbsentWall(wall) => t!("unread-absent-wall", wall = quoted(&wall)),
            Self::HeaderSize { rows, columns, height, width } => {
                t!("unread-header-size", rows = rows, columns = columns, height = height, width = width)
            }
            Self::HeaderEnd(end, given, marked) => {
                t!("unread-header-end", end = end.describe(), given = given.to_string(), marked = marked.to_string())
            }
            Self::EndsFitBothOrders(end, one, other) => {
                t!("unread-both-orders", end = end.describe(), one = one.to_string(), other = other.to_string())
            }
            Self::EndsFitNoOrder(end, one, other) => {
                t!("unread-no-order", end = end.describe(), one = one.to_string(), other = other.to_string())
            }
            Self::UnreadableEnd(end) => t!("unread-end-key", end = end.describe()),
            Self::TwoStarts(one, other) => t!("unread-two-starts", one = one.to_string(), other = other.to_string()),
            Self::EndOnWall(end, at) => t!("unread-end-on-wall", end = end.describe(), at = at.to_string()),
            Self::EndOnItem(end, at) => t!("unread-end-on-item", end = end.describe(), at = at.to_string()),
            Self::EndOutside(end, at) => t!("unread-end-outside", end = end.describe(), at = at.to_string()),
            Self::SameEnds(at) => t!("unread-same-ends", at = at.to_string()),
            Self::NoRoom(end) => t!("unread-no-room", end = end.describe()),
            Self::Maze(MazeError::LonePortal(portal, _) | MazeError::ThirdPortal(portal, _)) => {
                t!("unread-unpaired-portal", digit = portal.digit())
            }
            Self::Maze(ref other) => other.to_string(),
        }
    }
}

impl Describe for End {
    fn describe(&self) -> String {
        t!(&format!("end-{self}"))
    }
}
