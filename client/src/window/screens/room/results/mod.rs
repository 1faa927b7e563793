//! After a race: places, routes, the debrief, and what to do next.

mod own;
mod scoreboard;
mod table;
mod tools;

use std::time::{Duration, Instant};

use egui::{Align, Event, Key, Rect, Ui};
use mazerace_game::room::{Intent, LinkView, ResultsView, RoutesPicture};

use self::tools::Tools;
use super::{buttons, emotes};
use crate::play::OpenRoom;
use crate::window::app::App;
use crate::window::draw;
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
    picture: RoutesPicture,
    tools: Tools,
    since: Instant,
}

impl Results {
    pub(super) fn new() -> Self {
        Self {
            routes_are_missing: false,
            picture: RoutesPicture::default(),
            tools: Tools::default(),
            since: Instant::now(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut App, room: &OpenRoom, intents: &mut Vec<Intent>) -> Go {
        let Some(view) = ResultsView::of(&room.model) else { return Go::Stay };
        self.ignore_late_steering(ui, app);
        let (page, offers) = buttons::page(ui, &room.model, &view.title, intents);
        let settings = row(ui, page.header, Align::Max, |ui| header(ui, app, &view, intents));
        let is_wide = view.rows.len() > CROWD || view.rows.iter().any(|row| row.wait.is_some());
        let (left, right) = page.columns(if is_wide { 620.0 } else { 470.0 });
        let (picture, tools) = left.split_top_bottom_at_y(left.bottom() - TOOLS_HEIGHT);
        let picture = scoreboard::awards(ui, picture.with_max_y(picture.bottom() - GAP), &view.awards);
        match view.scoreboard.as_ref().filter(|_| !view.shows_routes) {
            Some(scoreboard) => scoreboard::show(ui, picture, scoreboard),
            None => draw::picture(ui.painter(), &self.picture.draw(&room.model, draw::viewport(ui, app, picture))),
        }
        let mut go = row(ui, tools, Align::Min, |ui| self.tools.show(ui, app, room, &view, intents));
        self.show_places(ui, right, app, room, &view, intents);

        let buttons = page.buttons(ui, |ui| {
            let offers = offers.into_iter();
            intents.extend(
                offers.filter_map(|it| buttons::offer(ui, app, &room.model, it, |it| it.height(buttons::HEIGHT))),
            );
            if Button::new(t!("leaderboard")).key(Key::L).height(buttons::HEIGHT).pressed(ui) {
                go = Go::to(Boards::of_race(room.remote_server().cloned(), &view.boards));
            }
            ui.min_rect()
        });
        let beside = page.footer.with_max_x(buttons.left() - GAP);
        row(ui, beside, Align::Min, |ui| emotes::buttons(ui, &room.model, intents));
        go.or(settings)
    }

    fn ignore_late_steering(&self, ui: &Ui, app: &App) {
        let steers = |key| matches!(app.control(key), Some(Control::Steer(_)));
        if app.input.presses().any(steers) && self.since.elapsed() < STEERING_TAIL {
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        }
    }

    fn show_places(
        &self,
        ui: &mut Ui,
        rect: Rect,
        app: &mut App,
        room: &OpenRoom,
        view: &ResultsView,
        intents: &mut Vec<Intent>,
    ) {
        let scoreboard = view.scoreboard.as_ref().filter(|_| !view.shows_routes);
        let top = area(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            let missing = (self.routes_are_missing && scoreboard.is_none()).then(|| t!("routes-missing"));
            if let Some(warning) = &LinkView::of(&room.model).warning.or(missing) {
                error(ui, warning);
            }
            if let Some(own) = &view.own {
                card(ui, |ui| own::show(ui, own, scoreboard.is_none()));
            }
            if let Some(rule) = &view.next_round {
                strong(ui, rule, theme::BODY, theme::ACCENT);
            }
            if let Some(waiting) = &view.waiting {
                note(ui, waiting);
            }
            buttons::score_sheet(ui, app, room);
            ui.cursor().top()
        });
        let rest = rect.with_min_y(top.min(rect.bottom()));
        intents.extend(table::show(ui, rest, &view.rows).map(Intent::SingleOut));
    }
}

fn header(ui: &mut Ui, app: &mut App, view: &ResultsView, intents: &mut Vec<Intent>) -> Go {
    let go = buttons::settings(ui, app);
    if let Some(seed) = &view.seed
        && Button::new(t!("results-seed", seed = seed)).quiet().key(Key::C).height(36.0).pressed(ui)
    {
        ui.ctx().copy_text(seed.to_owned());
        app.toasts.tell(t!("seed-copied"));
    }
    if let Some(switch) = &view.routes_switch
        && Button::new(&switch.label).key(Key::P).height(36.0).pressed(ui)
    {
        intents.push(switch.intent.clone());
    }
    go
}
