//! What a load measures.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use mazerace_protocol::{PlayerId, RacerState};
use serde_json::{Value, json};

/// Delays are counted in buckets of this width, and any over ten seconds as ten seconds.
const BUCKET_US: u128 = 10;
const LAST_BUCKET: u128 = 10_000_000 / BUCKET_US;

#[derive(Default)]
pub(super) struct Tally(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    moves: u64,
    bytes: u64,
    /// Moves that an observer was to see.
    watched: u64,
    delays: Vec<u64>,
}

/// One room's moves that its observer has yet to see.
pub(super) struct Sightings<'a> {
    tally: &'a Tally,
    unseen: Mutex<HashMap<PlayerId, VecDeque<(u64, Instant)>>>,
}

impl Tally {
    pub(super) fn reset(&self) {
        *lock(&self.0) = Counts::default();
    }

    pub(super) fn report(&self, seconds: u16) -> Value {
        let counts = lock(&self.0);
        let seen: u64 = counts.delays.iter().sum();
        let percentile = |percent: u64| {
            let mut so_far = 0;
            let bucket = counts.delays.iter().position(|count| {
                so_far += count;
                so_far * 100 >= seen * percent
            });
            bucket.map(|bucket| (bucket as u128 * BUCKET_US) as f64 / 1000.0)
        };
        json!({
            "moves_per_s": counts.moves / u64::from(seconds),
            "received_kib_per_s": counts.bytes / 1024 / u64::from(seconds),
            "seen_percent": (counts.watched > 0).then(|| (100.0 * seen as f64 / counts.watched as f64).round()),
            "move_to_rival_p50_ms": percentile(50),
            "move_to_rival_p99_ms": percentile(99),
        })
    }
}

impl<'a> Sightings<'a> {
    pub(super) fn new(tally: &'a Tally) -> Self {
        Self { tally, unseen: Mutex::default() }
    }

    /// `by` is none for the observer's own move.
    pub(super) fn sent(&self, by: Option<PlayerId>, seq: u64) {
        let mut counts = lock(&self.tally.0);
        (counts.moves, counts.watched) = (counts.moves + 1, counts.watched + u64::from(by.is_some()));
        drop(counts);
        by.into_iter().for_each(|id| lock(&self.unseen).entry(id).or_default().push_back((seq, Instant::now())));
    }

    pub(super) fn received(&self, bytes: usize) {
        lock(&self.tally.0).bytes += bytes as u64;
    }

    pub(super) fn seen(&self, racers: &[RacerState]) {
        let (mut unseen, delays) = (lock(&self.unseen), &mut lock(&self.tally.0).delays);
        for racer in racers {
            while let Some((_, sent)) =
                unseen.get_mut(&racer.id).and_then(|moves| moves.pop_front_if(|(seq, _)| *seq <= racer.seq))
            {
                let bucket = (sent.elapsed().as_micros() / BUCKET_US).min(LAST_BUCKET) as usize;
                delays.resize(delays.len().max(bucket + 1), 0);
                delays[bucket] += 1;
            }
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_come_from_the_buckets_and_nothing_seen_gives_none() {
        let tally = Tally::default();
        assert_eq!(tally.report(1)["move_to_rival_p50_ms"], Value::Null);
        let mut delays = vec![0; 501];
        (delays[20], delays[300], delays[500]) = (98, 1, 1);
        *lock(&tally.0) = Counts { moves: 400, bytes: 0, watched: 200, delays };
        let expected = json!({
            "moves_per_s": 200, "received_kib_per_s": 0, "seen_percent": 50.0,
            "move_to_rival_p50_ms": 0.2, "move_to_rival_p99_ms": 3.0,
        });
        assert_eq!(tally.report(2), expected);
    }
}
