//! My mazes: the player's saved mazes, and the dialog that picks one for the editor or for a room.

mod card;
mod library;
mod thumbnail;

use std::path::{Path, PathBuf};
use std::{fs, io};

use egui::{Align2, Context, Key, Modifiers, Sense, Ui, vec2};
use mazerace_maze::Maze;

use self::card::Card;
pub(in crate::window) use self::library::{Library, file_stem};
pub(in crate::window) use self::thumbnail::Thumbnail;
use crate::net::Task;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Answer, Button, Question, area, dialog, dialog_buttons, error, paint_text, scrolling};

const COLUMNS: usize = 4;
const CARD_HEIGHT: f32 = 206.0;

pub(in crate::window) struct MyMazes {
    purpose: Purpose,
    listing: Task<io::Result<Vec<PathBuf>>>,
    cards: Vec<Card>,
    selected: usize,
    asking_to_delete: bool,
    deleted: Vec<PathBuf>,
    error_message: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::window) enum Purpose {
    /// Any file can be picked, or deleted.
    Edit,
    /// Only a maze that can be raced can be picked.
    Race,
    /// The same, under another label.
    HandIn,
}

pub(in crate::window) enum Chosen {
    ToEdit(PathBuf),
    /// With its name.
    ToRace(Maze, String),
    ToHandIn(Maze),
    Nothing,
}

impl MyMazes {
    pub(in crate::window) fn new(library: Library, purpose: Purpose) -> Self {
        let (listing, cards, deleted) = (Task::blocking(move || library.list()), Vec::new(), Vec::new());
        Self { purpose, listing, cards, selected: 0, asking_to_delete: false, deleted, error_message: None }
    }

    /// Call it before showing the screen behind, so that the keys come here first.
    pub(in crate::window) fn show(&mut self, ctx: &Context) -> Option<Chosen> {
        match self.listing.take() {
            Some(Ok(paths)) => self.cards = paths.into_iter().map(Card::new).collect(),
            Some(Err(cause)) => self.error_message = Some(t!("files-unlisted", cause = cause.to_string())),
            None if self.listing.is_pending() => ctx.request_repaint(),
            None => {}
        }
        if self.asking_to_delete {
            self.ask_to_delete(ctx);
            return None;
        }
        dialog(ctx, &t!("my-mazes"), 860.0, |ui| {
            let double_clicked = self.show_cards(ui);
            if let Some(error_message) = &self.error_message {
                error(ui, error_message);
            }
            let label = match self.purpose {
                Purpose::Edit => t!("files-open"),
                Purpose::Race => t!("my-mazes-race"),
                Purpose::HandIn => t!("hand-in"),
            };
            let answer = dialog_buttons(ui, Button::primary(label).enabled(self.can_pick()), |ui| {
                let delete = Button::new(t!("my-mazes-delete")).quiet().key(Key::Delete).cap("Del");
                self.asking_to_delete = self.purpose == Purpose::Edit && !self.cards.is_empty() && delete.pressed(ui);
            });
            match answer.or(double_clicked.then_some(Answer::Yes))? {
                Answer::Yes => self.pick(),
                Answer::No => Some(Chosen::Nothing),
            }
        })
    }

    pub(in crate::window) fn has_deleted(&self, path: &Path) -> bool {
        self.deleted.iter().any(|deleted| deleted == path)
    }

    fn can_pick(&mut self) -> bool {
        let Some(card) = self.cards.get_mut(self.selected) else { return false };
        self.purpose == Purpose::Edit || card.thumbnail().is_some_and(|thumbnail| thumbnail.solvability.can_be_raced())
    }

    fn pick(&mut self) -> Option<Chosen> {
        let card = self.can_pick().then(|| &mut self.cards[self.selected])?;
        Some(match self.purpose {
            Purpose::Edit => Chosen::ToEdit(card.path.clone()),
            Purpose::Race => Chosen::ToRace(card.thumbnail()?.maze.clone(), card.name.clone()),
            Purpose::HandIn => Chosen::ToHandIn(card.thumbnail()?.maze.clone()),
        })
    }

    /// Returns whether one was double-clicked.
    fn show_cards(&mut self, ui: &mut Ui) -> bool {
        let rows = self.cards.len().div_ceil(COLUMNS).clamp(1, 3) as f32;
        let height = (rows * (CARD_HEIGHT + GAP) - GAP).min(ui.ctx().screen_rect().height() - 220.0).max(60.0);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        if self.cards.is_empty() && !self.listing.is_pending() {
            let font = theme::regular(theme::BODY);
            paint_text(ui.painter(), rect, Align2::CENTER_CENTER, &t!("my-mazes-empty"), font, theme::MUTED);
        }
        let moved = self.handle_arrow_keys(ui);
        let mut double_clicked = false;
        let cards = |ui: &mut Ui| {
            let size = vec2(((ui.available_width() + GAP) / COLUMNS as f32 - GAP).max(0.0), CARD_HEIGHT);
            for (row, cards) in self.cards.chunks_mut(COLUMNS).enumerate() {
                ui.horizontal(|ui| {
                    for (index, card) in (row * COLUMNS..).zip(cards) {
                        let response = card.show(ui, size, index == self.selected);
                        double_clicked |= response.double_clicked() && index == self.selected;
                        if response.clicked() {
                            self.selected = index;
                        } else if moved && index == self.selected {
                            response.scroll_to_me(None);
                        }
                    }
                });
            }
        };
        area(ui, rect, |ui| scrolling(ui, "cards", cards));
        double_clicked
    }

    fn handle_arrow_keys(&mut self, ui: &Ui) -> bool {
        let row = COLUMNS.cast_signed();
        let moves = [(Key::ArrowRight, 1), (Key::ArrowLeft, -1), (Key::ArrowDown, row), (Key::ArrowUp, -row)];
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)).cast_signed();
        let by: isize = moves.into_iter().map(|(key, cards)| presses(key) * cards).sum();
        self.selected = self.selected.saturating_add_signed(by).min(self.cards.len().saturating_sub(1));
        by != 0
    }

    fn ask_to_delete(&mut self, ctx: &Context) {
        let card = &self.cards[self.selected];
        let consequence = t!("my-mazes-delete-consequence", name = &card.name);
        let question = Question::new(t!("my-mazes-delete-question"), &consequence, t!("my-mazes-delete"));
        let Some(answer) = question.ask(ctx) else { return };
        self.asking_to_delete = false;
        if answer == Answer::Yes {
            let failure = fs::remove_file(&card.path).err();
            self.error_message = failure.map(|cause| t!("my-mazes-not-deleted", cause = cause.to_string()));
            if self.error_message.is_none() {
                self.deleted.push(self.cards.remove(self.selected).path);
            }
        }
    }
}
