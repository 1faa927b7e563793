//! The mazes that have been handed in: their makers in a list, beside the one that the host has picked.

use mazerace_game::room::{GalleryCard, GalleryView, Intent, RoomModel};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;

use super::keys::{self, Action, Binding};
use crate::terminal::list::{self, Entry};
use crate::terminal::{maze, style};

const LIST_COLUMNS: u16 = 28;

pub(super) fn bindings(view: GalleryView, picked: usize) -> Vec<Binding> {
    let [race, all, close] = view.offers;
    let mut bindings = Vec::from(keys::up_and_down(t!("terminal-pick"), Action::Pick));
    if let Some(card) = view.cards.get(picked) {
        bindings.push(keys::letter(' ', t!("terminal-choose"), Intent::ChooseHandIns(vec![card.id])));
    }
    bindings.push(keys::letter('a', all.label, all.intent));
    bindings.extend(keys::of_offer(race));
    bindings.push(keys::bind(KeyCode::Esc, close.label, Action::Intent(close.intent)));
    bindings
}

pub(super) fn draw(frame: &mut Frame, area: Rect, model: &RoomModel, view: &GalleryView, picked: usize) {
    let rest = style::heading(frame, area, vec![style::title(view.title.clone()), view.hint.as_str().into()]);
    let widths = [Constraint::Length(LIST_COLUMNS), Constraint::Fill(1)];
    let [names, picture] = Layout::horizontal(widths).spacing(1).areas(rest);
    let entries = view.cards.iter().enumerate().map(|(index, card)| entry(card, index == picked));
    list::draw(frame, names, entries.collect(), Some(picked));
    if let Some(maze) = view.cards.get(picked).and_then(|card| GalleryView::maze(model, card.id)) {
        maze::draw_whole(frame.buffer_mut(), picture, maze.grid());
    }
}

fn entry(card: &GalleryCard, is_picked: bool) -> Entry<'_> {
    let (name, size) = (style::name(&card.maker, false), card.size.as_str().fg(style::MUTED));
    Entry {
        head: vec![if card.is_chosen { "✓ " } else { "  " }.fg(style::GOOD)],
        name: if is_picked { name.reversed() } else { name },
        tail: vec![size.clone()],
        short_tail: size,
    }
}
