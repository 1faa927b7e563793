//! How each racer looks.

use std::f32::consts::TAU;

use egui_macroquad::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::window::theme;

const SHAPES: usize = 8;

/// A colour and a shape. The first eight differ in both, and the first 64 in at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::window) struct Look(pub(in crate::window) usize);

impl Look {
    pub(in crate::window) fn colour(self) -> Color32 {
        theme::RACERS[self.0 % theme::RACERS.len()]
    }

    /// Paints the racer's badge in the middle of `cell`, as in a list.
    pub(in crate::window) fn paint_in(self, painter: &Painter, cell: Rect) {
        self.paint(painter, cell.center(), (cell.height() * 0.36).min(10.0), self.colour());
    }

    pub(in crate::window) fn paint(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        let polygon = |corners: u8, reach: f32, turn: f32| {
            let corner = |index: u8| Vec2::angled(TAU * (f32::from(index) / f32::from(corners) + turn - 0.25));
            let points = (0..corners).map(|index| centre + corner(index) * radius * reach).collect();
            painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
        };
        let bar =
            |size: Vec2| painter.rect_filled(Rect::from_center_size(centre, size * radius), radius * 0.25, colour);
        match self.shape() {
            0 => drop(painter.circle_filled(centre, radius, colour)),
            1 => drop(bar(vec2(1.75, 1.75))),
            2 => polygon(3, 1.3, 0.0),
            3 => polygon(4, 1.2, 0.0),
            4 => [0.0, 0.5].into_iter().for_each(|turn| polygon(3, 1.2, turn)),
            5 => [vec2(2.1, 0.85), vec2(0.85, 2.1)].into_iter().for_each(|size| _ = bar(size)),
            6 => polygon(3, 1.3, 0.5),
            _ => {
                painter.circle_filled(centre, radius, colour);
                painter.circle_filled(centre, radius * 0.45, theme::GROUND);
            }
        }
    }

    fn shape(self) -> usize {
        (self.0 + self.0 / theme::RACERS.len()) % SHAPES
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn eight_racers_differ_in_shape_and_a_full_room_has_no_twins() {
        assert_eq!((0..8).map(|index| Look(index).shape()).collect::<HashSet<_>>().len(), 8);
        assert_eq!((0..64).map(|index| (Look(index).shape(), Look(index).colour())).collect::<HashSet<_>>().len(), 64);
    }
}
