//! Opening, running and stopping a server.
//!
//! Its futures are boxed, since an `async fn` and all that it awaits are compiled again in each program that calls it.

use std::{convert::Infallible, fmt, future, sync::Arc, time::Duration};

use futures_util::future::BoxFuture;
use mazerace_protocol::CloseCode;
use mazerace_room::Room;
use tokio::{
    net::TcpListener,
    time::{sleep, timeout},
};

use crate::{
    announce::Announcement,
    config::Config,
    error::OpenError,
    http::{self, Entrance},
    https::{self, CertificateFile},
    hub::Hub,
    saver::Spool,
    shutdown::{Mode, Shutdown},
    socket::CLOSE_TIMEOUT,
    store::{IfUnreachable, Location, Store},
    tunnel::{self, Tunnel},
};

/// How long running races have to end when the server is told to stop.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(30);
const DRAIN_POLL: Duration = Duration::from_millis(50);
/// The database is safe without being closed, so a query that hangs is not waited for.
const STORE_CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// A server whose database is open.
pub struct Server {
    config: Config,
    store: Store,
    spool: Spool,
    tunnel: Tunnel,
    certificates: Option<CertificateFile>,
}

impl Server {
    /// Opens the data folder and the database, making or upgrading them as needed.
    pub fn open(config: Config) -> BoxFuture<'static, Result<Self, OpenError>> {
        Box::pin(async {
            tokio::fs::create_dir_all(&config.data_dir).await.map_err(OpenError::folder(&config.data_dir))?;
            let location = Location::of(&config)?;
            tracing::info!(data_dir = %config.data_dir.display(), database = %location, "starting");
            let spool_folder = Spool::folder(&config.data_dir, &location);
            // A database that has never answered is more likely mistyped than down.
            let if_unreachable = if spool_folder.exists() { IfUnreachable::Continue } else { IfUnreachable::Fail };
            let store = Store::open_at(location, &config, if_unreachable).await?;
            let spool = Spool::open(spool_folder, store.server_id()).await?;
            if let Some(leases) = store.leases().filter(|leases| leases.is_connected()) {
                // So that the first room can claim its code. A failure is tried again, and logged, once the server runs.
                let _ = leases.renew(&[]).await;
                if !leases.shares_rooms() {
                    tracing::info!("without a public URL, this server shares its boards but not its rooms");
                }
            }
            let certificates =
                config.https.as_ref().map(|https| CertificateFile::open(&config.data_dir, https)).transpose()?;
            Ok(Self { config, store, spool, tunnel: Tunnel::new(), certificates })
        })
    }

    /// Its tunnel, which is off until it is started.
    pub fn tunnel(&self) -> Tunnel {
        self.tunnel.clone()
    }

    /// Serves on `listener` until `shutdown` resolves, and then stops in the way that it says.
    ///
    /// Let it return: dropping this future skips the last saves.
    pub async fn run(self, listener: TcpListener, shutdown: impl Future<Output = Shutdown> + Send + 'static) {
        self.run_boxed(listener, Box::pin(shutdown)).await;
    }

    fn run_boxed(self, listener: TcpListener, shutdown: BoxFuture<'static, Shutdown>) -> BoxFuture<'static, ()> {
        Box::pin(async {
            let _announcement = self.config.announce.then(|| Announcement::of(&listener));
            let hub = Hub::new(self.config, self.store, self.spool, self.tunnel);
            let listening = async {
                match self.certificates {
                    Some(certificates) => https::serve(&hub, listener, certificates).await,
                    None => http::accept(&hub, listener, Entrance::Plain).await,
                }
            };
            // The tunnel ends last, since it carries the last words to its clients.
            tokio::select! {
                () = serve(&hub, listening, shutdown) => {}
                never = tunnel::keep(&hub) => match never {},
            }
            let _ = timeout(STORE_CLOSE_TIMEOUT, hub.store.close()).await;
            tracing::info!("stopped");
        })
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("data_dir", &self.config.data_dir).finish_non_exhaustive()
    }
}

async fn serve(hub: &Arc<Hub>, listening: impl Future<Output = Infallible>, shutdown: impl Future<Output = Shutdown>) {
    let stopping = async {
        match shutdown.await.0 {
            Mode::Drain { cut_short } => drain(hub, cut_short).await,
            Mode::CloseRooms => {
                hub.directory.drain();
                close_everything(hub, CloseCode::ROOM_CLOSED);
            }
        }
    };
    // Accepting goes on through the drain, so that a racer who drops can still come back and finish.
    tokio::select! {
        () = stopping => {}
        never = listening => match never {},
        never = async { hub.load().await; future::pending::<Infallible>().await } => match never {},
        never = hub.keep_clubs() => match never {},
        never = hub.keep_erasing() => match never {},
        never = hub.cluster.keep_lease() => match never {},
    }
    hub.sockets.close();
    let _ = tokio::join!(hub.saver.stop(), timeout(CLOSE_TIMEOUT, hub.sockets.wait()));
}

async fn drain(hub: &Arc<Hub>, cut_short: BoxFuture<'static, ()>) {
    hub.directory.drain();
    tracing::info!("stopping once the running races have ended");
    let races_end = async {
        while hub.directory.rooms().iter().any(|room| room.is_racing()) {
            sleep(DRAIN_POLL).await;
        }
    };
    tokio::select! {
        _ = timeout(DRAIN_TIMEOUT, races_end) => {}
        () = cut_short => {}
    }
    for room in hub.directory.rooms() {
        room.update(Room::handle_end);
    }
    // Before the connections close, so that finishers get `saved`.
    hub.saver.stop().await;
    close_everything(hub, CloseCode::GOING_AWAY);
}

fn close_everything(hub: &Hub, code: CloseCode) {
    for room in hub.directory.rooms() {
        room.update(|room, now| room.handle_close(now, code));
    }
    hub.connections.close_all(code);
}
