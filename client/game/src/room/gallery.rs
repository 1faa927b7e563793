//! The mazes that have been handed in, as the host looks through them and chooses.

use std::time::Duration;

use mazerace_maze::Maze;
use mazerace_protocol::{ClientMessage, HandIn, HandInId, Text, limits::MAX_RACERS};
use mazerace_session::Session;
use serde::Serialize;
use web_time::Instant;

use super::intent::{Intent, Offer};
use super::model::RoomModel;
use super::snapshot::Snapshot;
use crate::picture::{MazeLayer, Picture, Viewport};

/// Keeps within the server's limit while a class hands in.
const REQUEST_GAP: Duration = Duration::from_millis(1200);

/// It exists while the host has it open, so nothing that a pupil drew is on her screen before she asks.
#[derive(Default)]
pub(super) struct Gallery {
    pub(super) mazes: Vec<HandIn>,
    /// A maze that changes gets another id, and so is no longer chosen.
    chosen: Vec<HandInId>,
    asked_at: Option<Instant>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GalleryView {
    pub title: String,
    pub hint: String,
    pub cards: Vec<GalleryCard>,
    /// To race the chosen ones, to choose all or none, and to close it.
    pub offers: [Offer; 3],
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GalleryCard {
    pub id: HandInId,
    pub maker: Text,
    /// As in a [`Member`](super::Member).
    pub typed_name: Option<Text>,
    pub size: String,
    pub is_chosen: bool,
}

impl Gallery {
    pub(super) fn request_if_stale(&mut self, state: &Snapshot, session: &mut Session) {
        let is_current = state.hand_ins().iter().map(|&(id, _)| id).eq(self.mazes.iter().map(|maze| maze.id));
        if !is_current && self.asked_at.is_none_or(|asked_at| state.now >= asked_at + REQUEST_GAP) {
            self.asked_at = Some(state.now);
            session.command(ClientMessage::GetHandIns);
        }
    }

    /// Chooses these mazes or, if all of them are chosen, none of them.
    pub(super) fn toggle(&mut self, ids: &[HandInId]) {
        let were_chosen = ids.iter().all(|id| self.chosen.contains(id));
        self.chosen.retain(|id| !ids.contains(id));
        self.chosen.extend(ids.iter().filter(|_| !were_chosen));
    }

    /// In the order in which they were chosen, and no more than a cup can have.
    pub(super) fn chosen(&self) -> Vec<HandInId> {
        let shown = self.chosen.iter().filter(|&&id| self.mazes.iter().any(|maze| maze.id == id));
        shown.take(MAX_RACERS as usize).copied().collect()
    }
}

impl GalleryView {
    /// None unless the host has it open.
    pub fn of(model: &RoomModel) -> Option<Self> {
        let (gallery, lang) = (model.gallery.as_ref()?, model.language);
        let chosen = gallery.chosen();
        let card = |maze: &HandIn| GalleryCard {
            id: maze.id,
            maker: maze.name.clone(),
            typed_name: model.sheet.typed_name(maze.maker),
            size: format!("{}×{}", maze.rows.width(), maze.rows.height()),
            is_chosen: chosen.contains(&maze.id),
        };
        let race = Intent::RaceHandIns.primary(t!(lang, "gallery-race", count = chosen.len()));
        let all = Intent::ChooseHandIns(gallery.mazes.iter().map(|maze| maze.id).collect());
        let are_all_chosen = !chosen.is_empty() && chosen.len() == gallery.mazes.len();
        Some(Self {
            title: t!(lang, "gallery-title", count = model.state.hand_ins().len()),
            hint: t!(lang, "gallery-hint"),
            cards: gallery.mazes.iter().map(card).collect(),
            offers: [
                Offer { is_enabled: !chosen.is_empty(), ..race },
                all.labelled(if are_all_chosen { t!(lang, "gallery-none") } else { t!(lang, "gallery-all") }),
                Intent::ShowGallery(false).labelled(t!(lang, "close")),
            ],
        })
    }

    /// The picture on a card.
    pub fn picture(model: &RoomModel, id: HandInId, layer: &mut MazeLayer, viewport: Viewport) -> Option<Picture> {
        Some(layer.thumbnail(Self::maze(model, id)?.grid(), viewport.rect, viewport.pixels_per_point))
    }

    pub fn maze(model: &RoomModel, id: HandInId) -> Option<&Maze> {
        Some(&model.gallery.as_ref()?.mazes.iter().find(|maze| maze.id == id)?.rows)
    }
}
