//! Adding all that a SQLite file holds to another database.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{Column, FromRow, Row, TypeInfo, sqlite::SqliteRow};

use super::{
    backend::Backend,
    daily,
    error::StoreError,
    mazes::ADD_MAZE,
    removal::{self, ADD_REMOVED_NAME, ADD_REMOVED_RUN},
    runs::{RunPlace, RunRow, put_on_boards},
    saves::{ADD_COURSE, ADD_RACE},
    sqlite::SqliteFile,
    transaction::{Transaction, Value},
};

/// Keeps each transaction short, since servers may be saving to the database meanwhile.
const ROWS_PER_COMMIT: usize = 250;

/// How to add one row of the file.
#[derive(Clone, Copy)]
enum Add {
    Sql(&'static str),
    Run,
    /// From the run as this database has it, which may have lost its name here.
    BoardRows,
}

/// What the report calls each kind of row, how to read it and how to add it, ordered so that foreign keys hold.
const TABLES: [(&str, &str, Add); 10] = [
    ("removed names", "SELECT hash, removed_at FROM removed_names", Add::Sql(ADD_REMOVED_NAME)),
    ("removed times", "SELECT race, id FROM removed_runs", Add::Sql(ADD_REMOVED_RUN)),
    ("mazes", "SELECT id, width, height, tiles FROM mazes", Add::Sql(ADD_MAZE)),
    ("courses", "SELECT id, maze, step_ms, fog, clock FROM courses", Add::Sql(ADD_COURSE)),
    // A race that the file has as running is over as far as the other database can tell.
    (
        "races",
        "SELECT race, course, started_at, NULL, runs.id FROM runs JOIN races ON races.id = race
         WHERE time_ms IS NOT NULL",
        Add::Sql(ADD_RACE),
    ),
    ("runs", "SELECT * FROM runs", Add::Run),
    // From all of the runs, since the file's best may have been removed here. Fastest first, so no row changes twice.
    ("board rows", "SELECT race, id FROM runs WHERE time_ms IS NOT NULL ORDER BY time_ms, finished_at", Add::BoardRows),
    ("daily starts", "SELECT day, player, race FROM daily_starts", Add::Sql(daily::ADD_START)),
    ("daily tries", "SELECT day, key_tag FROM daily_tries", Add::Sql(daily::ADD_TRY)),
    (
        "uploads",
        "SELECT id, expires_at FROM uploads",
        Add::Sql(
            "INSERT INTO uploads (id, expires_at) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET expires_at = NULL WHERE uploads.expires_at IS NOT NULL AND $2 IS NULL",
        ),
    ),
];

pub(super) async fn import(backend: &Backend, file: &Path) -> Result<Vec<(&'static str, u64)>, StoreError> {
    if !file.is_file() {
        return Err(StoreError::Refused(format!("there is no file at {}", file.display())));
    }
    let source = SqliteFile::open(file).await.map_err(|error| StoreError::Refused(error.to_string()))?;
    let added = copy_from(backend, &source).await;
    source.close().await;
    let added = added?;
    // The file may know of removals that this database does not.
    if removal::apply(backend).await? {
        backend.erase_deleted().await?;
    }
    Ok(added)
}

async fn copy_from(backend: &Backend, source: &SqliteFile) -> Result<Vec<(&'static str, u64)>, StoreError> {
    let (mut snapshot, mut counts) = (source.readers.begin().await?, Vec::new());
    for (name, select, how) in TABLES {
        let (mut chunks, mut added) = (sqlx::query(select).fetch(&mut *snapshot).try_chunks(ROWS_PER_COMMIT), 0);
        while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
            let mut db = backend.write().await?;
            for row in &rows {
                added += add(&mut db, row, how).await?;
            }
            db.commit().await?;
        }
        counts.push((name, added));
    }
    Ok(counts)
}

/// Returns how many rows changed.
async fn add(db: &mut Transaction, row: &SqliteRow, how: Add) -> Result<u64, StoreError> {
    match how {
        Add::Sql(insert) => db.execute(insert, &values_of(row)?).await,
        Add::Run => Ok(RunRow::from_row(row)?.add(db).await?.into()),
        Add::BoardRows => {
            let (race, id) = <(String, i64)>::from_row(row)?;
            let Some(place) = RunPlace::find(db, &race, id).await? else { return Ok(0) };
            put_on_boards(db, &race, id, &place.names.name).await
        }
    }
}

/// By each column's declared type, since PostgreSQL wants to know the type of a NULL too.
fn values_of(row: &SqliteRow) -> sqlx::Result<Vec<Value<'_>>> {
    let values = row.columns().iter().map(|column| match column.type_info().name() {
        "INTEGER" => row.try_get(column.ordinal()).map(Value::Integer),
        _ => row.try_get(column.ordinal()).map(Value::Text),
    });
    values.collect()
}
