//! Leading a real player through a race: it watches the room, and says which key to press next.

use std::time::Duration;

use mazerace_maze::{Chart, Direction, Explorer, Maze, Position, Seed, Strategy};
use mazerace_protocol::{Invite, PlayerId, RaceMs, RaceStart, ServerMessage};
use serde_json::json;
use tokio::time::{Instant, timeout};

use crate::{PATIENCE, client::Client};

/// After this long without a step, the key is pressed again.
const STEP_PATIENCE: Duration = Duration::from_secs(1);

/// An onlooker, who changes nothing in the room.
pub struct Guide {
    /// Its connection.
    pub client: Client,
    racer: PlayerId,
}

impl Guide {
    /// Waits until a player of that name is in the room, which must be on loopback.
    pub async fn of(name: &str, invite: &Invite) -> Self {
        let mut client = Client::player(invite.server.label().parse().expect("an address"), "Guide").await;
        client.enter(json!({ "type": "join", "room": invite.room, "onlooker": true })).await;
        let room = client.room(|room| room.players.iter().any(|player| &*player.name == name)).await;
        let racer = room.players.iter().find(|player| &*player.name == name).expect("they are there").id;
        Self { client, racer }
    }

    /// Waits for the next race, and for its countdown.
    pub async fn go(&mut self) -> RaceStart {
        let race = self.client.race().await;
        self.client.idle(race.starts_in_ms.to_duration()).await;
        race
    }

    /// Has keys pressed until the racer finishes, and returns their time. The race has no fog.
    ///
    /// A press may run on for several steps, so the next comes once the racer has stood still for `rest`.
    pub async fn lead(&mut self, race: &RaceStart, rest: Duration, press: impl AsyncFn(Direction)) -> RaceMs {
        let chart = Chart::from(&Maze::new(race.rows.clone()).expect("a race without fog"));
        let (racer, deadline) = (self.racer, Instant::now() + PATIENCE);
        let (mut at, mut patience) = (Position::new(race.start), rest);
        let own_position = |message: &_| match message {
            ServerMessage::Tick { racers, .. } => {
                racers.iter().find(|state| state.id == racer).map(|state| state.position)
            }
            _ => None,
        };
        while !chart.is_goal(at.at) {
            assert!(Instant::now() < deadline, "the racer is stuck at {at:?}");
            if let Ok(position) = timeout(patience, self.client.wait("a step", own_position)).await {
                at = position;
                patience = rest;
            } else {
                press(Explorer::new(Strategy::Perfect, Seed::from_bits(0)).next_step(&chart, at).expect("a way on"))
                    .await;
                patience = STEP_PATIENCE;
            }
        }
        self.client.finished(racer).await
    }
}
