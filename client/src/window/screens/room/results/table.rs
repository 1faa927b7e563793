//! The places of one race.

use egui::{Rect, Ui};
use mazerace_game::room::ResultRow;
use mazerace_game::{Label, Tone};
use mazerace_protocol::PlayerId;

use crate::window::theme;
use crate::window::widgets::{List, Row, area};

const TITLES_HEIGHT: f32 = 26.0;
const NARROWEST_COLUMN: f32 = 280.0;

/// Returns the racer whose row was pressed.
pub(super) fn show(ui: &mut Ui, rect: Rect, racers: &[ResultRow]) -> Option<PlayerId> {
    let fit = |rect: Rect| List::fit(rect, racers.len(), NARROWEST_COLUMN, 36.0);
    let inner = rect.shrink(10.0);
    let (titles, below_titles) = inner.split_top_bottom_at_y(inner.top() + TITLES_HEIGHT);
    // A crowd needs the room for names, so it goes without the titles and the steps.
    let is_roomy = fit(below_titles).columns == 1;
    let list = fit(if is_roomy { below_titles } else { inner });
    let height = if is_roomy { TITLES_HEIGHT + racers.len() as f32 * list.row_height + 20.0 } else { rect.height() };
    ui.painter().rect_filled(rect.with_max_y(rect.bottom().min(rect.top() + height)), 16, theme::PANEL);
    if is_roomy {
        let mut titles = area(ui, titles, |ui| Row::new(ui, TITLES_HEIGHT));
        let has_points = racers.iter().any(|racer| racer.gained.is_some());
        titles.right(60.0, &if has_points { t!("rule-scoring") } else { t!("steps") }, theme::MUTED);
        titles.right(100.0, &t!("time"), theme::MUTED);
    }
    let mut pressed = None;
    list.show(ui, "places", |ui, index| {
        let racer = &racers[index];
        let mut row =
            Row::clickable(ui, list.row_height).crowded(!is_roomy).chosen(racer.is_singled_out).marked(racer.is_you);
        row.place(&racer.place);
        row.badge(racer.badge);
        match &racer.gained {
            Some(gained) => row.right(if is_roomy { 60.0 } else { 36.0 }, &gained.text, theme::colour(gained.tone)),
            None if is_roomy => row.right(60.0, &racer.steps.to_string(), theme::MUTED),
            None => {}
        }
        row.trailing(&racer.time);
        if let Some(ready) = &racer.ready {
            row.trailing(&Label { text: if is_roomy { ready.text.clone() } else { "✔".into() }, tone: ready.tone });
        }
        if let Some(wait) = racer.wait.as_ref().filter(|_| is_roomy && racer.ready.is_none()) {
            row.trailing(&Label { text: wait.clone(), tone: Tone::Muted });
        }
        row.name(&racer.name);
        if row.response.clicked() {
            pressed = Some(racer.id);
        }
        if let Some(wait) = &racer.wait {
            row.response.on_hover_text(wait);
        }
    });
    pressed
}
