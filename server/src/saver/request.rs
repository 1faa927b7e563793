//! What the saver's handle sends to its writer task.

use std::sync::Arc;

use mazerace_protocol::{PlayerId, RaceId};
use mazerace_room::{Save, SaveStatus};
use tokio::sync::oneshot;

pub(super) enum Request {
    Save(Save, Option<SaveListener>),
    Barrier(Barrier),
}

/// Its last copy is dropped once every earlier save is written, or cannot be.
pub(super) type Barrier = Arc<oneshot::Sender<()>>;

/// Is told how the saving of one finish goes.
pub(crate) struct SaveListener {
    pub(crate) race: RaceId,
    pub(crate) run: PlayerId,
    pub(crate) notify: Box<dyn Fn(SaveStatus) + Send + Sync>,
}
