//! Binary frames that stand in for `move` and `tick`, once [`feature::COMPACT`](crate::feature::COMPACT) is enabled.
//!
//! A server reads a [`Move`] and writes [`Step`]s. A client has a [`ClientCodec`] for each connection.

mod client_codec;
#[cfg(test)]
mod tests;

use mazerace_maze::{Direction, Position};

pub use self::client_codec::ClientCodec;
use crate::{RaceMs, RacerState};

/// The first byte of both frames. Other values are free for later kinds.
const KIND: u8 = 1;
/// By their numbers on the wire.
const DIRECTIONS: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// A `move`, as a client's binary frame holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Which way.
    pub dir: Direction,
    /// The `race` messages that the client has received on this connection, modulo 256. It names the race.
    pub races: u8,
    /// As in `move`.
    pub seq: u32,
    /// The stamp, in milliseconds since the client's GO.
    pub t: i32,
}

impl Move {
    /// `None` if the frame is anything else.
    pub fn decode(frame: &[u8]) -> Option<Self> {
        let &[KIND, dir, races, s0, s1, s2, s3, t0, t1, t2, t3] = frame else { return None };
        let (seq, t) = (u32::from_le_bytes([s0, s1, s2, s3]), i32::from_le_bytes([t0, t1, t2, t3]));
        Some(Self { dir: *DIRECTIONS.get(usize::from(dir))?, races, seq, t })
    }

    /// Writes one binary frame.
    pub fn encode(self) -> Vec<u8> {
        [&[KIND, number_of(self.dir), self.races][..], &self.seq.to_le_bytes(), &self.t.to_le_bytes()].concat()
    }

    /// `t`, on the race clock.
    pub fn stamp(self) -> RaceMs {
        RaceMs(self.t.into())
    }
}

/// One racer's step to the next tile, which changes nothing else about them but adds one to `seq` and `steps`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(u8);

impl Step {
    /// `None` if the change needs a JSON `tick`. `slot` is the racer's index in the race's `racers`.
    pub fn between(slot: usize, before: RacerState, after: RacerState) -> Option<Self> {
        let slot_bits = u8::try_from(slot).ok()?.checked_mul(4)?;
        (0..4).map(|direction| Self(slot_bits | direction)).find(|step| step.apply(before) == Some(after))
    }

    /// Writes one binary frame.
    pub fn encode_all(steps: impl IntoIterator<Item = Self>) -> Vec<u8> {
        [KIND].into_iter().chain(steps.into_iter().map(|step| step.0)).collect()
    }

    fn decode_all(frame: &[u8]) -> Option<impl Iterator<Item = Self>> {
        Some(frame.strip_prefix(&[KIND])?.iter().map(|&byte| Self(byte)))
    }

    fn slot(self) -> usize {
        usize::from(self.0 >> 2)
    }

    fn apply(self, racer: RacerState) -> Option<RacerState> {
        let position =
            Position { at: racer.position.at.neighbour(DIRECTIONS[usize::from(self.0 & 3)])?, ..racer.position };
        Some(RacerState { position, seq: racer.seq.checked_add(1)?, steps: racer.steps.checked_add(1)?, ..racer })
    }
}

fn number_of(direction: Direction) -> u8 {
    DIRECTIONS.iter().take_while(|&&other| other != direction).count() as u8
}
