//! A room's lobby, race and results, in text.

use mazerace_protocol::{Invite, Player, RaceMs, Results, RoomState};
use mazerace_session::{Outcome, Race, Status};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::{Room, Venue};
use crate::game::{Medal, today};
use crate::terminal::{App, maze, style};
use crate::text::{Describe, counts_on};

const PANEL_COLUMNS: u16 = 30;

pub(super) fn draw(frame: &mut Frame, app: &App, room: &Room) {
    let seen = &room.seen;
    let warning = match seen.status {
        Status::Reconnecting => Some(t!("link-reconnecting")),
        _ => seen.lagging.then(|| t!("link-lagging")),
    };
    let body = style::footer(frame, &keys(room), app.complaint.as_deref().or(warning.as_deref()));
    match (seen.running_race(), seen.results.as_ref().filter(|_| !room.is_in_lobby), &seen.room) {
        (Some(running), ..) => race(frame, body, room, running),
        (None, Some(last), _) => results(frame, body, room, last),
        (None, None, Some(state)) => lobby(frame, body, app, room, state),
        (None, None, None) => style::write(frame, body, vec![t!("connecting").into()]),
    }
}

fn keys(room: &Room) -> Vec<(&'static str, String)> {
    let (hosting, is_solo) = (room.seen.hosting, room.is_solo());
    let mut keys = Vec::new();
    if room.seen.running_race().is_some() {
        keys.extend([("←↑↓→ WASD", t!("terminal-run")), ("G", t!("control-give-up"))]);
        keys.extend(if is_solo {
            Some(("R", t!("control-restart")))
        } else {
            hosting.then(|| ("Bksp", t!("end-race")))
        });
    } else {
        let shows_results = room.seen.results.is_some() && !room.is_in_lobby;
        let action = match (hosting, room.seen.me().is_some_and(|me| me.ready)) {
            (false, true) => t!("lobby-unready"),
            _ if shows_results => t!("results-again"),
            (true, _) => t!("lobby-start"),
            (false, false) => t!("lobby-ready"),
        };
        keys.push(("Enter", action));
        if shows_results {
            keys.push(("O", t!("lobby")));
        } else if hosting {
            keys.extend([("M", t!("terminal-mode")), ("Z", t!("terminal-size")), ("B", t!("terminal-bot"))]);
        }
        keys.push(("L", t!("leaderboard")));
    }
    keys.push(("Esc", t!("leave")));
    keys
}

fn lobby(frame: &mut Frame, area: Rect, app: &App, room: &Room, state: &RoomState) {
    let mut lines = vec![Line::default(), style::title(format!("{}: {}", t!("lobby"), state.settings.describe()))];
    lines.push(match state.settings.shared_board(today()).filter(|_| !state.seeded) {
        Some(board) => counts_on(&board).fg(style::GOOD).into(),
        None => t!("counts-on-course").fg(style::MUTED).into(),
    });
    let server = match &room.venue {
        Venue::Solo | Venue::Daily => None,
        Venue::Hosting { for_guests, .. } => Some(for_guests.clone()),
        Venue::Remote => Some(room.seen.server.clone()),
    };
    if let Some(invite) = server.map(|server| Invite { server, room: state.code }.to_string()) {
        let shown = if app.profile.preferences.hide_invite { t!("invite-hidden") } else { invite };
        lines.extend([Line::default(), t!("invite-hint").fg(style::MUTED).into(), shown.bold().into()]);
    }
    let [heading, list] =
        Layout::vertical([Constraint::Length(lines.len() as u16 + 1), Constraint::Fill(1)]).areas(area);
    style::write(frame, heading, lines);
    let row = |player: &Player| {
        let name =
            if player.id == state.host { t!("name-and-host", name = &*player.name) } else { player.name.to_string() };
        let state = match player {
            Player { connected: false, .. } => t!("racer-away").fg(style::BAD),
            Player { watching: true, .. } => t!("player-watching").fg(style::MUTED),
            Player { ready: true, .. } => t!("player-ready").fg(style::GOOD),
            _ => t!("player-not-ready").fg(style::MUTED),
        };
        marked(Row::new([Span::from(name), state]), Some(player.id) == room.seen.you)
    };
    frame.render_widget(Table::new(state.players.iter().map(row), [36, 12]), list);
}

