//! The number that a maze is generated from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// An integer from 0 to 2^53 − 1, which every language reads from JSON exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Seed(u64);

/// A number or text that is not a seed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number from 0 to {}", Seed::MAX)]
pub struct SeedError;

impl Seed {
    /// The largest seed.
    pub const MAX: Self = Self((1 << 53) - 1);

    /// The seed `value`, if it is in range.
    pub const fn new(value: u64) -> Option<Self> {
        if value <= Self::MAX.0 { Some(Self(value)) } else { None }
    }

    /// The seed made of the low 53 of `bits`, such as those of a random number.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::MAX.0)
    }

    /// The number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl TryFrom<u64> for Seed {
    type Error = SeedError;

    fn try_from(value: u64) -> Result<Self, SeedError> {
        Self::new(value).ok_or(SeedError)
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        text.trim().parse().ok().and_then(Self::new).ok_or(SeedError)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
