//! Deleting a club, or a member's runs. The names go at once, and the rest in commits too short to hold up a save.

use jiff::Timestamp;

use super::{ClubError, Clubs, Visit, challenge_tag, note_members_changed};
use crate::store::{
    Rewrite, StoreError, StoredMaze,
    transaction::{Transaction, values},
};

const ROWS_PER_COMMIT: u32 = 50;

impl Visit<'_> {
    /// Returns once nobody can find it. [`Clubs::sweep`] does the rest.
    pub(crate) async fn delete(self) -> Result<(), ClubError> {
        let Self { mut club, .. } = self.require_owner()?;
        erase_names(&mut club.db, &club.id).await?;
        Ok(club.db.commit().await?)
    }
}

impl Clubs {
    /// Removes all that is left of the clubs that have been deleted or have expired.
    pub(crate) async fn sweep(&self) -> Result<(), StoreError> {
        let (backend, cutoff) = (&self.store.backend, self.cutoff(Timestamp::now()));
        let expired: Vec<(String,)> =
            backend.read().await?.rows("SELECT id FROM clubs WHERE used_at <= $1", values![cutoff]).await?;
        for (club,) in &expired {
            let mut db = backend.write().await?;
            // A race may have been saved meanwhile, which is a use.
            if db.count("SELECT count(*) FROM clubs WHERE id = $1 AND used_at <= $2", values![&**club, cutoff]).await?
                == 0
            {
                continue;
            }
            erase_names(&mut db, club).await?;
            while delete_some_races(&mut db, club).await? || delete_an_event(&mut db, club).await? {
                db.commit().await?;
                db = backend.write().await?;
            }
            db.execute("UPDATE clubs SET used_at = NULL WHERE id = $1", values![&**club]).await?;
            db.commit().await?;
        }
        if !expired.is_empty() {
            backend.erase_owed(Rewrite::WithinAllowance).await;
        }
        Ok(())
    }

    /// Of someone who has been removed. No reader shows what is left if this is cut short.
    pub(super) async fn purge_member(&self, tag: &str) -> Result<(), StoreError> {
        let backend = &self.store.backend;
        for sql in [
            "DELETE FROM runs WHERE (race, id) IN (SELECT race, id FROM runs WHERE player = $1 LIMIT $2)",
            "DELETE FROM tries WHERE entrant = $1 AND race IN (SELECT race FROM tries WHERE entrant = $1 LIMIT $2)",
        ] {
            loop {
                let mut db = backend.write().await?;
                if db.execute(sql, values![tag, ROWS_PER_COMMIT]).await? == 0 {
                    break;
                }
                db.commit().await?;
            }
        }
        backend.erase_owed(Rewrite::WithinAllowance).await;
        Ok(())
    }
}

async fn erase_names(db: &mut Transaction, club: &str) -> Result<(), StoreError> {
    for sql in [
        "UPDATE clubs SET used_at = 0, name = '', time_zone = 'UTC', room = NULL WHERE id = $1",
        "DELETE FROM club_keys WHERE club = $1",
        "DELETE FROM club_members WHERE club = $1",
    ] {
        db.execute(sql, values![club]).await?;
    }
    note_members_changed(db, club).await
}

/// Returns whether there were any.
async fn delete_some_races(db: &mut Transaction, club: &str) -> Result<bool, StoreError> {
    let sql = "SELECT id, course FROM races WHERE club = $1 LIMIT $2";
    let races: Vec<(String, String)> = db.rows(sql, values![club, ROWS_PER_COMMIT]).await?;
    for (race, course) in &races {
        db.execute("DELETE FROM runs WHERE race = $1", values![&**race]).await?;
        db.execute("DELETE FROM races WHERE id = $1", values![&**race]).await?;
        let sql =
            "DELETE FROM courses WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM races WHERE course = $1) RETURNING maze";
        if let Some((maze,)) = db.row::<(String,)>(sql, values![&**course]).await? {
            delete_maze_unless_used(db, &maze).await?;
        }
    }
    Ok(!races.is_empty())
}

/// Returns whether there was one.
async fn delete_an_event(db: &mut Transaction, club: &str) -> Result<bool, StoreError> {
    let sql = "DELETE FROM club_events WHERE club = $1 AND id = (SELECT min(id) FROM club_events WHERE club = $1)
               RETURNING id, tiles";
    let Some((id, tiles)) = db.row::<(String, Option<String>)>(sql, values![club]).await? else { return Ok(false) };
    db.execute("DELETE FROM tries WHERE challenge = $1", values![&*challenge_tag(club, &id)]).await?;
    if let Some(tiles) = tiles {
        delete_maze_unless_used(db, &StoredMaze { tiles }.id()).await?;
    }
    Ok(true)
}

/// An upload that has been raced outside a club is someone else's too.
async fn delete_maze_unless_used(db: &mut Transaction, maze: &str) -> Result<(), StoreError> {
    db.execute("DELETE FROM uploads WHERE id = $1 AND expires_at IS NOT NULL", values![maze]).await?;
    let sql = "DELETE FROM mazes WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM courses WHERE maze = $1)
                                              AND NOT EXISTS (SELECT 1 FROM uploads WHERE id = $1)";
    db.execute(sql, values![maze]).await.map(drop)
}
