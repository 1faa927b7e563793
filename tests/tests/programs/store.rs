//! The store's shared suite, on SQLite.

#[path = "../shared/store_suite.rs"]
mod suite;

/// What to give `--database`, and whatever must live for as long as it is used.
fn database() -> (String, impl Sized) {
    let folder = tempfile::tempdir().unwrap();
    (folder.path().join("times.db").display().to_string(), folder)
}
