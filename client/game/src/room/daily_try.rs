//! The player's one try at today's maze: whether it is still there, and keeping the maze from them until they choose.

use mazerace_protocol::{ClientMessage, Settings};
use mazerace_session::Session;
use mazerace_text::Language;
use web_time::Instant;

use super::snapshot::Snapshot;
use crate::{Label, Tone};

#[derive(Default)]
pub(super) struct DailyTry {
    /// The server's last word: whether it is spent, and when that day ends.
    answer: Option<(bool, Instant)>,
    has_asked: bool,
    /// Whether they have asked to race, or to be shown the maze.
    pub(super) has_agreed: bool,
    /// Whether it was spent before the present race began.
    pub(super) is_practice: bool,
}

impl DailyTry {
    pub(super) fn new(has_agreed: bool) -> Self {
        Self { has_agreed, ..Self::default() }
    }

    /// Until the server has answered, it may still be there.
    pub(super) fn is_spent(&self) -> bool {
        self.answer.is_some_and(|(is_spent, _)| is_spent)
    }

    pub(super) fn hear(&mut self, is_spent: bool, until: Instant) {
        self.answer = Some((is_spent, until));
    }

    /// It may have been spent since the server's last word.
    pub(super) fn doubt(&mut self) {
        if !self.is_spent() {
            self.answer = None;
            self.has_asked = false;
        }
    }

    pub(super) fn update(&mut self, before: &Snapshot, state: &Snapshot, session: &mut Session) {
        if self.answer.is_some_and(|(_, until)| until <= state.now) {
            *self = Self::new(self.has_agreed && !state.is_in_lobby());
        }
        let is_next = |state: &Snapshot| state.settings().is_some_and(Settings::is_daily);
        // They agreed to another maze, and the server takes their Ready back too.
        if is_next(state) && !is_next(before) && !state.is_host {
            self.has_agreed = false;
        }
        // After a reload, only the server knows that they had.
        self.has_agreed |= state.me().is_some_and(|me| me.ready);
        if !self.has_asked && (is_next(state) || state.has_daily_maze()) {
            self.has_asked = session.command(ClientMessage::GetDaily);
        }
    }

    /// Someone who came to watch has chosen to see it, and so has anyone who has taken a step in it.
    pub(super) fn hides_maze(&self, state: &Snapshot) -> bool {
        let is_racer = state.me().is_some_and(|me| !me.watching);
        state.has_daily_maze() && is_racer && !self.has_agreed && !self.is_spent() && !state.has_stepped()
    }

    /// Whether quitting the running race would waste it.
    pub(super) fn is_at_stake(&self, state: &Snapshot) -> bool {
        !self.is_practice && state.running_race().is_some_and(|race| race.is_daily())
    }

    /// None until the server has answered.
    pub(super) fn label(&self, lang: Language) -> Option<Label> {
        let (is_spent, _) = self.answer?;
        Some(if is_spent { Tone::Muted.on(t!(lang, "daily-spent")) } else { Tone::Good.on(t!(lang, "daily-unspent")) })
    }
}
