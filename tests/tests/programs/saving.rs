//! Saved means saved.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use mazerace_protocol::ServerMessage;
use mazerace_tests::{
    client::{Client, quick_settings},
    eventually,
    server::TestServer,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::database::Lock;

#[tokio::test]
async fn every_saved_time_survives_twenty_kills_amid_finishes() {
    const ROOMS: usize = 12;
    let (mut server, mut rng) = (TestServer::start(&[]).await, ChaCha8Rng::seed_from_u64(3));
    let (mut promised, mut unpromised) = (Vec::new(), 0);
    for kill in 0..20 {
        let mut racers = Vec::new();
        for room in 0..ROOMS {
            let name = format!("Racer {kill}-{room}");
            let (mut client, place) = Client::host(server.address(), &name, quick_settings()).await;
            let race = client.start().await;
            racers.push((name, place.id, client, race));
        }
        // The finishes are spread out, and the kill comes as soon as one of the first few is called saved.
        let mut saves =
            FuturesUnordered::from_iter(racers.iter_mut().zip(0..).map(async |((.., client, race), order)| {
                client.idle(Duration::from_millis(4 * order)).await;
                client.run(race).await;
                let saved =
                    |message: &ServerMessage| matches!(message, ServerMessage::Saved { .. }).then(|| message.clone());
                let message = client.wait("saved", saved).await;
                client.inbox.push(message);
            }));
        (&mut saves).take(rng.random_range(1..ROOMS / 2)).count().await;
        server.kill().await;
        drop(saves);
        for (name, id, mut client, race) in racers {
            client.closed().await;
            if client.inbox.iter().any(|message| matches!(message, ServerMessage::Saved { .. })) {
                promised.push((name, client.finished(id).await, race));
            } else {
                unpromised += 1;
            }
        }
        server.restart().await;
    }

    assert!(promised.len() >= 20 && unpromised > 0, "the kills did not come amid the finishes");
    let board = server.board(&promised[0].2.course).await;
    for (name, time, race) in promised {
        let rows =
            Vec::from_iter(board.entries.iter().filter(|row| *row.name == name).map(|row| (row.time_ms, &row.race)));
        assert_eq!(rows, [(time, &race.race)], "{name}");
        let replay = server.replay(&race.race).await;
        replay.verify().unwrap();
        assert_eq!(replay.runs[0].time_ms, Some(time));
    }
}

#[tokio::test]
async fn while_the_database_is_locked_races_go_on_and_each_time_is_saved_once_afterwards() {
    let server = TestServer::start(&[]).await;
    let (mut ann, _) = Client::host(server.address(), "Ann", quick_settings()).await;
    let lock = Lock::take(&server).await;
    let mut races = Vec::new();
    for _ in 0..2 {
        let race = ann.start().await;
        ann.run(&race).await;
        ann.results().await;
        ann.save_delayed().await;
        races.push(race);
    }
    assert!(!ann.inbox.iter().any(|message| matches!(message, ServerMessage::Saved { .. })));
    assert!(server.log().contains("database is locked"), "{}", server.log());

    lock.release().await;
    for race in &races {
        ann.saved().await;
        assert_eq!(server.replay(&race.race).await.runs.len(), 1);
    }
    assert_eq!(server.board(&races[0].course).await.total, 1);
}

#[tokio::test]
async fn a_time_that_was_waiting_for_the_database_survives_a_kill() {
    let mut server = TestServer::start(&[]).await;
    let (mut ann, place) = Client::host(server.address(), "Ann", quick_settings()).await;
    let lock = Lock::take(&server).await;
    let race = ann.start().await;
    ann.run(&race).await;
    ann.save_delayed().await;
    server.kill().await;
    lock.release().await;

    server.restart().await;
    let row = eventually("the row", async || server.board(&race.course).await.entries.pop()).await;
    assert_eq!(row.time_ms, ann.finished(place.id).await);
}

#[tokio::test]
async fn two_servers_share_one_file() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let (one, other) = tokio::join!(TestServer::start_in(Arc::clone(&folder), &[]), TestServer::start_in(folder, &[]));
    let race_on = async |server: &TestServer, name| {
        Client::host(server.address(), name, quick_settings()).await.0.set_a_time().await
    };
    let (race, _) = tokio::join!(race_on(&one, "Ann"), race_on(&other, "Bo"));
    assert_eq!((one.board(&race.course).await.total, other.board(&race.course).await.total), (2, 2));
    assert_eq!(one.replay(&race.race).await, other.replay(&race.race).await);
}
