//! The bot's session, as something to wait on.

use mazerace_session::{Outcome, Race, Session};
use tokio::sync::watch;

use crate::net::Connection;

/// A connection whose session is steered by a program, and word of each change to it.
#[derive(Clone)]
pub(crate) struct Room<'a> {
    pub(crate) connection: &'a Connection,
    pub(crate) changes: watch::Receiver<()>,
}

impl Room<'_> {
    /// Waits until `find` finds something in the session. None once the changes have ended.
    pub(super) async fn until<T>(&mut self, find: impl Fn(&Session) -> Option<T>) -> Option<T> {
        loop {
            if let Some(found) = self.connection.peek(&find) {
                return Some(found);
            }
            self.changes.changed().await.ok()?;
        }
    }
}

/// The race in which the bot is still on its way.
pub(super) fn own_race(session: &Session) -> Option<&Race> {
    session.running_race().filter(|race| race.you().is_some_and(|you| you.outcome == Outcome::Running))
}
