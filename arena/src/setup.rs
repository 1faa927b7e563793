//! Who runs which mazes, and under what rules.

use std::collections::HashSet;

use anyhow::{Context, bail};
use mazerace_maze::Chart;
use mazerace_protocol::Text;

use crate::entrant::Entrant;
use crate::mazes::{Mazes, name_and_more};
use crate::mouse;
use crate::rules::{Rules, ThinkTime};

pub struct Arena {
    pub entrants: Vec<Entrant>,
    pub mazes: Mazes,
    pub rules: Rules,
}

impl Arena {
    /// Refuses what cannot be run. Returns a warning if something may not go as its user expects.
    pub fn check(&self) -> anyhow::Result<Option<String>> {
        let mut names = HashSet::new();
        if let Some(second) = self.entrants.iter().find(|entrant| !names.insert(&entrant.name)) {
            bail!("two entrants are called {}", second.name);
        }
        if !self.entrants.iter().any(Entrant::is_mouse) {
            return Ok(None);
        }
        // Generated mazes all have the shape of the first.
        let (checked, each_stands_for) = match &self.mazes {
            Mazes::Files(files) => (files.len(), 1),
            Mazes::Generated { count, .. } => (1, *count),
        };
        let mut unusual = Vec::new();
        for index in 0..checked {
            let chart = Chart::from(&*self.mazes.get(index));
            mouse::check_maze(&chart).with_context(|| self.mazes.name(index))?;
            unusual.extend((!mouse::has_usual_ends(&chart)).then_some(index));
        }
        Ok(unusual.first().map(|&first| {
            let mazes = name_and_more(&self.mazes.name(first), unusual.len() * each_stands_for);
            format!("{}, but the start or goal is elsewhere in {mazes}", mouse::USUAL_ENDS)
        }))
    }

    /// The command that makes this one run again.
    pub fn repeat_command(&self, maze: usize, entrant: usize) -> Text {
        let mut flags = [self.entrants[entrant].flags(), self.mazes.flags(maze)].concat();
        if self.rules.fog > 0 {
            flags.extend(["--fog".into(), self.rules.fog.to_string()]);
        }
        if self.rules.think_time != ThinkTime::default() {
            flags.extend(["--think-s".into(), self.rules.think_time.to_string()]);
        }
        if self.rules.until_exit {
            flags.push("--until-exit".into());
        }
        let flags = shlex::try_join(flags.iter().map(String::as_str)).expect("no argument holds a zero byte");
        format!("mazerace arena {flags}").into()
    }
}
