//! One page of a board, with the links to the others. It needs no script.

use jiff::{civil::Date, tz::TimeZone};
use maud::{Markup, html};
use mazerace_maze::Difficulty;
use mazerace_protocol::{
    Board,
    api::{Entry, Leaderboard},
};
use mazerace_text::t;

use super::{
    board_title::{self, difficulty_name},
    links,
    request::{PageRequest, format_date},
};
use crate::store::MAX_MATCHES;

pub(super) const ROWS_PER_PAGE: u32 = 25;

pub(super) struct BoardView {
    pub(super) rows: Leaderboard,
    pub(super) bots: bool,
    /// From 1.
    pub(super) page: u64,
    /// The text that `rows` were searched for.
    pub(super) search: Option<String>,
    pub(super) today: Date,
}

impl BoardView {
    pub(super) fn render(&self, request: &PageRequest) -> Markup {
        let Leaderboard { board, total, entries, .. } = &self.rows;
        let csv = format!("api/v1/leaderboards/{board}?format=csv&all=true&bots={}", self.bots);
        html! {
            section.card.board {
                (self.tabs(request))
                div.board-head {
                    div {
                        h2 { (board_title::title(&self.rows.board, request.language)) }
                        p.muted { (board_title::explanation(&self.rows.board, request.language)) }
                    }
                    div.switches { (self.switches(request)) }
                }
                @if *total > 0 { (self.search_form(request)) }
                @if entries.is_empty() { p.empty { (self.why_empty(request)) } } @else { (table(request, entries)) }
                @if *total > 0 {
                    footer {
                        @if self.search.is_some() { (self.search_summary(request)) } @else { (self.pager(request)) }
                        a.button download href=(csv) { (t!(request.language, "download")) }
                    }
                }
            }
        }
    }

    fn why_empty(&self, request: &PageRequest) -> String {
        match &self.search {
            _ if matches!(self.rows.board, Board::Unknown(_)) => t!(request.language, "board-unknown-empty"),
            _ if self.rows.total == 0 => t!(request.language, "board-empty"),
            Some(text) => t!(request.language, "search-none", name = text),
            None => t!(request.language, "board-past-end"),
        }
    }

    fn tabs(&self, request: &PageRequest) -> Markup {
        let fog = matches!(self.rows.board, Board::Standard { fog: true, .. });
        let tab = |text, board: &Board, is_current| nav_link(text, &self.link_to(board), is_current);
        html! {
            nav.tabs aria-label=(t!(request.language, "boards")) {
                @for difficulty in Difficulty::ALL {
                    @let board = Board::Standard { difficulty, fog };
                    (tab(difficulty_name(difficulty, request.language), &board, board == self.rows.board))
                }
                (tab(t!(request.language, "tab-daily"), &Board::Daily(self.today), matches!(self.rows.board, Board::Daily(_))))
                @if matches!(self.rows.board, Board::Course(_)) { (tab(t!(request.language, "tab-course"), &self.rows.board, true)) }
            }
        }
    }

    fn switches(&self, request: &PageRequest) -> Markup {
        let to = |text, board: Board| nav_link(text, &self.link_to(&board), board == self.rows.board);
        html! {
            @match self.rows.board {
                Board::Standard { difficulty, .. } => nav.switch aria-label=(t!(request.language, "fog")) {
                    (to(t!(request.language, "fog-off"), Board::Standard { difficulty, fog: false }))
                    (to(t!(request.language, "fog"), Board::Standard { difficulty, fog: true }))
                },
                Board::Daily(date) => nav.switch aria-label=(t!(request.language, "day")) {
                    @if let Ok(day) = date.yesterday() { (to(t!(request.language, "day-earlier"), Board::Daily(day))) }
                    @if let Some(day) = date.tomorrow().ok().filter(|&day| day <= self.today) {
                        (to(t!(request.language, "day-later"), Board::Daily(day)))
                    }
                },
                Board::Course(_) | Board::Unknown(_) => {},
            }
            nav.switch aria-label=(t!(request.language, "players")) {
                (nav_link(t!(request.language, "players-people"), &board_path(&self.rows.board, false), !self.bots))
                (nav_link(t!(request.language, "players-bots"), &board_path(&self.rows.board, true), self.bots))
            }
        }
    }

