//! When a database that is too large to rewrite at a player's request is rewritten.

use std::{convert::Infallible, time::Duration};

use tokio::time::sleep;

use super::Hub;
use crate::store::Rewrite;

const HOUR: Duration = Duration::from_secs(3600);

impl Hub {
    pub(crate) async fn keep_erasing(&self) -> Infallible {
        loop {
            for hour in 0..24 {
                self.erase_at(hour).await;
                sleep(HOUR).await;
            }
        }
    }

    /// Saves wait for a rewrite, so a long one is left for an hour without rooms, but not for more than a day.
    pub(super) async fn erase_at(&self, hour: u8) {
        let is_due = hour == 0 || self.directory.rooms().is_empty();
        self.store.catch_up_on_erasing(if is_due { Rewrite::AnySize } else { Rewrite::WithinAllowance }).await;
    }
}
