use std::num::NonZeroU32;

use axum::response::Response;
use futures_util::FutureExt;
use mazerace_protocol::{ClientMessage, CloseCode, ErrorCode, PlayerKey, RaceId};
use mazerace_room::{ConnectionId, Identity};
use serde_json::{Value, json};
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use super::*;
use crate::{Limits, http};

const PATIENCE: Duration = Duration::from_secs(60);
const HOST: ConnectionId = ConnectionId(1);
const SCHOOL: [u8; 4] = [192, 0, 2, 1];

async fn hub_with(limits: Limits) -> (Arc<Hub>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let config = Config { limits, ..Config::new(folder.path()) };
    let (store, spool) = (Store::open(&config).await.unwrap(), Spool::open(folder.path().join("spool"), "test").await);
    (Hub::new(config, store, spool.unwrap(), Tunnel::new()), folder)
}

/// A room, and the other end of its host's connection.
async fn room_on(hub: &Hub, address: [u8; 4]) -> (Arc<RoomHandle>, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let far_end = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    let sender = Arc::new(SocketSender::new(
        crate::stream::split(crate::stream::Stream::Left(listener.accept().await.unwrap().0)).1,
    ));
    let identity =
        Identity { name: "Ann".parse().unwrap(), key: PlayerKey::from_random([1; 16]), bot: false, membership: None };
    let creator =
        JoinRequest { connection: HOST, identity, watch: false, onlooker: false, framing: Default::default() };
    (hub.create_room(Settings::default(), creator, &sender, address.into()).await.unwrap(), far_end)
}

fn send(room: &Arc<RoomHandle>, message: Value) {
    room.update(|room, now| room.handle_message(now, HOST, ClientMessage::decode(&message.to_string()).unwrap()));
}

async fn until(room: &RoomHandle, test: impl Fn(&Room) -> bool) {
    let polling = async {
        while room.inspect(&test) != Some(true) {
            sleep(Duration::from_millis(5)).await;
        }
    };
    timeout(PATIENCE, polling).await.unwrap();
}

/// Races 32 bots, beside a host who gives up.
async fn race_bots(room: &Arc<RoomHandle>) {
    let maze = json!({ "kind": "generated", "width": 101, "height": 101, "seed": 1 });
    send(room, json!({ "type": "configure", "settings": { "maze": maze, "countdown_ms": 0, "time_limit_s": 3600 } }));
    for _ in 0..32 {
        send(room, json!({ "type": "add_bot", "strategy": "wall", "speed": 100 }));
    }
    send(room, json!({ "type": "start" }));
    until(room, |room| !room.racers().is_empty()).await;
    send(room, json!({ "type": "give_up" }));
}

async fn http_connection(hub: &Arc<Hub>) -> BufReader<TcpStream> {
    let (listener, hub) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::clone(hub));
    let stream = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    tokio::spawn(async move { http::accept(&hub, listener, http::Entrance::Plain).await });
    BufReader::new(stream)
}

/// The status of a `HEAD` request.
async fn status_of(connection: &mut BufReader<TcpStream>, path: &str) -> String {
    connection.write_all(format!("HEAD {path} HTTP/1.1\r\nHost: test\r\n\r\n").as_bytes()).await.unwrap();
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        assert_ne!(connection.read_line(&mut head).await.unwrap(), 0, "the connection closed");
    }
    head.split(' ').nth(1).unwrap().into()
}

#[tokio::test]
async fn a_panic_ends_one_room_and_no_other() {
    let (hub, _folder) = hub_with(Limits::default()).await;
    let ((doomed, _one), (other, _two)) = (room_on(&hub, SCHOOL).await, room_on(&hub, SCHOOL).await);

    assert_eq!(doomed.update(|_, _| -> u8 { panic!("a fault in the rules") }), None);
    assert!(hub.directory.find(doomed.code).is_none());
    assert_eq!(hub.directory.find(other.code).unwrap().inspect(Room::is_between_races), Some(true));
}

