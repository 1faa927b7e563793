//! The room's settings: a form for the host, and a summary for everyone else.

use std::time::{Duration, Instant};

use egui_macroquad::egui::{Context, Key, Ui};

use mazerace_maze::Seed;
use mazerace_protocol::{MazeChoice, RoomState, Settings};

use super::more;
use crate::game::{Mode, Size, today};
use crate::net::api;
use crate::text::{Describe, counts_on};
use crate::window::app::App;
use crate::window::screens::errand::Errand;
use crate::window::screens::my_mazes::{Chosen, Library, MyMazes, Purpose};
use crate::window::screens::recipe;
use crate::window::screens::room::Visit;
use crate::window::theme;
use crate::window::widgets::{
    Button, Field, caption, error, heading, keyed_segments, labelled, note, segments, strong,
};

/// How long a change is shown ahead of the server's word on it.
const DRAFT_LIFE: Duration = Duration::from_secs(1);

pub(super) struct Rules {
    draft: Option<Draft>,
    /// The seed's only record under fog, when the room hides it from the host too.
    typed_seed: String,
    shows_more: bool,
    my_mazes: Option<MyMazes>,
    uploading: Errand<MazeChoice>,
}

struct Draft {
    sent: Settings,
    wanted: Settings,
    touched: Instant,
}

impl Rules {
    pub(super) fn new(seed: Option<Seed>) -> Self {
        let typed_seed = seed.map(|seed| seed.to_string()).unwrap_or_default();
        Self { draft: None, typed_seed, shows_more: false, my_mazes: None, uploading: Errand::default() }
    }

    pub(super) fn show_dialog(&mut self, ctx: &Context, visit: &Visit) {
        let Some(chosen) = self.my_mazes.as_mut().and_then(|dialog| dialog.show(ctx)) else { return };
        self.my_mazes = None;
        if let Chosen::ToRace(maze) = chosen {
            let server = visit.seen.server.clone();
            self.uploading.start(async move { Ok(api::upload(&server, &maze).await?) });
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &App, visit: &Visit, room: &RoomState) {
        if !visit.seen.hosting {
            return summary(ui, room);
        }
        self.draft.take_if(|draft| draft.sent == draft.wanted && draft.touched.elapsed() > DRAFT_LIFE);
        let shown = self.draft.as_ref().map_or(&room.settings, |draft| &draft.wanted).clone();
        let mut wanted = shown.clone();
        let seed_edited = self.form(ui, app, &mut wanted, room.seeded, visit.challenge().is_some());
        if seed_edited || wanted.maze != shown.maze {
            wanted.maze = wanted.maze.with_seed(self.typed_seed.trim().parse().ok());
        }
        if seed_edited || wanted != shown {
            let sent = self.draft.take().map_or(shown, |draft| draft.sent);
            self.draft = Some(Draft { sent, wanted, touched: Instant::now() });
        }
        // A slider in mid-drag would send more messages than a connection may.
        if let Some(draft) = self.draft.as_mut().filter(|_| seed_edited || !ui.input(|input| input.pointer.any_down()))
        {
            visit.configure(&draft.sent, &draft.wanted, seed_edited);
            draft.sent = draft.wanted.clone();
        }
    }

    /// Returns whether the seed was edited.
    fn form(&mut self, ui: &mut Ui, app: &App, wanted: &mut Settings, seeded: bool, is_solo: bool) -> bool {
        let mut mode = Mode::of(wanted);
        let modes = Mode::ALL.into_iter().zip([Key::Num1, Key::Num2, Key::Num3]).filter(|(mode, _)| mode.suits(wanted));
        if keyed_segments(ui, &mut mode, modes.map(|(mode, key)| (mode, mode.describe(), Some(key)))) {
            mode.apply(wanted);
        }
        caption(ui, &mode.explain());
        let mut size = Size::of(&wanted.maze);
        if segments(ui, &mut size, Size::all().map(|size| (Some(size), size.describe())))
            && let Some(size) = size
        {
            size.apply(wanted);
        }

        ui.horizontal(|ui| {
            if Button::new(t!("my-mazes")).lit(size.is_none()).key(Key::Y).height(36.0).pressed(ui) {
                self.my_mazes = Some(MyMazes::new(Library::of(&app.data_dir), Purpose::Race));
            }
            let label = if self.shows_more { t!("rules-fewer") } else { t!("rules-more") };
            self.shows_more ^= Button::new(label).key(Key::M).height(36.0).pressed(ui);
        });
        if let Some(uploaded) = self.uploading.take() {
            wanted.maze = uploaded;
        }
        self.uploading.show(ui, &t!("rules-uploading"));
        if size.is_none() {
            caption(ui, &t!("rules-own-maze"));
        }
        board(ui, wanted, seeded);
        if let MazeChoice::Generated { recipe, .. } = &mut wanted.maze
            && size == Some(Size::Custom)
        {
            recipe::form(ui, recipe);
        }

        let takes_seed = matches!(wanted.maze, MazeChoice::Matched { .. } | MazeChoice::Generated { .. });
        let seed_edited = takes_seed && (self.shows_more || seeded) && self.seed_field(ui);
        if self.shows_more {
            more::form(ui, wanted, is_solo);
        }
        seed_edited
    }

    fn seed_field(&mut self, ui: &mut Ui) -> bool {
        let edited = labelled(ui, &t!("seed"), |ui| Field::new(&mut self.typed_seed, t!("seed-hint")).changed(ui));
        if !self.typed_seed.trim().is_empty() && self.typed_seed.trim().parse::<Seed>().is_err() {
            error(ui, &t!("seed-invalid", most = Seed::MAX.to_string()));
        }
        edited
    }
}

fn summary(ui: &mut Ui, room: &RoomState) {
    let mode = Mode::of(&room.settings);
    heading(ui, &room.settings.describe());
    note(ui, &mode.explain());
    board(ui, &room.settings, room.seeded);
    more::summary(ui, &room.settings);
}

fn board(ui: &mut Ui, settings: &Settings, seeded: bool) {
    match settings.shared_board(today()).filter(|_| !seeded) {
        Some(board) => strong(ui, &counts_on(&board), theme::BODY, theme::GOOD),
        None => note(ui, &t!("counts-on-course")),
    }
}
