//! One race as one player sees it.

mod own_racer;
mod prediction;

use std::sync::Arc;

use mazerace_maze::{Chart, Grid, Point, Position, Seed, Tile};
use mazerace_protocol::{
    ClientMessage, ClockStart, Look, PlayerId, RaceClock, RaceId, RaceMs, RaceStart, RacerState, Refusal, Results,
    RoomState, Team, Text,
};
use web_time::Instant;

use self::own_racer::{Move, OwnRacer};
use crate::event::Event;
use crate::outbox::Outbox;
use crate::steering::{Controller, InputTime};

/// A race, from its countdown until the next one replaces it. A clone is cheap enough to take every frame.
#[derive(Clone, Debug)]
pub struct Race {
    id: RaceId,
    seed: Option<Seed>,
    pace: RaceMs,
    par: RaceMs,
    closes: RaceMs,
    clock_start: ClockStart,
    fog: u32,
    over: bool,
    /// In order of id.
    racers: Vec<Racer>,
    waits: Vec<(PlayerId, RaceMs)>,
    own_walls: Vec<Point>,
    found_walls: Vec<Point>,
    is_daily: bool,
    chart: Arc<Chart>,
    clock: RaceClock,
    /// None for a watcher.
    own: Option<OwnRacer>,
}

/// One racer. The player's own position and steps include those that the server has yet to confirm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Racer {
    /// Their id in the room.
    pub id: PlayerId,
    /// Their name, which stays when they leave the room.
    pub name: Text,
    /// Their colour and shape.
    pub look: Look,
    /// Their team, if there are teams.
    pub team: Option<Team>,
    /// Where they stand.
    pub position: Position,
    /// How many steps they have taken.
    pub steps: u32,
    /// How it has gone.
    pub outcome: Outcome,
}

/// How a racer's race has gone. Sorts from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// They reached a goal in this time.
    Finished(RaceMs),
    /// They are on their way.
    Running,
    /// They are out without a time.
    Retired,
}

impl Race {
    /// The race's id.
    pub fn id(&self) -> &RaceId {
        &self.id
    }

    /// Whether its tiles are those of today's daily maze.
    pub fn is_daily(&self) -> bool {
        self.is_daily
    }

    /// The maze's seed; under fog, only once the race is over.
    pub fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// What the player has seen of the maze.
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The time that one step takes.
    pub fn pace(&self) -> RaceMs {
        self.pace
    }

    /// The best possible time, without the walls that racers placed.
    pub fn par(&self) -> RaceMs {
        self.par
    }

    /// How many tiles a racer sees in each direction, or 0 without fog.
    pub fn fog(&self) -> u32 {
        self.fog
    }

    /// When the race closes, on its clock.
    pub fn closes(&self) -> RaceMs {
        self.closes
    }

    /// Whether it has closed.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The race clock: negative in the countdown.
    pub fn time(&self, now: Instant) -> RaceMs {
        self.clock.read(now)
    }

    /// What the player's stopwatch shows: it stops at their finish, and may wait for their first step.
    pub fn stopwatch(&self, now: Instant) -> RaceMs {
        let (Some(own), Some(you)) = (&self.own, self.you()) else { return self.time(now).max(RaceMs::ZERO) };
        match you.outcome {
            Outcome::Finished(time) => time,
            _ if self.chart.is_goal(you.position.at) => own.timing.finish_time(self.clock_start),
            _ => own.timing.elapsed(self.time(now), self.clock_start),
        }
    }

    /// Everyone who takes part, in order of id.
    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    /// How long after GO this racer waits while others have a head start. It is 0 for most.
    pub fn wait_of(&self, id: PlayerId) -> RaceMs {
        self.waits.iter().find(|&&(racer, _)| racer == id).map_or(RaceMs::ZERO, |&(_, wait)| wait)
    }

    /// The walls that the player placed.
    pub fn own_walls(&self) -> &[Point] {
        &self.own_walls
    }

    /// The walls that others placed and that the player has been told of.
    pub fn found_walls(&self) -> &[Point] {
        &self.found_walls
    }

