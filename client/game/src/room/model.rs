//! The state of a stay in a room, and what the session's events do to it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use mazerace_protocol::{ClientMessage, ClubRoom, ErrorCode, Failure, PlayerId, RaceId, Replay, Results};
use mazerace_session::{Ending, Event, Session, Status};
use mazerace_text::Language;
use serde::Serialize;
use web_time::Instant;

use super::commands::Commands;
use super::daily_try::DailyTry;
use super::effect::Effect;
use super::emotes::{EmoteBar, Emotes};
use super::gallery::Gallery;
use super::intent::Intent;
use super::kind::{Controls, RoomKind};
use super::question::{Pending, Question};
use super::race_state::RaceState;
use super::results_state::{ResultsState, has_replay};
use super::scoreboard::rounds_run;
use super::sheet::ServerSheet;
use super::snapshot::Snapshot;
use crate::settings::{BotChoice, Draft};
use crate::text::Describe;
use crate::{Cue, Routes, Skill, SoloKind};

/// A button that appears under a finger or a held key waits this long before it listens.
pub(super) const STRAY_PRESS: Duration = Duration::from_millis(800);
/// The next race takes a cup's podium off every screen, so the host waits for longer.
const PODIUM_SHOWN: Duration = Duration::from_secs(3);

pub struct RoomModel {
    pub kind: RoomKind,
    pub controls: Controls,
    /// A mouse or a finger, which a terminal lacks.
    pub has_pointer: bool,
    pub language: Language,
    /// The race whose results the player has left for the lobby. A front end may keep it with the seat.
    pub dismissed_results: Option<RaceId>,
    /// If the room is a club's, and the player a member.
    pub club: Option<ClubRoom>,
    /// What the front end has stored of the player's speed, which their rivals follow when they play alone.
    pub skill: Skill,
    is_start_due: bool,
    pub(super) gallery: Option<Gallery>,
    pub(super) commands: Commands,
    /// Until then, no intent that [moves on](Intent::moves_on) is taken.
    pub(super) listens_from: Instant,
    pub(super) state: Snapshot,
    pub(super) race: RaceState,
    pub(super) draft: Draft,
    pub(super) bot: BotChoice,
    pub(super) sheet: ServerSheet,
    pub(super) daily: DailyTry,
    pub(super) screen: Screen,
    pub(super) pending: Option<Pending>,
    pub(super) emotes: Emotes,
    pub(super) results: ResultsState,
    pub(super) seat_is_kept: bool,
    /// From asking the server to close the room until it has.
    pub(super) is_closing: bool,
    pub(super) effects: VecDeque<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Lobby,
    /// A solo race has been asked for. The one before stays in view, so that a restart does not flash its results.
    Starting,
    /// Walls are being placed.
    Placing,
    /// From the countdown on.
    Race,
    Results,
}

impl RoomModel {
    pub fn new(kind: RoomKind, controls: Controls, session: &Session, now: Instant, language: Language) -> Self {
        let is_resuming = session.status() == Status::Connecting && session.seat().is_some();
        let starts_at_once = !is_resuming && kind.solo().is_some_and(SoloKind::starts_at_once);
        let state = Snapshot::of(session, now);
        Self {
            kind,
            controls,
            has_pointer: true,
            language,
            dismissed_results: None,
            club: None,
            skill: Skill::default(),
            is_start_due: false,
            gallery: None,
            commands: Commands::default(),
            listens_from: now,
            race: RaceState::new(&state),
            state,
            draft: Draft::default(),
            bot: BotChoice::default(),
            sheet: ServerSheet::default(),
            daily: DailyTry::new(starts_at_once),
            screen: if starts_at_once { Screen::Starting } else { Screen::Lobby },
            pending: None,
            emotes: Emotes::default(),
            results: ResultsState::default(),
            seat_is_kept: false,
            is_closing: false,
            effects: VecDeque::new(),
        }
    }

