//! One connection of a load test. It uses no `Session`, so that a small machine can run thousands.

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use mazerace_maze::Direction::{self, Down, Left, Right, Up};
use mazerace_maze::{Maze, Position};
use mazerace_protocol::compact::ClientCodec;
use mazerace_protocol::{ClientMessage, ErrorCode, PlayerId, RaceMs, RoomCode, ServerMessage, ServerUrl, feature};
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::stats::LatencyTracker;
use crate::net::websocket::{self, WebSocket};

const TIMEOUT: Duration = Duration::from_secs(15);
const READ_BUFFER_BYTES: usize = 2048;
const CLOCKWISE: [Direction; 4] = [Up, Right, Down, Left];

pub(super) struct LoadClient {
    socket: WebSocket,
    codec: ClientCodec,
    id: Option<PlayerId>,
    /// The node that the server redirected it to.
    redirect: Option<ServerUrl>,
}

impl LoadClient {
    pub(super) async fn connect(server: &ServerUrl, is_compact: bool) -> anyhow::Result<Self> {
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let connecting = timeout(TIMEOUT, websocket::open(server, config));
        let socket = connecting
            .await
            .map_err(anyhow::Error::from)
            .and_then(|done| Ok(done?))
            .with_context(|| format!("cannot connect to {server}"))?;
        let mut client = Self { socket, codec: ClientCodec::default(), id: None, redirect: None };
        client.send(&ClientMessage::hello(&"Load".parse()?, None, true)).await?;
        if is_compact {
            client.enable_compact().await?;
        }
        Ok(client)
    }

    /// Follows a redirect to the room's own node.
    pub(super) async fn join(
        server: &ServerUrl,
        is_compact: bool,
        room: RoomCode,
        watch: bool,
    ) -> anyhow::Result<Self> {
        let join = ClientMessage::Join { room: room.to_string(), seat: None, watch: Some(watch), onlooker: None };
        let mut client = Self::connect(server, is_compact).await?;
        if let Err(error) = client.enter(join.clone()).await {
            client = Self::connect(&client.redirect.ok_or(error)?, is_compact).await?;
            client.enter(join).await?;
        }
        Ok(client)
    }

    /// Sends `create` or `join`, and returns the room's code.
    pub(super) async fn enter(&mut self, message: ClientMessage) -> anyhow::Result<RoomCode> {
        self.send(&message).await?;
        let joined = self.wait_for(|message| match message {
            ServerMessage::Joined { room, you, .. } => Some((*room, *you)),
            _ => None,
        });
        let (room, you) = joined.await?;
        self.id = Some(you);
        Ok(room)
    }

    pub(super) async fn send(&mut self, message: &ClientMessage) -> anyhow::Result<()> {
        let frame = self.codec.encode(message).map_or_else(|| Message::text(message.encode()), Message::binary);
        self.socket.send(frame).await.context("the server dropped a connection")
    }

    /// Answers pings. Returns only on an error.
    pub(super) async fn idle(mut self) -> anyhow::Result<()> {
        loop {
            self.receive().await?;
        }
    }

    /// Follows the wall, and never steps on the goal. Returns only on an error.
    pub(super) async fn race(&mut self, latency: &LatencyTracker<'_>, is_observer: bool) -> anyhow::Result<()> {
        let race =
            self.wait_for(|it| if let ServerMessage::Race(race) = it { Some(race.clone()) } else { None }).await?;
        let (go, step_interval, maze) =
            (Instant::now(), Duration::from_millis(race.step_ms.max(1).into()), Maze::new(race.rows)?);
        let id = self.id.filter(|id| race.racers.contains(id));
        let mut steps = interval_at(go + step_interval.mul_f64(rand::random()), step_interval);
        let (mut at, mut heading, mut seq) = (Position::new(race.start), 0, 0);
        loop {
            tokio::select! {
                            due = steps.tick(), if id.is_some() => {
                                let step = |turn: usize| Some((turn % 4, maze.step(at, CLOCKWISE[turn % 4]).filter(|to| !maze.is_goal(to.at))?));
                                (heading, at) = [1, 0, 3, 2].into_iter().find_map(|turn| step(heading + turn)).context("walled in")?;
            seq += 1;
                                latency.record_move(id.filter(|_| !is_observer), seq);
                                self.send(&ClientMessage::Move { seq, dir: CLOCKWISE[heading], t: Some((due - go).into()), race: None }).await?;
                            }
                            frame = self.receive() => {
                                let frame = frame?;
                                latency.record_frame(frame.len());
                                // Only one client in each room decodes ticks, which keeps the load test itself cheap.
                                if is_observer && let ServerMessage::Tick { racers, .. } = self.decode(&frame)? {
                                    latency.record_tick(&racers);
                                }
                            }
                        }
        }
    }

    /// A server from before features answers `bad_message`, and the test goes on in JSON.
    async fn enable_compact(&mut self) -> anyhow::Result<()> {
        self.send(&ClientMessage::Enable { features: vec![feature::COMPACT.into()] }).await?;
        self.wait_for(|message| match message {
            ServerMessage::Error(failure) => (failure.code == ErrorCode::BadMessage).then_some(()),
            message => matches!(message, ServerMessage::Enabled { .. }).then_some(()),
        })
        .await
    }

    async fn wait_for<T>(&mut self, pick: impl Fn(&ServerMessage) -> Option<T>) -> anyhow::Result<T> {
        loop {
            let frame = timeout(TIMEOUT, self.receive()).await.context("the server does not answer")??;
            let message = self.decode(&frame)?;
            match (pick(&message), message) {
                (Some(found), _) => return Ok(found),
                (None, ServerMessage::Error(failure)) => bail!("the server says: {failure}"),
                (None, ServerMessage::Redirect { url }) => {
                    self.redirect = Some(url.parse()?);
                    bail!("the room is on another node");
                }
                _ => {}
            }
        }
    }

    fn decode(&mut self, frame: &Message) -> anyhow::Result<ServerMessage> {
        if let Message::Binary(steps) = frame {
            return Ok(ServerMessage::Tick { ms: RaceMs::ZERO, racers: self.codec.decode(steps) });
        }
        let message = ServerMessage::decode(frame.to_text()?)?;
        self.codec.note(&message);
        Ok(message)
    }

    /// Returns a text or binary frame.
    async fn receive(&mut self) -> anyhow::Result<Message> {
        loop {
            match self.socket.next().await.and_then(Result::ok).context("the server dropped a connection")? {
                frame @ (Message::Text(_) | Message::Binary(_)) => return Ok(frame),
                Message::Close(Some(frame)) => bail!("the server closed a connection with code {}", frame.code),
                _ => {}
            }
        }
    }
}