    /// The racer with this id.
    pub fn racer(&self, id: PlayerId) -> Option<&Racer> {
        self.racers.get(self.racers.binary_search_by_key(&id, |racer| racer.id).ok()?)
    }

    /// The player, if they race.
    pub fn you(&self) -> Option<&Racer> {
        self.racer(self.own.as_ref()?.id)
    }

    pub(crate) fn new(now: Instant, start: RaceStart, you: Option<PlayerId>) -> Self {
        let own = you.filter(|you| start.racers.contains(you)).map(|you| OwnRacer::new(you, &start));
        let position = Position::new(start.start);
        let racer = |&id| {
            let departed = start.departed.iter().find(|racer| racer.id == id);
            let name = departed.map(|racer| racer.name.clone()).unwrap_or_default();
            let look = departed.map(|racer| racer.look).unwrap_or_default();
            let team = departed.and_then(|racer| racer.team);
            Racer { id, name, look, team, position, steps: 0, outcome: Outcome::Running }
        };
        let mut racers: Vec<Racer> = start.racers.iter().map(racer).collect();
        racers.sort_by_key(|racer| racer.id);
        Self {
            id: start.race,
            seed: start.seed,
            pace: start.step_ms.into(),
            par: start.par_ms,
            closes: start.closes_ms,
            clock_start: ClockStart::Go,
            fog: 0,
            over: false,
            racers,
            waits: start.waits,
            own_walls: start.own_walls,
            found_walls: start.found_walls,
            is_daily: start.daily,
            chart: Chart::new(start.rows, start.start, start.goals).into(),
            clock: RaceClock::new(now, start.starts_in_ms),
            own,
        }
    }

    /// Keeps what was known before a drop, so that nobody jumps to the start or finishes a second time.
    pub(crate) fn restore_racers(&mut self, before: Self) {
        for before in before.racers {
            if let Some(racer) = self.racer_mut(before.id) {
                // Someone who has left may have been renamed meanwhile.
                let name = if racer.name.is_empty() { before.name.clone() } else { racer.name.clone() };
                *racer = Racer { name, ..before };
            }
        }
    }

    /// `race` carries neither names nor all the rules, and the `room` that has them may come before or after it.
    pub(crate) fn update_from_room(&mut self, room: &RoomState) {
        self.clock_start = room.settings.clock;
        self.fog = room.settings.fog;
        for player in &room.players {
            if let Some(racer) = self.racer_mut(player.id) {
                racer.name.clone_from(&player.name);
                racer.look = player.look.unwrap_or(racer.look);
                racer.team = player.team;
            }
        }
    }

    pub(crate) fn rename(&mut self, id: PlayerId, name: &Text) {
        if let Some(racer) = self.racer_mut(id) {
            racer.name.clone_from(name);
        }
    }

    pub(crate) fn handle_tick(&mut self, states: &[RacerState]) {
        for state in states {
            if let Some(own) = self.own.as_mut().filter(|own| own.id == state.id) {
                own.confirm(state, &self.chart);
            } else if let Some(racer) = self.racer_mut(state.id) {
                racer.position = state.position;
                racer.steps = state.steps;
            }
        }
    }

    pub(crate) fn handle_reveal(&mut self, top_left: Point, patch: &Grid, outbox: &mut Outbox) {
        let walls = patch.points().filter(|&offset| patch.get(offset) == Tile::Wall);
        let found: Vec<Point> = walls
            .map(|offset| Point::new(top_left.x.saturating_add(offset.x), top_left.y.saturating_add(offset.y)))
            .filter(|&point| self.chart.grid().get(point) == Tile::Floor)
            .collect();
        Arc::make_mut(&mut self.chart).reveal(top_left, patch);
        for wall in found {
            outbox.push_event(Event::WallFound(wall));
            self.found_walls.push(wall);
        }
        if let Some(own) = &mut self.own {
            own.prediction.replay(&self.chart);
        }
    }

