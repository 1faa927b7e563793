//! The maze editor.

mod canvas;
mod dialogs;
mod import;
mod menu;
mod model;
mod palette;
mod storage;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

use egui_macroquad::egui::{Align, Align2, Context, Key, Rect, Ui};
use mazerace_maze::{Maze, Position};

use self::canvas::Canvas;
use self::dialogs::Dialog;
use self::import::Import;
use self::model::{Document, Pen, blank};
use super::entrance::Entrance;
use super::host::Host;
use super::my_mazes::Verdict;
use super::solo::Solo;
use super::thinking::Thinking;
use crate::net::Latest;
use crate::text::Describe;
use crate::window::app::App;
use crate::window::draw::footsteps;
use crate::window::navigation::{Go, Screen};
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Field, Page, area, paint_text, row, scrolling};

const FIRST_SIDE: u16 = 21;
const PALETTE_WIDTH: f32 = 176.0;
const MENU_WIDTH: f32 = 190.0;

pub(super) struct Editor {
    document: Document,
    pen: Pen,
    canvas: Canvas,
    solution: Latest<Arc<Maze>, Solution>,
    shows_path: bool,
    dialog: Option<Dialog>,
    entrance: Entrance,
}

struct Solution {
    verdict: Verdict,
    path: Vec<Position>,
}

/// A step that would lose unsaved work.
enum Departure {
    Leave,
    Replace(Document),
}

impl Editor {
    pub(super) fn new() -> Self {
        let (pen, canvas, solution, entrance) = Default::default();
        let document = Document::opened(String::new(), blank(FIRST_SIDE, FIRST_SIDE), None);
        Self { document, pen, canvas, solution, shows_path: false, dialog: None, entrance }
    }

    pub(super) fn with_file(path: PathBuf) -> Self {
        Self { dialog: Some(Dialog::Import(Import::new(path))), ..Self::new() }
    }

    /// Asks first, if there is anything to lose.
    fn depart(&mut self, departure: Departure) -> Go {
        if self.document.has_unsaved_work() {
            self.dialog = Some(Dialog::Unsaved(departure));
            return Go::Stay;
        }
        self.depart_anyway(departure)
    }

    fn depart_anyway(&mut self, departure: Departure) -> Go {
        let Departure::Replace(document) = departure else { return Go::Back };
        (self.document, self.canvas) = (document, Canvas::default());
        self.pen.lift();
        Go::Stay
    }

    /// None until the maze as it now stands has been solved.
    fn solve(&mut self, ctx: &Context) -> Option<Verdict> {
        let is_current = self.solution.follow(self.document.maze(), |maze| {
            let moves = maze.shortest_path();
            Solution {
                verdict: Verdict::of(moves.as_deref()),
                path: moves.map(|moves| footsteps(&maze, &moves)).unwrap_or_default(),
            }
        });
        if !is_current {
            ctx.request_repaint();
        }
        self.solution.answer().filter(|_| is_current).map(|solution| solution.verdict)
    }

    fn header(&mut self, ui: &mut Ui, rect: Rect) {
        let (name, status) = rect.split_left_right_at_fraction(0.4);
        row(ui, name, Align::Min, |ui| Field::new(&mut self.document.name, t!("editor-name-hint")).changed(ui));
        let Some(verdict) = self.solution.answer().map(|solution| solution.verdict) else { return };
        let font = theme::bold(theme::LARGE);
        let said = paint_text(
            ui.painter(),
            status.shrink(GAP),
            Align2::RIGHT_CENTER,
            &verdict.describe(),
            font,
            verdict.colour(),
        );
        let maze = self.document.maze();
        let unsaved =
            if self.document.has_unsaved_work() { format!(" · {}", t!("editor-unsaved")) } else { String::new() };
        let facts = format!("{}×{}{unsaved}", maze.width(), maze.height());
        let rest = status.shrink(GAP).with_max_x(said.left() - GAP);
        paint_text(ui.painter(), rest, Align2::LEFT_CENTER, &facts, theme::regular(theme::BODY), theme::MUTED);
    }

    fn buttons(&mut self, ui: &mut Ui, app: &App, verdict: Option<Verdict>) -> Go {
        // The last verdict decides how the buttons look, or they would flicker with each stroke.
        let looks_raceable = self.solution.answer().is_some_and(|solution| solution.verdict.can_be_raced());
        let is_raceable = || verdict.unwrap_or_else(|| Verdict::on(self.document.maze())).can_be_raced();
        let maze = || Maze::clone(self.document.maze());
        if Button::primary(t!("editor-test")).height(48.0).enabled(looks_raceable).pressed(ui) && is_raceable() {
            self.entrance.solo(app, Solo::trial(storage::title(&self.document), maze()));
        }
        let host = Button::new(t!("editor-host")).key(Key::H).height(48.0).enabled(looks_raceable).pressed(ui)
            && is_raceable();
        let think = Button::new(t!("think-title")).key(Key::T).height(48.0).pressed(ui);
        match (host, think) {
            (true, _) => Go::to(Host::with_maze(maze())),
            (_, true) => Go::to(Thinking::new(maze())),
            _ => Go::Stay,
        }
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if let Some(path) = app.input.dropped.take() {
            self.dialog = Some(Dialog::Import(Import::new(path)));
        }
        let answered = self.show_dialog(ui.ctx(), app);
        let page = Page::new(ui, &t!("title-editor"), 1800.0);
        let (palette, rest) = page.body.split_left_right_at_x(page.body.left() + PALETTE_WIDTH);
        let (sheet, menu) = rest.split_left_right_at_x((rest.right() - MENU_WIDTH).max(rest.left()));

        self.header(ui, page.header);
        area(ui, palette, |ui| scrolling(ui, "palette", |ui| palette::show(ui, &mut self.pen)));
        area(ui, menu, |ui| scrolling(ui, "menu", |ui| self.menu(ui, app)));
        let path = self.solution.answer().filter(|_| self.shows_path).map(|solution| solution.path.as_slice());
        if let Err(refusal) = self.canvas.show(ui, sheet, &mut self.document, &mut self.pen, path.unwrap_or_default()) {
            app.toasts.warn(refusal.describe());
        }
        let verdict = self.solve(ui.ctx());
        let go = page.buttons(ui, |ui| self.buttons(ui, app, verdict));
        let back = if page.back && !self.pen.drop_half_portal() { self.depart(Departure::Leave) } else { Go::Stay };
        answered.or(go).or(self.entrance.arrived(app)).or(back)
    }

    fn at_stake(&self) -> Option<String> {
        self.document.has_unsaved_work().then(|| t!("editor-would-lose"))
    }
}
