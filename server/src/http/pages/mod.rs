//! The web pages. Their style and scripts are in `client/web/assets/`, and their sentences in `text/locales/`.
//!
//! Every link is relative, so the pages work under any path prefix without knowing it.

mod assets;
mod board;
mod board_title;
mod club;
mod code_form;
mod error;
mod home;
mod illustration;
mod language;
mod layout;
mod links;
mod maze;
mod not_found;
mod play;
mod public_rooms;
mod replay;
mod request;
mod room;
mod script;
mod waiting;

use std::sync::Arc;

use axum::{Router, middleware, routing::get};

use crate::hub::Hub;

pub(super) fn routes() -> Router<Arc<Hub>> {
    Router::new()
        .route("/", get(home::page))
        .route("/play", get(play::page))
        .route("/daily", get(play::daily))
        .route("/me", get(play::me))
        .route("/levels", get(play::levels))
        .route("/editor", get(play::editor))
        .route("/solvers", get(play::solvers))
        .route("/print", get(play::print))
        .route("/lab", get(play::lab))
        .route("/m/{*maze}", get(maze::page))
        .route("/c/{*club}", get(club::page))
        .route("/browser/waiting", get(waiting::items))
        .route("/r", get(room::submit_code))
        .route("/r/{*code}", get(room::page))
        .route("/R/{*code}", get(room::page))
        .route("/replay/{*race}", get(replay::page))
        .fallback(not_found::page)
        .layer(middleware::from_fn(language::remember_choice))
        .layer(middleware::from_fn(links::unglue))
        .route("/assets/{*path}", get(assets::asset))
}
