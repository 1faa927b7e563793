//! The settings behind the modes.

use egui_macroquad::egui::Ui;
use mazerace_protocol::{ClockStart, RaceMs, Settings};

use crate::text::Describe;
use crate::window::widgets::{labelled, note, segments, stepper, switch};

/// A setting that is picked from a list of numbers.
struct Dial {
    label: &'static str,
    field: fn(&mut Settings) -> &mut u32,
    values: &'static [u32],
    describe: fn(u32) -> String,
    needs_rivals: bool,
}

const DIALS: [Dial; 7] = [
    Dial {
        label: "rule-rounds",
        field: |settings| &mut settings.rounds,
        values: &[1, 2, 3, 4, 5, 6, 8, 10, 15, 20],
        describe: |rounds| if rounds == 1 { t!("rule-single-race") } else { t!("rule-cup-of", rounds = rounds) },
        needs_rivals: false,
    },
    Dial {
        label: "rule-pace",
        field: |settings| &mut settings.step_ms,
        values: &[20, 30, 50, 75, 100, 125, 150, 200, 300, 500, 1000],
        describe: |ms| t!("rule-ms-a-step", ms = ms),
        needs_rivals: false,
    },
    Dial {
        label: "rule-sight",
        field: |settings| &mut settings.fog,
        values: &[0, 2, 3, 4, 5, 6, 8, 12, 16],
        describe: |tiles| if tiles == 0 { t!("rule-no-fog") } else { t!("rule-tiles", tiles = tiles) },
        needs_rivals: false,
    },
    Dial {
        label: "rule-countdown",
        field: |settings| &mut settings.countdown_ms,
        values: &[0, 1000, 2000, 3000, 5000, 10_000],
        describe: |ms| t!("seconds", seconds = f64::from(ms) / 1000.0),
        needs_rivals: false,
    },
    Dial {
        label: "rule-time-limit",
        field: |settings| &mut settings.time_limit_s,
        values: &[0, 15, 30, 60, 120, 300, 600, 1800, 3600],
        describe: |seconds| if seconds == 0 { t!("rule-automatic") } else { span(seconds) },
        needs_rivals: false,
    },
    Dial {
        label: "rule-finish-window",
        field: |settings| &mut settings.finish_window_s,
        values: &[0, 10, 20, 30, 60, 120, 300],
        describe: |seconds| {
            if seconds == 0 { t!("rule-wait-for-all") } else { t!("rule-after-first", time = span(seconds)) }
        },
        needs_rivals: true,
    },
    Dial {
        label: "rule-max-racers",
        field: |settings| &mut settings.max_racers,
        values: &[1, 2, 4, 8, 16, 32, 64],
        describe: |racers| racers.to_string(),
        needs_rivals: true,
    },
];

pub(super) fn form(ui: &mut Ui, settings: &mut Settings, is_solo: bool) {
    for dial in DIALS.iter().filter(|dial| !(is_solo && dial.needs_rivals)) {
        labelled(ui, &t!(dial.label), |ui| {
            stepper(ui, (dial.field)(settings), dial.values.iter().copied(), dial.describe)
        });
    }
    let starts = [ClockStart::Go, ClockStart::FirstMove].map(|start| (start, clock_start(start)));
    labelled(ui, &t!("rule-clock"), |ui| segments(ui, &mut settings.clock, starts));
    if !is_solo {
        labelled(ui, &t!("rule-public"), |ui| switch(ui, &mut settings.public));
    }
}

/// The seed, the pace, and whatever else is not as usual.
pub(super) fn summary(ui: &mut Ui, settings: &Settings) {
    let (mut settings, mut usual) = (settings.clone(), Settings::default());
    let mut line = |label: String, value: String| labelled(ui, &label, |ui| note(ui, &value));
    if let Some(seed) = settings.maze.seed() {
        line(t!("seed"), seed.to_string());
    }
    for dial in &DIALS {
        let value = *(dial.field)(&mut settings);
        if value != *(dial.field)(&mut usual) || dial.label == "rule-pace" {
            line(t!(dial.label), (dial.describe)(value));
        }
    }
    if settings.clock != usual.clock {
        line(t!("rule-clock"), clock_start(settings.clock));
    }
}

fn clock_start(start: ClockStart) -> String {
    if start == ClockStart::FirstMove { t!("rule-at-first-move") } else { t!("rule-at-go") }
}

fn span(seconds: u32) -> String {
    RaceMs::from(seconds).times(1000).describe()
}
