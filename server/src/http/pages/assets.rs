//! `GET /assets/{name}`: the pages' style, scripts and pictures, which are compiled in.

use axum::{
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};

use crate::http::HttpError;

macro_rules! assets {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../../web/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = assets![
    "icon.svg",
    "logo.svg",
    "theme.css",
    "pages.css",
    "dom.js",
    "live.js",
    "progress.js",
    "replay.js",
    "room.js",
    "socket.js",
    "stage.js",
    "standings.js",
    "tiles.js",
    "tokens.js",
];

/// A browser asks each time whether its copy is current, so that an upgraded server never runs old scripts.
pub(super) async fn asset(Path(name): Path<String>, request: HeaderMap) -> Result<Response, HttpError> {
    let found = ASSETS.iter().find(|(known, _)| *known == name);
    let &(_, text) = found.ok_or_else(|| HttpError::not_found("There is no such asset."))?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let tag = format!("\"{}\"", hex::encode(&Sha256::digest(text)[..8]));
    // A proxy that compresses marks the tag as weak, with a prefix.
    let is_current = request.get(header::IF_NONE_MATCH).is_some_and(|held| held.as_bytes().ends_with(tag.as_bytes()));
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache"), (header::ETAG, &tag)];
    Ok(if is_current { (StatusCode::NOT_MODIFIED, headers).into_response() } else { (headers, text).into_response() })
}
