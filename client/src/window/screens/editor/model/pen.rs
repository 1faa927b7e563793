//! What pressing, dragging and releasing do with each tool. The mouse and the keyboard both end up here.

use mazerace_maze::{Maze, Point, Portal, Tile};

use super::Document;
use super::edits::{Edit, free_portal, line};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Wall,
    Eraser,
    Start,
    Goal,
    ExtraGoal,
    Key,
    Door,
    Trap,
    Portal,
    /// Moves the view, and changes nothing.
    Hand,
}

impl Tool {
    /// In the order of the palette, and of the digits that choose them.
    pub(crate) const ALL: [Self; 10] = {
        use Tool::*;
        [Wall, Eraser, Start, Goal, ExtraGoal, Key, Door, Trap, Portal, Hand]
    };
}

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    EndsStay,
    NoPortalLeft,
}

#[derive(Default)]
pub(crate) struct Pen {
    tool: Tool,
    /// What the drag in progress does, and where it has got to.
    stroke: Option<(Stroke, Point)>,
    /// One end of a portal, which joins the maze when the other is placed.
    half_portal: Option<(Portal, Point)>,
    goal_is_next: bool,
}

#[derive(Clone, Copy)]
enum Stroke {
    Draw(Tile),
    /// Removes this kind of tile and leaves the others.
    Remove(Tile),
    /// Carries the start or a goal, which is still at this point.
    Carry(Point),
}

impl Pen {
    pub(crate) fn tool(&self) -> Tool {
        self.tool
    }

    pub(crate) fn choose(&mut self, tool: Tool) {
        (self.tool, self.half_portal) = (tool, None);
    }

    pub(crate) fn half_portal(&self) -> Option<(Portal, Point)> {
        self.half_portal
    }

    /// Returns whether there was one to drop.
    pub(crate) fn drop_half_portal(&mut self) -> bool {
        self.half_portal.take().is_some()
    }

    /// The start or goal that is being dragged, and where it would land.
    pub(crate) fn carried(&self, maze: &Maze) -> Option<(Tile, Point)> {
        let (Stroke::Carry(from), to) = self.stroke? else { return None };
        Some((maze.grid().get(from), to))
    }

    /// Whether the next right click sets the goal rather than the start.
    pub(crate) fn goal_is_next(&self) -> bool {
        self.goal_is_next
    }

    /// A press on the tool's own kind of tile removes that kind, so one button both draws and erases.
    pub(crate) fn press(&mut self, document: &mut Document, at: Point) -> Result<(), Refusal> {
        self.release(document);
        let maze = document.maze();
        let under = maze.grid().get(at);
        let is_fixed = under == Tile::Start || maze.goals() == [at];
        let toggle = |tile| if under == tile { Stroke::Remove(tile) } else { Stroke::Draw(tile) };
        let stroke = match self.tool {
            Tool::Hand => return Ok(()),
            Tool::Start => Stroke::Carry(maze.start()),
            Tool::Goal => Stroke::Carry(nearest_goal(maze, at)),
            Tool::Wall if matches!(under, Tile::Start | Tile::Goal) => Stroke::Carry(at),
            _ if is_fixed => return Err(Refusal::EndsStay),
            Tool::Portal if matches!(under, Tile::Portal(_)) => Stroke::Remove(under),
            Tool::Portal => return self.place_portal(document, at),
            Tool::Wall => toggle(Tile::Wall),
            Tool::Eraser => Stroke::Draw(Tile::Floor),
            Tool::ExtraGoal => toggle(Tile::Goal),
            Tool::Key => toggle(Tile::Key),
            Tool::Door => toggle(Tile::Door),
            Tool::Trap => toggle(Tile::Trap),
        };
        self.stroke = Some((stroke, at));
        apply(document, stroke, at, at);
        Ok(())
    }

    pub(crate) fn drag(&mut self, document: &mut Document, to: Point) {
        if let Some((stroke, from)) = self.stroke.filter(|&(_, from)| from != to) {
            self.stroke = Some((stroke, to));
            apply(document, stroke, from, to);
        }
    }

    pub(crate) fn release(&mut self, document: &mut Document) {
        if let Some((Stroke::Carry(from), to)) = self.stroke.take() {
            edit(document, |edit| edit.move_end(from, to));
        }
        document.end_stroke();
    }

    /// Lets go of all that refers to the maze as it was, before something else changes it.
    pub(crate) fn lift(&mut self) {
        (self.stroke, self.half_portal) = (None, None);
    }

    /// Sets the start, the next time the goal, and so on.
    pub(crate) fn set_next_end(&mut self, document: &mut Document, at: Point) {
        self.release(document);
        let from = if self.goal_is_next { nearest_goal(document.maze(), at) } else { document.maze().start() };
        edit(document, |edit| edit.move_end(from, at));
        document.end_stroke();
        (self.goal_is_next, self.half_portal) = (!self.goal_is_next, None);
    }

    fn place_portal(&mut self, document: &mut Document, at: Point) -> Result<(), Refusal> {
        match self.half_portal.take() {
            None => self.half_portal = Some((free_portal(document.maze()).ok_or(Refusal::NoPortalLeft)?, at)),
            Some((_, first)) if first == at => {}
            Some((portal, first)) => {
                let mut pair = Edit::of(document.maze());
                let placed = pair.put(first, Tile::Portal(portal)) && pair.put(at, Tile::Portal(portal));
                document.replace(pair.finish().filter(|_| placed).ok_or(Refusal::EndsStay)?);
            }
        }
        Ok(())
    }
}

fn apply(document: &mut Document, stroke: Stroke, from: Point, to: Point) {
    let grid = document.maze().grid();
    let (tile, points): (Tile, Vec<Point>) = match stroke {
        Stroke::Draw(tile) => (tile, line(from, to).filter(|&at| grid.get(at) != tile).collect()),
        Stroke::Remove(tile) => (Tile::Floor, line(from, to).filter(|&at| grid.get(at) == tile).collect()),
        Stroke::Carry(_) => return,
    };
    if !points.is_empty() {
        edit(document, |edit| points.into_iter().for_each(|at| _ = edit.put(at, tile)));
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
