//! The maze editor.

mod canvas;
mod dialogs;
mod generate;
mod import;
mod menu;
mod palette;
mod print;
mod storage;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use crate::text::{Describe, language};
use egui::{Align, Align2, Context, Key, Rect, Ui};
use mazerace_game::Solo;
use mazerace_game::editor::{self, Command, EditorPicture, Solution, Solvability};
use mazerace_maze::Maze;
use mazerace_maze::file::Format;
use mazerace_protocol::{MazeLink, PrintLink, fits_hand_in};

use self::dialogs::{AfterClose, Dialog, Outcome};
use self::generate::Generate;
use self::import::Import;
use self::menu::Item;
use self::print::Print;
use super::browser_tab::BrowserTab;
use super::files::FileDialog;
use super::host::Host;
use super::my_mazes::{Library, MyMazes, Purpose};
use super::room_request::RoomRequest;
use super::solver_demo::SolverDemo;
use crate::files::paths::documents_folder;
use crate::net::LatestResult;
use crate::window::app::App;
use crate::window::navigation::{Go, Screen};
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Field, Page, area, paint_text, row, scrolling};

const PALETTE_WIDTH: f32 = 176.0;
const MENU_WIDTH: f32 = 190.0;

pub(super) struct Editor {
    model: editor::Editor,
    picture: EditorPicture,
    solution: LatestResult<Arc<Maze>, Solution>,
    dialog: Option<Dialog>,
    room_request: RoomRequest,
    worksheets: BrowserTab,
    /// Set while it covers a room's lobby, to which it hands its maze in.
    to_room: Option<Sender<Maze>>,
}

impl Editor {
    pub(super) fn new() -> Self {
        let (model, picture, solution, room_request, worksheets) = Default::default();
        Self { model, picture, solution, dialog: None, room_request, worksheets, to_room: None }
    }

    pub(super) fn for_room(to_room: Sender<Maze>) -> Self {
        Self { to_room: Some(to_room), ..Self::new() }
    }

    pub(super) fn with_file(path: PathBuf) -> Self {
        Self { dialog: Some(Dialog::Import(Import::new(path).into())), ..Self::new() }
    }

    /// Asks first if there are unsaved changes.
    fn close_document(&mut self, after: AfterClose) -> Go {
        if self.model.document.has_unsaved_work() {
            self.dialog = Some(Dialog::UnsavedChanges(after));
            return Go::Stay;
        }
        self.close_without_asking(after)
    }

    fn close_without_asking(&mut self, after: AfterClose) -> Go {
        let AfterClose::Open(document) = after else {
            // So that what was discarded is not saved on closing.
            self.to_room = None;
            return Go::Back;
        };
        self.model.open(document);
        self.picture = EditorPicture::default();
        Go::Stay
    }

    fn show_dialog(&mut self, ctx: &Context, app: &mut App) -> Go {
        let Some(outcome) = self.dialog.as_mut().and_then(|dialog| dialog.show(ctx, app, &mut self.model.document))
        else {
            return Go::Stay;
        };
        self.dialog = None;
        match outcome {
            Outcome::Cancelled => {}
            Outcome::Open(document) => return self.close_document(AfterClose::Open(document)),
            Outcome::Resize(width, height) => self.model.run(Command::Resize(width, height)),
            Outcome::Export(format, path) => storage::export(&mut self.model.document, app, format, path),
            Outcome::Print(print) => self.print(app, print),
            Outcome::Save(after) => {
                if storage::save(&mut self.model.document, app) {
                    return self.close_without_asking(after);
                }
            }
            Outcome::Discard(after) => return self.close_without_asking(after),
        }
        Go::Stay
    }

    fn print(&mut self, app: &App, Print { is_own_maze, server }: Print) {
        let document = &self.model.document;
        let own = is_own_maze.then(|| (Maze::clone(document.maze()), document.name.clone()));
        self.worksheets.open(app, server, |server| PrintLink { server, own }.to_string());
    }

    fn show_menu(&mut self, ui: &mut Ui, app: &mut App) {
        for item in menu::show(ui, &self.model) {
            self.run(ui.ctx(), item, app);
        }
    }

    fn run(&mut self, ctx: &Context, item: Item, app: &mut App) {
        let (width, height) = (self.model.document.maze().width(), self.model.document.maze().height());
        let mut open = |dialog| self.dialog = Some(dialog);
        match item {
            Item::New => open(Dialog::New(width, height)),
            Item::Generate => open(Dialog::Generate(Generate::new().into())),
            Item::MyMazes => open(Dialog::MyMazes(MyMazes::new(Library::of(&app.data_dir), Purpose::Edit))),
            Item::OpenFile => {
                open(Dialog::OpenFile(FileDialog::open_file(t!("editor-open-title"), documents_folder())))
            }
            Item::Export => open(Dialog::ExportFormat(Format::Grid)),
            Item::Print => open(Dialog::Print(Print::new(app))),
            Item::Resize => open(Dialog::Resize(width, height)),
            Item::Save => _ = storage::save(&mut self.model.document, app),
            // The game's own server does not last, so the link leads to the last other one.
            Item::CopyLink => match app.preferences().recent_servers.first() {
                Some(server) => {
                    let maze = Maze::clone(self.model.document.maze()).into();
                    ctx.copy_text(MazeLink { server: server.clone(), maze }.to_string());
                    app.toasts.tell(t!("editor-link-copied"));
                }
                None => app.toasts.warn(t!("editor-link-needs-server")),
            },
            Item::Edit(command) => self.model.run(command),
        }
    }

