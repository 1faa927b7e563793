//! What all of one server's tasks share.

mod address_permits;
mod bot_planning;
mod budgets;
mod club_rooms;
mod cluster;
mod connections;
mod courses;
mod cpu_pool;
mod daily;
mod directory;
mod erasure;
mod load_meter;
mod room_handle;
mod room_senders;
mod room_services;
#[cfg(test)]
mod tests;
mod upload_check;
mod upload_shares;

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use jiff::Timestamp;
use mazerace_protocol::{Failure, RoomCode, Seat, ServerMessage, ServerUrl, Settings};
use mazerace_room::{Identity, JoinRequest, Room, RoomClub, failures};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tokio::{
    sync::{Notify, OwnedSemaphorePermit},
    time::{sleep, timeout},
};
use tokio_util::task::TaskTracker;

use self::{
    address_permits::AddressPermits, budgets::Budget, cluster::Cluster, connections::Connections, cpu_pool::CpuPool,
    daily::Daily, directory::Directory, load_meter::LoadMeter, room_services::RoomServices,
    upload_check::uploads_to_check, upload_shares::UploadShares,
};
pub(crate) use self::{cluster::RoomLookup, cpu_pool::SMALL_JOB_SIZE, daily::day_of, room_handle::RoomHandle};
use crate::{
    address_limits::{Activity, AddressLimits},
    client_address::ClientAddress,
    config::Config,
    https::Https,
    metrics::{Gauges, Metrics},
    saver::{Saver, Spool},
    sender::SocketSender,
    store::{Store, StoreError, clubs::Clubs},
    tunnel::{Tunnel, TunnelStatus},
};

/// How many large replays one address may be reading at once. Each is held in memory until it has been read.
const DOWNLOADS_PER_ADDRESS: usize = 2;
/// The same for large uploads, each of which is held until it has had its turn to be read.
const UPLOADS_PER_ADDRESS: usize = 4;
/// Fewer than the database has readers, so that one is always left for other addresses.
const READS_PER_ADDRESS: usize = 2;
/// As long as a read waits for the database itself.
const READ_TURN_TIMEOUT: Duration = Duration::from_secs(5);
const LOAD_RETRY: Duration = Duration::from_secs(1);

pub(crate) struct Hub {
    pub(crate) config: Config,
    pub(crate) store: Arc<Store>,
    pub(crate) saver: Arc<Saver>,
    pub(crate) clubs: Arc<Clubs>,
    club_room_opened: Notify,
    pub(crate) daily: Arc<Daily>,
    pub(crate) directory: Arc<Directory>,
    pub(crate) cluster: Cluster,
    pub(crate) connections: Connections,
    pub(crate) addresses: Arc<AddressLimits>,
    pub(crate) upload_shares: Arc<UploadShares>,
    pub(crate) downloads: AddressPermits,
    pub(crate) large_uploads: AddressPermits,
    reads: AddressPermits,
    pub(crate) cpu_pool: Arc<CpuPool>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) tunnel: Tunnel,
    /// Set once the port is known.
    pub(crate) https: OnceLock<Arc<Https>>,
    /// The WebSockets' tasks. A stopping server waits for them to send their close frames.
    pub(crate) sockets: TaskTracker,
    room_services: Arc<RoomServices>,
}

impl Hub {
    pub(crate) fn new(config: Config, store: Store, spool: Spool, tunnel: Tunnel) -> Arc<Self> {
        let (store, directory, now) = (Arc::new(store), Arc::new(Directory::default()), Instant::now());
        let services = RoomServices {
            store: Arc::clone(&store),
            saver: Arc::new(Saver::start(Arc::clone(&store), spool)),
            clubs: Arc::new(Clubs::new(Arc::clone(&store), config.limits.club_expiry())),
            daily: Arc::new(Daily::new(Arc::clone(&store))),
            cpu_pool: Arc::new(CpuPool::new()),
            metrics: Arc::new(Metrics::new()),
            addresses: Arc::new(AddressLimits::new(&config.limits, now)),
            upload_shares: Arc::new(UploadShares::new(&config.limits)),
            load: LoadMeter::new(now),
        };
        Arc::new(Self {
            cluster: Cluster::new(Arc::clone(&store), Arc::clone(&directory)),
            store,
            directory,
            saver: Arc::clone(&services.saver),
            clubs: Arc::clone(&services.clubs),
            club_room_opened: Notify::new(),
            daily: Arc::clone(&services.daily),
            cpu_pool: Arc::clone(&services.cpu_pool),
            metrics: Arc::clone(&services.metrics),
            connections: Connections::default(),
            addresses: Arc::clone(&services.addresses),
            upload_shares: Arc::clone(&services.upload_shares),
            downloads: AddressPermits::new(DOWNLOADS_PER_ADDRESS),
            large_uploads: AddressPermits::new(UPLOADS_PER_ADDRESS),
            reads: AddressPermits::new(READS_PER_ADDRESS),
            sockets: TaskTracker::new(),
            tunnel,
            https: OnceLock::new(),
            room_services: Arc::new(services),
            config,
        })
    }

    /// Reads what the server needs from the database once, trying until it answers.
    pub(crate) async fn load(&self) {
        while self.store.finish_upgrade().await.is_err() || self.daily.refresh(Timestamp::now()).await.is_err() {
            sleep(LOAD_RETRY).await;
        }
        // The spool may have held times of today, in another maze.
        self.saver.catch_up().await;
        let _ = self.daily.refresh(Timestamp::now()).await;
    }

