//! For this workspace's own tests and programs. Nothing here is promised: it may change in any release.

// These were first exported from here. New code takes them from `mazerace_room`.
pub use mazerace_room::{
    ConnectionId, Course, CourseRequest, CourseRequestId as Ticket, Finish, Identity, JoinRequest as Arrival, Output,
    RaceRecord, Room, RunRecord, Save, SaveStatus as SaveNews,
};

pub use crate::{
    interfaces::{Network, OwnAddress, own_addresses},
    moderation::{remove_board_name, save_spooled},
    runtime::dedicated_runtime,
    store::{BoardCursor, Store, StoreError, StoredMaze, StoredRace, StoredTime},
};
