//! Paints the maze being edited, and turns the mouse, the arrows and Space into presses and drags of the pen.

use egui::{CursorIcon, Event, Key, Painter, PointerButton, Rect, Sense, Stroke, StrokeKind, Ui, Vec2};
use mazerace_maze::{Direction, Grid, Point, Position, Tile};

use super::model::{Document, EditError, Pen, Tool};
use super::view::View;
use crate::window::draw::{Camera, Picture, item, way};
use crate::window::theme::{self, GAP};

/// Below this many points a tile, grid lines would hide the maze.
const MIN_TILE_FOR_GRID_LINES: f32 = 10.0;
const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::Up),
    (Key::ArrowDown, Direction::Down),
    (Key::ArrowLeft, Direction::Left),
    (Key::ArrowRight, Direction::Right),
];

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) view: View,
    picture: Picture,
    /// The tile that the mouse or the arrows were on last.
    cursor: Option<Point>,
    is_pressed: bool,
}

impl Canvas {
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        document: &mut Document,
        pen: &mut Pen,
        path: &[Position],
    ) -> Result<(), EditError> {
        let frame = rect.shrink2(Vec2::X * GAP);
        let response = ui.interact(frame, ui.id().with("canvas"), Sense::CLICK | Sense::DRAG);
        let camera = self.view.camera(document.maze().grid(), frame, ui.pixels_per_point());
        let is_panning = response.dragged_by(PointerButton::Middle) || pen.tool() == Tool::Pan && response.dragged();
        if is_panning {
            self.view.pan(response.drag_delta());
        }
        if let Some(pivot) = response.hover_pos() {
            ui.ctx().set_cursor_icon(if pen.tool() == Tool::Pan { CursorIcon::Move } else { CursorIcon::Crosshair });
            let notches = ui.input(|input| input.raw_scroll_delta.y).clamp(-1.0, 1.0);
            if notches != 0.0 {
                self.view.zoom_about(pivot, 1.25_f32.powf(notches));
            }
        }
        let mut outcome = Ok(());
        if ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
            // Events are handled in order, since a whole quick stroke may fit into one frame.
            for event in ui.input(|input| input.events.clone()) {
                outcome = outcome.and(self.handle_event(ui, &event, &camera, document, pen));
            }
        }
        self.paint(&ui.painter_at(frame), &camera, document, pen, path);
        outcome
    }

    fn handle_event(
        &mut self,
        ui: &Ui,
        event: &Event,
        camera: &Camera,
        document: &mut Document,
        pen: &mut Pen,
    ) -> Result<(), EditError> {
        let has_keyboard = ui.memory(|memory| memory.focused().is_none());
        let tile_at = |pos| camera.viewport.intersect(camera.bounds()).contains(pos).then(|| camera.nearest_tile(pos));
        match *event {
            Event::PointerMoved(pos) if self.is_pressed => self.move_to(camera.nearest_tile(pos), document, pen),
            Event::PointerMoved(pos) => self.cursor = tile_at(pos),
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                return tile_at(pos).map_or(Ok(()), |at| self.press(at, document, pen));
            }
            Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } => {
                if let Some(at) = tile_at(pos) {
                    pen.set_next_end(document, at);
                }
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
            | Event::Key { key: Key::Space, pressed: false, .. } => {
                self.is_pressed = false;
                pen.release(document);
            }
            Event::Key { key: Key::Space, repeat: false, .. } if has_keyboard => {
                let at = self.cursor.filter(|&at| document.maze().grid().contains(at));
                return at.map_or(Ok(()), |at| self.press(at, document, pen));
            }
            Event::Key { key, pressed: true, .. } if has_keyboard => {
                if let Some(&(_, direction)) = ARROWS.iter().find(|(arrow, _)| *arrow == key) {
                    self.step_cursor(direction, camera, document, pen);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn press(&mut self, at: Point, document: &mut Document, pen: &mut Pen) -> Result<(), EditError> {
        self.cursor = Some(at);
        self.is_pressed = true;
        pen.press(document, at)
    }

    fn move_to(&mut self, at: Point, document: &mut Document, pen: &mut Pen) {
        self.cursor = Some(at);
        pen.drag(document, at);
    }

    fn step_cursor(&mut self, direction: Direction, camera: &Camera, document: &mut Document, pen: &mut Pen) {
        let grid = document.maze().grid();
        let from = self.cursor.filter(|&at| grid.contains(at)).unwrap_or(document.maze().start());
        let to = from.neighbour(direction).filter(|&to| grid.contains(to)).unwrap_or(from);
        self.move_to(to, document, pen);
        let centre = camera.centre(to);
        self.view.pan(
            camera.viewport.shrink(camera.tile.min(camera.viewport.size().min_elem() / 2.0)).clamp(centre) - centre,
        );
    }

    fn paint(&mut self, painter: &Painter, camera: &Camera, document: &Document, pen: &Pen, path: &[Position]) {
        let maze = document.maze();
        self.picture.paint(painter, camera, maze.grid(), document.revision());
        paint_grid_lines(painter, camera, maze.grid());
        way(painter, camera, path, 0.3, theme::GOOD.lerp_to_gamma(theme::FLOOR, 0.3));
        let pending_portal = pen.pending_portal().map(|(portal, at)| (Tile::Portal(portal), at));
        let start = (Tile::Start, maze.start());
        for (tile, at) in pending_portal.into_iter().chain(pen.dragged_end(maze)).chain([start]) {
            item(painter, Rect::from_center_size(camera.centre(at), Vec2::splat(camera.tile.max(10.0))), tile, true);
        }
        painter.circle_filled(camera.centre(maze.start()), (camera.tile * 0.3).max(3.0), theme::ACCENT);
        if let Some(at) = self.cursor.filter(|&at| maze.grid().contains(at) && pen.tool() != Tool::Pan) {
            painter.rect_stroke(camera.square(at), 3, Stroke::new(2.0, theme::ACCENT), StrokeKind::Outside);
        }
    }
}

fn paint_grid_lines(painter: &Painter, camera: &Camera, grid: &Grid) {
    if camera.tile < MIN_TILE_FOR_GRID_LINES {
        return;
    }
    let (bounds, line) = (camera.bounds(), Stroke::new(1.0, theme::TEXT.gamma_multiply(0.07)));
    for x in 0..=grid.width() {
        painter.vline(bounds.left() + f32::from(x) * camera.tile, bounds.y_range(), line);
    }
    for y in 0..=grid.height() {
        painter.hline(bounds.x_range(), bounds.top() + f32::from(y) * camera.tile, line);
    }
}
