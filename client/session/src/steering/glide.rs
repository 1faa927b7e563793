//! Glide steering: a press sends the racer along the corridor until there is a choice to make.

use mazerace_maze::{Chart, Direction, Position, Step, Tile};
use mazerace_protocol::RaceMs;

use super::input::{HeldKeys, InputTime, NextMove};

/// A terminal reports a held key as presses that are closer together than this, and nobody taps so fast.
const KEY_REPEAT_GAP: RaceMs = RaceMs(100);

#[derive(Debug)]
pub(super) struct GlideSteering {
    /// The direction of the last step, until the racer stops.
    heading: Option<Direction>,
    /// The latest press or swipe that has not been taken yet.
    queued: Option<Press>,
    /// Whether a key that is already down can set the racer going, as at GO. After a stop, only a new press can.
    starting: bool,
    last_swipe: Option<Swipe>,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    direction: Direction,
    /// Whether it was against the way of travel when it was made. A later bend must not turn it into a reversal.
    reverses: bool,
}

#[derive(Clone, Copy, Debug)]
struct Swipe {
    direction: Direction,
    time: RaceMs,
    /// A repeated swipe counts as a held key.
    is_repeat: bool,
}

/// What lies one step away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    Floor,
    Portal,
    Trap,
    LockedDoor,
    Wall,
}

impl GlideSteering {
    pub(super) fn new() -> Self {
        Self { heading: None, queued: None, starting: true, last_swipe: None }
    }

    pub(super) fn press(&mut self, when: InputTime, direction: Direction, keys: &mut HeldKeys) {
        match when {
            InputTime::Racing(time) => keys.press(direction, Some(time)),
            InputTime::Countdown | InputTime::Inactive => keys.press(direction, None),
        }
        match when {
            InputTime::Racing(_) | InputTime::Countdown => self.queue(direction),
            InputTime::Inactive => self.starting = true,
        }
    }

    pub(super) fn swipe(&mut self, when: InputTime, direction: Direction) {
        match when {
            InputTime::Countdown => self.queue(direction),
            InputTime::Racing(time) => {
                let is_repeat = self.recent_swipe(time).is_some_and(|last| last.direction == direction);
                self.last_swipe = Some(Swipe { direction, time, is_repeat });
                if !is_repeat {
                    self.queue(direction);
                }
            }
            InputTime::Inactive => {}
        }
    }

    /// Stops the racer. A swipe that waits for GO is kept, since the racer is still on the start.
    pub(super) fn interrupt(&mut self) {
        self.heading = None;
        self.last_swipe = None;
        self.queued.take_if(|_| !self.starting);
    }

    pub(super) fn next_move(&mut self, time: RaceMs, chart: &Chart, from: Position, keys: &HeldKeys) -> NextMove {
        let way = |direction| Way::of(chart, from, direction);
        let next_move = match self.heading {
            Some(heading) => self.continue_glide(time, heading, way, keys),
            None => self.start_glide(way, keys),
        };
        match next_move {
            NextMove::Step(direction) => self.heading = (way(direction) == Way::Floor).then_some(direction),
            NextMove::Bump(_) | NextMove::Stay => self.heading = None,
            NextMove::WaitUntil(_) => {}
        }
        if self.heading.is_none() {
            self.queued = None;
        }
        self.starting = false;
        next_move
    }

    fn queue(&mut self, direction: Direction) {
        self.queued = Some(Press { direction, reverses: self.heading == Some(direction.opposite()) });
    }

    fn recent_swipe(&self, time: RaceMs) -> Option<Swipe> {
        self.last_swipe.filter(|swipe| time < swipe.time + KEY_REPEAT_GAP)
    }

    fn start_glide(&mut self, way: impl Fn(Direction) -> Way, keys: &HeldKeys) -> NextMove {
        let pressed = self.queued.take().map(|press| press.direction);
        let held = keys.newest(|direction| self.starting && way(direction).is_open()).map(|key| key.direction);
        match pressed.filter(|&direction| way(direction).is_open()).or(held) {
            Some(direction) => NextMove::Step(direction),
            None => pressed.map_or(NextMove::Stay, NextMove::Bump),
        }
    }

    /// A queued press comes first; then the corridor, if there is only one way on; then a held key.
    fn continue_glide(
        &mut self,
        time: RaceMs,
        heading: Direction,
        way: impl Fn(Direction) -> Way,
        keys: &HeldKeys,
    ) -> NextMove {
        let back = heading.opposite();
        // An early press may have been meant for a later opening, and a trap is too high a price for that.
        let is_due = |press: &mut Press| {
            matches!(way(press.direction), Way::Floor | Way::Portal) && (press.direction != back || press.reverses)
        };
        if let Some(press) = self.queued.take_if(is_due) {
            return NextMove::Step(press.direction);
        }
        let mut exits = Direction::ALL.into_iter().filter(|&direction| direction != back && way(direction).is_open());
        if let (Some(only), None) = (exits.next(), exits.next())
            && way(only) == Way::Floor
            && way(heading) != Way::LockedDoor
        {
            return NextMove::Step(only);
        }
        let leads_on = |direction| direction != back && way(direction) == Way::Floor;
        let repeated = self.recent_swipe(time).filter(|swipe| swipe.is_repeat && leads_on(swipe.direction));
        let held = keys.newest(leads_on).map(|key| key.next_move(time));
        held.or(repeated.map(|swipe| NextMove::Step(swipe.direction))).unwrap_or(NextMove::Stay)
    }
}

impl Way {
    fn of(chart: &Chart, from: Position, direction: Direction) -> Self {
        let tile = from.at.neighbour(direction).map(|point| chart.grid().get(point));
        match (chart.step(from, direction), tile) {
            (Step::Blocked, Some(Tile::Door)) => Self::LockedDoor,
            (Step::Blocked, _) => Self::Wall,
            (_, Some(Tile::Trap)) => Self::Trap,
            (_, Some(Tile::Portal(_))) => Self::Portal,
            _ => Self::Floor,
        }
    }

    fn is_open(self) -> bool {
        !matches!(self, Self::Wall | Self::LockedDoor)
    }
}
