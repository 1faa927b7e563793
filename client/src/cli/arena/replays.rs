//! A maze's runs as a replay, in which the entrants race each other at the standard pace.

use std::path::Path;

use anyhow::Context;
use mazerace_maze::Maze;
use mazerace_protocol::limits::MAX_RACERS;
use mazerace_protocol::{self as protocol, Board, ClockStart, RaceId, RaceMs, Replay, Settings};

use crate::files;
use mazerace_arena::Arena;
use mazerace_arena::Entrant;
use mazerace_arena::{MazeResult, Run};

const STEP_MS: u32 = Settings::STANDARD_STEP_MS;
const MAX_NAME_CHARS: usize = 40;

/// Writes one file, or more if the entrants would not fit in one race.
pub(crate) fn save(folder: &Path, arena: &Arena, maze: &Maze, result: &MazeResult) -> anyhow::Result<()> {
    let harmless = |character: char| if character.is_alphanumeric() { character } else { '-' };
    let maze_name: String = arena.mazes.name(result.index).chars().map(harmless).take(MAX_NAME_CHARS).collect();
    let digits = arena.mazes.count().to_string().len();
    let fog = u32::from(arena.rules.fog);
    let races = arena.entrants.chunks(MAX_RACERS as usize).zip(result.runs.chunks(MAX_RACERS as usize));
    for (part, (entrants, runs)) in (1..).zip(races) {
        let part = if part == 1 { String::new() } else { format!("-part-{part}") };
        let name = format!("{:0digits$}-{maze_name}{part}", result.index + 1);
        let path = folder.join(format!("{name}.json"));
        let replay = Replay {
            race: RaceId(name),
            course: Board::course(maze, STEP_MS, fog, ClockStart::Go),
            maze: maze.clone(),
            step_ms: STEP_MS,
            clock: ClockStart::Go,
            fog: Some(fog),
            runs: entrants.iter().zip(runs).map(timed).collect(),
            version: Replay::VERSION,
        };
        files::replace(&path, &serde_json::to_vec(&replay)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn timed((entrant, run): (&Entrant, &Run)) -> protocol::Run {
    let after = |steps| RaceMs::from(STEP_MS).times(steps);
    protocol::Run {
        id: None,
        name: entrant.name.clone(),
        time_ms: run.steps.map(|_| after(run.moves.len())),
        steps: run.moves.len() as u32,
        moves: run.moves.iter().enumerate().map(|(index, &direction)| (after(index), direction)).collect(),
    }
}