    /// Takes a predicted move back. Returns whether there was one.
    pub(crate) fn handle_refusal(&mut self, seq: u64, reason: Refusal) -> bool {
        // `wall` is sent once every earlier move is handled; other refusals overtake the moves that wait.
        let is_settled = |sent| sent == seq || reason == Refusal::Wall && sent < seq;
        self.own.as_mut().is_some_and(|own| own.prediction.discard(&self.chart, is_settled))
    }

    /// Returns whether the outcome changed.
    pub(crate) fn handle_outcome(&mut self, id: PlayerId, outcome: Outcome) -> bool {
        if let Some(own) = self.own.as_mut().filter(|own| own.id == id) {
            own.stop(&self.chart);
        }
        let Some(racer) = self.racer_mut(id) else { return false };
        std::mem::replace(&mut racer.outcome, outcome) != outcome
    }

    pub(crate) fn set_closes(&mut self, closes: RaceMs) {
        self.closes = closes;
    }

    pub(crate) fn handle_results(&mut self, results: &Results) {
        self.close();
        self.seed = results.seed;
        if *self.chart.grid() != results.rows {
            Arc::make_mut(&mut self.chart).reveal(Point::new(0, 0), &results.rows);
        }
        for standing in &results.standings {
            if let Some(racer) = self.racer_mut(standing.id) {
                racer.name.clone_from(&standing.name);
                racer.look = standing.look;
                racer.team = standing.team;
                racer.steps = standing.steps;
                racer.outcome = standing.time_ms.map_or(Outcome::Retired, Outcome::Finished);
            }
        }
    }

    pub(crate) fn close(&mut self) {
        self.stop_own_racer();
        self.over = true;
    }

    /// Takes back the steps that the server will now never make, and makes no more.
    pub(crate) fn stop_own_racer(&mut self) {
        if let Some(own) = &mut self.own {
            own.stop(&self.chart);
        }
        self.show_prediction();
    }

    pub(crate) fn wake_own_racer(&mut self, now: Instant) {
        if let Some(own) = &mut self.own {
            own.wake(self.clock.read(now));
        }
    }

    pub(crate) fn input_time(&self, now: Instant) -> InputTime {
        match (&self.own, self.time(now)) {
            (Some(own), time) if time < self.wait_of(own.id) => InputTime::Countdown,
            (Some(own), time) if own.can_move() => InputTime::Racing(time),
            _ => InputTime::Inactive,
        }
    }

    pub(crate) fn can_plan_step(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.can_move() && own.prediction.next_origin().is_some())
    }

    pub(crate) fn next_move_at(&self) -> Option<Instant> {
        Some(self.clock.instant(self.own.as_ref()?.next_move_time()?))
    }

    pub(crate) fn send_due_moves(
        &mut self,
        now: Instant,
        last_seq: &mut u64,
        controller: &mut Controller,
        outbox: &mut Outbox,
    ) {
        while let Some(own) = &mut self.own
            && let seq = last_seq.saturating_add(1)
            && let Some(made) = own.poll_move(self.clock.read(now), seq, controller, &self.chart)
        {
            match made {
                Move::Step { direction, stamp, took_key } => {
                    *last_seq = seq;
                    outbox.send(ClientMessage::Move {
                        seq,
                        dir: direction,
                        t: Some(stamp),
                        race: Some(self.id.clone()),
                    });
                    if took_key {
                        outbox.push_event(Event::KeyTaken);
                    }
                }
                Move::Bump(direction) => outbox.push_event(Event::Bumped(direction)),
            }
        }
        self.show_prediction();
    }

    /// Puts the player where their own moves will take them.
    fn show_prediction(&mut self) {
        let Some(own) = self.own.as_ref().filter(|own| !self.over && own.position_is_known()) else { return };
        let (id, predicted) = (own.id, own.prediction.latest());
        if let Some(you) = self.racer_mut(id) {
            (you.position, you.steps) = predicted;
        }
    }

    fn racer_mut(&mut self, id: PlayerId) -> Option<&mut Racer> {
        let index = self.racers.binary_search_by_key(&id, |racer| racer.id).ok()?;
        self.racers.get_mut(index)
    }
}
