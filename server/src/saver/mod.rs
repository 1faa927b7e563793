//! Getting every save into the database: in order, in batches, and by way of the disk while the database is away.

mod backlog;
mod spool;
#[cfg(test)]
mod tests;
mod writer;

use std::{sync::Arc, time::Duration};

use mazerace_protocol::{PlayerId, RaceId};
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub(crate) use self::spool::Spool;
use self::writer::Writer;
use crate::{record::Save, room::SaveNews, store::Store};

/// The longest that a reader waits for the saves before it.
const CATCH_UP_PATIENCE: Duration = Duration::from_secs(2);

/// Takes saves without ever waiting, and has them written by a task of its own.
pub(crate) struct Saver {
    /// The writer empties this before each attempt, into a backlog that has a bound.
    requests: mpsc::UnboundedSender<Request>,
    waiting: watch::Receiver<usize>,
    stop: CancellationToken,
    tasks: TaskTracker,
}

enum Request {
    Save(Save, Option<Listener>),
    /// Dropped once what came before it is written, or cannot be.
    Mark(oneshot::Sender<()>),
}

/// Someone who wants to hear how the saving of a finish goes.
pub(crate) struct Listener {
    pub(crate) race: RaceId,
    pub(crate) run: PlayerId,
    pub(crate) tell: Box<dyn Fn(SaveNews) + Send + Sync>,
}

impl Saver {
    /// Begins with whatever earlier servers left in the spool.
    pub(crate) fn start(store: Arc<Store>, spool: Spool) -> Self {
        let (requests, inbox) = mpsc::unbounded_channel();
        let (stop, tasks) = (CancellationToken::new(), TaskTracker::new());
        let writer = Writer::new(store, spool, inbox, tasks.clone());
        let waiting = writer.waiting.subscribe();
        tasks.spawn(writer.run(stop.clone()));
        Self { requests, waiting, stop, tasks }
    }

    /// How many saves were not in the database when the writer last began an attempt.
    pub(crate) fn waiting(&self) -> usize {
        *self.waiting.borrow()
    }

    pub(crate) fn submit(&self, save: Save, listener: Option<Listener>) {
        if self.requests.send(Request::Save(save, listener)).is_err() {
            tracing::error!("a save came after the writer had stopped, and is lost");
        }
    }

    /// Waits briefly for the saves submitted so far, so that a client can read back what it has just been told about.
    pub(crate) async fn catch_up(&self) {
        let (mark, passed) = oneshot::channel();
        if self.requests.send(Request::Mark(mark)).is_ok() {
            let _ = tokio::time::timeout(CATCH_UP_PATIENCE, passed).await;
        }
    }

    /// Returns once every save is in the database or the spool, and its listener has been told.
    pub(crate) async fn stop(&self) {
        self.stop.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}
