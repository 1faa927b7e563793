//! Between races: the invite, who is here, and the rules.

mod invite;
mod more;
mod roster;
mod rules;

use egui_macroquad::egui::{Align, Key, Ui};
use mazerace_protocol::{ClientMessage, RoomState};

use self::invite::InviteCard;
use self::roster::Roster;
use self::rules::Rules;
use super::{Sheet, Venue, Visit, Wish};
use crate::window::app::App;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Page, area, card, is_typing, note, row, scrolling, spinner, strong};

pub(super) struct Lobby {
    invite: Option<InviteCard>,
    roster: Roster,
    rules: Rules,
}

impl Lobby {
    pub(super) fn new(visit: &Visit) -> Self {
        let seed = visit.seen.room.as_ref().and_then(|room| room.settings.maze.seed());
        Self { invite: InviteCard::of(&visit.venue), roster: Roster::default(), rules: Rules::new(seed) }
    }

    pub(super) fn without_seed(self) -> Self {
        Self { rules: Rules::new(None), ..self }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut App, visit: &Visit, sheet: &Sheet) -> Option<Wish> {
        self.rules.show_dialog(ui.ctx(), visit);
        let was_typing = is_typing(ui);
        let way_back = if matches!(visit.venue, Venue::Hosting(_)) { t!("close-room") } else { t!("leave") };
        let mut page = Page::with_way_back(ui, &title(visit), 1140.0, way_back);
        let leave = page.back.then_some(Wish::Leave);
        let Some(room) = &visit.seen.room else {
            area(ui, page.body, |ui| spinner(ui, &t!("connecting")));
            return leave;
        };
        row(ui, page.header, Align::Max, |ui| match (visit.warning(), visit.ping()) {
            (Some(warning), _) => strong(ui, &warning, theme::BODY, theme::BAD),
            (None, ping) => note(ui, &ping.unwrap_or_default()),
        });
        if let Some(invite) = &mut self.invite {
            let bottom = area(ui, page.body, |ui| {
                card(ui, |ui| invite.show(ui, app, visit, room.code));
                ui.min_rect().bottom()
            });
            page.body = page.body.with_min_y((bottom + GAP + 4.0).min(page.body.bottom()));
        }
        let (left, right) = page.columns(620.0);
        let kick = self.roster.show(ui, left, visit, room);
        area(ui, right, |ui| scrolling(ui, "rules", |ui| card(ui, |ui| self.rules.show(ui, app, visit, room))));
        row(ui, page.footer, Align::Min, |ui| sheet.show(ui, app));
        if was_typing {
            // The Enter that confirms a seed or a size must not start the race.
            ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter));
        }
        page.buttons(ui, |ui| buttons(ui, visit, room)).or(kick).or(leave)
    }
}

fn title(visit: &Visit) -> String {
    match &visit.seen.room {
        Some(room) if room.settings.rounds > 1 => t!("lobby-cup", round = room.round, rounds = room.settings.rounds),
        _ if visit.challenge().is_some() => t!("lobby-solo"),
        _ => t!("lobby"),
    }
}

fn buttons(ui: &mut Ui, visit: &Visit, room: &RoomState) -> Option<Wish> {
    let has_racers = room.players.iter().any(|player| player.connected && !player.watching);
    let start = visit.seen.hosting && Button::primary(t!("lobby-start")).height(48.0).enabled(has_racers).pressed(ui);
    if let Some(me) = visit.seen.me().filter(|me| !me.watching && visit.challenge().is_none()) {
        let button = Button::new(if me.ready { t!("lobby-unready") } else { t!("lobby-ready") }).height(48.0);
        let button = if visit.seen.hosting { button.key(Key::R) } else { button.lit(!me.ready).key(Key::Enter) };
        if button.pressed(ui) {
            visit.send(ClientMessage::Ready { ready: !me.ready });
        }
    }
    if !visit.seen.hosting && visit.seen.me().is_some_and(|me| me.ready || me.watching) {
        note(ui, &t!("lobby-waiting"));
    }
    start.then_some(Wish::Start)
}
