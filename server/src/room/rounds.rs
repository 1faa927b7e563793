//! From the lobby to a race, and back.

use std::{mem, time::Instant};

use mazerace_maze::Seed;
use mazerace_protocol::{Failure, MazeChoice, ServerMessage};
use rand::RngExt;

use super::{Course, CourseRequest, Output, Room, Stage, Ticket, member::Member, race::Race};
use crate::{
    Limits,
    allowance::Rate,
    failures::{self, wrong_phase},
    record::Save,
};

/// What any start counts as, for the drawing of its maze.
const START_KIB: u32 = 128;
/// How many seconds' worth of starts a room may save up.
const START_BURST_S: u32 = 8;

pub(super) fn start_rate(limits: &Limits) -> Rate {
    let kib = limits.start_kib_per_s.get();
    Rate::per_second(kib, kib.saturating_mul(START_BURST_S))
}

impl Room {
    /// Answers an [`Output::Draw`]. An answer that is no longer awaited is dropped.
    pub fn handle_course(&mut self, now: Instant, ticket: Ticket, course: Result<Course, Failure>) {
        self.handle(now, |room| {
            if !room.awaits(ticket) {
                return;
            }
            room.stage = Stage::Lobby;
            // After a failure too, or a room in which everyone is ready would fail again and again.
            room.roster.iter_mut().for_each(|member| member.ready = false);
            room.bulletin.note_change();
            match course.and_then(|course| room.check_racers().map(|()| course)) {
                Ok(course) => room.begin_race(now, course),
                Err(failure) => room.post.tell(room.host.id(), ServerMessage::Error(failure)),
            }
        });
    }

    /// Whether the maze for this ticket is still worth drawing.
    pub fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self.stage, Stage::Drawing(awaited) if awaited == ticket)
    }

    pub(super) fn start(&mut self, now: Instant) -> Result<(), Failure> {
        if self.draining {
            return Err(failures::draining());
        }
        if !matches!(self.stage, Stage::Lobby) {
            return Err(wrong_phase("A race is already on."));
        }
        self.check_racers()?;
        self.starts.check(now).map_err(|wait| failures::rate_limited("race starts", wait))?;
        self.request_course(now);
        Ok(())
    }

    /// Starts if everyone is ready. If only the limit on starts is in the way, says when it no longer will be.
    pub(super) fn start_if_ready(&mut self, now: Instant) -> Option<Instant> {
        let everyone_is_ready = matches!(self.stage, Stage::Lobby)
            && self.roster.get(self.host.id()).is_some_and(Member::would_race)
            && self.roster.iter().filter(|member| member.would_race()).all(Member::is_ready);
        if !everyone_is_ready || self.draining {
            return None;
        }
        let wait = self.starts.check(now).err();
        if wait.is_none() {
            self.request_course(now);
        }
        wait.map(|wait| now + wait)
    }

    /// Makes the moves that are due, and closes the race if it is over.
    pub(super) fn run_race(&mut self, now: Instant) {
        if let Stage::Racing(race) = &mut self.stage {
            race.advance(now, self.tick_hold, &mut self.post);
            if race.is_over(now) {
                self.end_race(now);
            }
        }
    }

    /// Back to the lobby, from a race or from the drawing of its maze.
    pub(super) fn end_race(&mut self, now: Instant) {
        if self.is_between_races() {
            return;
        }
        if let Stage::Racing(race) = mem::replace(&mut self.stage, Stage::Lobby) {
            let results = race.close(now, &mut self.cup, &mut self.post);
            self.cup.next_round(self.settings.rounds);
            self.publish_results(Box::new(results));
            self.announce(now);
        } else {
            // Or the start that was just called off would happen again.
            self.roster.iter_mut().for_each(|member| member.ready = false);
            self.bulletin.note_change();
        }
    }

    fn check_racers(&self) -> Result<(), Failure> {
        if self.roster.iter().any(Member::would_race) { Ok(()) } else { Err(wrong_phase("There is nobody to race.")) }
    }

    fn request_course(&mut self, now: Instant) {
        self.starts.spend(now, START_KIB);
        self.tickets_issued += 1;
        let ticket = Ticket(self.tickets_issued);
        self.stage = Stage::Drawing(ticket);
        let fresh_seed = Seed::from_bits(self.rng.random());
        self.post.push(Output::Draw(CourseRequest { ticket, settings: self.settings.clone(), fresh_seed }));
    }

    fn begin_race(&mut self, now: Instant, course: Course) {
        let kib = course.bytes_per_member() * self.post.audience() / 1024;
        self.starts.spend(now, kib.try_into().unwrap_or(u32::MAX));
        self.last_results = None;

        let day = course.day();
        let entrants = || self.roster.iter().filter(|member| member.would_race());
        let race = Box::new(Race::new(now, course, &self.settings, entrants(), &mut self.rng));
        match &self.settings.maze {
            MazeChoice::Daily => {
                let players = entrants().map(|member| member.identity.tag()).collect();
                self.post.save(Save::DailyStart { day, race: race.id().clone(), players });
            }
            MazeChoice::Uploaded { id } => self.post.save(Save::UploadRaced { id: id.clone() }),
            _ => {}
        }

        self.stage = Stage::Racing(race);
        // First, so that clients know the names of the racers that `race` lists.
        self.announce(now);
        if let Stage::Racing(race) = &self.stage {
            race.brief_everyone(now, &mut self.post);
        }
    }
}
