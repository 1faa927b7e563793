//! Each team's colour and name.

use mazerace_protocol::Team;

use crate::{Label, Tone};

const TEAMS: [(Tone, &str); 4] =
    [(Tone::Red, "team-red"), (Tone::Blue, "team-blue"), (Tone::Green, "team-green"), (Tone::Yellow, "team-yellow")];

pub(crate) fn tone(team: Team) -> Tone {
    entry(team).0
}

pub(crate) fn label(team: Team) -> Label {
    let (tone, name) = entry(team);
    tone.on(t!(name))
}

/// Each of `count` teams, with how many of the `racers` are on it.
pub(crate) fn legend(count: u32, racers: impl Iterator<Item = Option<Team>> + Clone) -> Vec<Label> {
    let line = |team| {
        let Label { text, tone } = label(team);
        tone.on(format!("{text} ({})", racers.clone().filter(|&each| each == Some(team)).count()))
    };
    (1..=count.min(TEAMS.len() as u32)).map(Team).map(line).collect()
}

fn entry(team: Team) -> (Tone, &'static str) {
    TEAMS[team.0.wrapping_sub(1) as usize % TEAMS.len()]
}
