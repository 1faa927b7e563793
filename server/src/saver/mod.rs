//! Getting every save into the database: in batches, and through files on disk while the database is down or slow.

mod backlog;
mod renames;
mod request;
mod spool;
#[cfg(test)]
mod tests;
mod writer;

use std::{sync::Arc, time::Duration};

use mazerace_room::Save;
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{request::Request, writer::Writer};
pub(crate) use self::{request::SaveListener, spool::Spool, writer::commit_spool};
use crate::store::Store;

/// The longest that a reader waits for the saves before it.
const CATCH_UP_TIMEOUT: Duration = Duration::from_secs(2);

/// Takes saves without ever waiting, and has them written by a task of its own.
pub(crate) struct Saver {
    /// The writer keeps emptying this, also during a commit, into a backlog that has a bound.
    requests: mpsc::UnboundedSender<Request>,
    waiting: watch::Receiver<usize>,
    stop: CancellationToken,
    tasks: TaskTracker,
}

impl Saver {
    /// Begins with whatever earlier servers left in the spool.
    pub(crate) fn start(store: Arc<Store>, spool: Spool) -> Self {
        let (requests, receiver) = mpsc::unbounded_channel();
        let (stop, tasks) = (CancellationToken::new(), TaskTracker::new());
        let writer = Writer::new(store, spool, receiver, tasks.clone());
        let waiting = writer.waiting.subscribe();
        tasks.spawn(writer.run(stop.clone()));
        Self { requests, waiting, stop, tasks }
    }

    /// How many saves are not in the database yet.
    pub(crate) fn waiting(&self) -> usize {
        *self.waiting.borrow()
    }

    pub(crate) fn submit(&self, save: Save, listener: Option<SaveListener>) {
        if self.requests.send(Request::Save(save, listener)).is_err() {
            tracing::error!("a save came after the writer had stopped, and is lost");
        }
    }

    /// Waits briefly for the saves submitted so far, so that a client can read back what it has just been told about.
    pub(crate) async fn catch_up(&self) {
        let (barrier, passed) = oneshot::channel();
        if self.requests.send(Request::Barrier(Arc::new(barrier))).is_ok() {
            let _ = tokio::time::timeout(CATCH_UP_TIMEOUT, passed).await;
        }
    }

    /// Returns once every save is in the database or the spool, and its listener has been told.
    pub(crate) async fn stop(&self) {
        self.stop.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}
