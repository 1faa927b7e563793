//! How far the player has got in the levels.

use std::collections::BTreeMap;

use mazerace_protocol::{Board, RaceMs};
use mazerace_text::Language;
use serde::{Deserialize, Serialize};

use super::{Level, Medal, Pack};
use crate::text::Describe;
use crate::{Label, Tone};

/// The best time on each level that has been cleared, by course. It is stored, so its form must not change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestTimes(BTreeMap<Board, RaceMs>);

pub struct LevelsView {
    pub cards: Vec<LevelCard>,
    /// The level to play next, and its button's label. None if the pack is empty.
    pub next: Option<(usize, String)>,
    /// How many are cleared.
    pub tally: String,
    /// Why there are no levels, and which files were left out.
    pub notes: Vec<String>,
}

pub struct LevelCard {
    /// Its name or size, and what is in it.
    pub facts: String,
    /// The best time, the limit, or that it is locked.
    pub status: Label,
    pub medal: Option<Medal>,
    pub is_open: bool,
    /// Whether it is the first that has not been cleared.
    pub is_reached: bool,
}

impl BestTimes {
    pub fn get(&self, course: &Board) -> Option<RaceMs> {
        self.0.get(course).copied()
    }

    pub fn record(&mut self, course: &Board, time: RaceMs) {
        self.0.entry(course.clone()).and_modify(|best| *best = time.min(*best)).or_insert(time);
    }
}

impl LevelsView {
    /// Levels after the first that has not been cleared are locked, unless they have been.
    pub fn of(pack: &Pack, times: &BestTimes, lang: Language) -> Self {
        let bests = Vec::from_iter(pack.levels.iter().map(|level| times.get(&level.course)));
        let (reached, total) = (bests.iter().take_while(|best| best.is_some()).count(), bests.len());
        let card = |(index, (level, &best)): (usize, (&Level, &Option<RaceMs>))| LevelCard {
            facts: facts(level, lang),
            status: match best {
                Some(time) => Tone::Good.on(t!(lang, "level-best", time = format!("{time:.2}"))),
                None if index == reached => Tone::Accent.on(t!(lang, "level-limit", time = level.limit.describe(lang))),
                None => Tone::Muted.on(t!(lang, "level-locked")),
            },
            medal: best.and_then(|time| level.medal(time)),
            is_open: best.is_some() || index == reached,
            is_reached: index == reached,
        };
        let next = total.checked_sub(1).map(|last| reached.min(last));
        let skipped = pack.skipped.iter().map(|reason| t!(lang, "pack-skipped", reason = &**reason));
        Self {
            cards: pack.levels.iter().zip(&bests).enumerate().map(card).collect(),
            next: next.map(|index| (index, t!(lang, "level-play", number = index + 1))),
            tally: t!(lang, "levels-cleared", cleared = bests.iter().flatten().count(), total = total),
            notes: (total == 0).then(|| t!(lang, "pack-empty")).into_iter().chain(skipped).collect(),
        }
    }
}

fn facts(level: &Level, lang: Language) -> String {
    let size = || format!("{}×{}", level.maze.width(), level.maze.height());
    let mut facts = vec![level.name.as_ref().map_or_else(size, ToString::to_string)];
    facts.extend((level.fog > 0).then(|| t!(lang, "mode-fog")));
    facts.extend(level.maze.has_items().then(|| t!(lang, "mode-items")));
    facts.join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_opens_when_those_before_it_are_cleared_and_keeps_its_best_time() {
        let (pack, mut times) = (Pack::built_in(), BestTimes::default());
        for (index, time) in [(0, 9000), (0, 4000), (0, 5000), (3, 8000)] {
            times.record(&pack.levels[index].course, RaceMs(time));
        }
        let view = LevelsView::of(&pack, &times, Language::english());
        assert_eq!(Vec::from_iter(view.cards[..5].iter().map(|card| card.is_open)), [true, true, false, true, false]);
        assert_eq!(view.next.map(|(index, _)| index), Some(1));
        assert!(view.cards[0].status.text.contains("4.00") && view.tally.contains("2 of 20"), "{}", view.tally);
    }
}
