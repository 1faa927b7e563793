//! The task that commits the backlog.

use std::{io, path::PathBuf, sync::Arc, time::Duration};

use mazerace_room::SaveStatus;
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep, sleep_until},
};
use tokio_util::{
    sync::CancellationToken,
    task::{AbortOnDropHandle, TaskTracker},
};

use super::{
    backlog::Backlog,
    request::{Request, SaveListener},
    spool::Spool,
};
use crate::store::{Store, StoreError};

const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);
/// A save that has waited this long is spooled and called delayed, even if no commit has failed.
const OVERDUE: Duration = Duration::from_secs(2);
/// How long a stopping server goes on committing before it spools the rest.
const STOP_TIMEOUT: Duration = Duration::from_secs(3);
/// Past this, saves are kept only on disk.
const MAX_BACKLOG_BYTES: usize = 64 * 1024 * 1024;
/// How many requests are taken in before the backlog's bound is checked again.
const REQUESTS_AT_ONCE: usize = 256;

/// A commit that is under way, or is about to be tried again.
type Attempt = AbortOnDropHandle<Result<(), CommitError>>;

pub(super) struct Writer {
    store: Arc<Store>,
    spool: Spool,
    requests: mpsc::UnboundedReceiver<Request>,
    backlog: Backlog,
    /// The pause before the next attempt, while commits fail.
    retry: Option<Duration>,
    pub(super) waiting: watch::Sender<usize>,
    tasks: TaskTracker,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CommitError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot read the spool: {0}")]
    Spool(#[from] io::Error),
    #[error("the commit panicked")]
    Panicked,
}

impl Writer {
    pub(super) fn new(
        store: Arc<Store>,
        mut spool: Spool,
        requests: mpsc::UnboundedReceiver<Request>,
        tasks: TaskTracker,
    ) -> Self {
        Self {
            store,
            backlog: Backlog::of_files(spool.take_existing_files()),
            spool,
            requests,
            retry: None,
            waiting: watch::Sender::new(0),
            tasks,
        }
    }

    pub(super) async fn run(mut self, stop: CancellationToken) {
        // A batch stays in the backlog until its commit has returned, so giving up at any point loses nothing.
        tokio::select! {
            () = self.commit_until_stopped(&stop) => {}
            () = async { stop.cancelled().await; sleep(STOP_TIMEOUT).await } => {}
        }
        self.requests.close();
        while let Ok(request) = self.requests.try_recv() {
            self.backlog.add(request, Instant::now());
        }
        self.spool_after_failure().await;
        let lost: usize = self.backlog.batches.iter().filter(|b| b.file.is_none()).map(|b| b.saves.len()).sum();
        if lost > 0 {
            tracing::error!(lost, "neither the database nor the data folder took the last saves");
        } else if !self.backlog.batches.is_empty() {
            tracing::warn!("some times are waiting in the data folder, and will be saved at the next start");
        }
    }

    /// Whatever arrives during one commit goes into the next, so many finishers share a few syncs.
    async fn commit_until_stopped(&mut self, stop: &CancellationToken) {
        let (mut attempt, mut received) = (None, Vec::new());
        loop {
            if attempt.is_none() {
                attempt = self.start_attempt();
            }
            self.waiting.send_replace(self.backlog.saves_waiting());
            let overdue_at = self.backlog.waiting_since().map(|since| since + OVERDUE);
            let may_stop = attempt.is_none() || self.retry.is_some();
            tokio::select! {
                biased;
                Some(outcome) = async { Some(attempt.as_mut()?.await) } => {
                    attempt = None;
                    self.handle_outcome(outcome.unwrap_or(Err(CommitError::Panicked))).await;
                }
                Some(()) = async { sleep_until(overdue_at?).await; Some(()) } => {
                    tracing::warn!("saving is slow; the times wait in the data folder");
                    self.spool(Instant::now() - OVERDUE).await;
                }
                1.. = self.requests.recv_many(&mut received, REQUESTS_AT_ONCE) => {
                    for request in received.drain(..) {
                        self.backlog.add(request, Instant::now());
                    }
                    if self.backlog.fresh_bytes() > MAX_BACKLOG_BYTES {
                        self.spool(Instant::now()).await;
                    }
                }
                () = stop.cancelled(), if may_stop => return,
            }
        }
    }

