//! One race, from its countdown to its results. Starting again builds a new one.

mod briefing;
mod moves;
mod racer;
mod standings;

use std::{
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use mazerace_maze::{Chart, Seed};
use mazerace_protocol::{LAG_ALLOWANCE, PlayerId, RaceClock, RaceId, RaceMs, RacerState, ServerMessage, Settings};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

pub(super) use self::moves::Move;
use self::racer::{Racer, Status};
use super::{Course, member::Member, post::Post};
use crate::record::RaceRecord;

pub(super) struct Race {
    record: Arc<RaceRecord>,
    seed: Option<Seed>,
    par: RaceMs,
    began: Instant,
    clock: RaceClock,
    closes: RaceMs,
    /// Until the first person finishes.
    finish_window: Option<RaceMs>,
    racers: Vec<Racer>,
    /// What those who are not racing may know: the whole maze, or under fog what any racer has seen.
    common_chart: Chart,
    /// What has been added to `common_chart` since the last tick.
    held_reveals: Vec<ServerMessage>,
    last_tick: Option<Instant>,
    /// When the steps that are being held must go out.
    next_tick: Option<Instant>,
}

impl Race {
    pub(super) fn new<'a>(
        now: Instant,
        course: Course,
        settings: &Settings,
        entrants: impl Iterator<Item = &'a Member>,
        rng: &mut ChaCha8Rng,
    ) -> Self {
        let record = RaceRecord {
            id: RaceId::from_random(rng.random()),
            shared_board: settings.shared_board(course.day()),
            course: course.board,
            maze: course.maze,
            step_ms: settings.step_ms,
            fog: settings.fog,
            clock: settings.clock,
            started_at: course.drawn_at,
        };
        let first_sight = record.sight().map(|sight| {
            let mut chart = Chart::unseen(&record.maze);
            chart.look(&record.maze, record.maze.start(), sight);
            chart
        });
        let mut race = Self {
            seed: course.seed,
            par: course.par,
            began: now,
            clock: RaceClock::new(now, settings.countdown_ms.into()),
            closes: settings.time_limit(course.par),
            finish_window: (settings.finish_window_s > 0).then(|| RaceMs::from(settings.finish_window_s).times(1000)),
            racers: entrants.map(|member| Racer::new(member, &record, first_sight.clone(), rng)).collect(),
            common_chart: first_sight.unwrap_or_else(|| Chart::from(&record.maze)),
            held_reveals: Vec::new(),
            last_tick: None,
            next_tick: None,
            record: Arc::new(record),
        };
        for racer in &mut race.racers {
            racer.plan(&race.common_chart);
        }
        race
    }

    pub(super) fn id(&self) -> &RaceId {
        &self.record.id
    }

    pub(super) fn positions(&self) -> Vec<RacerState> {
        self.racers.iter().map(Racer::state).collect()
    }

    pub(super) fn is_running(&self, id: PlayerId) -> bool {
        self.running(id).is_some()
    }

    /// Makes the moves that are due. Their tick goes at once after a quiet spell, and otherwise within `hold`.
    pub(super) fn advance(&mut self, now: Instant, hold: Duration, post: &mut Post) {
        let time = self.clock.read(now);
        while let Some((at, index)) = self.next_move().filter(|&(at, _)| at <= time) {
            self.make_move(now, index, at, post);
        }
        if self.only_waits_for_bots() {
            self.run_bots_ahead(now, post);
        }
        if self.next_tick.is_none() && self.racers.iter().any(|racer| racer.has_moved) {
            // Counted from the first step and not from the last tick, which takes fewer ticks for the same worst wait.
            let was_quiet = self.last_tick.is_none_or(|last| last + hold <= now);
            self.next_tick = Some(if was_quiet { now } else { now + hold });
        }
        if self.next_tick.is_some_and(|due| due <= now) {
            self.send_tick(now, post);
        }
    }

    pub(super) fn is_over(&self, now: Instant) -> bool {
        !self.racers.iter().any(Racer::is_running) || self.only_waits_for_bots() || self.clock.read(now) >= self.end()
    }

    /// When [`Race::advance`] next has something to do.
    pub(super) fn deadline(&self) -> Instant {
        let due = self.clock.instant(self.next_move().map_or(self.end(), |(at, _)| at.min(self.end())));
        self.next_tick.map_or(due, |tick| tick.min(due))
    }

    /// Sends what is held, if anything is.
    pub(super) fn send_tick(&mut self, now: Instant, post: &mut Post) {
        self.next_tick = None;
        let moved = self.racers.iter_mut().filter_map(|racer| mem::take(&mut racer.has_moved).then(|| racer.state()));
        let racers: Vec<_> = moved.collect();
        if racers.is_empty() {
            return;
        }
        if !self.held_reveals.is_empty() {
            let onlookers = post.connections(|id| self.racer(id).is_none());
            self.held_reveals.drain(..).for_each(|reveal| post.send(Arc::clone(&onlookers), reveal));
        }
        post.tell_all(ServerMessage::Tick { ms: self.clock.read(now), racers });
        self.last_tick = Some(now);
    }

    /// Takes a racer out, unless they are already done.
    pub(super) fn retire(&mut self, now: Instant, id: PlayerId, post: &mut Post) {
        if let Some(index) = self.running(id) {
            self.stop(now, index, Status::Retired, post);
        }
    }

    pub(super) fn discard_moves(&mut self, id: PlayerId) {
        if let Some(index) = self.running(id) {
            self.racers[index].waiting.clear();
        }
    }

    fn stop(&mut self, now: Instant, index: usize, status: Status, post: &mut Post) {
        self.send_tick(now, post);
        let racer = &mut self.racers[index];
        racer.status = status;
        racer.waiting.clear();
        if let Some(outcome) = racer.outcome(self.closes) {
            post.tell_all(outcome);
        }
    }

    /// A move stamped just before the limit may still be on its way until then.
    fn end(&self) -> RaceMs {
        self.closes + LAG_ALLOWANCE
    }

    fn only_waits_for_bots(&self) -> bool {
        let mut clients = self.racers.iter().filter(|racer| !racer.is_server_bot()).peekable();
        clients.peek().is_some() && !clients.any(Racer::is_running)
    }

    fn racer(&self, id: PlayerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.id == id)
    }

    fn running(&self, id: PlayerId) -> Option<usize> {
        self.racers.iter().position(|racer| racer.id == id && racer.is_running())
    }
}