fn race(frame: &mut Frame, area: Rect, room: &Room, race: &Race) {
    let widths = [Constraint::Max(race.chart().grid().width().saturating_mul(2)), Constraint::Length(PANEL_COLUMNS)];
    let [picture, panel] = Layout::horizontal(widths).spacing(2).areas(area);
    maze::draw(frame.buffer_mut(), picture, race);

    let (now, time) = (room.seen.now, race.time(room.seen.now));
    let clock = if time < RaceMs::ZERO {
        format!("{}…", time.0.div_euclid(1000).unsigned_abs())
    } else {
        format!("{:.1}", race.stopwatch(now))
    };
    let has_finisher = race.racers().iter().any(|racer| matches!(racer.outcome, Outcome::Finished(_)));
    let facts = [
        race.you()
            .map(|you| format!("{} {}{}", t!("steps"), you.steps, if you.position.has_key { "  o╖" } else { "" })),
        Some(format!("{} {:.1}", t!("par"), race.par())),
        maze::compass(race).map(|arrow| format!("{} {arrow}", t!("tool-goal"))),
        has_finisher.then(|| format!("{} {:.0}", t!("race-time-left"), (race.closes() - time).max(RaceMs::ZERO))),
        room.remote_server().and(room.seen.ping).map(|ping| t!("link-ping", ms = ping.as_millis())),
    ];
    let lines: Vec<Line> =
        [style::title(clock)].into_iter().chain(facts.into_iter().flatten().map(Line::from)).collect();
    let [gauges, list] =
        Layout::vertical([Constraint::Length(lines.len() as u16 + 1), Constraint::Fill(1)]).areas(panel);
    style::write(frame, gauges, lines);
    let rows = race.standings().into_iter().map(|racer| {
        let badge = style::badge(race.racers().partition_point(|other| other.id < racer.id));
        let state = match racer.outcome {
            Outcome::Finished(time) => format!("{time:.2}").fg(style::GOOD),
            Outcome::Running => racer.steps.to_string().fg(style::MUTED),
            Outcome::Retired => t!("racer-out").fg(style::MUTED),
        };
        marked(
            Row::new([badge.into(), Line::from(&*racer.name), Line::from(state).right_aligned()]),
            Some(racer.id) == room.seen.you,
        )
    });
    frame.render_widget(Table::new(rows, [2, 18, 8]), list);
}

fn results(frame: &mut Frame, area: Rect, room: &Room, results: &Results) {
    let mut lines = vec![Line::default(), style::title(t!("results"))];
    let own = results.standings.iter().find(|standing| Some(standing.id) == room.seen.you);
    if let (Some(time), Some(race)) = (own.and_then(|own| own.time_ms), &room.seen.race) {
        let medal = Medal::earned(time, race.par(), race.fog() > 0).map(|medal| medal.describe());
        let facts = [Some(time.to_string()), medal, Some(t!("results-par", time = format!("{:.1}", race.par())))];
        lines.push(Vec::from_iter(facts.into_iter().flatten()).join(" · ").bold().into());
        lines.push(room.seen.save.as_ref().map_or_else(|| t!("save-pending"), Describe::describe).into());
    }
    lines.extend(results.seed.map(|seed| t!("results-seed", seed = seed.to_string()).fg(style::MUTED).into()));
    let [heading, list] =
        Layout::vertical([Constraint::Length(lines.len() as u16 + 1), Constraint::Fill(1)]).areas(area);
    style::write(frame, heading, lines);

    let is_cup = room.seen.room.as_ref().is_some_and(|state| state.settings.rounds > 1);
    let right = |text: String| Line::from(text).right_aligned();
    let rows = results.standings.iter().map(|standing| {
        let cells = [
            right(standing.place.map_or_else(|| "-".into(), |place| place.to_string())),
            Line::from(&*standing.name),
            right(standing.time_ms.map_or_else(|| t!("racer-out"), |time| time.to_string())),
            right(standing.steps.to_string()),
            right(if is_cup { t!("cup-points", points = standing.points) } else { String::new() }),
        ];
        marked(Row::new(cells), Some(standing.id) == room.seen.you)
    });
    let header = Row::new([Line::default(), t!("name").into(), right(t!("time")), right(t!("steps"))]).fg(style::MUTED);
    frame.render_widget(Table::new(rows, [3, 34, 11, 7, 11]).header(header), list);
}

fn marked(row: Row, is_you: bool) -> Row {
    if is_you { row.fg(style::ACCENT).bold() } else { row }
}
