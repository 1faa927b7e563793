//! What a load test measures.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use mazerace_protocol::{PlayerId, RacerState};
use serde_json::{Value, json};

/// Latencies are counted in buckets of this width, and any over ten seconds as ten seconds.
const BUCKET_US: u128 = 10;
const LAST_BUCKET: u128 = 10_000_000 / BUCKET_US;

#[derive(Default)]
pub(super) struct Stats(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    moves: u64,
    frames: u64,
    /// Without the frames' headers.
    bytes: u64,
    /// Moves that an observer should see in a tick.
    tracked_moves: u64,
    latency_buckets: Vec<u64>,
}

/// Times each move in one room, from being sent until the room's observer sees it in a tick.
pub(super) struct LatencyTracker<'a> {
    stats: &'a Stats,
    pending: Mutex<HashMap<PlayerId, VecDeque<(u64, Instant)>>>,
}

impl Stats {
    pub(super) fn reset(&self) {
        *lock(&self.0) = Counts::default();
    }

    pub(super) fn report(&self, seconds: u16) -> Value {
        let counts = lock(&self.0);
        let seen: u64 = counts.latency_buckets.iter().sum();
        let percentile = |percent: u64| {
            let mut so_far = 0;
            let bucket = counts.latency_buckets.iter().position(|count| {
                so_far += count;
                so_far * 100 >= seen * percent
            });
            bucket.map(|bucket| (bucket as u128 * BUCKET_US) as f64 / 1000.0)
        };
        let tracked = counts.tracked_moves;
        json!({
            "moves_per_s": counts.moves / u64::from(seconds),
            "received_frames_per_s": counts.frames / u64::from(seconds),
            "received_bytes_per_s": counts.bytes / u64::from(seconds),
            "received_kib_per_s": counts.bytes / 1024 / u64::from(seconds),
            "seen_percent": (tracked > 0).then(|| (100.0 * seen as f64 / tracked as f64).round()),
            "move_to_rival_p50_ms": percentile(50),
            "move_to_rival_p99_ms": percentile(99),
        })
    }
}

impl<'a> LatencyTracker<'a> {
    pub(super) fn new(stats: &'a Stats) -> Self {
        Self { stats, pending: Mutex::default() }
    }

    /// `by` is `None` for the observer's own move.
    pub(super) fn record_move(&self, by: Option<PlayerId>, seq: u64) {
        let mut counts = lock(&self.stats.0);
        counts.moves += 1;
        counts.tracked_moves += u64::from(by.is_some());
        drop(counts);
        if let Some(id) = by {
            lock(&self.pending).entry(id).or_default().push_back((seq, Instant::now()));
        }
    }

    pub(super) fn record_frame(&self, bytes: usize) {
        let mut counts = lock(&self.stats.0);
        counts.frames += 1;
        counts.bytes += bytes as u64;
    }

    pub(super) fn record_tick(&self, racers: &[RacerState]) {
        let (mut pending, latency_buckets) = (lock(&self.pending), &mut lock(&self.stats.0).latency_buckets);
        for racer in racers {
            while let Some((_, sent)) =
                pending.get_mut(&racer.id).and_then(|moves| moves.pop_front_if(|(seq, _)| *seq <= racer.seq))
            {
                let bucket = (sent.elapsed().as_micros() / BUCKET_US).min(LAST_BUCKET) as usize;
                latency_buckets.resize(latency_buckets.len().max(bucket + 1), 0);
                latency_buckets[bucket] += 1;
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
        let stats = Stats::default();
        assert_eq!(stats.report(1)["move_to_rival_p50_ms"], Value::Null);
        let mut latency_buckets = vec![0; 501];
        latency_buckets[20] = 98;
        latency_buckets[300] = 1;
        latency_buckets[500] = 1;
        *lock(&stats.0) = Counts { moves: 400, frames: 80, bytes: 4100, tracked_moves: 200, latency_buckets };
        let expected = json!({
            "moves_per_s": 200, "received_frames_per_s": 40, "received_bytes_per_s": 2050, "received_kib_per_s": 2,
            "seen_percent": 50.0,
            "move_to_rival_p50_ms": 0.2, "move_to_rival_p99_ms": 3.0,
        });
        assert_eq!(stats.report(2), expected);
    }
}
