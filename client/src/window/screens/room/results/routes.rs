//! Everyone's way through the whole maze.

use std::time::Duration;

use egui_macroquad::egui::{Align2, Context, Rect, Stroke, Ui, Vec2};
use mazerace_maze::{Distances, Maze, Point, Tile};
use mazerace_protocol::{PlayerId, RaceId, Replay, Results};

use super::look_of;
use crate::game::{Debrief, Track};
use crate::window::app::App;
use crate::window::draw::{Camera, Picture, footsteps, item, route};
use crate::window::screens::errand::{Errand, Trouble};
use crate::window::screens::room::Visit;
use crate::window::screens::source::Source;
use crate::window::theme;
use crate::window::widgets::paint_text;

/// The replay is served once it is stored, which may be a moment after the results.
const FETCH_DELAYS_MS: [u64; 6] = [50, 150, 400, 1000, 3000, 8000];
/// Routes run side by side in this many lanes of a corridor.
const LANES: usize = 5;

pub(super) struct Routes {
    pub(super) maze: Option<Maze>,
    pub(super) shows_best: bool,
    /// The one racer whose route is shown, if not all are.
    pub(super) singled_out: Option<PlayerId>,
    you: Option<PlayerId>,
    best: Option<Vec<Point>>,
    record: Option<Record>,
    fetching: Errand<Record>,
    picture: Picture,
}

/// The replay, and what follows from it.
struct Record {
    replay: Replay,
    routes: Vec<(PlayerId, Vec<Point>)>,
    debrief: Option<Debrief>,
}

impl Routes {
    pub(super) fn new(app: &App, visit: &Visit, results: &Results) -> Self {
        let (mut fetching, you) = (Errand::default(), visit.seen.you);
        if results.standings.iter().any(|standing| standing.time_ms.is_some()) {
            fetching.start(fetch(Source::new(app, Some(visit.seen.server.clone())), results.race.clone(), you));
        }
        let (maze, picture) = (Maze::new(results.rows.clone()).ok(), Picture::default());
        Self { maze, shows_best: false, singled_out: None, you, best: None, record: None, fetching, picture }
    }

    pub(super) fn update(&mut self, ctx: &Context) {
        if let Some(record) = self.fetching.take() {
            tracing::debug!(routes = record.routes.len(), "showing the routes");
            self.record = Some(record);
            ctx.request_repaint();
        }
    }

    pub(super) fn replay(&self) -> Option<&Replay> {
        self.record.as_ref().map(|record| &record.replay)
    }

    pub(super) fn debrief(&self) -> Option<&Debrief> {
        self.record.as_ref()?.debrief.as_ref()
    }

    pub(super) fn paint(&mut self, ui: &Ui, rect: Rect, results: &Results) {
        let (painter, camera) = (ui.painter(), Camera::fit(&results.rows, rect, ui.pixels_per_point()));
        self.picture.paint(painter, &camera, &results.rows, 0);
        if let Some(maze) = self.maze.as_ref().filter(|_| self.shows_best) {
            let best = self.best.get_or_insert_with(|| {
                footsteps(maze, &maze.shortest_path().unwrap_or_default()).into_iter().map(|step| step.at).collect()
            });
            route(painter, &camera, best, Vec2::ZERO, 1.0, theme::GOOD.lerp_to_gamma(theme::FLOOR, 0.6));
        }
        let routes = self.record.iter().flat_map(|record| &record.routes);
        let mut routes: Vec<_> = routes.filter(|(id, _)| self.singled_out.is_none_or(|only| only == *id)).collect();
        routes.sort_by_key(|(id, _)| Some(*id) == self.you);
        let lanes = routes.len().min(LANES);
        for (index, (id, points)) in routes.iter().enumerate() {
            let shift = Vec2::splat(((index % lanes) as f32 - (lanes - 1) as f32 / 2.0) * 0.24);
            let width = if lanes == 1 {
                0.36
            } else if Some(*id) == self.you {
                0.24
            } else {
                0.15
            };
            route(painter, &camera, points, shift, width, look_of(results, *id).colour());
        }
        for &goal in self.maze.iter().flat_map(Maze::goals) {
            item(
                painter,
                Rect::from_center_size(camera.centre(goal), Vec2::splat(camera.tile.max(10.0))),
                Tile::Goal,
                true,
            );
        }
        if let Some(setback) = self.debrief().and_then(|debrief| debrief.worst) {
            painter.circle_stroke(camera.centre(setback.at), camera.tile.max(10.0), Stroke::new(3.0, theme::BAD));
        }
        if self.fetching.has_failed() {
            paint_text(
                painter,
                rect,
                Align2::CENTER_BOTTOM,
                &t!("routes-missing"),
                theme::bold(theme::BODY),
                theme::BAD,
            );
        }
    }
}

async fn fetch(source: Source, race: RaceId, you: Option<PlayerId>) -> Result<Record, Trouble> {
    let mut replay = source.replay(&race).await;
    for delay in FETCH_DELAYS_MS {
        if replay.is_ok() {
            break;
        }
        tokio::time::sleep(Duration::from_millis(delay)).await;
        replay = source.replay(&race).await;
    }
    let replay = replay?;
    let tracks = Track::all(&replay);
    let own = tracks.iter().find(|track| track.id == you);
    let debrief = own.map(|own| Debrief::new(own, &Distances::new(&replay.maze), replay.step_ms.into()));
    let routes = tracks.iter().filter_map(|track| Some((track.id?, track.points()))).collect();
    Ok(Record { replay, routes, debrief })
}
