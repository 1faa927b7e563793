//! The leaderboards.

use mazerace_game::text::Describe;
use mazerace_maze::Difficulty;
use mazerace_protocol::api::{BoardQuery, Entry, Leaderboard};
use mazerace_protocol::{Board, ServerUrl};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::app::App;
use super::navigation::{Go, Screen};
use super::style;
use crate::net::Task;
use crate::play::Records;
use crate::play::hide_invite::server_label;
use crate::play::user_error::UserError;
use crate::system::environment::today;

const PAGE_ROWS: u32 = 15;

pub(super) struct Boards {
    /// None stands for this computer.
    server: Option<ServerUrl>,
    /// The first is the one that is shown.
    boards: Vec<Board>,
    page: Option<Leaderboard>,
    fetching: Task<Result<Leaderboard, UserError>>,
}

impl Boards {
    /// Starts on the last of `raced`, the boards of a race, which end with the shared one if it has one.
    pub(super) fn new(app: &App, server: Option<ServerUrl>, raced: &[Board]) -> Self {
        let difficulties =
            [false, true].into_iter().flat_map(|fog| Difficulty::ALL.map(|each| Board::difficulty(each, fog)));
        let others = difficulties.chain([Board::daily(today())]).filter(|board| !raced.contains(board));
        let boards = raced.iter().rev().cloned().chain(others).collect();
        let mut screen = Self { server, boards, page: None, fetching: Task::default() };
        screen.fetch(app, None);
        screen
    }

    /// The page from `offset`, or else the one with the player's own row.
    fn fetch(&mut self, app: &App, offset: Option<u64>) {
        let records = Records::new(self.server.clone(), &app.solo_server, &app.profile);
        let query = BoardQuery {
            limit: Some(PAGE_ROWS),
            player: records.tag(),
            offset: offset.unwrap_or(0),
            around: offset.is_none(),
            ..BoardQuery::default()
        };
        let board = self.boards[0].clone();
        self.page = None;
        self.fetching = Task::spawn(async move { records.board(&board, &query).await });
    }
}

impl Screen for Boards {
    fn update(&mut self, app: &mut App) -> Go {
        match self.fetching.take() {
            Some(Ok(page)) => self.page = Some(page),
            Some(Err(error)) => app.notice = Some(error.0),
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, app: &App) {
        let keys = [
            ("←→", t!("terminal-board")),
            ("↑↓", t!("terminal-page")),
            ("S", t!("terminal-server")),
            ("Esc", t!("back")),
        ];
        let body = style::footer(frame, &keys, app.notice.as_deref());
        let [heading, list] = Layout::vertical([Constraint::Length(4), Constraint::Fill(1)]).areas(body);
        let server = self.server.as_ref().map_or_else(|| t!("this-computer"), server_label);
        let title = style::title(format!("{}: {}", t!("leaderboard"), self.boards[0].describe()));
        style::write(frame, heading, vec![Line::default(), title, server.fg(style::MUTED).into()]);
        match &self.page {
            Some(page) if page.entries.is_empty() => style::write(frame, list, vec![t!("board-empty").into()]),
            Some(page) => {
                let header = cells(String::new(), t!("name"), t!("time"), t!("steps")).fg(style::MUTED);
                frame.render_widget(Table::new(page.entries.iter().map(row), [7, 42, 11, 7]).header(header), list);
            }
            None => {}
        }
    }

    fn press(&mut self, key: KeyCode, app: &mut App) -> Go {
        let (offset, total) = self.page.as_ref().map_or((0, 0), |page| (page.offset, page.total));
        let mut wanted = None;
        match key {
            KeyCode::Esc | KeyCode::Char('q') => return Go::Back,
            KeyCode::Right => self.boards.rotate_left(1),
            KeyCode::Left => self.boards.rotate_right(1),
            KeyCode::Up | KeyCode::PageUp if offset > 0 => wanted = Some(offset.saturating_sub(PAGE_ROWS.into())),
            KeyCode::Down | KeyCode::PageDown if total.saturating_sub(offset) > PAGE_ROWS.into() => {
                wanted = Some(offset + u64::from(PAGE_ROWS))
            }
            KeyCode::Char('s' | 'S') => {
                let recent = &app.profile.preferences.recent_servers;
                let next =
                    recent.iter().position(|known| Some(known) == self.server.as_ref()).map_or(0, |index| index + 1);
                self.server = recent.get(next).cloned();
            }
            _ => return Go::Stay,
        }
        self.fetch(app, wanted);
        Go::Stay
    }
}

fn row(entry: &Entry) -> Row<'static> {
    let name = if entry.you { t!("name-and-you", name = &*entry.name) } else { entry.name.to_string() };
    let row = cells(entry.rank.to_string(), name, entry.time_ms.to_string(), entry.steps.to_string());
    if entry.you { row.fg(style::ACCENT).bold() } else { row }
}

fn cells(rank: String, name: String, time: String, steps: String) -> Row<'static> {
    Row::new([
        Line::from(rank).right_aligned(),
        name.into(),
        Line::from(time).right_aligned(),
        Line::from(steps).right_aligned(),
    ])
}
