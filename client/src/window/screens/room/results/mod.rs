//! After a race: places, routes, the debrief, and what to do next.

mod own;
mod routes;
mod scoreboard;
mod table;
mod tools;

use std::time::{Duration, Instant};

use egui::{Align, Event, Key, Rect, Ui};
use mazerace_game::room::{Intent, ResultsView};

use self::routes::RoutePicture;
use self::tools::Tools;
use super::{buttons, emotes};
use crate::play::OpenRoom;
use crate::window::app::App;
use crate::window::input::Control;
use crate::window::navigation::Go;
use crate::window::screens::leaderboard::Boards;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, area, card, error, note, row, strong};

/// For this long, a steering key is the tail of the race and not a shortcut.
const STEERING_TAIL: Duration = Duration::from_secs(1);
const TOOLS_HEIGHT: f32 = 36.0;
/// More racers than this get a wider table.
const CROWD: usize = 12;

pub(super) struct Results {
    /// Whether the replay could not be fetched.
    pub(super) routes_are_missing: bool,
    picture: RoutePicture,
    /// Where points count, they are shown in place of the routes unless they are asked for.
    wants_routes: bool,
    tools: Tools,
    since: Instant,
}

impl Results {
    pub(super) fn new(results: &mazerace_protocol::Results) -> Self {
        let (picture, tools) = (RoutePicture::new(results), Tools::default());
        // Whose the walls were is the news of a race with sabotage, unless a cup has just been won.
        let wants_routes = !results.walls.is_empty() && (results.rounds == 1 || results.round < results.rounds);
        Self { routes_are_missing: false, picture, wants_routes, tools, since: Instant::now() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut App, room: &OpenRoom, intents: &mut Vec<Intent>) -> Go {
        let Some(view) = ResultsView::of(&room.model) else { return Go::Stay };
        self.ignore_late_steering(ui, app);
        let (page, offers) = buttons::page(ui, &room.model, &view.title, intents);
        let settings = row(ui, page.header, Align::Max, |ui| self.header(ui, app, &view));
        let (left, right) = page.columns(if view.rows.len() > CROWD { 620.0 } else { 470.0 });
        let (picture, tools) = left.split_top_bottom_at_y(left.bottom() - TOOLS_HEIGHT);
        let picture = scoreboard::awards(ui, picture.with_max_y(picture.bottom() - GAP), &view.awards);
        match view.scoreboard.as_ref().filter(|_| !self.wants_routes) {
            Some(scoreboard) => scoreboard::show(ui, picture, scoreboard),
            None => self.picture.paint(ui, picture, room.model.routes(), &view.walls),
        }
        let mut go = row(ui, tools, Align::Min, |ui| self.tools.show(ui, app, room, &view, &mut self.picture));
        self.wants_routes |= self.picture.shows_best;
        self.show_places(ui, right, app, room, &view);
        row(ui, page.footer, Align::Min, |ui| emotes::buttons(ui, &room.model, intents));

        page.buttons(ui, |ui| {
            let offers = offers.into_iter();
            intents.extend(
                offers.filter_map(|it| buttons::offer(ui, app, &room.model, it, |it| it.height(buttons::HEIGHT))),
            );
            if Button::new(t!("leaderboard")).key(Key::L).height(buttons::HEIGHT).pressed(ui) {
                go = Go::to(Boards::of_race(room.remote_server().cloned(), Some(view.course.clone()), &view.boards));
            }
            if let Some(waiting) = &view.waiting {
                note(ui, waiting);
            }
        });
        go.or(settings)
    }

    fn ignore_late_steering(&self, ui: &Ui, app: &App) {
        let steers = |key| matches!(app.control(key), Some(Control::Steer(_)));
        if app.input.presses().any(steers) && self.since.elapsed() < STEERING_TAIL {
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        }
    }

    fn header(&mut self, ui: &mut Ui, app: &mut App, view: &ResultsView) -> Go {
        let go = buttons::settings(ui, app);
        if let Some(seed) = &view.seed
            && Button::new(t!("results-seed", seed = seed)).quiet().key(Key::C).height(36.0).pressed(ui)
        {
            ui.ctx().copy_text(seed.to_owned());
            app.toasts.tell(t!("seed-copied"));
        }
        let label = if self.wants_routes { t!("results-cup") } else { t!("results-routes") };
        if view.scoreboard.is_some() && Button::new(label).key(Key::P).height(36.0).pressed(ui) {
            self.wants_routes = !self.wants_routes;
            self.picture.shows_best = false;
        }
        go
    }

    fn show_places(&mut self, ui: &mut Ui, rect: Rect, app: &mut App, room: &OpenRoom, view: &ResultsView) {
        let scoreboard = view.scoreboard.as_ref().filter(|_| !self.wants_routes);
        let top = area(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            let missing = (self.routes_are_missing && scoreboard.is_none()).then(|| t!("routes-missing"));
            if let Some(warning) = &room.model.warning().or(missing) {
                error(ui, warning);
            }
            if let Some(own) = &view.own {
                card(ui, |ui| own::show(ui, own, scoreboard.is_none()));
            }
            if let Some(rule) = &view.next_round {
                strong(ui, rule, theme::BODY, theme::ACCENT);
            }
            buttons::score_sheet(ui, app, room);
            ui.cursor().top()
        });
        let rest = rect.with_min_y(top.min(rect.bottom()));
        match scoreboard.filter(|scoreboard| scoreboard.cup_is_over) {
            Some(scoreboard) => {
                ui.painter().rect_filled(rest, 16, theme::PANEL);
                scoreboard::table(ui, rest.shrink(10.0), &scoreboard.cup);
            }
            None => table::show(ui, rest, &view.rows, &mut self.picture.singled_out),
        }
    }
}
