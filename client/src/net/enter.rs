//! The ways into a room: by invite, by bare code, by making one, and by taking whichever is open.

use std::cmp::Reverse;
use std::time::Instant;

use futures_util::{StreamExt, stream};
use mazerace_protocol::{ErrorCode, Phase, RoomCode, ServerUrl, Settings};
use mazerace_session::{Ending, Entry, Identity, Session};

use super::Connection;
use super::api::{self, RequestError};
use crate::host::HostError;

/// How many listed rooms a quick race tries before it makes its own.
const QUICK_RACE_TRIES: usize = 3;

#[derive(Debug, thiserror::Error)]
pub(crate) enum EnterError {
    #[error("{}: {ending}", server.label())]
    Turned { server: ServerUrl, ending: Ending },
    #[error("no room {0} is open on this computer, nearby or on a recent server: ask for the whole invite")]
    CodeNotFound(RoomCode),
    #[error(transparent)]
    Request(#[from] RequestError),
    #[error(transparent)]
    Host(#[from] HostError),
}

pub(crate) async fn room(identity: Identity, server: ServerUrl, entry: Entry) -> Result<Connection, EnterError> {
    let session = Session::new(Instant::now(), identity, server.clone(), entry);
    Connection::open(session).entered().await.map_err(|ending| EnterError::Turned { server, ending })
}

/// Looks for the room on this computer, on the `recent` servers and on the local network.
pub(crate) async fn by_code(
    identity: Identity,
    code: RoomCode,
    watch: bool,
    recent: Vec<ServerUrl>,
) -> Result<Connection, EnterError> {
    let mut servers: Vec<ServerUrl> = crate::host::usual_addresses().filter(|usual| !recent.contains(usual)).collect();
    servers.extend(recent);
    // All are called at once, but joined one at a time, since two addresses may be one server.
    let call = |server: ServerUrl| async move { api::rooms(&server).await.map(|_| server) };
    let mut calls = stream::iter(servers).chain(super::lan::servers()).map(call).buffer_unordered(usize::MAX).boxed();
    while let Some(answer) = calls.next().await {
        let Ok(server) = answer else { continue };
        match room(identity.clone(), server, Entry::Join { room: code, watch }).await {
            Err(EnterError::Turned { ending: Ending::Refused(failure), .. })
                if failure.code == ErrorCode::NoSuchRoom => {}
            Err(EnterError::Turned { ending: Ending::Unreachable, .. }) => {}
            found => return found,
        }
    }
    Err(EnterError::CodeNotFound(code))
}

/// Joins a public room, a full one between races for choice, or else makes one.
pub(crate) async fn quick_race(identity: Identity, server: ServerUrl) -> Result<Connection, EnterError> {
    let mut rooms = api::rooms(&server).await?;
    rooms.sort_by_key(|room| (room.phase != Phase::Lobby, Reverse(room.racers)));
    for listed in rooms.iter().take(QUICK_RACE_TRIES) {
        match room(identity.clone(), server.clone(), Entry::Join { room: listed.code, watch: false }).await {
            Err(EnterError::Turned { ending: Ending::Refused(_) | Ending::Kicked, .. }) => {}
            found => return found,
        }
    }
    let mut settings = Settings::default();
    settings.public = true;
    room(identity, server, Entry::Create { settings, watch: false }).await
}
