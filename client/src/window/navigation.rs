//! Screens, and how one leads to another.

use egui::{CentralPanel, Context, Frame, Ui};

use super::app::App;
use super::widgets::{Answer, Question};
use crate::play::Arrival;

pub(super) trait Screen {
    /// Names the screen in the log.
    fn name(&self) -> &'static str;

    /// Draws the screen and acts on its input. Only the top screen is shown.
    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go;

    /// Runs every frame, also while covered. Returns whether the screens above must make way, as when a race begins.
    fn update(&mut self, _ctx: &Context, _app: &mut App) -> bool {
        false
    }

    /// What would be lost if the game closed now.
    fn quit_warning(&self) -> Option<String> {
        None
    }

    /// Whether it closes when a screen below it needs the window.
    fn makes_way(&self) -> bool {
        self.quit_warning().is_none()
    }

    /// Whether the player has a seat on someone else's server.
    fn holds_a_seat(&self) -> bool {
        false
    }

    /// Called when the screen goes away for good.
    fn close(&mut self, _app: &mut App) {}
}

/// Where a screen sends the player.
#[must_use]
pub(super) enum Go {
    Stay,
    Back,
    /// To a screen from which Back returns here.
    Into(Target),
    /// To a screen that takes this one's place.
    Instead(Target),
}

pub(super) enum Target {
    Screen(Box<dyn Screen>),
    /// The stack makes a room's screen, so that screens which lead to a room, and from one, need not import it.
    Room(Box<Arrival>),
}

pub(super) type RoomScreen = fn(&App, Arrival) -> Box<dyn Screen>;

impl<S: Screen + 'static> From<S> for Target {
    fn from(screen: S) -> Self {
        Self::Screen(Box::new(screen))
    }
}

impl From<Arrival> for Target {
    fn from(arrival: Arrival) -> Self {
        Self::Room(arrival.into())
    }
}

impl Go {
    pub(super) fn to(target: impl Into<Target>) -> Self {
        Self::Into(target.into())
    }

    pub(super) fn instead(target: impl Into<Target>) -> Self {
        Self::Instead(target.into())
    }

    pub(super) fn back_if(back: bool) -> Self {
        if back { Self::Back } else { Self::Stay }
    }

    /// For a screen that has done its job once the player moves on.
    pub(super) fn in_place(self) -> Self {
        if let Self::Into(next) = self { Self::Instead(next) } else { self }
    }

    /// The first of the two that goes anywhere.
    pub(super) fn or(self, other: Self) -> Self {
        if matches!(self, Self::Stay) { other } else { self }
    }
}

/// The screens that the player has come through. The game ends when there are none.
pub(super) struct Stack {
    screens: Vec<Box<dyn Screen>>,
    room_screen: RoomScreen,
    quit_warning: Option<String>,
    shown: &'static str,
}

impl Stack {
    pub(super) fn new(first: Box<dyn Screen>, room_screen: RoomScreen) -> Self {
        Self { screens: vec![first], room_screen, quit_warning: None, shown: "" }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    /// Quits, after a question if anything would be lost.
    pub(super) fn ask_to_quit(&mut self, app: &mut App) {
        let mut warnings: Vec<String> = self.screens.iter().filter_map(|screen| screen.quit_warning()).collect();
        warnings.extend(app.unsaved_maze.is_some().then(|| t!("editor-would-lose")));
        if warnings.is_empty() {
            self.keep(0, app);
        } else {
            self.quit_warning = Some(warnings.join("\n"));
        }
    }

    /// Quits for a signal. A guest just drops out, which keeps their seat for them to come back to.
    pub(super) fn interrupt(&mut self, app: &mut App) {
        if self.screens.iter().any(|screen| screen.holds_a_seat()) {
            std::process::exit(0);
        }
        self.keep(0, app);
    }

    pub(super) fn update(&mut self, ctx: &Context, app: &mut App) {
        let mut kept = self.screens.len();
        for (index, screen) in self.screens.iter_mut().enumerate() {
            if screen.update(ctx, app) {
                kept = index + 1;
            }
        }
        if self.screens[kept..].iter().all(|screen| screen.makes_way()) {
            self.keep(kept, app);
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, app: &mut App) {
        if let Some(warning) = &self.quit_warning {
            match Question::new(t!("quit-question"), warning, t!("quit")).ask(ctx) {
                Some(Answer::Yes) => self.keep(0, app),
                Some(Answer::No) => self.quit_warning = None,
                None => {}
            }
        }
        let Some(top) = self.screens.last_mut() else { return };
        if std::mem::replace(&mut self.shown, top.name()) != top.name() {
            tracing::debug!(screen = top.name(), "showing");
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        let name = top.name();
        let panel = CentralPanel::default().frame(Frame::NONE);
        let (left, next) = match panel.show(ctx, |ui| ui.push_id(name, |ui| top.show(ui, app)).inner).inner {
            Go::Stay => return,
            Go::Back => (1, None),
            Go::Into(next) => (0, Some(next)),
            Go::Instead(next) => (1, Some(next)),
        };
        self.keep(self.screens.len() - left, app);
        self.screens.extend(next.map(|target| match target {
            Target::Screen(screen) => screen,
            Target::Room(arrival) => (self.room_screen)(app, *arrival),
        }));
        ctx.request_repaint();
    }

    fn keep(&mut self, count: usize, app: &mut App) {
        for mut screen in self.screens.drain(count..).rev() {
            screen.close(app);
        }
    }
}
