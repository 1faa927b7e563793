//! Who someone is, whichever seat they have and whatever name they type.

use mazerace_protocol::{PlayerId, PlayerKey};

/// Whom points and marks belong to, and whom a kick or a rename applies to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entrant {
    Player(PlayerKey),
    /// By id, since all of the server's bots share a key.
    ServerBot(PlayerId),
}

impl Entrant {
    pub(crate) fn key(&self) -> Option<&PlayerKey> {
        if let Self::Player(key) = self { Some(key) } else { None }
    }
}
