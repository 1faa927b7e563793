//! A race's results and a cup's table, in text.

use mazerace_game::room::{ResultsView, Scoreboard};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::play::OpenRoom;
use crate::terminal::app::App;
use crate::terminal::list::{self, Entry};
use crate::terminal::style;

pub(super) fn draw(frame: &mut Frame, area: Rect, app: &App, room: &OpenRoom, view: &ResultsView) {
    let mut title = style::title(view.title.clone());
    title.extend(
        view.seed.iter().map(|seed| format!("  {}", t!("results-seed", seed = seed)).fg(style::MUTED).not_bold()),
    );
    let mut lines = vec![title];
    if let Some(own) = &view.own {
        let facts = [Some(own.headline.text.as_str()), own.facts.as_deref()];
        lines.push(Vec::from_iter(facts.into_iter().flatten()).join(" · ").bold().into());
        lines.extend(own.save.iter().map(|save| style::label(save).into()));
        lines.extend(own.notes.iter().map(|note| note.as_str().fg(style::MUTED).into()));
    }
    lines.extend(view.awards.iter().map(|it| {
        Line::from(vec![format!("{}: ", it.title).fg(style::ACCENT), format!("{}, {}", it.name, it.detail).into()])
    }));
    lines.extend(view.next_round.iter().map(|rule| rule.as_str().fg(style::ACCENT).into()));
    lines.extend(view.waiting.iter().map(|waiting| waiting.as_str().fg(style::MUTED).into()));
    lines.extend(style::score_sheet(app, room));
    let mut rest = style::heading(frame, area, lines);
    if let Some(scoreboard) = &view.scoreboard {
        let table;
        [rest, table] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(rest);
        draw_scoreboard(frame, table, scoreboard);
    }

    let entries = view.rows.iter().map(|row| Entry {
        head: vec![style::place(&row.place), style::badge(row.badge)],
        name: style::name(&row.name.text, row.is_you),
        tail: vec![
            row.wait.as_ref().map(|wait| format!("{wait}  ")).unwrap_or_default().fg(style::MUTED),
            style::label(&row.time),
            format!(" {:>5}", row.steps).fg(style::MUTED),
        ],
        short_tail: style::label(&row.time),
    });
    list::draw(frame, rest, entries.collect(), view.rows.iter().position(|row| row.is_you));
}

fn draw_scoreboard(frame: &mut Frame, area: Rect, scoreboard: &Scoreboard) {
    let mut lines = vec![scoreboard.heading.as_str().bold().into()];
    lines.extend(
        scoreboard.winning_team.iter().chain(&scoreboard.scaling).map(|note| note.as_str().fg(style::MUTED).into()),
    );
    let rest = style::heading(frame, area, lines);
    let teams = scoreboard.podium.iter().filter(|row| row.badge.is_none());
    let rows = Vec::from_iter(teams.chain(&scoreboard.cup));
    let entries = rows.iter().map(|row| Entry {
        head: [style::place(&row.place_label)].into_iter().chain(row.badge.map(style::badge)).collect(),
        name: if row.badge.is_some() {
            style::name(&row.name.text, row.is_you)
        } else {
            style::label(&row.name).bold()
        },
        tail: vec![t!("cup-points", points = row.points).into()],
        short_tail: row.points.to_string().into(),
    });
    list::draw(frame, rest, entries.collect(), rows.iter().rposition(|row| row.is_you));
}
