//! The seats of those who have left or stayed away too long, so that coming back finds the same id, look and team.

use std::collections::VecDeque;

use mazerace_protocol::{Look, Name, PlayerId, PlayerKey, Team, Text};

use crate::{identity::JoinRequest, member::Member, names::NameChange};

/// Past this, the oldest is forgotten, and first of those who never raced.
const MAX_FORMER_SEATS: usize = 1024;

#[derive(Default)]
pub(crate) struct FormerSeats(VecDeque<FormerSeat>);

pub(crate) struct FormerSeat {
    pub(crate) id: PlayerId,
    pub(crate) key: PlayerKey,
    typed_name: Name,
    pub(crate) shown_name: Text,
    watching: bool,
    pub(crate) look: Option<Look>,
    pub(crate) team: Option<Team>,
    pub(crate) has_raced: bool,
}

impl FormerSeats {
    pub(crate) fn add(&mut self, member: Member) {
        if self.0.len() >= MAX_FORMER_SEATS {
            self.0.remove(self.0.iter().position(|seat| !seat.has_raced).unwrap_or(0));
        }
        let Member { id, identity, names, watching, look, team, has_raced, .. } = member;
        let (key, typed_name) = (identity.key, identity.name);
        self.0.push_back(FormerSeat { id, key, typed_name, shown_name: names.shown, watching, look, team, has_raced });
    }

    /// The last that this key had in that role; of several, one that it had under the same name.
    pub(crate) fn take(&mut self, request: &JoinRequest) -> Option<FormerSeat> {
        let identity = &request.identity;
        let own = self.0.iter().enumerate().filter(|(_, it)| it.key == identity.key && it.watching == request.watch);
        let (index, _) = own.max_by_key(|(_, seat)| seat.typed_name == identity.name)?;
        self.0.remove(index)
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &FormerSeat> {
        self.0.iter()
    }

    /// The teams have been dealt again.
    pub(crate) fn clear_teams(&mut self) {
        for seat in &mut self.0 {
            seat.team = None;
        }
    }

    pub(crate) fn rename(&mut self, change: &NameChange) {
        for seat in &mut self.0 {
            change.apply(seat.id, &mut seat.shown_name);
        }
    }
}
