//! What a racer sees now, against what they only remember, and the way to a goal that they cannot see.

use egui_macroquad::egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2};

use super::Camera;
use crate::window::theme;

/// Dims all but the square of `sight` tiles around `place`, with a soft edge.
pub(super) fn dim_beyond(painter: &Painter, camera: &Camera, place: Pos2, sight: u32) {
    let seen = Rect::from_center_size(camera.to_screen(place), Vec2::splat(2.0 * sight as f32 * camera.tile));
    let dim = theme::FOG.gamma_multiply(0.62);
    let everything = camera.bounds().union(seen).expand(2.0 * camera.tile);
    let mut mesh = Mesh::default();
    for (rect, colour) in [(seen, Color32::TRANSPARENT), (seen.expand(camera.tile), dim), (everything, dim)] {
        for corner in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()] {
            mesh.colored_vertex(corner, colour);
        }
    }
    for (ring, side) in [0, 4].into_iter().flat_map(|ring| (0..4).map(move |side| (ring, side))) {
        let (inner, next) = (ring + side, ring + (side + 1) % 4);
        mesh.add_triangle(inner, next, inner + 4);
        mesh.add_triangle(next, next + 4, inner + 4);
    }
    painter.with_clip_rect(camera.bounds()).add(mesh);
}

/// An arrow beside the racer at `from`, toward the goal at `to`; both are screen positions.
pub(super) fn compass(painter: &Painter, camera: &Camera, from: Pos2, to: Pos2) {
    let heading = (to - from).normalized();
    let size = camera.tile.clamp(16.0, 28.0);
    // Open, so that it is not taken for a triangular racer.
    let (tip, side) = (from + heading * size * 1.9, heading.rot90() * size * 0.36);
    let back = tip - heading * size * 0.42;
    painter.line(vec![back + side, tip, back - side], Stroke::new(size * 0.16, theme::GOOD));
}
