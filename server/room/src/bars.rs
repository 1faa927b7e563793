//! The keys that a host has kicked from a room.

use std::collections::VecDeque;

use mazerace_protocol::{FormerMember, Key, PlayerId, Text};

/// Past this, the key that was barred longest ago is let back in.
const MAX_BARRED_KEYS: usize = 1024;

#[derive(Default)]
pub(crate) struct Bars(VecDeque<Bar>);

struct Bar {
    id: PlayerId,
    key: Key,
    /// What the host knows them as. Everyone else is shown a made-up name.
    name: Text,
}

impl Bars {
    pub(crate) fn add(&mut self, id: PlayerId, key: Key, name: Text) {
        self.0.push_back(Bar { id, key, name });
        if self.0.len() > MAX_BARRED_KEYS {
            self.0.pop_front();
        }
    }

    pub(crate) fn lift(&mut self, key: &Key) {
        self.0.retain(|bar| bar.key != *key);
    }

    pub(crate) fn contains(&self, key: &Key) -> bool {
        self.0.iter().any(|bar| bar.key == *key)
    }

    /// That of the barred player who had `id`.
    pub(crate) fn key_of(&self, id: PlayerId) -> Option<&Key> {
        self.0.iter().find(|bar| bar.id == id).map(|bar| &bar.key)
    }

    pub(crate) fn players(&self) -> Vec<FormerMember> {
        self.0.iter().map(|bar| FormerMember { id: bar.id, name: bar.name.clone() }).collect()
    }

    pub(crate) fn rename(&mut self, key: &Key, name: &Text) {
        for bar in self.0.iter_mut().filter(|bar| bar.key == *key) {
            bar.name.clone_from(name);
        }
    }
}
