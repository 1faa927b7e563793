//! A model over a real session, against a server played by the test.

mod accidents;
mod creator;
mod daily;
mod fog_order;
mod lobby;
mod party;
mod questions;
mod race;
mod results;

use std::time::Duration;

use mazerace_protocol::PlayerKey;
use mazerace_session::{Action, Entry, Identity, Session};
use mazerace_text::Language;
use serde_json::{Value, json};
use web_time::Instant;

use super::*;
use crate::{Cue, sparse_message};

/// The player is Ann, with id 1.
struct Rig {
    session: Session,
    model: RoomModel,
    now: Instant,
    room: Value,
}

impl Rig {
    /// In a lobby that Ann hosts, with Bo (2) and Cy (3).
    fn new(kind: RoomKind) -> Self {
        Self::with_room(kind, |_| {})
    }

    fn guest() -> Self {
        Self::with_room(RoomKind::Remote, |room| room["host"] = 2.into())
    }

    fn with_room(kind: RoomKind, change: impl FnOnce(&mut Value)) -> Self {
        let now = Instant::now();
        let identity = Identity::new("Ann".parse().unwrap(), PlayerKey::from_random([1; 16]));
        let entry = Entry::Join { room: "ABCDEF".parse().unwrap(), watch: false };
        let mut session = session(now, identity, "den".parse().unwrap(), entry);
        session.handle_connected();
        while session.poll_action().is_some() {}
        let players = [player(1, "Ann"), player(2, "Bo"), player(3, "Cy")];
        let room = json!({
            "type": "room", "code": "ABCDEF", "phase": "lobby", "host": 1, "round": 1, "settings": {}, "players": players,
        });
        let mut rig = Self {
            model: RoomModel::new(kind, Controls::HeldKeys, &session, now, Language::english()),
            session,
            now,
            room,
        };
        rig.hear(json!({"type": "joined", "room": "ABCDEF", "you": 1, "seat": "secret"}));
        rig.change_room(change);
        rig
    }

    fn hear(&mut self, message: Value) {
        self.session.handle_message(self.now, sparse_message::completed(message));
        self.model.update(&mut self.session, self.now);
    }

    fn change_room(&mut self, change: impl FnOnce(&mut Value)) {
        change(&mut self.room);
        self.hear(self.room.clone());
    }

    /// Of all the room's racers, in a corridor of nine steps, with a countdown of three seconds.
    fn begin_race(&mut self) {
        self.begin_race_with(|_| {});
    }

    fn begin_race_with(&mut self, change: impl FnOnce(&mut Value)) {
        self.change_room(|room| room["phase"] = "racing".into());
        let racers = self.room["players"].as_array().unwrap().iter().filter(|player| player["watching"] == false);
        let mut race = json!({
            "type": "race", "race": "r1", "start": [1, 1], "goals": [[10, 1]],
            "rows": ROWS, "racers": Vec::from_iter(racers.map(|player| player["id"].clone())),
            "step_ms": 100, "par_ms": 900, "starts_in_ms": 3000, "closes_ms": 300_000,
        });
        change(&mut race);
        self.hear(race);
    }

    /// Each standing is an id, a time and the points so far, in order of place.
    fn end_race(&mut self, round: u32, standings: &[(u32, Option<u32>, u32)]) {
        let standings = (1..).zip(standings).map(|(place, &(id, time, points))| {
            let name = ["Ann", "Bo", "Cy"][id as usize - 1];
            let place = time.map(|_| place);
            json!({"id": id, "name": name, "place": place, "time_ms": time, "steps": 9, "points": points, "look": 10 + id})
        });
        let standings = Vec::from_iter(standings);
        let rounds = self.room["settings"]["rounds"].as_u64().unwrap_or(1);
        self.hear(json!({
            "type": "results", "race": "r1", "round": round, "rounds": rounds, "rows": ROWS, "seed": 7,
            "standings": standings, "cup": standings,
        }));
        self.change_room(|room| room["phase"] = "lobby".into());
    }

    fn wait(&mut self, ms: u64) {
        self.now += Duration::from_millis(ms);
        self.session.handle_pong(self.now);
        self.model.update(&mut self.session, self.now);
    }

    fn act(&mut self, intent: Intent) {
        self.model.act(&mut self.session, self.now, intent);
    }

    /// What has been sent since the last look, but for what the model asks for by itself.
    fn sent(&mut self) -> Vec<Value> {
        let is_request = |message: &Value| message["type"] == "get_results" || message["type"] == "get_sheet";
        self.sent_with_requests().into_iter().filter(|message| !is_request(message)).collect()
    }

    fn sent_with_requests(&mut self) -> Vec<Value> {
        let message =
            |action| if let Action::Send(message) = action { serde_json::to_value(message).ok() } else { None };
        let messages = std::iter::from_fn(|| self.session.poll_action()).filter_map(message);
        messages.filter(|message: &Value| message["type"] != "ping").collect()
    }

    fn effects(&mut self) -> Vec<Effect> {
        std::iter::from_fn(|| self.model.poll_effect()).collect()
    }

    fn sounds(&mut self) -> Vec<Cue> {
        self.effects().into_iter().filter_map(|it| if let Effect::Play(cue) = it { Some(cue) } else { None }).collect()
    }

    fn offered(&self) -> Vec<String> {
        offers(&self.model).into_iter().filter(|offer| offer.is_enabled).map(|offer| offer.label).collect()
    }

    fn lobby(&self) -> LobbyView {
        LobbyView::of(&self.model, jiff::civil::date(2027, 1, 5)).unwrap()
    }

    fn race(&self) -> RaceView {
        race_view(&self.model).unwrap()
    }

    fn results(&self) -> ResultsView {
        ResultsView::of(&self.model).unwrap()
    }
}

const ROWS: [&str; 3] = ["############", "#S........G#", "############"];

fn player(id: u32, name: &str) -> Value {
    json!({"id": id, "name": name, "ready": false, "connected": true, "watching": false, "bot": false, "look": 10 + id})
}

fn remove_bo(room: &mut Value) {
    room["players"].as_array_mut().unwrap().remove(1);
}
