//! Getting into a room, from whichever screen.

use egui_macroquad::egui::Ui;
use mazerace_maze::Maze;
use mazerace_protocol::{Invite, RoomCode, ServerUrl, Settings};
use mazerace_session::{Entry, Identity};

use super::errand::{Errand, Trouble};
use super::room::{Room, Venue};
use super::solo::Solo;
use crate::host::OwnServer;
use crate::net::{Connection, api, enter};

use crate::window::app::App;
use crate::window::navigation::Go;

/// A new attempt cancels the one before.
#[derive(Default)]
pub(super) struct Entrance(Errand<(Connection, Venue)>);

impl Entrance {
    pub(super) fn solo(&mut self, app: &App, solo: Solo) {
        self.solo_once_fetched(app, async { Ok(solo) });
    }

    pub(super) fn solo_once_fetched(
        &mut self,
        app: &App,
        solo: impl Future<Output = Result<Solo, Trouble>> + Send + 'static,
    ) {
        let server = app.solo_server.clone();
        self.attempt(app, async move |identity| {
            let Solo { settings, maze, challenge } = solo.await?;
            Ok((create(identity, server.url().await?, settings, maze, false).await?, Venue::Solo(challenge)))
        });
    }

    /// Opens a room on `server`, or else on a server of the game's own.
    pub(super) fn host(&mut self, app: &App, server: Option<ServerUrl>, maze: Option<Maze>, watch: bool) {
        let data_dir = app.data_dir.clone();
        self.attempt(app, async move |identity| {
            let mut settings = Settings::default();
            let (server, venue) = match server {
                Some(server) => (server, Venue::Remote),
                None => {
                    settings.public = true;
                    let own = OwnServer::for_guests(data_dir).await?;
                    (own.url(), Venue::Hosting(own))
                }
            };
            Ok((create(identity, server, settings, maze, watch).await?, venue))
        });
    }

    /// Takes the player's seat back if they had one in that room.
    pub(super) fn join(&mut self, app: &App, invite: Invite, watch: bool) {
        let entry = app.profile.entry(&invite, watch);
        self.attempt(app, async move |identity| {
            Ok((enter::room(identity, invite.server, entry).await?, Venue::Remote))
        });
    }

    pub(super) fn join_by_code(&mut self, app: &App, code: RoomCode, watch: bool) {
        let recent = app.preferences().recent_servers.clone();
        self.attempt(app, async move |identity| {
            Ok((enter::by_code(identity, code, watch, recent).await?, Venue::Remote))
        });
    }

    pub(super) fn quick_race(&mut self, app: &App, server: ServerUrl) {
        self.attempt(app, async |identity| Ok((enter::quick_race(identity, server).await?, Venue::Remote)));
    }

    pub(super) fn fail(&mut self, trouble: impl Into<Trouble>) {
        self.0.fail(trouble);
    }

    /// Shows how the attempt is going, and goes to the room once the player is in it.
    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let arrival = self.0.take();
        self.0.show(ui, &t!("connecting"));
        arrival.map_or(Go::Stay, |(connection, venue)| Go::to(Room::new(app, connection, venue)))
    }

    /// For a screen that has no place for [`Entrance::show`]: a failure becomes a toast.
    pub(super) fn arrived(&mut self, app: &mut App) -> Go {
        self.room(app).map_or(Go::Stay, Go::to)
    }

    pub(super) fn room(&mut self, app: &mut App) -> Option<Room> {
        self.0.take_or_warn(app).map(|(connection, venue)| Room::new(app, connection, venue))
    }

    fn attempt<F>(&mut self, app: &App, enter: impl FnOnce(Identity) -> F)
    where
        F: Future<Output = Result<(Connection, Venue), Trouble>> + Send + 'static,
    {
        match app.profile.identity() {
            Some(identity) => self.0.start(enter(identity)),
            None => self.0.fail(Trouble(t!("name-invisible"))),
        }
    }
}

async fn create(
    identity: Identity,
    server: ServerUrl,
    mut settings: Settings,
    maze: Option<Maze>,
    watch: bool,
) -> Result<Connection, Trouble> {
    if let Some(maze) = maze {
        settings.maze = api::upload(&server, &maze).await?;
    }
    Ok(enter::room(identity, server, Entry::Create { settings, watch }).await?)
}
