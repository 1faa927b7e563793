//! Who hosts, and whether the room is still wanted.

use std::time::{Duration, Instant};

use mazerace_protocol::PlayerId;

use super::{member::Member, roster::Roster};

/// How long a host may be disconnected and keep the role.
const ABSENCE: Duration = Duration::from_secs(10);
/// How long the host of a public room may keep everyone else waiting.
const STALLING: Duration = Duration::from_secs(120);

pub(super) struct Host {
    /// May have left, while nobody is connected to take over.
    current: PlayerId,
    creator: PlayerId,
    creator_has_claim: bool,
    stalling_since: Option<Instant>,
}

impl Host {
    pub(super) fn new(creator: PlayerId) -> Self {
        Self { current: creator, creator, creator_has_claim: true, stalling_since: None }
    }

    pub(super) fn id(&self) -> PlayerId {
        self.current
    }

    /// A creator who takes their seat back hosts again.
    pub(super) fn welcome_back(&mut self, id: PlayerId) {
        if id == self.creator && self.creator_has_claim && id != self.current {
            self.hand_to(id);
        }
    }

    /// Passes the role on if it is time to, and says whether it did.
    pub(super) fn review(&mut self, now: Instant, roster: &Roster, in_public_lobby: bool) -> bool {
        let Some(successor) = self.successor(roster) else {
            self.stalling_since = None;
            return false;
        };
        let is_stalling = in_public_lobby && self.is_stalling(roster);
        self.stalling_since = is_stalling.then(|| self.stalling_since.unwrap_or(now));
        let must_go = roster.get(self.current).is_none() || self.deadline(roster).is_some_and(|due| due <= now);
        if must_go {
            self.creator_has_claim &= !(is_stalling && self.current == self.creator);
            self.hand_to(successor);
            // The new host may be keeping the others waiting too.
            self.review(now, roster, in_public_lobby);
        }
        must_go
    }

    pub(super) fn deadline(&self, roster: &Roster) -> Option<Instant> {
        match roster.get(self.current)?.dropped_at {
            Some(dropped_at) => self.successor(roster).map(|_| dropped_at + ABSENCE),
            None => self.stalling_since.map(|since| since + STALLING),
        }
    }

    /// Whether a person is there or holds a seat, or the network bot that made the room does.
    pub(super) fn has_company(&self, roster: &Roster) -> bool {
        roster.iter().any(|member| !(member.identity.bot || member.onlooker) || member.id == self.creator)
    }

    fn hand_to(&mut self, id: PlayerId) {
        self.current = id;
        self.stalling_since = None;
    }

    /// People who race, then people who watch, then network bots; among those, whoever joined first.
    fn successor(&self, roster: &Roster) -> Option<PlayerId> {
        let candidates = self.others(roster).filter(|member| member.is_connected());
        candidates
            .min_by_key(|member| (member.identity.bot, !member.identity.bot && member.watching))
            .map(|member| member.id)
    }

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
