//! A simulated person who knows the route, but whose timing is imprecise.

use std::time::{Duration, Instant};

use mazerace_maze::{Direction, Maze, Position};
use mazerace_session::{Session, Steering};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{ms, route::Route, world::World};

const STEP_MS: i64 = 100;
/// The standard deviation of a gesture's time from the time aimed at.
const SPREAD_MS: f64 = 80.0;
/// From a mistake to its correction.
const REACTION_MS: i64 = 250;
/// Nobody aims further ahead of a turn than this.
const MAX_LEAD_MS: i64 = 200;
const LOOK_INTERVAL_MS: u64 = 10;
const GIVE_UP_MS: i64 = 300_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) steering: Steering,
    pub(crate) input: Input,
    /// The share of junctions at which the player goes the wrong way for a while.
    pub(crate) wrong_turnings: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// Lets go of one key to press the next.
    OneKey,
    /// Presses the next key early, and lets go of the last once the turn is made.
    TwoKeys,
    Swipes {
        min_gap_ms: i64,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Gesture {
    Press(Direction),
    Release(Direction),
    Swipe(Direction),
}

impl Gesture {
    pub(crate) fn make(self, session: &mut Session, now: Instant) {
        match self {
            Self::Press(direction) => session.press(now, direction),
            Self::Release(direction) => session.release(now, direction),
            Self::Swipe(direction) => session.swipe(now, direction),
        }
    }
}

/// Races as the world's only player, whose countdown has just begun. Returns the gestures, timed from now.
pub(crate) fn play(world: &mut World, style: Style, seed: u64) -> Vec<(Duration, Gesture)> {
    let maze = Maze::new(world.players[0].session.race().unwrap().chart().grid().clone()).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut player = Player {
        position: Position::new(maze.start()),
        route: Route::new(maze, style.wrong_turnings, &mut rng),
        began: world.now,
        world,
        style,
        rng,
        heading: None,
        free_ms: 0,
        last_gesture_ms: i64::MIN,
        held: Vec::new(),
        gestures: Vec::new(),
    };
    while !player.route.maze.is_goal(player.position.at) {
        assert!(player.now_ms() < GIVE_UP_MS, "{style:?} is stuck at {:?}", player.position);
        if !player.follow(&player.plan()) {
            player.release_all_but(None);
        }
    }
    player.gestures
}

/// The stretch up to and including the next step that needs a gesture.
struct Plan {
    /// Where each step should end.
    path: Vec<Position>,
    /// None if the stretch ends at a goal without one.
    gesture: Option<Direction>,
    /// How long before that step the player means to make it.
    lead_ms: i64,
}

struct Player<'a> {
    world: &'a mut World,
    style: Style,
    rng: ChaCha8Rng,
    route: Route,
    position: Position,
    /// None after a portal or trap.
    heading: Option<Direction>,
    /// When the step under way ends.
    free_ms: i64,
    last_gesture_ms: i64,
    held: Vec<Direction>,
    began: Instant,
    gestures: Vec<(Duration, Gesture)>,
}

