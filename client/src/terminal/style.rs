//! The terminal's colours, and the parts that every screen shares.

use mazerace_game::{Badge, Label, Symbol, Tone};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::app::App;
use crate::play::OpenRoom;

// From the 256 colours that nearly every terminal has.
pub(super) const ACCENT: Color = Color::Indexed(214);
pub(super) const GOOD: Color = Color::Indexed(42);
pub(super) const BAD: Color = Color::Indexed(203);
pub(super) const MUTED: Color = Color::Indexed(245);
pub(super) const WALL: Color = Color::Indexed(68);
pub(super) const REMEMBERED: Color = Color::Indexed(60);
const RACERS: [u8; Badge::COLOURS] = [214, 81, 205, 155, 141, 208, 44, 230];

pub(super) fn colour(tone: Tone) -> Color {
    match tone {
        Tone::Plain => Color::Reset,
        Tone::Muted => MUTED,
        Tone::Accent => ACCENT,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Gold => Color::Indexed(221),
        Tone::Silver => Color::Indexed(253),
        Tone::Bronze => Color::Indexed(173),
        Tone::Red => Color::Indexed(196),
        Tone::Blue => Color::Indexed(33),
        Tone::Green => Color::Indexed(34),
        Tone::Yellow => Color::Indexed(226),
    }
}

pub(super) fn label(label: &Label) -> Span<'_> {
    label.text.as_str().fg(colour(label.tone))
}

pub(super) fn place(place: &Label) -> Span<'static> {
    format!("{:>2} ", place.text).fg(colour(place.tone))
}

pub(super) fn name(name: &str, is_you: bool) -> Span<'_> {
    if is_you { name.fg(ACCENT).bold() } else { name.into() }
}

/// Two columns wide. In a team, it is dark on the colour of the team.
pub(super) fn badge(badge: Badge) -> Span<'static> {
    let shape = match badge.symbol {
        Symbol::Disc => "● ",
        Symbol::Square => "■ ",
        Symbol::Triangle => "▲ ",
        Symbol::Diamond => "◆ ",
        Symbol::Star => "★ ",
        Symbol::Cross => "✚ ",
        Symbol::Wedge => "▼ ",
        Symbol::Ring => "○ ",
    };
    let shape = shape.fg(Color::Indexed(RACERS[badge.colour])).bold();
    badge.team.map_or(shape.clone(), |team| shape.bg(colour(team)).fg(Color::Indexed(16)))
}

/// Where the host's score sheet is, or why it is not there.
pub(super) fn score_sheet(app: &App, room: &OpenRoom) -> Option<Line<'static>> {
    Some(room.sheet.notice(app.profile.preferences.hide_invite)?.map_or_else(|it| it.fg(BAD), |it| it.fg(MUTED)).into())
}

pub(super) fn teams(teams: &[Label]) -> Option<Line<'_>> {
    (!teams.is_empty()).then(|| teams.iter().flat_map(|team| [label(team), "  ".into()]).collect())
}

/// Draws the keys that apply along the bottom, and a notice above them. Returns the space that is left.
pub(super) fn footer(frame: &mut Frame, keys: &[(impl AsRef<str>, String)], notice: Option<&str>) -> Rect {
    footer_under(frame, keys, notice.unwrap_or_default().into())
}

/// The same, for a notice with styles of its own.
pub(super) fn footer_under(frame: &mut Frame, keys: &[(impl AsRef<str>, String)], notice: Line) -> Rect {
    let area = frame.area().inner(Margin::new(1, 0));
    let (hints, notice) = (hint_lines(keys, area.width.into()), notice.fg(BAD));
    let heights =
        [Constraint::Fill(1), Constraint::Length(height(&notice, area)), Constraint::Length(hints.len() as u16)];
    let [body, above, below] = Layout::vertical(heights).areas(area);
    write(frame, above, vec![notice]);
    frame.render_widget(Paragraph::new(hints), below);
    body
}

/// A key stays on one line with what it does.
fn hint_lines(keys: &[(impl AsRef<str>, String)], width: usize) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for (key, action) in keys {
        let hint = Line::from(vec![format!("{} ", key.as_ref()).fg(ACCENT).bold(), action.clone().into()]);
        match lines.last_mut().filter(|line| line.width() + 2 + hint.width() <= width) {
            Some(line) => line.spans.extend(["  ".into()].into_iter().chain(hint)),
            None => lines.push(hint),
        }
    }
    lines
}

/// Writes `lines` at the top of `area`. Returns the space that is left, after a blank line.
pub(super) fn heading(frame: &mut Frame, area: Rect, lines: Vec<Line>) -> Rect {
    let height = lines.iter().map(|line| height(line, area).max(1)).sum::<u16>();
    let [top, rest] = Layout::vertical([Constraint::Length(height + 1), Constraint::Fill(1)]).areas(area);
    write(frame, top, lines);
    rest
}

pub(super) fn write(frame: &mut Frame, area: Rect, lines: Vec<Line>) {
    frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }), area);
}

pub(super) fn title(text: String) -> Line<'static> {
    text.fg(ACCENT).bold().into()
}

/// With a little to spare, since lines wrap between words.
fn height(line: &Line, area: Rect) -> u16 {
    line.width().div_ceil(usize::from(area.width).saturating_sub(4).max(1)) as u16
}
