//! After a race: places, routes, the debrief, and what to do next.

mod cup;
mod next;
mod own;
mod routes;
mod table;

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui_macroquad::egui::{Align, Event, Key, Ui};
use mazerace_protocol::{PlayerId, Results};

use self::next::Next;
use self::routes::Routes;
use super::{Sheet, Venue, Visit, Wish};
use crate::window::app::App;
use crate::window::draw::Look;
use crate::window::input::Control;
use crate::window::screens::solo::Challenge;
use crate::window::theme::GAP;
use crate::window::widgets::{Button, Page, area, card, error, row, scrolling};

/// For this long, a steering key is the tail of the race and not a shortcut.
const STEERING_TAIL: Duration = Duration::from_secs(1);
const TOOLS_HEIGHT: f32 = 36.0;

pub(super) struct ResultsView {
    results: Arc<Results>,
    /// As the room was set when the race closed.
    rounds: u32,
    routes: Routes,
    shows_cup: bool,
    next: Next,
    since: Instant,
}

impl ResultsView {
    pub(super) fn new(app: &App, visit: &Visit, results: Arc<Results>) -> Self {
        let rounds = visit.seen.room.as_ref().map_or(1, |room| room.settings.rounds);
        let routes = Routes::new(app, visit, &results);
        Self { results, rounds, routes, shows_cup: rounds > 1, next: Next::default(), since: Instant::now() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut App, visit: &Visit, sheet: &Sheet) -> Option<Wish> {
        let is_steering =
            app.input.presses().any(|key| matches!(Control::of(key, app.preferences()), Some(Control::Steer(_))));
        if is_steering && self.since.elapsed() < STEERING_TAIL {
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        }
        let way_back = if matches!(visit.venue, Venue::Hosting(_)) { t!("close-room") } else { t!("leave") };
        let page = Page::with_way_back(ui, &self.title(visit), 1400.0, way_back);
        row(ui, page.header, Align::Max, |ui| self.header(ui, app));
        let (left, right) = page.columns(470.0);
        let (picture, tools) = left.split_top_bottom_at_y(left.bottom() - TOOLS_HEIGHT);
        let picture = picture.with_max_y(picture.bottom() - GAP);
        self.routes.update(ui.ctx());
        if self.shows_cup {
            cup::show(ui, picture, &self.results, self.rounds, visit.seen.you);
        } else {
            self.routes.paint(ui, picture, &self.results);
        }
        let tool = row(ui, tools, Align::Min, |ui| self.next.tools(ui, app, visit, &mut self.routes));
        self.shows_cup &= !self.routes.shows_best;

        area(ui, right, |ui| {
            if let Some(warning) = visit.warning() {
                error(ui, &warning);
            }
            if let Some(standing) = visit.own_standing(&self.results) {
                // The debrief points into the picture of the routes.
                card(ui, |ui| own::show(ui, visit, standing, self.routes.debrief().filter(|_| !self.shows_cup)));
            }
            sheet.show(ui, app);
            scrolling(ui, "standings", |ui| {
                card(ui, |ui| table::show(ui, &self.results, visit, &mut self.routes.singled_out))
            });
        });
        let next = page.buttons(ui, |ui| self.next.buttons(ui, app, visit, &self.results, self.rounds));
        next.or(tool).or(self.next.arrival(app, visit)).or(page.back.then_some(Wish::Leave))
    }

    fn title(&self, visit: &Visit) -> String {
        let own = visit.own_standing(&self.results);
        let time = own.and_then(|own| own.time_ms);
        match (visit.challenge(), own.and_then(|own| own.place)) {
            (Some(Challenge::Level(rung)), _) if rung.is_cleared_by(time) => {
                t!("results-cleared", level = rung.title())
            }
            (Some(Challenge::Level(rung)), _) => t!("results-not-cleared", level = rung.title()),
            (Some(Challenge::Ghost(ghost)), Some(_)) if time < ghost.finish => t!("results-ghost-beaten"),
            (Some(Challenge::Ghost(ghost)), _) if time != ghost.finish => t!("results-ghost-won"),
            (_, Some(_)) if self.results.standings.len() == 1 => t!("results-finished"),
            (_, Some(1)) => t!("results-won"),
            (_, Some(place)) => t!("results-place", place = place, racers = self.results.standings.len()),
            (_, None) => t!("results"),
        }
    }

    fn header(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(seed) = self.results.seed.map(|seed| seed.to_string())
            && Button::new(t!("results-seed", seed = &seed)).quiet().key(Key::C).height(36.0).pressed(ui)
        {
            macroquad::miniquad::window::clipboard_set(&seed);
            app.toasts.tell(t!("seed-copied"));
        }
        let label = if self.shows_cup { t!("results-routes") } else { t!("results-cup") };
        if self.rounds > 1 && Button::new(label).key(Key::P).height(36.0).pressed(ui) {
            (self.shows_cup, self.routes.shows_best) = (!self.shows_cup, false);
        }
    }
}

/// As in the race, where racers are in order of id.
fn look_of(results: &Results, id: PlayerId) -> Look {
    Look(results.standings.iter().filter(|standing| standing.id < id).count())
}
