//! A race, in text.

use mazerace_game::room::{self, ClockFace, LinkView, RaceView, RoomModel};
use mazerace_game::standings::{heading, shortened};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::terminal::list::{self, Entry};
use crate::terminal::{maze, style};

const PANEL_COLUMNS: u16 = 30;

pub(super) fn draw(frame: &mut Frame, area: Rect, model: &RoomModel, view: &RaceView) {
    let Some(scene) = room::scene(model) else { return };
    let widths = [Constraint::Max(scene.chart.grid().width().saturating_mul(2)), Constraint::Min(PANEL_COLUMNS)];
    let [picture, panel] = Layout::horizontal(widths).spacing(2).areas(area);
    maze::draw(frame.buffer_mut(), picture, &scene);

    let clock = match view.clock.face {
        ClockFace::Countdown => style::title(format!("{}…", view.clock.text)),
        ClockFace::Running => style::title(view.clock.text.clone()),
        ClockFace::Go | ClockFace::Finished => view.clock.text.as_str().fg(style::GOOD).bold().into(),
    };
    let mut lines = vec![view.title.as_str().fg(style::MUTED).into(), clock];
    lines.extend(
        view.figures.iter().map(|(name, value)| Line::from(vec![format!("{name} ").into(), style::label(value)])),
    );
    lines.extend(maze::bearings(&scene).map(Line::from));
    lines.extend(style::teams(&view.teams));
    lines.extend(LinkView::of(model).ping.map(Line::from));
    lines.extend(view.advice.iter().map(|advice| advice.as_str().fg(style::MUTED).into()));
    let rest = style::heading(frame, panel, lines);
    let [top, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(rest);

    let shown = shortened(&view.standings, list::capacity(rest));
    let [more, number] = heading(view.standings.len() - shown.len(), model.language);
    style::write(frame, top, vec![format!("{number}  {more}").fg(style::MUTED).into()]);
    let entries = shown.into_iter().map(|line| Entry {
        head: vec![style::place(&line.place), style::badge(line.badge)],
        name: style::name(&line.name.text, line.marked),
        tail: vec![style::label(&line.detail)],
        short_tail: style::label(&line.detail),
    });
    list::draw(frame, rest, entries.collect(), None);
}
