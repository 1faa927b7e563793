//! Closing a race.

use std::time::Instant;

use mazerace_protocol::{Results, Standing};

use super::{Race, racer::Racer};
use crate::{
    record::Save,
    room::{cup::Cup, post::Post},
};

impl Race {
    /// Scores the race and completes its replay.
    pub(in crate::room) fn close(mut self, now: Instant, cup: &mut Cup, post: &mut Post) -> Results {
        self.send_tick(now, post);
        self.racers.sort_by_key(|racer| (racer.time().is_none(), racer.time()));
        let standings = self.racers.iter().map(|racer| self.standing(racer, cup)).collect();

        let finishers = self.racers.partition_point(|racer| racer.time().is_some());
        if finishers > 0 {
            let unfinished = self.racers[finishers..].iter_mut().map(Racer::take_run).collect();
            post.save(Save::RaceOver { race: self.record.id.clone(), unfinished });
        }
        Results::builder()
            .race(self.record.id.clone())
            .round(cup.round())
            .rows(self.record.maze.grid().clone())
            .seed(self.seed)
            .standings(standings)
            .build()
    }

    fn standing(&self, racer: &Racer, cup: &mut Cup) -> Standing {
        let faster = |time| self.racers.iter().filter_map(Racer::time).filter(|&other| other < time).count() as u32;
        let place = racer.time().map(|time| faster(time) + 1);
        Standing::builder()
            .id(racer.id)
            .name(racer.shown_name.clone())
            .place(place)
            .time_ms(racer.time())
            .steps(racer.steps)
            .points(cup.award(racer.entrant(), place))
            .build()
    }
}
