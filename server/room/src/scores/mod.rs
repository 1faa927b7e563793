//! What a room keeps of its closed races: the cup, the head starts and the sheet.

mod cup;
mod head_starts;
mod history;
mod sheet;

use mazerace_protocol::{RaceMs, Results, Settings};

pub(crate) use self::{
    cup::Cup,
    head_starts::HeadStarts,
    history::History,
    sheet::{RunningFinish, sheet, sheet_cells},
};
use crate::{entrant::Entrant, names::NameChange};

#[derive(Default)]
pub(crate) struct Scores {
    pub(crate) cup: Cup,
    pub(crate) head_starts: HeadStarts,
    pub(crate) history: History,
    /// Of the last race that counted. Those who did not finish share the place after the last finisher's.
    last_places: Vec<(Entrant, u32)>,
}

/// What scoring needs to know of a racer besides their standing.
pub(crate) struct Contender {
    pub(crate) entrant: Entrant,
    /// If they did not finish: when they gave up, or else when the race closed.
    pub(crate) stopped_at: RaceMs,
}

impl Scores {
    /// Scores a race, and writes the points into its `results`. `contenders` are those of its standings, in order.
    pub(crate) fn add(&mut self, results: &mut Results, contenders: &[Contender], settings: &Settings) {
        results.round = self.cup.round();
        results.rounds = settings.rounds;
        let entrants: &[Entrant] = &Vec::from_iter(contenders.iter().map(|contender| contender.entrant.clone()));
        if results.called_off {
            return self.cup.write_totals(results, entrants, settings.teams);
        }
        for (standing, entrant) in results.standings.iter_mut().zip(entrants) {
            standing.last_place = self.last_places.iter().find(|(it, _)| it == entrant).map(|&(_, place)| place);
        }
        let unplaced = 1 + results.standings.iter().filter(|standing| standing.place.is_some()).count() as u32;
        let places = results.standings.iter().map(|standing| standing.place.unwrap_or(unplaced));
        self.last_places = entrants.iter().cloned().zip(places).collect();
        self.cup.award(results, entrants, settings);
        self.cup.next_round(settings.rounds);
        self.head_starts = HeadStarts::after(&results.standings, contenders, settings.step_ms.into());
        self.history.add(results, entrants, settings.rounds > 1);
    }

    pub(crate) fn rename(&mut self, change: &NameChange) {
        self.cup.rename(change);
        self.history.rename(change);
    }
}