    /// In a task of its own, so that the backlog is looked after however long the commit takes.
    fn start_attempt(&mut self) -> Option<Attempt> {
        let batch = self.backlog.choose_next()?;
        let (store, saves, file, pause) =
            (Arc::clone(&self.store), Arc::clone(&batch.saves), batch.file.clone(), self.retry);
        Some(AbortOnDropHandle::new(tokio::spawn(async move {
            if let Some(pause) = pause {
                sleep(pause).await;
            }
            match file {
                Some(path) if saves.is_empty() => commit_file(&store, path).await,
                _ => Ok(store.commit(store.server_id(), &saves).await?),
            }
        })))
    }

    async fn handle_outcome(&mut self, outcome: Result<(), CommitError>) {
        if let Err(error) = outcome {
            tracing::error!(%error, "cannot save; the times wait in the data folder, and the server keeps trying");
            self.retry = Some(self.retry.map_or(FIRST_RETRY, |last| SLOWEST_RETRY.min(2 * last)));
            return self.spool_after_failure().await;
        }
        if self.retry.take().is_some() {
            tracing::info!("saving works again");
        }
        if let Some(batch) = self.backlog.batches.pop_front() {
            // Ranks are read on other connections, so looking them up holds up no save.
            self.tasks.spawn(report_saved(Arc::clone(&self.store), batch.listeners));
            if let Some(path) = batch.file.filter(|_| !batch.saves.is_empty()) {
                Spool::remove(path).await;
            }
        }
    }

    async fn spool_after_failure(&mut self) {
        self.spool(Instant::now()).await;
        for batch in &mut self.backlog.batches {
            batch.barriers.clear();
        }
    }

    /// Copies all that is waiting to the spool. Only then are the finishers who came by `late_since` told of the delay.
    async fn spool(&mut self, late_since: Instant) {
        self.backlog.close_batches();
        for batch in &mut self.backlog.batches {
            if batch.file.is_none() {
                let written = self.spool.write(Arc::clone(&batch.saves)).await;
                batch.file = written.inspect_err(|error| tracing::error!(%error, "cannot write to the spool")).ok();
            }
            if batch.waiting_since.is_some_and(|since| since <= late_since) {
                batch.announce_delay();
            }
        }
        let lost = self.backlog.evict(MAX_BACKLOG_BYTES);
        if lost > 0 {
            tracing::error!(lost, "the database, the data folder and the memory for waiting saves are all unusable");
        }
    }
}

/// Commits what is waiting in the spool, whether or not the server that put it there is running.
pub(crate) async fn commit_spool(store: &Store, folder: PathBuf) -> Result<(), CommitError> {
    for path in Spool::files(folder).await? {
        commit_file(store, path).await?;
    }
    Ok(())
}

async fn commit_file(store: &Store, path: PathBuf) -> Result<(), CommitError> {
    if let Some(file) = Spool::read(path.clone()).await? {
        store.commit(&file.server, &file.saves).await?;
        Spool::remove(path).await;
    }
    Ok(())
}

async fn report_saved(store: Arc<Store>, listeners: Vec<SaveListener>) {
    let mut can_read = true;
    for listener in listeners {
        let mut ranks = Vec::new();
        if can_read {
            match store.ranks(&listener.race, listener.run).await {
                Ok(found) => ranks = found,
                Err(error) => {
                    // The times are saved anyway, and the other finishers should not each wait for a query to fail.
                    tracing::warn!(%error, "cannot look up ranks");
                    can_read = false;
                }
            }
        }
        (listener.notify)(SaveStatus::Saved(ranks));
    }
}
