//! Where boards and replays come from.

use mazerace_protocol::api::{BoardQuery, Leaderboard};
use mazerace_protocol::{Board, RaceId, Replay, ServerUrl};

use super::errand::Trouble;
use crate::host::SoloServer;
use crate::net::api;
use crate::window::app::App;

#[derive(Clone)]
pub(super) struct Source {
    /// None stands for this computer, whose solo and hosted races share one database.
    pub(super) server: Option<ServerUrl>,
    solo_server: SoloServer,
}

impl Source {
    pub(super) fn new(app: &App, server: Option<ServerUrl>) -> Self {
        Self { server, solo_server: app.solo_server.clone() }
    }

    pub(super) async fn board(&self, board: &Board, query: &BoardQuery) -> Result<Leaderboard, Trouble> {
        Ok(api::leaderboard(&self.url().await?, board, query).await?)
    }

    /// Only a replay whose times hold is returned.
    pub(super) async fn replay(&self, race: &RaceId) -> Result<Replay, Trouble> {
        let replay = api::replay(&self.url().await?, race).await?;
        replay.verify()?;
        Ok(replay)
    }

    async fn url(&self) -> Result<ServerUrl, Trouble> {
        Ok(match &self.server {
            Some(server) => server.clone(),
            None => self.solo_server.url().await?,
        })
    }
}

/// Names a server, or this computer. Someone who is streaming keeps addresses to themselves.
pub(super) fn label(app: &App, server: Option<&ServerUrl>) -> String {
    match server {
        None => t!("this-computer"),
        Some(_) if app.preferences().hide_invite => t!("server-hidden"),
        Some(server) => server.label().into(),
    }
}
