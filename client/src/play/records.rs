//! One server's boards and replays.

use std::time::Duration;

use mazerace_game::{Routes, Solo};
use mazerace_protocol::api::{BoardQuery, Entry, Leaderboard};
use mazerace_protocol::{Board, PlayerTag, RaceId, Replay, ServerUrl};
use mazerace_session::Identity;

use super::user_error::UserError;
use crate::host::SoloServer;
use crate::net::api;
use crate::profile::Profile;

#[derive(Clone)]
pub(crate) struct Records {
    source: Source,
    /// Who the player is there, once they have a name.
    identity: Option<Identity>,
}

#[derive(Clone)]
enum Source {
    Server(ServerUrl),
    /// Its solo and hosted races share one database.
    ThisComputer(SoloServer),
}

impl Records {
    /// No `server` stands for this computer.
    pub(crate) fn new(server: Option<ServerUrl>, solo_server: &SoloServer, profile: &Profile) -> Self {
        let identity = profile.credentials().map(|player| player.identity(server.as_ref()));
        Self { source: server.map_or_else(|| Source::ThisComputer(solo_server.clone()), Source::Server), identity }
    }

    pub(super) fn at(server: ServerUrl, identity: Identity) -> Self {
        Self { source: Source::Server(server), identity: Some(identity) }
    }

    /// What these boards know the player by.
    pub(crate) fn tag(&self) -> Option<PlayerTag> {
        self.identity.as_ref().map(Identity::tag)
    }

    pub(crate) async fn board(&self, board: &Board, query: &BoardQuery) -> Result<Leaderboard, UserError> {
        Ok(api::leaderboard(&self.url().await?, board, query).await?)
    }

    /// Only a replay whose times hold is returned.
    pub(crate) async fn replay(&self, race: &RaceId) -> Result<Replay, UserError> {
        let replay = api::replay(&self.url().await?, race, self.identity.as_ref().map(|it| &it.key)).await?;
        replay.verify()?;
        Ok(replay)
    }

    /// That of a race which has only just closed.
    pub(crate) async fn fresh_replay(&self, race: &RaceId) -> Result<Replay, UserError> {
        let mut replay = self.replay(race).await;
        for delay in Routes::FETCH_DELAYS_MS {
            if replay.is_ok() {
                break;
            }
            tokio::time::sleep(Duration::from_millis(delay)).await;
            replay = self.replay(race).await;
        }
        replay
    }

    pub(crate) async fn ghost_of_row(&self, row: &Entry) -> Result<Solo, UserError> {
        Solo::ghost_of_row(&self.replay(&row.race).await?, row, crate::text::language())
            .ok_or_else(|| UserError(t!("ghost-missing")))
    }

    /// A race against the player's best on that course.
    pub(crate) async fn own_ghost(&self, course: &Board) -> Result<Solo, UserError> {
        let query = BoardQuery { limit: Some(1), player: self.tag(), around: true, ..BoardQuery::default() };
        let own = self.board(course, &query).await?.entries.into_iter().find(|entry| entry.you);
        self.ghost_of_row(&own.ok_or_else(|| UserError(t!("ghost-no-time")))?).await
    }

    async fn url(&self) -> Result<ServerUrl, UserError> {
        Ok(match &self.source {
            Source::Server(server) => server.clone(),
            Source::ThisComputer(server) => server.url().await?,
        })
    }
}
