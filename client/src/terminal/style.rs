//! The terminal's colours, and the frame that every screen shares.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

// From the 256 colours that nearly every terminal has.
pub(super) const ACCENT: Color = Color::Indexed(214);
pub(super) const GOOD: Color = Color::Indexed(42);
pub(super) const BAD: Color = Color::Indexed(203);
pub(super) const MUTED: Color = Color::Indexed(245);
pub(super) const WALL: Color = Color::Indexed(68);
pub(super) const REMEMBERED: Color = Color::Indexed(60);
const RACERS: [u8; 8] = [214, 81, 205, 155, 141, 208, 44, 230];

/// A racer's badge, two columns wide. They differ without colour too.
pub(super) fn badge(index: usize) -> Span<'static> {
    format!("{:02}", (index + 1) % 100).fg(Color::Indexed(RACERS[index % RACERS.len()])).bold()
}

/// Draws the keys that apply along the bottom, and a complaint above them. Returns the space that is left.
pub(super) fn footer(frame: &mut Frame, keys: &[(&str, String)], complaint: Option<&str>) -> Rect {
    let hints =
        keys.iter().flat_map(|(key, action)| [format!("{key} ").fg(ACCENT).bold(), format!("{action}  ").into()]);
    let (hints, complaint) = (Line::from_iter(hints), Line::from(complaint.unwrap_or_default()).fg(BAD));
    let height = |line: &Line| line.width().div_ceil(usize::from(frame.area().width).saturating_sub(6).max(1)) as u16;
    let heights = [Constraint::Fill(1), Constraint::Length(height(&complaint)), Constraint::Length(height(&hints))];
    let [body, above, below] = Layout::vertical(heights).areas(frame.area().inner(Margin::new(1, 0)));
    write(frame, above, vec![complaint]);
    write(frame, below, vec![hints]);
    body
}

pub(super) fn write(frame: &mut Frame, area: Rect, lines: Vec<Line>) {
    frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }), area);
}

pub(super) fn title(text: String) -> Line<'static> {
    text.fg(ACCENT).bold().into()
}
