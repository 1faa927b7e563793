//! The keyboard and the mouse, in the order in which things happened.

mod controls;
mod dropped;
mod listener;
mod stroke;
#[cfg(target_os = "linux")]
mod x11;

use std::path::PathBuf;

use macroquad::miniquad::KeyCode;

pub(super) use self::controls::Control;
pub(super) use self::listener::{Listener, Source};
pub(super) use self::stroke::Layout;
use self::stroke::Stroke;

/// What happened since the last frame.
#[derive(Default)]
pub(super) struct Input {
    /// Without the system's key repeat.
    pub(super) key_changes: Vec<KeyChange>,
    /// Whether the player touched anything at all.
    pub(super) any: bool,
    /// The keys that are down, oldest first.
    pub(super) down: Vec<KeyCode>,
    pub(super) layout: Layout,
    /// A file that was dropped on the window.
    pub(super) dropped: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KeyChange {
    Down(KeyCode),
    Up(KeyCode),
}

impl Input {
    pub(super) fn presses(&self) -> impl Iterator<Item = KeyCode> {
        self.key_changes.iter().filter_map(|change| match change {
            KeyChange::Down(key) => Some(*key),
            KeyChange::Up(_) => None,
        })
    }

    fn record(&mut self, stroke: Stroke) {
        self.any = true;
        match stroke {
            // The platform's own repeat flag is wrong after a loss of focus, so repeats are told by what is down.
            Stroke::Down(key, _) if !self.down.contains(&key) => {
                self.down.push(key);
                self.key_changes.push(KeyChange::Down(key));
            }
            Stroke::Up(key, _) => {
                self.down.retain(|&down| down != key);
                self.key_changes.push(KeyChange::Up(key));
            }
            Stroke::FocusLost => self.key_changes.extend(self.down.drain(..).map(KeyChange::Up)),
            Stroke::Layout(layout) => self.layout = layout,
            Stroke::Down(..) | Stroke::Typed(..) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_dropped_and_losing_focus_releases_what_is_held() {
        let (mut input, press) = (Input::default(), Stroke::Down(KeyCode::Right, Default::default()));
        for stroke in [press, press, Stroke::FocusLost, press] {
            input.record(stroke);
        }
        let (down, up) = (KeyChange::Down(KeyCode::Right), KeyChange::Up(KeyCode::Right));
        assert_eq!(input.key_changes, [down, up, down]);
    }
}
