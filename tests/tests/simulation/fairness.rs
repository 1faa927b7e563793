//! The same key presses give the same time, whatever the network and the frame rate.

use mazerace_maze::{Chart, Difficulty, Direction, Explorer, Position, Seed, Strategy};
use mazerace_protocol::{MazeChoice, RaceMs, Settings};

use crate::{
    for_each_seed, ms,
    network::Lag,
    script::{self, STEP_MS, Script, next_frame},
    solo,
};

const COUNTDOWN_MS: u64 = 3000;
const ROUND_TRIPS_MS: [u64; 3] = [0, 100, 400];
const JITTER_MS: u64 = 40;
const FRAME_RATES: [u32; 2] = [30, 144];

#[test]
fn held_keys_give_the_same_time_at_any_ping_and_frame_rate() {
    for_each_seed(0..8, |seed| {
        let trial = Trial::new(seed, 0);
        for round_trip_ms in ROUND_TRIPS_MS {
            for (jitter_ms, frame_rate) in
                [0, JITTER_MS].into_iter().flat_map(|up_to| FRAME_RATES.map(|rate| (up_to, rate)))
            {
                let lag = Lag { round_trip_ms, jitter_ms };
                assert_eq!(
                    trial.time(&trial.running(), lag, frame_rate),
                    trial.unbroken_time(),
                    "{lag:?} {frame_rate}"
                );
            }
        }
    });
}

/// A press from standing starts its step when the game hears of it, which is at the next frame.
#[test]
fn taps_give_the_same_time_at_any_ping_and_within_a_frame_at_any_frame_rate() {
    for_each_seed(0..8, |seed| {
        let trial = Trial::new(seed, 0);
        let taps = trial.tapping();
        let last_press = ms(taps[taps.len() - 2].0);
        for frame_rate in FRAME_RATES {
            let expected = RaceMs::from(next_frame(last_press, frame_rate) - ms(COUNTDOWN_MS) + ms(STEP_MS));
            for round_trip_ms in ROUND_TRIPS_MS {
                let lag = Lag { round_trip_ms, jitter_ms: JITTER_MS };
                assert_eq!(trial.time(&taps, lag, frame_rate), expected, "{lag:?} {frame_rate}");
            }
        }
    });
}

#[test]
fn lag_past_the_allowance_costs_only_what_is_past_it() {
    let trial = Trial::new(0, 0);
    let time = trial.time(&trial.running(), Lag { round_trip_ms: 700, jitter_ms: 0 }, 144);
    assert_eq!(time, trial.unbroken_time() + RaceMs(200));
}

#[test]
fn under_fog_4_at_200_ms_a_racer_never_stalls_at_the_edge_of_the_known() {
    for_each_seed(0..30, |seed| {
        let trial = Trial::new(seed, Settings::STANDARD_FOG_TILES);
        let lag = Lag { round_trip_ms: 200, jitter_ms: JITTER_MS };
        assert_eq!(trial.time(&trial.running(), lag, 30), trial.unbroken_time());
    });
}

#[test]
fn a_round_trip_longer_than_the_sight_does_stall_a_racer() {
    let time_spent_waiting = |round_trip_ms| {
        let lag = Lag { round_trip_ms, jitter_ms: 0 };
        let mut world = solo::start(0, &Trial::new(0, 2).settings, lag, Some(Strategy::Perfect));
        let time = solo::finish(&mut world);
        time - RaceMs::from(ms(STEP_MS)).times(world.players[0].session.results().unwrap().standings[0].steps as usize)
    };
    assert_eq!(time_spent_waiting(190), RaceMs::ZERO);
    assert!(time_spent_waiting(300) > RaceMs::ZERO);
}

/// One maze, and a way through it with wrong turnings.
struct Trial {
    seed: u64,
    settings: Settings,
    route: Vec<Direction>,
}

impl Trial {
    fn new(seed: u64, fog: u32) -> Self {
        let settings = Settings {
            maze: MazeChoice::from(Difficulty::Easy).with_seed(Seed::new(seed)),
            fog,
            ..Settings::default()
        };
        let maze = Difficulty::Easy.generate(Seed::from_bits(seed));
        let (chart, mut explorer) = (Chart::from(&maze), Explorer::new(Strategy::Frontier, Seed::from_bits(seed)));
        let mut position = Position::new(maze.start());
        let route = std::iter::from_fn(|| {
            let direction = explorer.next_step(&chart, position)?;
            position = maze.step(position, direction)?;
            Some(direction)
        });
        Self { seed, settings, route: route.collect() }
    }

    fn unbroken_time(&self) -> RaceMs {
        RaceMs::from(ms(STEP_MS)).times(self.route.len())
    }

    fn running(&self) -> Script {
        script::running(&self.route, COUNTDOWN_MS)
    }

    /// One tap a step, unevenly, and slower than the pace.
    fn tapping(&self) -> Script {
        let tap = |(step, &direction): (u64, _)| {
            let at = COUNTDOWN_MS + 200 * step + step * step % 53;
            [(at, direction, true), (at + 60, direction, false)]
        };
        (1..).zip(&self.route).flat_map(tap).collect()
    }

    fn time(&self, script: &Script, lag: Lag, frame_rate: u32) -> RaceMs {
        let mut world = solo::start(self.seed, &self.settings, lag, None);
        script::play(&mut world, script, frame_rate);
        solo::finish(&mut world)
    }
}
