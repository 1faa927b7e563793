//! The editor's form for a generated maze, which has the same rows as the lobby's.

use egui::Ui;
use mazerace_game::settings::Setting;
use mazerace_maze::Recipe;
use mazerace_protocol::limits::MAX_RACE_SIDE_TILES;
use mazerace_protocol::{MazeChoice, Settings};

use crate::window::widgets::{labelled, number, setting_row};

pub(super) fn form(ui: &mut Ui, recipe: &mut Recipe) {
    let mut settings = Settings { maze: MazeChoice::Generated { recipe: *recipe, seed: None }, ..Settings::default() };
    for setting in Setting::RECIPE {
        if let Some(value) = setting_row(ui, &setting.row(&settings, crate::text::language())) {
            setting.apply(&mut settings, value);
        }
    }
    if let MazeChoice::Generated { recipe: changed, .. } = settings.maze {
        *recipe = changed;
    }
}

pub(super) fn size_fields(ui: &mut Ui, width: &mut u16, height: &mut u16) {
    for (label, side) in [(t!("recipe-width"), width), (t!("recipe-height"), height)] {
        labelled(ui, &label, |ui| number(ui, side, *Recipe::SIDES.start()..=MAX_RACE_SIDE_TILES));
    }
}
