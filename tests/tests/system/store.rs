//! The store's shared suite, on PostgreSQL.

use std::path::Path;

use mazerace_tests::postgres::Postgres;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, migrate::Migrator};

#[path = "../shared/store_suite.rs"]
mod suite;

/// What to give `--database`, and whatever must live for as long as it is used.
pub(crate) fn database() -> (String, impl Sized) {
    let postgres = Postgres::start();
    (postgres.url(), postgres)
}

async fn connect(database: &str) -> PgConnection {
    PgConnection::connect(database).await.unwrap()
}

async fn make_format_1(database: &str) {
    let mut migrator = Migrator::new(Path::new("../server/migrations/postgres")).await.unwrap();
    migrator.dangerous_set_table_name("mazerace_migrations");
    migrator.run_to(1, &mut connect(database).await).await.unwrap();
}

/// Of our tables and their indexes.
pub(crate) async fn stored_bytes(database: &str) -> Vec<u8> {
    let mut connection = connect(database).await;
    sqlx::raw_sql("CHECKPOINT").execute(&mut connection).await.unwrap();
    let sql = "SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class
               WHERE relnamespace = current_schema()::regnamespace";
    sqlx::query_scalar::<_, Vec<u8>>(sql).fetch_all(&mut connection).await.unwrap().concat()
}

/// The steps of a query's plan that read a whole table, although the planner was told to avoid that.
pub(crate) async fn table_scans(database: &str, sql: &str) -> Vec<String> {
    let mut connection = connect(database).await;
    // A quoted number passes for a parameter of either type.
    let sql = (1..20).rev().fold(sql.to_owned(), |sql, number| sql.replace(&format!("${number}"), "'1'"));
    let explain = AssertSqlSafe(format!("SET enable_seqscan = off; EXPLAIN {sql}"));
    let plan = sqlx::raw_sql(explain).fetch_all(&mut connection).await.unwrap_or_else(|error| panic!("{error}: {sql}"));
    plan.iter().map(|step| step.get::<String, _>(0)).filter(|step| step.contains("Seq Scan")).collect()
}
