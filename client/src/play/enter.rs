//! The ways into a room: alone, as its host, by invite, by bare code, and by taking whichever is open.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::Instant;

use futures_util::{StreamExt, stream};
use mazerace_game::Solo;
use mazerace_game::room::{self, RoomKind};
use mazerace_maze::Maze;
use mazerace_protocol::{ErrorCode, MazeChoice, Phase, RoomCode, ServerUrl, Settings};
use mazerace_session::{Ending, Entry, Identity};

use super::hide_invite::code_label;
use super::user_error::UserError;
use crate::host::{self, OwnServer, SoloServer};
use crate::net::{Connection, NotAdmitted, api, lan};
use crate::profile::Credentials;

/// How many listed rooms a quick race tries before it makes its own.
const QUICK_RACE_TRIES: usize = 3;

/// A room that the player has just got into.
pub(crate) struct Arrival {
    pub(super) own_server: Option<OwnServer>,
    /// As it was dialled. The player's key belongs to this address, wherever a cluster has sent them on to.
    pub(super) server: ServerUrl,
    pub(super) connection: Connection,
    pub(super) kind: RoomKind,
}

pub(crate) async fn solo(player: Credentials, server: SoloServer, solo: Solo) -> Result<Arrival, UserError> {
    let arrival = create_as(player.identity(None), server.url().await?, solo.settings, solo.maze, false).await?;
    Ok(Arrival { kind: RoomKind::Solo(solo.challenge), ..arrival })
}

/// Starts a server in this process, and opens a room on it that the local network can see.
pub(crate) async fn host_here(
    player: Credentials,
    data_dir: PathBuf,
    maze: Option<Maze>,
    watch: bool,
) -> Result<Arrival, UserError> {
    let own = OwnServer::for_guests(data_dir).await?;
    let arrival = create_as(player.identity(None), own.url(), public_room(), maze, watch).await?;
    Ok(Arrival { own_server: Some(own), kind: RoomKind::OwnServer, ..arrival })
}

/// `maze` takes the place of the one in `settings`.
pub(crate) async fn create(
    player: Credentials,
    server: ServerUrl,
    settings: Settings,
    maze: Option<Maze>,
    watch: bool,
) -> Result<Arrival, UserError> {
    create_as(player.identity(Some(&server)), server, settings, maze, watch).await
}

pub(crate) async fn join(player: Credentials, server: ServerUrl, entry: Entry) -> Result<Arrival, UserError> {
    Ok(connect(player.identity(Some(&server)), server, entry).await?)
}

/// Looks for the room on this computer, on the `recent` servers and on the local network.
pub(crate) async fn by_code(
    player: Credentials,
    code: RoomCode,
    watch: bool,
    recent: Vec<ServerUrl>,
) -> Result<Arrival, UserError> {
    let mut servers: Vec<ServerUrl> = host::usual_addresses().filter(|usual| !recent.contains(usual)).collect();
    servers.extend(recent);
    // All are asked at once, but joined one at a time, since two addresses may be one server.
    let ask = |server: ServerUrl| async move { api::rooms(&server).await.map(|_| server) };
    let mut answers = stream::iter(servers).chain(lan::servers()).map(ask).buffer_unordered(usize::MAX).boxed();
    while let Some(answer) = answers.next().await {
        let Ok(server) = answer else { continue };
        match connect(player.identity(Some(&server)), server, Entry::Join { room: code, watch }).await {
            Err(NotAdmitted::Ended(Ending::Refused(failure))) if failure.code == ErrorCode::NoSuchRoom => {}
            Err(NotAdmitted::Unreachable(_)) => {}
            found => return Ok(found?),
        }
    }
    Err(UserError(t!("code-not-found", code = code_label(code))))
}

/// Joins a public room, preferably a busy one between races, or else makes one.
pub(crate) async fn quick_race(player: Credentials, server: ServerUrl) -> Result<Arrival, UserError> {
    let mut rooms = api::rooms(&server).await?;
    rooms.sort_by_key(|room| (room.phase != Phase::Lobby, Reverse(room.racers)));
    for listed in rooms.iter().take(QUICK_RACE_TRIES) {
        match connect(player.identity(Some(&server)), server.clone(), Entry::Join { room: listed.code, watch: false })
            .await
        {
            Err(NotAdmitted::Ended(Ending::Refused(_) | Ending::Kicked)) => {}
            found => return Ok(found?),
        }
    }
    create(player, server, public_room(), None, false).await
}

fn public_room() -> Settings {
    Settings { public: true, ..Settings::default() }
}

async fn create_as(
    identity: Identity,
    server: ServerUrl,
    mut settings: Settings,
    maze: Option<Maze>,
    watch: bool,
) -> Result<Arrival, UserError> {
    if let Some(maze) = maze {
        settings.maze = MazeChoice::Uploaded { id: api::upload(&server, &maze).await? };
    }
    Ok(connect(identity, server, Entry::Create { settings, watch }).await?)
}

async fn connect(identity: Identity, server: ServerUrl, entry: Entry) -> Result<Arrival, NotAdmitted> {
    let session = room::session(Instant::now(), identity, server.clone(), entry);
    let connection = Connection::open(session).entered().await?;
    Ok(Arrival { own_server: None, server, connection, kind: RoomKind::Remote })
}
