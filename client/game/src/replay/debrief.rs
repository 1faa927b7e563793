//! What a racer could have done better.

use mazerace_maze::{Distances, Point};
use mazerace_protocol::RaceMs;
use mazerace_text::Language;

use crate::Timeline;
use crate::text::Describe;

/// Less is the time that it takes to see GO, or to change keys.
const WORTH_A_MENTION: RaceMs = RaceMs(300);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debrief {
    /// Steps beyond the fewest that get as near the goal.
    pub wasted_steps: u32,
    pub worst: Option<Setback>,
}

/// A stretch in which the racer got no nearer the goal than they had been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setback {
    pub at: Point,
    pub lost: RaceMs,
    /// Whether they went astray, as opposed to standing still.
    pub wrong_turn: bool,
}

impl Debrief {
    /// `wait` is how long they had to stand while others had a head start.
    pub(crate) fn new(timeline: &Timeline, distances: &Distances, pace: RaceMs, wait: RaceMs) -> Self {
        let to_go = |steps: usize| distances.steps_to_goal(timeline.positions[steps]).unwrap_or(u32::MAX);
        let steps = timeline.starts.len();
        let mut setbacks = Vec::new();
        // The number of steps that got the racer nearest so far, and when they were free to go on from there.
        let (mut nearest, mut free) = (0, wait);
        for (before, &start) in timeline.starts.iter().enumerate() {
            let gains = to_go(before + 1) < to_go(nearest);
            if gains || before + 1 == steps {
                let lost = start - free + if gains { RaceMs::ZERO } else { pace };
                setbacks.push(Setback {
                    at: timeline.positions[nearest].at,
                    lost,
                    wrong_turn: before > nearest || !gains,
                });
            }
            if gains {
                nearest = before + 1;
                free = start + pace;
            }
        }
        let worst = setbacks.into_iter().filter(|setback| setback.lost >= WORTH_A_MENTION);
        Self {
            wasted_steps: (steps as u32).saturating_sub(to_go(0) - to_go(nearest)),
            worst: worst.max_by_key(|setback| setback.lost),
        }
    }
}

impl Describe for Debrief {
    fn describe(&self, lang: Language) -> String {
        let waste = t!(lang, "debrief-waste", steps = self.wasted_steps);
        let Some(setback) = self.worst else { return waste };
        let time = format!("{:.1}", setback.lost);
        let cause = if setback.wrong_turn {
            t!(lang, "debrief-wrong-turn", time = time)
        } else {
            t!(lang, "debrief-pause", time = time)
        };
        format!("{waste} {cause}")
    }
}

#[cfg(test)]
mod tests {
    use mazerace_maze::Direction::{self, Down, Right, Up};
    use mazerace_protocol::ClockStart;

    use super::*;
    use crate::replay::timeline::tests::replay;

    fn debrief(moves: &[(i64, Direction)]) -> Debrief {
        let replay = replay(ClockStart::Go, moves, None);
        Debrief::new(&Timeline::all(&replay)[0], &Distances::new(&replay.maze), RaceMs(100), RaceMs::ZERO)
    }

    fn setback(x: u16, lost: i64, wrong_turn: bool) -> Option<Setback> {
        Some(Setback { at: Point::new(x, 0), lost: RaceMs(lost), wrong_turn })
    }

    #[test]
    fn a_perfect_run_has_nothing_to_learn() {
        let run = debrief(&[(0, Right), (100, Right), (200, Right), (300, Right)]);
        assert_eq!(run, Debrief { wasted_steps: 0, worst: None });
    }

    #[test]
    fn a_detour_is_blamed_on_the_turning_where_it_began() {
        let run = debrief(&[(300, Right), (400, Right), (500, Down), (900, Up), (1000, Right), (1100, Right)]);
        assert_eq!(run, Debrief { wasted_steps: 2, worst: setback(2, 500, true) });
    }

    #[test]
    fn a_long_pause_outweighs_a_short_detour() {
        let run = debrief(&[(0, Right), (2100, Right), (2200, Down), (2500, Up), (2600, Right), (2700, Right)]);
        assert_eq!(run.worst, setback(1, 2000, false));
    }

    #[test]
    fn a_racer_who_never_came_back_is_told_where_they_left_the_way() {
        let run = debrief(&[(0, Right), (100, Right), (200, Down), (600, Down)]);
        assert_eq!(run, Debrief { wasted_steps: 2, worst: setback(2, 500, true) });
    }
}
