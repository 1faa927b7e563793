//! Each team's colour and name.

use mazerace_protocol::Team;
use mazerace_text::Language;

use crate::{Label, Tone};

pub(super) const TONES: [Tone; 4] = [Tone::Red, Tone::Blue, Tone::Green, Tone::Yellow];

pub(crate) fn tone(team: Team) -> Tone {
    TONES[index(team)]
}

/// For a racer's name.
pub(crate) fn tone_of(team: Option<Team>) -> Tone {
    team.map_or(Tone::Plain, tone)
}

pub(crate) fn label(team: Team, lang: Language) -> Label {
    let names = [t!(lang, "team-red"), t!(lang, "team-blue"), t!(lang, "team-green"), t!(lang, "team-yellow")];
    tone(team).on(&names[index(team)])
}

/// Each of `count` teams, with how many of the `racers` are on it.
pub(crate) fn legend(count: u32, racers: impl Iterator<Item = Option<Team>> + Clone, lang: Language) -> Vec<Label> {
    let line = |team| {
        let Label { text, tone } = label(team, lang);
        tone.on(format!("{text} ({})", racers.clone().filter(|&each| each == Some(team)).count()))
    };
    (1..=count.min(TONES.len() as u32)).map(Team).map(line).collect()
}

fn index(team: Team) -> usize {
    team.0.wrapping_sub(1) as usize % TONES.len()
}
