//! From key presses to stamped moves.

use std::time::Instant;

use mazerace_maze::Direction;
use mazerace_protocol::ClientMessage;

use super::Session;
use crate::race::Stride;
use crate::{Action, Event};

impl Session {
    /// A direction key went down. If the racer is free to step, the step is made before this returns.
    pub fn press(&mut self, now: Instant, direction: Direction) {
        self.amid_turns(now, |session| {
            let run = session.race.as_ref().and_then(|race| Some((race.run.as_ref()?, race.time(now))));
            let live = run.filter(|(run, time)| run.takes_taps(*time));
            let standing = live.is_some_and(|(run, time)| run.timing.free <= time);
            if session.pilot.keys.press(now, direction, standing) && live.is_some() {
                session.pilot.keys.tap(direction);
            }
        });
    }

    /// A direction key came up.
    pub fn release(&mut self, now: Instant, direction: Direction) {
        self.amid_turns(now, |session| session.pilot.keys.release(direction));
    }

    /// Every key is up, as when the window loses focus and will not hear of their release.
    pub fn release_all(&mut self, now: Instant) {
        self.amid_turns(now, |session| Direction::ALL.into_iter().for_each(|key| session.pilot.keys.release(key)));
    }

    /// Turns due before `now` are taken as things stood, and later ones as `change` leaves them.
    pub(super) fn amid_turns(&mut self, now: Instant, change: impl FnOnce(&mut Self)) {
        self.take_due_turns(now);
        change(self);
        if let Some(race) = &mut self.race
            && let Some(run) = &mut race.run
        {
            run.stir(race.clock.read(now));
        }
        self.take_due_turns(now);
    }

    pub(super) fn next_turn(&self) -> Option<Instant> {
        let race = self.race.as_ref()?;
        Some(race.clock.instant(race.run.as_ref()?.next_turn(&self.pilot, &race.clock)?))
    }

    pub(super) fn take_due_turns(&mut self, now: Instant) {
        while let Some(race) = &mut self.race
            && let Some(run) = &mut race.run
            && let seq = self.last_seq.saturating_add(1)
            && let Some(stride) = run.take_turn(now, seq, &mut self.pilot, &race.chart, &race.clock)
        {
            match stride {
                Stride::Step { direction, stamp, took_key } => {
                    let race = Some(race.id().clone());
                    self.actions.push_back(Action::Send(ClientMessage::Move {
                        seq,
                        dir: direction,
                        t: Some(stamp),
                        race,
                    }));
                    self.last_seq = seq;
                    if took_key {
                        self.tell(Event::KeyTaken);
                    }
                }
                Stride::Bump(direction) => self.tell(Event::Bumped(direction)),
            }
        }
        if let Some(race) = &mut self.race {
            race.show_prediction();
        }
    }
}
