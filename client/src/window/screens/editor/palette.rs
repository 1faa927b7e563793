//! The editor's tools.

use egui::{Key, Ui, Vec2};
use mazerace_game::editor::{Command, Editor, Tool};

use crate::text::language;
use crate::window::widgets::{Row, caption, hotkey};
use crate::window::{draw, theme};

const KEYS: [Key; Tool::ALL.len()] = {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0]
};

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (tool, key) in Tool::ALL.into_iter().zip(KEYS) {
        let mut row = Row::clickable(ui, 34.0).marked(tool == editor.tool());
        let icon = tool.icon(row.take_left(32.0).left_center() + Vec2::X * 10.0, 18.0);
        draw::picture(&row.painter, &icon);
        row.right(14.0, key.name(), theme::MUTED);
        row.rest(&tool.name_and_help(language()).0, theme::TEXT);
        if row.response.clicked() || hotkey(ui, key) {
            editor.run(Command::Select(tool));
            row.response.surrender_focus();
        }
    }
    ui.add_space(theme::GAP);
    caption(ui, &editor.tool().name_and_help(language()).1);
    ui.add_space(theme::GAP / 2.0);
    caption(ui, &editor.right_click_hint(language()));
}
