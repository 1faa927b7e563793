//! What each kind of steering costs a simulated person. `--nocapture` prints the figures in `docs/steering.md`.

use std::time::Duration;

use mazerace_maze::{Difficulty, Recipe, Seed};
use mazerace_protocol::{MazeChoice, RaceMs, Settings};
use mazerace_session::Steering::{Glide, Step};

use crate::human_player::{Gesture, Input, Style, play};
use crate::{for_each_seed, network::Lag, solo, world::World};

const NO_LAG: Lag = Lag { round_trip_ms: 0, jitter_ms: 0 };
const RACES: u64 = 10;

const GLIDE_KEYS: Style = Style { steering: Glide, input: Input::OneKey, wrong_turnings: 0.0 };
const GLIDE_SWIPES: Style = Style { input: Input::Swipes { min_gap_ms: 150 }, ..GLIDE_KEYS };
const GLIDE_SLOW_SWIPES: Style = Style { input: Input::Swipes { min_gap_ms: 400 }, ..GLIDE_KEYS };
const GLIDE_STRAYING: Style = Style { wrong_turnings: 0.25, ..GLIDE_KEYS };
const STEP_ONE_KEY: Style = Style { steering: Step, ..GLIDE_KEYS };
const STEP_TWO_KEYS: Style = Style { input: Input::TwoKeys, ..STEP_ONE_KEY };
const STEP_STRAYING: Style = Style { wrong_turnings: 0.25, ..STEP_TWO_KEYS };

#[test]
fn the_same_gestures_give_the_same_time_at_0_and_400_ms_of_ping() {
    for_each_seed(0..4, |seed| {
        let mut with_items = Settings::default();
        let recipe = Recipe { items: true, braid: 20, ..Recipe::default() };
        with_items.maze = MazeChoice::Generated { recipe, seed: Seed::new(seed) };
        for settings in [settings(Difficulty::Easy, seed), with_items] {
            for style in [GLIDE_KEYS, GLIDE_SWIPES, GLIDE_STRAYING, STEP_ONE_KEY, STEP_STRAYING] {
                let mut world = start(&settings, style, NO_LAG);
                let gestures = play(&mut world, style, seed);
                let lagging = start(&settings, style, Lag { round_trip_ms: 400, jitter_ms: 40 });
                assert_eq!(repeat(lagging, &gestures), solo::finish(&mut world), "{style:?}");
            }
        }
    });
}

#[test]
fn fog_4_at_200_ms_of_ping_does_not_change_a_glide() {
    for_each_seed(0..8, |seed| {
        let mut settings = settings(Difficulty::Easy, seed);
        let mut world = start(&settings, GLIDE_STRAYING, NO_LAG);
        let gestures = play(&mut world, GLIDE_STRAYING, seed);
        settings.fog = Settings::STANDARD_FOG_TILES;
        let fogged = start(&settings, GLIDE_STRAYING, Lag { round_trip_ms: 200, jitter_ms: 40 });
        assert_eq!(repeat(fogged, &gestures), solo::finish(&mut world));
    });
}

#[test]
fn with_gliding_wrong_turnings_cost_more_than_timing_does() {
    let styles =
        [GLIDE_KEYS, GLIDE_SWIPES, GLIDE_SLOW_SWIPES, GLIDE_STRAYING, STEP_ONE_KEY, STEP_TWO_KEYS, STEP_STRAYING];
    for difficulty in Difficulty::ALL {
        let ratios = styles.map(|style| {
            let ratio = (0..RACES).map(|seed| ratio_to_par(&settings(difficulty, seed), style, seed)).sum::<f64>()
                / RACES as f64;
            println!("{difficulty:6} {ratio:.2} × par  {style:?}");
            ratio
        });
        let [keys, _, slow_swipes, straying, one_key, two_keys, _] = ratios;
        assert!(keys < 1.1 && keys < two_keys && two_keys < one_key, "{difficulty}: {ratios:?}");
        assert!(slow_swipes < straying, "{difficulty}: {ratios:?}");
    }
}

fn settings(difficulty: Difficulty, seed: u64) -> Settings {
    Settings { maze: MazeChoice::from(difficulty).with_seed(Seed::new(seed)), ..Settings::default() }
}

fn start(settings: &Settings, style: Style, lag: Lag) -> World {
    let mut world = solo::start(0, settings, lag, None);
    world.players[0].session.set_steering(style.steering);
    world
}

fn ratio_to_par(settings: &Settings, style: Style, seed: u64) -> f64 {
    let mut world = start(settings, style, NO_LAG);
    play(&mut world, style, seed);
    solo::finish(&mut world).0 as f64 / world.players[0].session.race().unwrap().par().0 as f64
}

fn repeat(mut world: World, gestures: &[(Duration, Gesture)]) -> RaceMs {
    let began = world.now;
    for &(at, gesture) in gestures {
        world.run_to(began + at);
        world.act(0, |session, now| gesture.make(session, now));
    }
    solo::finish(&mut world)
}
