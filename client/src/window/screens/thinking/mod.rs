//! Watch it think: a solver explores a maze, and then a racer walks the path that it found.

mod showing;

use egui_macroquad::egui::{Key, Rect, Ui};
use mazerace_maze::{Chart, Maze, Solver};

use self::showing::Showing;
use super::errand::Errand;
use crate::window::app::App;
use crate::window::draw::{Figure, Look, Role, Scene, Stage};
use crate::window::navigation::{Go, Screen};
use crate::window::theme;
use crate::window::widgets::{
    Button, Page, Row, area, caption, card, hotkey, keyed_segments, labelled, note, scrolling, slider, strong,
};

/// The slider runs from the first number of tiles a second to the second, evenly by ratio.
const RATES: (f32, f32) = (3.0, 60_000.0);
/// At first the speed is such that looking at every tile would take about this long.
const USUAL_SECONDS: f32 = 16.0;

pub(super) struct Thinking {
    chart: Chart,
    /// In the order of [`Solver::ALL`].
    showings: Vec<Showing>,
    solving: Errand<Vec<Showing>>,
    chosen: usize,
    playing: bool,
    /// The slider's place, from 0 to 1.
    speed: f32,
    stage: Stage,
}

impl Thinking {
    pub(super) fn new(maze: Maze) -> Self {
        let rate = maze.grid().tiles().len() as f32 / USUAL_SECONDS;
        let speed = (rate / RATES.0).log(RATES.1 / RATES.0).clamp(0.0, 1.0);
        let (chart, mut solving) = (Chart::from(&maze), Errand::default());
        solving.start_blocking(move || Ok(Solver::ALL.map(|solver| Showing::new(solver, &maze)).into()));
        Self { chart, showings: Vec::new(), solving, chosen: 0, playing: true, speed, stage: Stage::default() }
    }

    fn tiles_a_second(&self) -> f32 {
        RATES.0 * (RATES.1 / RATES.0).powf(self.speed)
    }

    fn paint(&mut self, ui: &Ui, app: &App, viewport: Rect) {
        let rate = self.tiles_a_second();
        let Some(showing) = self.showings.get_mut(self.chosen) else { return };
        if self.playing {
            self.playing = showing.advance(ui.input(|input| input.unstable_dt).clamp(0.0, 0.1) * rate);
            ui.ctx().request_repaint();
        }
        let walker = showing.walker().map(|position| Figure { look: Look(0), name: "", position, role: Role::Hero });
        let scene = Scene {
            chart: &self.chart,
            figures: walker.as_slice(),
            follow: None,
            sight: 0,
            step_seconds: 1.0 / rate,
            reduced_motion: app.preferences().reduced_motion,
        };
        self.stage.show(ui, viewport, &scene, |painter, camera| showing.paint(painter, camera));
    }

    fn controls(&mut self, ui: &mut Ui) {
        let keys = [Key::Num1, Key::Num2, Key::Num3];
        let solvers = Solver::ALL
            .into_iter()
            .zip(keys)
            .enumerate()
            .map(|(index, (solver, key))| (index, name(solver), Some(key)));
        let switched = keyed_segments(ui, &mut self.chosen, solvers);
        note(ui, &t!(&format!("solver-{}-help", Solver::ALL[self.chosen])));
        let Some(showing) = self.showings.get_mut(self.chosen) else { return self.solving.show(ui, &t!("loading")) };
        strong(ui, &t!("think-looked-at", tiles = showing.looked_at()), theme::LARGE, theme::TEXT);

        let label = if self.playing { t!("replay-pause") } else { t!("replay-play") };
        let toggled = Button::new(label).lit(true).key(Key::Space).width(ui.available_width()).pressed(ui)
            || hotkey(ui, Key::Enter);
        if switched || toggled && showing.is_over() {
            showing.rewind(self.chart.grid());
            self.stage = Stage::default();
        }
        self.playing = switched || self.playing != toggled;
        labelled(ui, &t!("think-speed"), |ui| slider(ui, &mut self.speed));
        let nudge = i8::from(hotkey(ui, Key::Equals) || hotkey(ui, Key::Plus)) - i8::from(hotkey(ui, Key::Minus));
        self.speed = (self.speed + 0.07 * f32::from(nudge)).clamp(0.0, 1.0);
        caption(ui, &t!("think-rate", tiles = self.tiles_a_second().round() as u32));
    }

    fn comparison(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut titles = Row::new(ui, 26.0);
        titles.right(80.0, &t!("steps"), theme::MUTED);
        titles.right(130.0, &t!("think-tiles"), theme::MUTED);
        for (index, (solver, showing)) in Solver::ALL.into_iter().zip(&self.showings).enumerate() {
            let mut row = Row::new(ui, 34.0).marked(index == self.chosen);
            row.right(80.0, &showing.steps().map_or_else(|| "–".into(), |steps| steps.to_string()), theme::TEXT);
            row.right(130.0, &showing.tiles().to_string(), theme::TEXT);
            row.rest(&name(solver), theme::TEXT);
        }
    }
}

impl Screen for Thinking {
    fn name(&self) -> &'static str {
        "thinking"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if let Some(showings) = self.solving.take() {
            self.showings = showings;
        }
        let page = Page::new(ui, &t!("think-title"), 1400.0);
        let (viewport, side) = page.columns(390.0);
        area(ui, side, |ui| {
            scrolling(ui, "side", |ui| {
                card(ui, |ui| self.controls(ui));
                card(ui, |ui| self.comparison(ui));
            });
        });
        self.paint(ui, app, viewport);
        Go::back_if(page.back)
    }
}

fn name(solver: Solver) -> String {
    t!(&format!("solver-{solver}"))
}
