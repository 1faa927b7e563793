//! Passing the direction keys and the on-screen buttons on: to the session, or while walls are placed to the cursor.

use std::time::{Duration, Instant};

use mazerace_game::room::{Intent, Screen};
use mazerace_maze::Direction;

use crate::play::OpenRoom;
use crate::window::app::App;
use crate::window::input::{Control, KeyChange};

/// Before a held key moves the cursor again, and between its later moves.
const CURSOR_DELAYS: [Duration; 2] = [Duration::from_millis(250), Duration::from_millis(50)];

#[derive(Default)]
pub(super) struct Steering {
    /// The on-screen button that is held.
    pad: Option<Direction>,
    /// The direction that is held for the cursor, and when it moves next.
    cursor: Option<(Direction, Instant)>,
}

impl Steering {
    pub(super) fn follow_keys(&mut self, room: &mut OpenRoom, app: &App) {
        let direction = |key| match app.control(key) {
            Some(Control::Steer(direction)) => Some(direction),
            _ => None,
        };
        for &change in &app.input.key_changes {
            let (KeyChange::Down(key) | KeyChange::Up(key)) = change;
            let Some(way) = direction(key) else { continue };
            // An arrow and a letter can both hold one direction.
            let is_still_held = app.input.down.iter().any(|&other| other != key && direction(other) == Some(way));
            match change {
                KeyChange::Down(_) => self.press(room, way),
                KeyChange::Up(_) if is_still_held => {}
                KeyChange::Up(_) => self.release(room, way),
            }
        }
        if let Some((way, _)) = self.cursor.filter(|&(_, due)| due <= Instant::now()) {
            self.move_cursor(room, way, CURSOR_DELAYS[1]);
        }
    }

    pub(super) fn follow_pad(&mut self, room: &mut OpenRoom, held: Option<Direction>) {
        let before = std::mem::replace(&mut self.pad, held);
        if before != held {
            if let Some(way) = before {
                self.release(room, way);
            }
            if let Some(way) = held {
                self.press(room, way);
            }
        }
    }

    fn press(&mut self, room: &mut OpenRoom, way: Direction) {
        if room.model.screen() == Screen::Placing {
            self.move_cursor(room, way, CURSOR_DELAYS[0]);
        } else if room.model.may_steer() {
            room.steer(|session, now| session.press(now, way));
        }
    }

    fn release(&mut self, room: &OpenRoom, way: Direction) {
        self.cursor.take_if(|&mut (held, _)| held == way);
        room.steer(|session, now| session.release(now, way));
    }

    fn move_cursor(&mut self, room: &mut OpenRoom, way: Direction, again_after: Duration) {
        room.act(Intent::MoveCursor(way));
        self.cursor = Some((way, Instant::now() + again_after));
    }
}
