//! What a connection's messages mean before they reach a room: `hello`, `create` and `join`.

use std::{net::IpAddr, sync::Arc, time::Instant};

use mazerace_protocol::{
    ClientMessage, CloseCode, ErrorCode, Failure, Key, PROTOCOL_VERSION, Refusal, Seat, ServerMessage, Settings,
    SettingsPatch, limits::MAX_FAILED_JOINS,
};

use super::Link;
use crate::{
    addresses::Act,
    allowance::{Allowance, Rate},
    failures::{self, rate_limited, wrong_phase},
    hub::{Hub, LiveRoom, Whereabouts},
    room::{Arrival, ConnectionId, Identity},
};

/// Rooms made or joined on one connection. Each entry may cost a whole maze, and a new room has all its starts left.
const ENTRY_RATE: Rate = Rate::per_second(2, 30);

pub(super) struct Client<'a> {
    hub: &'a Arc<Hub>,
    link: &'a Arc<Link>,
    connection: ConnectionId,
    address: IpAddr,
    identity: Option<Identity>,
    room: Option<Arc<LiveRoom>>,
    entries: Allowance,
    failed_joins: u32,
}

impl<'a> Client<'a> {
    pub(super) fn new(hub: &'a Arc<Hub>, link: &'a Arc<Link>, connection: ConnectionId, address: IpAddr) -> Self {
        let entries = Allowance::new(ENTRY_RATE, Instant::now());
        Self { hub, link, connection, address, identity: None, room: None, entries, failed_joins: 0 }
    }

    pub(super) fn has_said_hello(&self) -> bool {
        self.identity.is_some()
    }

    /// Fails with the code to close the connection with.
    pub(super) async fn handle_text(&mut self, text: &str) -> Result<(), CloseCode> {
        let Err(failure) = self.obey(text).await else { return Ok(()) };
        let code = failure.code;
        self.reply(&ServerMessage::Error(failure));
        match code {
            ErrorCode::BadProtocol => Err(CloseCode::BAD_PROTOCOL),
            ErrorCode::Kicked => Err(CloseCode::KICKED),
            _ if self.failed_joins >= MAX_FAILED_JOINS => Err(CloseCode::POLICY),
            _ => Ok(()),
        }
    }

    pub(super) fn handle_pong(&self, payload: &[u8]) {
        // A keep-alive has no payload. Probes are sent under the room's lock, so only there is the latest one known.
        if let Some(live) = self.room.as_ref().filter(|_| !payload.is_empty()) {
            live.drive(|room, _| {
                if self.link.answers_latest_probe(payload) {
                    room.handle_receipt(self.connection);
                }
            });
        }
    }

    async fn obey(&mut self, text: &str) -> Result<(), Failure> {
        let message = ClientMessage::decode(text).map_err(|error| bad_message(format!("Unreadable: {error}.")))?;
        self.hub.metrics.note_received(&message);
        match (message, &self.room) {
            (ClientMessage::Hello { protocol, name, key, bot }, _) => self.hello(protocol, &name, key, bot)?,
            (message, Some(live)) => {
                if let ClientMessage::Configure { settings } = &message
                    && let Ok(Settings { maze, .. }) = Settings::default().patched(settings)
                {
                    // Boxed, so that every connection does not carry the space for a query.
                    Box::pin(self.hub.check_maze(&maze)).await?;
                }
                let is_leaving = message == ClientMessage::Leave;
                live.drive(|room, now| room.handle_message(now, self.connection, message));
                if is_leaving {
                    self.room = None;
                }
            }
            (ClientMessage::Create { settings, watch }, None) => {
                Box::pin(self.create(self.arrival(watch)?, settings.unwrap_or_default())).await?;
            }
            (ClientMessage::Join { room, onlooker: Some(true), .. }, None) => {
                Box::pin(self.join(Arrival { onlooker: true, ..self.arrival(Some(true))? }, &room, None)).await?;
            }
            (ClientMessage::Join { room, seat, watch, .. }, None) => {
                Box::pin(self.join(self.arrival(watch)?, &room, seat)).await?;
            }
            _ if !self.has_said_hello() => return Err(hello_first()),
            (ClientMessage::Move { seq, .. }, None) => self.reply(&failures::refused(seq, Refusal::NotRacing)),
            (_, None) => return Err(wrong_phase("You are not in a room.")),
        }
        Ok(())
    }