    /// Solves the maze in the background. Returns `None` until the answer is for the current maze.
    fn solve(&mut self, ctx: &Context) -> Option<Solvability> {
        let is_current = self.solution.follow(self.model.document.maze(), |maze| Solution::of(&maze));
        if !is_current {
            ctx.request_repaint();
        }
        self.solution.answer().filter(|_| is_current).map(|solution| solution.solvability)
    }

    fn show_header(&mut self, ui: &mut Ui, rect: Rect) {
        let (name, status) = rect.split_left_right_at_fraction(0.4);
        row(ui, name, Align::Min, |ui| Field::new(&mut self.model.document.name, t!("editor-name-hint")).changed(ui));
        let Some(verdict) = self.solution.answer().map(|solution| solution.solvability.label(language())) else {
            return;
        };
        let font = theme::bold(theme::LARGE);
        let painted = paint_text(
            ui.painter(),
            status.shrink(GAP),
            Align2::RIGHT_CENTER,
            &verdict.text,
            font,
            theme::colour(verdict.tone),
        );
        let maze = self.model.document.maze();
        let unsaved = if self.model.document.has_unsaved_work() {
            format!(" · {}", t!("editor-unsaved"))
        } else {
            String::new()
        };
        let details = format!("{}×{}{unsaved}", maze.width(), maze.height());
        let rest = status.shrink(GAP).with_max_x(painted.left() - GAP);
        paint_text(ui.painter(), rest, Align2::LEFT_CENTER, &details, theme::regular(theme::BODY), theme::MUTED);
    }

    fn show_buttons(&mut self, ui: &mut Ui, app: &mut App, solvability: Option<Solvability>) -> Go {
        // The buttons are enabled by the last known answer, or they would flicker with each stroke.
        let looks_raceable = self.solution.answer().is_some_and(|solution| solution.solvability.can_be_raced());
        let is_raceable =
            || solvability.unwrap_or_else(|| Solvability::of_maze(self.model.document.maze())).can_be_raced();
        let maze = || Maze::clone(self.model.document.maze());
        if let Some(to_room) = &self.to_room {
            let is_pressed = Button::primary(t!("hand-in")).height(48.0).enabled(looks_raceable).pressed(ui);
            return Go::back_if(is_pressed && is_raceable() && hand_in(maze(), to_room, app));
        }
        if Button::primary(t!("editor-test")).height(48.0).enabled(looks_raceable).pressed(ui) && is_raceable() {
            self.room_request.solo(app, Solo::trial(self.model.document.title(language()), maze()));
        }
        let host = Button::new(t!("editor-host")).key(Key::H).height(48.0).enabled(looks_raceable).pressed(ui)
            && is_raceable();
        let demo = Button::new(t!("think-short")).key(Key::T).height(48.0).pressed(ui);
        match (host, demo) {
            (true, _) => Go::to(Host::with_maze(maze())),
            (_, true) => Go::to(SolverDemo::new(maze())),
            _ => Go::Stay,
        }
    }
}

/// Returns whether the room has it.
fn hand_in(maze: Maze, to_room: &Sender<Maze>, app: &mut App) -> bool {
    if !fits_hand_in(&maze) {
        app.toasts.warn(t!("hand-in-too-large"));
        return false;
    }
    to_room.send(maze).is_ok()
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if let Some(document) = app.unsaved_maze.take() {
            self.model.open(document);
        }
        if let Some(path) = app.input.dropped.take() {
            self.dialog = Some(Dialog::Import(Import::new(path).into()));
        }
        let after_dialog = self.show_dialog(ui.ctx(), app);
        self.worksheets.update(ui.ctx(), app);
        let page = Page::new(ui, &t!("title-editor"), 1800.0);
        let (palette, rest) = page.body.split_left_right_at_x(page.body.left() + PALETTE_WIDTH);
        let (canvas, menu) = rest.split_left_right_at_x((rest.right() - MENU_WIDTH).max(rest.left()));

        self.show_header(ui, page.header);
        area(ui, palette, |ui| scrolling(ui, "palette", |ui| palette::show(ui, &mut self.model)));
        area(ui, menu, |ui| scrolling(ui, "menu", |ui| self.show_menu(ui, app)));
        let solution = self.solution.answer().map(|solution| &*solution);
        if let Err(error) = canvas::show(ui, canvas, &mut self.model, &mut self.picture, solution) {
            app.toasts.warn(error.describe());
        }
        let solvability = self.solve(ui.ctx());
        let go = page.buttons(ui, |ui| self.show_buttons(ui, app, solvability));
        let back = if page.back && !self.model.cancel_pending_portal() {
            self.close_document(AfterClose::Exit)
        } else {
            Go::Stay
        };
        after_dialog.or(go).or(self.room_request.arrived(app)).or(back)
    }

    fn quit_warning(&self) -> Option<String> {
        self.model.document.has_unsaved_work().then(|| t!("editor-would-lose"))
    }

    fn makes_way(&self) -> bool {
        self.to_room.is_some() || !self.model.document.has_unsaved_work()
    }

    /// A race does not wait for a question, so over a room the work is saved without one: as a copy, since nobody
    /// has agreed to replace the maze's own file.
    fn close(&mut self, app: &mut App) {
        if self.model.document.has_unsaved_work() && self.to_room.is_some() {
            self.model.document.mark_file_deleted();
            if !storage::save(&mut self.model.document, app) {
                app.unsaved_maze = Some(std::mem::take(&mut self.model).document);
            }
        }
    }
}
