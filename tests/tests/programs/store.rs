//! The store's shared suite, on SQLite.

use std::path::Path;

use sqlx::{AssertSqlSafe, ConnectOptions, Row, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions};

#[path = "../shared/store_suite.rs"]
mod suite;

/// What to give `--database`, and whatever must live for as long as it is used.
pub(crate) fn database() -> (String, impl Sized) {
    let folder = tempfile::tempdir().unwrap();
    (folder.path().join("times.db").display().to_string(), folder)
}

async fn connect(database: &str) -> SqliteConnection {
    SqliteConnectOptions::new().filename(database).create_if_missing(true).connect().await.unwrap()
}

async fn make_format_1(database: &str) {
    let mut connection = connect(database).await;
    sqlx::query("PRAGMA application_id = 0x4D415A45").execute(&mut connection).await.unwrap();
    let migrator = Migrator::new(Path::new("../server/migrations/sqlite")).await.unwrap();
    migrator.run_to(1, &mut connection).await.unwrap();
}

pub(crate) async fn stored_bytes(database: &str) -> Vec<u8> {
    ["", "-wal"].iter().flat_map(|suffix| std::fs::read(format!("{database}{suffix}")).unwrap_or_default()).collect()
}

/// The steps of a query's plan that read a whole table or index.
pub(crate) async fn table_scans(database: &str, sql: &str) -> Vec<String> {
    let explain = sqlx::raw_sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
    let plan = explain.fetch_all(&mut connect(database).await).await.unwrap();
    let steps = Vec::from_iter(plan.iter().map(|step| step.get::<String, _>("detail")));
    let is_subquery = |name: &str| {
        steps.iter().any(|step| step.strip_prefix("CO-ROUTINE ").or(step.strip_prefix("MATERIALIZE ")) == Some(name))
    };
    let is_scan = |step: &&String| match step.strip_prefix("SCAN ") {
        Some(name) => name != "CONSTANT ROW" && !is_subquery(name),
        None => step.contains("AUTOMATIC") || step.contains("ANY("),
    };
    steps.iter().filter(is_scan).cloned().collect()
}
