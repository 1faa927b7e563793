//! The Tokio runtime of a dedicated server.
//!
//! A busy server would wake for every move or two, with cold caches each time. So a worker whose rooms are holding
//! their ticks anyway sleeps briefly when it runs out of work, and then handles a batch. Moves carry their own time
//! stamps, so this changes no racer's time.

use std::{cell::Cell, io, thread, time::Duration};

use tokio::runtime::{Builder, Runtime};

/// The sleep is the hold divided by this: 1.6 ms with a thousand racers, and none with a few rooms.
const SLEEPS_PER_HOLD: u32 = 32;

thread_local! {
    static NEXT_SLEEP: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// A runtime that is tuned for running one server and nothing else.
pub fn dedicated_runtime() -> io::Result<Runtime> {
    // Half the cores: the rest go to mazes and the database, and every idle worker that is woken to help costs CPU.
    let workers = thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    Builder::new_multi_thread()
        .worker_threads(workers)
        .on_thread_park(|| thread::sleep(NEXT_SLEEP.take()))
        .enable_all()
        .build()
}

/// Says that this thread has just served a room whose ticks wait for `hold`.
pub(crate) fn note_tick_hold(hold: Duration) {
    NEXT_SLEEP.set(hold / SLEEPS_PER_HOLD);
}
