//! What a random player does at a party or in a class: walls, teams, emotes and the host's tools.

use mazerace_maze::{Maze, Point};
use mazerace_protocol::{
    ClientMessage, ClockStart, Emote, PlayerId, PlaylistEntry, RaceMs, RoomState, Scoring, Settings, SettingsPatch,
    Team,
};
use mazerace_session::Placing;
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{random_player, world::World};

pub(crate) fn any_settings(rng: &mut ChaCha8Rng) -> Settings {
    let mut settings = random_player::any_settings(rng);
    let entries = *[0, 0, 1, 3].choose(rng).unwrap();
    settings.playlist = vec![any_entry(rng)];
    settings = settings.for_round(1);
    settings.playlist = (0..entries).map(|_| any_entry(rng)).collect();
    settings.clock = ClockStart::Go;
    settings.countdown_ms = *[0, 500, 1500].choose(rng).unwrap();
    settings.teams = *[0, 2, 3].choose(rng).unwrap();
    settings.scoring = *[Scoring::Podium, Scoring::Field].choose(rng).unwrap();
    settings.emotes = rng.random();
    settings.aliases = rng.random_ratio(1, 5);
    settings
}

fn any_entry(rng: &mut ChaCha8Rng) -> PlaylistEntry {
    let (fog, sabotage_s) = *[(0, 0), (2, 0), (0, 3), (0, 3), (0, 15)].choose(rng).unwrap();
    let maze = random_player::any_settings(rng).maze;
    PlaylistEntry { maze: Some(maze), fog: Some(fog), sabotage_s: Some(sabotage_s), head_starts: Some(rng.random()) }
}

/// What a player does in one turn of the simulation.
pub(crate) fn play(world: &mut World, index: usize) {
    random_player::play(world, index, any_settings);
    let (session, rng) = (&world.players[index].session, &mut world.rng);
    let Some(room) = session.room() else { return };
    let in_countdown = session.running_race().is_some_and(|race| race.time(world.now) < RaceMs::ZERO);
    let call_off = (in_countdown && session.is_host() && rng.random_ratio(1, 40)).then_some(ClientMessage::End);
    let command = call_off.or_else(|| any_command(room, session.is_host(), rng));
    let walls = session.placing().filter(|_| rng.random_ratio(1, 3)).map(|placing| any_walls(placing, rng));
    world.act(index, |session, now| {
        command.map(|command| session.command(command));
        walls.map(|walls| session.place_walls(now, walls));
    });
}

fn any_command(room: &RoomState, is_host: bool, rng: &mut ChaCha8Rng) -> Option<ClientMessage> {
    // Members, and some who have left.
    let id = PlayerId(rng.random_range(1..=room.players.last()?.id.0));
    let lock = |locked| {
        let mut wanted = room.settings.clone();
        wanted.locked = locked;
        ClientMessage::Configure { settings: SettingsPatch::between(&room.settings, &wanted) }
    };
    Some(match (rng.random_range(0..1000), is_host) {
        (0..10, _) => ClientMessage::Emote { emote: *Emote::ALL.choose(rng)? },
        (10..30, _) => ClientMessage::SetTeam { team: Team(rng.random_range(1..=3)), id: is_host.then_some(id) },
        (30..40, true) => ClientMessage::Rename { id, name: ["Sam", "Émile", "Racer"].choose(rng)?.to_string() },
        (40..45, true) => ClientMessage::Pardon { id },
        (45..50, true) => ClientMessage::GetSheet { lang: None },
        (50..54, true) => lock(true),
        (54..80, true) if room.settings.locked => lock(false),
        (80..83, true) => ClientMessage::End,
        (83..85, true) => ClientMessage::Kick { id },
        _ => return None,
    })
}

/// Adds a wall, mostly on the way through, and takes the oldest back if there is none to spare.
fn any_walls(placing: &Placing, rng: &mut ChaCha8Rng) -> Vec<Point> {
    let maze = Maze::new(placing.chart().grid().clone()).unwrap();
    let on_route = maze.route(&maze.shortest_path().unwrap()).choose(rng).unwrap().at;
    let anywhere = Point::new(rng.random_range(0..maze.width()), rng.random_range(0..maze.height()));
    let spent = placing.walls().len().saturating_sub(placing.walls_each() as usize - 1);
    [&placing.walls()[spent..], &[if rng.random_ratio(2, 3) { on_route } else { anywhere }]].concat()
}
