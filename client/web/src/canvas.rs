//! Pictures for the page, packed as numbers. `scripts/shapes.js` reads them.
//!
//! Each shape is its kind, the count of its own numbers, its colour, its opacity, its outline's width or 0 to fill it,
//! and then those numbers.

use std::sync::Arc;

use emath::{Pos2, Rect, vec2};
use mazerace_game::Badge;
use mazerace_game::picture::{Colour, Layer, Paint, Picture, Shape, Viewport, palette};
use wasm_bindgen::prelude::wasm_bindgen;

/// A phone is held close, and on the narrowest a Hard maze must still be seen whole.
const SMALLEST_PLAYABLE_TILE: f32 = 7.5;
/// For the back of a classroom.
const LARGEST_NAME: f32 = 22.0;

#[derive(Clone, Copy)]
enum Kind {
    /// x, y, width, height, corner.
    Rect,
    /// x, y, radius.
    Circle,
    /// Each point's x and y.
    Path,
    /// x, y, size, the plate's colour and opacity, and each character.
    Text,
    /// x, y, width and height. If it is new, then its columns of pixels or 0 for shapes, 1 if smooth, and its contents.
    Layer,
}

/// One of the page's canvases.
#[wasm_bindgen]
pub struct Canvas {
    pub(crate) viewport: Viewport,
    /// Those of its last picture, which the page has kept.
    layers: Vec<Arc<Layer>>,
}

#[wasm_bindgen]
impl Canvas {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only the script makes one")]
    pub fn new() -> Self {
        let viewport = Viewport {
            rect: Rect::ZERO,
            pixels_per_point: 1.0,
            smallest_tile: SMALLEST_PLAYABLE_TILE,
            largest_name: LARGEST_NAME,
            reduced_motion: false,
        };
        Self { viewport, layers: Vec::new() }
    }

    /// In CSS pixels.
    pub fn resize(&mut self, width: f32, height: f32, pixels_per_point: f32, reduced_motion: bool) {
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
        self.viewport = Viewport { rect, pixels_per_point, reduced_motion, ..self.viewport };
    }
}

impl Canvas {
    pub(crate) fn pack(&mut self, picture: &Picture) -> Vec<f32> {
        let mut packer = Packer { numbers: Vec::new(), kept: std::mem::take(&mut self.layers), layers: Vec::new() };
        packer.shapes(&picture.shapes);
        self.layers = packer.layers;
        packer.numbers
    }
}

/// Of radius 1, around the origin.
#[wasm_bindgen(js_name = badgePicture)]
pub fn badge_picture(badge: u16) -> Vec<f32> {
    Canvas::new().pack(&Picture::of_badge(Badge::from_number(badge), Pos2::ZERO, 1.0))
}

struct Packer {
    numbers: Vec<f32>,
    kept: Vec<Arc<Layer>>,
    layers: Vec<Arc<Layer>>,
}

impl Packer {
    fn shapes(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            let start = self.numbers.len();
            self.shape(shape);
            self.numbers[start + 1] = (self.numbers.len() - start - 5) as f32;
        }
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Rect { rect, corner, paint } => {
                self.begin(Kind::Rect, paint, &[rect.left(), rect.top(), rect.width(), rect.height(), corner]);
            }
            Shape::Circle { centre, radius, paint } => self.begin(Kind::Circle, paint, &[centre.x, centre.y, radius]),
            Shape::Polygon { ref points, colour } => {
                self.begin(Kind::Path, Paint::Fill(colour), &[]);
                for point in points {
                    self.numbers.extend_from_slice(&[point.x, point.y]);
                }
            }
            Shape::Line { ends: [from, to], width, colour } => {
                self.begin(Kind::Path, Paint::Outline(width, colour), &[from.x, from.y, to.x, to.y]);
            }
            Shape::Text { centre, size, ref text, colour, plate } => {
                let [plate, plate_opacity] = rgb_and_opacity(plate);
                self.begin(Kind::Text, Paint::Fill(colour), &[centre.x, centre.y, size, plate, plate_opacity]);
                for letter in text.chars() {
                    self.numbers.push(u32::from(letter) as f32);
                }
            }
            Shape::Layer { rect, opacity, ref layer } => {
                let paint = Paint::Fill(palette::WHITE.faded(opacity));
                self.begin(Kind::Layer, paint, &[rect.left(), rect.top(), rect.width(), rect.height()]);
                let is_kept = self.kept.get(self.layers.len()).is_some_and(|kept| Arc::ptr_eq(kept, layer));
                self.layers.push(Arc::clone(layer));
                if !is_kept {
                    self.layer(layer);
                }
            }
        }
    }

    fn layer(&mut self, layer: &Layer) {
        match *layer {
            Layer::Shapes(ref shapes) => {
                self.numbers.extend_from_slice(&[0.0, 1.0]);
                self.shapes(shapes);
            }
            Layer::Pixels { width, ref pixels, is_smooth } => {
                self.numbers.extend_from_slice(&[width as f32, is_smooth.into()]);
                for pixel in pixels {
                    self.numbers.extend_from_slice(&pixel.0.map(f32::from));
                }
            }
        }
    }

    fn begin(&mut self, kind: Kind, paint: Paint, numbers: &[f32]) {
        let ([rgb, opacity], outline) = match paint {
            Paint::Fill(colour) => (rgb_and_opacity(colour), 0.0),
            Paint::Outline(width, colour) => (rgb_and_opacity(colour), width),
        };
        self.numbers.extend_from_slice(&[(kind as u8).into(), 0.0, rgb, opacity, outline]);
        self.numbers.extend_from_slice(numbers);
    }
}

/// An `f32` holds 24 bits exactly.
fn rgb_and_opacity(Colour([red, green, blue, opacity]): Colour) -> [f32; 2] {
    [u32::from_be_bytes([0, red, green, blue]) as f32, f32::from(opacity) / 255.0]
}
