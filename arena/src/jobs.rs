//! Shares the runs among threads. Each has a runtime of its own, so a turn never passes from one thread to another.

use std::collections::HashMap;
use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use anyhow::Context;
use mazerace_maze::Maze;
use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::results::{MazeResult, Results, Run, Stop};
use crate::setup::Arena;

/// With at least this many mazes for each job, a job takes a whole maze at a time, which is then drawn only once.
const WHOLE_MAZES_PER_JOB: usize = 8;

/// Is told of progress, on the jobs' threads.
pub trait Observer: Sync {
    fn run_ended(&self, maze: usize, entrant: usize, run: &Run);

    /// Every entrant has run this maze. What is taken out of `result` is not kept. An error stops the arena.
    fn maze_ended(&self, maze: &Maze, result: &mut MazeResult) -> anyhow::Result<()>;
}

/// Runs every entrant through every maze, or until Ctrl-C. No program is left running.
pub fn run<F: Future<Output = ()>>(
    arena: &Arena,
    jobs: NonZeroUsize,
    observer: &impl Observer,
    listen_for_interruption: impl FnOnce() -> io::Result<F>,
) -> anyhow::Result<Results> {
    let runtime = new_runtime()?;
    let interruption = runtime.block_on(async { listen_for_interruption() });
    let interruption = interruption.context("cannot listen for Ctrl-C")?;
    let work = Work::new(arena, jobs.get());
    let (working, mut all_done) = mpsc::channel::<()>(1);
    thread::scope(|scope| {
        for _ in 0..jobs.get().min(work.batches) {
            let (work, working) = (&work, working.clone());
            let job = thread::Builder::new().name("arena".into()).spawn_scoped(scope, move || {
                work.run_job(observer).unwrap_or_else(|error| work.stop(Stop::Failed(error)));
                drop(working);
            });
            if let Err(error) = job.context("cannot start so many jobs") {
                work.stop(Stop::Failed(error));
            }
        }
        drop(working);
        runtime.block_on(async {
            tokio::select! {
                _ = all_done.recv() => {}
                () = interruption => work.stop(Stop::Interrupted),
            }
        });
    });
    let mut mazes = std::mem::take(&mut *lock(&work.complete));
    mazes.sort_by_key(|result| result.index);
    Ok(Results { mazes, stop: work.stop.into_inner() })
}

struct Work<'a> {
    arena: &'a Arena,
    /// A batch is one maze for this many entrants: all, or one.
    batch_size: usize,
    batches: usize,
    next_batch: AtomicUsize,
    /// The runs so far, each with its entrant, of the mazes that have been begun.
    partial: Mutex<HashMap<usize, Vec<(usize, Run)>>>,
    complete: Mutex<Vec<MazeResult>>,
    stop: OnceLock<Stop>,
    stopping: CancellationToken,
}

impl<'a> Work<'a> {
    fn new(arena: &'a Arena, jobs: usize) -> Self {
        let (mazes, entrants) = (arena.mazes.count(), arena.entrants.len());
        let batch_size = if mazes / WHOLE_MAZES_PER_JOB >= jobs { entrants } else { 1 };
        Self {
            arena,
            batch_size,
            batches: mazes * entrants / batch_size,
            next_batch: AtomicUsize::new(0),
            partial: Mutex::default(),
            complete: Mutex::default(),
            stop: OnceLock::new(),
            stopping: CancellationToken::new(),
        }
    }

    fn stop(&self, why: Stop) {
        self.stop.get_or_init(|| why);
        self.stopping.cancel();
    }

    fn run_job(&self, observer: &impl Observer) -> anyhow::Result<()> {
        let runtime = new_runtime()?;
        let outcome = runtime.block_on(self.stopping.run_until_cancelled(self.run_batches(observer)));
        // On Windows a pipe is read on a thread that cannot be interrupted.
        runtime.shutdown_background();
        outcome.unwrap_or(Ok(()))
    }

    async fn run_batches(&self, observer: &impl Observer) -> anyhow::Result<()> {
        let Arena { entrants, mazes, rules } = self.arena;
        while let Some((index, batch)) = self.take_batch() {
            let maze = mazes.get(index);
            for entrant in batch {
                let run = entrants[entrant].run(&maze, mazes.seed(index), *rules).await?;
                observer.run_ended(index, entrant, &run);
                if let Some(runs) = self.record(index, entrant, run) {
                    let par_steps = mazes.par_steps(index, &maze).context("a maze has no way through")? as u32;
                    let mut result = MazeResult { index, par_steps, runs };
                    let observed = observer.maze_ended(&maze, &mut result);
                    lock(&self.complete).push(result);
                    observed?;
                }
            }
        }
        Ok(())
    }

    /// A maze, and the entrants to run through it.
    fn take_batch(&self) -> Option<(usize, Range<usize>)> {
        let batch = self.next_batch.fetch_add(1, Ordering::Relaxed);
        let (first_run, entrants) = (batch * self.batch_size, self.arena.entrants.len());
        let (maze, entrant) = (first_run / entrants, first_run % entrants);
        (batch < self.batches && self.stop.get().is_none()).then_some((maze, entrant..entrant + self.batch_size))
    }

    /// Returns all of a maze's runs, if this was its last.
    fn record(&self, maze: usize, entrant: usize, run: Run) -> Option<Vec<Run>> {
        let (mut partial, entrants) = (lock(&self.partial), self.arena.entrants.len());
        let runs = partial.entry(maze).or_insert_with(|| Vec::with_capacity(entrants));
        runs.push((entrant, run));
        if runs.len() < entrants {
            return None;
        }
        let mut runs = partial.remove(&maze)?;
        runs.sort_by_key(|&(entrant, _)| entrant);
        Some(runs.into_iter().map(|(_, run)| run).collect())
    }
}

fn new_runtime() -> anyhow::Result<Runtime> {
    runtime::Builder::new_current_thread().enable_all().build().context("cannot start a job")
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
