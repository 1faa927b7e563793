//! Telling members about the race, and under fog no more than each may know.

use std::time::Instant;

use mazerace_protocol::{PlayerId, RaceMs, RaceStart, Resume, ServerMessage, Timing};

use super::Race;
use crate::room::post::Post;

impl Race {
    /// At the start everyone has seen the same, so one message serves all.
    pub(in crate::room) fn brief_everyone(&self, now: Instant, post: &mut Post) {
        post.tell_all(self.briefing(now, None));
    }

    /// Brings someone who has joined or come back up to date.
    pub(in crate::room) fn brief_latecomer(&self, now: Instant, id: PlayerId, post: &mut Post) {
        post.tell(id, self.briefing(now, Some(id)));
        post.tell(id, ServerMessage::Tick { ms: self.clock.read(now), racers: self.positions() });
        for outcome in self.racers.iter().filter_map(|racer| racer.outcome(self.closes)) {
            post.tell(id, outcome);
        }
    }

    fn briefing(&self, now: Instant, latecomer: Option<PlayerId>) -> ServerMessage {
        let racer = latecomer.and_then(|id| self.racer(id));
        let chart = racer.and_then(|racer| racer.own_chart.as_ref()).unwrap_or(&self.common_chart);
        let resume = |Timing { free, first }| Resume { free_ms: free, first_ms: first };
        let record = &self.record;
        let start = RaceStart::builder()
            .race(record.id.clone())
            .course(record.course.clone())
            .boards([&record.course].into_iter().chain(&record.shared_board).cloned().collect())
            .rows(chart.grid().clone())
            .start(record.maze.start())
            .goals(record.maze.goals().to_vec())
            .racers(self.racers.iter().map(|racer| racer.id).collect())
            .step_ms(record.step_ms)
            .par_ms(self.par)
            .starts_in_ms(RaceMs::ZERO - self.clock.read(now))
            .closes_ms(self.closes)
            .seed(self.seed.filter(|_| record.sight().is_none()))
            .resume(racer.map(|racer| resume(racer.timing)));
        ServerMessage::Race(Box::new(start.build()))
    }
}
