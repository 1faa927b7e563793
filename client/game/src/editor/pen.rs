//! What pressing, dragging and releasing do with each tool. The mouse and the keyboard share this.

use mazerace_maze::{Maze, Point, Portal, Tile};
use mazerace_text::Language;

use super::document::Document;
use super::edits::{Edit, free_portal, line};
use super::tool::Tool;
use crate::text::Describe;

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    CoversEnd,
    NoPortalLeft,
}

impl Describe for EditError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::CoversEnd => t!(lang, "editor-ends-stay"),
            Self::NoPortalLeft => t!(lang, "editor-no-portal-left"),
        }
    }
}

#[derive(Default)]
pub(super) struct Pen {
    tool: Tool,
    /// What the drag in progress does, and where it has got to.
    stroke: Option<(StrokeAction, Point)>,
    /// A portal's first end, which is added to the maze when the second is placed.
    pending_portal: Option<(Portal, Point)>,
    goal_is_next: bool,
}

#[derive(Clone, Copy)]
enum StrokeAction {
    Place(Tile),
    /// Removes this kind of tile and leaves the others.
    Remove(Tile),
    /// Moves the start or a goal, which stays at this point until the release.
    MoveEnd(Point),
}

impl Pen {
    pub(super) fn tool(&self) -> Tool {
        self.tool
    }

    pub(super) fn select_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.pending_portal = None;
    }

    pub(super) fn pending_portal(&self) -> Option<(Portal, Point)> {
        self.pending_portal
    }

    /// Returns whether there was one.
    pub(super) fn cancel_pending_portal(&mut self) -> bool {
        self.pending_portal.take().is_some()
    }

    /// The start or goal that is being dragged, and where it would land.
    pub(super) fn dragged_end(&self, maze: &Maze) -> Option<(Tile, Point)> {
        let (StrokeAction::MoveEnd(from), to) = self.stroke? else { return None };
        Some((maze.grid().get(from), to))
    }

    /// Whether the next right click sets the goal rather than the start.
    pub(super) fn goal_is_next(&self) -> bool {
        self.goal_is_next
    }

    /// A press on the tool's own kind of tile removes that kind, so one button both places and erases.
    pub(super) fn press(&mut self, document: &mut Document, at: Point) -> Result<(), EditError> {
        self.release(document);
        let maze = document.maze();
        let under = maze.grid().get(at);
        let is_fixed = under == Tile::Start || maze.goals() == [at];
        let toggle = |tile| if under == tile { StrokeAction::Remove(tile) } else { StrokeAction::Place(tile) };
        let stroke = match self.tool {
            Tool::Pan => return Ok(()),
            Tool::Start => StrokeAction::MoveEnd(maze.start()),
            Tool::Goal => StrokeAction::MoveEnd(nearest_goal(maze, at)),
            Tool::Wall if matches!(under, Tile::Start | Tile::Goal) => StrokeAction::MoveEnd(at),
            _ if is_fixed => return Err(EditError::CoversEnd),
            Tool::Portal if matches!(under, Tile::Portal(_)) => StrokeAction::Remove(under),
            Tool::Portal => return self.place_portal(document, at),
            Tool::Wall => toggle(Tile::Wall),
            Tool::Eraser => StrokeAction::Place(Tile::Floor),
            Tool::ExtraGoal => toggle(Tile::Goal),
            Tool::Key => toggle(Tile::Key),
            Tool::Door => toggle(Tile::Door),
            Tool::Trap => toggle(Tile::Trap),
        };
        self.stroke = Some((stroke, at));
        apply(document, stroke, at, at);
        Ok(())
    }

    pub(super) fn drag(&mut self, document: &mut Document, to: Point) {
        if let Some((stroke, from)) = self.stroke.filter(|&(_, from)| from != to) {
            self.stroke = Some((stroke, to));
            apply(document, stroke, from, to);
        }
    }

    pub(super) fn release(&mut self, document: &mut Document) {
        if let Some((StrokeAction::MoveEnd(from), to)) = self.stroke.take() {
            edit(document, |edit| edit.move_end(from, to));
        }
        document.end_stroke();
    }

    /// Cancels the stroke and the pending portal. Call it before anything else changes the maze.
    pub(super) fn cancel(&mut self) {
        self.stroke = None;
        self.pending_portal = None;
    }

    /// Sets the start and the goal alternately.
    pub(super) fn set_next_end(&mut self, document: &mut Document, at: Point) {
        self.release(document);
        let from = if self.goal_is_next { nearest_goal(document.maze(), at) } else { document.maze().start() };
        edit(document, |edit| edit.move_end(from, at));
        document.end_stroke();
        self.goal_is_next = !self.goal_is_next;
        self.pending_portal = None;
    }

    fn place_portal(&mut self, document: &mut Document, at: Point) -> Result<(), EditError> {
        match self.pending_portal.take() {
            None => self.pending_portal = Some((free_portal(document.maze()).ok_or(EditError::NoPortalLeft)?, at)),
            Some((_, first)) if first == at => {}
            Some((portal, first)) => {
                let mut pair = Edit::of(document.maze());
                let placed = pair.put(first, Tile::Portal(portal)) && pair.put(at, Tile::Portal(portal));
                document.replace(pair.finish().filter(|_| placed).ok_or(EditError::CoversEnd)?);
            }
        }
        Ok(())
    }
}

fn apply(document: &mut Document, stroke: StrokeAction, from: Point, to: Point) {
    let grid = document.maze().grid();
    let (tile, points): (Tile, Vec<Point>) = match stroke {
        StrokeAction::Place(tile) => (tile, line(from, to).filter(|&at| grid.get(at) != tile).collect()),
        StrokeAction::Remove(tile) => (Tile::Floor, line(from, to).filter(|&at| grid.get(at) == tile).collect()),
        StrokeAction::MoveEnd(_) => return,
    };
    if !points.is_empty() {
        edit(document, |edit| {
            for at in points {
                edit.put(at, tile);
            }
        });
    }
}

fn edit(document: &mut Document, change: impl FnOnce(&mut Edit)) {
    let mut edit = Edit::of(document.maze());
    change(&mut edit);
    if let Some(maze) = edit.finish() {
        document.continue_stroke(maze);
    }
}

fn nearest_goal(maze: &Maze, to: Point) -> Point {
    maze.goals().iter().copied().min_by_key(|goal| goal.distance(to)).unwrap_or(to)
}
