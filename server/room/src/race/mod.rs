//! One race, from its countdown to its results. Starting again builds a new one.
//!
//! A move waits in its racer's queue until its time, and is then checked against the maze and made.

mod held_steps;
mod racer;
mod standings;
mod start_message;
mod tick_timer;
mod visibility;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use mazerace_maze::{Direction, Point, Seed};
use mazerace_protocol::{
    LAG_ALLOWANCE, PlayerId, RaceClock, RaceId, RaceMs, RacerState, Refusal, Results, ServerMessage, Settings,
    limits::{MAX_STEPS, MAX_WAITING_MOVES},
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use web_time::Instant;

use self::{
    held_steps::HeldSteps,
    racer::{Racer, Status, WaitingMove},
    tick_timer::TickTimer,
    visibility::Visibility,
};
use crate::{
    bot_planner::{BotPlanner, BotRoute},
    course::{Course, ShownCourse, maze_bytes},
    daily::DailyTries,
    entrant::Entrant,
    failures::refused,
    identity::Identity,
    member::Member,
    names::NameChange,
    outbox::{Outbox, Output},
    placing::Walls,
    record::{Finish, RaceRecord, Save},
    scores::{Contender, HeadStarts, RunningFinish},
};

/// The most moves that bots are fast-forwarded by at once. It bounds the time spent under the room's lock.
const MAX_FAST_FORWARD_MOVES: usize = 20_000;
const FAST_FORWARD_PAUSE: Duration = Duration::from_millis(5);
/// A bot whose route comes later than this jumps ahead, and shows nobody the tiles on the way.
const MAX_BOT_LAG: RaceMs = RaceMs(2000);
/// A shorter countdown is over before a person could end it. Programs use `end` in one to skip a round.
const MIN_COUNTDOWN_TO_CALL_OFF_MS: u32 = 1000;

pub(crate) struct Race {
    record: Arc<RaceRecord>,
    seed: Option<Seed>,
    par: RaceMs,
    shown: ShownCourse,
    began: Instant,
    clock: RaceClock,
    closes: RaceMs,
    /// Until the first person finishes.
    finish_window: Option<RaceMs>,
    racers: Vec<Racer>,
    walls: Option<Walls>,
    visibility: Visibility,
    /// Until GO. Ending the race then does not spend the round.
    can_be_called_off: bool,
    daily_tries: Option<DailyTries>,
    held_steps: HeldSteps,
    ticks: TickTimer,
    next_fast_forward: Instant,
}

/// A move as its client sent it.
pub(crate) struct Move {
    pub(crate) seq: u64,
    pub(crate) dir: Direction,
    pub(crate) stamp: Option<RaceMs>,
}

/// Whether a step reveals tiles and counts as load. One that a bot skips past does neither.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Yes,
    No,
}