    /// A game is not a public server: whoever comes by its tunnel may join its rooms and race their ghosts, and no more.
    pub(crate) fn is_guest(&self, address: ClientAddress) -> bool {
        self.config.is_game && address.is_by_tunnel()
    }

    /// The address that the operator has given it.
    pub(crate) fn lasting_url(&self) -> Option<ServerUrl> {
        self.config.public_url.clone().or_else(|| Some(self.https.get()?.url.clone()))
    }

    pub(crate) fn has_changing_address(&self) -> bool {
        self.config.is_game || self.tunnel.status() != TunnelStatus::Off && self.lasting_url().is_none()
    }

    /// The answer to `get_daily`.
    pub(crate) async fn daily_status(
        &self,
        address: ClientAddress,
        identity: &Identity,
    ) -> Result<ServerMessage, Failure> {
        // A try that was spent just now may still be on its way to the database.
        self.saver.catch_up().await;
        let _turn = self.read_turn(address).await?;
        Ok(self.daily.status(identity, Timestamp::now()).await?)
    }

    /// Opens a room under an unused code. `sender` and `address` are the creator's.
    pub(crate) async fn create_room(
        &self,
        settings: Settings,
        creator: JoinRequest,
        sender: &Arc<SocketSender>,
        address: ClientAddress,
    ) -> Result<Arc<RoomHandle>, Failure> {
        self.open_room(self.new_code().await, settings, None, creator, sender, address)
    }

    async fn new_code(&self) -> RoomCode {
        self.cluster.claim_code().await.unwrap_or_else(|| RoomCode::from_random(rand::random()))
    }

    fn open_room(
        &self,
        code: RoomCode,
        settings: Settings,
        club: Option<RoomClub>,
        creator: JoinRequest,
        sender: &Arc<SocketSender>,
        address: ClientAddress,
    ) -> Result<Arc<RoomHandle>, Failure> {
        let limits = &self.config.limits;
        let handle = self.directory.add(limits.max_rooms, code, |code| {
            let (host, directory) = ((creator.connection, Arc::clone(sender)), Arc::clone(&self.directory));
            let room =
                Room::new(Instant::now(), code, settings, club, creator, limits, ChaCha8Rng::from_seed(rand::random()));
            let room = if self.is_guest(address) { room.solo() } else { room };
            RoomHandle::new(code, room, host, address, Arc::clone(&self.room_services), move || directory.remove(code))
        })?;
        handle.start();
        Ok(handle)
    }

    /// Looks a code up for someone who may be guessing. `code` is `None` if what they sent is not one.
    ///
    /// An address that has missed too often waits its turn for a right code as for a wrong one, or the wait itself
    /// would tell them apart. There is no wait for a seat, or for a room that the address has already been in.
    pub(crate) async fn find_room(
        &self,
        address: ClientAddress,
        code: Option<RoomCode>,
        seat: Option<&Seat>,
    ) -> Result<RoomLookup, Failure> {
        if let Some(room) = code.and_then(|code| self.directory.find(code)).filter(|room| room.knows(address, seat)) {
            return Ok(RoomLookup::Local(room));
        }
        let must_wait = self.addresses.check(address, Activity::FailedJoin, Instant::now()).is_err();
        if must_wait {
            let turn = self.addresses.wait_for(address, Activity::FailedJoin, 1).await;
            turn.map_err(|wait| failures::rate_limited("failed joins from your address", wait))?;
        }
        let found = if let Some(code) = code { self.cluster.locate(code).await? } else { RoomLookup::NotFound };
        if matches!(found, RoomLookup::NotFound) && !must_wait {
            let _ = self.addresses.take(address, Activity::FailedJoin, Instant::now());
        }
        Ok(found)
    }

    pub(crate) fn budget(&self, address: ClientAddress) -> Budget<'_> {
        Budget { addresses: &self.addresses, address }
    }

    /// To be held while reading the database at an address's request.
    pub(crate) async fn read_turn(&self, address: ClientAddress) -> Result<Option<OwnedSemaphorePermit>, Failure> {
        timeout(READ_TURN_TIMEOUT, self.reads.acquire(address)).await.map_err(|_| failures::unavailable())
    }

    /// Checks each upload that `wanted` would race in a way that the settings `before` did not.
    pub(crate) async fn check_uploads(
        &self,
        address: ClientAddress,
        before: &Settings,
        wanted: &Settings,
    ) -> Result<(), Failure> {
        for (id, round) in uploads_to_check(before, wanted) {
            let _turn = self.read_turn(address).await?;
            let (width, height) =
                self.store.upload_size(&id, Timestamp::now()).await?.ok_or_else(failures::no_such_maze)?;
            round.check_maze_size(width, height).map_err(failures::bad_settings)?;
        }
        Ok(())
    }

    pub(crate) fn gauges(&self) -> Gauges {
        let rooms = self.directory.rooms();
        Gauges {
            connections: self.connections.count(),
            rooms: rooms.len(),
            rooms_racing: rooms.iter().filter(|room| room.is_racing()).count(),
            saves_waiting: self.saver.waiting(),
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
