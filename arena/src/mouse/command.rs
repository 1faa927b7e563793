//! The commands that have a reply.

use std::num::IntErrorKind;

use super::stats::Stat;

/// Angles are in eighths of a turn, clockwise from the mouse's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    MazeWidth,
    MazeHeight,
    Wall { eighths: u8, half_steps: u32 },
    Move { half_steps: u32 },
    Turn { eighths: u8 },
    WasReset,
    AckReset,
    GetStat(Stat),
}

impl Command {
    /// None for a line that only draws, or is unknown or malformed.
    pub(super) fn parse(line: &[u8]) -> Option<Self> {
        let line = str::from_utf8(line).ok()?.trim_ascii_end();
        if line.contains('\r') {
            return Self::parse(line.replace('\r', "").as_bytes());
        }
        let mut words = line.split_ascii_whitespace();
        let (Some(name), argument, None) = (words.next(), words.next(), words.next()) else { return None };
        let wall = |eighths| Some(Self::Wall { eighths, half_steps: count(argument).max(1) });
        match (name, argument) {
            ("mazeWidth", None) => Some(Self::MazeWidth),
            ("mazeHeight", None) => Some(Self::MazeHeight),
            ("wallFront", _) => wall(0),
            ("wallFrontRight", _) => wall(1),
            ("wallRight", _) => wall(2),
            ("wallBackRight", _) => wall(3),
            ("wallBack", _) => wall(4),
            ("wallBackLeft", _) => wall(5),
            ("wallLeft", _) => wall(6),
            ("wallFrontLeft", _) => wall(7),
            ("moveForward", _) => Some(Self::Move { half_steps: count(argument).saturating_mul(2) }),
            ("moveForwardHalf", _) => Some(Self::Move { half_steps: count(argument) }),
            ("turnRight45", None) => Some(Self::Turn { eighths: 1 }),
            ("turnRight" | "turnRight90", None) => Some(Self::Turn { eighths: 2 }),
            ("turnLeft" | "turnLeft90", None) => Some(Self::Turn { eighths: 6 }),
            ("turnLeft45", None) => Some(Self::Turn { eighths: 7 }),
            ("wasReset", None) => Some(Self::WasReset),
            ("ackReset", None) => Some(Self::AckReset),
            ("getStat", Some(name)) => Stat::parse(name).map(Self::GetStat),
            _ => None,
        }
    }
}

/// A command's `N`: 1 if it is missing. As in mms, it is 0 if it is negative or not a whole number.
fn count(argument: Option<&str>) -> u32 {
    match argument.map_or(Ok(1), str::parse::<i32>) {
        Ok(count) => count.try_into().unwrap_or(0),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => u32::MAX,
        Err(_) => 0,
    }
}