#[tokio::test]
async fn guessing_slows_an_address_down_but_right_codes_still_work() {
    let (hub, _folder) =
        hub_with(Limits { address_failed_joins: NonZeroU32::new(30).unwrap(), ..Limits::default() }).await;
    let ((own, _one), (distant, _two)) = (room_on(&hub, SCHOOL).await, room_on(&hub, [192, 0, 2, 2]).await);
    let find = |code| hub.find_room(SCHOOL.into(), code, None);
    for _ in 0..30 {
        assert!(matches!(find(None).now_or_never(), Some(Ok(RoomLookup::NotFound))));
    }
    assert!(find(Some(distant.code)).now_or_never().is_none(), "a right guess waits like a wrong one");
    assert!(matches!(find(Some(distant.code)).await, Ok(RoomLookup::Local(_))));

    let flood: Vec<_> = (0..10).map(|_| find(None).now_or_never()).collect();
    assert!(flood[0].is_none() && matches!(&flood[9], Some(Err(failure)) if failure.code == ErrorCode::RateLimited));
    assert!(matches!(find(Some(own.code)).now_or_never(), Some(Ok(RoomLookup::Local(_)))));
}

#[tokio::test]
async fn bots_wait_for_the_budget_of_their_own_address_only() {
    let (hub, _folder) = hub_with(Limits::default()).await;
    hub.addresses.take_many(SCHOOL.into(), Activity::BotStep, u32::MAX, Instant::now()).unwrap();
    let ((rude, _one), (other, _two)) = (room_on(&hub, SCHOOL).await, room_on(&hub, [192, 0, 2, 2]).await);
    race_bots(&rude).await;
    race_bots(&other).await;
    until(&other, Room::is_between_races).await;
    let moved = rude.inspect(Room::racers).unwrap().iter().map(|racer| racer.steps).sum::<u32>();
    assert!(rude.is_racing() && moved <= 5000, "{moved} steps");
}

#[tokio::test]
async fn a_large_replay_waits_while_two_of_its_address_are_unread() {
    let (hub, folder) = hub_with(Limits::default()).await;
    let (room, _host) = room_on(&hub, SCHOOL).await;
    race_bots(&room).await;
    until(&room, Room::is_between_races).await;
    hub.saver.stop().await;
    let mut database = SqliteConnectOptions::new().filename(folder.path().join("mazerace.db")).connect().await.unwrap();
    let race = RaceId(sqlx::query_scalar("SELECT id FROM races").fetch_one(&mut database).await.unwrap());

    let fetch =
        |address: [u8; 4]| http::render_race(&hub, address.into(), None, &race, |_| Ok(Response::new("replay".into())));
    let unread = (fetch(SCHOOL).await.unwrap(), fetch(SCHOOL).await.unwrap());
    assert!(timeout(Duration::from_millis(500), fetch(SCHOOL)).await.is_err());
    assert!(timeout(PATIENCE, fetch([192, 0, 2, 2])).await.unwrap().is_ok());
    drop(unread);
    assert!(timeout(PATIENCE, fetch(SCHOOL)).await.unwrap().is_ok());
}

/// Starts a race with these settings. Returns the error, if the host gets one instead.
async fn start(room: &Arc<RoomHandle>, host: &mut TcpStream, settings: Value) -> Option<String> {
    send(room, json!({ "type": "configure", "settings": settings }));
    send(room, json!({ "type": "start" }));
    let mut heard = Vec::new();
    loop {
        timeout(PATIENCE, host.read_buf(&mut heard)).await.unwrap().unwrap();
        let text = String::from_utf8_lossy(&heard);
        if let Some((_, error)) = text.split_once(r#""type":"error""#) {
            return Some(error.into());
        } else if text.contains(r#""type":"race""#) || text.contains(r#""type":"build""#) {
            return None;
        }
    }
}

