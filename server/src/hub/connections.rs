//! Every open WebSocket, so that they can be counted and closed.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use mazerace_protocol::CloseCode;
use mazerace_room::ConnectionId;

use crate::{lock::lock, sender::SocketSender};

#[derive(Default)]
pub(crate) struct Connections(Mutex<State>);

#[derive(Default)]
struct State {
    open: HashMap<ConnectionId, Arc<SocketSender>>,
    ids_issued: u64,
    closed_with: Option<CloseCode>,
}

/// Counts a connection until it is dropped.
pub(crate) struct Registration<'a> {
    connections: &'a Connections,
    pub(crate) id: ConnectionId,
}

impl Connections {
    /// If there are `max` already, or the server has stopped, gives the code to close with.
    pub(crate) fn register(&self, sender: &Arc<SocketSender>, max: usize) -> Result<Registration<'_>, CloseCode> {
        let mut state = lock(&self.0);
        if let Some(code) = state.closed_with.or((state.open.len() >= max).then_some(CloseCode::SERVER_FULL)) {
            return Err(code);
        }
        state.ids_issued += 1;
        let id = ConnectionId(state.ids_issued);
        state.open.insert(id, Arc::clone(sender));
        Ok(Registration { connections: self, id })
    }

    pub(crate) fn count(&self) -> usize {
        lock(&self.0).open.len()
    }

    pub(crate) fn close_all(&self, code: CloseCode) {
        let mut state = lock(&self.0);
        state.closed_with = Some(code);
        for sender in state.open.values() {
            sender.close(code);
        }
    }
}

impl Drop for Registration<'_> {
    fn drop(&mut self) {
        lock(&self.connections.0).open.remove(&self.id);
    }
}
