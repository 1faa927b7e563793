//! What saving in each format would keep.

use mazerace_maze::Maze;
use mazerace_maze::file::Format;
use mazerace_text::Language;

pub struct ExportView {
    pub name: String,
    pub help: String,
    /// What the file would lack.
    pub warning: Option<String>,
    pub is_allowed: bool,
}

impl ExportView {
    pub fn of(format: Format, maze: &Maze, lang: Language) -> Self {
        let (name, help) = match format {
            Format::Grid => (t!(lang, "format-grid"), t!(lang, "format-grid-help")),
            Format::Matrix => (t!(lang, "format-matrix"), t!(lang, "format-matrix-help")),
            Format::Png => (t!(lang, "format-png"), t!(lang, "format-png-help")),
            Format::Svg => (t!(lang, "format-svg"), t!(lang, "format-svg-help")),
        };
        let drops_items = maze.has_items() && format != Format::Grid;
        let warning = match drops_items {
            true => Some(t!(lang, "format-drops-items")),
            false => format.drops_goals(maze).then(|| t!(lang, "format-drops-goals")),
        };
        Self { name, help, warning, is_allowed: !drops_items }
    }
}
