//! Reading a large club among many others, saving meanwhile, and removing a member.

use std::time::Instant;

use mazerace_tests::{
    client::{Client, quick_settings},
    club::{OWNER, TestClub},
    server::{TestServer, reply},
};
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::median;

const MEMBERS: usize = 200;
const CHALLENGES: usize = 500;
const RUNS: usize = 21;

/// Every member gets a mark and a try in every challenge, all of which close. 10,000 other clubs get 10 members each.
const FILL: &str = "
    UPDATE club_events SET closes_at = created_at,
        marks = (SELECT '[' || group_concat('[' || id || ',' || (10000 + id % 50000) || ',7]' ORDER BY id % 50000) || ']' FROM club_members);
    INSERT INTO tries SELECT member.club || '-' || member.id, member.club || '-' || event.id, hex(randomblob(10)), '', NULL
        FROM club_members AS member JOIN club_events AS event;
    CREATE TEMPORARY TABLE numbers AS
        WITH RECURSIVE upward (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM upward WHERE n < 99999) SELECT n FROM upward;
    INSERT INTO clubs SELECT printf('%024x', n), 'Other', 0, 0, 0, 'UTC', 0, unixepoch() * 1000, NULL, 0 FROM numbers WHERE n < 10000;
    INSERT INTO club_members SELECT printf('%024x', n / 10), n % 10, 'member', 0, 'Someone', NULL, NULL, NULL, NULL FROM numbers;
    INSERT INTO club_keys SELECT hex(randomblob(16)), printf('%024x', n / 10), n % 10, NULL FROM numbers;";

async fn read(server: &TestServer, path: &str) -> f64 {
    let request = server.request(Method::GET, path).bearer_auth(format!("the secret key of {OWNER}"));
    let began = Instant::now();
    assert_eq!(reply(request).await.0, 200);
    began.elapsed().as_secs_f64() * 1000.0
}

/// From `finished` to `saved`: the median and the longest.
async fn saves(server: &TestServer) -> (f64, f64) {
    let ((mut racer, place), mut times) = (Client::host(server.address(), "Other", quick_settings()).await, Vec::new());
    for _ in 0..RUNS {
        let race = racer.start().await;
        racer.run(&race).await;
        racer.finished(place.id).await;
        let began = Instant::now();
        racer.saved().await;
        times.push(began.elapsed().as_secs_f64() * 1000.0);
    }
    (median(times.clone()), times.into_iter().fold(0.0, f64::max))
}

pub(crate) async fn run() {
    let server = TestServer::start(&[]).await;
    let names = Vec::from_iter((1..MEMBERS).map(|number| format!("Member {number}")));
    let club = TestClub::create(&server, json!({}), &Vec::from_iter(names.iter().map(String::as_str))).await;
    for _ in 0..CHALLENGES {
        club.set_challenge(&server, json!({}), 1, 600).await;
    }
    let mut file = SqliteConnectOptions::new().filename(server.database()).connect().await.unwrap();
    sqlx::raw_sql(FILL).execute(&mut file).await.unwrap();

    let (page, alone) = (format!("/api/v1/clubs/{}", club.0), saves(&server).await);
    println!("  saved, alone: {:.1} ms, at most {:.1}", alone.0, alone.1);
    for (name, path) in [("page", page.clone()), ("sheet", page + "/sheet")] {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            times.push(read(&server, &path).await);
        }
        let amid = tokio::select! {
            times = saves(&server) => times,
            () = async { loop { read(&server, &path).await; } } => unreachable!(),
        };
        println!(
            "  {name}: {:.1} ms; saved, while it is read without a pause: {:.1} ms, at most {:.1}",
            median(times),
            amid.0,
            amid.1
        );
    }
    removal().await;
}

/// Without the large club, so that the file is small enough to be rewritten at once.
async fn removal() {
    let server = TestServer::start(&[]).await;
    let club = TestClub::create(&server, json!({}), &["Ann"]).await;
    let mut file = SqliteConnectOptions::new().filename(server.database()).connect().await.unwrap();
    sqlx::raw_sql(FILL).execute(&mut file).await.unwrap();
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut file).await.unwrap();

    let request = format!("DELETE /members/{}", club.id_of(&server, "Ann").await);
    let began = Instant::now();
    club.ok(&server, OWNER, &request, Value::Null).await;
    let (took, bytes) = (began.elapsed(), std::fs::metadata(server.database()).unwrap().len());
    assert!(sqlx::query_scalar::<_, bool>("SELECT erased > 0 FROM erasure").fetch_one(&mut file).await.unwrap());
    println!("  removing a member, which rewrites a file of {} MiB: {} ms", bytes >> 20, took.as_millis());
}
