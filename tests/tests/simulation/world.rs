//! The node, the network and the players' sessions, and the clock that runs them.

use std::time::{Duration, Instant};

use mazerace_game::room::RoomModel;
use mazerace_protocol::{ClientMessage, PlayerId, PlayerKey, RaceId, ServerMessage, ServerUrl};
use mazerace_room::ConnectionId;
use mazerace_session::{Action, Entry, Event, Identity, Session};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    network::{Down, Lag, Network, Packet, Up},
    node::Node,
};

/// Longer than any wait that a test has reason for.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub(crate) struct World {
    pub(crate) now: Instant,
    pub(crate) rng: ChaCha8Rng,
    pub(crate) node: Node,
    pub(crate) network: Network,
    pub(crate) players: Vec<Player>,
}

pub(crate) struct Player {
    pub(crate) session: Session,
    /// For a player with a screen. It takes the session's events.
    pub(crate) model: Option<RoomModel>,
    pub(crate) lag: Lag,
    pub(crate) connection: Option<ConnectionId>,
    /// Until then, every new connection is cut.
    pub(crate) offline_until: Instant,
    /// Their id, and how many races had closed when this session first had it.
    pub(crate) membership: Option<(PlayerId, usize)>,
    /// The last race that their present connection has described.
    announced_race: Option<RaceId>,
    wake_at: Option<Instant>,
}

impl World {
    pub(crate) fn new(seed: u64) -> Self {
        let (now, mut rng) = (Instant::now(), ChaCha8Rng::seed_from_u64(seed));
        let node = Node::new(now, ChaCha8Rng::from_rng(&mut rng));
        Self { now, node, network: Network::new(ChaCha8Rng::from_rng(&mut rng)), players: Vec::new(), rng }
    }

    pub(crate) fn new_identity(&mut self) -> Identity {
        Identity::new("Racer".parse().unwrap(), PlayerKey::from_random(self.rng.random()))
    }

    pub(crate) fn new_session(&self, identity: Identity, entry: Entry) -> Session {
        Session::new(self.now, identity, "pretend.invalid".parse::<ServerUrl>().unwrap(), entry)
    }

    /// Returns the new player's index.
    pub(crate) fn add(&mut self, session: Session, lag: Lag) -> usize {
        self.players.push(Player {
            session,
            model: None,
            lag,
            connection: None,
            offline_until: self.now,
            membership: None,
            announced_race: None,
            wake_at: Some(self.now),
        });
        self.players.len() - 1
    }

    /// The player's program is killed, and started again with this session.
    pub(crate) fn restart(&mut self, index: usize, session: Session) {
        self.run_action(index, Action::Disconnect);
        self.players[index].membership = None;
        self.act(index, |old, _| *old = session);
    }

    /// Does something with a player's session, and all that follows from it at this instant.
    pub(crate) fn act<T>(&mut self, index: usize, action: impl FnOnce(&mut Session, Instant) -> T) -> T {
        let Player { session, model, .. } = &mut self.players[index];
        let outcome = action(session, self.now);
        if let Some(model) = model {
            model.update(session, self.now);
        }
        while let Some(action) = self.players[index].session.poll_action() {
            self.run_action(index, action);
        }
        let (player, audit) = (&mut self.players[index], &mut self.node.audit);
        while let Some(event) = player.session.poll_event() {
            match event {
                Event::Joined if player.membership.map(|(id, _)| id) != player.session.you() => {
                    player.membership = player.session.you().map(|id| (id, audit.races_closed()));
                }
                Event::Results(results) => {
                    audit.check_ending(&player.session, player.announced_race.as_ref() == Some(&results.race));
                }
                _ => {}
            }
        }
        audit.note_shown(&player.session);
        player.wake_at = player.session.poll_timeout();
        outcome
    }

    pub(crate) fn run_for(&mut self, span: Duration) {
        self.run_to(self.now + span);
    }

    pub(crate) fn run_to(&mut self, end: Instant) {
        while self.step(end) {}
        self.now = self.now.max(end);
    }

    /// Stops at the very instant at which `done` first holds.
    pub(crate) fn run_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let end = self.now + LONGEST_WAIT;
        while !done(self) {
            assert!(self.step(end), "gave up waiting for {what}");
        }
    }

    /// Does the next thing, unless that is after `end`.
    fn step(&mut self, end: Instant) -> bool {
        let next_player =
            self.players.iter().enumerate().filter_map(|(index, player)| Some((player.wake_at?, index))).min();
        let (network, node) = (self.network.next_time(), self.node.next_time());
        let next = [network, node, next_player.map(|(at, _)| at)].into_iter().flatten().min();
        let Some(at) = next.filter(|&at| at <= end) else { return false };
        self.now = self.now.max(at);
        if next == network {
            match self.network.take_due(self.now) {
                Some((connection, Packet::Up(packet))) => self.node.receive(self.now, connection, packet),
                Some((connection, Packet::Down(packet))) => self.deliver(connection, packet),
                None => {}
            }
        } else if next == node {
            self.node.wake(self.now);
        } else {
            self.act(next_player.unwrap().1, Session::handle_timeout);
        }
        while let Some((connection, packet)) = self.node.outbox.pop_front() {
            self.network.send(self.now, connection, Packet::Down(packet));
        }
        true
    }

    fn deliver(&mut self, connection: ConnectionId, packet: Down) {
        let Some(index) = self.players.iter().position(|player| player.connection == Some(connection)) else { return };
        if let Down::Message(ServerMessage::Race(start)) = &packet {
            self.players[index].announced_race = Some(start.race.clone());
        }
        match packet {
            Down::Open => self.act(index, |session, _| session.handle_connected()),
            Down::Message(message) => self.act(index, |session, now| session.handle_message(now, message)),
            Down::Binary(frame) => self.act(index, |session, now| session.handle_binary(now, &frame)),
            Down::Pong => self.act(index, Session::handle_pong),
            Down::Ping { probe } => self.network.send(self.now, connection, Packet::Up(Up::Pong { probe })),
            Down::Close(code) => self.act(index, |session, now| session.handle_closed(now, code)),
        }
    }

    fn run_action(&mut self, index: usize, action: Action) {
        let player = &mut self.players[index];
        let (connection, packet) = match action {
            Action::Connect(_) => {
                let connection = self.network.dial(self.now, player.lag);
                if self.now < player.offline_until {
                    self.network.cut(self.now, connection);
                }
                player.connection = Some(connection);
                player.announced_race = None;
                return;
            }
            // Every third player gets JSON, as other people's programs do.
            Action::Send(ClientMessage::Enable { .. }) if index % 3 == 1 => return,
            Action::Send(message) => {
                (player.connection, player.session.to_binary(&message).map_or(Up::Message(message), Up::Binary))
            }
            Action::Ping => (player.connection, Up::Ping),
            Action::Disconnect => (player.connection.take(), Up::Close),
        };
        if let Some(connection) = connection {
            self.network.send(self.now, connection, Packet::Up(packet));
        }
    }
}
