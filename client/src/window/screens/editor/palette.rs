//! The editor's tools.

use egui::{Key, Rect, Ui, Vec2};
use mazerace_game::text::Describe;
use mazerace_maze::{Portal, Tile};

use super::model::{EditError, Pen, Tool};
use crate::window::draw::item;
use crate::window::theme;
use crate::window::widgets::{Row, caption, hotkey};

const KEYS: [Key; Tool::ALL.len()] = {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0]
};

pub(super) fn show(ui: &mut Ui, pen: &mut Pen) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (tool, key) in Tool::ALL.into_iter().zip(KEYS) {
        let (id, tile) = id_and_tile(tool);
        let mut row = Row::clickable(ui, 34.0).marked(tool == pen.tool());
        let icon = Rect::from_center_size(row.take_left(32.0).left_center() + Vec2::X * 10.0, Vec2::splat(18.0));
        match tile {
            Tile::Wall => drop(row.painter.rect_filled(icon, 4, theme::WALL)),
            Tile::Floor => drop(row.painter.rect_filled(icon, 4, theme::HOVERED)),
            Tile::Unseen => {
                for heading in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                    crate::window::draw::arrow(&row.painter, icon.center() + heading * 7.0, heading, 4.0, theme::MUTED);
                }
            }
            tile => item(&row.painter, icon, tile, true),
        }
        row.right(14.0, key.name(), theme::MUTED);
        row.rest(&t!(&format!("tool-{id}")), theme::TEXT);
        if row.response.clicked() || hotkey(ui, key) {
            pen.select_tool(tool);
            row.response.surrender_focus();
        }
    }
    ui.add_space(theme::GAP);
    caption(ui, &t!(&format!("tool-{}-help", id_and_tile(pen.tool()).0)));
    ui.add_space(theme::GAP / 2.0);
    caption(ui, &if pen.goal_is_next() { t!("editor-right-click-goal") } else { t!("editor-right-click-start") });
}

/// The tool's part of its message ids, and the tile that is its icon.
fn id_and_tile(tool: Tool) -> (&'static str, Tile) {
    match tool {
        Tool::Wall => ("wall", Tile::Wall),
        Tool::Eraser => ("eraser", Tile::Floor),
        Tool::Start => ("start", Tile::Start),
        Tool::Goal => ("goal", Tile::Goal),
        Tool::ExtraGoal => ("extra-goal", Tile::Goal),
        Tool::Key => ("key", Tile::Key),
        Tool::Door => ("door", Tile::Door),
        Tool::Trap => ("trap", Tile::Trap),
        Tool::Portal => ("portal", Tile::Portal(Portal::ALL[0])),
        Tool::Pan => ("hand", Tile::Unseen),
    }
}

impl Describe for EditError {
    fn describe(&self) -> String {
        match self {
            Self::CoversEnd => t!("editor-ends-stay"),
            Self::NoPortalLeft => t!("editor-no-portal-left"),
        }
    }
}
