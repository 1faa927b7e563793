//! One page of a board, with the links to the others. It needs no script.

use jiff::{civil::Date, tz::TimeZone};
use maud::{Markup, html};
use mazerace_maze::Difficulty;
use mazerace_protocol::{
    Board,
    api::{Entry, Leaderboard},
};

use super::{
    board_kind::{BoardKind, difficulty_name},
    language::t,
    links,
    request::{PageRequest, format_date},
};
use crate::store::MAX_MATCHES;

pub(super) const ROWS_PER_PAGE: u32 = 25;

pub(super) struct BoardView {
    pub(super) rows: Leaderboard,
    pub(super) kind: BoardKind,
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
                        h2 { (self.kind.title(request)) }
                        p.muted { (self.kind.explanation(request)) }
                    }
                    div.switches { (self.switches(request)) }
                }
                @if *total > 0 { (self.search_form(request)) }
                @if entries.is_empty() { p.empty { (self.why_empty(request)) } } @else { (table(request, entries)) }
                @if *total > 0 {
                    footer {
                        @if self.search.is_some() { (self.search_summary(request)) } @else { (self.pager(request)) }
                        a.button download href=(csv) { (t!(request, "download")) }
                    }
                }
            }
        }
    }

    fn why_empty(&self, request: &PageRequest) -> String {
        match &self.search {
            _ if self.kind == BoardKind::Unknown => t!(request, "board-unknown-empty"),
            _ if self.rows.total == 0 => t!(request, "board-empty"),
            Some(text) => t!(request, "search-none", name = text),
            None => t!(request, "board-past-end"),
        }
    }

    fn tabs(&self, request: &PageRequest) -> Markup {
        let fog = matches!(self.kind, BoardKind::Difficulty { fog: true, .. });
        let tab = |text, board: &Board, is_current| nav_link(text, &self.link_to(board), is_current);
        html! {
            nav.tabs aria-label=(t!(request, "boards")) {
                @for difficulty in Difficulty::ALL {
                    @let board = Board::difficulty(difficulty, fog);
                    (tab(difficulty_name(request, difficulty), &board, board == self.rows.board))
                }
                (tab(t!(request, "tab-daily"), &Board::daily(self.today), matches!(self.kind, BoardKind::Daily(_))))
                @if self.kind == BoardKind::Course { (tab(t!(request, "tab-course"), &self.rows.board, true)) }
            }
        }
    }

    fn switches(&self, request: &PageRequest) -> Markup {
        let to = |text, board: Board| nav_link(text, &self.link_to(&board), board == self.rows.board);
        html! {
            @match self.kind {
                BoardKind::Difficulty { difficulty, .. } => nav.switch aria-label=(t!(request, "fog")) {
                    (to(t!(request, "fog-off"), Board::difficulty(difficulty, false)))
                    (to(t!(request, "fog"), Board::difficulty(difficulty, true)))
                },
                BoardKind::Daily(date) => nav.switch aria-label=(t!(request, "day")) {
                    @if let Ok(day) = date.yesterday() { (to(t!(request, "day-earlier"), Board::daily(day))) }
                    @if let Some(day) = date.tomorrow().ok().filter(|&day| day <= self.today) {
                        (to(t!(request, "day-later"), Board::daily(day)))
                    }
                },
                BoardKind::Course | BoardKind::Unknown => {},
            }
            nav.switch aria-label=(t!(request, "players")) {
                (nav_link(t!(request, "players-people"), &board_path(&self.rows.board, false), !self.bots))
                (nav_link(t!(request, "players-bots"), &board_path(&self.rows.board, true), self.bots))
            }
        }
    }

    fn search_form(&self, request: &PageRequest) -> Markup {
        let label = t!(request, "search-label");
        html! {
            form.inline role="search" action="./" {
                input type="hidden" name="board" value=(self.rows.board);
                input type="hidden" name="bots" value=(self.bots);
                input type="search" name="name" value=[&self.search] placeholder=(label) aria-label=(label)
                    autocomplete="off" spellcheck="false";
                button { (t!(request, "search")) }
            }
        }
    }

    fn search_summary(&self, request: &PageRequest) -> Markup {
        let count = self.rows.entries.len();
        html! {
            div.pager {
                a.button href=(self.link_to(&self.rows.board)) { (t!(request, "search-clear")) }
                span.muted {
                    @if count < MAX_MATCHES as usize {
                        (t!(request, "search-found", count = count, total = self.rows.total))
                    } @else {
                        (t!(request, "search-too-many", count = count))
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
            nav.pager aria-label=(t!(request, "pages")) {
                @if self.page > 1 {
                    a.button rel="prev" href=(to(pages.min(self.page - 1))) { (t!(request, "page-previous")) }
                }
                @if self.page < pages { a.button rel="next" href=(to(self.page + 1)) { (t!(request, "page-next")) } }
                @if self.page <= pages {
                    @let last = offset + entries.len() as u64;
                    span.muted { (t!(request, "page-rows", first = offset + 1, last = last, total = *total)) }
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
                th.rank scope="col" { (t!(request, "column-rank")) }
                th scope="col" { (t!(request, "column-name")) }
                th.number scope="col" { (t!(request, "column-time")) }
                th.number.wide scope="col" { (t!(request, "column-steps")) }
                th.number.wide scope="col" { (t!(request, "column-date")) }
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
                a href=(replay) aria-label=(t!(request, "row-label", name = &*entry.name)) { bdi { (*entry.name) } }
            }
            td.number.time { (entry.time_ms) }
            td.number.wide { (entry.steps) }
            td.number.wide.muted { time datetime=(entry.finished_at) { (format_date(request, date)) } }
            td aria-hidden="true" { span.play-icon {} }
        }
    }
}

fn nav_link(text: String, link: &str, is_current: bool) -> Markup {
    html! { a href=(link) aria-current=[is_current.then_some("page")] { (text) } }
}
