//! How far the player has got in the levels.

use std::collections::BTreeMap;
use std::path::PathBuf;

use mazerace_protocol::{Board, RaceMs};
use serde::{Deserialize, Serialize};

use super::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The best time on each level that has been cleared, by course. Medals follow from these.
    best: BTreeMap<Board, RaceMs>,
    /// The folder that was last played as a level pack.
    pub(crate) pack: Option<PathBuf>,
}

impl Progress {
    pub(crate) fn best(&self, course: &Board) -> Option<RaceMs> {
        self.best.get(course).copied()
    }

    pub(crate) fn record(&mut self, course: &Board, time: RaceMs) {
        self.best.entry(course.clone()).and_modify(|best| *best = time.min(*best)).or_insert(time);
    }
}

impl Document for Progress {
    const FILE: &str = "progress.json";
    const VERSION: u64 = 1;
}
