//! A session that starts with nothing, as on a page that has just been loaded.

use mazerace_maze::Strategy;
use mazerace_protocol::Settings;
use mazerace_session::Entry;

use crate::{ms, network::Lag, solo};

#[test]
fn a_resumed_seat_and_a_new_onlooker_both_get_the_last_results() {
    let lag = Lag { round_trip_ms: 100, jitter_ms: 0 };
    let mut world = solo::start(0, &Settings::default(), lag, Some(Strategy::Perfect));
    solo::finish(&mut world);
    // Long enough for the server to learn that the results arrived, so that it will not repeat them unasked.
    world.run_for(ms(6000));
    let before = &world.players[0].session;
    let (results, room) = (before.results().cloned(), before.room().unwrap().code);
    let resume = Entry::Resume { room, seat: before.seat().unwrap().clone(), watch: false };

    let reloaded = world.new_session(before.identity().clone(), resume);
    world.restart(0, reloaded);
    let identity = world.new_identity();
    let onlooker = world.new_session(identity, Entry::Onlook { room });
    world.add(onlooker, lag);
    world.run_for(ms(1000));
    for player in &world.players {
        assert_eq!(player.session.results(), results.as_ref());
    }
}
