//! One connection of a load. It does without a session, so that a small machine can drive a large crowd.

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use mazerace_maze::Direction::{self, Down, Left, Right, Up};
use mazerace_maze::{Maze, Position};
use mazerace_protocol::{ClientMessage, PlayerId, RoomCode, ServerMessage, ServerUrl};
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::tally::Sightings;

const PATIENCE: Duration = Duration::from_secs(15);
const READ_BUFFER_BYTES: usize = 2048;
const CLOCKWISE: [Direction; 4] = [Up, Right, Down, Left];

pub(super) struct Member {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    id: Option<PlayerId>,
    /// Where it was told to go instead.
    redirect: Option<ServerUrl>,
}

impl Member {
    pub(super) async fn connect(server: &ServerUrl) -> anyhow::Result<Self> {
        let (config, disable_nagle) = (WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES), true);
        let connecting = timeout(PATIENCE, connect_async_with_config(server.websocket(), Some(config), disable_nagle));
        let (socket, _) = connecting
            .await
            .map_err(anyhow::Error::from)
            .and_then(|done| Ok(done?))
            .with_context(|| format!("cannot connect to {server}"))?;
        let mut member = Self { socket, id: None, redirect: None };
        member.send(&ClientMessage::hello(&"Load".parse()?, None, true)).await?;
        Ok(member)
    }

    /// Follows a redirect to the room's own node.
    pub(super) async fn join(server: &ServerUrl, room: RoomCode, watch: bool) -> anyhow::Result<Self> {
        let join = ClientMessage::Join { room: room.to_string(), seat: None, watch: Some(watch), onlooker: None };
        let mut member = Self::connect(server).await?;
        if let Err(error) = member.enter(join.clone()).await {
            member = Self::connect(&member.redirect.ok_or(error)?).await?;
            member.enter(join).await?;
        }
        Ok(member)
    }

    /// Sends `create` or `join`, and returns the room's code.
    pub(super) async fn enter(&mut self, message: ClientMessage) -> anyhow::Result<RoomCode> {
        self.send(&message).await?;
        let joined =
            |message| if let ServerMessage::Joined { room, you, .. } = message { Some((room, you)) } else { None };
        let (room, you) = self.wait(joined).await?;
        self.id = Some(you);
        Ok(room)
    }

    pub(super) async fn send(&mut self, message: &ClientMessage) -> anyhow::Result<()> {
        self.socket.send(Message::text(message.encode())).await.context("the server dropped a connection")
    }

    /// Answers pings. Ends only by failing.
    pub(super) async fn idle(mut self) -> anyhow::Result<()> {
        loop {
            self.receive().await?;
        }
    }

    /// Walks with one hand on the wall, and keeps off the goal. Ends only by failing.
    pub(super) async fn race(&mut self, sightings: &Sightings<'_>, observes: bool) -> anyhow::Result<()> {
        let race = self.wait(|message| if let ServerMessage::Race(race) = message { Some(race) } else { None }).await?;
        let (go, pace, maze) =
            (Instant::now(), Duration::from_millis(race.step_ms.max(1).into()), Maze::new(race.rows)?);
        let id = self.id.filter(|id| race.racers.contains(id));
        let mut steps = interval_at(go + pace.mul_f64(rand::random()), pace);
        let (mut at, mut heading, mut seq) = (Position::new(race.start), 0, 0);
        loop {
            tokio::select! {
                due = steps.tick(), if id.is_some() => {
                    let step = |turn: usize| Some((turn % 4, maze.step(at, CLOCKWISE[turn % 4]).filter(|to| !maze.is_goal(to.at))?));
                    ((heading, at), seq) = ([1, 0, 3, 2].into_iter().find_map(|turn| step(heading + turn)).context("walled in")?, seq + 1);
                    sightings.sent(id.filter(|_| !observes), seq);
                    self.send(&ClientMessage::Move { seq, dir: CLOCKWISE[heading], t: Some((due - go).into()), race: None }).await?;
                }
                text = self.receive() => {
                    let text = text?;
                    sightings.received(text.len());
                    // Only one member of a room reads its ticks, which keeps the load cheap to make.
                    if observes && let ServerMessage::Tick { racers, .. } = ServerMessage::decode(&text)? {
                        sightings.seen(&racers);
                    }
                }
            }
        }
    }

    async fn wait<T>(&mut self, pick: impl Fn(ServerMessage) -> Option<T>) -> anyhow::Result<T> {
        loop {
            match ServerMessage::decode(
                &timeout(PATIENCE, self.receive()).await.context("the server does not answer")??,
            )? {
                ServerMessage::Error(failure) => bail!("the server says: {failure}"),
                ServerMessage::Redirect { url } => {
                    self.redirect = Some(url.parse()?);
                    bail!("the room is on another node");
                }
                message => {
                    if let Some(found) = pick(message) {
                        return Ok(found);
                    }
                }
            }
        }
    }

    async fn receive(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            match self.socket.next().await.and_then(Result::ok).context("the server dropped a connection")? {
                Message::Text(text) => return Ok(text),
                Message::Close(Some(frame)) => bail!("the server closed a connection with code {}", frame.code),
                _ => {}
            }
        }
    }
}
