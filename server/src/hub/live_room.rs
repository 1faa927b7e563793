//! The driver: it gives a pure [`Room`] a lock, a clock, sockets and a timer.
//!
//! A room has no mailbox. Whichever task has an input takes the lock, feeds it in, queues what comes out, and writes
//! to the sockets once it has let go. So a move that is due reaches its rivals with no hop between tasks and no timer.

use std::{
    collections::HashMap,
    future::poll_fn,
    panic::{AssertUnwindSafe, catch_unwind},
    pin::Pin,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use mazerace_protocol::{CloseCode, Failure, RaceId, RoomCode, Seat, Settings};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tokio::time::{Sleep, sleep};

use super::Hub;
use crate::{
    failures,
    lock::lock,
    record::Save,
    room::{Arrival, ConnectionId, Output, Room},
    socket::{Frame, Link},
    workers,
};

/// What the timer of a room that waits for nothing is set to.
const IDLE: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) struct LiveRoom {
    pub(super) code: RoomCode,
    pub(super) hub: Arc<Hub>,
    state: Mutex<State>,
}

struct State {
    /// `None` once it has closed.
    room: Option<Room>,
    links: HashMap<ConnectionId, Arc<Link>>,
    /// Kept under the lock, so that any task can move it without waking the one that waits for it.
    timer: Pin<Box<Sleep>>,
    /// The race whose replay is being kept back until it is over.
    open_race: Option<RaceId>,
}

impl LiveRoom {
    pub(crate) fn create(
        hub: &Arc<Hub>,
        claimed: Option<RoomCode>,
        settings: Settings,
        creator: Arrival,
        link: &Arc<Link>,
    ) -> Result<Arc<Self>, Failure> {
        let limits = &hub.config.limits;
        let live = hub.directory.add(limits.max_rooms, claimed, |code| {
            let links = HashMap::from([(creator.connection, Arc::clone(link))]);
            let room =
                Room::new(Instant::now(), code, settings, creator, limits, ChaCha8Rng::from_seed(rand::random()));
            let state = State { room: Some(room), links, timer: Box::pin(sleep(IDLE)), open_race: None };
            Arc::new(Self { code, hub: Arc::clone(hub), state: Mutex::new(state) })
        })?;
        tracing::debug!(room = %live.code, "room opened");
        tokio::spawn(Arc::clone(&live).keep_time());
        live.drive(Room::handle_timeout);
        Ok(live)
    }

    pub(crate) fn join(
        self: &Arc<Self>,
        arrival: Arrival,
        seat: Option<Seat>,
        link: &Arc<Link>,
    ) -> Result<(), Failure> {
        let connection = arrival.connection;
        let joined = self.step(|room, links, now| {
            room.handle_join(now, arrival, seat)?;
            links.insert(connection, Arc::clone(link));
            Ok(())
        });
        joined.unwrap_or_else(|| Err(failures::no_such_room()))
    }

    /// Feeds the room an input and carries out what it asks for. `None` if the room has closed.
    pub(crate) fn drive<T>(self: &Arc<Self>, input: impl FnOnce(&mut Room, Instant) -> T) -> Option<T> {
        self.step(|room, _, now| input(room, now))
    }

    pub(crate) fn inspect<T>(&self, look: impl FnOnce(&Room) -> T) -> Option<T> {
        lock(&self.state).room.as_ref().map(look)
    }

    fn step<T>(
        self: &Arc<Self>,
        input: impl FnOnce(&mut Room, &mut HashMap<ConnectionId, Arc<Link>>, Instant) -> T,
    ) -> Option<T> {
        let mut guard = lock(&self.state);
        let state = &mut *guard;
        let room = state.room.as_mut()?;
        // Read under the lock, so that the room never sees time run backwards.
        let now = Instant::now();
        let hold = self.hub.pace.hold(now);
        room.set_tick_hold(hold);
        workers::note_hold(hold);
        let outcome = catch_unwind(AssertUnwindSafe(|| input(room, &mut state.links, now))).ok();
        self.hub.pace.report(room.take_demand());
        let deadline = room.poll_timeout();

        // Even after a panic, since a finish may be among the outputs.
        let mut to_flush = Vec::new();
        while let Some(output) = state.room.as_mut().and_then(Room::poll_output) {
            self.carry_out(state, output, &mut to_flush);
        }
        if outcome.is_none() {
            self.abandon(state);
        }
        let is_closed = state.room.is_none();
        state.set_timer(now, if is_closed { Some(now) } else { deadline });
        drop(guard);

        to_flush.iter().for_each(|link| link.flush());
        if is_closed {
            self.hub.directory.remove(self.code);
            tracing::debug!(room = %self.code, "room closed");
        }
        outcome
    }

    fn carry_out(self: &Arc<Self>, state: &mut State, output: Output, to_flush: &mut Vec<Arc<Link>>) {
        match output {
            Output::Send { to, message } => {
                self.hub.metrics.note_sent(&message);
                let frame = Frame::text(&message);
                to_flush.extend(state.links_of(&to).filter(|link| link.queue(frame.clone())).cloned());
            }
            Output::Probe { to } => to_flush.extend(state.links_of(&to).filter(|link| link.queue_probe()).cloned()),
            Output::Release { connection, close } => {
                if let (Some(link), Some(code)) = (state.links.remove(&connection), close) {
                    link.close(code);
                }
            }
            Output::Draw(request) => drop(tokio::spawn(Arc::clone(self).draw(request))),
            Output::Save { save, finisher } => {
                let mut listener = None;
                match &save {
                    Save::Finish(finish) => {
                        state.open_race = Some(finish.race.id.clone());
                        listener = finisher.and_then(|id| state.links.get(&id)).map(|link| self.listener(finish, link));
                    }
                    Save::RaceOver { .. } => state.open_race = None,
                    Save::DailyStart { .. } | Save::UploadRaced { .. } => {}
                }
                self.hub.saver.submit(save, listener);
            }
            Output::Closed => state.room = None,
        }
    }

    /// A panic ends this room alone.
    fn abandon(&self, state: &mut State) {
        tracing::error!(room = %self.code, "a room panicked and was closed");
        state.room = None;
        state.links.drain().for_each(|(_, link)| link.close(CloseCode::ROOM_CLOSED));
        if let Some(race) = state.open_race.take() {
            self.hub.saver.submit(Save::RaceOver { race, unfinished: Vec::new() }, None);
        }
    }

    async fn keep_time(self: Arc<Self>) {
        loop {
            poll_fn(|context| lock(&self.state).timer.as_mut().poll(context)).await;
            if self.drive(Room::handle_timeout).is_none() {
                return;
            }
        }
    }
}

impl State {
    fn links_of<'a>(&'a self, connections: &'a [ConnectionId]) -> impl Iterator<Item = &'a Arc<Link>> {
        connections.iter().filter_map(|connection| self.links.get(connection))
    }

    /// Does nothing if the timer is already right, as it is for most moves.
    fn set_timer(&mut self, now: Instant, deadline: Option<Instant>) {
        let deadline = deadline.unwrap_or(now + IDLE).into();
        if self.timer.deadline() != deadline {
            self.timer.as_mut().reset(deadline);
        }
    }
}
