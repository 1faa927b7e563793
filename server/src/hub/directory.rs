//! The rooms of this server, by code.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use mazerace_protocol::{Failure, RoomCode};

use super::LiveRoom;
use crate::{failures, lock::lock, room::Room, store::RoomEntry};

/// Nobody knows when a room will close, so this is only a suggestion.
const RETRY_WHEN_FULL: Duration = Duration::from_secs(30);

/// Its lock is never taken while a room's is held, nor a room's under it.
#[derive(Default)]
pub(crate) struct Directory(Mutex<State>);

#[derive(Default)]
struct State {
    rooms: HashMap<RoomCode, Arc<LiveRoom>>,
    draining: bool,
}

impl Directory {
    /// Enters the room that `make` makes for an unused code: the `claimed` one, if there is one.
    pub(super) fn add(
        &self,
        max_rooms: usize,
        mut claimed: Option<RoomCode>,
        make: impl FnOnce(RoomCode) -> Arc<LiveRoom>,
    ) -> Result<Arc<LiveRoom>, Failure> {
        let mut state = lock(&self.0);
        if state.draining {
            return Err(failures::draining());
        }
        if state.rooms.len() >= max_rooms {
            return Err(failures::rate_limited("rooms on this server", RETRY_WHEN_FULL));
        }
        let code = loop {
            let code = claimed.take().unwrap_or_else(|| RoomCode::from_random(rand::random()));
            if !state.rooms.contains_key(&code) {
                break code;
            }
        };
        let room = make(code);
        state.rooms.insert(code, Arc::clone(&room));
        Ok(room)
    }

    pub(super) fn remove(&self, code: RoomCode) {
        lock(&self.0).rooms.remove(&code);
    }

    pub(crate) fn find(&self, code: RoomCode) -> Option<Arc<LiveRoom>> {
        lock(&self.0).rooms.get(&code).cloned()
    }

    pub(crate) fn rooms(&self) -> Vec<Arc<LiveRoom>> {
        lock(&self.0).rooms.values().cloned().collect()
    }

    /// In the order of their codes.
    pub(crate) fn entries(&self) -> Vec<RoomEntry> {
        let entry = |live: &Arc<LiveRoom>| Some((live.code, live.inspect(Room::listing)?));
        let mut entries: Vec<_> = self.rooms().iter().filter_map(entry).collect();
        entries.sort_by_key(|&(code, _)| code);
        entries
    }

    /// From now on no room is made and no race starts.
    pub(crate) fn drain(&self) {
        lock(&self.0).draining = true;
        for room in self.rooms() {
            room.drive(|room, _| room.handle_drain());
        }
    }
}
