//! What the game builds on top of a race: modes, levels, medals, ghosts, debriefs and score sheets. Nothing here draws.

mod debrief;
mod levels;
mod medal;
mod mode;
pub(crate) mod replay_file;
mod score_sheet;
mod track;

pub(crate) use self::debrief::Debrief;
pub(crate) use self::levels::{Level, Pack, PackError};
pub(crate) use self::medal::Medal;
pub(crate) use self::mode::{Mode, Size};
pub(crate) use self::score_sheet::ScoreSheet;
pub(crate) use self::track::Track;

/// The day of the daily maze, which is the same all over the world.
pub(crate) fn today() -> jiff::civil::Date {
    jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date()
}

/// Without minutes, since a colon suits neither a spreadsheet nor a file's name.
fn in_seconds(time: mazerace_protocol::RaceMs) -> String {
    format!("{}.{:03}", time.0 / 1000, time.0 % 1000)
}
