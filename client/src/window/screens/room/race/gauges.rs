//! The top of the race's panel: the countdown or the clock, and the figures under it.

use egui_macroquad::egui::{Align2, Color32, Rect, Sense, Ui, vec2};
use mazerace_protocol::{ClockStart, RaceMs};
use mazerace_session::{Outcome, Race, Racer};

use crate::game::Mode;
use crate::window::screens::room::Visit;
use crate::window::screens::solo::Challenge;
use crate::window::theme;
use crate::window::widgets::{caption, error, paint_text};

const CLOCK_HEIGHT: f32 = 104.0;
const GO_SHOWN: RaceMs = RaceMs(700);
/// With less than this to go, the time left is shown whatever else holds, and in red.
const HURRY: RaceMs = RaceMs(10_000);

/// `hero` is the player, or whom they follow.
pub(super) fn show(ui: &mut Ui, visit: &Visit, race: &Race, hero: Option<&Racer>, has_items: bool) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width().max(0.0), 24.0 + CLOCK_HEIGHT + 52.0), Sense::hover());
    let (header, rest) = rect.split_top_bottom_at_y(rect.top() + 24.0);
    let (clock, figures) = rest.split_top_bottom_at_y(rest.top() + CLOCK_HEIGHT);

    let small = theme::regular(theme::SMALL);
    let ping =
        paint_text(ui.painter(), header, Align2::RIGHT_CENTER, &visit.ping().unwrap_or_default(), small, theme::MUTED);
    let title = match visit.seen.room.as_ref().filter(|room| room.settings.rounds > 1) {
        Some(room) => t!("race-round", round = room.round, rounds = room.settings.rounds),
        None => visit.title(),
    };
    paint_text(
        ui.painter(),
        header.with_max_x(ping.left() - 6.0),
        Align2::LEFT_CENTER,
        &title,
        theme::bold(theme::BODY),
        theme::MUTED,
    );
    paint_clock(ui, clock, visit, race);

    let steps = hero.map(|hero| (t!("steps"), hero.steps.to_string(), theme::TEXT));
    let left = time_left(visit, race).map(|left| {
        (
            t!("race-time-left"),
            format!("{:.0}", left + RaceMs(999)),
            if left < HURRY { theme::BAD } else { theme::ACCENT },
        )
    });
    let par = (t!("par"), format!("{:.1}", race.par()), theme::TEXT);
    paint_figures(ui, figures, &Vec::from_iter(steps.into_iter().chain([par]).chain(left)));

    if let Some(warning) = visit.warning() {
        error(ui, &warning);
    } else if let Some(advice) = advice(visit, race, has_items) {
        caption(ui, &advice);
    }
}

fn paint_clock(ui: &Ui, rect: Rect, visit: &Visit, race: &Race) {
    let time = race.time(visit.seen.now);
    let has_countdown = visit.seen.room.as_ref().is_some_and(|room| room.settings.countdown_ms > 0);
    let (text, size, colour) = match race.you().map(|you| you.outcome) {
        Some(Outcome::Finished(time)) => (time.to_string(), 60.0, theme::GOOD),
        _ if time < RaceMs::ZERO => ((time.0.div_euclid(1000).unsigned_abs()).to_string(), 104.0, theme::ACCENT),
        _ if time < GO_SHOWN && has_countdown => (t!("race-go"), 88.0, theme::GOOD),
        _ => (format!("{:.1}", race.stopwatch(visit.seen.now)), 68.0, theme::TEXT),
    };
    paint_text(ui.painter(), rect, Align2::CENTER_CENTER, &text, theme::bold(size), colour);
}

fn paint_figures(ui: &Ui, rect: Rect, figures: &[(String, String, Color32)]) {
    let size = vec2(rect.width() / figures.len() as f32, rect.height());
    for (index, (label, value, colour)) in figures.iter().enumerate() {
        let cell = Rect::from_min_size(rect.min + vec2(size.x * index as f32, 0.0), size);
        paint_text(ui.painter(), cell, Align2::CENTER_TOP, label, theme::regular(theme::SMALL), theme::MUTED);
        paint_text(ui.painter(), cell, Align2::CENTER_BOTTOM, value, theme::bold(theme::LARGE), *colour);
    }
}

/// None while the end is too far off to matter.
fn time_left(visit: &Visit, race: &Race) -> Option<RaceMs> {
    if let Some(Challenge::Level(rung)) = visit.challenge() {
        return Some((rung.level().limit - race.stopwatch(visit.seen.now)).max(RaceMs::ZERO));
    }
    let left = (race.closes() - race.time(visit.seen.now).max(RaceMs::ZERO)).max(RaceMs::ZERO);
    let has_limit = visit.seen.room.as_ref().is_some_and(|room| room.settings.time_limit_s > 0);
    let has_finisher = race.racers().iter().any(|racer| matches!(racer.outcome, Outcome::Finished(_)));
    (has_limit || has_finisher || left < HURRY).then_some(left)
}

fn advice(visit: &Visit, race: &Race, has_items: bool) -> Option<String> {
    let Some(you) = race.you() else {
        let is_late = visit.seen.me().is_some_and(|me| !me.watching);
        return Some(if is_late { t!("advice-late") } else { t!("advice-watching") });
    };
    let waits_for_a_step = visit.seen.room.as_ref().is_some_and(|room| room.settings.clock == ClockStart::FirstMove);
    match you.outcome {
        Outcome::Finished(_) => Some(t!("advice-finished")),
        Outcome::Retired => Some(t!("advice-out")),
        Outcome::Running if you.steps > 0 => None,
        Outcome::Running if has_items => Some(Mode::Items.explain()),
        Outcome::Running if race.fog() > 0 => Some(Mode::Fog.explain()),
        Outcome::Running if waits_for_a_step => Some(t!("advice-first-move")),
        Outcome::Running => Some(t!("advice-steer")),
    }
}
