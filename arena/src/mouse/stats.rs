//! The statistics that mms keeps of a mouse, and its score.

use super::geometry::Zone;

const SCORE_WITHOUT_A_FINISH: f64 = 2000.0;
const RESET_PENALTY: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stat {
    Total(Measure),
    BestRun(Measure),
    CurrentRun(Measure),
    Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Distance,
    Turns,
    EffectiveDistance,
}

impl Stat {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let measure_after = |prefix| match name.strip_prefix(prefix)? {
            "distance" => Some(Measure::Distance),
            "turns" => Some(Measure::Turns),
            "effective-distance" => Some(Measure::EffectiveDistance),
            _ => None,
        };
        (measure_after("total-").map(Self::Total))
            .or_else(|| measure_after("best-run-").map(Self::BestRun))
            .or_else(|| measure_after("current-run-").map(Self::CurrentRun))
            .or((name == "score").then_some(Self::Score))
    }
}

#[derive(Default)]
pub(super) struct Stats {
    total: Tally,
    current: Tally,
    best: Option<Tally>,
    is_running: bool,
    /// Added to the next run.
    penalty: f64,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    distance: f64,
    turns: f64,
    effective_distance: f64,
}

impl Stats {
    /// As in mms, the whole move counts even if it ends in a crash.
    pub(super) fn begin_move(&mut self, from: Zone, half_steps: u32) {
        let distance = f64::from(half_steps);
        let mut effective_distance = if half_steps <= 2 { distance } else { distance / 2.0 + 1.0 };
        if from == Zone::Start {
            self.current = Tally::default();
            self.is_running = true;
            effective_distance += std::mem::take(&mut self.penalty);
        }
        self.add(Tally { distance, turns: 0.0, effective_distance });
    }

    pub(super) fn end_move(&mut self, at: Zone) {
        if at == Zone::Centre && self.is_running && self.best.is_none_or(|best| self.current.cost() < best.cost()) {
            self.best = Some(self.current);
        }
        self.is_running &= at == Zone::Elsewhere;
    }

    pub(super) fn turn(&mut self) {
        self.add(Tally { turns: 1.0, ..Tally::default() });
    }

    pub(super) fn reset(&mut self) {
        self.is_running = false;
        self.penalty = RESET_PENALTY;
    }

    pub(super) fn get(&self, stat: Stat) -> Option<f64> {
        match stat {
            Stat::Total(measure) => Some(self.total.get(measure)),
            Stat::BestRun(measure) => Some(self.best?.get(measure)),
            Stat::CurrentRun(measure) => Some(self.current.get(measure)),
            Stat::Score => Some(self.score()),
        }
    }

    pub(super) fn score(&self) -> f64 {
        // Dividing last gives the number that prints as its exact decimal.
        self.best.map_or(SCORE_WITHOUT_A_FINISH, |best| (10.0 * best.cost() + self.total.cost()) / 10.0)
    }

    fn add(&mut self, more: Tally) {
        for tally in [Some(&mut self.total), self.is_running.then_some(&mut self.current)].into_iter().flatten() {
            tally.distance += more.distance;
            tally.turns += more.turns;
            tally.effective_distance += more.effective_distance;
        }
    }
}

impl Tally {
    fn get(self, measure: Measure) -> f64 {
        match measure {
            Measure::Distance => self.distance,
            Measure::Turns => self.turns,
            Measure::EffectiveDistance => self.effective_distance,
        }
    }

    fn cost(self) -> f64 {
        self.turns + self.effective_distance
    }
}
