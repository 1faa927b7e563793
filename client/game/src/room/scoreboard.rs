//! Points: a cup's table, the teams, and the podium.

use mazerace_text::Language;
use std::cmp::Reverse;

use mazerace_protocol::{PlayerId, Results, TeamStanding};
use serde::Serialize;

use crate::view::standings::places;
use crate::view::team;
use crate::{Badge, Label};

const MAX_ON_PODIUM: usize = 6;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scoreboard {
    pub heading: String,
    /// Best first: the teams, or without teams the first three places of a cup that is over. Nobody without a point.
    pub podium: Vec<ScoreRow>,
    /// Which team earned most in this race, unless that is the screen's title.
    pub winning_team: Option<String>,
    /// If the teams were unequal, how a smaller one's points were scaled.
    pub scaling: Option<String>,
    /// Each racer's total, best first. It is empty for a single race.
    pub cup: Vec<ScoreRow>,
    /// Whether that was the cup's last round.
    pub cup_is_over: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ScoreRow {
    /// Equal points share one.
    pub place: u32,
    pub place_label: Label,
    /// None for a team.
    pub badge: Option<Badge>,
    pub name: Label,
    pub points: u32,
    pub is_you: bool,
}

impl Scoreboard {
    /// None if points play no part.
    pub(super) fn new(results: &Results, you: Option<PlayerId>, lang: Language) -> Option<Self> {
        let rounds = results.rounds;
        if rounds_run(results) == 0 {
            return None;
        }
        let is_cup = rounds > 1;
        let cup_is_over = is_cup && rounds_run(results) >= rounds;
        let cup = ranked(results.cup.iter().filter(|_| is_cup).map(|racer| {
            let badge = Badge::new(racer.look, racer.team);
            (Some(badge), team::tone_of(racer.team).on(&*racer.name), racer.points, Some(racer.id) == you)
        }));
        let own_team = results.cup.iter().find(|racer| Some(racer.id) == you).and_then(|own| own.team);
        let mut podium = ranked(
            results.teams.iter().map(|it| (None, team::label(it.team, lang), it.points, Some(it.team) == own_team)),
        );
        if podium.is_empty() && cup_is_over {
            // Those who tie stand on it together or, if they are too many, not at all.
            let too_many = cup.get(MAX_ON_PODIUM).map_or(u32::MAX, |row| row.place);
            podium.extend(cup.iter().filter(|row| row.place <= 3 && row.place < too_many && row.points > 0).cloned());
        }
        let heading = match (is_cup, cup_is_over) {
            (false, _) => t!(lang, "rule-teams"),
            (true, false) => t!(lang, "cup-after", round = rounds_run(results), rounds = rounds),
            (true, true) => t!(lang, "cup-over"),
        };
        (is_cup || !podium.is_empty()).then(|| Self {
            heading,
            podium,
            winning_team: winning_team(results, lang).filter(|_| is_cup),
            scaling: scaling(results, lang),
            cup,
            cup_is_over,
        })
    }

    /// Who has won the cup, once it is over, or which team has won a single race.
    pub(super) fn verdict(&self, results: &Results, lang: Language) -> Option<String> {
        if results.rounds == 1 {
            return winning_team(results, lang);
        }
        let has_teams = !results.teams.is_empty();
        let field = if has_teams { &self.podium } else { &self.cup };
        let winners = Vec::from_iter(field.iter().filter(|row| self.cup_is_over && row.place == 1 && row.points > 0));
        Some(match winners[..] {
            [] => return None,
            [winner] if winner.is_you && !has_teams => t!(lang, "cup-you-won"),
            [winner] => t!(lang, "cup-won-by", name = &winner.name.text),
            [one, other] => t!(lang, "cup-shared-by-two", one = &one.name.text, other = &other.name.text),
            _ => t!(lang, "cup-shared", count = winners.len()),
        })
    }
}

/// A round that was called off is still to come.
pub(super) fn rounds_run(results: &Results) -> u32 {
    results.round.saturating_sub(results.called_off.into())
}

fn winning_team(results: &Results, lang: Language) -> Option<String> {
    let most = results.teams.iter().map(|team| team.gained).max().filter(|&most| most > 0)?;
    let best = results.teams.iter().filter(|team| team.gained == most);
    let names = Vec::from_iter(best.map(|best| team::label(best.team, lang).text));
    Some(match &names[..] {
        [name] => t!(lang, "team-won", team = name, points = most),
        _ => t!(lang, "teams-tied", teams = names.join(", "), points = most),
    })
}

fn scaling(results: &Results, lang: Language) -> Option<String> {
    let largest = results.teams.iter().map(|team| team.racers).max().filter(|_| !results.called_off)?;
    let sum = |team: &TeamStanding| {
        let racers = results.standings.iter().filter(|racer| racer.team == Some(team.team));
        let earned: u32 = racers.map(|racer| racer.gained).sum();
        let sign = if (earned * largest).is_multiple_of(team.racers) { '=' } else { '≈' };
        format!("{} {earned} × {largest}/{} {sign} {}", team::label(team.team, lang).text, team.racers, team.gained)
    };
    let sums = Vec::from_iter(results.teams.iter().filter(|team| (1..largest).contains(&team.racers)).map(sum));
    (!sums.is_empty()).then(|| t!(lang, "teams-scaled", racers = largest, sums = sums.join(", ")))
}

/// From each one's badge, name, points, and whether it is the player's.
fn ranked(scores: impl Iterator<Item = (Option<Badge>, Label, u32, bool)>) -> Vec<ScoreRow> {
    let mut scores = Vec::from_iter(scores);
    scores.sort_by_key(|&(_, _, points, _)| Reverse(points));
    let places = places(&scores, |a, b| a.2 == b.2);
    let row = |((badge, name, points, is_you), place)| ScoreRow {
        place,
        place_label: Label::place(Some(place)),
        badge,
        name,
        points,
        is_you,
    };
    scores.into_iter().zip(places).map(row).collect()
}
