//! Taking a name or a time off the boards and out of the replays, for good.
//!
//! Each removal is first recorded and then applied, so what is saved or imported later is held to it too.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use mazerace_protocol::{MemberId, Name, PlayerId, PlayerTag, RaceId, RaceMs};

use super::{
    backend::Backend,
    clubs,
    error::StoreError,
    removed_names::{self, REMOVED_NAME, RunNames, hash_of},
    runs::{RunPlace, put_on_boards},
    sqlite_eraser::Rewrite,
    transaction::{Transaction, from_row, values},
};

pub(super) const ADD_REMOVED_NAME: &str = "INSERT INTO removed_names (hash, removed_at) VALUES ($1, $2)
     ON CONFLICT (hash) DO UPDATE SET removed_at = $2 WHERE removed_names.removed_at < $2";
pub(super) const ADD_REMOVED_RUN: &str = "INSERT INTO removed_runs (race, id) VALUES ($1, $2) ON CONFLICT DO NOTHING";

/// Keeps each statement short, however many runs there are.
const RUNS_PER_READ: u32 = 5000;
const RUNS_PER_COMMIT: u32 = 50;

/// One finish, whether or not it is its player's best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredTime {
    /// Its race.
    pub race: RaceId,
    /// Its run in that race's replay.
    pub run: PlayerId,
    /// The time.
    pub time: RaceMs,
}

struct FoundRun {
    race: String,
    id: i64,
    names: RunNames,
    started_at: i64,
    time_ms: Option<i64>,
    finished_at: Option<i64>,
}

from_row!(FoundRun { race, id, started_at, time_ms, finished_at; names });

pub(super) async fn remove_name(backend: &Backend, name: &Name) -> Result<u64, StoreError> {
    let hash = hash_of(name.as_str());
    let runs = find_runs(backend, |run| run.names.hashes().contains(&hash)).await?;
    if let Some(last_start) = runs.iter().map(|run| run.started_at).max() {
        // The server's clock may be ahead of this one.
        let removed_at = last_start.max(Timestamp::now().as_millisecond());
        let mut db = backend.write().await?;
        db.execute(ADD_REMOVED_NAME, values![&*hash, removed_at]).await?;
        db.commit().await?;
        apply(backend).await?;
    }
    let members = hide_member_names(backend, &hash).await?;
    // Even if no run had it, so that asking again completes a removal that was cut short.
    backend.erase_deleted().await?;
    Ok(runs.len() as u64 + members)
}

pub(super) async fn times_of(backend: &Backend, name: &Name) -> Result<Vec<StoredTime>, StoreError> {
    let hash = hash_of(name.as_str());
    let mut runs = find_runs(backend, |run| hash_of(&run.names.name) == hash).await?;
    runs.sort_by_key(|run| (run.finished_at, run.id));
    let time = |run: FoundRun| {
        Some(StoredTime { race: RaceId(run.race), run: PlayerId(run.id as u32), time: RaceMs(run.time_ms?) })
    };
    Ok(runs.into_iter().filter_map(time).collect())
}

pub(super) async fn remove_times(backend: &Backend, times: &[StoredTime]) -> Result<(), StoreError> {
    let mut db = backend.write().await?;
    for time in times {
        db.execute(ADD_REMOVED_RUN, values![&*time.race.0, time.run.0]).await?;
    }
    db.commit().await?;
    apply(backend).await?;
    backend.erase_deleted().await
}

/// At a player's own request, so in short commits.
pub(super) async fn remove_player(backend: &Backend, player: &PlayerTag) -> Result<u64, StoreError> {
    let mut times = 0;
    loop {
        let mut db = backend.write().await?;
        let sql = "SELECT race, id, time_ms FROM runs WHERE player = $1 LIMIT $2";
        let runs: Vec<(String, i64, Option<i64>)> = db.rows(sql, values![player.as_str(), RUNS_PER_COMMIT]).await?;
        if runs.is_empty() {
            break;
        }
        for (race, id, time_ms) in runs {
            db.execute(ADD_REMOVED_RUN, values![&*race, id]).await?;
            delete_run(&mut db, &race, id, &mut BTreeSet::new()).await?;
            times += u64::from(time_ms.is_some());
        }
        db.commit().await?;
    }
    backend.erase_owed(Rewrite::WithinAllowance).await;
    Ok(times)
}

/// Returns how many members of clubs had it.
async fn hide_member_names(backend: &Backend, hash: &str) -> Result<u64, StoreError> {
    let sql = "SELECT club, id, name FROM club_members WHERE state = 'member'";
    let mut members: Vec<(String, i64, String)> = backend.read().await?.rows(sql, values![]).await?;
    members.retain(|(.., name)| hash_of(name) == hash);
    let (mut db, cover) = (backend.write().await?, REMOVED_NAME.parse().map_err(StoreError::unreadable)?);
    for (club, id, _) in &members {
        clubs::set_name(&mut db, club, MemberId(*id as u32), &cover).await?;
    }
    db.commit().await?;
    Ok(members.len() as u64)
}

