//! What a member must not miss: the results, and news of their save.
//!
//! A connection can be dead for a while before anyone knows it. So both are kept until the client is known to have
//! them, and repeated if it comes back first.

use mazerace_protocol::{PlayerId, RaceId, Rank, Results, ServerMessage};

use super::{ConnectionId, Room};

/// How the saving of a finish is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveNews {
    /// It is committed, and the player's rows have these ranks.
    Saved(Vec<Rank>),
    /// The database cannot take it yet.
    Delayed,
}

impl SaveNews {
    pub(crate) fn into_message(self, race: RaceId) -> ServerMessage {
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
pub(super) struct Unconfirmed {
    results: bool,
    save_news: Option<ServerMessage>,
}

impl Room {
    /// Passes on news of `finisher`'s time in `race`. False if they are no longer a member.
    pub fn handle_save_news(&mut self, finisher: PlayerId, race: RaceId, news: SaveNews) -> bool {
        let Some(member) = self.roster.get_mut(finisher) else { return false };
        let message = news.into_message(race);
        member.unconfirmed.save_news = Some(message.clone());
        self.post.tell(finisher, message);
        self.post.probe(|id| id == finisher);
        true
    }

    /// Everything up to the connection's latest [`Output::Probe`](super::Output::Probe) has arrived.
    pub fn handle_receipt(&mut self, connection: ConnectionId) {
        if let Some(member) = self.post.player_on(connection).and_then(|id| self.roster.get_mut(id)) {
            member.unconfirmed = Unconfirmed::default();
        }
    }

    pub(super) fn publish_results(&mut self, results: Box<Results>) {
        self.roster.iter_mut().for_each(|member| member.unconfirmed.results = true);
        self.post.tell_all(ServerMessage::Results(results.clone()));
        self.post.probe(|_| true);
        self.last_results = Some(results);
    }

    pub(super) fn repeat_unconfirmed(&mut self, id: PlayerId) {
        let Some(Unconfirmed { results, save_news }) = self.roster.get(id).map(|member| &member.unconfirmed) else {
            return;
        };
        let results = self.last_results.as_ref().filter(|_| *results).cloned().map(ServerMessage::Results);
        for message in [results, save_news.clone()].into_iter().flatten() {
            self.post.tell(id, message);
            self.post.probe(|other| other == id);
        }
    }
}
