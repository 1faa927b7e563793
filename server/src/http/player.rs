//! The routes that are about the caller: their daily maze, their times, and the copy of their key that a browser keeps.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::Bytes,
    extract::{
        DefaultBodyLimit, Query,
        rejection::{BytesRejection, QueryRejection},
    },
    http::{HeaderMap, StatusCode, header},
    middleware,
    response::IntoResponse,
    routing::{delete, get},
};
use jiff::Timestamp;
use mazerace_protocol::{Name, PlayerTag, api::DailyStatus};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{caller::Player, clubs::forbid_storing, error::HttpError};
use crate::hub::{Hub, day_of};

/// In hexadecimal, it just fits a cookie.
const MAX_BACKUP_BYTES: usize = 2000;
/// The longest that browsers allow.
const BACKUP_LIFE_S: u32 = 400 * 24 * 60 * 60;

#[derive(Deserialize)]
struct TimesQuery {
    name: Name,
}

pub(super) fn routes() -> Router<Arc<Hub>> {
    Router::new()
        .route("/api/v1/daily", get(daily))
        .route("/api/v1/times", delete(delete_times))
        .route("/browser/backup", get(read_backup).put(write_backup))
        .layer(DefaultBodyLimit::max(MAX_BACKUP_BYTES))
        .layer(middleware::map_response(forbid_storing))
}

async fn daily(player: Player) -> Result<Json<DailyStatus>, HttpError> {
    let _turn = player.turn().await?;
    Ok(Json(player.hub.store.daily_status(day_of(Timestamp::now()), &player.key).await?))
}

async fn delete_times(
    player: Player,
    query: Result<Query<TimesQuery>, QueryRejection>,
) -> Result<Json<Value>, HttpError> {
    let (tag, _turn) = (PlayerTag::of(&player.key, &query?.name), player.turn().await?);
    Ok(Json(json!({ "deleted": player.hub.store.remove_player(&tag).await? })))
}

/// Safari clears what scripts store after a week without a visit, but not a cookie that the server set. The server
/// keeps no copy. Without a `Path`, the cookie comes back only to this folder, under whatever prefix it has.
async fn write_backup(headers: HeaderMap, body: Result<Bytes, BytesRejection>) -> Result<impl IntoResponse, HttpError> {
    let is_secure = headers.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let (name, value, secure) = (backup_name(&headers), hex::encode(body?), if is_secure { "; Secure" } else { "" });
    let cookie = format!("{name}={value}; Max-Age={BACKUP_LIFE_S}; HttpOnly; SameSite=Strict{secure}");
    Ok((StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]))
}

async fn read_backup(headers: HeaderMap) -> Vec<u8> {
    let prefix = backup_name(&headers) + "=";
    let lines = headers.get_all(header::COOKIE).into_iter().filter_map(|line| line.to_str().ok());
    let value = lines.flat_map(|line| line.split(';')).find_map(|cookie| cookie.trim().strip_prefix(&prefix));
    value.and_then(|value| hex::decode(value).ok()).unwrap_or_default()
}

/// Cookies ignore the port, and two servers on one computer must not overwrite each other's.
fn backup_name(headers: &HeaderMap) -> String {
    let host = headers.get(header::HOST).map_or(&[][..], |host| host.as_bytes());
    format!("people-1-{}", hex::encode(&Sha256::digest(host)[..4]))
}
