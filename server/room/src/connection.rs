//! One connection's handshake, deadlines and limits, and the messages that need no room.

use std::collections::VecDeque;

use mazerace_protocol::{
    ClientMessage, CloseCode, DecodeError, ErrorCode, Failure, PROTOCOL_VERSION, PlayerKey, Refusal, RoomCode, Seat,
    ServerMessage, Settings, compact, feature,
    limits::{HELLO_TIMEOUT, MAX_FAILED_JOINS, MESSAGE_BURST, MESSAGES_PER_SECOND, PING_INTERVAL, SILENCE_TIMEOUT},
};
use web_time::Instant;

use crate::{
    failures::{self, bad_message, bad_name, rate_limited, wrong_phase},
    identity::{ConnectionId, Framing, Identity, JoinRequest},
    rate_limit::{Rate, TokenBucket},
    record::ClubRace,
};

/// The features that `enable` can name.
const FEATURES: &[&str] = &[feature::RESULTS, feature::PARTY, feature::COMPACT];

const MESSAGE_RATE: Rate = Rate::per_second(MESSAGES_PER_SECOND, MESSAGE_BURST);
/// For `create` and `join`. A join may send a whole maze, and each new room has a fresh budget for starts.
const ENTRY_RATE: Rate = Rate::per_second(2, 30);
/// For `get_results`, whose answer holds a whole maze. A client needs it once after each join.
const RESULTS_RATE: Rate = Rate::per_second(1, 5);
/// Each maze is searched, and the list of them is large.
const HAND_IN_RATE: Rate = Rate::per_second(1, 5);
/// For `get_sheet`, whose answer can hold a hundred races.
const SHEET_RATE: Rate = Rate::per_second(1, 10);
/// For `get_daily`, which reads the database.
const DAILY_RATE: Rate = Rate::per_second(1, 10);
/// For `rename`, which writes to the database. The burst is a full room's worth.
const RENAME_RATE: Rate = Rate::per_second(2, 64);

/// The server's side of one WebSocket connection.
pub struct Connection {
    id: ConnectionId,
    /// Known from `hello` on.
    identity: Option<Identity>,
    fallback_key: PlayerKey,
    is_in_room: bool,
    framing: Framing,
    opened_at: Instant,
    last_heard_at: Instant,
    next_ping_at: Instant,
    messages: TokenBucket,
    entries: TokenBucket,
    results_requests: TokenBucket,
    hand_ins: TokenBucket,
    sheet_requests: TokenBucket,
    daily_requests: TokenBucket,
    renames: TokenBucket,
    failed_joins: u32,
    actions: VecDeque<Action>,
}

/// A frame from the client.
#[derive(Debug)]
pub enum Incoming {
    /// A text frame, decoded.
    Text(Result<ClientMessage, DecodeError>),
    /// A binary frame, decoded if it is a move.
    Binary(Option<compact::Move>),
    /// A WebSocket ping or pong.
    Control,
}

/// Something for a connection's driver to do. Finish each before taking the next.
#[derive(Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Action {
    /// Send this to the client.
    Send(ServerMessage),
    /// Send a WebSocket ping.
    Ping,
    /// Make a room with [`Room::new`](crate::Room::new), and call [`Connection::handle_joined`].
    Create { creator: Box<JoinRequest>, settings: Box<Settings>, club: Option<ClubRace> },
    /// Find the room and try [`Room::handle_join`](crate::Room::handle_join). Then call [`Connection::handle_joined`]
    /// or [`Connection::handle_failed_join`]. `code` is `None` if what the client sent is not a room code.
    Join { code: Option<RoomCode>, request: Box<JoinRequest>, seat: Option<Seat> },
    /// Pass this to [`Room::handle_message`](crate::Room::handle_message).
    Forward(ClientMessage),
    /// Pass this to [`Room::handle_compact_move`](crate::Room::handle_compact_move).
    ForwardMove(compact::Move),
    /// Call [`Room::handle_compact_enabled`](crate::Room::handle_compact_enabled).
    EnableCompact,
    /// Call [`Room::handle_leave`](crate::Room::handle_leave), and then [`Connection::handle_left`].
    Leave,
    /// Look up this player's try at today's maze, and send `daily`. The next action need not wait for that.
    GetDaily(Identity),
    /// End the connection: with a close frame, or without one if the client no longer answers.
    Close(Option<CloseCode>),
}

// Every connection has the space for one, so a large field is boxed.
const _: () = assert!(size_of::<Action>() <= 96);

