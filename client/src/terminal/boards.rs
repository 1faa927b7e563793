//! The leaderboards.

use crate::text::{Describe, language};
use jiff::tz::TimeZone;
use mazerace_game::boards::{BoardBrowser, BoardRow};
use mazerace_protocol::api::Leaderboard;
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
    browser: BoardBrowser,
    fetching: Task<Result<Leaderboard, UserError>>,
}

impl Boards {
    /// `raced` are the boards of a race.
    pub(super) fn new(server: Option<ServerUrl>, raced: &[Board]) -> Self {
        Self { browser: BoardBrowser::new(server, raced, today(), PAGE_ROWS), fetching: Task::default() }
    }
}

impl Screen for Boards {
    fn update(&mut self, app: &mut App) -> Go {
        let records = Records::new(self.browser.choice().server.clone(), &app.solo_server, &app.profile);
        if let Some(query) = self.browser.poll_request(records.tag()) {
            let board = self.browser.choice().board.clone();
            self.fetching = Task::spawn(async move { records.board(&board, &query).await });
        }
        match self.fetching.take() {
            Some(Ok(page)) => self.browser.set_page(page),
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
        let server = self.browser.choice().server.as_ref().map_or_else(|| t!("this-computer"), server_label);
        let title = style::title(format!("{}: {}", t!("leaderboard"), self.browser.choice().board.describe()));
        style::write(frame, heading, vec![Line::default(), title, server.fg(style::MUTED).into()]);
        match self.browser.rows(&TimeZone::UTC, language()) {
            Some(rows) if rows.is_empty() => style::write(frame, list, vec![t!("board-empty").into()]),
            Some(rows) => {
                let header = cells(String::new(), t!("name"), t!("time"), t!("steps")).fg(style::MUTED);
                frame.render_widget(Table::new(rows.into_iter().map(row), [7, 42, 11, 7]).header(header), list);
            }
            None => {}
        }
    }

    fn press(&mut self, key: KeyCode, app: &mut App) -> Go {
        match key {
            KeyCode::Esc | KeyCode::Char('q') => return Go::Back,
            KeyCode::Right => self.browser.next_board(1),
            KeyCode::Left => self.browser.next_board(-1),
            KeyCode::Up | KeyCode::PageUp => self.browser.turn_page(-1),
            KeyCode::Down | KeyCode::PageDown => self.browser.turn_page(1),
            KeyCode::Char('s' | 'S') => self.browser.next_server(&app.profile.preferences.recent_servers),
            _ => {}
        }
        Go::Stay
    }
}

fn row(entry: BoardRow) -> Row<'static> {
    let row = cells(entry.rank.text, entry.name, entry.time, entry.steps);
    if entry.is_you { row.fg(style::ACCENT).bold() } else { row }
}

fn cells(rank: String, name: String, time: String, steps: String) -> Row<'static> {
    Row::new([
        Line::from(rank).right_aligned(),
        name.into(),
        Line::from(time).right_aligned(),
        Line::from(steps).right_aligned(),
    ])
}