fn generated(side: u16) -> Value {
    json!({ "maze": { "kind": "generated", "width": side, "height": side } })
}

#[tokio::test]
async fn an_address_that_has_stored_its_share_loses_no_time_and_starts_no_more() {
    let (hub, folder) = hub_with(Limits { address_stored_mib: NonZeroU32::MIN, ..Limits::default() }).await;
    let (room, _host) = room_on(&hub, SCHOOL).await;
    race_bots(&room).await;
    until(&room, Room::is_between_races).await;
    hub.saver.stop().await;
    let mut database = SqliteConnectOptions::new().filename(folder.path().join("mazerace.db")).connect().await.unwrap();
    let times: i64 = sqlx::query_scalar("SELECT count(time_ms) FROM runs").fetch_one(&mut database).await.unwrap();
    assert_eq!(times, 32);

    let ((next, mut one), (other, mut two)) = (room_on(&hub, SCHOOL).await, room_on(&hub, [192, 0, 2, 2]).await);
    assert!(start(&next, &mut one, json!({})).await.unwrap().contains("races stored from your address"));
    assert!(hub.budget(SCHOOL.into()).admit_record(100).is_err());
    assert_eq!(start(&other, &mut two, json!({})).await, None);
}

#[tokio::test]
async fn large_mazes_leave_half_of_an_addresss_storage_to_ordinary_races() {
    let (hub, _folder) = hub_with(Limits::default()).await;
    let uploads = (0..5000).take_while(|_| hub.budget(SCHOOL.into()).admit_record(513 * 513).is_ok()).count();
    assert!((2000..2100).contains(&uploads), "{uploads}");
    hub.addresses.spend(SCHOOL.into(), Activity::StoredKib, 100_000, Instant::now());
    let (room, mut host) = room_on(&hub, SCHOOL).await;
    assert!(start(&room, &mut host, generated(513)).await.unwrap().contains("large mazes"));
    assert_eq!(start(&room, &mut host, json!({ "maze": { "kind": "hard" } })).await, None);
}

#[tokio::test]
async fn a_flood_of_finishes_holds_back_its_own_addresss_starts() {
    let (hub, _folder) = hub_with(Limits { address_saved_runs: NonZeroU32::MIN, ..Limits::default() }).await;
    let ((room, _host), (next, mut host)) = (room_on(&hub, SCHOOL).await, room_on(&hub, SCHOOL).await);
    race_bots(&room).await;
    until(&room, Room::is_between_races).await;
    assert!(start(&next, &mut host, json!({})).await.unwrap().contains("Too many races"));
}

#[tokio::test]
async fn bots_walls_are_paid_for_before_the_start() {
    let (hub, _folder) = hub_with(Limits { address_room_work: NonZeroU32::MIN, ..Limits::default() }).await;
    let mut refusals = Vec::new();
    for bots in [1, 1, 0] {
        let (room, mut host) = room_on(&hub, SCHOOL).await;
        for _ in 0..bots {
            send(&room, json!({ "type": "add_bot" }));
        }
        refusals.push(start(&room, &mut host, json!({ "sabotage_s": 10 })).await.is_some());
    }
    assert_eq!(refusals, [false, true, false]);
}

#[tokio::test]
async fn a_class_on_the_largest_mazes_waits_for_no_budget() {
    let (hub, _folder) = hub_with(Limits::default()).await;
    let budget = hub.budget(SCHOOL.into());
    for _pupil in 0..35 {
        budget.admit_record(513 * 513).unwrap();
        budget.admit_reply(513 * 513).now_or_never().unwrap().unwrap();
        for _ in 0..10 {
            budget.admit_work(101 * 101).now_or_never().unwrap().unwrap();
        }
    }
}

