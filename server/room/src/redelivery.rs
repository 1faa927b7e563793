//! The messages that a member must not miss: `results`, and the status of their save.
//!
//! A connection can be dead for a while before the server notices. So both are kept until the client has answered a
//! probe sent after them, and are sent again if it resumes its seat before that.

use std::{cell::OnceCell, collections::HashMap, sync::Arc};

use mazerace_protocol::{PlayerId, RaceId, Rank, Results, ServerMessage, Text};

use crate::{
    outbox::{Outbox, Output},
    roster::Roster,
};

/// How the saving of a finish is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    /// It is committed, and the player's rows have these ranks.
    Saved(Vec<Rank>),
    /// The database cannot take it yet.
    Delayed,
}

impl SaveStatus {
    /// `saved` or `save_delayed`.
    pub fn into_message(self, race: RaceId) -> ServerMessage {
        match self {
            Self::Saved(ranks) => ServerMessage::Saved { race, ranks },
            Self::Delayed => ServerMessage::SaveDelayed {
                race,
                message: "The server cannot write to its database just now. It will keep trying to save your time."
                    .into(),
            },
        }
    }
}

#[derive(Default)]
pub(crate) struct Redelivery {
    /// Kept until the next race begins.
    last_results: Option<Arc<ServerMessage>>,
    unconfirmed: HashMap<PlayerId, Unconfirmed>,
    /// The size of `last_results` in JSON, once someone has asked.
    results_bytes: OnceCell<usize>,
    /// The last word on each finisher's save since the last race began, for when they come back.
    save_statuses: HashMap<PlayerId, ServerMessage>,
}

#[derive(Default)]
struct Unconfirmed {
    results: bool,
    save_status: Option<ServerMessage>,
}

impl Redelivery {
    pub(crate) fn broadcast_results(&mut self, results: Results, roster: &Roster, outbox: &mut Outbox) {
        self.keep_results(results);
        self.send_results_to(|_| true, outbox);
        self.await_receipts(roster, outbox);
    }

    /// Call it after sending `renamed`. Whoever misses that gets the results again on resuming.
    pub(crate) fn rename(&mut self, names: &[(PlayerId, Text)], roster: &Roster, outbox: &mut Outbox) {
        let Some(mut results) = self.results().cloned() else { return };
        for (id, name) in names {
            results.rename(*id, name);
        }
        if self.results() != Some(&results) {
            self.keep_results(results);
            self.await_receipts(roster, outbox);
        }
    }

    /// Answers `get_results`, if there are any, and says again if the member's time in them is saved.
    pub(crate) fn send_last_results(&self, id: PlayerId, outbox: &mut Outbox) {
        self.send_results_to(|other| other == id, outbox);
        if let Some(results) = self.results() {
            self.repeat_save_status(id, &results.race, outbox);
        }
    }

    /// Says again how the saving of a member's time in this race has gone, if they have one.
    pub(crate) fn repeat_save_status(&self, id: PlayerId, wanted: &RaceId, outbox: &mut Outbox) {
        if let Some(status @ (ServerMessage::Saved { race, .. } | ServerMessage::SaveDelayed { race, .. })) =
            self.save_statuses.get(&id)
            && race == wanted
        {
            outbox.send(id, status.clone());
        }
    }

    /// The size of the answer to `get_results`.
    pub(crate) fn results_bytes(&self) -> usize {
        self.last_results.as_ref().map_or(0, |results| *self.results_bytes.get_or_init(|| results.encode().len()))
    }

    pub(crate) fn clear_results(&mut self) {
        self.last_results = None;
        self.save_statuses.clear();
    }

    /// Also for a finisher who is not in the room now.
    pub(crate) fn keep_save_status(&mut self, id: PlayerId, message: ServerMessage) {
        self.save_statuses.insert(id, message);
    }

    pub(crate) fn send_save_status(&mut self, id: PlayerId, message: ServerMessage, outbox: &mut Outbox) {
        self.unconfirmed.entry(id).or_default().save_status = Some(message.clone());
        outbox.send(id, message);
        outbox.probe(|other| other == id);
    }

    /// Sends a member whatever they have not confirmed.
    pub(crate) fn resend(&self, id: PlayerId, outbox: &mut Outbox) {
        let Some(Unconfirmed { results, save_status }) = self.unconfirmed.get(&id) else { return };
        if *results {
            self.send_results_to(|other| other == id, outbox);
        }
        if let Some(message) = save_status {
            outbox.send(id, message.clone());
        }
        outbox.probe(|other| other == id);
    }

    pub(crate) fn will_resend_save_status(&self, id: PlayerId) -> bool {
        self.unconfirmed.get(&id).is_some_and(|unconfirmed| unconfirmed.save_status.is_some())
    }

    /// The member has had everything, or has left.
    pub(crate) fn confirm(&mut self, id: PlayerId) {
        self.unconfirmed.remove(&id);
    }

    fn keep_results(&mut self, results: Results) {
        self.last_results = Some(Arc::new(ServerMessage::Results(Box::new(results))));
        self.results_bytes = OnceCell::new();
    }

    fn results(&self) -> Option<&Results> {
        if let ServerMessage::Results(results) = self.last_results.as_deref()? { Some(results) } else { None }
    }

    fn await_receipts(&mut self, roster: &Roster, outbox: &mut Outbox) {
        for member in roster.iter() {
            self.unconfirmed.entry(member.id).or_default().results = true;
        }
        outbox.probe(|_| true);
    }

    fn send_results_to(&self, wanted: impl Fn(PlayerId) -> bool, outbox: &mut Outbox) {
        if let Some(results) = &self.last_results {
            outbox.push(Output::SendShared { to: outbox.connections(wanted), message: Arc::clone(results) });
        }
    }
}
