//! The saves that are not yet in the database, oldest first.

use std::{collections::VecDeque, path::PathBuf, sync::Arc};

use mazerace_room::{RunRecord, Save};
use tokio::sync::oneshot;

use super::request::{Request, SaveListener};

/// Keeps one commit, and so the wait for its `saved` messages, short.
const MAX_BATCH_SAVES: usize = 512;

/// About what a save takes in memory besides tiles and moves.
const OVERHEAD_BYTES: usize = 512;

/// What one commit writes.
#[derive(Default)]
pub(super) struct Batch {
    /// Empty if they are only in `file`.
    pub(super) saves: Arc<Vec<Save>>,
    /// Its copy in the spool.
    pub(super) file: Option<PathBuf>,
    pub(super) listeners: Vec<SaveListener>,
    /// Once it has had to wait, it takes no more saves, since they would be missing from `file`.
    pub(super) is_delayed: bool,
    barriers: Vec<oneshot::Sender<()>>,
}

pub(super) struct Backlog {
    pub(super) batches: VecDeque<Batch>,
}

impl Backlog {
    pub(super) fn of_files(files: Vec<PathBuf>) -> Self {
        let batches = files.into_iter().map(|file| Batch { file: Some(file), is_delayed: true, ..Batch::default() });
        Self { batches: batches.collect() }
    }

    pub(super) fn add(&mut self, request: Request) {
        match request {
            Request::Barrier(barrier) => {
                if let Some(last) = self.batches.back_mut() {
                    last.barriers.push(barrier);
                }
            }
            Request::Save(save, listener) => {
                let mut batch = self
                    .batches
                    .pop_back_if(|last| !last.is_delayed && last.saves.len() < MAX_BATCH_SAVES)
                    .unwrap_or_default();
                Arc::make_mut(&mut batch.saves).push(save);
                batch.listeners.extend(listener);
                self.batches.push_back(batch);
            }
        }
    }

    pub(super) fn release_barriers(&mut self) {
        self.batches.iter_mut().for_each(|batch| batch.barriers.clear());
    }

    /// Keeps the oldest `max_bytes` in memory, and leaves the rest to their files. Returns how many saves are lost.
    pub(super) fn evict(&mut self, max_bytes: usize) -> usize {
        let (mut kept_bytes, mut lost) = (0, 0);
        self.batches.retain_mut(|batch| {
            kept_bytes += batch.saves.iter().map(size_in_memory).sum::<usize>();
            if kept_bytes <= max_bytes {
                return true;
            }
            lost += if batch.file.is_none() { batch.saves.len() } else { 0 };
            // Another server may take the file, and then this one could not say for sure that its times were saved.
            (batch.saves, batch.listeners) = Default::default();
            batch.file.is_some()
        });
        lost
    }
}

/// An estimate, in bytes.
pub(super) fn size_in_memory(save: &Save) -> usize {
    let of_run = |run: &RunRecord| OVERHEAD_BYTES + size_of_val(run.moves.as_slice());
    match save {
        Save::Finish(finish) => of_run(&finish.run) + finish.race.maze.grid().tiles().len(),
        Save::RaceOver { unfinished, .. } => OVERHEAD_BYTES + unfinished.iter().map(of_run).sum::<usize>(),
        Save::Rename { runs, .. } => OVERHEAD_BYTES * (1 + runs.len()),
        Save::DailyTry { .. } | Save::DailyStart { .. } | Save::UploadRaced { .. } => OVERHEAD_BYTES,
    }
}
