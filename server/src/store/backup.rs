//! Copying the SQLite file while servers are using it.

use std::{fs, io, path::Path};

use sqlx::Connection;

use super::{Store, StoreError, sql::Backend, sqlite::with_suffix};

impl Store {
    /// Writes the database, as of one moment, to a new file that appears whole or not at all. Saves go on meanwhile.
    pub async fn back_up(&self, to: &Path) -> Result<(), StoreError> {
        let Backend::Sqlite(file) = &self.backend else {
            return Err(StoreError::Refused("this is for a SQLite file; back PostgreSQL up with pg_dump".into()));
        };
        let cannot =
            |cause: &dyn std::fmt::Display| StoreError::Refused(format!("cannot write {}: {cause}", to.display()));
        if to.exists() {
            return Err(cannot(&"it is already there, and was left untouched"));
        }
        let partial = with_suffix(to, &format!(".{}.partial", self.server_id()));
        let partial = std::path::absolute(partial).map_err(|error| cannot(&error))?;
        let name = partial.to_str().ok_or_else(|| cannot(&"its path is not UTF-8"))?;
        fs::File::create_new(&partial).map_err(|error| cannot(&error))?;

        let copy = async {
            let mut connection = file.connect_read_only().await?;
            sqlx::query("VACUUM INTO $1").bind(name).execute(&mut connection).await?;
            connection.close().await?;
            Ok::<_, sqlx::Error>(put_in_place(&partial, to)?)
        };
        copy.await.map_err(|error| {
            let _ = fs::remove_file(&partial);
            cannot(&error)
        })
    }
}

fn put_in_place(partial: &Path, to: &Path) -> io::Result<()> {
    fs::File::options().write(true).open(partial)?.sync_all()?;
    fs::rename(partial, to)?;
    // The new name lasts only once its folder is synced, which Windows neither needs nor allows.
    partial.parent().filter(|_| cfg!(unix)).map_or(Ok(()), |folder| fs::File::open(folder)?.sync_all())
}
