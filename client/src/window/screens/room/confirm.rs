//! What a room asks about before doing it.

use egui_macroquad::egui::Context;
use mazerace_protocol::{ClientMessage, PlayerId, Text};
use mazerace_session::Outcome;

use super::{Venue, Visit};
use crate::window::widgets::{Answer, Question};

pub(super) enum Confirm {
    CloseRoom,
    LeaveRace,
    HandOver,
    GiveUp,
    EndRace,
    Kick(PlayerId, Text),
}

impl Confirm {
    /// None if leaving costs nobody anything.
    pub(super) fn before_leaving(visit: &Visit) -> Option<Self> {
        let you = visit.seen.running_race().and_then(|race| race.you());
        let mut players = visit.seen.room.iter().flat_map(|room| &room.players);
        let has_company = players.any(|player| !player.bot && Some(player.id) != visit.seen.you);
        match visit.venue {
            Venue::Hosting(_) => Some(Self::CloseRoom),
            Venue::Remote if you.is_some_and(|you| you.outcome == Outcome::Running) => Some(Self::LeaveRace),
            Venue::Remote if visit.seen.hosting && has_company => Some(Self::HandOver),
            _ => None,
        }
    }

    pub(super) fn is_about_the_race(&self) -> bool {
        matches!(self, Self::LeaveRace | Self::GiveUp | Self::EndRace)
    }

    pub(super) fn ask(&self, ctx: &Context) -> Option<Answer> {
        let (title, consequence, yes) = match self {
            Self::CloseRoom => (t!("close-room-question"), t!("leave-ends-room"), t!("close-room")),
            Self::LeaveRace => (t!("leave-question"), t!("no-time-consequence"), t!("leave")),
            Self::HandOver => (t!("hand-over-question"), t!("hand-over-consequence"), t!("leave")),
            Self::GiveUp => (t!("give-up-question"), t!("no-time-consequence"), t!("control-give-up")),
            Self::EndRace => (t!("end-race-question"), t!("end-race-consequence"), t!("end-race")),
            Self::Kick(_, name) => (t!("kick-question", name = &**name), t!("kick-consequence"), t!("kick")),
        };
        Question::new(title, &consequence, yes).ask(ctx)
    }

    pub(super) fn command(&self) -> ClientMessage {
        match *self {
            Self::CloseRoom | Self::LeaveRace | Self::HandOver => ClientMessage::Leave,
            Self::GiveUp => ClientMessage::GiveUp,
            Self::EndRace => ClientMessage::End,
            Self::Kick(id, _) => ClientMessage::Kick { id },
        }
    }
}
