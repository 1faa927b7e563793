//! Who is on which connection, and everything that the room asks to have done.

use std::{collections::VecDeque, mem, sync::Arc};

use mazerace_protocol::{CloseCode, PlayerId, ServerMessage};

use super::CourseRequest;
use crate::record::Save;

/// Names one connection, for as long as the server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// Something to do on a room's behalf, in order.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Output {
    /// Send one message to each of these.
    Send { to: Arc<[ConnectionId]>, message: ServerMessage },
    /// Find out whether all that was sent so far arrives, and if so call
    /// [`Room::handle_receipt`](super::Room::handle_receipt).
    Probe { to: Arc<[ConnectionId]> },
    /// The connection is no longer in the room. With a code, close it too.
    Release { connection: ConnectionId, close: Option<CloseCode> },
    /// Draw a maze, and call [`Room::handle_course`](super::Room::handle_course).
    Draw(CourseRequest),
    /// Store this. If it is the finish of someone on a connection, tell
    /// [`Room::handle_save_news`](super::Room::handle_save_news) how that goes.
    Save { save: Save, finisher: Option<ConnectionId> },
    /// The room is over, and has released everyone.
    Closed,
}

#[derive(Default)]
pub(super) struct Post {
    lines: Vec<(PlayerId, ConnectionId)>,
    /// The connections of `lines`, kept so that a tick allocates no list.
    everyone: Arc<[ConnectionId]>,
    outputs: VecDeque<Output>,
    demand: u64,
}

impl Post {
    pub(super) fn tell(&mut self, player: PlayerId, message: ServerMessage) {
        if let Some(connection) = self.connection_of(player) {
            self.push(Output::Send { to: [connection].into(), message });
        }
    }

    pub(super) fn tell_all(&mut self, message: ServerMessage) {
        self.send(Arc::clone(&self.everyone), message);
    }

    pub(super) fn send(&mut self, to: Arc<[ConnectionId]>, message: ServerMessage) {
        if !to.is_empty() {
            self.push(Output::Send { to, message });
        }
    }

    pub(super) fn probe(&mut self, wanted: impl Fn(PlayerId) -> bool) {
        self.push(Output::Probe { to: self.connections(wanted) });
    }

    pub(super) fn save(&mut self, save: Save) {
        self.push(Output::Save { save, finisher: None });
    }

    pub(super) fn push(&mut self, output: Output) {
        self.outputs.push_back(output);
    }

    pub(super) fn pop(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    pub(super) fn connect(&mut self, player: PlayerId, connection: ConnectionId) {
        self.lines.push((player, connection));
        self.everyone = self.connections(|_| true);
    }

    pub(super) fn release(&mut self, player: PlayerId, close: Option<CloseCode>) {
        if let Some(connection) = self.connection_of(player) {
            self.lines.retain(|&(other, _)| other != player);
            self.everyone = self.connections(|_| true);
            self.push(Output::Release { connection, close });
        }
    }

    pub(super) fn close_room(&mut self, code: CloseCode) {
        self.everyone = Arc::default();
        let releases = self.lines.drain(..).map(|(_, connection)| Output::Release { connection, close: Some(code) });
        self.outputs.extend(releases.chain([Output::Closed]));
    }

    pub(super) fn player_on(&self, connection: ConnectionId) -> Option<PlayerId> {
        self.lines.iter().find(|&&(_, other)| other == connection).map(|&(player, _)| player)
    }

    pub(super) fn connection_of(&self, player: PlayerId) -> Option<ConnectionId> {
        self.lines.iter().find(|&&(other, _)| other == player).map(|&(_, connection)| connection)
    }

    pub(super) fn connections(&self, wanted: impl Fn(PlayerId) -> bool) -> Arc<[ConnectionId]> {
        self.lines.iter().filter(|&&(player, _)| wanted(player)).map(|&(_, connection)| connection).collect()
    }

    pub(super) fn audience(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn count_step(&mut self) {
        self.demand += self.audience() as u64;
    }

    pub(super) fn take_demand(&mut self) -> u64 {
        mem::take(&mut self.demand)
    }
}
