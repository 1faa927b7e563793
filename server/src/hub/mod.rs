//! What all of one server's tasks share.

mod cluster;
mod directory;
mod errands;
mod links;
mod live_room;
mod pace;
#[cfg(test)]
mod tests;
mod workshop;

use std::{sync::Arc, time::Instant};

use jiff::Timestamp;
use mazerace_protocol::{Failure, MazeChoice};
use tokio_util::task::TaskTracker;

pub(crate) use self::{cluster::Whereabouts, live_room::LiveRoom};
use self::{directory::Directory, links::Links, pace::Pace, workshop::Workshop};
use crate::{
    Config,
    addresses::Addresses,
    failures,
    metrics::Metrics,
    saver::{Saver, Spool},
    store::{Store, StoreError},
};

pub(crate) struct Hub {
    pub(crate) config: Config,
    pub(crate) store: Arc<Store>,
    pub(crate) saver: Saver,
    pub(crate) directory: Directory,
    pub(crate) links: Links,
    pub(crate) addresses: Arc<Addresses>,
    pub(crate) workshop: Workshop,
    pub(crate) metrics: Metrics,
    /// The WebSocket tasks, which a stopping server lets say goodbye.
    pub(crate) sockets: TaskTracker,
    pace: Pace,
}

impl Hub {
    pub(crate) fn new(config: Config, store: Store, spool: Spool) -> Arc<Self> {
        let (store, now) = (Arc::new(store), Instant::now());
        Arc::new(Self {
            saver: Saver::start(Arc::clone(&store), spool),
            store,
            directory: Directory::default(),
            links: Links::default(),
            addresses: Arc::new(Addresses::new(&config.limits, now)),
            workshop: Workshop::new(),
            metrics: Metrics::new(),
            sockets: TaskTracker::new(),
            pace: Pace::new(now),
            config,
        })
    }

    /// Fails if the choice is an upload that is not there.
    pub(crate) async fn check_maze(&self, choice: &MazeChoice) -> Result<(), Failure> {
        match choice {
            MazeChoice::Uploaded { id } if !self.store.has_upload(id, Timestamp::now()).await? => {
                Err(failures::no_such_maze())
            }
            _ => Ok(()),
        }
    }
}

/// The cause is for the operator's log, not for clients.
impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the database failed");
        failures::unavailable()
    }
}
