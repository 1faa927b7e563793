//! A racer's colour and shape.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use mazerace_game::{Badge, Shape};

use crate::window::theme;

pub(in crate::window) fn badge_colour(badge: Badge) -> Color32 {
    theme::RACERS[badge.colour]
}

pub(in crate::window) fn badge(painter: &Painter, centre: Pos2, radius: f32, badge: Badge) {
    team_ring(painter, centre, radius * 1.2, badge);
    shape(painter, centre, radius * if badge.team.is_some() { 0.68 } else { 1.0 }, badge.shape, badge_colour(badge));
}

pub(super) fn team_ring(painter: &Painter, centre: Pos2, radius: f32, badge: Badge) {
    if let Some(team) = badge.team {
        painter.circle_stroke(centre, radius * 0.88, Stroke::new(radius * 0.24, theme::colour(team)));
    }
}

pub(in crate::window) fn shape(painter: &Painter, centre: Pos2, radius: f32, shape: Shape, colour: Color32) {
    let polygon = |corners: u8, reach: f32, turn: f32| {
        let corner = |index: u8| Vec2::angled(TAU * (f32::from(index) / f32::from(corners) + turn - 0.25));
        let points = (0..corners).map(|index| centre + corner(index) * radius * reach).collect();
        painter.add(egui::Shape::convex_polygon(points, colour, Stroke::NONE));
    };
    let bar =
        |size: Vec2| _ = painter.rect_filled(Rect::from_center_size(centre, size * radius), radius * 0.25, colour);
    match shape {
        Shape::Disc => _ = painter.circle_filled(centre, radius, colour),
        Shape::Square => bar(vec2(1.75, 1.75)),
        Shape::Triangle => polygon(3, 1.3, 0.0),
        Shape::Diamond => polygon(4, 1.2, 0.0),
        Shape::Star => {
            for turn in [0.0, 0.5] {
                polygon(3, 1.2, turn);
            }
        }
        Shape::Cross => [vec2(2.1, 0.85), vec2(0.85, 2.1)].into_iter().for_each(bar),
        Shape::Wedge => polygon(3, 1.3, 0.5),
        Shape::Ring => {
            painter.circle_filled(centre, radius, colour);
            painter.circle_filled(centre, radius * 0.45, theme::GROUND);
        }
    }
}
