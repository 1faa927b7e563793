//! A race: the maze, and the panel beside it.

mod controls;
mod gauges;

use egui_macroquad::egui::{Key, Rect, Ui};
use mazerace_maze::Direction;
use mazerace_protocol::{ClientMessage, PlayerId, RaceMs};
use mazerace_session::{Outcome, Race, Racer};

use super::{Visit, Wish};
use crate::window::app::App;
use crate::window::draw::{Figure, Look, Role, Scene, Stage};
use crate::window::screens::solo::Challenge;
use crate::window::screens::standings::{self, Line, State};
use crate::window::sound::Cue;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{area, hotkey};

const PANEL_WIDTH: f32 = 330.0;
/// Two columns of standings, for someone who watches a crowd.
const WIDE_PANEL_WIDTH: f32 = 490.0;
const CROWD: usize = 12;

#[derive(Default)]
pub(super) struct RaceView {
    stage: Stage,
    /// Whom a watcher follows. None shows the whole field.
    followed: Option<PlayerId>,
    /// The second of the countdown that was sounded last.
    counted: Option<i64>,
    called_time: bool,
    /// Looked up once, since a large maze takes long to look through.
    has_items: Option<bool>,
}

impl RaceView {
    pub(super) fn bump(&mut self, direction: Direction) {
        self.stage.bump(direction);
    }

    /// `pad` is set to the on-screen direction button that is held.
    pub(super) fn show(&mut self, ui: &mut Ui, app: &App, visit: &Visit, pad: &mut Option<Direction>) -> Option<Wish> {
        let race = visit.seen.race.as_ref()?;
        ui.ctx().request_repaint();
        self.sound_countdown(app, race.time(visit.seen.now));
        self.keep_level_limit(visit, race);
        let order = race.standings();
        let is_running = race.you().is_some_and(|you| you.outcome == Outcome::Running);
        if race.you().is_none() {
            self.follow_keys(ui, &order);
        }
        let hero = self.followed.filter(|_| !is_running).or(race.you().map(|you| you.id));

        let window = ui.max_rect().shrink(GAP + 4.0);
        let width = if race.you().is_none() && order.len() > CROWD { WIDE_PANEL_WIDTH } else { PANEL_WIDTH };
        let (viewport, panel) = window.split_left_right_at_x(window.right() - width.min(window.width() * 0.55));
        self.paint_maze(ui, app, visit, race, viewport.with_max_x(viewport.right() - GAP), hero);

        ui.painter().rect_filled(panel, 16, theme::PANEL);
        let inner = panel.shrink(GAP + 2.0);
        let below_gauges = area(ui, inner, |ui| {
            let has_items =
                self.has_items.get_or_insert_with(|| race.chart().grid().tiles().iter().any(|tile| tile.is_item()));
            gauges::show(ui, visit, race, hero.and_then(|id| race.racer(id)), *has_items);
            ui.min_rect().bottom() + GAP
        });
        let buttons = inner.with_min_y(inner.bottom() - controls::height(race));
        let list = Rect::from_x_y_ranges(inner.x_range(), below_gauges..=(buttons.top() - GAP).max(below_gauges));
        if let Some(Look(index)) = standings::show(ui, list, &lines(visit, race, &order, hero)) {
            self.followed = race.racers().get(index).map(|racer| racer.id).filter(|&id| Some(id) != self.followed);
        }
        let wish = controls::show(ui, buttons, app, visit, race, pad);
        // The arrows steer here, so they must not also wander among the buttons.
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        wish
    }

    fn sound_countdown(&mut self, app: &App, time: RaceMs) {
        let second = time.0.div_euclid(1000).min(0);
        let before = self.counted.replace(second);
        if before != Some(second) && (second < 0 || before.is_some()) {
            app.play(if second < 0 { Cue::Count } else { Cue::Go });
        }
    }

