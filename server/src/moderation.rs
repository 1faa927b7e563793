//! What an operator, or the host of the game's own server, needs in order to remove something from the boards.

use std::{path::PathBuf, sync::Arc};

use futures_util::future::BoxFuture;
use mazerace_protocol::{ClubId, api::Entry};

use crate::{
    Config,
    saver::{Spool, commit_spool},
    store::{
        Location, Store, StoreError,
        clubs::{Access, Clubs},
    },
};

/// Saves the times that are waiting in the data folder, so that a removal finds them, and leaves no copy there.
pub async fn save_spooled(store: &Store, config: &Config) -> Result<(), StoreError> {
    let location = Location::of(config).map_err(refused)?;
    commit_spool(store, Spool::folder(&config.data_dir, &location)).await.map_err(refused)
}

/// Shows "(removed)" in place of this row's name on every board and in every replay under `data_dir`, whether or not a
/// server is running there. The times stay. Returns how many runs had the name.
///
/// Boxed, so that the game does not compile the store again.
pub fn remove_board_name(data_dir: PathBuf, row: &Entry) -> BoxFuture<'_, Result<u64, StoreError>> {
    Box::pin(async move {
        let config = Config::new(data_dir);
        let Some(name) = row.name.parse().ok().filter(|_| Store::missing_file(&config).is_none()) else { return Ok(0) };
        let store = Store::open(&config).await.map_err(refused)?;
        let removed = async {
            save_spooled(&store, &config).await?;
            store.remove_name(&name).await
        };
        let removed = removed.await;
        store.close().await;
        removed
    })
}

/// A pass with which a new key becomes one of those of a club's owner.
pub async fn owners_pass(store: Arc<Store>, config: &Config, club: &ClubId) -> Result<String, StoreError> {
    let clubs = Clubs::new(store, config.limits.club_expiry());
    clubs.open(club, Access::Write).await.map_err(refused)?.issue_pass(None).await.map_err(refused)
}

fn refused(cause: impl ToString) -> StoreError {
    StoreError::Refused(cause.to_string())
}
