//! The rules of a room, with mazes drawn in the tests and a clock that they move.

mod bots;
mod clock;
mod closing;
mod cups;
mod fog;
mod hosts;
mod lobby;
mod seats;
mod table;
mod ticks;

use std::{num::NonZeroU32, time::Duration};

use mazerace_maze::Direction;
use mazerace_protocol::{ClientMessage, CloseCode, ErrorCode, Phase, PlayerId, RaceMs};
use serde_json::json;

use self::table::{Table, Who};
use super::{ConnectionId, SaveNews};
use crate::{Limits, record::Save};

/// Three steps to the right.
const CORRIDOR: &[&str] = &["######", "#S..G#", "######"];

const ANN: Who = Who(1);
const BOB: Who = Who(2);
const CAT: Who = Who(3);

const NOTHING: [&str; 0] = [];
