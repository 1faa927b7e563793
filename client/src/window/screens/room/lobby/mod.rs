//! Between races: the invite, who is here, and the rules.

mod gallery;
mod invite;
mod members;
mod rules;

use std::mem;
use std::sync::mpsc::{self, Receiver};

use egui::{Align, Align2, Key, Ui};
use mazerace_game::room::{Intent, LinkView, LobbyView};
use mazerace_maze::Maze;

use self::gallery::Gallery;
use self::invite::InviteCard;
use self::members::Members;
use self::rules::Rules;
use super::{buttons, emotes};
use crate::play::OpenRoom;
use crate::system::environment::today;
use crate::window::app::App;
use crate::window::navigation::Go;
use crate::window::screens::editor::Editor;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Page, area, is_typing, label, note, paint_text, row, spinner, strong};

const RULES_WIDTH: f32 = 500.0;
const INVITE_HEIGHT: f32 = 172.0;

#[derive(Default)]
pub(super) struct Lobby {
    gallery: Gallery,
    invite: InviteCard,
    members: Members,
    rules: Rules,
    from_editor: Option<Receiver<Maze>>,
    /// Whether someone who only watches, and so is likely to be at a projector, has asked for the rules.
    shows_rules: bool,
}

impl Lobby {
    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut App, room: &mut OpenRoom, intents: &mut Vec<Intent>) -> Go {
        let (model, was_typing) = (&room.model, is_typing(ui));
        let Some(view) = LobbyView::of(model, today()) else {
            let (page, _) = buttons::page(ui, model, &t!("lobby"), intents);
            area(ui, page.body, |ui| spinner(ui, &t!("connecting")));
            return Go::Stay;
        };
        intents.extend(self.from_editor.take().and_then(|it| it.try_recv().ok()).map(|it| Intent::HandIn(it.into())));
        self.gallery.show(ui.ctx(), app, model, intents);
        self.rules.show_dialog(ui.ctx(), &model.state().server, intents);
        self.members.show_dialog(ui.ctx(), &view, intents);
        let (page, offers) = buttons::page(ui, model, &view.title, intents);
        let is_watching = model.state().me().is_some_and(|me| me.watching);
        let go = row(ui, page.header, Align::Max, |ui| {
            let go = buttons::settings(ui, app);
            if is_watching {
                let label = if self.shows_rules { t!("lobby-show-invite") } else { t!("lobby-show-rules") };
                self.shows_rules ^= Button::new(label).key(Key::P).height(36.0).pressed(ui);
            }
            match (LinkView::of(model).warning, LinkView::of(model).ping) {
                (Some(warning), _) => strong(ui, &warning, theme::BODY, theme::BAD),
                (None, _) if is_watching => note(ui, &view.summary.title),
                (None, ping) => note(ui, &ping.unwrap_or_default()),
            }
            for team in view.teams.iter().rev() {
                label(ui, team);
            }
            go
        });
        if is_watching && !self.shows_rules {
            self.show_for_projector(ui, app, room, &view, &page, intents);
        } else {
            self.show_with_rules(ui, app, room, &view, &page, intents);
        }
        let taken = row(ui, page.footer, Align::Min, |ui| {
            emotes::buttons(ui, model, intents);
            buttons::score_sheet(ui, app, room);
            ui.min_rect().right()
        });
        if was_typing {
            // The Enter that confirms a seed or a size must not start the race.
            ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter));
        }
        page.buttons(ui, |ui| {
            intents.extend(
                offers.into_iter().filter_map(|it| buttons::offer(ui, app, model, it, |it| it.height(buttons::HEIGHT))),
            );
            if let Some(waiting) = &view.waiting {
                let free = ui.available_rect_before_wrap().with_min_x(taken + GAP);
                paint_text(
                    ui.painter(),
                    free,
                    Align2::RIGHT_CENTER,
                    waiting,
                    theme::regular(theme::BODY),
                    theme::MUTED,
                );
            }
        });
        if let Some(internet) = room.internet.as_mut().filter(|_| mem::take(&mut self.invite.is_internet_pressed)) {
            internet.press(&app.profile);
        }
        if mem::take(&mut self.rules.is_editor_pressed) {
            let (to_room, from_editor) = mpsc::channel();
            self.from_editor = Some(from_editor);
            return Go::to(Editor::for_room(to_room));
        }
        go
    }

    fn show_for_projector(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        room: &OpenRoom,
        view: &LobbyView,
        page: &Page,
        intents: &mut Vec<Intent>,
    ) {
        let (left, right) = page.body.split_left_right_at_fraction(0.32);
        self.invite.show_upright(ui, left, app, room);
        self.members.show(ui, right.with_min_x(right.left() + GAP + 4.0), view, 46.0, intents);
    }

    fn show_with_rules(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        room: &OpenRoom,
        view: &LobbyView,
        page: &Page,
        intents: &mut Vec<Intent>,
    ) {
        let (mut left, right) = page.columns(RULES_WIDTH);
        if view.code.is_some() {
            let bottom = left.top() + INVITE_HEIGHT + InviteCard::internet_height(room);
            self.invite.show_wide(ui, left.with_max_y(bottom), app, room);
            left.min.y = (bottom + GAP).min(left.bottom());
        }
        self.members.show(ui, left, view, 38.0, intents);
        self.rules.show(ui, right, app, view, intents);
    }
}
