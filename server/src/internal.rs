//! Seams for this workspace's own tests and programs. Nothing here is promised: it may change in any release.
//!
//! To drive a [`Room`] without a server, answer `hello` yourself, make the room with [`Room::new`] for `create`, call
//! [`Room::handle_join`] for `join` and [`Room::handle_message`] for everything else, and act on each [`Output`].

pub use crate::{
    record::{Finish, RaceRecord, RunRecord, Save},
    room::{Arrival, ConnectionId, Course, CourseRequest, Identity, Output, Room, SaveNews, Ticket},
    store::{Store, StoreError, StoredRace, StoredTime},
    workers::dedicated_runtime,
};
