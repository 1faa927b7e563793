//! The daily maze: the secret that it follows from, and who has had their try.

use jiff::civil::Date;
use mazerace_maze::Seed;
use mazerace_protocol::{Board, KeyTag, PlayerTag, RaceId};
use sha2::{Digest, Sha256};

use super::{
    backend::Backend,
    error::StoreError,
    mazes::StoredMaze,
    transaction::{Transaction, values},
};

pub(super) const ADD_TRY: &str = "INSERT INTO daily_tries (day, key_tag) VALUES ($1, $2) ON CONFLICT DO NOTHING";
pub(super) const ADD_START: &str =
    "INSERT INTO daily_starts (day, player, race) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";

/// What all the daily mazes of one database follow from.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct DailySecret(String);

impl DailySecret {
    pub(crate) fn seed(&self, day: Date) -> Seed {
        let hash = Sha256::digest(format!("{day}\n{}", self.0));
        Seed::from_bits(u64::from_le_bytes(std::array::from_fn(|index| hash[index])))
    }
}

/// Also the maze of the times that the day has already, which may come from an import or an earlier release.
pub(super) async fn source(backend: &Backend, day: Date) -> Result<(DailySecret, Option<StoredMaze>), StoreError> {
    let mut db = backend.read_ranks().await?;
    let secret = db.row("SELECT secret FROM daily_secret", values![]).await?;
    let (secret,) = secret.ok_or_else(|| StoreError::unreadable("the table daily_secret is empty"))?;
    let sql = "SELECT tiles FROM races JOIN courses ON courses.id = course JOIN mazes ON mazes.id = maze
               WHERE races.id = (SELECT race FROM bests WHERE board = $1 ORDER BY bot, player LIMIT 1)";
    Ok((DailySecret(secret), db.row(sql, values![&*Board::Daily(day).to_string()]).await?))
}

/// Whether `board` is a day's, and has times from another maze than that of `race`. They could not be compared.
pub(super) async fn has_other_maze(db: &mut Transaction, board: &str, race: &str) -> Result<bool, StoreError> {
    if !matches!(board.parse(), Ok(Board::Daily(_))) {
        return Ok(false);
    }
    let sql = "SELECT count(*) FROM races AS own JOIN races AS other ON other.course <> own.course
               WHERE own.id = $2 AND other.id = (SELECT race FROM bests WHERE board = $1 ORDER BY bot, player LIMIT 1)";
    Ok(db.count(sql, values![board, race]).await? > 0)
}

/// `player` finds a try from before format 3, which belonged to a key and a name together.
pub(super) async fn is_spent(
    backend: &Backend,
    day: Date,
    key: &KeyTag,
    player: Option<&PlayerTag>,
) -> Result<bool, StoreError> {
    let sql = "SELECT (SELECT count(*) FROM daily_tries WHERE day = $1 AND key_tag = $2)
                    + (SELECT count(*) FROM daily_starts WHERE day = $1 AND player = $3)";
    let day = day.to_string();
    Ok(backend.read().await?.count(sql, values![&*day, key.as_str(), player.map(PlayerTag::as_str)]).await? > 0)
}

/// Only a key's first try becomes the start that counts.
pub(super) async fn add_try(
    db: &mut Transaction,
    day: Date,
    race: &RaceId,
    key: &KeyTag,
    player: &PlayerTag,
) -> Result<(), StoreError> {
    if db.execute(ADD_TRY, values![&*day.to_string(), key.as_str()]).await? > 0 {
        add_start(db, day, race, player).await?;
    }
    Ok(())
}

pub(super) async fn add_start(
    db: &mut Transaction,
    day: Date,
    race: &RaceId,
    player: &PlayerTag,
) -> Result<(), StoreError> {
    db.execute(ADD_START, values![&*day.to_string(), player.as_str(), &*race.0]).await.map(drop)
}

/// Whether this is the race that counts for the player on that day's board.
pub(super) async fn is_first_start(
    db: &mut Transaction,
    day: Date,
    race: &RaceId,
    player: &PlayerTag,
) -> Result<bool, StoreError> {
    let sql = "SELECT count(*) FROM daily_starts WHERE day = $1 AND player = $2 AND race = $3";
    Ok(db.count(sql, values![&*day.to_string(), player.as_str(), &*race.0]).await? > 0)
}
