//! The migrations of both databases. A database's format is the number of the last one that it has had.
//!
//! sqlx's own macros would embed them too, but would have SQLite compiled a second time, for the compiler.

use rust_embed::Embed;
use sqlx::{
    AssertSqlSafe, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// Not sqlx's usual name, since this table is also what marks a PostgreSQL schema as ours.
pub(super) const POSTGRES_TABLE: &str = "mazerace_migrations";

#[derive(Embed)]
#[folder = "migrations"]
struct Files;

pub(super) fn sqlite() -> Migrator {
    migrator("sqlite/")
}

pub(super) fn postgres() -> Migrator {
    let mut migrator = migrator("postgres/");
    migrator.dangerous_set_table_name(POSTGRES_TABLE);
    migrator
}

pub(super) fn latest_format(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// Of the files named `NUMBER_DESCRIPTION.sql` in `folder`.
fn migrator(folder: &str) -> Migrator {
    let migrations = Files::iter().filter_map(|path| {
        let (number, description) = path.strip_prefix(folder)?.strip_suffix(".sql")?.split_once('_')?;
        let sql = String::from_utf8(Files::get(&path)?.data.into_owned()).ok()?;
        let description = description.replace('_', " ").into();
        Some(Migration::new(
            number.parse().ok()?,
            description,
            MigrationType::Simple,
            AssertSqlSafe(sql).into_sql_str(),
            false,
        ))
    });
    Migrator::with_migrations(migrations.collect())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn the_embedded_migrations_are_those_that_sqlx_reads_from_the_folders() {
        let facts = |migrator: Migrator| {
            Vec::from_iter(migrator.iter().map(|each| (each.version, each.description.clone(), each.checksum.clone())))
        };
        for (folder, embedded) in [("migrations/sqlite", sqlite()), ("migrations/postgres", postgres())] {
            assert_eq!(facts(embedded), facts(Migrator::new(Path::new(folder)).await.unwrap()));
        }
    }
}
