//! A finish is celebrated.

use std::f32::consts::TAU;
use std::time::Instant;

use egui::{Context, Id, LayerId, Order, Stroke, Vec2, vec2};
use mazerace_game::picture::palette;
use rand::random_range;

use crate::window::theme;

const PIECES: usize = 140;
const SECONDS: f32 = 2.4;

/// A burst from both bottom corners of the window.
pub(in crate::window) struct Confetti {
    thrown: Instant,
    /// Each piece's launch velocity, in windows a second, and its spin, in turns a second.
    pieces: Vec<(Vec2, f32)>,
}

impl Confetti {
    pub(in crate::window) fn throw() -> Self {
        let piece = |_| (vec2(random_range(0.1..1.3), -random_range(1.0..3.0)), random_range(-2.5..2.5));
        Self { thrown: Instant::now(), pieces: (0..PIECES).map(piece).collect() }
    }

    /// Paints over everything, until it has fallen.
    pub(in crate::window) fn paint(&self, ctx: &Context) {
        let age = self.thrown.elapsed().as_secs_f32();
        if age > SECONDS {
            return;
        }
        ctx.request_repaint();
        let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("confetti")));
        // The air slows a piece's launch, and then it drifts down.
        let (flown, fallen) = ((1.0 - (-2.6 * age).exp()) / 2.6, 0.09 * age * age);
        for (index, &(velocity, spin)) in self.pieces.iter().enumerate() {
            let across = if index % 2 == 0 { velocity.x * flown } else { 1.0 - velocity.x * flown };
            let centre = ctx.screen_rect().lerp_inside(vec2(across, 1.0 + velocity.y * flown + fallen));
            let half = Vec2::angled(TAU * spin * age) * 6.0;
            let colour = theme::to_egui(palette::RACERS[index / 2 % palette::RACERS.len()])
                .gamma_multiply(((SECONDS - age) * 2.0).min(1.0));
            painter.line_segment([centre - half, centre + half], Stroke::new(6.0, colour));
        }
    }
}
