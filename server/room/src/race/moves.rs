//! A move waits in its racer's queue until its time, and is then checked against the maze and made.

use mazerace_maze::{Direction, Point};
use mazerace_protocol::{
    PlayerId, RaceMs, Refusal, ServerMessage,
    limits::{MAX_STEPS, MAX_WAITING_MOVES},
};
use web_time::Instant;

use super::{
    Race,
    racer::{Status, WaitingMove},
};
use crate::{
    failures::refused,
    outbox::{Outbox, Output},
    record::{Finish, Save},
};

/// A move as its client sent it.
pub(crate) struct Move {
    pub(crate) seq: u64,
    pub(crate) dir: Direction,
    pub(crate) stamp: Option<RaceMs>,
}

/// Whether a step reveals tiles and counts as load. One that a bot skips past does neither.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shown {
    Yes,
    No,
}

impl Race {
    /// Puts a move in its racer's queue, or refuses it.
    pub(crate) fn queue_move(&mut self, now: Instant, id: PlayerId, sent: Move, is_current: bool, outbox: &mut Outbox) {
        let Move { seq, dir, stamp } = sent;
        let reason = match self.index_if_running(id).filter(|_| is_current) {
            None => Refusal::NotRacing,
            Some(index) if self.racers[index].waiting.len() >= MAX_WAITING_MOVES => Refusal::TooFast,
            Some(index) => {
                let arrival = self.clock.read(now);
                let waiting = WaitingMove { seq, dir, stamp: stamp.unwrap_or(arrival), arrival };
                return self.racers[index].waiting.push_back(waiting);
            }
        };
        self.refuse(now, id, refused(seq, reason), outbox);
    }

    pub(crate) fn discard_moves(&mut self, id: PlayerId) {
        if let Some(index) = self.index_if_running(id) {
            self.racers[index].waiting.clear();
        }
    }

    /// The earliest waiting move's time, and its racer's index.
    pub(super) fn next_move(&self) -> Option<(RaceMs, usize)> {
        self.racers.iter().enumerate().filter_map(|(index, racer)| Some((racer.next_move_at()?, index))).min()
    }

    pub(super) fn make_move(&mut self, now: Instant, index: usize, at: RaceMs, shown: Shown, outbox: &mut Outbox) {
        let racer = &mut self.racers[index];
        let Some(WaitingMove { seq, dir, .. }) = racer.waiting.pop_front() else { return };
        let step_time = RaceMs::from(self.record.step_ms);
        match self.record.maze.step(racer.position, dir) {
            None => self.refuse_at_wall(now, index, seq, outbox),
            Some(_) if at + step_time > self.closes => self.stop_racer(now, index, Status::Retired(at), outbox),
            Some(position) => {
                racer.step(seq, (at, dir), position, step_time);
                if let Some(tries) = self.daily_tries.as_mut().filter(|_| racer.steps == 1) {
                    tries.spend(&racer.identity, outbox);
                }
                if shown == Shown::Yes {
                    outbox.count_step();
                    self.ticks.note_step(now, index);
                    self.held_steps.add(index, racer.state());
                    self.visibility.reveal_around(&self.record.maze, racer.id, position.at, outbox);
                } else {
                    self.held_steps.add_skipped(index, racer.state());
                }
                if self.record.maze.is_goal(position.at) {
                    self.finish(now, index, outbox);
                } else if racer.steps >= MAX_STEPS {
                    self.stop_racer(now, index, Status::Retired(at), outbox);
                }
            }
        }
        self.racers[index].queue_bot_move();
    }

    /// Sends the steps that are being held, if any.
    pub(super) fn flush_tick(&mut self, now: Instant, outbox: &mut Outbox) {
        if !self.held_steps.is_empty() {
            self.visibility.flush(outbox);
            self.held_steps.send_to_all(self.clock.read(now), outbox);
            self.ticks.note_sent(now);
        }
    }

    /// A refusal must not overtake the steps before it.
    fn refuse(&mut self, now: Instant, id: PlayerId, refusal: ServerMessage, outbox: &mut Outbox) {
        self.visibility.flush(outbox);
        self.held_steps.send_to(id, self.clock.read(now), outbox);
        outbox.send(id, refusal);
    }

    fn refuse_at_wall(&mut self, now: Instant, index: usize, seq: u64, outbox: &mut Outbox) {
        let racer = &mut self.racers[index];
        racer.seq = seq;
        let (id, Point { x, y }) = (racer.id, racer.position.at);
        self.refuse(now, id, ServerMessage::Refused { seq, reason: Refusal::Wall, x: Some(x), y: Some(y) }, outbox);
    }

    fn finish(&mut self, now: Instant, index: usize, outbox: &mut Outbox) {
        let racer = &mut self.racers[index];
        if !racer.identity.bot
            && let Some(window) = self.finish_window.take()
        {
            self.closes = self.closes.min(racer.timing.free + window);
        }
        let time = racer.timing.finish_time(self.record.clock);
        let finished_at = self.record.started_at.saturating_add(now - self.began).unwrap_or(self.record.started_at);
        let finish = Finish { race: self.record.clone(), run: racer.take_run(), time, finished_at };
        outbox.push(Output::Save { finisher: outbox.connection_of(racer.id), save: Save::Finish(finish) });
        self.stop_racer(now, index, Status::Finished(time), outbox);
    }

    pub(super) fn stop_racer(&mut self, now: Instant, index: usize, status: Status, outbox: &mut Outbox) {
        self.flush_tick(now, outbox);
        let racer = &mut self.racers[index];
        racer.status = status;
        racer.waiting.clear();
        if let Some(outcome) = racer.outcome(self.closes) {
            outbox.broadcast(outcome);
        }
    }
}
