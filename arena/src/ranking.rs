//! Scores, their intervals, and the order that they give.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use distrs::StudentsT;

use crate::results::MazeResult;

const CONFIDENCE: f64 = 0.95;

pub struct Standing {
    /// Its place among the arena's entrants.
    pub entrant: usize,
    /// From 1. Equals share it.
    pub rank: usize,
    pub finished: usize,
    /// The mean of steps over par, in the mazes that it finished.
    pub score: Option<f64>,
    /// The score's 95% interval, given two finishes.
    pub interval: Option<(f64, f64)>,
    /// The mean of a mouse's scores in mms.
    pub mms_score: Option<f64>,
    /// How many there were of each kind.
    pub faults: BTreeMap<&'static str, usize>,
}

/// Best first: most mazes finished, then lowest score.
pub fn rank(entrants: usize, mazes: &[MazeResult]) -> Vec<Standing> {
    let mut standings: Vec<Standing> = (0..entrants).map(|entrant| Standing::unranked(entrant, mazes)).collect();
    standings.sort_by(Standing::compare);
    let mut ahead = 0;
    for equals in standings.chunk_by_mut(|one, other| one.compare(other).is_eq()) {
        for standing in equals.iter_mut() {
            standing.rank = ahead + 1;
        }
        ahead += equals.len();
    }
    standings
}

impl Standing {
    fn unranked(entrant: usize, mazes: &[MazeResult]) -> Self {
        let runs = mazes.iter().map(|maze| &maze.runs[entrant]);
        let mut faults = BTreeMap::new();
        for code in runs.clone().filter_map(|run| run.fault_code()) {
            *faults.entry(code).or_default() += 1;
        }
        let ratios: Vec<f64> = mazes.iter().filter_map(|maze| maze.ratio(entrant)).collect();
        let score = mean(&ratios);
        Self {
            entrant,
            rank: 0,
            finished: ratios.len(),
            score: score.map(rounded),
            interval: score.zip(margin(&ratios)).map(|(mean, margin)| (rounded(mean - margin), rounded(mean + margin))),
            mms_score: mean(&Vec::from_iter(runs.filter_map(|run| run.mms_score))),
            faults,
        }
    }

    fn compare(&self, other: &Self) -> Ordering {
        let by_score = self.score.unwrap_or_default().total_cmp(&other.score.unwrap_or_default());
        other.finished.cmp(&self.finished).then(by_score)
    }

    /// Such as "3 exited, 1 too_slow".
    pub fn fault_counts(&self) -> String {
        Vec::from_iter(self.faults.iter().map(|(code, count)| format!("{count} {code}"))).join(", ")
    }
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Half the width of the mean's interval, by Student's t.
fn margin(values: &[f64]) -> Option<f64> {
    let (mean, count) = (mean(values).filter(|_| values.len() > 1)?, values.len() as f64);
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    Some(StudentsT::ppf((1.0 + CONFIDENCE) / 2.0, count - 1.0) * (variance / count).sqrt())
}

/// The order of a sum changes its last bits, which must not part equals.
fn rounded(value: f64) -> f64 {
    (value * 1e9).round() / 1e9
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::Run;

    /// Each entrant's steps in mazes with a par of 10. 0 is no finish.
    fn ranked<const N: usize>(entrants: &[[u32; N]]) -> Vec<Standing> {
        let run = |steps| Run { steps: (steps > 0).then_some(steps), ..Run::default() };
        let runs = |index: usize| entrants.iter().map(|steps| run(steps[index])).collect();
        rank(
            entrants.len(),
            &Vec::from_iter((0..N).map(|index| MazeResult { index, par_steps: 10, runs: runs(index) })),
        )
    }

    #[test]
    fn finishing_comes_before_the_score_and_equals_share_a_rank() {
        let standings = ranked(&[[10, 10, 0], [11, 12, 13], [0, 0, 0], [13, 11, 12], [20, 20, 20], [0, 0, 0]]);
        let order = Vec::from_iter(standings.iter().map(|standing| (standing.rank, standing.entrant)));
        assert_eq!(order, [(1, 1), (1, 3), (3, 4), (4, 0), (5, 2), (5, 5)]);
    }

    #[test]
    fn the_interval_is_students() {
        // From a table: t is 12.7062 with one degree of freedom, and 2.7764 with four.
        let standings = ranked(&[[10, 20, 30, 40, 50], [10, 30, 0, 0, 0]]);
        for (standing, (mean, margin)) in standings.iter().zip([(3.0, 2.7764 * 0.5_f64.sqrt()), (2.0, 12.7062)]) {
            let (low, high) = standing.interval.unwrap();
            assert_eq!(standing.score, Some(mean));
            assert!((low - (mean - margin)).abs() < 1e-4 && (high - (mean + margin)).abs() < 1e-4, "{low} {high}");
        }
    }

    #[test]
    fn a_score_needs_one_finish_and_an_interval_two() {
        let figures = Vec::from_iter(ranked(&[[15, 0], [0, 0]]).iter().map(|it| (it.score, it.interval)));
        assert_eq!(figures, [(Some(1.5), None), (None, None)]);
    }
}
