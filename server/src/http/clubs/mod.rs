//! `/api/v1/clubs`. Who may do what is decided in `store/clubs/`, inside each request's transaction.

mod body;
mod challenges;
mod members;
mod programs;
mod sheet;
mod table;

use std::{sync::Arc, time::Instant};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Path, rejection::PathRejection},
    http::{HeaderValue, StatusCode, header},
    middleware,
    response::Response,
    routing::{get, patch, post, put},
};
use jiff::tz::TimeZone;
use mazerace_protocol::{
    ClubId,
    api::clubs::{Club, ClubChange, ClubList, NewClub},
};
use mazerace_room::failures::{guests_only, rate_limited};

use self::body::Body;
use super::{caller::Player, error::HttpError};
use crate::{
    address_limits::Activity,
    hub::Hub,
    store::{
        StoreError,
        clubs::{Access, ClubSettings, Overview},
    },
};

const MAX_BODY_BYTES: usize = 16 * 1024;

type Ids<T> = Result<Path<T>, PathRejection>;

pub(super) fn routes() -> Router<Arc<Hub>> {
    let larger_body = DefaultBodyLimit::max(programs::MAX_BODY_BYTES);
    Router::new()
        .route("/api/v1/clubs", get(list).post(create))
        .route("/api/v1/clubs/{club}", get(show).patch(change).delete(delete))
        .route("/api/v1/clubs/{club}/sheet", get(sheet::sheet))
        .route("/api/v1/clubs/{club}/members", post(members::join))
        .route("/api/v1/clubs/{club}/members/{id}", patch(members::rename).delete(members::remove))
        .route("/api/v1/clubs/{club}/members/{id}/pass", post(members::pass))
        .route("/api/v1/clubs/{club}/members/{id}/pardon", post(members::pardon))
        .route("/api/v1/clubs/{club}/members/{id}/merge", post(members::merge))
        .route("/api/v1/clubs/{club}/challenges", post(challenges::create))
        .route("/api/v1/clubs/{club}/challenges/{challenge}", get(challenges::results))
        .route("/api/v1/clubs/{club}/challenges/{challenge}/replay", get(challenges::replay))
        .route("/api/v1/clubs/{club}/program", put(programs::hand_in).layer(larger_body))
        .route("/api/v1/clubs/{club}/programs", get(programs::list))
        .route("/api/v1/clubs/{club}/tournaments/{number}", put(programs::record_tournament).layer(larger_body))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::map_response(forbid_storing))
}

/// A device may be shared, and a proxy may cache.
pub(super) async fn forbid_storing(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn list(player: Player) -> Result<Json<ClubList>, HttpError> {
    let _turn = player.turn().await?;
    Ok(Json(ClubList { clubs: player.hub.clubs.of_key(&player.key).await? }))
}

async fn create(player: Player, body: Body) -> Result<(StatusCode, Json<Club>), HttpError> {
    if player.hub.is_guest(player.address) {
        return Err(guests_only().into());
    }
    let new: NewClub = body.parse()?;
    let settings = ClubSettings {
        name: body::club_name(&new.name)?,
        is_class: new.class.unwrap_or(false),
        is_locked: false,
        has_daily: new.daily.unwrap_or(false),
        time_zone: new.time_zone.as_deref().map_or(Ok(TimeZone::UTC), body::time_zone)?,
    };
    let (hub, name) = (&player.hub, body::name("your_name", &new.your_name)?);
    hub.addresses
        .take(player.address, Activity::CreateClub, Instant::now())
        .map_err(|wait| rate_limited("new clubs", wait))?;
    hub.budget(player.address).admit_record(0)?;
    let turn = player.turn().await?;
    let id = hub.clubs.create(&settings, &player.key, &name).await?;
    drop(turn);
    Ok((StatusCode::CREATED, show(player, Ok(Path(id))).await?))
}

async fn show(player: Player, id: Ids<ClubId>) -> Result<Json<Club>, HttpError> {
    let (hub, id, turn) = (&player.hub, id?.0, player.turn().await?);
    let overview = hub.clubs.visit(&id, &player.key, Access::Read).await?.overview().await?;
    drop(turn);
    let (room, lasts) = (hub.live_room(&id, overview.last_room).await, !hub.has_changing_address());
    Ok(Json(digest(&player, overview, move |overview| table::club(overview, room, lasts)).await?))
}

async fn change(player: Player, id: Ids<ClubId>, body: Body) -> Result<Json<Club>, HttpError> {
    let (id, turn) = (id?.0, player.turn().await?);
    let mut visit = player.hub.clubs.visit(&id, &player.key, Access::Write).await?.require_owner()?;
    let (ClubChange { name, locked, daily, time_zone }, settings) = (body.parse()?, &mut visit.club.settings);
    if let Some(name) = name {
        settings.name = body::club_name(&name)?;
    }
    if let Some(time_zone) = time_zone {
        settings.time_zone = body::time_zone(&time_zone)?;
    }
    settings.is_locked = locked.unwrap_or(settings.is_locked);
    settings.has_daily = daily.unwrap_or(settings.has_daily);
    visit.save_settings().await?;
    drop(turn);
    show(player, Ok(Path(id))).await
}

async fn delete(player: Player, id: Ids<ClubId>) -> Result<StatusCode, HttpError> {
    let (hub, id, turn) = (&player.hub, id?.0, player.turn().await?);
    hub.clubs.visit(&id, &player.key, Access::Write).await?.delete().await?;
    drop(turn);
    hub.sync_rooms(&id).await?;
    hub.clubs.sweep().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Off the sockets' threads, since a large club has many marks.
async fn digest<T: Send + 'static>(
    player: &Player,
    overview: Overview,
    job: impl FnOnce(&Overview) -> Result<T, StoreError> + Send + 'static,
) -> Result<T, HttpError> {
    let turn = player.hub.cpu_pool.for_size(overview.bytes()).turn(player.address).await;
    Ok(turn.run(move || job(&overview)).await??)
}
