//! The driver of a pure [`Connection`]: it gives it a clock, a socket, and the server's rooms and address limits.

use std::{
    ops::ControlFlow,
    sync::Arc,
    time::{Duration, Instant},
};

use mazerace_protocol::{
    ClientMessage, CloseCode, Failure, MazeChoice, PlayerKey, RoomCode, Seat, ServerMessage, Settings, SettingsPatch,
};
use mazerace_room::{
    Action, ClubRace, Connection, ConnectionId, Cost, Incoming, JoinRequest, Room,
    failures::{self, rate_limited},
};
use tokio::time::sleep;

use crate::{
    address_limits::Activity,
    client_address::ClientAddress,
    hub::{Hub, RoomHandle, RoomLookup},
    sender::{Frame, SocketSender},
};

/// Between refusing a barred key and closing. A client that waits for an answer or a close then gets the answer first.
const TIME_TO_READ_REFUSAL: Duration = Duration::from_millis(200);

pub(super) struct Client<'a> {
    hub: &'a Hub,
    sender: &'a Arc<SocketSender>,
    id: ConnectionId,
    address: ClientAddress,
    connection: Connection,
    room: Option<Arc<RoomHandle>>,
}

impl<'a> Client<'a> {
    pub(super) fn new(hub: &'a Hub, sender: &'a Arc<SocketSender>, id: ConnectionId, address: ClientAddress) -> Self {
        let connection = Connection::new(Instant::now(), id, PlayerKey::from_random(rand::random()));
        Self { hub, sender, id, address, connection, room: None }
    }

    pub(super) fn deadline(&self) -> Instant {
        self.connection.poll_timeout()
    }

    pub(super) fn handle_timeout(&mut self) {
        self.connection.handle_timeout(Instant::now());
    }

    pub(super) fn handle_frame(&mut self, frame: Incoming) {
        if let Incoming::Text(Ok(ClientMessage::Move { .. })) | Incoming::Binary(Some(_)) = frame {
            self.hub.metrics.note_move();
        }
        self.connection.handle_frame(Instant::now(), frame);
    }

    pub(super) fn handle_pong(&self, payload: &[u8]) {
        // A keep-alive has no payload. Probes are sent under the room's lock, so only there is the latest one known.
        if !payload.is_empty() {
            self.update(|room, _| {
                if self.sender.answers_latest_probe(payload) {
                    room.handle_receipt(self.id);
                }
            });
        }
    }

    /// A break ends the connection: with that close code, or without a close frame.
    ///
    /// Futures that may query the database are boxed, so that every connection does not carry the space for one.
    pub(super) async fn run_actions(&mut self) -> ControlFlow<Option<CloseCode>> {
        while let Some(action) = self.connection.poll_action() {
            let mut outcome = Ok(());
            match action {
                Action::Send(message) => self.send(&message),
                Action::Ping => self.sender.send_frame(Frame::ping(&[])),
                Action::Create { creator, settings, club } => {
                    outcome = Box::pin(self.create(*creator, *settings, club)).await
                }
                Action::Join { code, request, seat } => outcome = Box::pin(self.join(code, *request, seat)).await,
                Action::Forward(message @ ClientMessage::Move { .. }) => self.forward(message),
                Action::Forward(message) => outcome = Box::pin(self.admit_and_forward(message)).await,
                Action::ForwardMove(sent) => _ = self.update(|room, now| room.handle_compact_move(now, self.id, sent)),
                Action::EnableCompact => _ = self.update(|room, _| room.handle_compact_enabled(self.id)),
                Action::GetDaily(identity) => {
                    outcome = Box::pin(self.hub.daily_status(self.address, &identity)).await.map(|it| self.send(&it));
                }
                Action::Leave => self.leave(),
                Action::Close(code) => {
                    if code == Some(CloseCode::KICKED) {
                        Box::pin(sleep(TIME_TO_READ_REFUSAL)).await;
                    }
                    return ControlFlow::Break(code);
                }
            }
            if let Err(failure) = outcome {
                self.send(&ServerMessage::Error(failure));
            }
        }
        ControlFlow::Continue(())
    }

    fn send(&self, message: &ServerMessage) {
        self.hub.metrics.note_sent(message);
        self.sender.send(message);
    }

