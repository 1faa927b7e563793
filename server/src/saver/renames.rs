//! The renames that are waiting. A later one of the same run replaces the earlier, so a flood of them is little work.

use std::collections::{HashMap, VecDeque};

use mazerace_protocol::{PlayerId, RaceId, Text};
use mazerace_room::{RenamedRun, Save};
use tokio::time::Instant;

use super::{backlog::Batch, request::Barrier};

/// Keeps one commit short, since a finish may arrive just after it has begun.
const MAX_BATCH_RUNS: usize = 64;

#[derive(Default)]
pub(super) struct Renames {
    /// The name for the boards, if it changes there, and the name for the replay.
    names: HashMap<(RaceId, PlayerId), (Option<Text>, Text)>,
    /// Oldest first.
    order: VecDeque<Waiting>,
}

struct Waiting {
    run: (RaceId, PlayerId),
    since: Instant,
    barriers: Vec<Barrier>,
}

impl Renames {
    pub(super) fn len(&self) -> usize {
        self.order.len()
    }

    pub(super) fn waiting_since(&self) -> Option<Instant> {
        self.order.front().map(|waiting| waiting.since)
    }

    pub(super) fn add(&mut self, name: Option<Text>, runs: Vec<RenamedRun>, now: Instant) {
        for RenamedRun { race, id, shown_name } in runs {
            let run = (race, id);
            let earlier = self.names.remove(&run);
            if earlier.is_none() {
                self.order.push_back(Waiting { run: run.clone(), since: now, barriers: Vec::new() });
            }
            let name = name.clone().or(earlier.and_then(|(name, _)| name));
            self.names.insert(run, (name, shown_name));
        }
    }

    pub(super) fn hold(&mut self, barrier: &Barrier) {
        if let Some(last) = self.order.back_mut() {
            last.barriers.push(barrier.clone());
        }
    }

    pub(super) fn take_batch(&mut self) -> Option<Batch> {
        let mut batch = Batch::of_renames(self.waiting_since()?);
        for waiting in self.order.drain(..MAX_BATCH_RUNS.min(self.order.len())) {
            if let Some(((race, id), (name, shown_name))) = self.names.remove_entry(&waiting.run) {
                batch.push(Save::Rename { name, runs: vec![RenamedRun { race, id, shown_name }] });
            }
            batch.barriers.extend(waiting.barriers);
        }
        Some(batch)
    }
}
