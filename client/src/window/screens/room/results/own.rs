//! How the player did: their medal, their ranks, and what to do better.

use egui_macroquad::egui::{Align2, Sense, Ui, vec2};
use mazerace_protocol::{RaceMs, Standing};
use mazerace_session::{Race, SaveState};

use crate::game::{Debrief, Medal};
use crate::text::Describe;
use crate::window::draw;
use crate::window::screens::room::Visit;
use crate::window::screens::solo::Challenge;
use crate::window::theme;
use crate::window::widgets::{caption, error, note, paint_text, spinner, strong};

pub(super) fn show(ui: &mut Ui, visit: &Visit, standing: &Standing, debrief: Option<&Debrief>) {
    ui.spacing_mut().item_spacing.y = 6.0;
    match (standing.time_ms, &visit.seen.race) {
        (Some(time), Some(race)) => headline(ui, time, race),
        (Some(time), None) => strong(ui, &time.to_string(), theme::HEADING, theme::TEXT),
        (None, _) => strong(ui, &t!("results-no-time"), theme::LARGE, theme::MUTED),
    }
    match visit.challenge() {
        Some(Challenge::Level(rung)) if !rung.is_cleared_by(standing.time_ms) => {
            note(ui, &t!("results-limit-was", time = rung.level().limit.describe()));
        }
        Some(Challenge::Ghost(ghost)) => note(ui, &t!("results-ghost-time", time = ghost.end().to_string())),
        _ => {}
    }
    if standing.time_ms.is_some() {
        save_state(ui, visit.seen.save.as_ref());
    }
    if missed_the_daily_board(visit) {
        caption(ui, &t!("counts-on-daily"));
    }
    if let Some(debrief) = debrief.filter(|_| standing.steps > 0) {
        caption(ui, &debrief.describe());
    }
}

fn missed_the_daily_board(visit: &Visit) -> bool {
    let (Some(race), Some(SaveState::Saved(ranks))) = (&visit.seen.race, &visit.seen.save) else { return false };
    race.boards().iter().any(|board| board.daily_date().is_some() && ranks.iter().all(|rank| rank.board != *board))
}

fn headline(ui: &mut Ui, time: RaceMs, race: &Race) {
    let (mut rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0), Sense::hover());
    let (par, fog) = (race.par(), race.fog() > 0);
    let medal = Medal::earned(time, par, fog);
    if let Some(medal) = medal {
        draw::medal(ui.painter(), rect.left_center() + vec2(28.0, 0.0), 34.0, medal);
        rect.min.x += 72.0;
    }
    paint_text(
        ui.painter(),
        rect.translate(vec2(0.0, -6.0)),
        Align2::LEFT_TOP,
        &time.to_string(),
        theme::bold(44.0),
        theme::TEXT,
    );
    let next = Medal::after(medal)
        .map(|next| t!("medal-next", medal = next.describe(), time = format!("{:.1}", next.target(par, fog))));
    let par = Some(t!("results-par", time = format!("{par:.1}")));
    let facts: Vec<String> = [medal.map(|medal| medal.describe()), par, next].into_iter().flatten().collect();
    paint_text(ui.painter(), rect, Align2::LEFT_BOTTOM, &facts.join(" · "), theme::regular(theme::BODY), theme::MUTED);
}

fn save_state(ui: &mut Ui, state: Option<&SaveState>) {
    match state {
        Some(state @ SaveState::Saved(_)) => strong(ui, &state.describe(), theme::BODY, theme::GOOD),
        Some(delayed) => error(ui, &delayed.describe()),
        None => spinner(ui, &t!("save-pending")),
    }
}
