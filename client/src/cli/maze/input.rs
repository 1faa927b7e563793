//! The file that a maze command reads, and the flags that say how.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use mazerace_maze::Point;
use mazerace_maze::file::{self, ReadOptions, Reading};

use mazerace_maze::file::read_bounded;

#[derive(Args)]
pub(super) struct Input {
    /// A maze in any supported format, or - for standard input.
    file: PathBuf,

    /// The start, instead of the file's. X is the column, and both count from 0.
    #[arg(long, value_name = "X,Y")]
    start: Option<Point>,

    /// The goal, instead of the file's.
    #[arg(long, value_name = "X,Y")]
    goal: Option<Point>,

    /// The character or digit that is wall.
    #[arg(long, value_name = "CHAR")]
    wall: Option<char>,
}

impl Input {
    pub(super) fn read(&self) -> anyhow::Result<Reading> {
        let (name, bytes) = if self.file.as_os_str() == "-" {
            ("standard input".to_owned(), read_bounded(io::stdin()))
        } else {
            (self.file.display().to_string(), File::open(&self.file).and_then(read_bounded))
        };
        let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
        let options = ReadOptions { wall: self.wall, start: self.start, goal: self.goal, ..ReadOptions::default() };
        file::read(&bytes, &options).context(name)
    }
}