#[tokio::test]
async fn an_address_cannot_take_all_of_the_databases_readers() {
    let (hub, _folder) = hub_with(Limits::default()).await;
    let turn = |address: [u8; 4]| hub.read_turn(address.into()).now_or_never();
    let turns = [turn(SCHOOL), turn(SCHOOL), turn(SCHOOL), turn([192, 0, 2, 2])];
    assert_eq!(turns.map(|turn| turn.is_some()), [true, true, false, true]);
}

#[tokio::test]
async fn an_exempt_address_waits_for_nobodys_permit() {
    let (hub, _folder) = hub_with(Limits::default()).await;
    let held = [(); 20].map(|()| hub.large_uploads.acquire([127, 0, 0, 1].into()).now_or_never());
    assert!(held.iter().all(Option::is_some));
}

#[tokio::test]
async fn each_database_and_each_day_has_its_own_daily_maze() {
    let ((one, _one), (other, _other)) = (hub_with(Limits::default()).await, hub_with(Limits::default()).await);
    let maze = async |hub: &Hub, moment: &str| hub.daily.maze(moment.parse().unwrap()).await.unwrap().maze.clone();
    let first = maze(&one, "2027-01-05T00:00Z").await;
    assert_ne!(first, maze(&other, "2027-01-05T00:00Z").await);
    assert_ne!(first, maze(&one, "2027-01-06T00:00Z").await);
    // It is still known when the database is not there.
    one.store.close().await;
    assert_eq!(first, maze(&one, "2027-01-05T23:59Z").await);
}

#[tokio::test]
async fn a_draining_server_fails_its_health_check() {
    let (hub, _folder) = hub_with(Limits::default()).await;
    let mut connection = http_connection(&hub).await;
    assert_eq!(status_of(&mut connection, "/healthz").await, "200");
    hub.directory.drain();
    assert_eq!(status_of(&mut connection, "/healthz").await, "503");
}

#[tokio::test]
async fn an_idle_connection_outlives_the_time_for_a_first_requests_headers() {
    let (hub, _folder) = hub_with(Limits { header_timeout_s: NonZeroU32::new(2).unwrap(), ..Limits::default() }).await;
    let mut idle = http_connection(&hub).await;
    assert_eq!(status_of(&mut idle, "/healthz").await, "200");
    let mut slow = http_connection(&hub).await;
    slow.write_all(b"GET /healthz HTTP/1.1\r\n").await.unwrap();
    assert_eq!(timeout(PATIENCE, slow.read_to_end(&mut Vec::new())).await.unwrap().unwrap_or(0), 0);
    assert_eq!(status_of(&mut idle, "/healthz").await, "200");
}

#[tokio::test]
async fn a_large_file_is_rewritten_in_an_hour_without_rooms_or_else_once_a_day() {
    let (hub, folder) = hub_with(Limits::default()).await;
    let mut file = SqliteConnectOptions::new().filename(folder.path().join("mazerace.db")).connect().await.unwrap();
    let mut erases_at = async |hour, padding_mib: i64| {
        sqlx::raw_sql("CREATE TABLE IF NOT EXISTS padding (bytes)").execute(&mut file).await.unwrap();
        sqlx::query("INSERT INTO padding VALUES (zeroblob($1))")
            .bind(padding_mib << 20)
            .execute(&mut file)
            .await
            .unwrap();
        sqlx::query("UPDATE erasure SET deleted = deleted + 1").execute(&mut file).await.unwrap();
        hub.erase_at(hour).await;
        sqlx::query_scalar::<_, bool>("SELECT erased = deleted FROM erasure").fetch_one(&mut file).await.unwrap()
    };
    let (room, _far_end) = room_on(&hub, SCHOOL).await;
    assert!(erases_at(1, 17).await);
    assert!(erases_at(2, 0).await, "each hour has its own allowance");
    assert!(!erases_at(3, 17).await);
    assert!(erases_at(0, 0).await);
    room.update(|room, now| room.handle_close(now, CloseCode::ROOM_CLOSED));
    assert!(erases_at(1, 0).await);
}
