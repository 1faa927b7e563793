//! The controls that choose a board.

use egui::{Align, Key, Rect, Ui, vec2};
use mazerace_game::boards::{BoardBrowser, BoardChoice};
use mazerace_protocol::Board;

use crate::text::language;
use crate::window::app::App;
use crate::window::widgets::{Button, area, hotkey, keyed_segments, row, stepper};

pub(super) fn show(ui: &mut Ui, app: &App, header: Rect, filters: Rect, browser: &mut BoardBrowser) {
    let recent = &app.preferences().recent_servers;
    let (mut choice, servers) = (browser.choice().clone(), browser.servers(recent));
    row(ui, header.with_min_x(header.left().max(header.right() - 420.0)), Align::Min, |ui| {
        let mut index = servers.iter().position(|server| *server == choice.server).unwrap_or(0);
        stepper(ui, &mut index, 0..servers.len(), |index| app.server_label(servers[index].as_ref()));
        choice.server.clone_from(&servers[index]);
    });
    area(ui, filters, |ui| {
        let (tabs, keys) = (browser.tabs(language()), [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5]);
        let mut index = tabs.iter().position(|(board, _)| *board == choice.board).unwrap_or(0);
        let segments = tabs.iter().zip(keys).enumerate().map(|(index, (tab, key))| (index, tab.1.clone(), Some(key)));
        if keyed_segments(ui, &mut index, segments) {
            choice.board.clone_from(&tabs[index].0);
        }
        ui.horizontal(|ui| pick_variant(ui, browser, &mut choice));
    });
    browser.choose(choice);
    if hotkey(ui, Key::S) {
        browser.next_server(recent);
    }
}

fn pick_variant(ui: &mut Ui, browser: &BoardBrowser, choice: &mut BoardChoice) {
    let toggle = |ui: &mut Ui, label: String, key, value: &mut bool| {
        *value ^= Button::new(label).lit(*value).key(key).height(36.0).pressed(ui);
    };
    toggle(ui, t!("board-bots"), Key::B, &mut choice.bots);
    match &mut choice.board {
        Board::Standard { fog, .. } => toggle(ui, t!("mode-fog"), Key::F, fog),
        Board::Daily(day) => {
            let size = vec2(ui.available_width().min(280.0), 36.0);
            ui.allocate_ui(size, |ui| stepper(ui, day, browser.days(), |day| day.to_string()));
        }
        Board::Course(_) | Board::Unknown(_) => {}
    }
}
