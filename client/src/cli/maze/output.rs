//! Where a maze command's results go.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Args;
use mazerace_maze::Maze;
use mazerace_maze::file::{self, Format};

use crate::cli::output::print;
use crate::files::{is_picture, replace};

#[derive(Args)]
pub(super) struct Output {
    /// Write to this file instead of standard output.
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub(super) fn save(&self, maze: &Maze, name: Option<&str>, format: Format) -> anyhow::Result<()> {
        let bytes = file::write(maze, name, format)?;
        match self.output.as_deref().filter(|path| path.as_os_str() != "-") {
            Some(path) => replace(path, &bytes).with_context(|| format!("cannot write {}", path.display())),
            None if format == Format::Png && io::stdout().is_terminal() => {
                bail!("a PNG image would garble the terminal; name a file with -o")
            }
            None => print(&bytes),
        }
    }

    /// An image's extension selects that format, so that text is never written to such a file.
    pub(super) fn format_from_extension(&self) -> anyhow::Result<Format> {
        let extension = self.output.as_deref().and_then(Path::extension).unwrap_or_default();
        if !is_picture(extension) {
            return Ok(Format::default());
        }
        let format = [Format::Png, Format::Svg].into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()));
        format
            .with_context(|| format!("a maze cannot be written as .{}; pictures are .png or .svg", extension.display()))
    }
}
