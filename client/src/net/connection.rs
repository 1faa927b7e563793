//! Runs a session over real sockets and real time.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Instant;

use crate::text::Describe;
use mazerace_game::room::Snapshot;
use mazerace_session::{Action, Ending, Event, Session, Status};
use tokio::sync::{Notify, mpsc};

use super::error::{Fault, RequestError};
use super::socket::{Incoming, Socket};

/// A session and the task that drives it. Dropping it leaves the room.
///
/// The task owns time: it stamps what arrives and takes a held key's steps, however long the front end stalls.
pub(crate) struct Connection(Arc<Shared>);

struct Shared {
    session: Mutex<Session>,
    /// Why a socket did not open, which the session is not told. It ends at the first such, unless it has been in.
    failure: OnceLock<RequestError>,
    to_driver: Notify,
    to_front_end: Notify,
}

/// Why the player did not get into a room.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NotAdmitted {
    #[error(transparent)]
    Unreachable(RequestError),
    #[error(transparent)]
    Ended(Ending),
}

impl Connection {
    pub(crate) fn open(session: Session) -> Self {
        let shared = Arc::new(Shared {
            session: session.into(),
            failure: OnceLock::new(),
            to_driver: Notify::new(),
            to_front_end: Notify::new(),
        });
        super::spawn_awaited(drive(Arc::clone(&shared)));
        Self(shared)
    }

    /// Waits until the player is in the room, or cannot get in.
    pub(crate) async fn entered(self) -> Result<Self, NotAdmitted> {
        loop {
            match self.0.with(|session, _| session.status()) {
                Status::Connecting => self.changed().await,
                Status::Ended(Ending::Unreachable) => {
                    let silence = || self.peek(|session| Fault::Silent.at(session.server()));
                    return Err(NotAdmitted::Unreachable(self.0.failure.get().cloned().unwrap_or_else(silence)));
                }
                Status::Ended(ending) => return Err(NotAdmitted::Ended(ending)),
                _ => return Ok(self),
            }
        }
    }

    /// Does something brief with the session, at the present time.
    pub(crate) fn with<T>(&self, action: impl FnOnce(&mut Session, Instant) -> T) -> T {
        let outcome = self.0.with(action);
        self.0.to_driver.notify_one();
        outcome
    }

    /// Reads from the session. Unlike [`Connection::with`], this does not count as a change.
    pub(crate) fn peek<T>(&self, read: impl FnOnce(&Session) -> T) -> T {
        self.0.with(|session, _| read(session))
    }

    /// What there is to show now, and the events that led up to it.
    pub(crate) fn take_events(&self) -> (Snapshot, Vec<Event>) {
        self.0.with(|session, now| (Snapshot::of(session, now), std::iter::from_fn(|| session.poll_event()).collect()))
    }

    /// Returns when the session may have changed since the last call.
    pub(crate) async fn changed(&self) {
        self.0.to_front_end.notified().await;
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.with(|session, _| session.leave());
    }
}

impl Describe for NotAdmitted {
    fn describe(&self) -> String {
        match self {
            Self::Unreachable(error) => error.describe(),
            Self::Ended(ending) => ending.describe(),
        }
    }
}

impl Shared {
    fn with<T>(&self, action: impl FnOnce(&mut Session, Instant) -> T) -> T {
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        // Read under the lock, so that the session never sees time run backward.
        action(&mut session, Instant::now())
    }
}

async fn drive(shared: Arc<Shared>) {
    let mut socket: Option<Socket> = None;
    loop {
        let timeout = shared.with(|session, _| {
            while let Some(action) = session.poll_action() {
                match (action, &socket) {
                    (Action::Connect(server), _) => socket = Some(Socket::connect(&server)),
                    (Action::Disconnect, _) => socket = None,
                    (Action::Send(message), Some(socket)) => socket.send(&message, session.to_binary(&message)),
                    (Action::Ping, Some(socket)) => socket.ping(),
                    (_, None) => {}
                }
            }
            session.poll_timeout()
        });
        shared.to_front_end.notify_one();
        let Some(timeout) = timeout else { return };
        tokio::select! {
            // What has arrived comes first, or a timer that fired late would take it for silence.
            biased;
            Some(incoming) = next(socket.as_mut().map(Socket::incoming)) => shared.with(|session, now| match incoming {
                Incoming::Connected => session.handle_connected(),
                Incoming::Message(message) => session.handle_message(now, message),
                Incoming::Binary(frame) => session.handle_binary(now, &frame),
                Incoming::Pong => session.handle_pong(now),
                Incoming::Closed(code) => session.handle_closed(now, code),
                Incoming::Failed(error) => {
                    let _ = shared.failure.set(error);
                    session.handle_closed(now, None);
                }
            }),
            () = tokio::time::sleep_until(timeout.into()) => shared.with(Session::handle_timeout),
            () = shared.to_driver.notified() => {}
        }
    }
}

async fn next(incoming: Option<&mut mpsc::Receiver<Incoming>>) -> Option<Incoming> {
    incoming?.recv().await
}
