//! Choosing a level, from the built-in ones or from a folder of maze files.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Align2, Context, Key, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use mazerace_game::text::Describe;
use mazerace_game::{Level, Pack, PackLevel, Solo};

use super::files::{FileDialog, Picked, documents_folder};
use super::pending_request::PendingRequest;
use super::room_request::RoomRequest;
use crate::files::level_folder;
use crate::profile::Progress;
use crate::window::app::App;
use crate::window::draw;
use crate::window::navigation::{Go, Screen};
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Page, area, caption, focus_ring, note, paint_text, row, scrolling};

const TILE_HEIGHT: f32 = 124.0;
const NARROWEST_TILE: f32 = 180.0;

pub(super) struct Levels {
    /// None for the built-in levels.
    folder: Option<PathBuf>,
    pack: Option<Arc<Pack>>,
    loading: PendingRequest<Pack>,
    browsing: Option<FileDialog>,
    room_request: RoomRequest,
}

impl Levels {
    pub(super) fn new() -> Self {
        let (loading, room_request) = Default::default();
        let mut levels = Self { folder: None, pack: None, loading, browsing: None, room_request };
        levels.load(None);
        levels
    }

    fn load(&mut self, folder: Option<PathBuf>) {
        self.folder = folder.clone();
        self.pack = None;
        self.loading.start_blocking(move || folder.map_or_else(|| Ok(Pack::built_in()), |it| level_folder::read(&it)));
    }

    /// The levels, and what was left out of them. Returns the one that was pressed.
    fn grid(&self, ui: &mut Ui, pack: &Pack, progress: &Progress) -> Option<usize> {
        let columns = ((ui.available_width() + GAP) / (NARROWEST_TILE + GAP)).floor().max(1.0);
        let width = ((ui.available_width() + GAP) / columns - GAP).floor();
        let reached = reached(pack, progress);
        let pressed = ui.horizontal_wrapped(|ui| {
            let tiles = pack.levels.iter().enumerate();
            tiles
                .filter(|&(index, level)| tile(ui, width, index, level, progress, reached))
                .last()
                .map(|(index, _)| index)
        });
        if pack.levels.is_empty() {
            note(ui, &t!("pack-empty"));
        }
        for reason in &pack.skipped {
            caption(ui, &t!("pack-skipped", reason = &**reason));
        }
        pressed.inner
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
            self.pack = Some(pack.into());
        }
        let title = if self.folder.is_some() { pack_name(self.folder.as_ref()) } else { t!("title-levels") };
        let page = Page::new(ui, &title, 1040.0);
        let (pack, progress) = (self.pack.clone(), &app.profile.progress);
        let mut chosen = area(ui, page.body, |ui| {
            self.loading.show(ui, &t!("loading"));
            pack.as_ref().and_then(|pack| scrolling(ui, "levels", |ui| self.grid(ui, pack, progress)))
        });
        page.buttons(ui, |ui| {
            if let Some(pack) = pack.as_ref().filter(|pack| !pack.levels.is_empty()) {
                let next = reached(pack, progress).min(pack.levels.len() - 1);
                if Button::primary(t!("level-play", number = next + 1)).height(48.0).focused_first().pressed(ui) {
                    chosen = Some(next);
                }
                let cleared = pack.levels.iter().filter(|level| progress.best(&level.course).is_some()).count();
                row(ui, page.header, Align::Max, |ui| {
                    note(ui, &t!("levels-cleared", cleared = cleared, total = pack.levels.len()))
                });
            }
            self.pack_buttons(ui, app);
        });
        if let (Some(pack), Some(index)) = (pack, chosen) {
            self.room_request.solo(app, Solo::level(PackLevel { pack, index }));
        }
        self.room_request.arrived(app).or(Go::back_if(page.back))
    }
}

fn reached(pack: &Pack, progress: &Progress) -> usize {
    pack.reached(|level| progress.best(&level.course).is_some())
}

fn pack_name(folder: Option<&PathBuf>) -> String {
    folder.map_or_else(
        || t!("pack-built-in"),
        |folder| folder.file_name().unwrap_or(folder.as_os_str()).display().to_string(),
    )
}

/// Returns whether it was pressed.
fn tile(ui: &mut Ui, width: f32, index: usize, level: &Level, progress: &Progress, reached: usize) -> bool {
    let best = progress.best(&level.course);
    let open = index <= reached || best.is_some();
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
    let edge = if index == reached { Stroke::new(2.0, theme::ACCENT) } else { Stroke::NONE };
    painter.rect(rect, theme::CORNER, fill, edge, StrokeKind::Inside);
    focus_ring(ui, &response);

    let inner = rect.shrink2(vec2(14.0, 8.0));
    let features = [(level.fog > 0).then(|| t!("mode-fog")), level.maze.has_items().then(|| t!("mode-items"))];
    let size = level
        .name
        .as_ref()
        .map_or_else(|| format!("{}×{}", level.maze.width(), level.maze.height()), ToString::to_string);
    let facts: Vec<String> = [size].into_iter().chain(features.into_iter().flatten()).collect();
    paint_text(&painter, inner, Align2::LEFT_TOP, &(index + 1).to_string(), theme::bold(theme::HEADING), theme::TEXT);
    let small = theme::regular(theme::SMALL);
    paint_text(
        &painter,
        inner.with_min_y(inner.top() + 50.0),
        Align2::LEFT_TOP,
        &facts.join(" · "),
        small.clone(),
        theme::MUTED,
    );
    let (standing, colour) = match best {
        Some(time) => (t!("level-best", time = format!("{time:.2}")), theme::GOOD),
        None if open => (t!("level-limit", time = level.limit.describe()), theme::ACCENT),
        None => (t!("level-locked"), theme::MUTED),
    };
    paint_text(&painter, inner, Align2::LEFT_BOTTOM, &standing, small, colour);
    if let Some(medal) = best.and_then(|time| level.medal(time)) {
        let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(40.0, 50.0), inner);
        draw::medal(&painter, Rect::center(&corner), 20.0, medal);
    }
    response.clicked()
}
