//! The "Watch it think" screen: a solver explores a maze, and then a racer walks the path that it found.

mod playback;

use egui::{Key, Rect, Ui};
use mazerace_game::picture::{Figure, Role, Scene};
use mazerace_maze::{Chart, Maze, Solver};
use mazerace_protocol::Look;

use self::playback::Playback;
use super::pending_request::PendingRequest;
use crate::window::app::App;
use crate::window::draw::Stage;
use crate::window::navigation::{Go, Screen};
use crate::window::theme;
use crate::window::widgets::{
    Button, Page, Row, area, caption, card, hotkey, keyed_segments, labelled, note, plus_or_minus, scrolling, slider,
    strong,
};

/// The range of the speed slider, which is logarithmic.
const TILES_PER_SECOND: (f32, f32) = (3.0, 60_000.0);
/// At the default speed, looking at every tile takes about this long.
const DEFAULT_DURATION_SECONDS: f32 = 16.0;

pub(super) struct SolverDemo {
    chart: Chart,
    /// In the order of [`Solver::ALL`].
    playbacks: Vec<Playback>,
    solving: PendingRequest<Vec<Playback>>,
    selected: usize,
    playing: bool,
    /// The slider's value, from 0 to 1.
    speed: f32,
    stage: Stage,
}

impl SolverDemo {
    pub(super) fn new(maze: Maze) -> Self {
        let rate = maze.grid().tiles().len() as f32 / DEFAULT_DURATION_SECONDS;
        let speed = (rate / TILES_PER_SECOND.0).log(TILES_PER_SECOND.1 / TILES_PER_SECOND.0).clamp(0.0, 1.0);
        let (chart, mut solving) = (Chart::from(&maze), PendingRequest::default());
        solving.start_blocking(move || Ok(Solver::ALL.map(|solver| Playback::new(solver, &maze)).into()));
        Self { chart, playbacks: Vec::new(), solving, selected: 0, playing: true, speed, stage: Stage::default() }
    }

    fn tiles_per_second(&self) -> f32 {
        TILES_PER_SECOND.0 * (TILES_PER_SECOND.1 / TILES_PER_SECOND.0).powf(self.speed)
    }

    fn paint(&mut self, ui: &Ui, app: &App, viewport: Rect) {
        let rate = self.tiles_per_second();
        let Some(playback) = self.playbacks.get_mut(self.selected) else { return };
        if self.playing {
            self.playing = playback.advance(ui.input(|input| input.unstable_dt).clamp(0.0, 0.1) * rate);
            ui.ctx().request_repaint();
        }
        let walker = playback.walker().map(|position| Figure::new(Look(0), position, Role::Hero));
        let scene = Scene { figures: Vec::from_iter(walker), step_seconds: 1.0 / rate, ..Scene::new(&self.chart) };
        self.stage.show(ui, viewport, &scene, app.preferences().reduced_motion, |painter, camera| {
            playback.paint(painter, camera)
        });
    }

    fn show_controls(&mut self, ui: &mut Ui) {
        let keys = [Key::Num1, Key::Num2, Key::Num3];
        let solvers = Solver::ALL
            .into_iter()
            .zip(keys)
            .enumerate()
            .map(|(index, (solver, key))| (index, name(solver), Some(key)));
        let switched = keyed_segments(ui, &mut self.selected, solvers);
        note(ui, &t!(&format!("solver-{}-help", Solver::ALL[self.selected])));
        let Some(playback) = self.playbacks.get_mut(self.selected) else {
            return self.solving.show(ui, &t!("loading"));
        };
        strong(ui, &t!("think-looked-at", tiles = playback.looked_at_so_far()), theme::LARGE, theme::TEXT);

        let label = if self.playing { t!("replay-pause") } else { t!("replay-play") };
        let toggled = Button::new(label).lit(true).key(Key::Space).width(ui.available_width()).pressed(ui)
            || hotkey(ui, Key::Enter);
        if switched || toggled && playback.is_finished() {
            playback.rewind(self.chart.grid());
            self.stage = Stage::default();
        }
        self.playing = switched || self.playing != toggled;
        labelled(ui, &t!("think-speed"), |ui| slider(ui, &mut self.speed));
        let speed_change = plus_or_minus(ui);
        self.speed = (self.speed + 0.07 * f32::from(speed_change)).clamp(0.0, 1.0);
        caption(ui, &t!("think-rate", tiles = self.tiles_per_second().round() as u32));
    }

    fn show_comparison(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut titles = Row::new(ui, 26.0);
        titles.right(80.0, &t!("steps"), theme::MUTED);
        titles.right(130.0, &t!("think-tiles"), theme::MUTED);
        for (index, (solver, playback)) in Solver::ALL.into_iter().zip(&self.playbacks).enumerate() {
            let mut row = Row::new(ui, 34.0).marked(index == self.selected);
            row.right(80.0, &playback.steps().map_or_else(|| "–".into(), |steps| steps.to_string()), theme::TEXT);
            row.right(130.0, &playback.total_looked_at().to_string(), theme::TEXT);
            row.rest(&name(solver), theme::TEXT);
        }
    }
}

impl Screen for SolverDemo {
    fn name(&self) -> &'static str {
        "solver-demo"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if let Some(playbacks) = self.solving.take() {
            self.playbacks = playbacks;
        }
        let page = Page::new(ui, &t!("think-title"), 1400.0);
        let (viewport, side) = page.columns(390.0);
        area(ui, side, |ui| {
            scrolling(ui, "side", |ui| {
                card(ui, |ui| self.show_controls(ui));
                card(ui, |ui| self.show_comparison(ui));
            });
        });
        self.paint(ui, app, viewport);
        Go::back_if(page.back)
    }
}

fn name(solver: Solver) -> String {
    t!(&format!("solver-{solver}"))
}
