//! One maze in the picker. It is read when it first comes into view.

use std::path::{Path, PathBuf};

use egui::{Align2, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2};
use mazerace_maze::file;

use super::library::read_options;
use super::thumbnail::Thumbnail;
use crate::files::maze_file;
use crate::net::LatestResult;
use crate::window::theme;
use crate::window::widgets::paint_text;

const NAME_HEIGHT: f32 = 26.0;

pub(super) struct Card {
    pub(super) path: PathBuf,
    pub(super) name: String,
    contents: LatestResult<PathBuf, Option<Contents>>,
}

struct Contents {
    name: Option<String>,
    thumbnail: Thumbnail,
}

impl Card {
    pub(super) fn new(path: PathBuf) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, " ");
        Self { path, name, contents: LatestResult::default() }
    }

    /// `None` while the file is being read, or if it is unreadable.
    pub(super) fn thumbnail(&mut self) -> Option<&mut Thumbnail> {
        Some(&mut self.contents.answer()?.as_mut()?.thumbnail)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, size: Vec2, selected: bool) -> Response {
        // Not focusable: the arrows select cards, so Tab can skip them.
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        if ui.is_rect_visible(rect) {
            self.paint(ui, rect, selected, response.hovered());
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn paint(&mut self, ui: &Ui, rect: Rect, selected: bool, hovered: bool) {
        let is_read = self.contents.follow(&self.path, |path| read(&path));
        if let Some(name) = self.contents.answer().and_then(|contents| contents.as_mut()?.name.take()) {
            self.name = name;
        }
        let edge = match (selected, hovered) {
            (true, _) => Stroke::new(2.5, theme::ACCENT),
            (false, true) => Stroke::new(2.0, theme::HOVERED),
            (false, false) => Stroke::NONE,
        };
        ui.painter().rect(rect, theme::CORNER, theme::GROUND, edge, StrokeKind::Inside);
        let inside = rect.shrink(10.0);
        let (title, picture) = inside.split_top_bottom_at_y(inside.top() + NAME_HEIGHT);
        paint_text(ui.painter(), title, Align2::LEFT_TOP, &self.name, theme::bold(theme::SMALL + 1.0), theme::TEXT);
        match self.thumbnail() {
            Some(thumbnail) => thumbnail.paint(ui.painter(), picture),
            None if is_read => {
                let font = theme::regular(theme::SMALL);
                paint_text(ui.painter(), picture, Align2::CENTER_CENTER, &t!("my-mazes-unreadable"), font, theme::BAD);
            }
            None => ui.ctx().request_repaint(),
        }
    }
}

fn read(path: &Path) -> Option<Contents> {
    let bytes = maze_file::read_bytes(path).ok()?;
    let reading = file::read(&bytes, &read_options()).ok()?;
    Some(Contents { name: reading.name, thumbnail: Thumbnail::new(reading.maze) })
}
