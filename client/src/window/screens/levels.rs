//! Choosing a level, from the built-in ones or from a folder of maze files.

use std::path::PathBuf;
use std::sync::Arc;

use crate::text::language;
use egui::{Align, Align2, Context, Key, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use mazerace_game::picture::MazeLayer;
use mazerace_game::{LevelCard, LevelsView, Pack, PackLevel, Solo};

use super::files::{FileDialog, Picked};
use super::pending_request::PendingRequest;
use super::room_request::RoomRequest;
use crate::files::level_folder;
use crate::files::paths::documents_folder;
use crate::window::app::App;
use crate::window::draw;
use crate::window::navigation::{Go, Screen};
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Page, area, caption, focus_ring, note, paint_text, row, scrolling};

const TILE_HEIGHT: f32 = 196.0;
const NARROWEST_TILE: f32 = 180.0;

pub(super) struct Levels {
    /// None for the built-in levels.
    folder: Option<PathBuf>,
    pack: Option<Arc<Pack>>,
    /// One for each of its levels.
    layers: Vec<MazeLayer>,
    loading: PendingRequest<Pack>,
    browsing: Option<FileDialog>,
    room_request: RoomRequest,
}

impl Levels {
    pub(super) fn new() -> Self {
        let (loading, room_request) = Default::default();
        let mut levels = Self { folder: None, pack: None, layers: Vec::new(), loading, browsing: None, room_request };
        levels.load(None);
        levels
    }

    fn load(&mut self, folder: Option<PathBuf>) {
        self.folder = folder.clone();
        self.pack = None;
        self.loading.start_blocking(move || folder.map_or_else(|| Ok(Pack::built_in()), |it| level_folder::read(&it)));
    }

    fn pack_buttons(&mut self, ui: &mut Ui, app: &App) {
        let other = if self.folder.is_some() { Some(None) } else { app.profile.progress.pack.clone().map(Some) };
        if let Some(other) = other
            && Button::new(pack_name(other.as_ref())).key(Key::P).height(48.0).pressed(ui)
        {
            self.load(other);
        }
        if Button::new(t!("pack-open")).key(Key::O).height(48.0).pressed(ui) {
            let folder = app.profile.progress.pack.clone().unwrap_or_else(documents_folder);
            self.browsing = Some(FileDialog::open_folder(t!("pack-open-title"), folder));
        }
    }

    fn browse(&mut self, ctx: &Context, app: &mut App) {
        let Some(picked) = self.browsing.as_mut().and_then(|dialog| dialog.show(ctx)) else { return };
        self.browsing = None;
        if let Picked::Path(folder) = picked {
            let outcome = app.profile.progress.update(|progress| progress.pack = Some(folder.clone()));
            app.report(outcome);
            self.load(Some(folder));
        }
    }
}

impl Screen for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        self.browse(ui.ctx(), app);
        if let Some(pack) = self.loading.take() {
            self.layers = pack.levels.iter().map(|_| MazeLayer::default()).collect();
            self.pack = Some(pack.into());
        }
        let title = if self.folder.is_some() { pack_name(self.folder.as_ref()) } else { t!("title-levels") };
        let page = Page::new(ui, &title, 1040.0);
        let pack = self.pack.clone();
        let view = pack.as_ref().map(|pack| LevelsView::of(pack, &app.profile.progress.best, language()));
        let mut chosen = area(ui, page.body, |ui| {
            self.loading.show(ui, &t!("loading"));
            let (view, pack) = view.as_ref().zip(pack.as_ref())?;
            scrolling(ui, "levels", |ui| grid(ui, view, pack, &mut self.layers))
        });
        page.buttons(ui, |ui| {
            if let Some(LevelsView { next: Some((next, label)), tally, .. }) = &view {
                if Button::primary(label).height(48.0).focused_first().pressed(ui) {
                    chosen = Some(*next);
                }
                row(ui, page.header, Align::Max, |ui| note(ui, tally));
            }
            self.pack_buttons(ui, app);
        });
        if let (Some(pack), Some(index)) = (pack, chosen) {
            self.room_request.solo(app, Solo::level(PackLevel { pack, index }));
        }
        self.room_request.arrived(app).or(Go::back_if(page.back))
    }
}

/// Returns the level that was pressed.
fn grid(ui: &mut Ui, view: &LevelsView, pack: &Arc<Pack>, layers: &mut [MazeLayer]) -> Option<usize> {
    let columns = ((ui.available_width() + GAP) / (NARROWEST_TILE + GAP)).floor().max(1.0);
    let width = ((ui.available_width() + GAP) / columns - GAP).floor();
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        for (index, (card, layer)) in view.cards.iter().zip(layers).enumerate() {
            if tile(ui, width, &PackLevel { pack: Arc::clone(pack), index }, card, layer) {
                pressed = Some(index);
            }
        }
    });
    for text in &view.notes {
        caption(ui, text);
    }
    pressed
}

fn pack_name(folder: Option<&PathBuf>) -> String {
    folder.map_or_else(
        || t!("pack-built-in"),
        |folder| folder.file_name().unwrap_or(folder.as_os_str()).display().to_string(),
    )
}

/// Returns whether it was pressed.
fn tile(ui: &mut Ui, width: f32, level: &PackLevel, card: &LevelCard, layer: &mut MazeLayer) -> bool {
    let open = card.is_open;
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, TILE_HEIGHT), if open { Sense::click() } else { Sense::hover() });
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(if open { 1.0 } else { 0.45 });
    let fill = if open && response.hovered() {
        theme::HOVERED
    } else if open {
        theme::RAISED
    } else {
        theme::PANEL
    };
    let edge = if card.is_reached { Stroke::new(2.0, theme::ACCENT) } else { Stroke::NONE };
    painter.rect(rect, theme::CORNER, fill, edge, StrokeKind::Inside);
    focus_ring(ui, &response);

    let inner = rect.shrink2(vec2(8.0, 8.0));
    let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - 46.0);
    if ui.is_rect_visible(rect) {
        painter.rect_filled(picture, theme::CORNER, theme::GROUND);
        draw::picture(&painter, &level.picture(layer, picture.shrink(4.0), ui.pixels_per_point()));
    }
    paint_text(
        &painter,
        words.shrink2(vec2(0.0, 4.0)),
        Align2::LEFT_TOP,
        &card.title,
        theme::bold(theme::SMALL),
        theme::TEXT,
    );
    let small = theme::regular(theme::SMALL);
    paint_text(&painter, inner, Align2::LEFT_BOTTOM, &card.status.text, small, theme::colour(card.status.tone));
    if let Some(medal) = card.medal {
        let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(20.0, 24.0), inner);
        draw::medal(&painter, Rect::center(&corner), 10.0, medal);
    }
    response.on_hover_text(format!("{}\n{}", card.facts, card.targets)).clicked()
}
