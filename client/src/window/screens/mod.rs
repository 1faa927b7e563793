//! The game's screens, and the parts that several share.

mod browser_tab;
mod clubs;
mod editor;
mod files;
mod host;
mod join;
mod leaderboard;
mod levels;
mod my_mazes;
mod name;
mod pending_request;
mod replay;
mod room;
mod room_request;
mod settings;
mod solver_demo;
mod standings;
mod title;

use self::name::NamePrompt;
use self::room::Room;
use self::title::Title;
use super::app::App;
use super::navigation::Screen;
use crate::play::{Arrival, PlayArgs};

pub(super) fn first(app: &App, args: PlayArgs) -> Box<dyn Screen> {
    if app.preferences().name.is_some() { Box::new(Title::new(args)) } else { Box::new(NamePrompt::new(args)) }
}

pub(super) fn room(app: &App, arrival: Arrival) -> Box<dyn Screen> {
    Box::new(Room::new(app, arrival))
}