    fn search_form(&self, request: &PageRequest) -> Markup {
        let label = t!(request.language, "search-label");
        html! {
            form.inline role="search" action="./" {
                input type="hidden" name="board" value=(self.rows.board);
                input type="hidden" name="bots" value=(self.bots);
                input type="search" name="name" value=[&self.search] placeholder=(label) aria-label=(label)
                    autocomplete="off" spellcheck="false";
                button { (t!(request.language, "search")) }
            }
        }
    }

    fn search_summary(&self, request: &PageRequest) -> Markup {
        let count = self.rows.entries.len();
        html! {
            div.pager {
                a.button href=(self.link_to(&self.rows.board)) { (t!(request.language, "search-clear")) }
                span.muted {
                    @if count < MAX_MATCHES as usize {
                        (t!(request.language, "search-found", count = count, total = self.rows.total))
                    } @else {
                        (t!(request.language, "search-too-many", count = count))
                    }
                }
            }
        }
    }

    fn pager(&self, request: &PageRequest) -> Markup {
        let Leaderboard { board, total, offset, entries, .. } = &self.rows;
        let pages = total.div_ceil(ROWS_PER_PAGE.into());
        let to = |page: u64| format!("{}&page={page}", self.link_to(board));
        html! {
            nav.pager aria-label=(t!(request.language, "pages")) {
                @if self.page > 1 {
                    a.button rel="prev" href=(to(pages.min(self.page - 1))) { (t!(request.language, "page-previous")) }
                }
                @if self.page < pages { a.button rel="next" href=(to(self.page + 1)) { (t!(request.language, "page-next")) } }
                @if self.page <= pages {
                    @let last = offset + entries.len() as u64;
                    span.muted { (t!(request.language, "page-rows", first = offset + 1, last = last, total = *total)) }
                }
            }
        }
    }

    fn link_to(&self, board: &Board) -> String {
        board_path(board, self.bots)
    }
}

/// From the server's root.
pub(super) fn board_path(board: &Board, bots: bool) -> String {
    format!("?board={board}&bots={bots}")
}

fn table(request: &PageRequest, entries: &[Entry]) -> Markup {
    html! {
        table {
            thead { tr {
                th.rank scope="col" { (t!(request.language, "column-rank")) }
                th scope="col" { (t!(request.language, "column-name")) }
                th.number scope="col" { (t!(request.language, "column-time")) }
                th.number.wide scope="col" { (t!(request.language, "column-steps")) }
                th.number.wide scope="col" { (t!(request.language, "column-date")) }
                th aria-hidden="true" {}
            } }
            tbody { @for entry in entries { (row(request, entry)) } }
        }
    }
}

fn row(request: &PageRequest, entry: &Entry) -> Markup {
    // Two racers may have one name, and the room may have shown another, so the run's id goes with it.
    let run = format!("&run={}", entry.run.0);
    let replay = format!("replay/{}?{}{run}", entry.race.0, links::query(&[("racer", &entry.name)]));
    let date = TimeZone::UTC.to_datetime(entry.finished_at).date();
    html! {
        tr {
            td.rank { span.place data-place=(entry.rank) { (entry.rank) } }
            td.name {
                a href=(replay) aria-label=(t!(request.language, "row-label", name = &*entry.name)) { bdi { (*entry.name) } }
            }
            td.number.time { (entry.time_ms) }
            td.number.wide { (entry.steps) }
            td.number.wide.muted { time datetime=(entry.finished_at) { (format_date(date, request.language)) } }
            td aria-hidden="true" { span.play-icon {} }
        }
    }
}

fn nav_link(text: String, link: &str, is_current: bool) -> Markup {
    html! { a href=(link) aria-current=[is_current.then_some("page")] { (text) } }
}
