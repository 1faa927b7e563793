//! Any bytes are refused with a printable reason, or give a maze that survives being saved.

#![no_main]

use mazerace_maze::file::{Format, ReadOptions, read, write};
use mazerace_maze::{Point, Solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let plain = ReadOptions { max_side: 513, ..ReadOptions::default() };
    // The last bytes of the file double as flags, so that a seed file stays a valid input.
    let flag = |from_end: usize| bytes.iter().rev().nth(from_end).copied().unwrap_or(0);
    let point = |byte: u8| (byte < 64).then(|| Point::new(u16::from(byte % 8), u16::from(byte / 8)));
    let flagged = ReadOptions { wall: Some(flag(1).into()), start: point(flag(2)), goal: point(flag(3)), ..plain };

    for options in [plain, flagged] {
        match read(bytes, &options) {
            Ok(reading) => {
                let saved = write(&reading.maze, reading.name.as_deref(), Format::Grid).expect("grid holds any maze");
                let again = read(&saved, &plain).expect("what was written can be read");
                assert_eq!((&again.maze, &again.name), (&reading.maze, &reading.name));
                let steps = |solver: Solver| solver.solve(&reading.maze).map(|path| path.len());
                assert_eq!(steps(Solver::AStar), steps(Solver::Bfs));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
