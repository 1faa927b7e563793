//! The room's settings: a form for the host, and a summary for everyone else.

use egui::{Context, Key, Rect, Ui};
use mazerace_game::room::{Intent, LobbyView, Offer};
use mazerace_game::settings::{BotSetting, Form, Row, Setting, Summary, TextField};
use mazerace_protocol::ServerUrl;

use crate::net::api;
use crate::window::app::App;
use crate::window::screens::my_mazes::{Chosen, Library, MyMazes, Purpose};
use crate::window::screens::pending_request::PendingRequest;
use crate::window::widgets::{
    Button, Field, area, caption, card, error, heading, keyed_segments, label, labelled, note, scrolling,
    setting_control, setting_row,
};

const MODES_A_ROW: usize = 3;
const MODE_KEYS: [Key; 8] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

#[derive(Default)]
pub(super) struct Rules {
    shows_more: bool,
    my_mazes: Option<MyMazes>,
    pub(super) is_editor_pressed: bool,
    uploading: PendingRequest<(String, String)>,
}

impl Rules {
    pub(super) fn show_dialog(&mut self, ctx: &Context, server: &ServerUrl, intents: &mut Vec<Intent>) {
        let Some(chosen) = self.my_mazes.as_mut().and_then(|dialog| dialog.show(ctx)) else { return };
        self.my_mazes = None;
        match chosen {
            Chosen::ToHandIn(maze) => intents.push(Intent::HandIn(maze.into())),
            Chosen::ToRace(maze, name) => {
                let server = server.clone();
                self.uploading.start(async move { Ok((api::upload(&server, &maze).await?, name)) });
            }
            Chosen::ToEdit(_) | Chosen::Nothing => {}
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, app: &App, view: &LobbyView, intents: &mut Vec<Intent>) {
        area(ui, rect, |ui| {
            scrolling(ui, "rules", |ui| {
                card(ui, |ui| match &view.form {
                    Some(form) => self.form(ui, app, form, &view.summary, intents),
                    None => summary(ui, &view.summary),
                });
                if let Some(rows) = &view.bot {
                    card(ui, |ui| bot_form(ui, rows, intents));
                }
                if view.takes_hand_ins {
                    card(ui, |ui| self.hand_ins(ui, app, view, intents));
                }
            });
        });
    }

    fn hand_ins(&mut self, ui: &mut Ui, app: &App, view: &LobbyView, intents: &mut Vec<Intent>) {
        ui.horizontal_wrapped(|ui| {
            if Button::new(t!("hand-in-choose")).key(Key::H).height(36.0).pressed(ui) {
                self.my_mazes = Some(MyMazes::new(Library::of(&app.data_dir), Purpose::HandIn));
            }
            self.is_editor_pressed = Button::new(t!("title-editor")).key(Key::E).height(36.0).pressed(ui);
            if let Some(Offer { intent, label, .. }) = &view.gallery {
                intents.extend(Button::new(label).key(Key::G).height(36.0).pressed(ui).then(|| intent.clone()));
            }
        });
        for text in &view.maker_notes {
            caption(ui, text);
        }
    }

    fn form(&mut self, ui: &mut Ui, app: &App, form: &Form, summary: &Summary, intents: &mut Vec<Intent>) {
        let mut mode = form.mode.value;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for modes in form.mode.options().chunks(MODES_A_ROW) {
                let modes = modes.iter().map(|(it, name)| (*it, name.clone(), MODE_KEYS.get(*it as usize).copied()));
                intents.extend(keyed_segments(ui, &mut mode, modes).then_some(Intent::Set(Setting::Mode, mode)));
            }
        });
        caption(ui, &summary.explanation);
        let size = form.size.as_ref().and_then(|size| setting_control(ui, size));
        intents.extend(size.map(|size| Intent::Set(Setting::Size, size)));

        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if Button::new(t!("my-mazes")).lit(form.own_maze.is_some()).key(Key::Y).height(36.0).pressed(ui) {
                self.my_mazes = Some(MyMazes::new(Library::of(&app.data_dir), Purpose::Race));
            }
            let label = if self.shows_more { t!("rules-fewer") } else { t!("rules-more") };
            self.shows_more ^= Button::new(label).key(Key::M).height(36.0).pressed(ui);
        });
        intents.extend(self.uploading.take().map(|(id, name)| Intent::UseUpload(id, name)));
        self.uploading.show(ui, &t!("rules-uploading"));
        if let Some(text) = &form.own_maze {
            caption(ui, text);
        }
        label(ui, &summary.board);

        rows(ui, &form.recipe, intents);
        if let Some(word) = &form.word {
            intents.extend(text_field(ui, &t!("shape-word"), String::new(), word).map(Intent::TypeWord));
        }
        if let Some(seed) = form.seed.as_ref().filter(|seed| seed.is_set || self.shows_more) {
            intents.extend(text_field(ui, &t!("seed"), t!("seed-hint"), seed).map(Intent::TypeSeed));
        }
        if self.shows_more {
            rows(ui, &form.more, intents);
        }
    }
}

fn rows(ui: &mut Ui, rows: &[Row<Setting>], intents: &mut Vec<Intent>) {
    intents.extend(rows.iter().filter_map(|row| setting_row(ui, row).map(|value| Intent::Set(row.id, value))));
}

/// Returns the text if it was changed.
fn text_field(ui: &mut Ui, label: &str, hint: String, field: &TextField) -> Option<String> {
    let mut text = field.text.clone();
    let edited = labelled(ui, label, |ui| Field::new(&mut text, hint).changed(ui));
    if let Some(problem) = &field.problem {
        error(ui, problem);
    }
    edited.then_some(text)
}

fn bot_form(ui: &mut Ui, rows: &[Row<BotSetting>; 2], intents: &mut Vec<Intent>) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.columns(rows.len(), |columns| {
        for (ui, row) in columns.iter_mut().zip(rows) {
            intents.extend(setting_control(ui, row).map(|value| Intent::SetBot(row.id, value)));
        }
    });
    let add = Button::new(t!("lobby-add-bot")).key(Key::B).width(ui.available_width()).height(36.0);
    intents.extend(add.pressed(ui).then_some(Intent::AddBot));
}

fn summary(ui: &mut Ui, summary: &Summary) {
    heading(ui, &summary.title);
    note(ui, &summary.rule);
    label(ui, &summary.board);
    for (name, value) in &summary.details {
        labelled(ui, name, |ui| note(ui, value));
    }
}
