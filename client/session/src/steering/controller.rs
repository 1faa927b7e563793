//! Who decides where the racer goes: a person, with any kind of steering, a bot's strategy, or a program.

use std::mem;

use mazerace_maze::{Chart, Direction, Explorer, Position, Seed, Step, Strategy};
use mazerace_protocol::RaceMs;

use super::auto_run::AutoRunSteering;
use super::glide::GlideSteering;
use super::input::{HeldKeys, InputTime, NextMove};
use super::kind::Steering;
use super::step::StepSteering;

#[derive(Debug)]
pub(crate) struct Controller {
    keys: HeldKeys,
    mode: Mode,
}

#[derive(Debug)]
enum Mode {
    Glide(GlideSteering),
    Step(StepSteering),
    AutoRun(AutoRunSteering),
    Bot { strategy: Strategy, seed: Seed, explorer: Box<Explorer> },
    Program { queued: Option<(Position, Direction)> },
}

impl Controller {
    pub(crate) fn new() -> Self {
        Self { keys: HeldKeys::default(), mode: Mode::Step(StepSteering::default()) }
    }

    pub(crate) fn set_bot(&mut self, strategy: Strategy, seed: Seed) {
        self.mode = Mode::Bot { strategy, seed, explorer: Explorer::new(strategy, seed).into() };
    }

    pub(crate) fn set_program(&mut self) {
        self.mode = Mode::Program { queued: None };
    }

    pub(crate) fn is_bot(&self) -> bool {
        matches!(self.mode, Mode::Bot { .. } | Mode::Program { .. })
    }

    pub(crate) fn awaits_step(&self) -> bool {
        matches!(self.mode, Mode::Program { queued: None })
    }

    pub(crate) fn queue_step(&mut self, from: Position, direction: Direction) {
        if let Mode::Program { queued } = &mut self.mode {
            *queued = Some((from, direction));
        }
    }

    pub(crate) fn set_steering(&mut self, steering: Steering, has_releases: bool) {
        let wanted = match steering {
            Steering::Glide => Mode::Glide(GlideSteering::new()),
            Steering::Step if has_releases => Mode::Step(StepSteering::default()),
            Steering::Step => Mode::AutoRun(AutoRunSteering::default()),
        };
        if !self.is_bot() && mem::discriminant(&self.mode) != mem::discriminant(&wanted) {
            self.mode = wanted;
        }
    }

    /// Forgets everything except which keys are down.
    pub(crate) fn begin_race(&mut self) {
        self.keys.forget_times();
        match &mut self.mode {
            Mode::Glide(glide) => *glide = GlideSteering::new(),
            Mode::Step(step) => *step = StepSteering::default(),
            Mode::AutoRun(run) => *run = AutoRunSteering::default(),
            Mode::Bot { strategy, seed, explorer } => **explorer = Explorer::new(*strategy, *seed),
            Mode::Program { queued } => *queued = None,
        }
    }

    /// Predicted steps have been taken back, so input that was meant for the predicted position is dropped.
    pub(crate) fn interrupt(&mut self) {
        self.keys.forget_times();
        match &mut self.mode {
            Mode::Glide(glide) => glide.interrupt(),
            Mode::Step(step) => *step = StepSteering::default(),
            Mode::AutoRun(run) => *run = AutoRunSteering::default(),
            Mode::Bot { .. } => {}
            Mode::Program { queued } => *queued = None,
        }
    }

    pub(crate) fn press(&mut self, when: InputTime, direction: Direction) {
        match &mut self.mode {
            // The system's key repeat.
            _ if self.keys.contains(direction) => {}
            Mode::Glide(glide) => glide.press(when, direction, &mut self.keys),
            Mode::Step(step) => step.press(when, direction, &mut self.keys),
            Mode::AutoRun(run) => run.swipe(when, direction),
            Mode::Bot { .. } | Mode::Program { .. } => {}
        }
    }

    pub(crate) fn release(&mut self, direction: Direction) {
        self.keys.release(direction);
    }

    pub(crate) fn swipe(&mut self, when: InputTime, direction: Direction) {
        match &mut self.mode {
            Mode::Glide(glide) => glide.swipe(when, direction),
            Mode::Step(step) => step.swipe(when, direction),
            Mode::AutoRun(run) => run.swipe(when, direction),
            Mode::Bot { .. } | Mode::Program { .. } => {}
        }
    }

    /// The racer stands at `from`, and is free to step at `time`.
    pub(crate) fn next_move(&mut self, time: RaceMs, chart: &Chart, from: Position) -> NextMove {
        let is_open = |&direction: &Direction| chart.step(from, direction) != Step::Blocked;
        let step_if_open =
            |direction: Option<Direction>| direction.filter(is_open).map_or(NextMove::Stay, NextMove::Step);
        match &mut self.mode {
            Mode::Glide(glide) => glide.next_move(time, chart, from, &self.keys),
            Mode::Step(step) => step.next_move(time, chart, from, &self.keys),
            Mode::AutoRun(run) => run.next_move(chart, from),
            Mode::Bot { explorer, .. } => step_if_open(explorer.next_step(chart, from)),
            Mode::Program { queued } => {
                step_if_open(queued.take().filter(|&(origin, _)| origin == from).map(|(_, direction)| direction))
            }
        }
    }
}
