//! The table of routes.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::State,
    http::{StatusCode, Uri, header},
    middleware,
    response::{IntoResponse, Redirect},
    routing::{get, post},
};
use mazerace_protocol::api::RoomList;

use super::{
    boards,
    caller::{self, Guest, Peer},
    clubs,
    error::HttpError,
    invite_server, metrics, origin, pages, player, races, upgrade, uploads,
};
use crate::{https::Https, hub::Hub, tunnel::PROOF_ROUTE};

pub(super) fn router(hub: &Arc<Hub>) -> Router {
    Router::new()
        .route("/ws", get(upgrade::upgrade))
        .route("/api/v1/leaderboards/{board}", get(boards::leaderboard))
        .route("/api/v1/races/{race}", get(races::replay))
        .route("/api/v1/rooms", get(rooms))
        .route("/api/v1/mazes", post(uploads::upload))
        .merge(clubs::routes())
        .merge(player::routes())
        .route("/browser/invite-server", get(invite_server::current))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics::scrape))
        .merge(pages::routes())
        .method_not_allowed_fallback(async || {
            HttpError::new(StatusCode::METHOD_NOT_ALLOWED, "bad_method", "This address does not take that method.")
        })
        .layer(middleware::from_fn_with_state(Arc::clone(hub), origin::refuse_other_sites))
        .layer(middleware::from_fn_with_state(Arc::clone(hub), caller::identify_and_limit))
        // Outside the limits, so that a flood does not make a working tunnel look dead.
        .route(&format!("/{PROOF_ROUTE}"), get(prove_tunnel))
        .with_state(Arc::clone(hub))
}

/// For plain HTTP, when the server has HTTPS.
pub(super) fn insecure_router(hub: &Arc<Hub>, https: &Https) -> Router {
    let server = https.url.clone();
    let redirect = async move |uri: Uri| {
        Redirect::temporary(&format!("{server}{}", uri.path_and_query().map_or("/", |it| it.as_str())))
    };
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics::scrape));
    routes.fallback(redirect).with_state(Arc::clone(hub))
}

async fn prove_tunnel(State(hub): State<Arc<Hub>>, Extension(peer): Extension<Peer>) -> impl IntoResponse {
    let proof = peer.is_tunnel.then(|| hub.tunnel.proof().to_owned()).ok_or(StatusCode::NOT_FOUND);
    ([(header::CACHE_CONTROL, "no-store")], proof)
}

/// Fails while the server drains, so that a load balancer sends new players elsewhere.
async fn health(State(hub): State<Arc<Hub>>) -> (StatusCode, &'static str) {
    if hub.directory.is_draining() {
        (StatusCode::SERVICE_UNAVAILABLE, "draining\n")
    } else if hub.https.get().is_some_and(|https| !https.has_certificate()) {
        (StatusCode::SERVICE_UNAVAILABLE, "no certificate\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn rooms(State(hub): State<Arc<Hub>>, guest: Option<Extension<Guest>>) -> Json<RoomList> {
    Json(RoomList { rooms: if guest.is_some() { Vec::new() } else { hub.cluster.public_rooms().await } })
}
