//! The server's bots in a race: asking for their routes, and making their moves when nobody waits to see them.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use mazerace_protocol::RaceMs;
use web_time::Instant;

use super::{Race, moves::Shown, racer::Racer};
use crate::{
    bot_planner::{BotPlanner, BotRoute},
    outbox::{Outbox, Output},
};

/// The most moves that bots are fast-forwarded by at once. It bounds the time spent under the room's lock.
const MAX_FAST_FORWARD_MOVES: usize = 20_000;
const FAST_FORWARD_PAUSE: Duration = Duration::from_millis(5);
/// A bot whose route comes later than this jumps ahead, and shows nobody the tiles on the way.
const MAX_BOT_LAG: RaceMs = RaceMs(2000);

impl Race {
    pub(super) fn request_bot_routes(&self, outbox: &mut Outbox) {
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

    /// Makes the bots' remaining moves early, so that they get the times they would have had and nobody waits.
    pub(super) fn fast_forward_bots(&mut self, now: Instant, outbox: &mut Outbox) {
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

    pub(super) fn only_waits_for_bots(&self) -> bool {
        let mut clients = self.racers.iter().filter(|racer| !racer.is_server_bot()).peekable();
        clients.peek().is_some() && !clients.any(Racer::is_running)
    }
}
