//! One racer in one race.

use std::{collections::VecDeque, mem};

use mazerace_maze::{Chart, Direction, Position};
use mazerace_protocol::{PlayerId, RaceMs, RacerState, ServerMessage, Text, TimedStep, Timing, move_time};
use rand_chacha::ChaCha8Rng;

use crate::{
    record::{RaceRecord, RunRecord},
    room::{
        Identity,
        bot::Bot,
        cup::Entrant,
        member::{Control, Member},
    },
};

/// Holds a copy of who they are, because the results list those who have left too.
pub(super) struct Racer {
    pub(super) id: PlayerId,
    pub(super) identity: Identity,
    pub(super) shown_name: Text,
    pub(super) status: Status,
    pub(super) position: Position,
    pub(super) timing: Timing,
    pub(super) steps: u32,
    /// Of their last handled move.
    pub(super) seq: u64,
    /// Since the last tick.
    pub(super) has_moved: bool,
    pub(super) waiting: VecDeque<WaitingMove>,
    /// Under fog, what they have seen.
    pub(super) own_chart: Option<Chart>,
    moves: Vec<TimedStep>,
    bot: Option<Box<Bot>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Running,
    Finished(RaceMs),
    Retired,
}

pub(super) struct WaitingMove {
    pub(super) seq: u64,
    pub(super) dir: Direction,
    pub(super) stamp: RaceMs,
    pub(super) arrival: RaceMs,
}

impl Racer {
    pub(super) fn new(member: &Member, race: &RaceRecord, own_chart: Option<Chart>, rng: &mut ChaCha8Rng) -> Self {
        Self {
            id: member.id,
            identity: member.identity.clone(),
            shown_name: member.shown_name.clone(),
            status: Status::Running,
            position: Position::new(race.maze.start()),
            timing: Timing::default(),
            steps: 0,
            seq: 0,
            has_moved: false,
            waiting: VecDeque::new(),
            own_chart,
            moves: Vec::new(),
            bot: match member.control {
                Control::Server(kind) => Some(Box::new(Bot::new(kind, race.step_ms, rng))),
                Control::Client(_) => None,
            },
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.status == Status::Running
    }

    pub(super) fn is_server_bot(&self) -> bool {
        self.bot.is_some()
    }

    pub(super) fn time(&self) -> Option<RaceMs> {
        if let Status::Finished(time) = self.status { Some(time) } else { None }
    }

    pub(super) fn next_move_at(&self) -> Option<RaceMs> {
        self.waiting.front().map(|next| move_time(next.stamp, next.arrival, self.timing.free))
    }

    pub(super) fn step(&mut self, seq: u64, step: TimedStep, to: Position, pace: RaceMs) {
        (self.seq, self.position, self.has_moved) = (seq, to, true);
        self.timing.step(step.0, pace);
        self.steps += 1;
        self.moves.push(step);
    }

    /// A server bot puts its next move in the queue that people's moves go through.
    pub(super) fn plan(&mut self, common_chart: &Chart) {
        if self.is_running()
            && let Some(bot) = &mut self.bot
            && let Some((at, dir)) = bot.next_move(self.own_chart.as_ref().unwrap_or(common_chart), self.position)
        {
            self.waiting.push_back(WaitingMove { seq: self.seq + 1, dir, stamp: at, arrival: at });
        }
    }

    pub(super) fn state(&self) -> RacerState {
        RacerState::builder().id(self.id).position(self.position).seq(self.seq).steps(self.steps).build()
    }

    /// `finished` or `retired`, if they are done.
    pub(super) fn outcome(&self, closes_ms: RaceMs) -> Option<ServerMessage> {
        let Self { id, steps, .. } = *self;
        match self.status {
            Status::Running => None,
            Status::Finished(time_ms) => Some(ServerMessage::Finished { id, time_ms, steps, closes_ms }),
            Status::Retired => Some(ServerMessage::Retired { id }),
        }
    }

    pub(super) fn entrant(&self) -> Entrant {
        if self.is_server_bot() { Entrant::ServerBot(self.id) } else { Entrant::Player(self.identity.tag()) }
    }

    /// Hands over their moves, to be stored.
    pub(super) fn take_run(&mut self) -> RunRecord {
        RunRecord {
            id: self.id,
            player: self.identity.tag(),
            name: self.identity.name.clone().into(),
            shown_name: self.shown_name.clone(),
            bot: self.identity.bot,
            moves: mem::take(&mut self.moves),
        }
    }
}
