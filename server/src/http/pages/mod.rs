//! The web pages: the boards, a replay, and a room. Their style and scripts are in `server/web/`.
//!
//! Every link is relative, so the pages work under any path prefix without knowing it.

mod art;
mod assets;
mod board_name;
mod boards;
mod home;
mod page;
mod replay;
mod room;

use std::sync::Arc;

use axum::{Router, routing::get};

use crate::hub::Hub;

pub(super) fn routes() -> Router<Arc<Hub>> {
    Router::new()
        .route("/", get(home::page))
        .route("/r", get(room::by_form))
        .route("/r/{code}", get(room::page))
        .route("/r/{code}/", get(room::without_slash))
        .route("/replay/{race}", get(replay::page))
        .route("/assets/{name}", get(assets::asset))
}
