//! `GET /ws`. The handshake is done here, and not by axum, to get the bare socket back.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension,
    body::Body,
    extract::{Request, State},
    http::StatusCode,
    response::Response,
};
use hyper::upgrade::{OnUpgrade, Parts};
use hyper_util::rt::TokioIo;
use mazerace_room::failures::rate_limited;
use tungstenite::handshake::server::create_response_with_body;

use super::{caller::Caller, error::HttpError};
use crate::{hub::Hub, socket, stream::Stream};

/// Nobody knows when a connection will close, so this is only a suggestion.
const RETRY_WHEN_FULL: Duration = Duration::from_secs(10);

pub(super) async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Extension(Caller(address)): Extension<Caller>,
    mut request: Request,
) -> Result<Response, HttpError> {
    let response = create_response_with_body(&request, Body::empty).map_err(|error| {
        HttpError::new(StatusCode::BAD_REQUEST, "bad_handshake", format!("This address takes a WebSocket. {error}"))
    })?;
    let slot = hub.addresses.connect(address, Instant::now());
    let slot = slot.ok_or_else(|| rate_limited("connections from your address", RETRY_WHEN_FULL))?;
    let upgrading = hyper::upgrade::on(&mut request);
    hub.sockets.clone().spawn(async move {
        if let Some((stream, early)) = take_socket(upgrading).await {
            socket::serve(&hub, stream, early, address).await;
        }
        drop(slot);
    });
    Ok(response)
}

/// Copies what has been read ahead, which frees the much larger buffer that it is in.
async fn take_socket(upgrading: OnUpgrade) -> Option<(Stream, Vec<u8>)> {
    let Parts { io, read_buf, .. } = upgrading.await.ok()?.downcast::<TokioIo<Stream>>().ok()?;
    Some((io.into_inner(), read_buf.to_vec()))
}
