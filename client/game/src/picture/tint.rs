//! Colour laid over many tiles at once.

use std::sync::Arc;

use mazerace_maze::{Grid, Point};

use super::palette::{self, Colour};
use super::{Camera, Layer, Shape};

/// One pixel a tile, so that tinting a quarter of a million tiles costs no more to draw than tinting ten.
pub(crate) struct Tint {
    width: usize,
    pixels: Vec<Colour>,
    /// Dropped whenever a pixel changes.
    layer: Option<Arc<Layer>>,
}

impl Tint {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self { width: grid.width().into(), pixels: vec![palette::CLEAR; grid.tiles().len()], layer: None }
    }

    pub(crate) fn set(&mut self, at: Point, colour: Colour) {
        self.pixels[usize::from(at.y) * self.width + usize::from(at.x)] = colour;
        self.layer = None;
    }

    pub(crate) fn shape(&mut self, camera: &Camera) -> Shape {
        let pixels =
            || Layer::Pixels { width: self.width, pixels: self.pixels.clone(), is_smooth: !camera.is_detailed() };
        let layer = self.layer.take().unwrap_or_else(|| pixels().into());
        self.layer = Some(Arc::clone(&layer));
        Shape::Layer { rect: camera.bounds(), opacity: 1.0, layer }
    }
}
