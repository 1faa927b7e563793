//! Opening one of a server's pages in the player's browser.

use egui::{Context, OpenUrl};
use mazerace_protocol::ServerUrl;

use super::pending_request::PendingRequest;
use crate::host::HostError;
use crate::net::redirect;
use crate::window::app::App;

#[derive(Default)]
pub(super) struct BrowserTab(PendingRequest<String>);

impl BrowserTab {
    /// Without a `server`, the page is this computer's, whose server may have to start first.
    pub(super) fn open(
        &mut self,
        app: &App,
        server: Option<ServerUrl>,
        link: impl FnOnce(ServerUrl) -> String + Send + 'static,
    ) {
        let own = app.solo_server.clone();
        self.0.start(async move {
            let server = if let Some(server) = server { server } else { own.url().await? };
            Ok(redirect::once_to(link(server)).await.map_err(HostError::Listen)?)
        });
    }

    pub(super) fn update(&mut self, ctx: &Context, app: &mut App) {
        if let Some(link) = self.0.take_or_warn(app) {
            ctx.open_url(OpenUrl::new_tab(link));
        }
    }
}
