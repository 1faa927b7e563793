//! One line of a list or table, filled cell by cell from either end.

use egui::{Align2, Color32, FontId, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};
use mazerace_game::picture::Picture;
use mazerace_game::{Badge, Label};

use super::button::focus_ring;
use super::text::{one_line, paint_text};
use crate::window::{draw, theme};

const SMALLEST_TEXT: f32 = 13.0;
const CROWDED_TEXT: f32 = 15.0;
/// Enough for the number that tells namesakes apart, as in "Ann (12)".
const KEPT_ENDING: usize = 4;

pub(in crate::window) struct Row {
    pub(in crate::window) response: Response,
    pub(in crate::window) painter: Painter,
    /// What no cell has taken yet.
    free: Rect,
    text_size: f32,
}

impl Row {
    pub(in crate::window) fn new(ui: &mut Ui, height: f32) -> Self {
        Self::sensing(ui, height, Sense::hover())
    }

    /// A row that can be clicked, or focused and pressed.
    pub(in crate::window) fn clickable(ui: &mut Ui, height: f32) -> Self {
        let row = Self::sensing(ui, height, Sense::click());
        if row.response.hovered() {
            row.painter.rect_filled(row.response.rect, 8, theme::RAISED);
        }
        focus_ring(ui, &row.response);
        row
    }

    /// In a list of several columns, smaller text leaves the names their room, and so one size.
    pub(in crate::window) fn crowded(self, crowded: bool) -> Self {
        if crowded { Self { text_size: self.text_size.min(CROWDED_TEXT), ..self } } else { self }
    }

    /// Makes the row stand out, as the player's own.
    pub(in crate::window) fn marked(self, marked: bool) -> Self {
        if marked {
            let (fill, edge) =
                (theme::ACCENT.gamma_multiply(0.13), Stroke::new(1.0, theme::ACCENT.gamma_multiply(0.6)));
            self.painter.rect(self.response.rect, 8, fill, edge, StrokeKind::Inside);
        }
        self
    }

    /// Sets the row off as the one that the screen's buttons act on.
    pub(in crate::window) fn chosen(self, chosen: bool) -> Self {
        if chosen {
            self.painter.rect_filled(self.response.rect, 8, theme::HOVERED);
        }
        self
    }

    pub(in crate::window) fn badge(&mut self, badge: Badge) {
        let cell = self.take_left(self.badge_width());
        draw::picture(&self.painter, &Picture::of_badge(badge, cell.center() - vec2(3.0, 0.0), self.text_size * 0.52));
    }

    pub(in crate::window) fn skip_badge(&mut self) {
        self.take_left(self.badge_width());
    }

    pub(in crate::window) fn place(&mut self, place: &Label) {
        self.left(self.text_size * 1.5, &place.text, theme::colour(place.tone));
    }

    /// A cell on the right that is only as wide as its text, which leaves the most room for a name.
    pub(in crate::window) fn trailing(&mut self, label: &Label) {
        let (font, colour) = (theme::regular(self.text_size), theme::colour(label.tone));
        let written = paint_text(&self.painter, self.free, Align2::RIGHT_CENTER, &label.text, font, colour);
        self.take_right(written.width() + if label.text.is_empty() { 0.0 } else { 8.0 });
    }

    pub(in crate::window) fn name(&mut self, name: &Label) {
        self.rest(&name.text, theme::colour(name.tone));
    }

    pub(in crate::window) fn take_left(&mut self, width: f32) -> Rect {
        let cell;
        (cell, self.free) = self.free.split_left_right_at_x((self.free.left() + width).min(self.free.right()));
        cell
    }

    pub(in crate::window) fn take_right(&mut self, width: f32) -> Rect {
        let cell;
        (self.free, cell) = self.free.split_left_right_at_x((self.free.right() - width).max(self.free.left()));
        cell
    }

    /// A bold cell on the left, such as a place.
    pub(in crate::window) fn left(&mut self, width: f32, text: &str, colour: Color32) {
        let cell = self.take_left(width);
        self.write(cell, Align2::LEFT_CENTER, text, theme::bold(self.text_size), colour);
    }

    /// A cell on the right, aligned right as numbers are.
    pub(in crate::window) fn right(&mut self, width: f32, text: &str, colour: Color32) {
        let cell = self.take_right(width);
        self.write(cell, Align2::RIGHT_CENTER, text, theme::regular(self.text_size), colour);
    }

    /// The cell that gets the width left over.
    pub(in crate::window) fn rest(&mut self, text: &str, colour: Color32) {
        // A long name gets smaller before it loses its middle.
        let width = one_line(&self.painter, text, theme::regular(self.text_size), f32::INFINITY).size().x;
        let size = (self.text_size * self.free.width() / (width + 2.0))
            .floor()
            .clamp(SMALLEST_TEXT.min(self.text_size), self.text_size);
        let (font, mut cell) = (theme::regular(size), self.free);
        if one_line(&self.painter, text, font.clone(), f32::INFINITY).size().x <= cell.width() {
            return self.write(cell, Align2::LEFT_CENTER, text, font, colour);
        }
        let (start, end) = text.split_at(text.char_indices().nth_back(KEPT_ENDING - 1).map_or(0, |(at, _)| at));
        cell.max.x -= one_line(&self.painter, end, font.clone(), cell.width()).size().x;
        let written = paint_text(&self.painter, cell, Align2::LEFT_CENTER, start, font.clone(), colour);
        self.write(self.free.with_min_x(written.right()), Align2::LEFT_CENTER, end, font, colour);
    }

    fn sensing(ui: &mut Ui, height: f32, sense: Sense) -> Self {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width().max(0.0), height), sense);
        let text_size = match height {
            ..28.0 => (height * 0.8).floor().min(16.0),
            ..42.0 => theme::BODY + 1.0,
            _ => theme::LARGE,
        };
        Self { response, painter: ui.painter().clone(), free: rect.shrink2(vec2(10.0, 0.0)), text_size }
    }

    fn badge_width(&self) -> f32 {
        self.text_size * 1.6
    }

    fn write(&self, cell: Rect, anchor: Align2, text: &str, font: FontId, colour: Color32) {
        paint_text(&self.painter, cell, anchor, text, font, colour);
    }
}
