//! What to paint on a canvas, in CSS pixels.

use emath::{Pos2, Rect, vec2};
use mazerace_game::room::{ResultsView, RoomModel};
use mazerace_game::picture::{Camera, Frame, PlacedWall, Role, Trail, Viewport};
use mazerace_game::{Badge, Route};
use mazerace_maze::Point;
use mazerace_protocol::PlayerId;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

/// A phone is held close, and on the narrowest a Hard maze must still be seen whole.
const SMALLEST_PLAYABLE_TILE: f32 = 7.5;

#[wasm_bindgen]
pub struct Canvas(pub(crate) Viewport);

#[wasm_bindgen]
impl Canvas {
    #[wasm_bindgen(constructor)]
    pub fn new(width: f32, height: f32, pixels_per_point: f32, reduced_motion: bool) -> Self {
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
        Self(Viewport { rect, pixels_per_point, smallest_tile: SMALLEST_PLAYABLE_TILE, reduced_motion })
    }
}

#[derive(Serialize)]
struct CameraPicture {
    origin: Pos2,
    tile: f32,
    /// The first column and row in view, and those after the last.
    visible: [u16; 4],
}

/// Whose it is, its width, and each point's x, y and strength in percent.
///
/// Trails hold most of a frame's numbers, and whole ones are far quicker to write and read. So they alone are in the
/// device's pixels, where rounding does not show.
#[derive(Serialize)]
struct TrailPicture(Badge, f32, Vec<[i32; 3]>);

/// A [`Frame`], field for field.
#[derive(Serialize)]
pub(crate) struct FramePicture<'a> {
    /// Changes whenever the maze's tiles do.
    revision: u64,
    camera: CameraPicture,
    sight: Option<Rect>,
    goals: Vec<Rect>,
    walls: Vec<(Rect, Option<Badge>, f32)>,
    cursor: Option<Rect>,
    compass: Option<([Pos2; 3], f32)>,
    trails: Vec<TrailPicture>,
    tokens: Vec<(Badge, Role, Pos2, bool, Option<&'a str>)>,
    token_size: f32,
    minimap: Option<MinimapPicture>,
}

#[derive(Serialize)]
struct MinimapPicture {
    camera: CameraPicture,
    view: Rect,
    goals: Vec<Pos2>,
    racers: Vec<(Badge, Rect)>,
}

#[derive(Serialize)]
pub(crate) struct RoutesPicture<'a> {
    camera: CameraPicture,
    routes: Vec<Route<'a>>,
    walls: Vec<PlacedWall>,
    /// Where the player lost most time.
    setback: Option<Point>,
}

impl From<Camera> for CameraPicture {
    fn from(camera: Camera) -> Self {
        let (columns, rows) = camera.visible();
        Self { origin: camera.origin, tile: camera.tile, visible: [columns.start, rows.start, columns.end, rows.end] }
    }
}

impl TrailPicture {
    fn new(trail: &Trail, canvas: &Canvas) -> Self {
        let scale = canvas.0.pixels_per_point;
        let point =
            |&(at, strength): &(Pos2, f32)| [at.x * scale, at.y * scale, strength * 100.0].map(|it| it.round() as i32);
        Self(trail.badge, trail.width * scale, trail.points.iter().map(point).collect())
    }
}

impl<'a> FramePicture<'a> {
    pub(crate) fn new(frame: Frame<'a>, canvas: &Canvas, revision: u64) -> Self {
        Self {
            revision,
            camera: frame.camera.into(),
            sight: frame.sight,
            goals: frame.goals,
            walls: frame.walls.iter().map(|wall| (wall.square, wall.owner, wall.freshness)).collect(),
            cursor: frame.cursor,
            compass: frame.compass.map(|compass| (compass.points, compass.width)),
            trails: frame.trails.iter().map(|trail| TrailPicture::new(trail, canvas)).collect(),
            tokens: frame.tokens.iter().map(|it| (it.badge, it.role, it.centre, it.has_key, it.name)).collect(),
            token_size: frame.token_size,
            minimap: frame.minimap.map(|map| MinimapPicture {
                camera: map.camera.into(),
                view: map.view,
                goals: map.goals,
                racers: map.racers,
            }),
        }
    }
}

impl<'a> RoutesPicture<'a> {
    pub(crate) fn of(model: &'a RoomModel, canvas: &Canvas, only: Option<PlayerId>) -> Option<Self> {
        let (grid, routes) = (&model.state().results.as_ref()?.rows, model.routes());
        Some(Self {
            camera: Camera::fit(grid, canvas.0.rect, canvas.0.pixels_per_point).into(),
            routes: routes.map(|routes| routes.shown(only)).unwrap_or_default(),
            walls: ResultsView::of(model)?.walls,
            setback: routes.and_then(|routes| Some(routes.debrief.as_ref()?.worst?.at)),
        })
    }
}
