//! Rooms across the servers that share a PostgreSQL database. A lone server has only its own.

use std::{
    cmp::Reverse,
    convert::Infallible,
    future,
    sync::Arc,
    time::{Duration, Instant},
};

use mazerace_protocol::{Failure, Phase, RoomCode, ServerUrl, api::RoomSummary};
use mazerace_room::failures;
use tokio::time::sleep;

use super::{directory::Directory, room_handle::RoomHandle};
use crate::store::{Leases, RENEW_EVERY, Store};

/// How many public rooms are listed at once.
const MAX_LISTED_ROOMS: usize = 500;
/// How soon the other servers learn of a change to a room, and a failed renewal is tried again.
const REPORT_EVERY: Duration = Duration::from_secs(1);
const CLAIM_ATTEMPTS: usize = 3;

pub(crate) enum RoomLookup {
    Local(Arc<RoomHandle>),
    Remote(ServerUrl),
    NotFound,
}

pub(crate) struct Cluster {
    store: Arc<Store>,
    directory: Arc<Directory>,
}

impl Cluster {
    pub(super) fn new(store: Arc<Store>, directory: Arc<Directory>) -> Self {
        Self { store, directory }
    }

    /// Fails if the room may be on another server, and the database cannot say.
    pub(crate) async fn locate(&self, code: RoomCode) -> Result<RoomLookup, Failure> {
        if let Some(handle) = self.directory.find(code) {
            return Ok(RoomLookup::Local(handle));
        }
        let Some(database) = self.shared_database() else { return Ok(RoomLookup::NotFound) };
        let is_complete = database.knows_every_server();
        let owner = if database.is_connected() { database.owner(code).await? } else { None };
        match owner {
            Some(owner) => Ok(RoomLookup::Remote(owner)),
            None if is_complete => Ok(RoomLookup::NotFound),
            None => Err(failures::unavailable()),
        }
    }

    /// Lobbies first, and among those the fullest. In an outage, only those that can be joined: this server's.
    pub(crate) async fn public_rooms(&self) -> Vec<RoomSummary> {
        let mut listed: Vec<_> = self.directory.entries().into_iter().filter_map(|(_, listing)| listing).collect();
        if let Some(database) = self.shared_database().filter(|database| database.is_connected()) {
            listed.extend(database.others_public_rooms(MAX_LISTED_ROOMS).await.unwrap_or_default());
        }
        listed.sort_by_key(|room| (room.phase != Phase::Lobby, Reverse(room.racers), room.code));
        listed.truncate(MAX_LISTED_ROOMS);
        listed
    }

    /// Where the pages of the other servers come from.
    pub(crate) async fn public_urls(&self) -> Result<Vec<ServerUrl>, Failure> {
        let Some(database) = self.shared_database() else { return Ok(Vec::new()) };
        Ok(database.public_urls().await?)
    }

    /// A code that no other server uses. In an outage the room is made anyway, and the next renewal claims its code.
    pub(super) async fn claim_code(&self) -> Option<RoomCode> {
        let database = self.shared_database().filter(|database| database.is_connected())?;
        for _ in 0..CLAIM_ATTEMPTS {
            let code = RoomCode::from_random(rand::random());
            if database.claim(code).await.ok()? {
                return Some(code);
            }
        }
        None
    }

    /// Tells the other servers that this one is running, and which rooms it has.
    pub(crate) async fn keep_lease(&self) -> Infallible {
        let Some(leases) = self.store.leases() else { return future::pending().await };
        let (mut reported, mut is_failing) = (None, false);
        loop {
            let rooms = if leases.shares_rooms() { self.directory.entries() } else { Vec::new() };
            let now = Instant::now();
            if reported.as_ref().is_none_or(|(last, due)| *last != rooms || *due <= now) {
                let renewed = leases.renew(&rooms).await;
                match (&renewed, is_failing) {
                    (Err(error), false) => tracing::error!(%error, "lost touch with the database; races go on"),
                    (Ok(()), true) => tracing::info!("the database is back"),
                    _ => {}
                }
                is_failing = renewed.is_err();
                reported = renewed.is_ok().then_some((rooms, now + RENEW_EVERY));
            }
            sleep(REPORT_EVERY).await;
        }
    }

    /// `None` unless this server shares its rooms.
    fn shared_database(&self) -> Option<&Leases> {
        self.store.leases().filter(|leases| leases.shares_rooms())
    }
}
