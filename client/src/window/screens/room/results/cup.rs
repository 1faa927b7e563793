//! A cup's table of points, and after the last round its podium.

use std::cmp::Reverse;

use egui_macroquad::egui::{Align2, CornerRadius, Rect, Ui, pos2, vec2};
use mazerace_protocol::{PlayerId, Results, Standing};

use super::look_of;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Row, area, heading, paint_text, scrolling};

const PODIUM_HEIGHT: f32 = 250.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, results: &Results, rounds: u32, you: Option<PlayerId>) {
    ui.painter().rect_filled(rect, 16, theme::PANEL);
    let table = by_points(results);
    area(ui, rect.shrink(16.0), |ui| {
        if results.round >= rounds {
            heading(ui, &t!("cup-over"));
            let (_, stage) = ui.allocate_space(vec2(ui.available_width(), PODIUM_HEIGHT.min(rect.height() * 0.55)));
            podium(ui, stage, results, &table);
        } else {
            heading(ui, &t!("cup-after", round = results.round, rounds = rounds));
        }
        scrolling(ui, "cup", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for &(place, standing) in &table {
                let mut row = Row::new(ui, if table.len() > 10 { 27.0 } else { 38.0 }).marked(Some(standing.id) == you);
                row.left(34.0, &place.to_string(), theme::place_colour(place));
                row.badge(look_of(results, standing.id));
                row.right(110.0, &t!("cup-points", points = standing.points), theme::TEXT);
                row.rest(&standing.name, theme::TEXT);
            }
        });
    });
}

/// The racers with their places in the cup, which equal points share.
fn by_points(results: &Results) -> Vec<(u64, &Standing)> {
    let mut order: Vec<&Standing> = results.standings.iter().collect();
    order.sort_by_key(|standing| Reverse(standing.points));
    order
        .iter()
        .map(|&standing| (1 + order.partition_point(|other| other.points > standing.points) as u64, standing))
        .collect()
}

fn podium(ui: &Ui, rect: Rect, results: &Results, table: &[(u64, &Standing)]) {
    let width = (rect.width() / 3.0).min(180.0);
    for (&(place, standing), side) in table.iter().filter(|(_, standing)| standing.points > 0).zip([0.0, -1.0, 1.0]) {
        let height = (rect.height() - 90.0).max(0.0) * (1.25 - 0.25 * place as f32);
        let foot = pos2(rect.center().x + side * width, rect.bottom());
        let block = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width - GAP / 2.0, height));
        let corners = CornerRadius { nw: theme::CORNER, ne: theme::CORNER, ..CornerRadius::ZERO };
        ui.painter().rect_filled(block, corners, theme::place_colour(place));
        paint_text(ui.painter(), block, Align2::CENTER_CENTER, &place.to_string(), theme::bold(44.0), theme::GROUND);
        let look = look_of(results, standing.id);
        look.paint(ui.painter(), block.center_top() - vec2(0.0, 28.0), 20.0, look.colour());
        let above = block.with_max_y(block.top() - 56.0).with_min_y(rect.top());
        paint_text(ui.painter(), above, Align2::CENTER_BOTTOM, &standing.name, theme::bold(theme::BODY), theme::TEXT);
    }
}
