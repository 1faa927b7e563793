//! The threads of a dedicated server.
//!
//! A busy server would wake for every move or two, with cold caches each time. So a worker whose rooms are holding their
//! ticks anyway naps when it runs out of work, and then finds a batch waiting. Stamps keep this out of racers' times.

use std::{cell::Cell, io, thread, time::Duration};

use tokio::runtime::{Builder, Runtime};

/// A nap is this small a part of the hold: 1.25 ms with a thousand racers, and nothing at a party.
const NAPS_PER_HOLD: u32 = 40;

thread_local! {
    static NEXT_NAP: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// A runtime that is tuned for running one server and nothing else.
pub fn dedicated_runtime() -> io::Result<Runtime> {
    // Half the cores: the rest go to mazes and the database, and every idle worker that is woken to help costs CPU.
    let workers = thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    Builder::new_multi_thread()
        .worker_threads(workers)
        .on_thread_park(|| thread::sleep(NEXT_NAP.take()))
        .enable_all()
        .build()
}

/// Says that this thread has just served a room whose ticks wait for `hold`.
pub(crate) fn note_hold(hold: Duration) {
    NEXT_NAP.set(hold / NAPS_PER_HOLD);
}