    fn reply(&self, message: &ServerMessage) {
        self.hub.metrics.note_sent(message);
        self.link.send(message);
    }

    fn hello(&mut self, protocol: u64, name: &str, key: Option<Key>, bot: Option<bool>) -> Result<(), Failure> {
        if self.has_said_hello() {
            return Err(wrong_phase("You have already said hello."));
        }
        if protocol != PROTOCOL_VERSION {
            let message =
                format!("This server speaks protocol {PROTOCOL_VERSION}, not {protocol}. Update the older end.");
            return Err(Failure::new(ErrorCode::BadProtocol, message));
        }
        let name =
            name.parse().map_err(|error| Failure::new(ErrorCode::BadName, format!("Choose another name: {error}.")))?;
        let key = key.unwrap_or_else(|| Key::from_random(rand::random()));
        self.identity = Some(Identity { name, key, bot: bot.unwrap_or(false) });
        self.link.send(&ServerMessage::Welcome { protocol: PROTOCOL_VERSION });
        Ok(())
    }

    fn arrival(&self, watch: Option<bool>) -> Result<Arrival, Failure> {
        let identity = self.identity.clone().ok_or_else(hello_first)?;
        Ok(Arrival { connection: self.connection, identity, watch: watch.unwrap_or(false), onlooker: false })
    }

    async fn create(&mut self, creator: Arrival, patch: SettingsPatch) -> Result<(), Failure> {
        let settings = Settings::default().patched(&patch).map_err(failures::bad_settings)?;
        self.hub.check_maze(&settings.maze).await?;
        let now = Instant::now();
        let allowed = self.entries.take(now).and_then(|()| self.hub.addresses.take(self.address, Act::CreateRoom, now));
        allowed.map_err(|wait| rate_limited("new rooms", wait))?;
        let claimed = self.hub.claim_code().await;
        self.room = Some(LiveRoom::create(self.hub, claimed, settings, creator, self.link)?);
        Ok(())
    }

    async fn join(&mut self, arrival: Arrival, code: &str, seat: Option<Seat>) -> Result<(), Failure> {
        let (now, addresses) = (Instant::now(), &self.hub.addresses);
        self.entries.take(now).map_err(|wait| rate_limited("joins", wait))?;
        let too_many_guesses = |wait| rate_limited("failed joins from your address", wait);
        let code = code.parse().ok();
        // A seat cannot be guessed, so a neighbour's guessing must not keep its holder out of a room that is here.
        if seat.is_none() || code.and_then(|code| self.hub.directory.find(code)).is_none() {
            addresses.check(self.address, Act::FailJoin, now).map_err(too_many_guesses)?;
        }
        let whereabouts = if let Some(code) = code { self.hub.locate(code).await? } else { Whereabouts::Nowhere };
        let joined = match whereabouts {
            Whereabouts::Here(live) => live.join(arrival, seat, self.link).map(|()| self.room = Some(live)),
            Whereabouts::Elsewhere(owner) => {
                self.link.send(&ServerMessage::Redirect { url: owner.websocket() });
                Ok(())
            }
            Whereabouts::Nowhere => Err(failures::no_such_room()),
        };
        joined.map_err(|failure| {
            self.failed_joins += 1;
            addresses.take(self.address, Act::FailJoin, now).map_or_else(too_many_guesses, |()| failure)
        })
    }
}

/// However the connection ends, its seat is held.
impl Drop for Client<'_> {
    fn drop(&mut self) {
        if let Some(live) = &self.room {
            live.drive(|room, now| room.handle_disconnect(now, self.connection));
        }
    }
}

fn bad_message(message: String) -> Failure {
    Failure::new(ErrorCode::BadMessage, message)
}

fn hello_first() -> Failure {
    bad_message("The first message must be `hello`.".into())
}
