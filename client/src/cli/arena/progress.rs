//! What standard error shows while the arena runs: faults and, on a terminal, a progress bar.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::output::print_stderr;
use mazerace_arena::{Arena, Run};

const TEMPLATE: &str = "{wide_bar:.yellow/dim} {human_pos} of {human_len} runs{msg:.red}, {elapsed} ";
const REDRAW_INTERVAL: Duration = Duration::from_millis(200);

/// The bar goes when this is dropped.
pub(super) struct Progress<'a> {
    arena: &'a Arena,
    bar: ProgressBar,
    faults: Mutex<Faults>,
}

#[derive(Default)]
struct Faults {
    count: usize,
    /// Entrants, each with a kind of fault. A broken one would otherwise print the same for every maze.
    shown: HashSet<(usize, &'static str)>,
}

impl<'a> Progress<'a> {
    pub(super) fn new(arena: &'a Arena) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid").progress_chars("━╸─");
        let runs = arena.mazes.count() * arena.entrants.len();
        let bar = ProgressBar::new(runs as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(REDRAW_INTERVAL);
        Self { arena, bar, faults: Mutex::default() }
    }

    pub(super) fn count(&self, maze: usize, entrant: usize, run: &Run) {
        self.bar.inc(1);
        let Some(fault) = &run.fault else { return };
        let mut faults = self.faults.lock().unwrap_or_else(PoisonError::into_inner);
        faults.count += 1;
        self.bar.set_message(format!(", {} failed", faults.count));
        if faults.shown.insert((entrant, fault.cause.code())) {
            let text = format!(
                "{}: {} in {}, at turn {}\n{}  repeat:  {}\n",
                self.arena.entrants[entrant].name,
                fault.cause.code(),
                self.arena.mazes.name(maze),
                fault.turn,
                fault.details(),
                self.arena.repeat_command(maze, entrant),
            );
            self.bar.suspend(|| print_stderr(text));
        }
    }
}
