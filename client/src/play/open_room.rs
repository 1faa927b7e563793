//! A room that the player is in: its model, its connection, and the files that follow it.

use std::net::SocketAddr;
use std::path::Path;
use std::time::Instant;

use crate::text::{Describe, language};
use jiff::Timestamp;
use mazerace_game::room::{Controls, Effect, Intent, Question, RoomModel};
use mazerace_protocol::{Invite, ServerUrl};
use mazerace_session::{Session, Steering};

use super::enter::Arrival;
use super::internet::InternetInvite;
use super::own_addresses::OwnAddresses;
use super::records::Records;
use super::sheet_file::SheetFile;
use crate::host::{Address, OwnServer};
use crate::net::Connection;
use crate::profile::{HeldSeat, Profile, StoredError};

pub(crate) struct OpenRoom {
    /// Dropped before `connection`, so that a host's room closes instead of passing to a guest for a moment.
    own_server: Option<OwnServer>,
    server: ServerUrl,
    connection: Connection,
    has_key_releases: bool,
    pub(crate) model: RoomModel,
    pub(crate) sheet: SheetFile,
    /// If the room is on this computer.
    pub(crate) addresses: Option<OwnAddresses>,
    /// Likewise.
    pub(crate) internet: Option<InternetInvite>,
}

impl OpenRoom {
    pub(crate) fn new(arrival: Arrival, data_dir: &Path, profile: &Profile) -> Self {
        let Arrival { own_server, server, connection, kind } = arrival;
        let mut model =
            connection.with(|session, now| RoomModel::new(kind, Controls::HeldKeys, session, now, language()));
        model.skill = profile.progress.skill;
        Self {
            model,
            sheet: SheetFile::new(data_dir),
            addresses: own_server.as_ref().map(|_| OwnAddresses::new()),
            internet: own_server.as_ref().map(|own| InternetInvite::new(own.tunnel.clone(), profile.tunnel.clone())),
            own_server,
            server,
            connection,
            has_key_releases: true,
        }
    }

    /// The same room, steered from a terminal.
    pub(crate) fn in_terminal(mut self) -> Self {
        self.model.has_pointer = false;
        Self { has_key_releases: false, ..self }
    }

    /// Catches up with the session and stores what is to be stored. Returns the effects that are left for a screen.
    pub(crate) fn update(&mut self, profile: &mut Profile) -> Vec<Effect> {
        if let Some(addresses) = &mut self.addresses {
            addresses.update();
        }
        let steering = profile.steering();
        self.model.language = language();
        self.model.controls = if steering == Steering::Glide { Controls::GlidingKeys } else { Controls::HeldKeys };
        self.connection.with(|session, now| {
            match self.has_key_releases {
                true => session.set_steering(steering),
                false => session.set_steering_without_releases(steering),
            }
            self.model.update(session, now);
        });
        let mut effects = Vec::new();
        while let Some(effect) = self.model.poll_effect() {
            self.sheet.follow(&effect);
            if let (Effect::RaceBegan, Some(internet)) = (&effect, &mut self.internet) {
                internet.drop_question();
            }
            effects.extend(self.store(&effect, profile).err().map(|error| Effect::Warn(error.describe())));
            effects.push(effect);
        }
        self.sheet.write_if_due(&self.model);
        effects
    }

    pub(crate) fn question(&self) -> Option<Question> {
        self.model.question().or_else(|| self.internet.as_ref()?.question())
    }

    /// To the [question](Self::question).
    pub(crate) fn answer(&mut self, is_yes: bool, profile: &mut Profile) -> Result<(), StoredError> {
        match &mut self.internet {
            Some(internet) if self.model.question().is_none() => return internet.answer(is_yes, profile),
            _ => self.act(Intent::Answer(is_yes)),
        }
        Ok(())
    }

    /// Its effects come with the next update.
    pub(crate) fn act(&mut self, intent: Intent) {
        self.connection.with(|session, now| self.model.act(session, now, intent));
    }

    pub(crate) fn steer(&self, steer: impl FnOnce(&mut Session, Instant)) {
        self.connection.with(steer);
    }

    /// None if the room is in this game.
    pub(crate) fn remote_server(&self) -> Option<&ServerUrl> {
        self.model.kind.is_remote().then_some(&self.server)
    }

    /// Those of the room's server.
    pub(crate) fn records(&self) -> Records {
        Records::at(self.server.clone(), self.connection.peek(|session| session.identity().clone()))
    }

    /// `picked` is the one of [`OpenRoom::addresses`] that the host prefers.
    pub(crate) fn invite(&self, picked: Option<&Address>) -> Option<Invite> {
        let server = match (&self.own_server, &self.addresses) {
            (Some(own), Some(addresses)) => {
                SocketAddr::new(addresses.all()[addresses.index(picked)].ip, own.port()).into()
            }
            _ => self.model.state().server.clone(),
        };
        let server = self.internet.as_ref().and_then(InternetInvite::url).unwrap_or(server);
        Some(Invite { server, room: self.model.state().room.as_ref()?.code })
    }

    /// Call it before dropping the room. Returns what the player should be told: news, or what went wrong.
    pub(crate) fn close(&mut self, profile: &mut Profile) -> Vec<Result<String, String>> {
        self.sheet.finish(&self.model);
        let forgotten = self.remote_server().and_then(|_| profile.store_seat(None).err());
        let sheet = self.sheet.notice(profile.preferences.hide_invite);
        sheet.into_iter().chain(forgotten.map(|error| Err(error.describe()))).collect()
    }

    fn store(&self, effect: &Effect, profile: &mut Profile) -> Result<(), StoredError> {
        match effect {
            Effect::KeepSeat => self.store_seat(profile),
            Effect::RaceBegan => profile.preferences.update(|it| it.last_raced_on = self.remote_server().cloned()),
            Effect::LevelCleared { course, time } => {
                profile.progress.update(|progress| progress.best.record(course, *time))
            }
            Effect::SkillChanged(skill) => profile.progress.update(|progress| progress.skill = *skill),
            _ => Ok(()),
        }
    }

    /// So that the game can offer to come back if it is killed.
    fn store_seat(&self, profile: &mut Profile) -> Result<(), StoredError> {
        let (state, seat) = (self.model.state(), self.connection.peek(|session| session.seat().cloned()));
        let (Some(room), Some(me), Some(seat)) = (&state.room, state.me(), seat) else { return Ok(()) };
        let invite = Invite { server: self.server.clone(), room: room.code };
        tracing::debug!(%invite, "seated");
        let Some(server) = self.remote_server() else { return Ok(()) };
        let remembered = profile.preferences.update(|preferences| preferences.remember_server(server));
        if self.model.kind.is_solo() {
            return remembered;
        }
        remembered.and(profile.store_seat(Some(HeldSeat {
            invite,
            seat,
            watch: me.watching,
            noted_at: Timestamp::now(),
        })))
    }
}
