//! `GET /api/v1/leaderboards/{board}`.

use std::sync::Arc;

use axum::{
    Json,
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::header,
    response::{IntoResponse, Response},
};
use mazerace_protocol::{Board, api::BoardQuery, limits::PAGE_ROWS};
use serde::Deserialize;

use super::HttpError;
use crate::hub::Hub;

#[derive(Deserialize)]
pub(super) struct Wanted {
    format: Option<Format>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Csv,
}

pub(super) async fn leaderboard(
    State(hub): State<Arc<Hub>>,
    board: Result<Path<Board>, PathRejection>,
    query: Result<Query<BoardQuery>, QueryRejection>,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<Response, HttpError> {
    let (Path(board), Query(query), Query(wanted)) = (board?, query?, wanted?);
    if query.limit.is_some_and(|limit| !PAGE_ROWS.contains(&limit)) {
        return Err(HttpError::bad_parameter(format!("`limit` is from {} to {}.", PAGE_ROWS.start(), PAGE_ROWS.end())));
    }
    let page = hub.store.leaderboard(&board, &query).await?;
    Ok(match wanted.format {
        None | Some(Format::Json) => Json(page).into_response(),
        Some(Format::Csv) => {
            let file_name = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{board}.csv\""))];
            ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], file_name, page.to_csv()).into_response()
        }
    })
}
