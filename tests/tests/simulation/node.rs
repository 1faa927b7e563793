//! A real room, with stand-ins for the server's sockets, maze workshop and database.

use std::{
    collections::{BTreeMap, VecDeque},
    time::{Duration, Instant},
};

use mazerace_protocol::{
    ClientMessage, ErrorCode, Failure, PROTOCOL_VERSION, PlayerId, RaceId, RoomCode, ServerMessage, Settings,
};
use mazerace_server::{
    Limits,
    internal::{Arrival, ConnectionId, CourseRequest, Identity, Output, Room, Save, SaveNews},
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    agenda::Agenda,
    audit::Ledger,
    ms,
    network::{Down, Up},
};

const SLOWEST_DRAW_MS: u64 = 50;
const SLOWEST_SAVE_MS: u64 = 800;

pub(crate) struct Node {
    /// From the first `create` until it closes.
    pub(crate) room: Option<Room>,
    pub(crate) tick_hold: Duration,
    pub(crate) ledger: Ledger,
    pub(crate) outbox: VecDeque<(ConnectionId, Down)>,
    callers: BTreeMap<ConnectionId, Caller>,
    errands: Agenda<Errand>,
    /// The database commits in order.
    database_busy_until: Instant,
    rng: ChaCha8Rng,
}

#[derive(Default)]
struct Caller {
    identity: Option<Identity>,
    probes_sent: u32,
}

enum Errand {
    Draw(CourseRequest),
    ReportSaved(PlayerId, RaceId),
}

impl Node {
    pub(crate) fn new(now: Instant, rng: ChaCha8Rng) -> Self {
        Self {
            room: None,
            tick_hold: Duration::ZERO,
            ledger: Ledger::default(),
            outbox: VecDeque::new(),
            callers: BTreeMap::new(),
            errands: Agenda::new(),
            database_busy_until: now,
            rng,
        }
    }

    pub(crate) fn code() -> RoomCode {
        RoomCode::from_random(1)
    }

    pub(crate) fn next_time(&self) -> Option<Instant> {
        self.room.as_ref()?.poll_timeout().into_iter().chain(self.errands.next_time()).min()
    }

    pub(crate) fn wake(&mut self, now: Instant) {
        let errand = self.errands.take_due(now);
        self.drive(now, |room| match errand {
            Some(Errand::Draw(request)) => {
                room.handle_course(now, request.ticket, request.draw(Default::default(), None))
            }
            Some(Errand::ReportSaved(id, race)) => drop(room.handle_save_news(id, race, SaveNews::Saved(Vec::new()))),
            None => room.handle_timeout(now),
        });
    }

    pub(crate) fn receive(&mut self, now: Instant, connection: ConnectionId, packet: Up) {
        if matches!(packet, Up::Open) {
            self.callers.insert(connection, Caller::default());
        }
        let Some(caller) = self.callers.get(&connection) else { return };
        match packet {
            Up::Open => self.outbox.push_back((connection, Down::Open)),
            Up::Message(message) => self.obey(now, connection, message),
            Up::Ping => self.outbox.push_back((connection, Down::Pong)),
            Up::ProbeAnswer(probe) if probe == caller.probes_sent => {
                self.drive(now, |room| room.handle_receipt(connection));
            }
            Up::ProbeAnswer(_) => {}
            Up::Close => {
                self.callers.remove(&connection);
                self.drive(now, |room| room.handle_disconnect(now, connection));
            }
        }
    }

    fn obey(&mut self, now: Instant, connection: ConnectionId, message: ClientMessage) {
        let identity = &mut self.callers.get_mut(&connection).unwrap().identity;
        let arrival = |watch| Arrival {
            connection,
            identity: identity.clone().unwrap(),
            watch: watch == Some(true),
            onlooker: false,
        };
        match message {
            ClientMessage::Hello { name, key, bot, .. } => {
                *identity = Some(Identity { name: name.parse().unwrap(), key: key.unwrap(), bot: bot == Some(true) });
                self.say(connection, ServerMessage::Welcome { protocol: PROTOCOL_VERSION });
            }
            ClientMessage::Create { settings, watch } => {
                let settings = Settings::default().patched(&settings.unwrap_or_default()).unwrap();
                let rng = ChaCha8Rng::from_rng(&mut self.rng);
                self.room = Some(Room::new(now, Self::code(), settings, arrival(watch), &Limits::default(), rng));
                self.drive(now, |_| ());
            }
            ClientMessage::Join { seat, watch, .. } => {
                let arrival = arrival(watch);
                let joined = self.drive(now, |room| room.handle_join(now, arrival, seat));
                if let Err(failure) = joined.unwrap_or_else(|| Err(Failure::new(ErrorCode::NoSuchRoom, "Closed."))) {
                    self.say(connection, ServerMessage::Error(failure));
                }
            }
            other => drop(self.drive(now, |room| room.handle_message(now, connection, other))),
        }
    }

    fn drive<T>(&mut self, now: Instant, input: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let room = self.room.as_mut()?;
        room.set_tick_hold(self.tick_hold);
        let outcome = input(room);
        while let Some(output) = self.room.as_mut().and_then(Room::poll_output) {
            self.carry_out(now, output);
        }
        Some(outcome)
    }

    fn carry_out(&mut self, now: Instant, output: Output) {
        match output {
            Output::Send { to, message } => {
                self.ledger.note_sent(&message);
                to.iter().for_each(|&connection| self.say(connection, message.clone()));
            }
            Output::Probe { to } => {
                for (&connection, caller) in self.callers.iter_mut().filter(|(connection, _)| to.contains(connection)) {
                    caller.probes_sent += 1;
                    self.outbox.push_back((connection, Down::Probe(caller.probes_sent)));
                }
            }
            Output::Release { connection, close: close @ Some(_) } => {
                self.callers.remove(&connection);
                self.outbox.push_back((connection, Down::Close(close)));
            }
            Output::Release { close: None, .. } => {}
            Output::Draw(request) => {
                self.errands.add(now + ms(self.rng.random_range(0..SLOWEST_DRAW_MS)), Errand::Draw(request));
            }
            Output::Save { save, finisher } => {
                if let (Save::Finish(finish), Some(_)) = (&save, finisher) {
                    let done = self.database_busy_until.max(now + ms(self.rng.random_range(0..SLOWEST_SAVE_MS)));
                    self.errands.add(done, Errand::ReportSaved(finish.run.id, finish.race.id.clone()));
                    self.database_busy_until = done;
                }
                self.ledger.note_stored(save);
            }
            Output::Closed => self.room = None,
        }
    }

    fn say(&mut self, connection: ConnectionId, message: ServerMessage) {
        self.outbox.push_back((connection, Down::Message(message)));
    }
}
