//! Reading a small board and a huge one, and saving while ranks are looked up.

use std::time::{Duration, Instant};

use mazerace_protocol::api::BoardQuery;
use mazerace_room::Save;
use mazerace_server::{Config, Store};
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::median;

const PLAYERS: [u32; 2] = [10_000, 1_000_000];
const SPREAD_MS: u32 = 60_000;
const TIED_PLAYERS: u32 = 200_000;
const RUNS: usize = 201;

/// A board whose times begin at 6 s, and lie within `spread_ms`.
async fn filled(players: u32, spread_ms: u32) -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&Config::new(folder.path())).await.unwrap();
    let mut file = SqliteConnectOptions::new().filename(folder.path().join("mazerace.db")).connect().await.unwrap();
    let sql = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)
               INSERT INTO bests SELECT 'easy', 0, printf('%032x', n), 'Player ' || n, 6000 + n * 7919 % $2, 60, n, 'r', 1,
               'player ' || n FROM numbers";
    sqlx::query(sql).bind(players).bind(spread_ms).execute(&mut file).await.unwrap();
    (store, folder)
}

async fn milliseconds<T>(work: impl Future<Output = T>) -> f64 {
    let began = Instant::now();
    work.await;
    began.elapsed().as_secs_f64() * 1000.0
}

async fn read(store: &Store, query: &BoardQuery) {
    assert_eq!(store.leaderboard(&"easy".parse().unwrap(), query).await.unwrap().entries.len(), 50);
}

/// The page around a player near the bottom, which takes their rank.
fn own_page() -> BoardQuery {
    page_around(7)
}

fn page_around(player: u32) -> BoardQuery {
    BoardQuery {
        player: serde_json::from_value(format!("{player:032x}").into()).unwrap(),
        around: true,
        ..BoardQuery::default()
    }
}

async fn saves(store: &Store, round: u8) -> f64 {
    let mut times = Vec::new();
    for number in 0..RUNS {
        let player = serde_json::from_value(format!("{round:02x}{number:030x}").into()).unwrap();
        let save = [Save::DailyStart {
            day: jiff::civil::Date::ZERO,
            race: mazerace_protocol::RaceId("r".into()),
            players: vec![player],
        }];
        times.push(milliseconds(async { store.commit("bench", &save).await.unwrap() }).await);
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
    median(times)
}

pub(crate) async fn run() {
    let stores = [filled(PLAYERS[0], SPREAD_MS).await, filled(PLAYERS[1], SPREAD_MS).await];
    for (name, query) in [("first page", BoardQuery::default()), ("own page and rank", own_page())] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            for ((store, _), times) in stores.iter().zip(&mut times) {
                times.push(milliseconds(read(store, &query)).await);
            }
        }
        let [small, huge] = times.map(median);
        println!("  {name}: {small:.3} ms with {}, {huge:.3} ms with {} players", PLAYERS[0], PLAYERS[1]);
    }
    // A player who is near the bottom on both boards.
    let query = page_around(180_007);
    for (name, spread_ms) in [("spread out", SPREAD_MS), ("all tied", 1)] {
        let ((store, _folder), mut times) = (filled(TIED_PLAYERS, spread_ms).await, Vec::new());
        for _ in 0..RUNS {
            times.push(milliseconds(read(&store, &query)).await);
        }
        println!("  own page and rank: {:.3} ms with {TIED_PLAYERS} players, {name}", median(times));
    }
    for text in ["player 618", "p", "nobody"] {
        let (board, query, name) = ("easy".parse().unwrap(), BoardQuery::default(), text.parse().unwrap());
        for ((store, _), players) in stores.iter().zip(PLAYERS) {
            let mut times = Vec::new();
            for _ in 0..RUNS {
                times.push(milliseconds(async { store.search_board(&board, &query, &name).await.unwrap() }).await);
            }
            println!("  search for {text:?}: {:.3} ms with {players} players", median(times));
        }
    }
    let (store, _) = &stores[1];
    let alone = saves(store, 0).await;
    let amid_lookups = tokio::select! {
        time = saves(store, 1) => time,
        () = async { loop { read(store, &own_page()).await } } => unreachable!(),
    };
    println!("  a synced save: {alone:.3} ms alone, {amid_lookups:.3} ms amid rank look-ups");
}