    /// Catches up with the session. Call it whenever something may have changed, also while the room is not in view.
    pub fn update(&mut self, session: &mut Session, now: Instant) {
        let lang = self.language;
        let asked = self.question().map(|question| (question.consequence, question.yes));
        let before = std::mem::replace(&mut self.state, Snapshot::of(session, now));
        while let Some(event) = session.poll_event() {
            self.handle_event(event, session);
        }
        self.start_if_due(session);
        let has_ended = match self.screen {
            // A race that is ended before GO, or that closes during a drop, may bring no results.
            Screen::Placing | Screen::Race => self.state.placing.is_none() && self.state.running_race().is_none(),
            Screen::Results => self.has_moved_on(&before),
            Screen::Lobby | Screen::Starting => false,
        };
        if has_ended {
            self.screen = Screen::Lobby;
        }
        if !self.seat_is_kept && self.state.me().is_some() {
            self.seat_is_kept = true;
            self.effects.push_back(Effect::KeepSeat);
        }
        self.daily.update(&before, &self.state, session);
        // A question does not outlast its reason, or turn into another under the player's finger.
        if self.question().map(|question| (question.consequence, question.yes)) != asked {
            self.pending = None;
        }
        if self.is_closing && self.state.status != Status::Online {
            self.is_closing = false;
            self.effects.extend((self.state.status == Status::Ended(Ending::RoomClosed)).then_some(Effect::Closed));
            self.effects.push_back(Effect::Leave);
        }
        if !before.players().map(|player| player.id).eq(self.state.players().map(|player| player.id)) {
            self.sheet.mark_stale();
        }
        self.gallery.take_if(|_| !self.state.is_host || self.screen != Screen::Lobby);
        if let Some(gallery) = &mut self.gallery {
            gallery.request_if_stale(&self.state, session);
        }
        self.send_due_settings(session, now);
        self.effects.extend(self.race.update(&self.state).map(Effect::Play));
        self.enforce_level_limit(session);
        match self.keeps_score() {
            true => self.sheet.request_if_stale(session, now, lang),
            false => self.sheet.mark_stale(),
        }
    }

    /// Answers [`Effect::FetchReplay`]. A replay that comes after its results have gone is ignored.
    pub fn set_replay(&mut self, replay: Replay) {
        if let Some(results) = self.state.results.as_ref().filter(|results| results.race == replay.race) {
            self.results.set_replay(replay, results, self.state.you);
        }
    }

    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// What the session knew at the last update.
    pub fn state(&self) -> &Snapshot {
        &self.state
    }

    pub fn screen(&self) -> Screen {
        if self.hides_daily_maze() { Screen::Lobby } else { self.screen }
    }

    pub(super) fn hides_daily_maze(&self) -> bool {
        self.daily.hides_maze(&self.state)
    }

    /// To be answered with `Intent::Answer`. Any other intent but `Intent::Type` withdraws it.
    pub fn question(&self) -> Option<Question> {
        self.pending.as_ref()?.question(self)
    }

    /// Whether direction keys go to the racer. Behind a hidden daily maze, a stray step would spend the day's try.
    pub fn may_steer(&self) -> bool {
        self.screen() != Screen::Placing && !self.hides_daily_maze()
    }

    pub fn emotes(&self) -> Option<EmoteBar> {
        let lang = self.language;
        self.emotes.bar(&self.state, !matches!(self.kind, RoomKind::Onlooking), lang).filter(|_| !self.kind.is_solo())
    }

    /// Of the last race, once they are known.
    pub fn routes(&self) -> Option<&Routes> {
        self.results.routes.as_ref()
    }

