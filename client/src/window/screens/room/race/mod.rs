//! A race: the maze, and the panel beside it.

mod clock;
mod controls;

use egui::{Key, Rect, Sense, Ui};
use mazerace_game::picture::RacePicture;
use mazerace_game::room::{self, Directions, Intent, RoomModel};
use mazerace_maze::Direction;

use crate::window::app::App;
use crate::window::draw;
use crate::window::screens::standings;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{area, hotkey, strong};

const PANEL_WIDTH: f32 = 330.0;
/// Two columns of standings, for someone who watches a crowd.
const WIDE_PANEL_WIDTH: f32 = 540.0;
const CROWD: usize = 12;

#[derive(Default)]
pub(super) struct Race {
    pub(super) picture: RacePicture,
}

impl Race {
    /// Returns the on-screen direction button that is held.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &App,
        model: &RoomModel,
        intents: &mut Vec<Intent>,
    ) -> Option<Direction> {
        ui.ctx().request_repaint();
        let (view, scene) = (room::race_view(model)?, room::scene(model)?);
        let has_raced = model.state().running_race().is_some_and(|race| race.you().is_some());
        let is_watching =
            view.directions == Directions::Follow && !has_raced || model.state().me().is_some_and(|me| me.watching);
        if view.directions == Directions::Follow {
            let places = isize::from(hotkey(ui, Key::ArrowDown)) - isize::from(hotkey(ui, Key::ArrowUp));
            intents.extend((places != 0).then_some(Intent::FollowNext(places)));
        }
        let window = ui.max_rect().shrink(GAP + 4.0);
        let width = if is_watching && view.standings.len() > CROWD { WIDE_PANEL_WIDTH } else { PANEL_WIDTH };
        let (viewport, panel) = window.split_left_right_at_x(window.right() - width.min(window.width() * 0.55));
        let viewport = viewport.with_max_x(viewport.right() - GAP);
        let frame = self.picture.draw(&scene, draw::viewport(ui, app, viewport), draw::seconds(ui));
        draw::race_frame(ui, &frame);
        let camera = frame.camera;
        let maze = ui.interact(viewport.intersect(camera.bounds()), ui.id().with("maze"), Sense::CLICK);
        let click = maze.interact_pointer_pos().filter(|_| maze.clicked() && scene.cursor.is_some());
        if let Some(tile) = click.and_then(|click| room::tapped_tile(model, &camera, click)) {
            intents.push(Intent::ToggleWall(Some(tile)));
        }

        ui.painter().rect_filled(panel, 16, theme::PANEL);
        let inner = panel.shrink(GAP + 2.0);
        let below_clock = area(ui, inner, |ui| {
            clock::show(ui, model, &view);
            if let Some(note) = room::code_note(model).filter(|_| !app.preferences().hide_invite) {
                strong(ui, &note, theme::LARGE, theme::ACCENT);
            }
            ui.min_rect().bottom() + GAP
        });
        let foot = inner.with_min_y(inner.bottom() - controls::height(is_watching));
        let list = Rect::from_x_y_ranges(inner.x_range(), below_clock..=(foot.top() - GAP).max(below_clock));
        intents.extend(standings::show(ui, list, &view.standings).map(Intent::Follow));
        let pad = controls::show(ui, foot, app, model, &view, is_watching, intents);
        // The arrows steer here, so they must not also wander among the buttons.
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        pad
    }
}
