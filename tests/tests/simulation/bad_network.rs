//! Race after race with delay, stalls, drops, restarts, rejoins and changes of host.

use std::collections::BTreeMap;

use mazerace_maze::{Seed, Strategy};
use mazerace_protocol::{Phase, PlayerId, limits::SILENCE_TIMEOUT};
use mazerace_room::Room;
use mazerace_session::{Ending, Entry, SaveState, Session, Status};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    for_each_seed, ms,
    network::Lag,
    node::Node,
    party_player, random_player,
    world::{Player, World},
};

const ROOMS: u64 = 110;
const RACES_PER_ROOM: usize = 10;
/// A room that has not had its races after this many turns is stuck.
const MAX_TURNS: usize = 100_000;

/// How often each thing happened, to check that the faults really occur.
type Counts = BTreeMap<&'static str, usize>;

#[test]
fn a_thousand_races_on_a_bad_network_all_end_in_agreement() {
    let mut counts = Counts::new();
    if for_each_seed(0..ROOMS, |seed| Scenario::new(seed, false, &mut counts).run()) {
        println!("{counts:#?}");
        assert!(counts["races"] >= 1000 && counts["finishes"] >= 1000);
        for what in ["stalls", "drops", "restarts", "returns in mid-race", "host changes", "comparisons in mid-race"] {
            assert!(counts[what] >= 50, "too few {what}");
        }
        assert!(counts["lost seats"] >= 5 && counts["binary moves"] >= 1000 && counts["binary frames"] >= 1000);
    }
}

#[test]
fn parties_and_classes_on_a_bad_network_all_end_in_agreement() {
    let mut counts = Counts::new();
    if for_each_seed(1000..1060, |seed| Scenario::new(seed, true, &mut counts).run()) {
        println!("{counts:#?}");
        let while_placing = ["returns while placing", "joins while placing", "host changes while placing"];
        let in_results = ["placed walls", "found walls", "waits", "team scores", "races called off"];
        for what in while_placing.into_iter().chain(in_results).chain(["emotes", "renames", "sheets", "locked out"]) {
            assert!(counts.get(what).is_some_and(|&count| count >= 10), "too few {what}");
        }
    }
}

struct Scenario<'a> {
    /// Whether the room uses the settings and messages of parties and classes.
    is_party: bool,
    world: World,
    /// The index of the player who is a network bot, if one is.
    bot: usize,
    counts: &'a mut Counts,
}

impl<'a> Scenario<'a> {
    fn new(seed: u64, is_party: bool, counts: &'a mut Counts) -> Self {
        let mut world = World::new(seed);
        world.node.tick_hold = ms(*[0, 30, 90].choose(&mut world.rng).unwrap());
        let mut scenario = Self { is_party, bot: world.rng.random_range(1..8), world, counts };
        for index in 0..scenario.world.rng.random_range(2..=5) {
            let rng = &mut scenario.world.rng;
            let lag = Lag { round_trip_ms: rng.random_range(0..700), jitter_ms: rng.random_range(0..100) };
            let settings = if is_party { party_player::any_settings } else { random_player::any_settings };
            let entry = (index == 0).then(|| Entry::Create { settings: settings(rng), watch: false });
            let session = scenario.newcomer(index, entry);
            scenario.world.add(session, lag);
            scenario.world.run_until("a seat", |world| world.players[index].session.room().is_some());
        }
        scenario
    }

    fn run(mut self) {
        let mut turns = 0..MAX_TURNS;
        while self.world.node.audit.races_closed() < RACES_PER_ROOM && self.world.node.room.is_some() {
            turns.next().expect("races go on");
            self.turn();
            if self.world.rng.random_ratio(1, 400) {
                self.settle_and_compare();
            }
        }
        self.settle_and_compare();
        let (races, finishes) = self.world.node.audit.check_races();
        self.count("races", races);
        self.count("finishes", finishes);
        for (what, times) in std::mem::take(&mut self.world.node.audit.counts) {
            self.count(what, times);
        }
    }

    fn turn(&mut self) {
        for index in 0..self.world.players.len() {
            if self.is_party {
                party_player::play(&mut self.world, index);
            } else {
                random_player::play(&mut self.world, index, random_player::any_settings);
            }
            self.inject_fault(index);
        }
        let statuses = |world: &World| -> Vec<_> {
            world.players.iter().map(|player| (player.session.status(), player.session.you())).collect()
        };
        let (host, before) = (self.host(), statuses(&self.world));
        let span = ms(self.world.rng.random_range(40..160));
        self.world.run_for(span);

        self.count("host changes", usize::from(self.host() != host));
        let is_placing = self.world.node.room.as_ref().is_some_and(is_placing);
        self.count("host changes while placing", usize::from(is_placing && self.host() != host));
        for (index, (before, after)) in before.into_iter().zip(statuses(&self.world)).enumerate() {
            if is_placing && before.0 != Status::Online && after.0 == Status::Online {
                self.count(if before.1 == after.1 { "returns while placing" } else { "joins while placing" }, 1);
            }
            if (before.0, after.0) == (Status::Reconnecting, Status::Online) {
                let races = self.world.players[index].session.running_race().is_some_and(|race| race.you().is_some());
                self.count("lost seats", usize::from(before.1 != after.1));
                self.count("returns in mid-race", usize::from(races));
            }
        }
    }

