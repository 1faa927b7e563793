//! The public face of the crate, which joins the connection, the view of the room and the steering.

use std::sync::Arc;
use std::time::Duration;

use mazerace_maze::{Direction, Point, Position, Seed, Strategy};
use mazerace_protocol::{
    ClientMessage, CloseCode, ErrorCode, LAG_ALLOWANCE, PlayerId, RaceId, RaceMs, Results, RoomState, Seat,
    ServerMessage, ServerUrl, compact::ClientCodec,
};
use web_time::Instant;

use crate::connection::Connection;
use crate::entry::{Entry, Identity};
use crate::event::{Action, Ending, Event, SaveState, Status};
use crate::known_room::KnownRoom;
use crate::outbox::Outbox;
use crate::placing::Placing;
use crate::race::Race;
use crate::steering::{Controller, InputTime, Steering};

/// One player's stay in one room, over as many connections as it takes.
#[derive(Debug)]
pub struct Session {
    identity: Identity,
    connection: Connection,
    codec: ClientCodec,
    view: KnownRoom,
    controller: Controller,
    outbox: Outbox,
}

impl Session {
    /// A session that has just asked its driver to connect.
    pub fn new(now: Instant, identity: Identity, server: ServerUrl, entry: Entry) -> Self {
        let mut outbox = Outbox::default();
        let connection = Connection::new(now, server, entry, &mut outbox);
        let (codec, view) = (ClientCodec::default(), KnownRoom::default());
        Self { identity, connection, codec, view, controller: Controller::new(), outbox }
    }

    /// The same session, steered by a strategy instead of keys, and counted on the bots' boards.
    pub fn steered_by(mut self, strategy: Strategy, seed: Seed) -> Self {
        self.controller.set_bot(strategy, seed);
        self
    }

    /// The same session, steered through [`Session::queue_step`] instead of keys, and counted on the bots' boards.
    pub fn steered_by_program(mut self) -> Self {
        self.controller.set_program();
        self
    }

    /// The same session, which never gives up reconnecting. By default it ends as [`Ending::Lost`] after 80 s.
    pub fn keep_trying(mut self) -> Self {
        self.connection.never_give_up();
        self
    }

    /// The connection that [`Action::Connect`] asked for is open.
    pub fn handle_connected(&mut self) {
        let Identity { name, key } = &self.identity;
        let hello = ClientMessage::hello(name, Some(key.clone()), self.controller.is_bot());
        self.codec = ClientCodec::default();
        self.connection.handle_connected(hello, &mut self.outbox);
    }

    /// The connection could not be made, or has closed, with a close code if the server gave one.
    pub fn handle_closed(&mut self, now: Instant, code: Option<CloseCode>) {
        self.with_connection(|connection, outbox| connection.handle_closed(now, code, outbox));
    }

    /// A message has arrived. `now` must be the time of its receipt, since the race clock starts from it.
    pub fn handle_message(&mut self, now: Instant, message: ServerMessage) {
        self.codec.note(&message);
        self.with_due_moves(now, |session| {
            if matches!(&message, ServerMessage::Error(failure) if failure.code == ErrorCode::BadPlace) {
                session.view.handle_refused_walls();
            }
            let unhandled =
                session.with_connection(|connection, outbox| connection.handle_message(now, message, outbox));
            let Some(message) = unhandled else { return };
            if session.view.needs_results(&message) {
                session.outbox.send(ClientMessage::GetResults);
            }
            session.view.handle_message(now, message, &mut session.controller, &mut session.outbox);
            // A `race` that arrives ahead of the probe's pong may have waited in the socket while the device slept.
            if session.connection.is_probing() && session.view.is_racing() {
                session.check_connection(now);
            }
        });
    }

    /// A binary frame has arrived.
    pub fn handle_binary(&mut self, now: Instant, frame: &[u8]) {
        let racers = self.codec.decode(frame);
        self.handle_message(now, ServerMessage::Tick { ms: RaceMs::ZERO, racers });
    }

    /// The binary frame that may be sent in place of the JSON of an [`Action::Send`], if there is one.
    pub fn to_binary(&self, message: &ClientMessage) -> Option<Vec<u8>> {
        self.codec.encode(message)
    }

