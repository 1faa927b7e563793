//! A room's lobby, in text.

use mazerace_game::QrCode;
use mazerace_game::room::{LobbyView, Member, Presence};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::play::OpenRoom;
use crate::terminal::app::App;
use crate::terminal::list::{self, Entry};
use crate::terminal::style;

/// What the names need beside a QR code.
const NARROWEST_LIST: u16 = 30;

pub(super) fn draw(frame: &mut Frame, area: Rect, app: &App, room: &OpenRoom, view: &LobbyView, picked: Option<usize>) {
    let mut title = style::title(format!("{}: {}", view.title, view.summary.title));
    title.push_span(format!("  {}", view.headcount).fg(style::MUTED).not_bold());
    let mut lines = vec![title, style::label(&view.summary.board).into()];
    let is_hidden = app.profile.preferences.hide_invite;
    let invite = view.code.and(room.invite(None)).map(|invite| invite.to_string());
    lines.extend(
        invite.clone().map(|it| if is_hidden { t!("invite-hidden").fg(style::MUTED) } else { it.bold() }.into()),
    );
    let internet = room.internet.as_ref().and_then(|internet| internet.note(is_hidden));
    lines.extend(internet.iter().map(|note| style::label(note).into()));
    lines.extend(view.alias_note.iter().map(|note| note.as_str().bold().into()));
    lines.extend(view.maker_notes.iter().map(|note| note.as_str().into()));
    lines.extend(style::teams(&view.teams));
    lines.extend(view.waiting.iter().map(|waiting| waiting.as_str().fg(style::MUTED).into()));
    lines.extend(style::score_sheet(app, room));
    let mut rest = style::heading(frame, area, lines);

    if let Some(code) = invite.filter(|_| !is_hidden).and_then(|invite| QrCode::new(&invite))
        && let side = code.rows.len() as u16
        && side.div_ceil(2) <= rest.height
        && side + NARROWEST_LIST <= rest.width
    {
        let square;
        [rest, square] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).spacing(1).areas(rest);
        style::write(frame, square, qr_lines(&code));
    }
    let entries = view.members.iter().enumerate().map(|(index, member)| entry(member, Some(index) == picked));
    list::draw(frame, rest, entries.collect(), picked.or(view.members.iter().position(|member| member.is_you)));
}

fn entry(member: &Member, is_picked: bool) -> Entry<'_> {
    let sign = |presence| match presence {
        Presence::Away => "!",
        Presence::Watching => "∞",
        Presence::Ready => "✓",
        Presence::NotReady => " ",
        Presence::Left => "–",
        Presence::Removed => "×",
    };
    let name = style::name(&member.name.text, member.is_you);
    Entry {
        head: vec![member.badge.map_or("  ".into(), style::badge)],
        name: if is_picked { name.reversed() } else { name },
        tail: Vec::from_iter(
            (member.points.iter().flat_map(|points| [style::label(points), "  ".into()]))
                .chain(member.presence.iter().map(|(_, word)| style::label(word))),
        ),
        short_tail: member
            .presence
            .as_ref()
            .map(|(it, word)| sign(*it).fg(style::colour(word.tone)))
            .unwrap_or_default(),
    }
}

/// Two rows of modules a line, black on white whatever the terminal's own colours.
fn qr_lines(code: &QrCode) -> Vec<Line<'static>> {
    let colour = |is_dark| Color::Indexed(if is_dark { 16 } else { 231 });
    let line = |rows: &[Vec<bool>]| {
        let is_dark_below = |x: usize| rows.get(1).is_some_and(|below| below[x]);
        let cell = |(x, &is_dark): (usize, &bool)| -> Span { "▀".fg(colour(is_dark)).bg(colour(is_dark_below(x))) };
        Line::from_iter(rows[0].iter().enumerate().map(cell))
    };
    code.rows.chunks(2).map(line).collect()
}
