//! The boards of this computer and of recent servers.

mod filters;
mod table;

use egui::{Align, Key, Rect, Ui, vec2};
use jiff::tz::TimeZone;
use mazerace_game::boards::BoardBrowser;
use mazerace_game::{Playback, run_of_row};
use mazerace_protocol::api::{Entry, Leaderboard};
use mazerace_protocol::{Board, ServerUrl};

use super::pending_request::PendingRequest;
use super::replay::Viewer;
use super::room_request::RoomRequest;
use crate::play::user_error::UserError;
use crate::system::environment::today;
use crate::text::language;
use crate::window::app::App;
use crate::window::navigation::{Go, Screen};
use crate::window::theme::GAP;
use crate::window::widgets::{Answer, Button, Page, Question, area, hotkey, note, row};

const PAGE_ROWS: u32 = 10;

pub(super) struct Boards {
    browser: BoardBrowser,
    fetching: PendingRequest<Leaderboard>,
    watching: PendingRequest<Viewer>,
    room_request: RoomRequest,
    /// The row whose name the player has asked to remove, until they confirm it.
    to_remove: Option<Entry>,
    removing: PendingRequest<()>,
}

impl Boards {
    pub(super) fn last_raced_on(app: &App) -> Self {
        Self::of_race(app.preferences().last_raced_on.clone(), &[])
    }

    /// `raced` are the boards of a race.
    pub(super) fn of_race(server: Option<ServerUrl>, raced: &[Board]) -> Self {
        let (fetching, watching, room_request, removing) = Default::default();
        let browser = BoardBrowser::new(server, raced, today(), PAGE_ROWS);
        Self { browser, fetching, watching, room_request, to_remove: None, removing }
    }

    fn fetch(&mut self, app: &App) {
        let records = app.records(self.browser.choice().server.clone());
        if let Some(query) = self.browser.poll_request(records.tag()) {
            let board = self.browser.choice().board.clone();
            self.fetching.start(async move { records.board(&board, &query).await });
        }
        if let Some(page) = self.fetching.take() {
            tracing::debug!(board = %page.board, rows = page.entries.len(), "showing a board");
            self.browser.set_page(page);
        }
    }

    fn table(&mut self, ui: &mut Ui, rect: Rect) {
        match self.browser.rows(&TimeZone::system(), language()).filter(|_| !self.fetching.has_failed()) {
            Some(rows) => table::show(ui, rect, &rows, &mut self.browser),
            None => area(ui, rect, |ui| {
                self.fetching.show(ui, &t!("loading"));
                if self.fetching.has_failed() && Button::primary(t!("try-again")).pressed(ui) {
                    self.browser.refresh();
                }
            }),
        }
    }

    fn pager(&mut self, ui: &mut Ui) {
        let Some(label) = self.browser.page_label() else { return };
        let unfocused = ui.memory(|memory| memory.focused().is_none());
        let mut turn = |ui: &mut Ui, sign: &str, [arrow, page]: [Key; 2], by| {
            let pressed = Button::new(sign).width(48.0).height(48.0).enabled(self.browser.has_page(by)).pressed(ui);
            if pressed || hotkey(ui, page) || unfocused && hotkey(ui, arrow) {
                self.browser.turn_page(by);
            }
        };
        turn(ui, "⏴", [Key::ArrowLeft, Key::PageUp], -1);
        note(ui, &label);
        turn(ui, "⏵", [Key::ArrowRight, Key::PageDown], 1);
    }

    fn row_buttons(&mut self, ui: &mut Ui, app: &App, row: Entry) {
        let records = app.records(self.browser.choice().server.clone());
        let watch = Button::primary(t!("replay-watch")).height(48.0).pressed(ui);
        let ghost = Button::new(t!("ghost-race")).key(Key::G).height(48.0).pressed(ui);
        let is_own_board = self.browser.choice().server.is_none();
        if is_own_board && Button::new(t!("board-remove")).key(Key::Delete).height(48.0).pressed(ui) {
            self.to_remove = Some(row);
        } else if watch {
            self.watching.start(async move {
                let replay = records.replay(&row.race).await?;
                let run = run_of_row(&replay, &row);
                Ok(Viewer::new(Playback::new(replay, run)))
            });
        } else if ghost {
            self.room_request.solo_once_fetched(app, async move { records.ghost_of_row(&row).await });
        }
    }

    fn confirm_removal(&mut self, ui: &Ui, app: &App) -> Option<()> {
        let title = t!("board-remove-question", name = &*self.to_remove.as_ref()?.name);
        let answer = Question::new(title, &t!("board-remove-consequence"), t!("board-remove")).ask(ui.ctx())?;
        let row = self.to_remove.take().filter(|_| answer == Answer::Yes)?;
        let server = app.solo_server.clone();
        self.removing.start(async { server.remove_name(row).await.map_err(UserError) });
        Some(())
    }
}

impl Screen for Boards {
    fn name(&self) -> &'static str {
        "leaderboard"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        self.confirm_removal(ui, app);
        if self.removing.take_or_warn(app).is_some() {
            self.browser.refresh();
        }
        let page = Page::new(ui, &t!("leaderboard"), 940.0);
        let (filters, table) = page.body.split_top_bottom_at_y(page.body.top() + 2.0 * (36.0 + GAP));
        filters::show(ui, app, page.header, filters, &mut self.browser);
        row(ui, page.footer.shrink2(vec2(GAP, 0.0)), Align::Min, |ui| self.pager(ui));
        self.fetch(app);
        self.table(ui, table);
        if let Some(row) = self.browser.selected().filter(|_| !self.fetching.has_failed()).cloned() {
            page.buttons(ui, |ui| self.row_buttons(ui, app, row));
        }

        let ghost_race = self.room_request.arrived(app);
        if !matches!(ghost_race, Go::Stay) {
            self.browser.refresh();
        }
        ghost_race.or(self.watching.take_or_warn(app).map_or(Go::Stay, Go::to)).or(Go::back_if(page.back))
    }
}
