//! What each of the player's intents does.

use mazerace_protocol::{ClientMessage, fits_hand_in};
use mazerace_session::Session;
use web_time::Instant;

use super::effect::Effect;
use super::intent::Intent;
use super::kind::RoomKind;
use super::model::{RoomModel, STRAY_PRESS, Screen};
use super::placing;
use super::question::Pending;
use crate::settings::{Setting, race_hand_ins};
use crate::{PackLevel, SoloKind};

impl RoomModel {
    pub fn act(&mut self, session: &mut Session, now: Instant, intent: Intent) {
        let lang = self.language;
        if !self.listens_for(&intent, now) || self.changes_nothing(&intent) {
            return;
        }
        match (intent, self.pending.take()) {
            (Intent::Type(typed), Some(pending)) => self.pending = Some(Pending { typed, problem: None, ..pending }),
            (Intent::Answer(true), Some(mut pending)) => match pending.check(lang) {
                true => {
                    self.listens_from = now + STRAY_PRESS;
                    self.carry_out(session, now, pending);
                }
                false => self.pending = Some(pending),
            },
            (intent, _) => match Pending::new(intent) {
                pending if pending.question(self).is_some() => self.pending = Some(pending),
                pending => self.carry_out(session, now, pending),
            },
        }
        self.send_due_settings(session, now);
    }

    pub(super) fn send_due_settings(&mut self, session: &mut Session, now: Instant) {
        if let Some(configure) = self.draft.poll_due(now) {
            self.send_command(session, configure);
        }
    }

    /// Choosing the chosen mode or size again would reset all that the host has changed within it.
    fn changes_nothing(&self, intent: &Intent) -> bool {
        let (&Intent::Set(setting @ (Setting::Mode | Setting::Size), value), Some(room)) =
            (intent, self.state.settings())
        else {
            return false;
        };
        setting.value(self.draft.settings(room)) == value
    }

    fn carry_out(&mut self, session: &mut Session, now: Instant, Pending { intent, typed, .. }: Pending) {
        let lang = self.language;
        let Some(room) = &self.state.room else {
            return self.effects.extend((intent == Intent::Leave).then_some(Effect::Leave));
        };
        match intent {
            Intent::Ready(ready) => {
                self.daily.has_agreed = ready;
                self.send(session, now, ClientMessage::Ready { ready });
            }
            Intent::Start => {
                self.daily.has_agreed = true;
                self.pace_rivals(session);
                self.send(session, now, ClientMessage::Start);
            }
            Intent::SameMaze => {
                self.pace_rivals(session);
                self.send(session, now, ClientMessage::Rematch);
            }
            Intent::Restart => {
                let start = if room.seeded { ClientMessage::Rematch } else { ClientMessage::Start };
                if self.send_command(session, ClientMessage::End) && self.send_command(session, start) {
                    self.screen = Screen::Starting;
                }
            }
            Intent::NextLevel => {
                self.effects.extend(self.kind.level().and_then(PackLevel::next).map(Effect::NextLevel))
            }
            Intent::GiveUp => self.send(session, now, ClientMessage::GiveUp),
            Intent::EndRace => self.send(session, now, ClientMessage::End),
            Intent::Leave if matches!(self.kind, RoomKind::OwnServer) && !self.is_closing => self.close(session, now),
            Intent::Leave => self.effects.push_back(Effect::Leave),
            Intent::Close => self.close(session, now),
            Intent::ShowDailyMaze => {
                self.daily.has_agreed = true;
                if self.state.running_race().is_none() {
                    self.screen = Screen::Results;
                }
            }
            Intent::Emote(emote) if self.emotes.take_turn(now) => {
                session.command(ClientMessage::Emote { emote });
            }
            Intent::MoveCursor(_) | Intent::ToggleWall(_) => {
                self.effects.extend(placing::act(&intent, &mut self.race.cursor, session, now, lang));
            }

            Intent::Set(setting, value) => self.draft.change(&room.settings, |wanted| setting.apply(wanted, value)),
            Intent::TypeSeed(text) => self.draft.type_seed(&room.settings, text),
            Intent::TypeWord(text) => self.draft.type_word(&room.settings, text),
            Intent::HandIn(maze) if !fits_hand_in(&maze) => {
                self.effects.push_back(Effect::Warn(t!(lang, "hand-in-too-large")));
            }
            Intent::HandIn(maze) if maze.shortest_path().is_none() => {
                self.effects.push_back(Effect::Warn(t!(lang, "refused-maze-unsolvable")));
            }
            Intent::HandIn(maze) => {
                self.listens_from = now + STRAY_PRESS;
                self.send(session, now, ClientMessage::HandIn { rows: maze });
            }
            Intent::ShowGallery(is_wanted) => self.gallery = is_wanted.then(Default::default),
            Intent::ChooseHandIns(ids) => {
                if let Some(gallery) = &mut self.gallery {
                    gallery.toggle(&ids);
                }
            }
            Intent::RaceHandIns => {
                if let Some(ids) = self.gallery.take().map(|gallery| gallery.chosen()).filter(|ids| !ids.is_empty()) {
                    self.listens_from = now + STRAY_PRESS;
                    self.draft.change(&room.settings, |wanted| race_hand_ins(wanted, ids));
                }
            }
            Intent::UseUpload(id, name) => self.draft.use_upload(&room.settings, id, &name),
            Intent::Lock(locked) => self.draft.change(&room.settings, |wanted| wanted.locked = locked),
            Intent::SetBot(setting, value) => self.bot.set(setting, value),
            Intent::AddBot => self.send(session, now, self.bot.message()),
            Intent::SetTeam(id, team) => {
                self.send(session, now, ClientMessage::SetTeam { team, id: self.state.is_host.then_some(id) });
            }
            Intent::Kick(id) => self.change_sheet(session, now, ClientMessage::Kick { id }),
            Intent::Pardon(id) => self.change_sheet(session, now, ClientMessage::Pardon { id }),
            Intent::Rename(id) => self.change_sheet(session, now, ClientMessage::Rename { id, name: typed }),

            Intent::ShowLobby if self.screen == Screen::Results => self.switch_to(Screen::Lobby),
            Intent::ShowResults if self.screen == Screen::Lobby && self.state.results.is_some() => {
                self.switch_to(Screen::Results);
            }
            Intent::ShowRoutes(is_wanted) => self.results.show_routes(is_wanted),
            Intent::ShowBestPath(is_wanted) => self.results.show_best_path(is_wanted),
            Intent::SingleOut(id) => self.results.single_out(id),
            Intent::Follow(look) => self.race.follow(look),
            Intent::FollowNext(places) => {
                if let Some(race) = &self.state.race {
                    self.race.follow_next(race, places);
                }
            }
            Intent::Emote(_) | Intent::ShowLobby | Intent::ShowResults | Intent::Type(_) | Intent::Answer(_) => {}
        }
    }

