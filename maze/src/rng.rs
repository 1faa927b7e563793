//! A random number generator whose output is the same in every release.
//!
//! A seed keeps its maze in every release. ChaCha's output is fixed by its definition, but `rand`'s ranges and
//! shuffles are not, so those are ours. Any change to how this file consumes bits changes every maze.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Seed;

/// Keeps the uses of one seed independent of each other.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Stream {
    Maze = 0,
    Explorer = 2,
    Loops = 3,
}

#[derive(Debug, Clone)]
pub(crate) struct StableRng {
    source: ChaCha8Rng,
    buffer: u64,
    buffered_bits: u32,
}

impl StableRng {
    pub(crate) fn new(seed: Seed, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.get().to_le_bytes());
        key[8] = stream as u8;
        Self { source: ChaCha8Rng::from_seed(key), buffer: 0, buffered_bits: 0 }
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.source.next_u64()
    }

    /// A number of `count` random bits, for `count` up to 32.
    #[inline]
    pub(crate) fn bits(&mut self, count: u32) -> usize {
        if self.buffered_bits < count {
            self.buffer = self.next_u64();
            self.buffered_bits = u64::BITS;
        }
        let bits = self.buffer & ((1 << count) - 1);
        self.buffer >>= count;
        self.buffered_bits -= count;
        bits as usize
    }

    /// A uniformly random number below `bound`, which is 1 to `u32::MAX`: Lemire's multiply-and-reject method.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.source.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub(crate) fn choose<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.below(choices.len())])
    }

    /// Removes a random element of `pool`. The order of the rest changes.
    #[inline]
    pub(crate) fn remove_random<T>(&mut self, pool: &mut Vec<T>) -> Option<T> {
        (!pool.is_empty()).then(|| pool.swap_remove(self.below(pool.len())))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