    /// The server's own limit counts from GO, and a level's from the first step.
    fn keep_level_limit(&mut self, visit: &Visit, race: &Race) {
        let Some(Challenge::Level(rung)) = visit.challenge() else { return };
        if !self.called_time && !race.is_over() && race.stopwatch(visit.seen.now) > rung.level().limit {
            visit.send(ClientMessage::GiveUp);
            self.called_time = true;
        }
    }

    /// Down follows the leader, then each place in turn; Up goes back to the whole field.
    fn follow_keys(&mut self, ui: &Ui, order: &[&Racer]) {
        let moved = isize::from(hotkey(ui, Key::ArrowDown)) - isize::from(hotkey(ui, Key::ArrowUp));
        let place = order.iter().position(|racer| Some(racer.id) == self.followed).map_or(0, |index| index + 1);
        self.followed = place.saturating_add_signed(moved).min(order.len()).checked_sub(1).map(|index| order[index].id);
    }

    fn paint_maze(&mut self, ui: &Ui, app: &App, visit: &Visit, race: &Race, viewport: Rect, hero: Option<PlayerId>) {
        let is_alone = race.racers().len() == 1 && race.you().is_some();
        let figure = |(index, racer)| {
            let Racer { id, name, position, outcome, .. }: &Racer = racer;
            let role = match outcome {
                _ if Some(*id) == hero => Role::Hero,
                Outcome::Retired => Role::Faint,
                _ => Role::Rival,
            };
            // Once they are off, a player's own name would only hide the walls ahead.
            let is_nameless = Some(*id) == visit.seen.you && (is_alone || racer.steps > 0);
            Figure { look: Look(index), name: if is_nameless { "" } else { name }, position: *position, role }
        };
        let mut figures: Vec<Figure> = race.racers().iter().enumerate().map(figure).collect();
        if let Some(Challenge::Ghost(ghost)) = visit.challenge() {
            let position = ghost.position_at(race.stopwatch(visit.seen.now));
            figures.push(Figure { look: Look(figures.len()), name: &ghost.name, position, role: Role::Faint });
        }
        figures.sort_by_cached_key(|figure| (figure.role != Role::Hero, race.steps_to_go(figure.position)));
        let scene = Scene {
            chart: race.chart(),
            figures: &figures,
            follow: hero.and_then(|id| look_of(race, id)),
            sight: race.fog(),
            step_seconds: race.pace().to_duration().as_secs_f32(),
            reduced_motion: app.preferences().reduced_motion,
        };
        self.stage.show(ui, viewport, &scene, |_, _| {});
    }
}

fn look_of(race: &Race, id: PlayerId) -> Option<Look> {
    race.racers().iter().position(|racer| racer.id == id).map(Look)
}

fn lines<'a>(visit: &'a Visit, race: &Race, order: &[&'a Racer], hero: Option<PlayerId>) -> Vec<Line<'a>> {
    let is_away =
        |id| visit.seen.room.as_ref().and_then(|room| room.player(id)).is_some_and(|player| !player.connected);
    let line = |racer: &&'a Racer| {
        let state = match racer.outcome {
            Outcome::Finished(time) => State::Finished(time),
            Outcome::Running if is_away(racer.id) => State::Away,
            Outcome::Running => State::Running { steps: racer.steps as usize },
            Outcome::Retired => State::Out,
        };
        Some(Line { look: look_of(race, racer.id)?, name: &racer.name, state, marked: Some(racer.id) == hero })
    };
    let mut lines: Vec<Line> = order.iter().filter_map(line).collect();
    if let Some(Challenge::Ghost(ghost)) = visit.challenge() {
        let (look, time) = (Look(lines.len()), race.stopwatch(visit.seen.now));
        let finish = ghost.finish.filter(|&finish| finish <= time);
        let state = finish.map_or(State::Running { steps: ghost.steps_at(time) }, State::Finished);
        let is_ahead = finish.is_some()
            || race.you().is_some_and(|you| race.steps_to_go(ghost.position_at(time)) < race.steps_to_go(you.position));
        lines.insert(if is_ahead { 0 } else { lines.len() }, Line { look, name: &ghost.name, state, marked: false });
    }
    lines
}
