//! The store's shared suite, on PostgreSQL.

use mazerace_tests::postgres::Postgres;

#[path = "../shared/store_suite.rs"]
mod suite;

/// What to give `--database`, and whatever must live for as long as it is used.
fn database() -> (String, impl Sized) {
    let postgres = Postgres::start();
    (postgres.url(), postgres)
}
