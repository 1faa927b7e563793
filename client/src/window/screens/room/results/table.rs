//! The places of one race.

use egui_macroquad::egui::Ui;
use mazerace_protocol::{PlayerId, Results};

use super::look_of;
use crate::window::screens::room::Visit;
use crate::window::theme;
use crate::window::widgets::Row;

/// A press on a row shows that racer's route alone, and another shows everyone's again.
pub(super) fn show(ui: &mut Ui, results: &Results, visit: &Visit, singled_out: &mut Option<PlayerId>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut titles = Row::new(ui, 26.0);
    titles.right(60.0, &t!("steps"), theme::MUTED);
    titles.right(100.0, &t!("time"), theme::MUTED);
    let height = if results.standings.len() > 8 { 26.0 } else { 36.0 };
    for standing in &results.standings {
        let row = Row::clickable(ui, height).chosen(*singled_out == Some(standing.id));
        let mut row = row.marked(Some(standing.id) == visit.seen.you);
        match standing.place {
            Some(place) => row.left(30.0, &place.to_string(), theme::place_colour(place.into())),
            None => row.left(30.0, "–", theme::MUTED),
        }
        row.badge(look_of(results, standing.id));
        row.right(60.0, &standing.steps.to_string(), theme::MUTED);
        match standing.time_ms {
            Some(time) => row.right(100.0, &time.to_string(), theme::TEXT),
            None => row.right(100.0, &t!("racer-out"), theme::MUTED),
        }
        if visit
            .seen
            .room
            .as_ref()
            .and_then(|room| room.player(standing.id))
            .is_some_and(|player| player.ready && !player.bot)
        {
            row.right(60.0, &t!("player-ready"), theme::GOOD);
        }
        row.rest(&standing.name, theme::TEXT);
        if row.response.clicked() {
            *singled_out = Some(standing.id).filter(|&id| Some(id) != *singled_out);
        }
    }
}
