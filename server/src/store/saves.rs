//! Writing what rooms ask to have stored. Every statement can be repeated without effect, so a retry is always safe.

use mazerace_protocol::{Board, RaceId};
use mazerace_room::{Finish, RaceRecord, RenamedRun, RunRecord, Save};

use super::{
    backend::Backend,
    columns::REMOVED_NAME,
    error::StoreError,
    mazes::StoredMaze,
    transaction::{Transaction, values},
};

pub(super) const ADD_COURSE: &str =
    "INSERT INTO courses (id, maze, step_ms, fog, clock) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
pub(super) const ADD_RUN: &str =
    "INSERT INTO runs (race, id, player, name, shown_name, bot, steps, time_ms, finished_at, shared_board, moves)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING";
pub(super) const ADD_DAILY_START: &str =
    "INSERT INTO daily_starts (day, player, race) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
/// Puts a stored run on a board, unless its player has a better row there.
pub(super) const ADD_BEST: &str = "INSERT INTO bests (board, bot, player, name, time_ms, steps, finished_at, race, run)
     SELECT $1, bot, player, name, time_ms, steps, finished_at, race, id FROM runs WHERE race = $2 AND id = $3
     ON CONFLICT (board, bot, player) DO UPDATE
     SET name = excluded.name, time_ms = excluded.time_ms, steps = excluded.steps, finished_at = excluded.finished_at,
         race = excluded.race, run = excluded.run
     WHERE (excluded.time_ms, excluded.finished_at) < (bests.time_ms, bests.finished_at)";

pub(super) async fn commit(backend: &Backend, server: &str, saves: &[Save]) -> Result<(), StoreError> {
    let mut db = backend.write().await?;
    for save in saves {
        match save {
            Save::Finish(finish) => add_finish(&mut db, server, finish).await?,
            Save::RaceOver { race, unfinished } => close_race(&mut db, race, unfinished).await?,
            Save::DailyTry { day, race, player, .. } => {
                db.execute(ADD_DAILY_START, values![&*day.to_string(), player.as_str(), &*race.0]).await?;
            }
            Save::DailyStart { day, race, players } => {
                let day = day.to_string();
                for player in players {
                    db.execute(ADD_DAILY_START, values![&*day, player.as_str(), &*race.0]).await?;
                }
            }
            Save::UploadRaced { id } => {
                let sql = "UPDATE uploads SET expires_at = NULL WHERE id = $1 AND expires_at IS NOT NULL";
                db.execute(sql, values![&**id]).await?;
            }
            Save::Rename { name, runs } => {
                for run in runs {
                    rename_run(&mut db, run, name.as_deref()).await?;
                }
            }
        }
    }
    db.commit().await
}

async fn add_finish(db: &mut Transaction, server: &str, finish: &Finish) -> Result<(), StoreError> {
    let Finish { race, run, .. } = finish;
    add_race(db, server, race).await?;
    let shared_board = counted_shared_board(db, finish).await?;
    if !add_run(db, &race.id, run, Some((finish, shared_board))).await? {
        return Ok(());
    }
    for board in [&race.course].into_iter().chain(shared_board) {
        db.execute(ADD_BEST, values![board.as_str(), &*race.id.0, run.id.0]).await?;
    }
    Ok(())
}

async fn add_race(db: &mut Transaction, server: &str, race: &RaceRecord) -> Result<(), StoreError> {
    if db.count("SELECT count(*) FROM races WHERE id = $1", values![&*race.id.0]).await? > 0 {
        return Ok(());
    }
    add_course(db, race).await?;
    db.execute(
        "INSERT INTO races (id, course, started_at, running_on) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        values![&*race.id.0, race.course.as_str(), race.started_at.as_millisecond(), server],
    )
    .await?;
    Ok(())
}

async fn add_course(db: &mut Transaction, race: &RaceRecord) -> Result<(), StoreError> {
    // Checked first, so that the tiles are not encoded and sent for each race.
    if db.count("SELECT count(*) FROM courses WHERE id = $1", values![race.course.as_str()]).await? > 0 {
        return Ok(());
    }
    let maze = StoredMaze::encode(&race.maze);
    let (maze_id, clock) = (maze.id(), serde_json::to_value(race.clock).map_err(StoreError::unreadable)?);
    maze.add(db, &maze_id).await?;
    db.execute(ADD_COURSE, values![race.course.as_str(), &*maze_id, race.step_ms, race.fog, clock.as_str()]).await?;
    Ok(())
}

/// A daily board takes only the first daily race that the player started that day.
async fn counted_shared_board<'a>(db: &mut Transaction, finish: &'a Finish) -> Result<Option<&'a Board>, StoreError> {
    let board = finish.race.shared_board.as_ref();
    let Some(day) = board.and_then(Board::daily_date) else { return Ok(board) };
    let sql = "SELECT count(*) FROM daily_starts WHERE day = $1 AND player = $2 AND race = $3";
    let firsts = db.count(sql, values![&*day.to_string(), finish.run.player.as_str(), &*finish.race.id.0]).await?;
    Ok(board.filter(|_| firsts > 0))
}

/// False if it was already there.
async fn add_run(
    db: &mut Transaction,
    race: &RaceId,
    run: &RunRecord,
    finished: Option<(&Finish, Option<&Board>)>,
) -> Result<bool, StoreError> {
    let moves = serde_json::to_string(&run.moves).map_err(StoreError::unreadable)?;
    let added = db
        .execute(
            ADD_RUN,
            values![
                &*race.0,
                run.id.0,
                run.player.as_str(),
                &*run.name,
                &*run.shown_name,
                run.bot,
                run.moves.len() as i64,
                finished.map(|(finish, _)| finish.time.0),
                finished.map(|(finish, _)| finish.finished_at.as_millisecond()),
                finished.and_then(|(_, board)| board).map(Board::as_str),
                &*moves,
            ],
        )
        .await?;
    Ok(added > 0)
}

async fn close_race(db: &mut Transaction, race: &RaceId, unfinished: &[RunRecord]) -> Result<(), StoreError> {
    let sql = "UPDATE races SET running_on = NULL WHERE id = $1 AND running_on IS NOT NULL";
    if db.execute(sql, values![&*race.0]).await? > 0 {
        for run in unfinished {
            add_run(db, race, run, None).await?;
        }
    }
    Ok(())
}

/// Also changes the board rows that this run holds. A name that an operator has removed stays removed.
async fn rename_run(db: &mut Transaction, run: &RenamedRun, name: Option<&str>) -> Result<(), StoreError> {
    let RenamedRun { race: RaceId(race), id, shown_name } = run;
    let sql = "UPDATE runs SET name = coalesce($3, name), shown_name = $4 WHERE race = $1 AND id = $2 AND name <> $5";
    if db.execute(sql, values![&**race, id.0, name, &**shown_name, REMOVED_NAME]).await? > 0 && name.is_some() {
        let sql = "UPDATE bests SET name = $3 WHERE race = $1 AND run = $2 AND (board, bot, player) IN (
                       SELECT course, bot, player FROM runs JOIN races ON races.id = race WHERE race = $1 AND runs.id = $2
                       UNION SELECT shared_board, bot, player FROM runs WHERE race = $1 AND id = $2)";
        db.execute(sql, values![&**race, id.0, name]).await?;
    }
    Ok(())
}
