//! The keys that a host has kicked from a room.

use std::collections::VecDeque;

use mazerace_protocol::{FormerMember, PlayerId, PlayerKey, Text};

/// Past this, the key that was barred longest ago is let back in.
const MAX_BARRED_KEYS: usize = 1024;

#[derive(Default)]
pub(crate) struct Bans(VecDeque<Ban>);

struct Ban {
    id: PlayerId,
    key: PlayerKey,
    /// What the host knows them as. Everyone else is shown a made-up name.
    name: Text,
}

impl Bans {
    pub(crate) fn add(&mut self, id: PlayerId, key: PlayerKey, name: Text) {
        self.0.push_back(Ban { id, key, name });
        if self.0.len() > MAX_BARRED_KEYS {
            self.0.pop_front();
        }
    }

    pub(crate) fn lift(&mut self, key: &PlayerKey) {
        self.0.retain(|ban| ban.key != *key);
    }

    pub(crate) fn contains(&self, key: &PlayerKey) -> bool {
        self.0.iter().any(|ban| ban.key == *key)
    }

    /// That of the barred player who had `id`.
    pub(crate) fn key_of(&self, id: PlayerId) -> Option<&PlayerKey> {
        self.0.iter().find(|ban| ban.id == id).map(|ban| &ban.key)
    }

    pub(crate) fn players(&self) -> Vec<FormerMember> {
        self.0.iter().map(|ban| FormerMember { id: ban.id, name: ban.name.clone() }).collect()
    }

    pub(crate) fn rename(&mut self, key: &PlayerKey, name: &Text) {
        for ban in self.0.iter_mut().filter(|ban| ban.key == *key) {
            ban.name.clone_from(name);
        }
    }
}
