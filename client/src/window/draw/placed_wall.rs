//! A wall that a racer has placed.

use egui::{Painter, Rect, Stroke, StrokeKind, vec2};
use mazerace_game::picture::WallMark;

use super::badge::{badge_colour, shape};
use crate::window::theme;

/// A block with its owner's shape, or while that is a secret with a cross.
pub(in crate::window) fn placed_wall(painter: &Painter, wall: &WallMark) {
    let (centre, side) = (wall.square.center(), wall.square.width().max(6.0));
    let colour = wall.owner.map_or(theme::BAD, badge_colour);
    let ring = Stroke::new(side * 0.3, colour.gamma_multiply(wall.freshness));
    painter.circle_stroke(centre, side * (3.0 - 2.4 * wall.freshness), ring);
    let block = Rect::from_center_size(centre, vec2(side, side) * 1.1);
    painter.rect(block, side * 0.2, colour, Stroke::new(1.5, theme::GROUND), StrokeKind::Outside);
    match wall.owner {
        Some(owner) => shape(painter, centre, side * 0.27, owner.shape, theme::GROUND),
        None => {
            for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|arm| arm * side * 0.26) {
                painter.line_segment([centre - arm, centre + arm], Stroke::new(side * 0.16, theme::GROUND));
            }
        }
    }
}
