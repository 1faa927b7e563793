//! Passing the direction keys and the on-screen buttons to the session.

use mazerace_maze::Direction;

use super::Visit;
use crate::window::app::App;
use crate::window::input::{Control, Stroke};

#[derive(Default)]
pub(super) struct Steering {
    /// The on-screen button that is held.
    pad: Option<Direction>,
}

impl Steering {
    pub(super) fn follow_keys(&self, visit: &Visit, app: &App) {
        let direction = |key| match Control::of(key, app.preferences()) {
            Some(Control::Steer(direction)) => Some(direction),
            _ => None,
        };
        for &stroke in &app.input.strokes {
            let (Stroke::Down(key) | Stroke::Up(key)) = stroke;
            let Some(way) = direction(key) else { continue };
            // An arrow and a letter can both hold one direction.
            let is_still_held = app.input.down.iter().any(|&other| other != key && direction(other) == Some(way));
            match stroke {
                Stroke::Down(_) => visit.connection.with(|session, now| session.press(now, way)),
                Stroke::Up(_) if is_still_held => {}
                Stroke::Up(_) => visit.connection.with(|session, now| session.release(now, way)),
            }
        }
    }

    pub(super) fn follow_pad(&mut self, visit: &Visit, held: Option<Direction>) {
        let before = std::mem::replace(&mut self.pad, held);
        if before != held {
            visit.connection.with(|session, now| {
                before.into_iter().for_each(|way| session.release(now, way));
                held.into_iter().for_each(|way| session.press(now, way));
            });
        }
    }
}
