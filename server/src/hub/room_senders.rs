//! The sockets of one room's members.

use std::{
    collections::BTreeMap,
    mem,
    sync::{Arc, Weak},
};

use mazerace_protocol::{CloseCode, ServerMessage};
use mazerace_room::ConnectionId;

use crate::sender::{Frame, SocketSender};

/// Only queues frames, since it is used under the room's lock. The caller writes them after unlocking.
#[derive(Default)]
pub(super) struct RoomSenders {
    senders: BTreeMap<ConnectionId, Arc<SocketSender>>,
    unflushed: Vec<Arc<SocketSender>>,
    /// The last message given to `queue_shared`, and its encoding.
    shared: Option<(Weak<ServerMessage>, Frame)>,
}

impl RoomSenders {
    pub(super) fn insert(&mut self, connection: ConnectionId, sender: Arc<SocketSender>) {
        self.senders.insert(connection, sender);
    }

    pub(super) fn get(&self, connection: ConnectionId) -> Option<&Arc<SocketSender>> {
        self.senders.get(&connection)
    }

    pub(super) fn remove(&mut self, connection: ConnectionId, close: Option<CloseCode>) {
        if let (Some(sender), Some(code)) = (self.senders.remove(&connection), close) {
            sender.close(code);
        }
    }

    pub(super) fn close_all(&mut self, code: CloseCode) {
        for sender in mem::take(&mut self.senders).into_values() {
            sender.close(code);
        }
    }

    pub(super) fn queue(&mut self, to: &[ConnectionId], frame: &Frame) {
        self.queue_with(to, |sender| sender.queue(frame.clone()));
    }

    /// Encodes the message only if it is not the same one as last time.
    pub(super) fn queue_shared(&mut self, to: &[ConnectionId], message: &Arc<ServerMessage>) {
        self.shared.take_if(|(last, _)| last.as_ptr() != Arc::as_ptr(message));
        let frame = self.shared.get_or_insert_with(|| (Arc::downgrade(message), Frame::text(message))).1.clone();
        self.queue(to, &frame);
    }

    pub(super) fn queue_probe(&mut self, to: &[ConnectionId]) {
        self.queue_with(to, SocketSender::queue_probe);
    }

    /// The senders that the caller must flush.
    pub(super) fn take_unflushed(&mut self) -> Vec<Arc<SocketSender>> {
        mem::take(&mut self.unflushed)
    }

    /// `queue` returns whether the sender needs a flush.
    fn queue_with(&mut self, to: &[ConnectionId], queue: impl Fn(&SocketSender) -> bool) {
        let senders = to.iter().filter_map(|connection| self.senders.get(connection));
        self.unflushed.extend(senders.filter(|sender| queue(sender)).cloned());
    }
}