impl Race {
    pub(crate) fn new<'a>(
        now: Instant,
        (course, walls): (Course, Option<Walls>),
        settings: &Settings,
        entrants: impl Iterator<Item = &'a Member>,
        volunteers: Vec<PlayerId>,
        head_starts: &HeadStarts,
        rng: &mut ChaCha8Rng,
    ) -> Self {
        let day = course.day();
        let record = RaceRecord {
            id: RaceId::from_random(rng.random()),
            shared_board: settings.shared_board(day),
            course: course.board,
            maze: course.maze,
            step_ms: settings.step_ms,
            fog: settings.fog,
            clock: settings.clock,
            started_at: course.prepared_at,
        };
        let wait_of =
            |member: &Member| if settings.head_starts { head_starts.wait_of(&member.entrant()) } else { RaceMs::ZERO };
        let racers: Vec<_> = entrants.map(|member| Racer::new(member, &record, wait_of(member), rng)).collect();
        let longest_wait = racers.iter().map(|racer| racer.wait).max().unwrap_or(RaceMs::ZERO);
        let clients = racers.iter().filter(|racer| !racer.is_server_bot()).map(|racer| racer.id);
        let visibility = Visibility::new(&record, walls.as_ref(), clients);
        let daily_tries = course.daily_day.map(|day| DailyTries::new(day, record.id.clone(), volunteers));
        let clock = RaceClock::new(now, settings.countdown_ms.into());
        let pace = RaceMs::from(settings.step_ms).to_duration();
        Self {
            record: Arc::new(record),
            seed: course.seed,
            par: course.par,
            began: now,
            closes: settings.time_limit(course.shown.par) + longest_wait,
            shown: course.shown,
            finish_window: (settings.finish_window_s > 0).then(|| RaceMs::from(settings.finish_window_s).times(1000)),
            held_steps: HeldSteps::new(racers.iter().map(Racer::state).collect()),
            ticks: TickTimer::new(racers.len(), clock.instant(RaceMs::ZERO), pace),
            clock,
            racers,
            walls,
            visibility,
            can_be_called_off: settings.countdown_ms >= MIN_COUNTDOWN_TO_CALL_OFF_MS,
            daily_tries,
            next_fast_forward: now,
        }
    }

    pub(crate) fn id(&self) -> &RaceId {
        &self.record.id
    }

    pub(crate) fn racers(&self) -> impl Iterator<Item = PlayerId> {
        self.racers.iter().map(|racer| racer.id)
    }

    pub(crate) fn positions(&self) -> Vec<RacerState> {
        self.racers.iter().map(Racer::state).collect()
    }

    pub(crate) fn is_running(&self, id: PlayerId) -> bool {
        self.index_if_running(id).is_some()
    }

    pub(crate) fn is_over(&self, now: Instant) -> bool {
        let bots_are_done = || !self.racers.iter().any(Racer::is_bot_with_moves_to_come);
        !self.racers.iter().any(Racer::is_running)
            || (self.only_waits_for_bots() && bots_are_done())
            || self.clock.read(now) >= self.end()
    }

    /// When [`Race::advance`] next has something to do.
    pub(crate) fn deadline(&self) -> Instant {
        let waits_for_go = self.can_be_called_off || self.daily_tries.as_ref().is_some_and(DailyTries::waits_for_go);
        let go = waits_for_go.then_some(RaceMs::ZERO);
        let due =
            self.clock.instant(go.into_iter().chain(self.next_move().map(|(at, _)| at)).fold(self.end(), RaceMs::min));
        let is_fast_forwarding = self.only_waits_for_bots() && self.next_move().is_some();
        let fast_forward = is_fast_forwarding.then_some(self.next_fast_forward);
        self.ticks.deadline().into_iter().chain(fast_forward).fold(due, Instant::min)
    }

    /// About the size of its `race` message.
    pub(crate) fn start_bytes(&self) -> usize {
        maze_bytes(&self.record.maze)
    }

    /// Tells everyone of the race, and sets the bots going. Call it once, before anything else.
    pub(crate) fn begin(&mut self, now: Instant, outbox: &mut Outbox) {
        self.send_start(now, outbox);
        for racer in &self.racers {
            self.visibility.reveal_around(&self.record.maze, racer.id, racer.position.at, outbox);
        }
        self.visibility.flush(outbox);
        self.request_bot_routes(outbox);
    }

    /// A bot's moves have their own times, so a route that comes late changes no result.
    pub(crate) fn set_bot_route(&mut self, now: Instant, route: BotRoute, outbox: &mut Outbox) {
        let Some(index) = self.index_if_running(route.bot).filter(|_| route.race == self.record.id) else { return };
        let racer = &mut self.racers[index];
        if let Some(bot) = &mut racer.bot {
            bot.set_route(route.steps);
        }
        racer.queue_bot_move();
        let shown_from = self.clock.read(now) - MAX_BOT_LAG;
        while let Some(at) = self.racers[index].next_move_at().filter(|&at| at < shown_from) {
            self.make_move(now, index, at, Shown::No, outbox);
        }
    }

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

    /// Takes a racer out, unless they are already done.
    pub(crate) fn retire(&mut self, now: Instant, id: PlayerId, outbox: &mut Outbox) {
        if let Some(index) = self.index_if_running(id) {
            self.stop_racer(now, index, Status::Retired(self.clock.read(now)), outbox);
        }
    }

    /// A racer quits by their own choice. In the countdown, that does not win back the try that they meant to use.
    pub(crate) fn give_up(&mut self, now: Instant, id: PlayerId, outbox: &mut Outbox) {
        if let Some(index) = self.index_if_running(id)
            && let Some(tries) = self.daily_tries.as_mut().filter(|tries| tries.is_volunteer(id))
        {
            tries.spend(&self.racers[index].identity, outbox);
        }
        self.retire(now, id, outbox);
    }

    /// Someone is about to end the race. Before GO, that is a look at the maze, and costs them their try.
    pub(crate) fn note_ended_by(&mut self, now: Instant, identity: &Identity, outbox: &mut Outbox) {
        if let Some(tries) = self.daily_tries.as_mut().filter(|_| self.clock.read(now) < RaceMs::ZERO) {
            tries.spend(identity, outbox);
        }
    }

    /// Each id under which this entrant races.
    pub(crate) fn ids_of(&self, entrant: &Entrant) -> impl Iterator<Item = PlayerId> {
        self.racers.iter().filter(move |racer| racer.entrant == *entrant).map(|racer| racer.id)
    }

    /// The finishes so far, the fastest first.
    pub(crate) fn finishes(&self) -> Vec<RunningFinish<'_>> {
        let mut finishes: Vec<_> = self.racers.iter().filter_map(Racer::as_running_finish).collect();
        finishes.sort_by_key(|finish| finish.time);
        finishes
    }

    pub(crate) fn rename(&mut self, change: &NameChange) {
        for racer in &mut self.racers {
            racer.rename(change);
        }
    }

    /// Makes the moves that are due, and sends their tick now or within `hold`.
    pub(crate) fn advance(&mut self, now: Instant, hold: Duration, outbox: &mut Outbox) {
        let time = self.clock.read(now);
        // Giving up in the countdown spends the round like any other try.
        if time >= RaceMs::ZERO || self.is_over(now) || self.only_waits_for_bots() {
            self.can_be_called_off = false;
        }
        if let Some(tries) = self.daily_tries.as_mut().filter(|_| time >= RaceMs::ZERO) {
            for id in tries.take_volunteers() {
                // Not those who were removed in the countdown, or a host could spend their tries.
                if let Some(racer) = self.racers.iter().find(|racer| racer.id == id && racer.is_running()) {
                    tries.spend(&racer.identity, outbox);
                }
            }
        }
        while let Some((at, index)) = self.next_move().filter(|&(at, _)| at <= time) {
            self.make_move(now, index, at, Shown::Yes, outbox);
        }
        if self.only_waits_for_bots() && self.next_fast_forward <= now {
            self.fast_forward_bots(now, outbox);
        }
        if !self.held_steps.is_empty() && self.ticks.schedule(now, hold) {
            self.flush_tick(now, outbox);
        }
    }

    /// Completes the replay. Returns the results, still without points, and whose each standing is.
    pub(crate) fn close(mut self, now: Instant, outbox: &mut Outbox) -> (Results, Vec<Contender>) {
        self.flush_tick(now, outbox);
        let par_steps = (self.par.0 / i64::from(self.record.step_ms)) as u32;
        let (standings, contenders) = standings::rank(&self.racers, &self.record.maze, par_steps, self.clock.read(now));
        if self.racers.iter().any(|racer| racer.time().is_some()) {
            let unfinished = self.racers.iter_mut().filter(|racer| racer.time().is_none()).map(Racer::take_run);
            outbox.save(Save::RaceOver { race: self.record.id.clone(), unfinished: unfinished.collect() });
        }
        (
            Results {
                race: self.record.id.clone(),
                round: 0,
                rows: self.record.maze.grid().clone(),
                seed: self.seed,
                standings,
                walls: self.walls.as_ref().map(Walls::list).unwrap_or_default(),
                course: self.record.course.clone(),
                boards: self.record.boards(),
                par_ms: self.par,
                fog: self.record.fog,
                called_off: self.can_be_called_off,
                daily: self.daily_tries.is_some(),
                cup: Vec::new(),
                teams: Vec::new(),
                rounds: 1,
            },
            contenders,
        )
    }

    /// The earliest waiting move's time, and its racer's index.
    fn next_move(&self) -> Option<(RaceMs, usize)> {
        self.racers.iter().enumerate().filter_map(|(index, racer)| Some((racer.next_move_at()?, index))).min()
    }

    fn request_bot_routes(&self, outbox: &mut Outbox) {
        let request = |racer: &Racer| {
            let bot = racer.bot.as_ref()?;
            Some(bot.route_request(racer.id, self.closes, self.walls.as_ref().map(|walls| walls.maze_of(racer.id))))
        };
        let requests: VecDeque<_> = self.racers.iter().filter_map(request).collect();
        if !requests.is_empty() {
            let planner = BotPlanner::new(Arc::clone(&self.record), self.visibility.sight(), requests);
            outbox.push(Output::PlanBots(Box::new(planner)));
        }
    }

    fn make_move(&mut self, now: Instant, index: usize, at: RaceMs, shown: Shown, outbox: &mut Outbox) {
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

    /// Makes the bots' remaining moves early, so that they get the times they would have had and nobody waits.
    fn fast_forward_bots(&mut self, now: Instant, outbox: &mut Outbox) {
        let mut moves_left = MAX_FAST_FORWARD_MOVES;
        for index in 0..self.racers.len() {
            while let Some(at) = self.racers[index].next_move_at() {
                if moves_left == 0 {
                    self.next_fast_forward = now + FAST_FORWARD_PAUSE;
                    return;
                }
                moves_left -= 1;
                self.make_move(now, index, at, Shown::No, outbox);
            }
        }
    }

    /// Sends the steps that are being held, if any.
    fn flush_tick(&mut self, now: Instant, outbox: &mut Outbox) {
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

    fn stop_racer(&mut self, now: Instant, index: usize, status: Status, outbox: &mut Outbox) {
        self.flush_tick(now, outbox);
        let racer = &mut self.racers[index];
        racer.status = status;
        racer.waiting.clear();
        if let Some(outcome) = racer.outcome(self.closes) {
            outbox.broadcast(outcome);
        }
    }

    /// Later than the time limit, because a move stamped just before the limit may still be on its way.
    fn end(&self) -> RaceMs {
        self.closes + LAG_ALLOWANCE
    }

    fn only_waits_for_bots(&self) -> bool {
        let mut clients = self.racers.iter().filter(|racer| !racer.is_server_bot()).peekable();
        clients.peek().is_some() && !clients.any(Racer::is_running)
    }

    fn index_if_running(&self, id: PlayerId) -> Option<usize> {
        self.racers.iter().position(|racer| racer.id == id && racer.is_running())
    }
}