/// Carries out every recorded removal. Returns whether there was anything left to do.
pub(super) async fn apply(backend: &Backend) -> Result<bool, StoreError> {
    let sql = "SELECT hash, removed_at FROM removed_names";
    let removed = HashMap::<String, i64>::from_iter(backend.read().await?.rows(sql, values![]).await?);
    let has_removed_name = |run: &FoundRun| {
        run.names.hashes().iter().any(|hash| removed.get(hash).is_some_and(|&at| at >= run.started_at))
    };
    let named = if removed.is_empty() { Vec::new() } else { find_runs(backend, has_removed_name).await? };

    let mut db = backend.write().await?;
    let mut players = BTreeSet::new();
    for run in &named {
        hide_names(&mut db, &run.race, run.id, &mut players).await?;
    }
    let sql = "SELECT race, id FROM removed_runs JOIN runs USING (race, id)";
    let deleted: Vec<(String, i64)> = db.rows(sql, values![]).await?;
    for (race, id) in &deleted {
        delete_run(&mut db, race, *id, &mut players).await?;
    }
    for player in &players {
        refill_boards(&mut db, player).await?;
    }
    db.commit().await?;
    Ok(!named.is_empty() || !deleted.is_empty())
}

/// Reads every run, since no index knows which names look the same.
async fn find_runs(backend: &Backend, is_wanted: impl Fn(&FoundRun) -> bool) -> Result<Vec<FoundRun>, StoreError> {
    let sql = "SELECT race, runs.id, player, name, shown_name, started_at, time_ms, finished_at
               FROM runs JOIN races ON races.id = race
               WHERE (race, runs.id) > ($1, $2) ORDER BY race, runs.id LIMIT $3";
    let (mut found, mut after) = (Vec::new(), (String::new(), 0));
    loop {
        let page: Vec<FoundRun> = backend.read().await?.rows(sql, values![&*after.0, after.1, RUNS_PER_READ]).await?;
        let Some(last) = page.last() else { return Ok(found) };
        after = (last.race.clone(), last.id);
        found.extend(page.into_iter().filter(&is_wanted));
    }
}

/// Adds to `players` those whose rows must be filled again.
async fn hide_names(
    db: &mut Transaction,
    race: &str,
    id: i64,
    players: &mut BTreeSet<String>,
) -> Result<(), StoreError> {
    let Some(place) = RunPlace::find(db, race, id).await? else { return Ok(()) };
    let mut names = place.names.clone();
    removed_names::hide_if_removed(db, race, &mut names).await?;
    let sql = "UPDATE runs SET player = $3, name = $4, shown_name = $5 WHERE race = $1 AND id = $2";
    db.execute(sql, values![race, id, &*names.player, &*names.name, &*names.shown_name]).await?;
    if names.player != place.names.player {
        place.clear_boards(db).await?;
        players.extend([place.names.player, names.player]);
    }
    Ok(())
}

/// The same. A race that has no finisher left goes too.
async fn delete_run(
    db: &mut Transaction,
    race: &str,
    id: i64,
    players: &mut BTreeSet<String>,
) -> Result<(), StoreError> {
    let Some(place) = RunPlace::find(db, race, id).await? else { return Ok(()) };
    place.clear_boards(db).await?;
    players.insert(place.names.player);
    db.execute("DELETE FROM runs WHERE race = $1 AND id = $2", values![race, id]).await?;
    if db.count("SELECT count(time_ms) FROM runs WHERE race = $1", values![race]).await? == 0 {
        db.execute("DELETE FROM runs WHERE race = $1", values![race]).await?;
        db.execute("DELETE FROM races WHERE id = $1", values![race]).await?;
    }
    Ok(())
}

/// Only the fastest run for each pair of boards is offered, since a bot may have very many.
async fn refill_boards(db: &mut Transaction, player: &str) -> Result<(), StoreError> {
    let sql = "SELECT race, id, name
               FROM (SELECT race, runs.id, name,
                            row_number() OVER (PARTITION BY course, shared_board, bot ORDER BY time_ms, finished_at) AS place
                     FROM runs JOIN races ON races.id = race WHERE player = $1 AND time_ms IS NOT NULL) AS ranked
               WHERE place = 1";
    for (race, id, name) in db.rows::<(String, i64, String)>(sql, values![player]).await? {
        put_on_boards(db, &race, id, &name).await?;
    }
    Ok(())
}
