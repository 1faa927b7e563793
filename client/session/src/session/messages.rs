//! Keeping the player's view in step with what the server says.

use std::sync::Arc;
use std::time::Instant;

use mazerace_maze::Point;
use mazerace_protocol::{Phase, RaceStart, Refusal, Results, RoomState, ServerMessage};

use super::Session;
use crate::race::Run;
use crate::{Event, Outcome, Race, SaveState};

impl Session {
    /// A message has arrived. `now` must be the time of its receipt, since the race clock starts from it.
    pub fn handle_message(&mut self, now: Instant, message: ServerMessage) {
        if self.ending.is_some() {
            return;
        }
        self.link.hear(now);
        self.amid_turns(now, |session| match message {
            ServerMessage::Joined { room, you, seat } => session.handle_joined(now, room, you, seat),
            ServerMessage::Redirect { url } => session.handle_redirect(now, &url),
            ServerMessage::Error(failure) => session.handle_failure(now, failure),
            ServerMessage::Room(room) => session.handle_room(*room),
            ServerMessage::Race(start) => session.handle_race(now, *start),
            ServerMessage::Results(results) => session.handle_results(results.into()),
            ServerMessage::Saved { race, ranks } => {
                session.tell(Event::Saved(race.clone()));
                session.save = Some((race, SaveState::Saved(ranks)));
            }
            ServerMessage::SaveDelayed { race, message } => session.save = Some((race, SaveState::Delayed(message))),
            progress => session.handle_progress(progress),
        });
    }

    fn handle_room(&mut self, room: RoomState) {
        if let Some(race) = self.race.as_mut().filter(|race| !race.is_over()) {
            if room.phase == Phase::Racing {
                race.learn_from(&room);
            } else if !self.race_is_fresh {
                race.close();
            }
        }
        self.room = Some(room);
    }

    fn handle_race(&mut self, now: Instant, start: RaceStart) {
        let run = self.you.filter(|you| start.racers.contains(you)).map(|you| Run::new(you, &start));
        let mut race = Race::new(now, start, run);
        match self.race.take().filter(|known| known.id() == race.id()) {
            Some(known) => race.remember(&known),
            None => {
                self.pilot.begin_race();
                self.tell(Event::RaceBegan);
            }
        }
        if let Some(room) = &self.room {
            race.learn_from(room);
        }
        self.race = Some(race);
        self.race_is_fresh = true;
        self.results = None;
    }

    fn handle_results(&mut self, results: Arc<Results>) {
        // After a drop, these may be the results of a race that the player never saw.
        self.race = self.race.take().filter(|race| *race.id() == results.race);
        if let Some(race) = &mut self.race {
            race.handle_results(&results);
        }
        if self.results.as_ref().is_none_or(|known| known.race != results.race) {
            self.tell(Event::Results(results.clone()));
        }
        self.results = Some(results);
    }

    fn handle_progress(&mut self, message: ServerMessage) {
        let Some(race) = self.race.as_mut().filter(|race| !race.is_over()) else { return };
        match message {
            ServerMessage::Tick { racers, .. } => {
                race.handle_tick(&racers);
                // A restarted program has to number its moves on from those of its former self.
                let yours = racers.iter().find(|racer| Some(racer.id) == self.you);
                self.last_seq = self.last_seq.max(yours.map_or(0, |racer| racer.seq));
            }
            ServerMessage::Reveal { x, y, rows } => race.handle_reveal(Point::new(x, y), &rows),
            ServerMessage::Refused { seq, reason, .. } => {
                if let Some(run) = &mut race.run {
                    // A wall is met in its turn, after every earlier move; other refusals overtake waiting moves.
                    run.prediction.discard(&race.chart, |sent| sent == seq || reason == Refusal::Wall && sent < seq);
                }
            }
            ServerMessage::Finished { id, time_ms, closes_ms, .. } => {
                race.set_closes(closes_ms);
                if race.handle_outcome(id, Outcome::Finished(time_ms)) {
                    self.tell(Event::Finished(id));
                }
            }
            ServerMessage::Retired { id } => {
                race.handle_outcome(id, Outcome::Retired);
            }
            _ => {}
        }
    }
}
