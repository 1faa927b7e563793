//! Who is in the room, and the host's means to change that.

use egui_macroquad::egui::{Align, Color32, Key, Rect, Ui, vec2};
use mazerace_maze::Strategy;
use mazerace_protocol::{ClientMessage, Player, RoomState};

use crate::text::Describe;
use crate::window::draw::Look;
use crate::window::screens::room::{Confirm, Visit, Wish};
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Row, area, heading, row, scrolling, stepper};

/// A perfect bot at these speeds takes about 3, 2, 1.3 and 1 times par: from just short of bronze to unbeatable.
const SPEEDS_PERCENT: [u32; 4] = [35, 50, 75, 100];
/// More members than this are listed in two columns of small rows.
const CROWD: usize = 6;
const BOT_FORM_HEIGHT: f32 = 80.0;

pub(super) struct Roster {
    /// An index into [`Strategy::ALL`].
    strategy: usize,
    speed_percent: u32,
}

impl Default for Roster {
    fn default() -> Self {
        let strategy = Strategy::ALL.iter().position(|&strategy| strategy == Strategy::Perfect).unwrap_or(0);
        Self { strategy, speed_percent: SPEEDS_PERCENT[0] }
    }
}

impl Roster {
    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, visit: &Visit, room: &RoomState) -> Option<Wish> {
        ui.painter().rect_filled(rect, 16, theme::PANEL);
        let mut list = rect.shrink(16.0);
        if visit.seen.hosting {
            list.max.y -= BOT_FORM_HEIGHT + GAP;
        }
        let wish = area(ui, list, |ui| {
            let racers = room.players.iter().filter(|player| !player.watching);
            let (count, ready) = (racers.clone().count(), racers.filter(|racer| racer.ready).count());
            let is_solo = visit.challenge().is_some();
            heading(
                ui,
                &if is_solo {
                    t!("join-racers", count = count)
                } else {
                    t!("lobby-racers", count = count, ready = ready)
                },
            );
            scrolling(ui, "players", |ui| players(ui, visit, room))
        });
        if visit.seen.hosting {
            area(ui, rect.shrink(16.0).with_min_y(list.bottom() + GAP), |ui| self.bot_form(ui, visit));
        }
        wish
    }

    fn bot_form(&mut self, ui: &mut Ui, visit: &Visit) {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.columns(2, |columns| {
            stepper(&mut columns[0], &mut self.strategy, 0..Strategy::ALL.len(), |index| {
                Strategy::ALL[index].describe()
            });
            stepper(&mut columns[1], &mut self.speed_percent, SPEEDS_PERCENT, |speed| {
                t!(&format!("bot-speed-{speed}"))
            });
        });
        if Button::new(t!("lobby-add-bot")).key(Key::B).width(ui.available_width()).height(36.0).pressed(ui) {
            let strategy = Some(Strategy::ALL[self.strategy].to_string());
            visit.send(ClientMessage::AddBot { strategy, speed: Some(self.speed_percent) });
        }
    }
}

fn players(ui: &mut Ui, visit: &Visit, room: &RoomState) -> Option<Wish> {
    let (watchers, racers): (Vec<&Player>, Vec<&Player>) = room.players.iter().partition(|player| player.watching);
    let is_crowd = room.players.len() > CROWD;
    let mut wish = None;
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.columns(if is_crowd { 2 } else { 1 }, |columns| {
        for (index, player) in racers.into_iter().chain(watchers).enumerate() {
            let column = index % columns.len();
            if line(&mut columns[column], visit, player, Look(index), is_crowd) {
                match player.bot {
                    true => visit.send(ClientMessage::Kick { id: player.id }),
                    false => wish = Some(Wish::Ask(Confirm::Kick(player.id, player.name.clone()))),
                }
            }
        }
    });
    wish
}

/// Returns whether the host wants the player out.
fn line(ui: &mut Ui, visit: &Visit, player: &Player, look: Look, is_crowd: bool) -> bool {
    let (is_you, is_solo) = (Some(player.id) == visit.seen.you, visit.challenge().is_some());
    let mut line = Row::new(ui, if is_crowd { 26.0 } else { 38.0 }).marked(is_you);
    if player.watching {
        line.skip_badge();
    } else {
        line.badge(look);
    }
    let remove = Button::new("🗙").quiet().width(26.0).height(26.0);
    let cell = line.take_right(if visit.seen.hosting { 30.0 } else { 0.0 });
    let removed = visit.seen.hosting && !is_you && row(ui, cell, Align::Max, |ui| remove.pressed(ui));
    let (word, sign, colour) = state(player);
    match (is_solo, is_crowd) {
        (true, _) => {}
        (false, true) => line.right(20.0, sign, colour),
        (false, false) => line.right(100.0, &word, colour),
    }
    let is_host = !is_solo && visit.seen.room.as_ref().is_some_and(|room| room.host == player.id);
    let name = if is_host { t!("name-and-host", name = &*player.name) } else { player.name.to_string() };
    line.rest(&name, if player.connected { theme::TEXT } else { theme::MUTED });
    removed
}

/// In a word, and in a sign for where there is no room for one.
fn state(player: &Player) -> (String, &'static str, Color32) {
    match player {
        Player { connected: false, .. } => (t!("racer-away"), "⚠", theme::BAD),
        Player { watching: true, .. } => (t!("player-watching"), "👁", theme::MUTED),
        Player { ready: true, .. } => (t!("player-ready"), "✔", theme::GOOD),
        _ => (t!("player-not-ready"), "…", theme::MUTED),
    }
}
