//! No replay that passes verification beats par.

#![no_main]

use mazerace_protocol::{Board, Replay};

libfuzzer_sys::fuzz_target!(|json: &[u8]| {
    let Ok(mut replay) = Replay::decode(json) else { return };
    // The fuzzer cannot guess a hash, and would never get past it to the runs.
    replay.course = Board::course(&replay.maze, replay.step_ms, replay.fog.unwrap_or(0), replay.clock);
    if replay.verify().is_ok() {
        for time in replay.runs.iter().filter_map(|run| run.time_ms) {
            let steps = replay.maze.shortest_path().expect("somebody finished").len();
            assert!(time.0 >= steps as i64 * i64::from(replay.step_ms));
        }
    }
});
