//! Points and honours: the podium, a cup's table, and the awards.

use egui::{Align2, CornerRadius, Rect, Ui, pos2, vec2};
use mazerace_game::picture::Picture;
use mazerace_game::room::{AwardRow, ScoreRow, Scoreboard};
use mazerace_game::{Label, Tone};

use crate::window::draw;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{List, Row, area, caption, paint_text};

const HEADING_HEIGHT: f32 = 40.0;
const TALLEST_PODIUM: f32 = 300.0;
const NARROWEST_COLUMN: f32 = 250.0;
const AWARD_HEIGHT: f32 = 26.0;
const PADDING: f32 = 8.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, scoreboard: &Scoreboard) {
    ui.painter().rect_filled(rect, 16, theme::PANEL);
    let mut rest = rect.shrink(16.0);
    paint_text(ui.painter(), rest, Align2::LEFT_TOP, &scoreboard.heading, theme::bold(theme::LARGE), theme::TEXT);
    rest.min.y += HEADING_HEIGHT;
    for note in scoreboard.winning_team.iter().chain(&scoreboard.scaling) {
        rest.min.y = area(ui, rest, |ui| {
            caption(ui, note);
            ui.min_rect().bottom()
        });
    }
    let has_table = !scoreboard.cup.is_empty();
    if !scoreboard.podium.is_empty() {
        let height = TALLEST_PODIUM.min(rest.height() * if has_table { 0.45 } else { 1.0 });
        let anchor = if has_table { Align2::CENTER_TOP } else { Align2::CENTER_CENTER };
        let stage = anchor.align_size_within_rect(vec2(rest.width(), height), rest);
        podium(ui, stage, &scoreboard.podium);
        rest.min.y = stage.bottom() + GAP;
    }
    if has_table {
        table(ui, rest, &scoreboard.cup);
    }
}

fn table(ui: &mut Ui, rect: Rect, racers: &[ScoreRow]) {
    let list = List::fit(rect, racers.len(), NARROWEST_COLUMN, 38.0);
    list.show(ui, "cup", |ui, index| {
        let racer = &racers[index];
        let mut row = Row::new(ui, list.row_height).marked(racer.is_you);
        row.place(&racer.place_label);
        if let Some(badge) = racer.badge {
            row.badge(badge);
        }
        row.trailing(&Label { text: racer.points.to_string(), tone: Tone::Accent });
        row.name(&racer.name);
    });
}

/// At the foot of `rect`. Returns what is left above them.
pub(super) fn awards(ui: &mut Ui, rect: Rect, awards: &[AwardRow]) -> Rect {
    if awards.is_empty() {
        return rect;
    }
    let card = rect.with_min_y(rect.bottom() - awards.len() as f32 * AWARD_HEIGHT - 2.0 * PADDING);
    ui.painter().rect_filled(card, 16, theme::PANEL);
    List::fit(card.shrink(PADDING), awards.len(), f32::INFINITY, AWARD_HEIGHT).show(ui, "awards", |ui, index| {
        let (award, mut row) = (&awards[index], Row::new(ui, AWARD_HEIGHT));
        row.left(140.0, &award.title, theme::GOLD);
        row.badge(award.badge);
        row.trailing(&Label { text: award.detail.clone(), tone: Tone::Muted });
        row.rest(&award.name, theme::TEXT);
    });
    rect.with_max_y((card.top() - GAP).max(rect.top()))
}

fn podium(ui: &Ui, rect: Rect, best: &[ScoreRow]) {
    let width = (rect.width() / best.len().max(3) as f32).min(220.0);
    // The winner stands between the second and the third.
    let sides: &[f32] =
        if best.len().is_multiple_of(2) { &[0.5, -0.5, 1.5, -1.5, 2.5, -2.5] } else { &[0.0, -1.0, 1.0, -2.0, 2.0] };
    for (scorer, side) in best.iter().zip(sides) {
        let headroom = if scorer.badge.is_some() { 56.0 } else { 4.0 };
        let height = (rect.height() - headroom - 28.0).max(0.0) * (1.2 - 0.2 * scorer.place as f32);
        let foot = pos2(rect.center().x + side * width, rect.bottom());
        let block = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width - GAP / 2.0, height));
        let corners = CornerRadius { nw: theme::CORNER, ne: theme::CORNER, ..CornerRadius::ZERO };
        let tone = if scorer.badge.is_some() { scorer.place_label.tone } else { scorer.name.tone };
        ui.painter().rect_filled(block, corners, theme::colour(tone));
        let points = t!("cup-points", points = scorer.points);
        paint_text(ui.painter(), block, Align2::CENTER_CENTER, &points, theme::bold(theme::LARGE), theme::GROUND);
        if let Some(badge) = scorer.badge {
            draw::picture(ui.painter(), &Picture::of_badge(badge, block.center_top() - vec2(0.0, 28.0), 20.0));
        }
        let above = block.with_max_y(block.top() - headroom).with_min_y(rect.top());
        let name = format!("{} {}", scorer.place, scorer.name.text);
        paint_text(
            ui.painter(),
            above,
            Align2::CENTER_BOTTOM,
            &name,
            theme::bold(theme::BODY),
            theme::colour(scorer.name.tone),
        );
    }
}