impl Connection {
    /// `fallback_key` is for a client that gives no key. It must be random, so that such a client is a new player.
    pub fn new(now: Instant, id: ConnectionId, fallback_key: PlayerKey) -> Self {
        Self {
            id,
            identity: None,
            fallback_key,
            is_in_room: false,
            framing: Framing::default(),
            opened_at: now,
            last_heard_at: now,
            next_ping_at: now + PING_INTERVAL,
            messages: TokenBucket::new(MESSAGE_RATE, now),
            entries: TokenBucket::new(ENTRY_RATE, now),
            results_requests: TokenBucket::new(RESULTS_RATE, now),
            hand_ins: TokenBucket::new(HAND_IN_RATE, now),
            sheet_requests: TokenBucket::new(SHEET_RATE, now),
            daily_requests: TokenBucket::new(DAILY_RATE, now),
            renames: TokenBucket::new(RENAME_RATE, now),
            failed_joins: 0,
            actions: VecDeque::with_capacity(1),
        }
    }

    /// The next thing for the driver to do.
    pub fn poll_action(&mut self) -> Option<Action> {
        self.actions.pop_front()
    }

    /// When to call [`Connection::handle_timeout`]. It never moves earlier, so a driver need not ask after each frame.
    pub fn poll_timeout(&self) -> Instant {
        let deadline = self.next_ping_at.min(self.last_heard_at + SILENCE_TIMEOUT);
        self.hello_deadline().map_or(deadline, |hello| hello.min(deadline))
    }

    /// Does whatever is due. Calling it early is harmless.
    pub fn handle_timeout(&mut self, now: Instant) {
        if self.hello_deadline().is_some_and(|deadline| deadline <= now) {
            self.close(CloseCode::POLICY);
        } else if self.last_heard_at + SILENCE_TIMEOUT <= now {
            self.actions.push_back(Action::Close(None));
        } else if self.next_ping_at <= now {
            self.next_ping_at = now + PING_INTERVAL;
            self.actions.push_back(Action::Ping);
        }
    }

    /// Every frame counts toward the message limit, and shows that the client is still there.
    pub fn handle_frame(&mut self, now: Instant, frame: Incoming) {
        self.last_heard_at = now;
        if self.messages.take(now).is_err() {
            return self.close(CloseCode::POLICY);
        }
        let outcome = match frame {
            Incoming::Text(Ok(message)) => self.handle_message(now, message),
            Incoming::Text(Err(error)) => Err(bad_message(format!("Unreadable: {error}."))),
            Incoming::Binary(sent) => self.handle_binary(sent),
            Incoming::Control => return,
        };
        match outcome {
            Ok(action) => self.actions.push_back(action),
            Err(failure) => self.fail(failure),
        }
    }

    /// An [`Action::Create`] or [`Action::Join`] has put the connection in a room.
    pub fn handle_joined(&mut self) {
        self.is_in_room = true;
    }

    /// An [`Action::Leave`] is done, and this is what the room returned.
    pub fn handle_left(&mut self, framing: Option<Framing>) {
        self.is_in_room = false;
        self.framing = framing.unwrap_or(self.framing);
    }

    /// An [`Action::Join`] found no room, or the room refused it. These are limited so that codes cannot be guessed.
    pub fn handle_failed_join(&mut self, failure: Failure) {
        self.failed_joins += 1;
        self.fail(failure);
    }

    fn handle_message(&mut self, now: Instant, message: ClientMessage) -> Result<Action, Failure> {
        let Some(identity) = &self.identity else { return self.hello(message) };
        match message {
            ClientMessage::Hello { .. } => Err(wrong_phase("You have already said hello.")),
            ClientMessage::Enable { features } => Ok(self.enable(features)),
            ClientMessage::Ping { n } => Ok(Action::Send(ServerMessage::Pong { n })),
            ClientMessage::GetDaily => {
                self.daily_requests.take(now).map_err(|wait| rate_limited("requests for the daily try", wait))?;
                Ok(Action::GetDaily(identity.clone()))
            }
            message if self.is_in_room => self.handle_in_room(now, message),
            message => self.handle_outside_room(now, identity.clone(), message),
        }
    }

    fn handle_binary(&self, sent: Option<compact::Move>) -> Result<Action, Failure> {
        match sent {
            _ if !self.framing.is_compact => Err(bad_message("Send JSON in text frames, or enable `compact`.")),
            None => Err(bad_message("That binary frame is not a move.")),
            Some(sent) if self.is_in_room => Ok(Action::ForwardMove(sent)),
            Some(sent) => Ok(Action::Send(failures::refused(sent.seq.into(), Refusal::NotRacing))),
        }
    }

    /// The room hears of `compact` after the answer is on its way, so that no binary frame overtakes it.
    fn enable(&mut self, requested: Vec<String>) -> Action {
        let features = known_features(requested);
        let turns_compact = !self.framing.is_compact && features.iter().any(|name| name == feature::COMPACT);
        self.framing.is_compact |= turns_compact;
        if !(turns_compact && self.is_in_room) {
            return Action::Send(ServerMessage::Enabled { features });
        }
        self.actions.push_back(Action::Send(ServerMessage::Enabled { features }));
        Action::EnableCompact
    }

