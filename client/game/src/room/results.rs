//! After a race: the places, and how the player did.

use mazerace_protocol::{Board, PlayerId, RaceMs, Results, Standing, Text};
use mazerace_session::SaveState;
use serde::Serialize;

use super::model::RoomModel;
use super::offers::waiting_note;
use super::scoreboard::{Scoreboard, rounds_run};
use crate::picture::PlacedWall;
use crate::text::Describe;
use crate::{Badge, Challenge, Label, Medal, Mode, Tone};

#[derive(Debug, Serialize)]
pub struct ResultsView {
    pub title: String,
    pub seed: Option<String>,
    /// If the player raced.
    pub own: Option<OwnResult>,
    pub rows: Vec<ResultRow>,
    pub scoreboard: Option<Scoreboard>,
    pub awards: Vec<AwardRow>,
    /// The walls that racers placed, each with whose it was.
    pub walls: Vec<PlacedWall>,
    /// The rule of the next round, in a cup whose rounds differ.
    pub next_round: Option<String>,
    pub waiting: Option<String>,
    /// The board of this maze, which holds the player's ghost.
    pub course: Board,
    /// Every board that the race counted on, the shared one last.
    pub boards: Vec<Board>,
}

#[derive(Debug, Serialize)]
pub struct OwnResult {
    /// Their time, or that they have none.
    pub headline: Label,
    pub has_finished: bool,
    pub medal: Option<Medal>,
    /// The medal, par, and the next medal to aim for.
    pub facts: Option<String>,
    /// Whether their time is saved, and where it ranks.
    pub save: Option<Label>,
    pub is_saving: bool,
    pub notes: Vec<String>,
    /// It points into the picture of the routes.
    pub debrief: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct ResultRow {
    pub id: PlayerId,
    pub place: Label,
    pub badge: Badge,
    pub name: Text,
    /// Or how near they came.
    pub time: Label,
    pub steps: u32,
    /// Their points from this race, where points count.
    pub gained: Option<Label>,
    /// Says so if a person is ready for the next race.
    pub ready: Option<Label>,
    pub is_you: bool,
}

#[derive(Debug, Serialize)]
pub struct AwardRow {
    pub title: String,
    pub badge: Badge,
    pub name: Text,
    pub detail: String,
}

impl ResultsView {
    pub fn of(model: &RoomModel) -> Option<Self> {
        let state = &model.state;
        let results = state.results.as_ref()?;
        let scoreboard = Scoreboard::new(results, state.you);
        let counts_points = scoreboard.is_some() && !results.called_off;
        let racer = |id| results.standings.iter().find(|standing| standing.id == id);
        let awards = model.routes().into_iter().flat_map(|routes| &routes.awards).filter_map(|&(id, award)| {
            let racer = racer(id)?;
            Some(AwardRow {
                title: award.title(),
                badge: Badge::of_standing(racer),
                name: racer.name.clone(),
                detail: award.describe(),
            })
        });
        let walls =
            results.walls.iter().map(|it| PlacedWall { at: it.at(), owner: racer(it.id).map(Badge::of_standing) });
        let next = state
            .settings()
            .filter(|it| !it.playlist.is_empty() && rounds_run(results) < results.rounds)
            .map(Mode::of_next_race);
        Some(Self {
            title: scoreboard.as_ref().and_then(Scoreboard::verdict).unwrap_or_else(|| title(model, results)),
            seed: results.seed.map(|seed| seed.to_string()),
            own: state.own_standing().filter(|_| !results.called_off).map(|own| OwnResult::of(own, results, model)),
            rows: results.standings.iter().map(|it| ResultRow::of(it, model, counts_points)).collect(),
            scoreboard,
            awards: awards.collect(),
            walls: walls.collect(),
            next_round: next.map(|mode| t!("results-next-rule", mode = mode.describe(), rule = mode.explain())),
            waiting: waiting_note(model),
            course: results.course.clone(),
            boards: results.boards.clone(),
        })
    }
}

fn title(model: &RoomModel, results: &Results) -> String {
    let (place, time) = model.state.own_standing().map_or((None, None), |own| (own.place, own.time_ms));
    let winners = Vec::from_iter(results.standings.iter().filter(|standing| standing.place == Some(1)));
    match (model.kind.challenge(), place) {
        _ if results.called_off && results.rounds > 1 => t!("results-round-to-come", round = results.round),
        _ if results.called_off => t!("results-called-off"),
        (Some(Challenge::Level(level)), _) if level.is_cleared_by(time) => t!("results-cleared", level = level.title()),
        (Some(Challenge::Level(level)), _) => t!("results-not-cleared", level = level.title()),
        (Some(Challenge::Ghost(ghost)), Some(_)) if time < ghost.finish => t!("results-ghost-beaten"),
        (Some(Challenge::Ghost(ghost)), _) if time != ghost.finish => t!("results-ghost-won"),
        (_, Some(_)) if results.standings.len() == 1 => t!("results-finished"),
        (_, Some(1)) if winners.len() > 1 => t!("results-tied-first"),
        (_, Some(1)) if results.rounds > 1 => t!("results-won-round", round = results.round),
        (_, Some(1)) => t!("results-won"),
        (_, Some(place)) => t!("results-place", place = place, racers = results.standings.len()),
        (_, None) if winners.len() == 1 => t!("results-first-was", name = &*winners[0].name),
        (_, None) => t!("results"),
    }
}

impl OwnResult {
    fn of(own: &Standing, results: &Results, model: &RoomModel) -> Self {
        let (race, save) = (model.state.race.as_ref(), model.state.save.as_ref());
        let (par, fog) = (results.par_ms, results.fog > 0);
        // A medal is for the run, and not lost by waiting for others' head start.
        let wait = own.wait_ms.unwrap_or_default();
        let finish = own.time_ms;
        let medal = finish.and_then(|time| Medal::earned(time - wait, par, fog));
        let notes = [
            match model.kind.challenge() {
                Some(Challenge::Level(level)) if !level.is_cleared_by(own.time_ms) => {
                    Some(t!("results-limit-was", time = level.get().limit.describe()))
                }
                Some(Challenge::Ghost(ghost)) => Some(t!("results-ghost-time", time = ghost.end().to_string())),
                _ => None,
            },
            own.left.map(|steps| t!("results-steps-short", steps = steps)),
            finish.filter(|_| wait > RaceMs::ZERO).map(|_| t!("results-waited", time = format!("{wait:.1}"))),
            save.filter(|save| missed_the_daily_board(&results.boards, save)).map(|_| t!("counts-on-daily")),
        ];
        // Only a connection that was there for the race is sure to hear `saved`.
        let is_saving = own.time_ms.is_some() && race.is_some() && save.is_none();
        let save =
            save.map(|save| if let SaveState::Saved(_) = save { Tone::Good } else { Tone::Bad }.on(save.describe()));
        let no_time = if results.rounds > 1 { t!("results-no-time-in-round") } else { t!("results-no-time") };
        Self {
            headline: own.time_ms.map_or(Tone::Muted.on(no_time), |time| Tone::Plain.on(time.to_string())),
            has_finished: own.time_ms.is_some(),
            medal,
            facts: finish.map(|_| facts(medal, par, fog)),
            save: save.or_else(|| is_saving.then(|| Tone::Muted.on(t!("save-pending")))),
            is_saving,
            notes: notes.into_iter().flatten().collect(),
            debrief: model
                .routes()
                .and_then(|it| it.debrief.as_ref())
                .filter(|_| own.steps > 0)
                .map(Describe::describe),
        }
    }
}

fn facts(medal: Option<Medal>, par: RaceMs, fog: bool) -> String {
    let next = Medal::after(medal)
        .map(|next| t!("medal-next", medal = next.describe(), time = format!("{:.1}", next.target(par, fog))));
    let par = Some(t!("results-par", time = format!("{par:.1}")));
    Vec::from_iter([medal.map(|medal| medal.describe()), par, next].into_iter().flatten()).join(" · ")
}

fn missed_the_daily_board(boards: &[Board], save: &SaveState) -> bool {
    let SaveState::Saved(ranks) = save else { return false };
    boards.iter().any(|board| board.daily_date().is_some() && ranks.iter().all(|rank| rank.board != *board))
}

impl ResultRow {
    fn of(standing: &Standing, model: &RoomModel, counts_points: bool) -> Self {
        let is_ready = model.state.player(standing.id).is_some_and(|player| player.ready && !player.bot);
        Self {
            id: standing.id,
            place: Label::place(standing.place),
            badge: Badge::of_standing(standing),
            name: standing.name.clone(),
            time: match (standing.time_ms, standing.left) {
                (Some(time), _) => Tone::Plain.on(time.to_string()),
                (None, Some(steps)) => Tone::Muted.on(t!("racer-steps-short", steps = steps)),
                (None, None) => Tone::Muted.on(t!("racer-out")),
            },
            steps: standing.steps,
            gained: counts_points.then(|| Tone::Accent.on(format!("+{}", standing.gained))),
            ready: is_ready.then(|| Tone::Good.on(t!("player-ready"))),
            is_you: Some(standing.id) == model.state.you,
        }
    }
}
