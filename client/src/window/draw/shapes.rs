//! Draws a list of shapes with egui. It knows nothing of what they show.

use std::sync::{Arc, Weak};

use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2, pos2, vec2,
};
use mazerace_game::picture::{Colour, Layer, Paint, Picture, RaceFrame, Shape, Viewport};

use crate::window::app::App;
use crate::window::bidi::in_drawing_order;
use crate::window::theme::{self, to_egui};

/// Below this many points a tile, the camera follows a racer.
const SMALLEST_PLAYABLE_TILE: f32 = 12.0;

/// Each lasts as long as its layer.
type Textures = Vec<(Weak<Layer>, TextureHandle)>;

pub(in crate::window) fn viewport(ui: &Ui, app: &App, rect: Rect) -> Viewport {
    Viewport {
        rect,
        pixels_per_point: ui.pixels_per_point(),
        smallest_tile: SMALLEST_PLAYABLE_TILE,
        largest_name: theme::SMALL,
        reduced_motion: app.preferences().reduced_motion,
    }
}

/// Since the last frame.
pub(in crate::window) fn seconds(ui: &Ui) -> f32 {
    ui.input(|input| input.unstable_dt)
}

pub(in crate::window) fn race_frame(ui: &Ui, frame: &RaceFrame) {
    if frame.is_moving {
        ui.ctx().request_repaint();
    }
    let margin = if frame.is_close_up { 0.0 } else { theme::MARGIN };
    picture(&ui.painter_at(frame.camera.viewport.expand(margin)), &frame.picture);
}

pub(in crate::window) fn picture(painter: &Painter, picture: &Picture) {
    shapes(painter, &picture.shapes, Vec2::ZERO);
}

fn shapes(painter: &Painter, shapes: &[Shape], offset: Vec2) {
    for shape in shapes {
        match *shape {
            Shape::Rect { rect, corner, paint } => {
                let (fill, stroke) = fill_and_stroke(paint);
                painter.rect(rect.translate(offset), corner, fill, stroke, StrokeKind::Middle);
            }
            Shape::Circle { centre, radius, paint } => {
                let (fill, stroke) = fill_and_stroke(paint);
                // egui puts a circle's stroke outside its radius.
                painter.circle(centre + offset, radius - stroke.width / 2.0, fill, stroke);
            }
            Shape::Polygon { ref points, colour } => {
                let points = points.iter().map(|&point| point + offset).collect();
                painter.add(egui::Shape::convex_polygon(points, to_egui(colour), Stroke::NONE));
            }
            Shape::Line { ends, width, colour } => {
                painter.line_segment(ends.map(|end| end + offset), Stroke::new(width, to_egui(colour)));
            }
            Shape::Text { centre, size, ref text, colour, plate } => {
                let galley = painter.layout_no_wrap(in_drawing_order(text), theme::bold(size), to_egui(colour));
                let rect = Rect::from_center_size(centre + offset, galley.size());
                painter.rect_filled(rect.expand2(vec2(0.35 * size, 1.0)), 0.4 * size, to_egui(plate));
                painter.galley(rect.min, galley, to_egui(colour));
            }
            Shape::Layer { rect, opacity, ref layer } => {
                let mut painter = painter.clone();
                painter.multiply_opacity(opacity);
                draw_layer(&painter, rect.translate(offset), layer);
            }
        }
    }
}

fn fill_and_stroke(paint: Paint) -> (Color32, Stroke) {
    match paint {
        Paint::Fill(colour) => (to_egui(colour), Stroke::NONE),
        Paint::Outline(width, colour) => (Color32::TRANSPARENT, Stroke::new(width, to_egui(colour))),
    }
}

fn draw_layer(painter: &Painter, rect: Rect, layer: &Arc<Layer>) {
    match **layer {
        Layer::Shapes(ref inner) => shapes(painter, inner, rect.min.to_vec2()),
        Layer::Pixels { width, ref pixels, is_smooth } => {
            let texture = texture(painter.ctx(), layer, || load(painter.ctx(), width, pixels, is_smooth));
            painter.image(texture, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        }
    }
}

fn texture(ctx: &Context, layer: &Arc<Layer>, load: impl FnOnce() -> TextureHandle) -> TextureId {
    let (id, layer) = (Id::new("layers"), Arc::downgrade(layer));
    let mut textures: Textures = ctx.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    textures.retain(|(layer, _)| layer.strong_count() > 0);
    let known = textures.iter().find(|(known, _)| known.ptr_eq(&layer)).map(|(_, texture)| texture.id());
    let texture = known.unwrap_or_else(|| textures.push_mut((layer, load())).1.id());
    ctx.data_mut(|data| data.insert_temp(id, textures));
    texture
}

fn load(ctx: &Context, width: usize, pixels: &[Colour], is_smooth: bool) -> TextureHandle {
    let image =
        ColorImage { size: [width, pixels.len() / width], pixels: pixels.iter().copied().map(to_egui).collect() };
    ctx.load_texture("layer", image, if is_smooth { TextureOptions::LINEAR } else { TextureOptions::NEAREST })
}
