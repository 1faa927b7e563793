//! Every open WebSocket, so that they can be counted and closed.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use mazerace_protocol::CloseCode;

use crate::{lock::lock, room::ConnectionId, socket::Link};

#[derive(Default)]
pub(crate) struct Links(Mutex<State>);

#[derive(Default)]
struct State {
    open: HashMap<ConnectionId, Arc<Link>>,
    ids_issued: u64,
    closed_with: Option<CloseCode>,
}

/// Counts a connection until it is dropped.
pub(crate) struct Registration<'a> {
    links: &'a Links,
    pub(crate) id: ConnectionId,
}

impl Links {
    /// If there are `max` already, or the server has stopped, gives the code to close with.
    pub(crate) fn register(&self, link: &Arc<Link>, max: usize) -> Result<Registration<'_>, CloseCode> {
        let mut state = lock(&self.0);
        if let Some(code) = state.closed_with.or((state.open.len() >= max).then_some(CloseCode::SERVER_FULL)) {
            return Err(code);
        }
        state.ids_issued += 1;
        let id = ConnectionId(state.ids_issued);
        state.open.insert(id, Arc::clone(link));
        Ok(Registration { links: self, id })
    }

    pub(crate) fn count(&self) -> usize {
        lock(&self.0).open.len()
    }

    pub(crate) fn close_all(&self, code: CloseCode) {
        let mut state = lock(&self.0);
        state.closed_with = Some(code);
        state.open.values().for_each(|link| link.close(code));
    }
}

impl Drop for Registration<'_> {
    fn drop(&mut self) {
        lock(&self.links.0).open.remove(&self.id);
    }
}
