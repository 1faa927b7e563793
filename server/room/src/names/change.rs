//! One person's new name, for each part of the room that has a copy of the old one.

use std::collections::BTreeMap;

use mazerace_protocol::{PlayerId, Text};

/// What one seat is called.
#[derive(Clone)]
pub(crate) struct MemberNames {
    /// In the room, with a suffix if another member has it too.
    pub(crate) shown: Text,
    /// In replays. It is `shown`, unless a stand-in host has changed that.
    pub(crate) replay: Text,
    /// Beside their times, with no suffix.
    pub(crate) board: Text,
}

/// How far a new name goes. Only the creator may change what is stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// What the room shows.
    Room,
    /// Also the runs that are still to be stored.
    LaterRuns,
    /// Also the runs that are stored already.
    StoredRuns,
}

pub(crate) struct NameChange {
    /// For every id that they have or had. Two seats of one key differ by a suffix.
    pub(crate) shown_names: BTreeMap<PlayerId, Text>,
    /// None for a server bot, whose times share a row with those of all its kind, in every room.
    pub(crate) board_name: Option<Text>,
    pub(crate) reach: Reach,
}

impl NameChange {
    /// Replaces `shown_name` if `id` is one of theirs.
    pub(crate) fn apply(&self, id: PlayerId, shown_name: &mut Text) {
        if let Some(new) = self.shown_names.get(&id) {
            shown_name.clone_from(new);
        }
    }

    pub(crate) fn apply_to_all(&self, id: PlayerId, names: &mut MemberNames) {
        self.apply(id, &mut names.shown);
        if self.reach > Reach::Room && self.shown_names.contains_key(&id) {
            names.replay.clone_from(&names.shown);
            if let Some(new) = &self.board_name {
                names.board.clone_from(new);
            }
        }
    }
}