    /// The server's sheet as CSV, for the host of a room that has run a race.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.latest.as_ref().filter(|sheet| self.state.is_host && sheet.races > 0).map(|sheet| &*sheet.csv)
    }

    /// Whether that sheet is all that there is of a teacher's marks. A party has none, and a class's are in its club.
    pub fn has_marks_to_save(&self) -> bool {
        let is_teachers = self.state.room.as_ref().is_some_and(|room| room.fixed_host || room.settings.aliases);
        self.sheet().is_some() && is_teachers && self.club.is_none()
    }

    /// At the room's challenge, if it has one.
    pub(super) fn tries_left(&self) -> Option<u32> {
        Some(self.club.as_ref()?.challenge.as_ref()?.tries_left)
    }

    /// Whether the player answers for the marks of others.
    pub fn keeps_score(&self) -> bool {
        self.state.is_host && !self.kind.is_solo()
    }

    fn handle_event(&mut self, event: Event, session: &mut Session) {
        let lang = self.language;
        match event {
            Event::Joined => {
                self.seat_is_kept = false;
                self.sheet.mark_stale();
                self.daily.doubt();
                let is_any_lost = self.commands.send_again(session);
                if self.screen == Screen::Starting && self.state.running_race().is_none() {
                    self.is_start_due = true;
                } else if is_any_lost {
                    self.effects.push_back(Effect::Warn(t!(lang, "link-maybe-lost")));
                    // A restart may have been lost, so the race that was to end may still be on.
                    if self.screen == Screen::Starting {
                        self.screen = Screen::Race;
                    }
                }
            }
            Event::PlacingBegan => self.begin(Screen::Placing),
            Event::RaceBegan => self.begin(Screen::Race),
            Event::Bumped(direction) => self.effects.extend([Effect::Play(Cue::Bump), Effect::Bump(direction)]),
            Event::KeyTaken => self.effects.push_back(Effect::Play(Cue::Key)),
            Event::WallFound(_) if self.race.is_catching_up(self.state.now) => {}
            Event::WallFound(_) => self.effects.push_back(Effect::Play(Cue::Wall)),
            Event::Finished(id) => self.handle_finish(id),
            Event::Club(club) => self.club = Some(club),
            Event::Daily { is_spent, until } => self.daily.hear(is_spent, until),
            Event::Results(results) => self.handle_results(results),
            Event::Emoted { id, emote } => {
                self.emotes.hear(self.state.now, id, emote);
                self.effects.extend(self.emotes().map(|_| Effect::Play(Cue::Emote)));
            }
            Event::Renamed { id, name } => {
                self.results.rename(id, &name);
                self.sheet.mark_stale();
            }
            Event::Sheet(sheet) => {
                self.sheet.latest = Some(sheet.clone());
                self.effects.push_back(Effect::SheetCame(sheet));
            }
            Event::HandIns(mazes) => {
                if let Some(gallery) = &mut self.gallery {
                    gallery.mazes = mazes;
                }
            }
            Event::Pong(number) => self.commands.confirm(number),
            Event::Refused(failure) if self.is_already_done(&failure) => {}
            Event::Refused(failure) => {
                self.effects.push_back(Effect::Warn(failure.describe(lang)));
                if self.screen == Screen::Starting {
                    self.screen = Screen::Lobby;
                }
            }
            Event::Saved(_) => {}
        }
    }

    /// A solo room starts by itself once its settings are known, and a free one gets its rivals first.
    fn start_if_due(&mut self, session: &mut Session) {
        let Some(settings) = self.state.settings().filter(|_| self.is_start_due) else { return };
        let has_rivals = self.state.players().any(|player| player.bot && Some(player.id) != self.state.you);
        if matches!(self.kind.solo(), Some(SoloKind::Free)) && !has_rivals {
            for rival in self.skill.add_rivals(settings) {
                session.command(rival);
            }
        }
        self.is_start_due = false;
        self.commands.send(session, ClientMessage::Start);
    }

    /// After a double tap, or a command that was sent again, what the player asked for holds already.
    fn is_already_done(&self, failure: &Failure) -> bool {
        match (failure.code, self.commands.oldest()) {
            (ErrorCode::WrongPhase, command) => !matches!(command, Some(ClientMessage::Configure { .. })),
            (ErrorCode::BadMessage, Some(ClientMessage::Kick { .. } | ClientMessage::Pardon { .. })) => true,
            _ => false,
        }
    }

    pub(super) fn listens_for(&self, intent: &Intent, now: Instant) -> bool {
        now >= self.listens_from || !intent.moves_on()
    }

    fn begin(&mut self, screen: Screen) {
        self.screen = screen;
        self.race = RaceState::new(&self.state);
        self.pending = None;
        self.seat_is_kept = false;
        self.daily.is_practice = self.daily.is_spent();
        self.effects.extend([Effect::ClearWarning, Effect::RaceBegan]);
    }

    fn handle_finish(&mut self, id: PlayerId) {
        self.sheet.mark_stale();
        match Some(id) == self.state.you {
            _ if self.race.is_catching_up(self.state.now) => {}
            true => self.effects.extend([Effect::Play(Cue::Finish), Effect::Celebrate]),
            false => self.effects.push_back(Effect::Play(Cue::RivalFinish)),
        }
    }

    fn handle_results(&mut self, results: Arc<Results>) {
        let own = results.standings.iter().find(|standing| Some(standing.id) == self.state.you);
        if let Some(SoloKind::Level(level)) = self.kind.solo()
            && let Some(time) = own.and_then(|own| own.time_ms).filter(|&time| level.is_cleared_by(Some(time)))
        {
            self.effects.push_back(Effect::LevelCleared { course: level.get().course.clone(), time });
        }
        if let Some(index) = results.standings.iter().position(|standing| Some(standing.id) == self.state.you)
            && matches!(self.kind.solo(), Some(SoloKind::Free))
            && self.screen == Screen::Race
        {
            self.skill = self.skill.after(&results, index);
            self.effects.push_back(Effect::SkillChanged(self.skill));
        }
        // Someone who comes to race wants the lobby, not the results of a race from before they came.
        let is_newcomer = own.is_none() && self.state.me().is_none_or(|me| !me.watching);
        let is_dismissed = self.dismissed_results.as_ref() == Some(&results.race);
        if self.screen == Screen::Race {
            let has_podium = results.rounds > 1 && rounds_run(&results) >= results.rounds && self.keeps_score();
            let steered_until = self.race.done_at.unwrap_or(self.state.now);
            self.listens_from = if has_podium { self.state.now + PODIUM_SHOWN } else { steered_until + STRAY_PRESS };
        }
        if self.screen == Screen::Race || self.screen != Screen::Starting && !is_newcomer && !is_dismissed {
            self.screen = Screen::Results;
        }
        self.effects.push_back(Effect::ResultsCame(results.clone()));
        let is_withheld = results.daily && !self.daily.is_spent() && !self.state.has_stepped();
        self.effects.extend((has_replay(&results) && !is_withheld).then(|| Effect::FetchReplay(results.race.clone())));
        self.daily.doubt();
        self.sheet.mark_stale();
        self.results = ResultsState::new(results, self.state.you, self.controls == Controls::Touch);
    }

    /// Nobody stands at a projector to press a button, so it goes back to the lobby when the room prepares a race.
    fn has_moved_on(&self, before: &Snapshot) -> bool {
        let is_new = |id: PlayerId| before.player(id).is_none();
        // A playlist changes the settings too, but in the very message that ends the race.
        let was_between_races = before.results.is_some() && before.is_in_lobby();
        matches!(self.kind, RoomKind::Onlooking)
            && was_between_races
            && (self.state.settings() != before.settings()
                || self.state.players().any(|player| !player.watching && is_new(player.id)))
    }

    /// The server's own limit counts from GO, and a level's from the first step.
    fn enforce_level_limit(&mut self, session: &mut Session) {
        if let (Some(SoloKind::Level(level)), Some(race)) = (self.kind.solo(), self.state.running_race())
            && !self.race.level_is_lost
            && race.stopwatch(self.state.now) > level.get().limit
        {
            self.race.level_is_lost = session.command(ClientMessage::GiveUp);
        }
    }
}
