//! One page of a board, with the ways to the others. It is all links, and needs no script.

use jiff::civil::Date;
use maud::{Markup, html};
use mazerace_maze::Difficulty;
use mazerace_protocol::{
    Board,
    api::{Entry, Leaderboard},
    limits::PAGE_ROWS,
};

use super::board_name::{Kind, label};

pub(super) const ROWS_PER_PAGE: u32 = 25;

pub(super) struct BoardView {
    pub(super) rows: Leaderboard,
    pub(super) kind: Kind,
    pub(super) bots: bool,
    /// From 1.
    pub(super) page: u64,
    pub(super) today: Date,
}

impl BoardView {
    pub(super) fn render(&self) -> Markup {
        html! {
            section.card.board {
                (self.tabs())
                div.board-head {
                    div {
                        h2 { (self.kind.title()) }
                        p.muted { (self.kind.explanation()) }
                    }
                    div.switches { (self.switches()) }
                }
                @if self.rows.entries.is_empty() {
                    p.empty {
                        @if self.kind == Kind::Unknown { "There are no times here." }
                        @else if self.rows.total == 0 { "No times yet. The first to finish takes the top." }
                        @else { "The board ends before this page." }
                    }
                } @else {
                    table {
                        thead { tr {
                            th.rank { "Rank" } th { "Name" } th.number { "Time" } th.number.wide { "Steps" }
                            th.number.wide { "Set on" } th.replay { span.hidden { "Replay" } }
                        } }
                        tbody { @for entry in &self.rows.entries { (row(entry)) } }
                    }
                }
                @if self.rows.total > 0 { footer { (self.pager()) (self.download()) } }
            }
        }
    }

    fn tabs(&self) -> Markup {
        let fog = matches!(self.kind, Kind::Matched { fog: true, .. });
        html! {
            nav.tabs aria-label="Boards" {
                @for difficulty in Difficulty::ALL {
                    @let is_current = self.kind == (Kind::Matched { difficulty, fog });
                    (choice(label(difficulty), &self.link_to(&Board::difficulty(difficulty, fog)), is_current))
                }
                (choice("Daily", &self.link_to(&Board::daily(self.today)), matches!(self.kind, Kind::Daily(_))))
                @if self.kind == Kind::Course { (choice("Course", &self.link_to(&self.rows.board), true)) }
            }
        }
    }

    fn switches(&self) -> Markup {
        html! {
            @match self.kind {
                Kind::Matched { difficulty, fog } => nav.switch aria-label="Fog" {
                    (choice("Clear", &self.link_to(&Board::difficulty(difficulty, false)), !fog))
                    (choice("Fog", &self.link_to(&Board::difficulty(difficulty, true)), fog))
                },
                Kind::Daily(date) => nav.switch aria-label="Day" {
                    @if let Ok(day) = date.yesterday() { (choice("‹ Earlier", &self.link_to(&Board::daily(day)), false)) }
                    @if let Some(day) = date.tomorrow().ok().filter(|&day| day <= self.today) {
                        (choice("Later ›", &self.link_to(&Board::daily(day)), false))
                    }
                },
                Kind::Course | Kind::Unknown => {},
            }
            nav.switch aria-label="Players" {
                (choice("People", &link(&self.rows.board, false), !self.bots))
                (choice("Bots", &link(&self.rows.board, true), self.bots))
            }
        }
    }

    fn pager(&self) -> Markup {
        let pages = self.rows.total.div_ceil(ROWS_PER_PAGE.into());
        let to = |page: u64| format!("{}&page={page}", self.link_to(&self.rows.board));
        html! {
            nav.pager aria-label="Pages" {
                @if self.page > 1 { a.button rel="prev" href=(to(pages.min(self.page - 1))) { "‹ Faster" } }
                @if self.page < pages { a.button rel="next" href=(to(self.page + 1)) { "Slower ›" } }
                @if self.page <= pages {
                    @let offset = self.rows.offset;
                    span.muted { (offset + 1) "–" (offset + self.rows.entries.len() as u64) " of " (self.rows.total) }
                }
            }
        }
    }

    /// One request gives only so many rows, so a longer board comes in parts: the one that holds this page.
    fn download(&self) -> Markup {
        let Leaderboard { board, total, offset, .. } = &self.rows;
        let limit = u64::from(*PAGE_ROWS.end());
        let first = (total - 1).min(*offset) / limit * limit;
        let bots = self.bots;
        html! {
            a.button download href=(format!("api/v1/leaderboards/{board}?format=csv&bots={bots}&limit={limit}&offset={first}")) {
                "Download CSV"
                @if *total > limit { " (" (first + 1) "–" ((first + limit).min(*total)) ")" }
            }
        }
    }

    fn link_to(&self, board: &Board) -> String {
        link(board, self.bots)
    }
}

fn row(entry: &Entry) -> Markup {
    let run = entry.run.map(|run| format!("?run={}", run.0)).unwrap_or_default();
    html! {
        tr {
            td.rank { span.place data-place=(entry.rank) { (entry.rank) } }
            td.name { a href={ "replay/" (entry.race.0) (run) } { bdi { (*entry.name) } } }
            td.number.time { (entry.time_ms) }
            td.number.wide { (entry.steps) }
            td.number.wide.muted { time datetime=(entry.finished_at) { (entry.finished_at.strftime("%-d %b %Y")) } }
            td.replay { span.play {} }
        }
    }
}

fn choice(text: &str, link: &str, is_current: bool) -> Markup {
    html! { a href=(link) aria-current=[is_current.then_some("page")] { (text) } }
}

fn link(board: &Board, bots: bool) -> String {
    format!("?board={board}{}", if bots { "&bots=true" } else { "" })
}
