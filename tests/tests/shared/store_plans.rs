//! No query that a player can cause reads a whole table.

use std::{fs, path::Path};

/// Only an operator's commands, or opening the database, run the queries in these.
const UNREACHABLE: [&str; 4] = ["backup.rs", "import.rs", "removal.rs", "sqlite.rs"];
/// Each has one row.
const SMALL_TABLES: [&str; 2] = ["daily_secret", "erasure"];
/// These queries run as the database opens, and read an index of only the rows that they are to fill.
const AT_OPENING: &str = "search_key IS NULL";

/// Read from the store's source, so that a new query cannot be forgotten.
fn queries() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../server/src/store");
    let folders = [folder.join("clubs"), folder];
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let mut queries = Vec::new();
    for file in files.filter(|file| file.is_file() && !UNREACHABLE.iter().any(|name| file.ends_with(name))) {
        let source = fs::read_to_string(file).unwrap();
        let is_query = |text: &&str| ["SELECT ", "INSERT ", "UPDATE ", "DELETE "].iter().any(|it| text.starts_with(it));
        queries.extend(source.split('"').filter(is_query).map(String::from));
    }
    queries
}

#[tokio::test]
async fn every_query_on_a_players_path_uses_an_index() {
    let (database, _alive) = crate::store::database();
    super::open(&database).await.close().await;
    let queries = queries();
    assert!(queries.len() > 90, "only {} queries were found", queries.len());
    let mut faults = Vec::new();
    let reads_one_row = |sql: &str| SMALL_TABLES.iter().any(|table| sql.contains(table));
    for sql in queries.iter().filter(|sql| !reads_one_row(sql) && !sql.contains(AT_OPENING)) {
        let scans = crate::store::table_scans(&database, sql).await;
        faults.extend(scans.iter().map(|scan| format!("{scan}\n    in {sql}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(crate::store::table_scans(&database, "SELECT * FROM bests WHERE steps = 1").await.len(), 1);
}
