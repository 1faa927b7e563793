//! `GET /api/v1/races/{race}`.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    response::{IntoResponse, Response},
};
use mazerace_protocol::RaceId;

use super::HttpError;
use crate::hub::Hub;

pub(super) async fn replay(
    State(hub): State<Arc<Hub>>,
    id: Result<Path<RaceId>, PathRejection>,
) -> Result<Response, HttpError> {
    let Path(id) = id?;
    // A client may ask the moment that it has `results`, which do not wait for the database.
    hub.saver.catch_up().await;
    let race = hub.store.race(&id).await?;
    let race = race.ok_or_else(|| HttpError::not_found("No race with that id is over and has a finisher."))?;
    Ok(hub.workshop.run(race.bytes(), || race.decode().map(|replay| Json(replay).into_response())).await??)
}