impl Player<'_> {
    fn plan(&self) -> Plan {
        let (mut at, mut heading) = (self.position, self.heading.filter(|_| self.now_ms() < self.free_ms));
        let mut path = Vec::new();
        while !self.route.maze.is_goal(at.at) {
            let way = self.route.next(at);
            let is_plain = self.route.is_plain_step(at, way);
            let is_automatic = match self.style.steering {
                Steering::Glide => heading.is_some() && is_plain && self.route.exits(at, heading) == [way],
                Steering::Step => self.held.last() == Some(&way),
            };
            at = self.route.maze.step(at, way).unwrap();
            heading = is_plain.then_some(way);
            path.push(at);
            if !is_automatic {
                return Plan { lead_ms: self.lead_ms(&path, way), path, gesture: Some(way) };
            }
        }
        Plan { path, gesture: None, lead_ms: 0 }
    }

    /// A gesture must wait until the racer is past the last earlier tile where its way is open.
    fn lead_ms(&self, path: &[Position], way: Direction) -> i64 {
        let earlier = path.iter().rev().chain([&self.position]).skip(2);
        let closed_tiles = earlier.take_while(|&&at| self.route.maze.step(at, way).is_none()).count() as i64;
        let lead_ms = match (self.style.steering, self.style.input) {
            // Being late only delays a glide, so the margin is kept on the early side.
            (Steering::Glide, _) => closed_tiles * STEP_MS,
            (_, Input::OneKey) => STEP_MS / 2,
            _ => (closed_tiles + 1) * STEP_MS / 2,
        };
        lead_ms.min(MAX_LEAD_MS)
    }

    /// Returns false, a reaction time later, if the racer strayed or got stuck.
    fn follow(&mut self, plan: &Plan) -> bool {
        let offset_ms = self.timing_error_ms() - plan.lead_ms;
        let min_gap_ms = if let Input::Swipes { min_gap_ms } = self.style.input { min_gap_ms } else { 0 };
        let mut gesture = plan.gesture;
        for (steps_before_gesture, &expected) in (0..plan.path.len() as i64).rev().zip(&plan.path) {
            while !self.notice_step() {
                let due_ms = self.free_ms + steps_before_gesture * STEP_MS + offset_ms;
                let is_due = self.now_ms() >= due_ms.max(self.last_gesture_ms + min_gap_ms);
                if let Some(direction) = gesture.take_if(|_| is_due) {
                    self.steer(direction);
                } else if gesture.is_none() && self.now_ms() >= self.free_ms.max(self.last_gesture_ms) + REACTION_MS {
                    return false;
                } else {
                    self.world.run_for(ms(LOOK_INTERVAL_MS));
                }
            }
            if self.position != expected {
                self.wait_ms(REACTION_MS);
                return false;
            }
        }
        self.release_all_but(plan.gesture.filter(|_| self.style.steering == Steering::Step));
        true
    }

    /// Returns whether the racer has moved since the last look.
    fn notice_step(&mut self) -> bool {
        let seen = self.world.players[0].session.race().unwrap().you().unwrap().position;
        let before = std::mem::replace(&mut self.position, seen);
        if seen != before {
            self.route.leave(before);
            self.heading = Direction::ALL.into_iter().find(|&way| before.at.neighbour(way) == Some(seen.at));
            self.free_ms = self.now_ms() + STEP_MS;
        }
        seen != before
    }

    fn wait_ms(&mut self, span_ms: i64) {
        for _ in 0..span_ms as u64 / LOOK_INTERVAL_MS {
            self.world.run_for(ms(LOOK_INTERVAL_MS));
            self.notice_step();
        }
    }

    fn steer(&mut self, direction: Direction) {
        self.last_gesture_ms = self.now_ms();
        match self.style.input {
            Input::Swipes { .. } => return self.make(Gesture::Swipe(direction)),
            Input::OneKey => self.release_all_but(None),
            Input::TwoKeys => {}
        }
        self.held.push(direction);
        self.make(Gesture::Press(direction));
    }

    fn release_all_but(&mut self, kept: Option<Direction>) {
        let released: Vec<_> = self.held.extract_if(.., |&mut key| Some(key) != kept).collect();
        for key in released {
            self.make(Gesture::Release(key));
        }
    }

    fn make(&mut self, gesture: Gesture) {
        self.gestures.push((self.world.now - self.began, gesture));
        self.world.act(0, |session, now| gesture.make(session, now));
    }

    fn now_ms(&self) -> i64 {
        self.world.players[0].session.race().unwrap().time(self.world.now).0
    }

    /// The sum of twelve uniform draws is close to normal, with a variance of 1.
    fn timing_error_ms(&mut self) -> i64 {
        ((0..12).map(|_| self.rng.random::<f64>() - 0.5).sum::<f64>() * SPREAD_MS) as i64
    }
}