    /// A WebSocket pong has arrived. A `pong` message with an `n` of 0 counts the same.
    pub fn handle_pong(&mut self, now: Instant) {
        self.connection.handle_pong(now);
    }

    /// The time from [`Session::poll_timeout`] has come. Calling it sooner does no harm.
    pub fn handle_timeout(&mut self, now: Instant) {
        self.send_due_moves(now);
        let racing = self.view.is_racing();
        self.with_connection(|connection, outbox| connection.handle_timeout(now, racing, outbox));
    }

    /// The device has woken or its network is back, so the socket may be dead and the clock may have stood still.
    ///
    /// While waiting to retry, this dials at once. In a race it reconnects, to take the race clock from the server
    /// again. Otherwise it pings, and reconnects if there is no answer in two seconds.
    pub fn check_connection(&mut self, now: Instant) {
        let racing = self.view.is_racing();
        self.with_connection(|connection, outbox| connection.check(now, racing, outbox));
    }

    /// The next thing for the driver to do.
    pub fn poll_action(&mut self) -> Option<Action> {
        self.outbox.pop_action()
    }

    /// The next thing for the front end to know.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.outbox.pop_event()
    }

    /// When to call [`Session::handle_timeout`]. Any other call may change it; `None` once the session has ended.
    pub fn poll_timeout(&self) -> Option<Instant> {
        let timeout = self.connection.next_timeout(self.view.is_racing())?;
        let sends = [self.race().and_then(Race::next_move_at), self.placing().and_then(Placing::next_send_at)];
        Some(sends.into_iter().flatten().fold(timeout, Instant::min))
    }

    /// Chooses how keys and swipes move the racer. It has no effect on a bot.
    pub fn set_steering(&mut self, steering: Steering) {
        self.controller.set_steering(steering, true);
    }

    /// The same for a keyboard that never says when a key comes up, whose presses go to [`Session::swipe`].
    pub fn set_steering_without_releases(&mut self, steering: Steering) {
        self.controller.set_steering(steering, false);
    }

    /// A direction key went down. If the racer is free to step, the step is made before this returns.
    pub fn press(&mut self, now: Instant, direction: Direction) {
        self.with_due_moves(now, |session| session.controller.press(session.input_time(now), direction));
    }

    /// A direction key came up.
    pub fn release(&mut self, now: Instant, direction: Direction) {
        self.with_due_moves(now, |session| session.controller.release(direction));
    }

    /// Every key is up, as when the window loses focus and will not hear of their release.
    pub fn release_all(&mut self, now: Instant) {
        for direction in Direction::ALL {
            self.release(now, direction);
        }
    }

    /// A gesture that has no release: a swipe, a tap on a button, or a key in a terminal.
    ///
    /// The last one of the countdown moves at GO. When gliding, a stream of them in one direction, less than 100 ms
    /// apart, counts as a held key.
    pub fn swipe(&mut self, now: Instant, direction: Direction) {
        self.with_due_moves(now, |session| session.controller.swipe(session.input_time(now), direction));
    }

    /// Whether a session that is steered by a program knows where its racer stands, and has no step queued.
    pub fn awaits_step(&self) -> bool {
        self.controller.awaits_step() && self.running_race().is_some_and(Race::can_plan_step)
    }

    /// Sets a program's next step, which is made as soon as the pace allows.
    ///
    /// It is dropped if it is blocked, if the racer is not at `from` by then, or if the connection drops first.
    pub fn queue_step(&mut self, now: Instant, from: Position, direction: Direction) {
        self.with_due_moves(now, |session| session.controller.queue_step(from, direction));
    }

    /// Sends a command such as `ready` or `start`. False if there is no connection to send it on.
    pub fn command(&mut self, command: ClientMessage) -> bool {
        let online = self.connection.is_open();
        if online {
            self.outbox.send(command);
        }
        online
    }

    /// Replaces the player's walls. They show at once, and are taken back if the server refuses them.
    ///
    /// False if the player cannot place walls now, or there is no connection.
    pub fn place_walls(&mut self, now: Instant, walls: Vec<Point>) -> bool {
        let placed = self.view.place_walls(walls);
        self.send_due_moves(now);
        placed
    }

    /// Gives up the seat and ends the session.
    pub fn leave(&mut self) {
        self.command(ClientMessage::Leave);
        self.with_connection(|connection, outbox| connection.end(Ending::Left, outbox));
    }

    /// How the connection is doing.
    pub fn status(&self) -> Status {
        self.connection.status()
    }

    /// Whether the status is [`Status::Online`], but the server has been silent for long enough to tell the player.
    pub fn is_silent(&self, now: Instant) -> bool {
        self.connection.is_silent(now)
    }

    /// The round trip to the server.
    pub fn ping(&self, now: Instant) -> Option<Duration> {
        self.connection.round_trip(now)
    }

    /// Whether the round trip is longer than the clock makes up for, so that it costs time.
    pub fn is_lagging(&self, now: Instant) -> bool {
        let fogged = self.running_race().filter(|race| race.fog() > 0);
        let allowance = fogged.map_or(LAG_ALLOWANCE, |race| race.pace().times(race.fog() as usize).min(LAG_ALLOWANCE));
        self.ping(now).is_some_and(|ping| ping > allowance.to_duration())
    }

    /// Who is playing.
    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// The server that has the room, after any redirect.
    pub fn server(&self) -> &ServerUrl {
        self.connection.server()
    }

    /// The secret with which a restarted program can take this seat back, through [`Entry::Resume`].
    pub fn seat(&self) -> Option<&Seat> {
        self.connection.seat()
    }

    /// The player's id in the room.
    pub fn you(&self) -> Option<PlayerId> {
        self.view.you
    }

    /// Whether the player hosts the room.
    pub fn is_host(&self) -> bool {
        self.room().is_some_and(|room| Some(room.host) == self.you())
    }

    /// The room, as the server last described it.
    pub fn room(&self) -> Option<&RoomState> {
        self.view.room.as_ref()
    }

    /// The placing of walls, while it is on. The last race and its results stay until the next race begins.
    pub fn placing(&self) -> Option<&Placing> {
        self.view.placing.as_ref()
    }

    /// The running race, or else the last one.
    pub fn race(&self) -> Option<&Race> {
        self.view.race.as_ref()
    }

    /// The race, unless it is over.
    pub fn running_race(&self) -> Option<&Race> {
        self.race().filter(|race| !race.is_over())
    }

    /// The results of the last race, until the next begins.
    pub fn results(&self) -> Option<&Arc<Results>> {
        self.view.results.as_ref()
    }

    /// What the server has said about storing the player's time in this race.
    pub fn save_state(&self, race: &RaceId) -> Option<&SaveState> {
        self.view.save.as_ref().filter(|(saved, _)| saved == race).map(|(_, state)| state)
    }

    fn input_time(&self, now: Instant) -> InputTime {
        self.running_race().map_or(InputTime::Inactive, |race| race.input_time(now))
    }

    /// Stops the racer if `change` closes the socket.
    fn with_connection<T>(&mut self, change: impl FnOnce(&mut Connection, &mut Outbox) -> T) -> T {
        let was_open = self.connection.is_open();
        let outcome = change(&mut self.connection, &mut self.outbox);
        if was_open && !self.connection.is_open() {
            self.view.handle_disconnect();
            self.controller.interrupt();
        }
        outcome
    }

    /// Moves that were due by `now` are made before `change`, so that a late timer cannot alter them.
    fn with_due_moves(&mut self, now: Instant, change: impl FnOnce(&mut Self)) {
        self.send_due_moves(now);
        change(self);
        if let Some(race) = &mut self.view.race {
            race.wake_own_racer(now);
        }
        self.send_due_moves(now);
    }

    fn send_due_moves(&mut self, now: Instant) {
        self.view.send_due_moves(now, &mut self.controller, &mut self.outbox);
        // Checked in the tests, so that the simulation stops at the input that breaks one.
        let next_move = self.race().and_then(Race::next_move_at);
        debug_assert!(next_move.is_none() || self.connection.is_open(), "a move is planned with no socket to send it");
        debug_assert!(next_move.is_none_or(|due| due > now), "a move is overdue, so the driver would spin");
    }
}
