//! Painting a maze with racers in it.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use mazerace_game::picture::{Animation, Camera, Frame, Minimap, Role, Scene, Token, Trail, Viewport};
use mazerace_maze::Direction;

use super::badge::{badge_colour, shape, team_ring};
use super::picture::Picture;
use super::placed_wall::placed_wall;
use super::{fog, items};
use crate::window::theme;

/// Below this many points a tile, the camera follows a racer.
const SMALLEST_PLAYABLE_TILE: f32 = 12.0;

/// It is of one maze: another race gets another stage.
#[derive(Default)]
pub(in crate::window) struct Stage {
    animation: Animation,
    picture: Picture,
    minimap: Picture,
}

impl Stage {
    pub(in crate::window) fn bump(&mut self, direction: Direction) {
        self.animation.bump(direction);
    }

    /// `underlay` paints between the maze and the racers. Returns the camera, to find what was clicked.
    pub(in crate::window) fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        scene: &Scene,
        reduced_motion: bool,
        underlay: impl FnOnce(&Painter, &Camera),
    ) -> Camera {
        let pixels_per_point = ui.pixels_per_point();
        let viewport = Viewport { rect, pixels_per_point, smallest_tile: SMALLEST_PLAYABLE_TILE, reduced_motion };
        let frame = self.animation.frame(scene, viewport, ui.input(|input| input.unstable_dt));
        if frame.is_moving {
            ui.ctx().request_repaint();
        }
        let painter = ui.painter_at(rect.expand(if frame.minimap.is_some() { 0.0 } else { theme::MARGIN }));
        self.picture.paint(&painter, &frame.camera, scene.chart.grid(), scene.chart.revision());
        if let Some(sight) = frame.sight {
            fog::dim_beyond(&painter, &frame.camera, sight);
        }
        for &goal in &frame.goals {
            items::goal(&painter, goal);
        }
        for wall in &frame.walls {
            placed_wall(&painter, wall);
        }
        if let Some(cursor) = frame.cursor {
            painter.rect_stroke(cursor.expand(2.0), 4, Stroke::new(3.0, theme::TEXT), StrokeKind::Outside);
        }
        if let Some(compass) = &frame.compass {
            painter.line(compass.points.into(), Stroke::new(compass.width, theme::GOOD));
        }
        underlay(&painter, &frame.camera);
        for trail in frame.trails.iter().rev() {
            paint_trail(&painter, trail);
        }
        for token in frame.tokens.iter().rev() {
            paint_token(&painter, token, frame.token_size);
        }
        paint_names(&painter, &frame);
        if let Some(minimap) = &frame.minimap {
            self.paint_minimap(&painter, minimap, scene);
        }
        frame.camera
    }

    fn paint_minimap(&mut self, painter: &Painter, map: &Minimap, scene: &Scene) {
        let edge = Stroke::new(1.0, theme::HOVERED);
        painter.rect(map.camera.bounds().expand(5.0), 8, theme::GROUND, edge, StrokeKind::Inside);
        let mut faded = painter.clone();
        faded.multiply_opacity(0.6);
        self.minimap.paint(&faded, &map.camera, scene.chart.grid(), scene.chart.revision());
        painter.rect_stroke(map.view, 2, Stroke::new(1.0, theme::TEXT), StrokeKind::Outside);
        for &goal in &map.goals {
            painter.circle_filled(goal, 4.0, theme::GOOD);
        }
        for &(badge, dot) in &map.racers {
            painter.rect_filled(dot, 0, badge_colour(badge));
        }
    }
}

fn paint_trail(painter: &Painter, trail: &Trail) {
    for (&(from, _), &(to, strength)) in trail.points.iter().zip(trail.points.iter().skip(1)) {
        let stroke = Stroke::new(trail.width, badge_colour(trail.badge).gamma_multiply(0.4 * strength));
        // Each stretch covers the corner at its end, so that a turn has neither a notch nor an overlap.
        let ahead = (to - from).normalized() * trail.width / 2.0;
        painter.line_segment([from + ahead, to + ahead], stroke);
    }
}

fn paint_token(painter: &Painter, token: &Token, size: f32) {
    let (centre, colour) = (token.centre, badge_colour(token.badge));
    let layer = |share: f32, colour| shape(painter, centre, size * share, token.badge.shape, colour);
    team_ring(painter, centre, size * 0.8, token.badge);
    match token.role {
        Role::Hero => {
            painter.circle_filled(centre, size * 1.05, colour.gamma_multiply(0.16));
            layer(0.62, Color32::WHITE);
            layer(0.49, colour);
        }
        Role::Rival => {
            layer(0.48, theme::GROUND);
            layer(0.39, colour);
        }
        Role::Faint => layer(0.42, colour.lerp_to_gamma(theme::FLOOR, 0.55)),
    }
    if token.has_key {
        let corner = Rect::from_center_size(centre + Vec2::splat(size * 0.55), Vec2::splat(size * 0.7));
        painter.circle_filled(corner.center(), size * 0.42, theme::GROUND);
        items::key(painter, corner, theme::GOLD);
    }
}

fn paint_names(painter: &Painter, frame: &Frame) {
    let heroes = frame.tokens.iter().filter(|token| token.role == Role::Hero);
    let mut taken =
        Vec::from_iter(heroes.map(|it| Rect::from_center_size(it.centre, Vec2::splat(frame.token_size * 1.3))));
    for (token, name) in frame.tokens.iter().filter_map(|token| Some((token, token.name?))) {
        let colour = if token.role == Role::Faint { theme::MUTED } else { badge_colour(token.badge) };
        paint_name(painter, name, colour, token.centre - vec2(0.0, frame.token_size * 0.8), &mut taken);
    }
}

/// Leaves the name out if it would cover one of the places that are `taken`.
fn paint_name(painter: &Painter, name: &str, colour: Color32, above: Pos2, taken: &mut Vec<Rect>) {
    let galley = painter.layout_no_wrap(name.into(), theme::bold(theme::SMALL), colour);
    let mut label = Align2::CENTER_BOTTOM.anchor_size(above, galley.size() + vec2(10.0, 2.0));
    let room = painter.clip_rect();
    label = label.translate((room.min - label.min).max(Vec2::ZERO) + (room.max - label.max).min(Vec2::ZERO));
    if room.expand(theme::GAP).contains(above) && !taken.iter().any(|other| other.intersects(label)) {
        painter.rect_filled(label, 6, theme::GROUND.gamma_multiply(0.72));
        painter.galley(label.min + vec2(5.0, 1.0), galley, colour);
        taken.push(label);
    }
}
