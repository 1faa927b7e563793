//! Screens, and how one leads to another.

use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};

use super::app::App;

pub(super) trait Screen {
    /// Runs before every frame, also while covered. Returns where to go.
    fn update(&mut self, app: &mut App) -> Go;
    fn draw(&self, frame: &mut Frame, app: &App);
    fn press(&mut self, key: KeyCode, app: &mut App) -> Go;

    /// Gives a key or a paste to the screen's text field, if it has one. Returns whether that took it.
    fn edit(&mut self, _event: &Event) -> bool {
        false
    }

    fn is_moving(&self) -> bool {
        false
    }

    /// Whether the player has a seat on someone else's server.
    fn holds_a_seat(&self) -> bool {
        false
    }

    /// Called when the screen goes away for good.
    fn close(&mut self, _app: &mut App) {}
}

#[must_use]
pub(super) enum Go {
    Stay,
    /// To this screen, from any that cover it.
    Here,
    Back,
    Into(Box<dyn Screen>),
}

/// Goes where the screen at `index` says.
pub(super) fn follow(screens: &mut Vec<Box<dyn Screen>>, index: usize, go: Go, app: &mut App) {
    match go {
        Go::Stay => {}
        Go::Here => keep(screens, index + 1, app),
        Go::Back => keep(screens, index, app),
        Go::Into(next) => {
            keep(screens, index + 1, app);
            screens.push(next);
        }
    }
}

/// Closes all but the first `count` screens.
pub(super) fn keep(screens: &mut Vec<Box<dyn Screen>>, count: usize, app: &mut App) {
    for mut screen in screens.drain(count..).rev() {
        screen.close(app);
    }
}
