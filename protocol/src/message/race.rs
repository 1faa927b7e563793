//! The parts of the messages about a race.

use std::fmt;

use mazerace_maze::{Grid, Point, Position, Seed};
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Look, PlayerId, RaceId, RaceMs, Team, Text};

/// The `race` message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceStart {
    /// The race's id.
    pub race: RaceId,
    /// The board of this maze under these rules. Like the next and `par_ms`, it ignores the walls that racers placed.
    pub course: Board,
    /// Every board that the settings make it count on.
    pub boards: Vec<Board>,
    /// The maze, as far as the recipient has seen it.
    pub rows: Grid,
    /// Where everyone starts.
    pub start: Point,
    /// Any of these finishes.
    pub goals: Vec<Point>,
    /// Who takes part.
    pub racers: Vec<PlayerId>,
    /// The time that one step takes.
    pub step_ms: u32,
    /// The best possible time.
    pub par_ms: RaceMs,
    /// From receipt to the recipient's GO; negative if that has passed.
    pub starts_in_ms: RaceMs,
    /// The time limit.
    pub closes_ms: RaceMs,
    /// The maze's seed, if it has one and there is no fog.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    /// Whether these are the tiles of today's daily maze, so that racing them spends a try.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub daily: bool,
    /// For a racer who has taken their seat back, or who waits for a head start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resume: Option<Resume>,
    /// The racers who have left the room, and whom `room` therefore does not describe.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub departed: Vec<DepartedRacer>,
    /// The racers who wait while the others have a head start, and for how long after GO.
    pub waits: Vec<(PlayerId, RaceMs)>,
    /// Which walls of `rows` the recipient placed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_walls: Vec<Point>,
    /// Which walls of `rows` others placed, and the recipient has come upon.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub found_walls: Vec<Point>,
}

/// A racer who has left the room during the race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DepartedRacer {
    /// Who.
    pub id: PlayerId,
    /// Their name in the room.
    pub name: Text,
    /// Their colour and shape.
    pub look: Look,
    /// Their team, if there are teams.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
}

/// Where a returning racer's clock stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resume {
    /// When their last step ends.
    pub free_ms: RaceMs,
    /// When their first step started.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_ms: Option<RaceMs>,
}

/// One racer in a tick; on the wire, `[id, x, y, seq, steps, has_key]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RacerState {
    /// Who.
    pub id: PlayerId,
    /// Where they stand, and whether they have a key.
    pub position: Position,
    /// Their last handled move, or 0.
    pub seq: u64,
    /// Their steps so far.
    pub steps: u32,
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// A wall or a locked door is in the way.
    Wall,
    /// Too many of the racer's moves are already waiting.
    TooFast,
    /// The sender is not running in that race.
    NotRacing,
    /// A reason from a later version.
    #[serde(other)]
    Unknown,
}

/// Where a player's row stands on one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    /// The board.
    pub board: Board,
    /// One more than the number of faster rows.
    pub rank: u64,
}

impl Serialize for RacerState {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Position { at, has_key } = self.position;
        (self.id, at.x, at.y, self.seq, self.steps, u8::from(has_key)).serialize(serializer)
    }
}

/// By hand, because a tuple would refuse the trailing items that a later version may add.
impl<'de> Deserialize<'de> for RacerState {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(RacerVisitor)
    }
}

struct RacerVisitor;

impl<'de> Visitor<'de> for RacerVisitor {
    type Value = RacerState;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[id, x, y, seq, steps, has_key]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<RacerState, A::Error> {
        fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(items: &mut A) -> Result<T, A::Error> {
            items.next_element()?.ok_or_else(|| de::Error::custom("a racer in a tick has six items"))
        }
        let id = next(&mut items)?;
        let at = Point::new(next(&mut items)?, next(&mut items)?);
        let (seq, steps) = (next(&mut items)?, next(&mut items)?);
        let has_key = next::<u8, _>(&mut items)? != 0;
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(RacerState { id, position: Position { at, has_key }, seq, steps })
    }
}