    fn hello(&mut self, message: ClientMessage) -> Result<Action, Failure> {
        let ClientMessage::Hello { protocol, name, key, bot } = message else {
            return Err(bad_message("The first message must be `hello`."));
        };
        if protocol != PROTOCOL_VERSION {
            let message =
                format!("This server speaks protocol {PROTOCOL_VERSION}, not {protocol}. Update the older end.");
            return Err(Failure::new(ErrorCode::BadProtocol, message));
        }
        let name = name.parse().map_err(bad_name)?;
        let key = key.unwrap_or_else(|| self.fallback_key.clone());
        self.identity = Some(Identity { name, key, bot: bot.unwrap_or(false), membership: None });
        Ok(Action::Send(ServerMessage::Welcome { protocol: PROTOCOL_VERSION }))
    }

    fn handle_in_room(&mut self, now: Instant, message: ClientMessage) -> Result<Action, Failure> {
        match message {
            ClientMessage::Create { .. } | ClientMessage::Join { .. } => {
                return Err(wrong_phase("You are already in a room; leave it first."));
            }
            ClientMessage::GetResults => {
                self.results_requests.take(now).map_err(|wait| rate_limited("requests for results", wait))?;
            }
            ClientMessage::HandIn { .. } | ClientMessage::GetHandIns => {
                self.hand_ins.take(now).map_err(|wait| rate_limited("hand-ins and requests for them", wait))?;
            }
            ClientMessage::GetSheet { .. } => {
                self.sheet_requests.take(now).map_err(|wait| rate_limited("requests for the sheet", wait))?;
            }
            ClientMessage::Rename { .. } => self.renames.take(now).map_err(|wait| rate_limited("renames", wait))?,
            ClientMessage::Leave => return Ok(Action::Leave),
            _ => {}
        }
        Ok(Action::Forward(message))
    }

    fn handle_outside_room(
        &mut self,
        now: Instant,
        identity: Identity,
        message: ClientMessage,
    ) -> Result<Action, Failure> {
        let (connection, framing) = (self.id, self.framing);
        match message {
            ClientMessage::Create { club: None, challenge: Some(_), .. } => {
                Err(bad_message("A `challenge` needs its `club`."))
            }
            ClientMessage::Create { settings, watch, club, challenge } => {
                let settings =
                    Settings::default().patched(&settings.unwrap_or_default()).map_err(failures::bad_settings)?;
                self.entries.take(now).map_err(|wait| rate_limited("new rooms", wait))?;
                let creator =
                    JoinRequest { connection, identity, watch: watch == Some(true), onlooker: false, framing };
                let club = club.map(|club| ClubRace { club, challenge });
                Ok(Action::Create { creator: Box::new(creator), settings: Box::new(settings), club })
            }
            ClientMessage::Join { room, seat, watch, onlooker } => {
                self.entries.take(now).map_err(|wait| rate_limited("joins", wait))?;
                let onlooker = onlooker == Some(true);
                let request =
                    JoinRequest { connection, identity, watch: onlooker || watch == Some(true), onlooker, framing };
                Ok(Action::Join {
                    code: room.parse().ok().map(RoomCode::corrected),
                    request: Box::new(request),
                    seat: seat.filter(|_| !onlooker),
                })
            }
            ClientMessage::Move { seq, .. } => Ok(Action::Send(failures::refused(seq, Refusal::NotRacing))),
            _ => Err(wrong_phase("You are not in a room.")),
        }
    }

    fn hello_deadline(&self) -> Option<Instant> {
        self.identity.is_none().then(|| self.opened_at + HELLO_TIMEOUT)
    }

    fn fail(&mut self, failure: Failure) {
        let code = failure.code;
        self.actions.push_back(Action::Send(ServerMessage::Error(failure)));
        match code {
            ErrorCode::BadProtocol => self.close(CloseCode::BAD_PROTOCOL),
            ErrorCode::Kicked => self.close(CloseCode::KICKED),
            _ if self.failed_joins >= MAX_FAILED_JOINS => self.close(CloseCode::POLICY),
            _ => {}
        }
    }

    fn close(&mut self, code: CloseCode) {
        self.actions.push_back(Action::Close(Some(code)));
    }
}

/// Lists each of the `requested` features that this server has, once, in the client's order.
fn known_features(requested: Vec<String>) -> Vec<String> {
    let mut features = Vec::new();
    for name in requested {
        if FEATURES.contains(&name.as_str()) && !features.contains(&name) {
            features.push(name);
        }
    }
    features
}
