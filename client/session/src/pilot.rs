//! Who decides where the racer goes: a person at the keys, or a strategy.

use mazerace_maze::{Chart, Explorer, Position, Seed, Step, Strategy};

use crate::keys::{Keys, Wish};

#[derive(Debug, Default)]
pub(crate) struct Pilot {
    pub(crate) keys: Keys,
    pub(crate) bot: Option<(Strategy, Seed)>,
    explorer: Option<Explorer>,
}

impl Pilot {
    /// Forgets all but which keys are down, since those are still under the player's fingers.
    pub(crate) fn begin_race(&mut self) {
        self.keys.forget_taps();
        self.explorer = self.bot.map(|(strategy, seed)| Explorer::new(strategy, seed));
    }

    pub(crate) fn wish(&mut self, chart: &Chart, from: Position) -> Wish {
        let is_open = |direction| chart.step(from, direction) != Step::Blocked;
        match &mut self.explorer {
            Some(explorer) => {
                explorer.next_step(chart, from).filter(|&way| is_open(way)).map_or(Wish::Nothing, Wish::Step)
            }
            None => self.keys.wish(is_open),
        }
    }
}
