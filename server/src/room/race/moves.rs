//! A move's way through a race: wait for its time, check it, step.

use std::time::Instant;

use mazerace_maze::{Direction, Grid, Point};
use mazerace_protocol::{
    PlayerId, RaceId, RaceMs, Refusal, ServerMessage,
    limits::{MAX_STEPS, MAX_WAITING_MOVES},
};

use super::{
    Race,
    racer::{Status, WaitingMove},
};
use crate::{
    failures::refused,
    record::{Finish, Save},
    room::{Output, post::Post},
};

/// The most moves that bots make at once when nobody else is left to wait for. It bounds the time under the room's lock.
const MAX_MOVES_AHEAD: usize = 5_000;

/// A move as its client sent it.
pub(in crate::room) struct Move {
    pub(in crate::room) seq: u64,
    pub(in crate::room) dir: Direction,
    pub(in crate::room) stamp: Option<RaceMs>,
    pub(in crate::room) race: Option<RaceId>,
}

impl Race {
    /// Puts a move in its racer's queue, or refuses it.
    pub(in crate::room) fn offer(&mut self, now: Instant, id: PlayerId, offered: Move, post: &mut Post) {
        let Move { seq, dir, stamp, race } = offered;
        let reason = match self.running(id).filter(|_| race.is_none_or(|named| named == self.record.id)) {
            None => Refusal::NotRacing,
            Some(index) if self.racers[index].waiting.len() >= MAX_WAITING_MOVES => Refusal::TooFast,
            Some(index) => {
                let arrival = self.clock.read(now);
                let waiting = WaitingMove { seq, dir, stamp: stamp.unwrap_or(arrival), arrival };
                return self.racers[index].waiting.push_back(waiting);
            }
        };
        self.send_tick(now, post);
        post.tell(id, refused(seq, reason));
    }

    /// The earliest waiting move's time, and its racer.
    pub(super) fn next_move(&self) -> Option<(RaceMs, usize)> {
        self.racers.iter().enumerate().filter_map(|(index, racer)| Some((racer.next_move_at()?, index))).min()
    }

    pub(super) fn make_move(&mut self, now: Instant, index: usize, at: RaceMs, post: &mut Post) {
        let racer = &mut self.racers[index];
        let Some(WaitingMove { seq, dir, .. }) = racer.waiting.pop_front() else { return };
        let pace = RaceMs::from(self.record.step_ms);
        match self.record.maze.step(racer.position, dir) {
            None => self.bump(now, index, seq, post),
            Some(_) if at + pace > self.closes => self.stop(now, index, Status::Retired, post),
            Some(position) => {
                racer.step(seq, (at, dir), position, pace);
                post.count_step();
                self.look_around(index, post);
                if self.record.maze.is_goal(position.at) {
                    self.finish(now, index, post);
                } else if self.racers[index].steps >= MAX_STEPS {
                    self.stop(now, index, Status::Retired, post);
                }
            }
        }
        self.racers[index].plan(&self.common_chart);
    }

    /// Plays out the rest of the bots' race at once, so that they get the times they would have had and nobody waits.
    pub(super) fn run_bots_ahead(&mut self, now: Instant, post: &mut Post) {
        for _ in 0..MAX_MOVES_AHEAD {
            let Some((at, index)) = self.next_move() else { break };
            self.make_move(now, index, at, post);
        }
        // These steps are not load that will go on.
        post.take_demand();
    }

    fn bump(&mut self, now: Instant, index: usize, seq: u64, post: &mut Post) {
        self.send_tick(now, post);
        let racer = &mut self.racers[index];
        racer.seq = seq;
        let Point { x, y } = racer.position.at;
        post.tell(racer.id, ServerMessage::Refused { seq, reason: Refusal::Wall, x: Some(x), y: Some(y) });
    }

    /// A racer's own sight is never held, so that gathering ticks cannot stall them at the edge of the known.
    fn look_around(&mut self, index: usize, post: &mut Post) {
        let racer = &mut self.racers[index];
        let (Some(chart), Some(sight)) = (&mut racer.own_chart, self.record.sight()) else { return };
        if let Some(patch) = chart.look(&self.record.maze, racer.position.at, sight) {
            post.tell(racer.id, reveal(patch));
            self.held_reveals.extend(self.common_chart.look(&self.record.maze, racer.position.at, sight).map(reveal));
        }
    }

    fn finish(&mut self, now: Instant, index: usize, post: &mut Post) {
        let racer = &mut self.racers[index];
        if !racer.identity.bot
            && let Some(window) = self.finish_window.take()
        {
            self.closes = self.closes.min(racer.timing.free + window);
        }
        let time = racer.timing.finish_time(self.record.clock);
        let finished_at = self.record.started_at.saturating_add(now - self.began).unwrap_or(self.record.started_at);
        let finish = Finish { race: self.record.clone(), run: racer.take_run(), time, finished_at };
        post.push(Output::Save { finisher: post.connection_of(racer.id), save: Save::Finish(finish) });
        self.stop(now, index, Status::Finished(time), post);
    }
}

fn reveal((Point { x, y }, rows): (Point, Grid)) -> ServerMessage {
    ServerMessage::Reveal { x, y, rows }
}