    async fn admit_and_forward(&self, message: ClientMessage) -> Result<(), Failure> {
        match &message {
            ClientMessage::Configure { settings } => self.check_patch(settings).await?,
            other => self.wait_for_budget(other).await?,
        }
        self.forward(message);
        Ok(())
    }

    fn forward(&self, message: ClientMessage) {
        self.update(|room, now| room.handle_message(now, self.id, message));
    }

    /// `None` if there is no room, or it has closed.
    fn update<T>(&self, input: impl FnOnce(&mut Room, Instant) -> T) -> Option<T> {
        self.room.as_ref()?.update(input)
    }

    fn leave(&mut self) {
        let framing = self.update(|room, now| room.handle_leave(now, self.id)).flatten();
        self.room = None;
        self.connection.handle_left(framing);
    }

    async fn wait_for_budget(&self, message: &ClientMessage) -> Result<(), Failure> {
        let Some(handle) = &self.room else { return Ok(()) };
        match handle.inspect(|room| room.cost_of(Instant::now(), self.id, message)).flatten() {
            Some(Cost::Reply(bytes)) => self.hub.budget(self.address).admit_reply(bytes).await,
            Some(Cost::Work(work)) => handle.budget().admit_work(work).await,
            None => Ok(()),
        }
    }

    /// Whatever else is wrong with the patch is for the room to refuse.
    async fn check_patch(&self, patch: &SettingsPatch) -> Result<(), Failure> {
        let before = self.room.as_ref().and_then(|handle| handle.inspect(|room| room.settings().clone()));
        let Some((wanted, before)) = before.and_then(|it| Some((it.patched(patch).ok()?, it))) else { return Ok(()) };
        self.hub.check_uploads(self.address, &before, &wanted).await
    }

    async fn create(
        &mut self,
        creator: JoinRequest,
        settings: Settings,
        club: Option<ClubRace>,
    ) -> Result<(), Failure> {
        let is_ghost_race = club.is_none() && matches!(settings.maze, MazeChoice::Uploaded { .. });
        let is_challenge = club.as_ref().is_some_and(|club| club.challenge.is_some());
        if self.hub.is_guest(self.address) && !is_ghost_race && !is_challenge {
            return Err(failures::guests_only());
        }
        self.hub.check_uploads(self.address, &Settings::default(), &settings).await?;
        let allowed = self.hub.addresses.take(self.address, Activity::CreateRoom, Instant::now());
        allowed.map_err(|wait| rate_limited("new rooms", wait))?;
        let handle = match club {
            Some(club) => self.hub.create_club_room(club, settings, creator, self.sender, self.address).await?,
            None => self.hub.create_room(settings, creator, self.sender, self.address).await?,
        };
        self.enter(handle);
        Ok(())
    }

    async fn join(&mut self, code: Option<RoomCode>, request: JoinRequest, seat: Option<Seat>) -> Result<(), Failure> {
        let joined = match self.hub.find_room(self.address, code, seat.as_ref()).await? {
            RoomLookup::Local(handle) => {
                // A large room or maze is encoded anew for each who joins.
                let bytes = handle.inspect(Room::catch_up_bytes).unwrap_or(0);
                self.hub.budget(self.address).admit_reply(bytes).await?;
                let request = self.hub.identify_in_club(&handle, request, seat.as_ref(), self.address).await;
                request
                    .and_then(|request| handle.join(request, seat, self.sender, self.address))
                    .map(|()| self.enter(handle))
            }
            RoomLookup::Remote(owner) => {
                self.send(&ServerMessage::Redirect { url: owner.websocket() });
                Ok(())
            }
            RoomLookup::NotFound => Err(failures::no_such_room()),
        };
        if let Err(failure) = joined {
            self.connection.handle_failed_join(failure);
        }
        Ok(())
    }

    fn enter(&mut self, room: Arc<RoomHandle>) {
        self.room = Some(room);
        self.connection.handle_joined();
    }
}

/// However the connection ends, the room is told, and holds its seat.
impl Drop for Client<'_> {
    fn drop(&mut self) {
        self.update(|room, now| room.handle_disconnect(now, self.id));
    }
}
