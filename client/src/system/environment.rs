//! What the game's model needs to be told about this computer.

use jiff::Timestamp;
use jiff::civil::Date;

/// The day of the daily maze.
pub(crate) fn today() -> Date {
    mazerace_game::day_of(Timestamp::now())
}

/// Speaks the language with this tag from now on, or else the system's.
pub(crate) fn set_language(chosen: Option<&str>) {
    mazerace_game::text::set_language(chosen.map(String::from).into_iter().chain(sys_locale::get_locales()));
}