    fn pace_rivals(&self, session: &mut Session) {
        if let (Some(SoloKind::Free), Some(room)) = (self.kind.solo(), &self.state.room) {
            let settings = self.draft.settings(&room.settings).for_round(room.round);
            for command in room.players.iter().filter_map(|player| self.skill.pace_rival(player, &settings)) {
                session.command(command);
            }
        }
    }

    /// Changed settings go first, so that a race starts under what the host sees.
    fn send(&mut self, session: &mut Session, now: Instant, message: ClientMessage) {
        if let Some(configure) = self.draft.take_unsent(now) {
            self.send_command(session, configure);
        }
        self.send_command(session, message);
    }

    /// Returns whether it is on its way. If not, the player is told.
    fn send_command(&mut self, session: &mut Session, command: ClientMessage) -> bool {
        let is_on_its_way = self.commands.send(session, command);
        if !is_on_its_way {
            self.effects.push_back(Effect::Warn(t!(self.language, "link-not-sent")));
        }
        is_on_its_way
    }

    /// Between the lobby and the results.
    fn switch_to(&mut self, screen: Screen) {
        self.screen = screen;
        self.dismissed_results =
            self.state.results.as_ref().filter(|_| screen == Screen::Lobby).map(|it| it.race.clone());
        self.seat_is_kept = false;
    }

    /// The server answers in order, so the last sheet comes before the close, and has the race that was cut short.
    fn close(&mut self, session: &mut Session, now: Instant) {
        let lang = self.language;
        if self.state.is_host {
            if !self.state.is_in_lobby() {
                session.command(ClientMessage::End);
            }
            self.sheet.request(session, now, lang);
        }
        self.is_closing = session.command(ClientMessage::Close);
        if !self.is_closing {
            let is_own = matches!(self.kind, RoomKind::OwnServer);
            self.effects.push_back(if is_own { Effect::Leave } else { Effect::Warn(t!(lang, "link-not-sent")) });
        }
    }

    fn change_sheet(&mut self, session: &mut Session, now: Instant, message: ClientMessage) {
        self.send(session, now, message);
        self.sheet.mark_stale();
    }
}
