//! A session against a scripted server, on a simulated clock.

mod arriving;
mod compact;
mod connection;
mod glide;
mod liveness;
mod party;
mod prediction;
mod program;
mod resume;
mod sparse_message;
mod step;

use std::time::Duration;

use mazerace_maze::{Direction, Point};
use mazerace_protocol::{ClientMessage, CloseCode, PlayerKey, RaceMs};
use serde_json::{Value, json};
use web_time::Instant;

use crate::{Action, Entry, Event, Identity, Session, Steering};

const CORRIDOR: &[&str] = &["############", "#S........G#", "############"];
const OPEN_FLOOR: &[&str] = &["#######", "#S....#", "#.....#", "#.....#", "#....G#", "#######"];

struct Rig {
    session: Session,
    origin: Instant,
    now: Instant,
    /// All but pings, which the rig answers at once unless `deaf`.
    actions: Vec<Action>,
    deaf: bool,
}

impl Rig {
    fn dialling() -> Self {
        Self::dialling_with(Entry::Join { room: "ABCDEF".parse().unwrap(), watch: false }, |session| session)
    }

    fn dialling_with(entry: Entry, configure: impl FnOnce(Session) -> Session) -> Self {
        let now = Instant::now();
        let identity = Identity::new("Ann".parse().unwrap(), PlayerKey::from_random([1; 16]));
        let session = configure(Session::new(now, identity, "den".parse().unwrap(), entry));
        Self { session, origin: now, now, actions: Vec::new(), deaf: false }
    }

    /// In a race whose GO is at 0 on the rig's clock, with a second of countdown left.
    fn racing(rows: &[&str]) -> Self {
        let mut rig = Self::dialling();
        rig.enter();
        rig.origin += Duration::from_secs(1);
        rig.hear(race(rows, 1000));
        rig.take_actions();
        rig.take_events();
        rig
    }

    fn gliding(rows: &[&str]) -> Self {
        let mut rig = Self::racing(rows);
        rig.session.set_steering(Steering::Glide);
        rig
    }

    fn in_lobby() -> Self {
        let mut rig = Self::dialling();
        rig.enter();
        rig.hear(room("lobby"));
        rig.take_actions();
        rig
    }

    /// The connection drops, and the first attempt to reconnect begins.
    fn drop_connection(&mut self, code: Option<CloseCode>) -> &mut Self {
        self.session.handle_closed(self.now, code);
        self.session.handle_timeout(self.now);
        self.take_actions();
        self
    }

    /// The seat is taken back in a race that has been on since 0, at the position in `tick`.
    fn resume(&mut self, rows: &[&str], tick: Value) {
        self.enter();
        let mut resumed = race(rows, -RaceMs::from(self.now - self.origin).0);
        resumed["resume"] = json!({"free_ms": 0});
        self.hear(resumed);
        self.hear(tick);
    }

    fn enter(&mut self) {
        self.session.handle_connected();
        self.hear(json!({"type": "joined", "room": "ABCDEF", "you": 1, "seat": "secret"}));
    }

    fn hear(&mut self, message: Value) {
        self.session.handle_message(self.now, sparse_message::completed(message));
        self.collect();
    }

    fn at(&mut self, ms: u64) -> &mut Self {
        let end = self.origin + Duration::from_millis(ms);
        while let Some(due) = self.session.poll_timeout().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.session.handle_timeout(self.now);
            self.collect();
        }
        self.now = end;
        self
    }

    fn press(&mut self, direction: Direction) -> &mut Self {
        self.session.press(self.now, direction);
        self
    }

    fn release(&mut self, direction: Direction) -> &mut Self {
        self.session.release(self.now, direction);
        self
    }

    fn tap(&mut self, direction: Direction) -> &mut Self {
        self.press(direction).release(direction)
    }

    fn swipe(&mut self, direction: Direction) -> &mut Self {
        self.session.swipe(self.now, direction);
        self
    }

    fn collect(&mut self) {
        while let Some(action) = self.session.poll_action() {
            match action {
                Action::Ping if !self.deaf => self.session.handle_pong(self.now),
                Action::Ping => {}
                other => self.actions.push(other),
            }
        }
    }

    fn take_actions(&mut self) -> Vec<Action> {
        self.collect();
        std::mem::take(&mut self.actions)
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::iter::from_fn(|| self.session.poll_event()).collect()
    }

    /// The stamp and direction of each move sent since the last look.
    fn take_moves(&mut self) -> Vec<(i64, Direction)> {
        let as_move = |action| match action {
            Action::Send(ClientMessage::Move { dir, t, .. }) => Some((t.unwrap().0, dir)),
            _ => None,
        };
        self.take_actions().into_iter().filter_map(as_move).collect()
    }

    fn position(&self) -> (u16, u16) {
        let Point { x, y } = self.session.race().unwrap().you().unwrap().position.at;
        (x, y)
    }
}

fn race(rows: &[&str], starts_in_ms: i64) -> Value {
    let goals = (0..).zip(rows).filter_map(|(y, row)| Some([row.find('G')?, y]));
    json!({
        "type": "race", "race": "r1", "rows": rows, "start": [1, 1],
        "goals": goals.collect::<Vec<_>>(), "racers": [1, 2], "step_ms": 100, "par_ms": 900,
        "starts_in_ms": starts_in_ms, "closes_ms": 300_000,
    })
}

fn room(phase: &str) -> Value {
    let ann = json!({"id": 1, "name": "Ann", "ready": false, "connected": true, "watching": false, "bot": false});
    json!({"type": "room", "code": "ABCDEF", "phase": phase, "host": 1, "round": 1, "settings": {}, "players": [ann]})
}

fn error(code: &str) -> Value {
    json!({"type": "error", "code": code, "message": "No."})
}

fn is_connect(action: &Action) -> bool {
    matches!(action, Action::Connect(_))
}

fn resume_entry() -> Entry {
    Entry::Resume {
        room: "ABCDEF".parse().unwrap(),
        seat: serde_json::from_value(json!("secret")).unwrap(),
        watch: false,
    }
}

fn tick(x: u16, y: u16, seq: u64, steps: u32) -> Value {
    json!({"type": "tick", "ms": 0, "racers": [[1, x, y, seq, steps, 0]]})
}
