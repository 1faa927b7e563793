//! A room's members, in the order in which they joined.

use std::{
    collections::{HashSet, VecDeque},
    time::Instant,
};

use mazerace_protocol::{Key, Name, PlayerId, Seat, Text, limits::SEAT_HOLD};

use super::member::{Control, Identity, Member};

/// Past this, the key that was barred longest ago is let back in.
const MAX_BARRED_KEYS: usize = 1024;

#[derive(Default)]
pub(super) struct Roster {
    members: Vec<Member>,
    ids_issued: u32,
    barred: VecDeque<Key>,
}

impl Roster {
    pub(super) fn add(&mut self, identity: Identity, control: Control, watching: bool) -> PlayerId {
        let id = self.next_id();
        self.ids_issued = id.0;
        self.members.push(Member {
            id,
            shown_name: self.unique(&identity.name),
            identity,
            control,
            watching,
            onlooker: false,
            ready: false,
            dropped_at: None,
            unconfirmed: Default::default(),
        });
        id
    }

    pub(super) fn remove(&mut self, id: PlayerId) {
        self.members.retain(|member| member.id != id);
    }

    pub(super) fn next_id(&self) -> PlayerId {
        PlayerId(self.ids_issued + 1)
    }

    pub(super) fn get(&self, id: PlayerId) -> Option<&Member> {
        self.iter().find(|member| member.id == id)
    }

    pub(super) fn get_mut(&mut self, id: PlayerId) -> Option<&mut Member> {
        self.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn holder_of(&mut self, seat: &Seat) -> Option<&mut Member> {
        self.iter_mut().find(|member| matches!(&member.control, Control::Client(held) if held == seat))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Member> {
        self.members.iter()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.members.iter_mut()
    }

    /// The places taken among the watchers or among the racers, held seats included.
    pub(super) fn count(&self, watching: bool) -> u32 {
        self.iter().filter(|member| member.watching == watching).count() as u32
    }

    pub(super) fn expired_seat(&self, now: Instant) -> Option<PlayerId> {
        self.expiries().find(|&(_, expiry)| expiry <= now).map(|(id, _)| id)
    }

    pub(super) fn next_expiry(&self) -> Option<Instant> {
        self.expiries().map(|(_, expiry)| expiry).min()
    }

    pub(super) fn bar(&mut self, key: Key) {
        if self.barred.len() == MAX_BARRED_KEYS {
            self.barred.pop_front();
        }
        self.barred.push_back(key);
    }

    pub(super) fn is_barred(&self, key: &Key) -> bool {
        self.barred.contains(key)
    }

    fn expiries(&self) -> impl Iterator<Item = (PlayerId, Instant)> {
        self.iter().filter_map(|member| Some((member.id, member.dropped_at? + SEAT_HOLD)))
    }

    fn unique(&self, name: &Name) -> Text {
        let taken: HashSet<&str> = self.iter().map(|member| &*member.shown_name).collect();
        let (mut shown, mut number) = (name.to_string(), 1);
        while taken.contains(shown.as_str()) {
            number += 1;
            shown = format!("{name} ({number})");
        }
        shown.into()
    }
}
