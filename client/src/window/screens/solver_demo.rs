//! The "Watch it think" screen.

use egui::{Key, Ui};
use mazerace_game::solvers::{self, Search, SolversView};
use mazerace_maze::Maze;

use super::pending_request::PendingRequest;
use crate::text::language;
use crate::window::app::App;
use crate::window::navigation::{Go, Screen};
use crate::window::widgets::{
    Button, Page, Row, area, caption, card, hotkey, keyed_segments, labelled, note, plus_or_minus, scrolling, slider,
    strong,
};
use crate::window::{draw, theme};

pub(super) struct SolverDemo {
    model: solvers::SolverDemo,
    solving: PendingRequest<Vec<Search>>,
}

impl SolverDemo {
    pub(super) fn new(maze: Maze) -> Self {
        let (model, mut solving) = (solvers::SolverDemo::new(&maze), PendingRequest::default());
        solving.start_blocking(move || Ok(Search::all(&maze)));
        Self { model, solving }
    }

    fn show_controls(&mut self, ui: &mut Ui, view: &SolversView) {
        let keys = [Key::Num1, Key::Num2, Key::Num3];
        let solvers =
            view.names.iter().zip(keys).enumerate().map(|(index, (name, key))| (index, name.clone(), Some(key)));
        let mut selected = view.selected;
        if keyed_segments(ui, &mut selected, solvers) {
            self.model.select(selected);
        }
        note(ui, &view.help);
        let Some(progress) = &view.progress else { return self.solving.show(ui, &t!("loading")) };
        strong(ui, progress, theme::LARGE, theme::TEXT);
        let toggle = Button::new(&view.toggle).lit(true).key(Key::Space).width(ui.available_width());
        if toggle.pressed(ui) || hotkey(ui, Key::Enter) {
            self.model.toggle();
        }
        labelled(ui, &t!("think-speed"), |ui| slider(ui, &mut self.model.speed));
        self.model.change_speed(plus_or_minus(ui));
        caption(ui, &view.rate);
    }
}

impl Screen for SolverDemo {
    fn name(&self) -> &'static str {
        "solver-demo"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if let Some(searches) = self.solving.take() {
            self.model.set_searches(searches);
        }
        let page = Page::new(ui, &t!("think-title"), 1400.0);
        let (maze, side) = page.columns(390.0);
        if let Some(frame) = self.model.draw(draw::viewport(ui, app, maze), draw::seconds(ui)) {
            draw::race_frame(ui, &frame);
        }
        let view = self.model.view(language());
        area(ui, side, |ui| {
            scrolling(ui, "side", |ui| {
                card(ui, |ui| self.show_controls(ui, &view));
                card(ui, |ui| show_comparison(ui, &view));
            });
        });
        // A press changes what the next frame draws.
        if ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
        Go::back_if(page.back)
    }
}

fn show_comparison(ui: &mut Ui, view: &SolversView) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut titles = Row::new(ui, 26.0);
    titles.right(80.0, &t!("steps"), theme::MUTED);
    titles.right(130.0, &t!("think-tiles"), theme::MUTED);
    for (index, (name, (tiles, steps))) in view.names.iter().zip(&view.totals).enumerate() {
        let mut row = Row::new(ui, 34.0).marked(index == view.selected);
        row.right(80.0, steps, theme::TEXT);
        row.right(130.0, tiles, theme::TEXT);
        row.rest(name, theme::TEXT);
    }
}
