//! Watching a race again, with pause, seek and speed.

use std::time::Duration;

use egui_macroquad::egui::{Key, Rect, Ui};
use mazerace_maze::{Chart, Distances};
use mazerace_protocol::{RaceMs, Replay};

use crate::game::{Track, replay_file};
use crate::window::app::App;
use crate::window::draw::{Figure, Look, Role, Scene, Stage};
use crate::window::navigation::{Go, Screen};
use crate::window::screens::entrance::Entrance;
use crate::window::screens::solo::Solo;
use crate::window::screens::standings::{self, Line, State};
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Page, area, caption, hotkey, slider, stepper, strong};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const SEEK: Duration = Duration::from_secs(2);

pub(in crate::window::screens) struct Viewer {
    replay: Replay,
    chart: Chart,
    distances: Distances,
    tracks: Vec<Track>,
    length: Duration,
    /// An index into `tracks`.
    followed: usize,
    elapsed: Duration,
    playing: bool,
    speed: f32,
    stage: Stage,
    entrance: Entrance,
}

impl Viewer {
    /// Follows the run with that index, or else the winner.
    pub(in crate::window::screens) fn new(mut replay: Replay, followed: Option<usize>) -> Self {
        // In order of id, so that everyone looks as they did in the race.
        let followed = followed.and_then(|index| replay.runs.get(index)).cloned();
        replay.runs.sort_by_key(|run| run.id);
        let followed = replay.runs.iter().position(|run| Some(run) == followed.as_ref());
        let tracks = Track::all(&replay);
        let winner = (0..tracks.len()).min_by_key(|&index| (tracks[index].finish.is_none(), tracks[index].finish));
        Self {
            chart: (&replay.maze).into(),
            distances: Distances::new(&replay.maze),
            length: tracks.iter().map(Track::end).max().unwrap_or_default().to_duration(),
            followed: followed.or(winner).unwrap_or(0),
            replay,
            tracks,
            elapsed: Duration::ZERO,
            playing: true,
            speed: 1.0,
            stage: Stage::default(),
            entrance: Entrance::default(),
        }
    }

    fn advance(&mut self, ui: &Ui) {
        if self.playing {
            self.elapsed += Duration::from_secs_f32(ui.input(|input| input.unstable_dt).clamp(0.0, 0.25) * self.speed);
            self.playing = self.elapsed < self.length;
            ui.ctx().request_repaint();
        }
        if ui.memory(|memory| memory.focused().is_none()) {
            if hotkey(ui, Key::ArrowLeft) {
                self.elapsed = self.elapsed.saturating_sub(SEEK);
            }
            if hotkey(ui, Key::ArrowRight) {
                self.elapsed += SEEK;
            }
            let (order, moved) =
                (self.order(), isize::from(hotkey(ui, Key::ArrowDown)) - isize::from(hotkey(ui, Key::ArrowUp)));
            let place = order.iter().position(|&index| index == self.followed).unwrap_or(0);
            self.followed = order.get(place.saturating_add_signed(moved)).copied().unwrap_or(self.followed);
        }
        self.elapsed = self.elapsed.min(self.length);
    }

    fn finish(&self, track: &Track) -> Option<RaceMs> {
        track.finish.filter(|&finish| finish <= self.elapsed.into())
    }

    /// The tracks' indices, the leader first.
    fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.tracks.len()).collect();
        order.sort_by_cached_key(|&index| {
            let track = &self.tracks[index];
            let to_go = self.distances.steps_to_goal(track.position_at(self.elapsed.into()));
            (to_go.unwrap_or(u32::MAX), self.finish(track).unwrap_or(RaceMs(i64::MAX)))
        });
        order
    }

    fn paint_maze(&mut self, ui: &Ui, app: &App, viewport: Rect) {
        let figure = |index: usize| Figure {
            look: Look(index),
            name: &self.tracks[index].name,
            position: self.tracks[index].position_at(self.elapsed.into()),
            role: if index == self.followed { Role::Hero } else { Role::Rival },
        };
        let mut figures: Vec<Figure> = (0..self.tracks.len()).map(figure).collect();
        figures.sort_by_key(|figure| figure.role != Role::Hero);
        let scene = Scene {
            chart: &self.chart,
            figures: &figures,
            follow: Some(Look(self.followed)),
            sight: self.replay.fog.unwrap_or(0),
            step_seconds: self.replay.step_ms as f32 / 1000.0 / self.speed,
            reduced_motion: app.preferences().reduced_motion,
        };
        self.stage.show(ui, viewport, &scene, |_, _| {});
    }

    fn controls(&mut self, ui: &mut Ui) {
        strong(ui, &format!("{:.1}", RaceMs::from(self.elapsed)), 52.0, theme::TEXT);
        let mut share = self.elapsed.div_duration_f32(self.length.max(Duration::from_millis(1)));
        if slider(ui, &mut share) {
            self.elapsed = Duration::try_from_secs_f32(self.length.as_secs_f32() * share).unwrap_or(self.length);
        }
        let label = if self.playing { t!("replay-pause") } else { t!("replay-play") };
        if Button::new(label).lit(true).key(Key::Space).width(ui.available_width()).pressed(ui)
            || hotkey(ui, Key::Enter)
        {
            self.playing = !self.playing;
            self.elapsed = if self.elapsed < self.length { self.elapsed } else { Duration::ZERO };
        }
        stepper(ui, &mut self.speed, SPEEDS, |speed| format!("{speed}×"));
        let factor = if hotkey(ui, Key::Equals) || hotkey(ui, Key::Plus) {
            2.0
        } else if hotkey(ui, Key::Minus) {
            0.5
        } else {
            1.0
        };
        self.speed = (self.speed * factor).clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]);
        caption(ui, &t!("replay-keys"));
    }

    fn standings(&mut self, ui: &mut Ui, rect: Rect) {
        let line = |index: usize| {
            let track = &self.tracks[index];
            let running = State::Running { steps: track.steps_at(self.elapsed.into()) };
            let state = self.finish(track).map_or(running, State::Finished);
            Line { look: Look(index), name: &track.name, state, marked: index == self.followed }
        };
        if let Some(Look(clicked)) = standings::show(ui, rect, &self.order().into_iter().map(line).collect::<Vec<_>>())
        {
            self.followed = clicked;
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(run) = self.replay.runs.get(self.followed).filter(|run| run.time_ms.is_some())
            && Button::new(t!("ghost-race")).key(Key::G).height(48.0).pressed(ui)
        {
            self.entrance.solo(app, Solo::ghost(&self.replay, run));
        }
        if Button::new(t!("replay-save")).key(Key::S).height(48.0).pressed(ui) {
            match replay_file::save(&app.data_dir, &self.replay) {
                Ok(file) => app.toasts.tell(t!("replay-saved", file = file.display().to_string())),
                Err(cause) => app.toasts.warn(t!("replay-not-saved", cause = cause.to_string())),
            }
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        self.advance(ui);
        let page = Page::new(ui, &t!("replay-title"), 1400.0);
        let (viewport, side) = page.columns(320.0);
        self.paint_maze(ui, app, viewport);
        let below_controls = area(ui, side, |ui| {
            self.controls(ui);
            ui.min_rect().bottom() + GAP
        });
        self.standings(ui, side.with_min_y(below_controls.min(side.bottom())));
        page.buttons(ui, |ui| self.buttons(ui, app));
        self.entrance.arrived(app).or(Go::back_if(page.back))
    }
}
