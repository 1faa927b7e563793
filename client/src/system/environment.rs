//! What the game's model needs to be told about this computer.

use jiff::Timestamp;
use jiff::civil::Date;

/// The day of the daily maze.
pub(crate) fn today() -> Date {
    mazerace_game::day_of(Timestamp::now())
}
