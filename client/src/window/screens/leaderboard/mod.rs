//! The boards of this computer and of recent servers.

mod choice;
mod table;

use egui::{Align, Key, Rect, Ui, vec2};
use mazerace_game::{Playback, run_of_row};
use mazerace_protocol::api::{BoardQuery, Entry, Leaderboard};
use mazerace_protocol::{Board, ServerUrl};

use self::choice::Choice;
use super::pending_request::PendingRequest;
use super::replay::Viewer;
use super::room_request::RoomRequest;
use crate::play::user_error::UserError;
use crate::window::app::App;
use crate::window::navigation::{Go, Screen};
use crate::window::theme::GAP;
use crate::window::widgets::{Answer, Button, Page, Question, area, hotkey, note, row};

const PAGE_ROWS: u64 = 10;

pub(super) struct Boards {
    choice: Choice,
    page: Option<Leaderboard>,
    /// An index into the page's rows.
    selected: usize,
    fetching: PendingRequest<Leaderboard>,
    watching: PendingRequest<Viewer>,
    room_request: RoomRequest,
    /// The row whose name the player has asked to remove, until they confirm it.
    to_remove: Option<Entry>,
    removing: PendingRequest<()>,
    /// Whether the page may be out of date, as after racing a ghost.
    stale: bool,
}

impl Boards {
    pub(super) fn last_raced_on(app: &App) -> Self {
        Self::of_race(app.preferences().last_raced_on.clone(), None, &[])
    }

    /// Starts on the shared board among `boards`, or else on `course`.
    pub(super) fn of_race(server: Option<ServerUrl>, course: Option<Board>, boards: &[Board]) -> Self {
        let (fetching, watching, room_request, removing) = Default::default();
        Self {
            choice: Choice::new(server, course, boards),
            page: None,
            selected: 0,
            fetching,
            watching,
            room_request,
            to_remove: None,
            removing,
            stale: true,
        }
    }

    /// The page from `offset`, or else the one with the player's own row.
    fn fetch(&mut self, app: &App, offset: Option<u64>) {
        let (records, board) = (app.records(self.choice.server.clone()), self.choice.board());
        let query = BoardQuery {
            limit: Some(PAGE_ROWS as u32),
            bots: self.choice.bots,
            player: records.tag(),
            offset: offset.unwrap_or(0),
            around: offset.is_none(),
        };
        self.fetching.start(async move { records.board(&board, &query).await });
    }

    fn table(&mut self, ui: &mut Ui, rect: Rect) {
        if let Some(page) = self.fetching.take() {
            self.selected = page.entries.iter().position(|entry| entry.you).unwrap_or(0);
            tracing::debug!(board = %page.board, rows = page.entries.len(), "showing a board");
            self.page = Some(page);
        }
        let Some(page) = self.page.as_ref().filter(|_| !self.fetching.has_failed()) else {
            return area(ui, rect, |ui| {
                self.fetching.show(ui, &t!("loading"));
                if self.fetching.has_failed() && Button::primary(t!("try-again")).pressed(ui) {
                    self.stale = true;
                }
            });
        };
        table::show(ui, rect, page, &mut self.selected);
    }

    fn pager(&mut self, ui: &mut Ui, app: &App) {
        let Some(&Leaderboard { offset, total, .. }) = self.page.as_ref().filter(|page| page.total > PAGE_ROWS) else {
            return;
        };
        let unfocused = ui.memory(|memory| memory.focused().is_none());
        let turn = |ui: &mut Ui, sign: &str, [arrow, page]: [Key; 2], to: Option<u64>| {
            let pressed = Button::new(sign).width(48.0).height(48.0).enabled(to.is_some()).pressed(ui);
            to.filter(|_| pressed || hotkey(ui, page) || unfocused && hotkey(ui, arrow))
        };
        let earlier =
            turn(ui, "⏴", [Key::ArrowLeft, Key::PageUp], (offset > 0).then(|| offset.saturating_sub(PAGE_ROWS)));
        note(ui, &format!("{} / {}", offset / PAGE_ROWS + 1, total.div_ceil(PAGE_ROWS)));
        let later =
            turn(ui, "⏵", [Key::ArrowRight, Key::PageDown], offset.checked_add(PAGE_ROWS).filter(|&next| next < total));
        if let Some(offset) = earlier.or(later) {
            self.fetch(app, Some(offset));
        }
    }

    fn row_buttons(&mut self, ui: &mut Ui, app: &App, row: Entry) {
        let records = app.records(self.choice.server.clone());
        let watch = Button::primary(t!("replay-watch")).height(48.0).pressed(ui);
        let ghost = Button::new(t!("ghost-race")).key(Key::G).height(48.0).pressed(ui);
        let is_own_board = self.choice.server.is_none();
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
        self.stale |= self.removing.take_or_warn(app).is_some();
        let page = Page::new(ui, &t!("leaderboard"), 940.0);
        let (filters, table) = page.body.split_top_bottom_at_y(page.body.top() + 2.0 * (36.0 + GAP));
        if self.choice.edit(ui, app, page.header, filters) {
            self.page = None;
            self.stale = true;
        }
        if std::mem::take(&mut self.stale) {
            self.fetch(app, None);
        }
        self.table(ui, table);
        row(ui, page.footer.shrink2(vec2(GAP, 0.0)), Align::Min, |ui| self.pager(ui, app));
        if let Some(row) = self
            .page
            .as_ref()
            .filter(|_| !self.fetching.has_failed())
            .and_then(|page| page.entries.get(self.selected))
            .cloned()
        {
            page.buttons(ui, |ui| self.row_buttons(ui, app, row));
        }

        let ghost_race = self.room_request.arrived(app);
        self.stale |= !matches!(ghost_race, Go::Stay);
        ghost_race.or(self.watching.take_or_warn(app).map_or(Go::Stay, Go::to)).or(Go::back_if(page.back))
    }
}
