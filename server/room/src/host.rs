//! Who hosts, and when the role passes to someone else.

use std::time::Duration;

use mazerace_protocol::{
    PlayerId,
    limits::{FIXED_HOST_SEAT_HOLD, SEAT_HOLD},
};
use web_time::Instant;

use crate::{member::Member, roster::Roster};

/// How long a host may be disconnected and keep the role.
const MAX_DISCONNECTED: Duration = Duration::from_secs(10);
/// How long the host of a public room may keep everyone else waiting.
const MAX_STALLING: Duration = Duration::from_secs(120);

pub(crate) struct Host {
    /// May have left, while nobody is connected who may take over.
    current: PlayerId,
    /// Whether only the creator's key may host, as in a teacher's room.
    is_fixed: bool,
    /// False once the creator has lost the role by stalling.
    creator_has_claim: bool,
    stalling_since: Option<Instant>,
}

impl Host {
    pub(crate) fn new(creator: PlayerId, is_fixed: bool) -> Self {
        Self { current: creator, is_fixed, creator_has_claim: true, stalling_since: None }
    }

    pub(crate) fn id(&self) -> PlayerId {
        self.current
    }

    pub(crate) fn is_fixed(&self) -> bool {
        self.is_fixed
    }

    /// The creator hosts again on coming back, unless another of their seats is connected and hosting.
    pub(crate) fn note_joined(&mut self, id: PlayerId, roster: &Roster) {
        let is_creator = |id| roster.get(id).is_some_and(|it| it.is_creator && it.is_connected() && !it.onlooker);
        if self.creator_has_claim && is_creator(id) && !is_creator(self.current) {
            self.transfer_to(id);
        }
    }

    /// When a dropped member loses their seat.
    pub(crate) fn seat_expiry(&self, member: &Member) -> Option<Instant> {
        let hold = if self.is_fixed && member.id == self.current { FIXED_HOST_SEAT_HOLD } else { SEAT_HOLD };
        Some(member.dropped_at? + hold)
    }

    /// Passes the role on if it is time to, and says whether it did.
    pub(crate) fn update(&mut self, now: Instant, roster: &Roster, in_public_lobby: bool) -> bool {
        let Some(successor) = self.successor(roster) else {
            self.stalling_since = None;
            return false;
        };
        let is_stalling = in_public_lobby && !self.is_fixed && self.is_stalling(roster);
        self.stalling_since = is_stalling.then(|| self.stalling_since.unwrap_or(now));
        let must_change = roster.get(self.current).is_none() || self.deadline(roster).is_some_and(|due| due <= now);
        if must_change {
            self.creator_has_claim &= !(is_stalling && roster.get(self.current).is_some_and(|host| host.is_creator));
            self.transfer_to(successor);
            // The new host may be keeping the others waiting too.
            self.update(now, roster, in_public_lobby);
        }
        must_change
    }

    pub(crate) fn deadline(&self, roster: &Roster) -> Option<Instant> {
        match roster.get(self.current)?.dropped_at {
            Some(dropped_at) => self.successor(roster).map(|_| dropped_at + MAX_DISCONNECTED),
            None => self.stalling_since.map(|since| since + MAX_STALLING),
        }
    }

    fn transfer_to(&mut self, id: PlayerId) {
        self.current = id;
        self.stalling_since = None;
    }

    /// The creator, then people who race, people who watch and network bots; among those, whoever joined first. A
    /// creator who has stalled comes last.
    fn successor(&self, roster: &Roster) -> Option<PlayerId> {
        let candidates = self.others(roster).filter(|it| it.is_connected() && (it.is_creator || !self.is_fixed));
        let rank = |member: &&Member| match member {
            Member { is_creator: true, .. } if self.creator_has_claim => 0,
            Member { is_creator: true, .. } => 4,
            _ if member.identity.bot => 3,
            Member { watching: true, .. } => 2,
            _ => 1,
        };
        candidates.min_by_key(rank).map(|member| member.id)
    }

    /// Whether the host is the only racer who is not ready.
    fn is_stalling(&self, roster: &Roster) -> bool {
        let mut rivals = self.others(roster).filter(|member| member.would_race()).peekable();
        roster.get(self.current).is_some_and(|host| host.would_race() && !host.is_ready())
            && rivals.peek().is_some()
            && rivals.all(Member::is_ready)
    }

    fn others<'a>(&self, roster: &'a Roster) -> impl Iterator<Item = &'a Member> {
        roster.iter().filter(|member| member.id != self.current && !member.is_server_bot() && !member.onlooker)
    }
}