    fn inject_fault(&mut self, index: usize) {
        let World { now, rng, network, players, .. } = &mut self.world;
        let Player { session, connection, offline_until, .. } = &mut players[index];
        match (rng.random_range(0..2000), *connection, session.seat()) {
            (0..200, ..) if matches!(session.status(), Status::Ended(_)) => {
                let was_lost = session.status() == Status::Ended(Ending::Lost);
                self.count("lost seats", usize::from(was_lost));
                let session = self.newcomer(index, None);
                self.world.restart(index, session);
            }
            (200..210, Some(connection), _) => {
                network.stall(connection, *now + ms(rng.random_range(200..6000)));
                self.count("stalls", 1);
            }
            (210..218, Some(connection), _) => {
                network.cut(*now, connection);
                let outage =
                    [0, 0, 0, 0, 0, 0, 0, 0, 0, 500, 1000, 2000, 3000, 14_000, 14_000, 110_000].choose(rng).unwrap();
                *offline_until = (*now + ms(*outage)).max(*offline_until);
                self.count("drops", 1);
            }
            (218..220, _, Some(seat)) => {
                let entry = Entry::Resume { room: Node::code(), seat: seat.clone(), watch: false };
                let identity = session.identity().clone();
                let session = self.steered(index, self.world.new_session(identity, entry));
                self.world.restart(index, session);
                self.count("restarts", 1);
            }
            (220, ..) => self.world.act(index, |session, _| session.leave()),
            (221..226, ..) if session.placing().is_some() => self.world.act(index, |session, _| session.leave()),
            _ => {}
        }
    }

    /// All keys are released and the network recovers. Then every player must see what the server has.
    fn settle_and_compare(&mut self) {
        for index in 0..self.world.players.len() {
            self.world.act(index, Session::release_all);
        }
        self.world.run_to(self.world.players.iter().map(|player| player.offline_until).max().unwrap());
        // Long enough to notice any dead connection, come back, and have all moves made. It mostly takes far less.
        let deadline = self.world.now + 2 * SILENCE_TIMEOUT;
        while let Err(difference) = self.agreement() {
            assert!(self.world.now < deadline, "{difference}");
            self.world.run_for(ms(100));
        }
        let racing = self.world.node.room.as_ref().is_some_and(|room| !room.racers().is_empty());
        self.count("comparisons in mid-race", usize::from(racing));
    }

    fn agreement(&self) -> Result<(), String> {
        let (node, players) = (&self.world.node, &self.world.players);
        for player in players.iter().filter(|player| !matches!(player.session.status(), Status::Ended(_))) {
            let session = &player.session;
            let room = node.room.as_ref().ok_or("a session outlives its room")?;
            let state = room.state();
            same("status", session.status(), Status::Online)?;
            same("room", session.room(), Some(&state))?;
            same("a connected host", state.player(state.host).map(|host| host.connected), Some(true))?;
            same("placing", session.placing().is_some(), is_placing(room))?;
            if let Some(placing) = session.placing() {
                same("walls", placing.walls(), placing.accepted_walls())?;
            }
            let Some((last_race, results)) = node.audit.last_race() else { continue };
            let running = session.running_race();
            same("race", running.map(|race| race.id()), Some(last_race).filter(|_| !room.racers().is_empty()))?;
            for (racer, member) in
                running.iter().flat_map(|race| race.racers()).filter_map(|it| Some((it, state.player(it.id)?)))
            {
                same("name and team", (&racer.name, racer.team), (&member.name, member.team))?;
            }
            // Bots keep moving, so a tick about them may always be in flight.
            for racer in room.racers().iter().filter(|racer| state.player(racer.id).is_none_or(|player| !player.bot)) {
                let shown = running.and_then(|race| race.racer(racer.id)).map(|shown| (shown.position, shown.steps));
                same("racer", shown, Some((racer.position, racer.steps)))?;
            }
            let (id, races_before) = player.membership.unwrap();
            if let Some(results) = results.filter(|_| races_before < node.audit.races_closed()) {
                same("results", session.results().map(|known| &**known), Some(results))?;
                let saw_own_finish = races_before + 1 < node.audit.races_closed()
                    && results.standings.iter().any(|row| row.id == id && row.time_ms.is_some());
                if saw_own_finish {
                    same("save", session.save_state(last_race), Some(&SaveState::Saved(Vec::new())))?;
                }
            }
        }
        Ok(())
    }

    fn newcomer(&mut self, index: usize, entry: Option<Entry>) -> Session {
        let (identity, watch) = (self.world.new_identity(), index == 4 && self.world.rng.random());
        self.steered(
            index,
            self.world.new_session(identity, entry.unwrap_or(Entry::Join { room: Node::code(), watch })),
        )
    }

    fn steered(&self, index: usize, session: Session) -> Session {
        if index == self.bot { session.steered_by(Strategy::Frontier, Seed::from_bits(1)) } else { session }
    }

    fn host(&self) -> Option<PlayerId> {
        self.world.node.room.as_ref().map(|room| room.state().host)
    }

    fn count(&mut self, what: &'static str, times: usize) {
        *self.counts.entry(what).or_default() += times;
    }
}

fn is_placing(room: &Room) -> bool {
    room.state().phase == Phase::Racing && room.racers().is_empty()
}

fn same<T: PartialEq + std::fmt::Debug>(what: &str, player: T, server: T) -> Result<(), String> {
    if player == server { Ok(()) } else { Err(format!("{what}: a player has {player:?}, not {server:?}")) }
}
