//! What members ask of their room.

use std::time::Instant;

use mazerace_protocol::{ClientMessage, ErrorCode, Failure, PlayerId, Refusal, ServerMessage, SettingsPatch};

use super::{ConnectionId, Room, Stage, bot::BotKind, cup::Cup, member::Control, race::Move};
use crate::failures::{self, wrong_phase};

/// Nobody knows when the host will remove a bot, so this is only a suggestion.
const RETRY_WHEN_FULL_MS: u64 = 30_000;

impl Room {
    /// Handles a message from a member's connection, and sends any error back itself.
    pub fn handle_message(&mut self, now: Instant, connection: ConnectionId, message: ClientMessage) {
        self.handle(now, |room| {
            if let Some(id) = room.post.player_on(connection)
                && let Err(failure) = room.obey(now, id, message)
            {
                room.post.tell(id, ServerMessage::Error(failure));
            }
        });
    }

    fn obey(&mut self, now: Instant, id: PlayerId, message: ClientMessage) -> Result<(), Failure> {
        match message {
            ClientMessage::Move { seq, dir, t, race: named } => match &mut self.stage {
                Stage::Racing(race) => race.offer(now, id, Move { seq, dir, stamp: t, race: named }, &mut self.post),
                _ => self.post.tell(id, failures::refused(seq, Refusal::NotRacing)),
            },
            ClientMessage::Ready { ready } => self.set_ready(id, ready),
            ClientMessage::GiveUp => self.give_up(now, id)?,
            ClientMessage::Leave => self.remove(now, id, None),
            ClientMessage::Configure { settings } => self.as_host(id)?.configure(&settings)?,
            ClientMessage::Start => self.as_host(id)?.start(now)?,
            ClientMessage::End => self.as_host(id)?.end(now)?,
            ClientMessage::Kick { id: unwanted } => self.as_host(id)?.kick(now, unwanted)?,
            ClientMessage::AddBot { strategy, speed } => self.as_host(id)?.add_bot(strategy.as_deref(), speed)?,
            _ => return Err(wrong_phase("You are already in a room; leave it first.")),
        }
        Ok(())
    }

    fn as_host(&mut self, id: PlayerId) -> Result<&mut Self, Failure> {
        if id == self.host.id() {
            Ok(self)
        } else {
            Err(Failure::new(ErrorCode::NotHost, "Only the host can do that."))
        }
    }

    fn set_ready(&mut self, id: PlayerId, ready: bool) {
        if let Some(member) = self.roster.get_mut(id).filter(|member| member.ready != ready) {
            member.ready = ready;
            self.bulletin.note_change();
        }
    }

    fn give_up(&mut self, now: Instant, id: PlayerId) -> Result<(), Failure> {
        match &mut self.stage {
            Stage::Racing(race) if race.is_running(id) => {
                race.retire(now, id, &mut self.post);
                Ok(())
            }
            _ => Err(wrong_phase("You are not in a race.")),
        }
    }

    fn configure(&mut self, patch: &SettingsPatch) -> Result<(), Failure> {
        if !matches!(self.stage, Stage::Lobby) {
            return Err(wrong_phase("Settings can only change between races."));
        }
        let settings = self.settings.patched(patch).map_err(failures::bad_settings)?;
        let racers = self.roster.count(false);
        if settings.max_racers < racers {
            return Err(failures::bad_settings(format!("`max_racers`: the room already has {racers} racers")));
        }
        if settings.rounds != self.settings.rounds {
            self.cup = Cup::default();
        }
        self.settings = settings;
        self.bulletin.note_change();
        Ok(())
    }

    fn end(&mut self, now: Instant) -> Result<(), Failure> {
        if self.is_between_races() {
            return Err(wrong_phase("No race is on."));
        }
        self.end_race(now);
        Ok(())
    }

    fn add_bot(&mut self, strategy: Option<&str>, speed: Option<u32>) -> Result<(), Failure> {
        let kind = BotKind::new(strategy, speed)?;
        self.check_place(false)?;
        if self.roster.iter().filter(|member| member.is_server_bot()).count() >= self.max_bots {
            let message = format!("This server allows {} of its bots in a room. Remove one first.", self.max_bots);
            return Err(Failure::new(ErrorCode::RateLimited, message).retry_after_ms(RETRY_WHEN_FULL_MS));
        }
        self.roster.add(kind.identity(), Control::Server(kind), false);
        self.bulletin.note_change();
        Ok(())
    }
}
