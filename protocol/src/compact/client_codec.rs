//! A client's side of compact frames, which mean something only after the messages before them.

use mazerace_maze::Position;

use super::{Move, Step};
use crate::{ClientMessage, RaceId, RacerState, ServerMessage, feature};

/// What one connection has been told, as far as compact frames depend on it. Each new connection needs a new one.
#[derive(Clone, Debug, Default)]
pub struct ClientCodec {
    is_enabled: bool,
    races: u8,
    race: Option<RaceId>,
    /// By slot.
    racers: Vec<RacerState>,
}

impl ClientCodec {
    /// Call this with every JSON message from the server, in order.
    pub fn note(&mut self, message: &ServerMessage) {
        match message {
            ServerMessage::Enabled { features } => self.is_enabled |= features.iter().any(|it| it == feature::COMPACT),
            ServerMessage::Race(start) => {
                let at_start = |&id| RacerState { id, position: Position::new(start.start), seq: 0, steps: 0 };
                self.racers = start.racers.iter().map(at_start).collect();
                self.races = self.races.wrapping_add(1);
                self.race = Some(start.race.clone());
            }
            ServerMessage::Tick { racers, .. } => {
                for known in &mut self.racers {
                    *known = racers.iter().rfind(|told| told.id == known.id).copied().unwrap_or(*known);
                }
            }
            _ => {}
        }
    }

    /// The `racers` of the `tick` that a binary frame stands for: a racer's state after each of the steps, in order.
    ///
    /// Empty for a kind of frame that this version does not know. A step that nobody could make is left out.
    pub fn decode(&mut self, frame: &[u8]) -> Vec<RacerState> {
        let apply = |step: Step| {
            let racer = self.racers.get_mut(step.slot())?;
            *racer = step.apply(*racer)?;
            Some(*racer)
        };
        Step::decode_all(frame).into_iter().flatten().filter_map(apply).collect()
    }

    /// The binary frame for a message, or `None` if it must go as JSON.
    pub fn encode(&self, message: &ClientMessage) -> Option<Vec<u8>> {
        let ClientMessage::Move { seq, dir, t: Some(t), race } = message else { return None };
        let sent = Move { dir: *dir, races: self.races, seq: u32::try_from(*seq).ok()?, t: i32::try_from(t.0).ok()? };
        (self.is_enabled && (race.is_none() || *race == self.race)).then(|| sent.encode())
    }
}
