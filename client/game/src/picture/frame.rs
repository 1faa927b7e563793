//! Where everything is on the screen, in one frame.

use emath::{Align2, Pos2, Rect, Vec2};
use mazerace_maze::Tile;

use super::camera::Camera;
use super::scene::{Role, Scene};
use crate::Badge;

/// Racers and goals are never painted smaller than this many points, so that they can be found on a huge maze.
pub(super) const SMALLEST_TOKEN: f32 = 12.0;
const MINIMAP_SIDE: f32 = 170.0;
const MINIMAP_MARGIN: f32 = 12.0;
/// An uploaded maze may be paved with goals.
const MAX_MARKED_GOALS: usize = 256;

/// Paint the maze through `camera`, then the rest in the order of the fields.
pub struct Frame<'a> {
    pub camera: Camera,
    /// Under fog, the square that the followed racer sees. What lies beyond is dimmed.
    pub sight: Option<Rect>,
    /// Goals that the maze's own picture does not show well.
    pub goals: Vec<Rect>,
    pub walls: Vec<WallMark>,
    pub cursor: Option<Rect>,
    pub compass: Option<Compass>,
    /// The most important first, like `tokens`: paint from the last.
    pub trails: Vec<Trail>,
    pub tokens: Vec<Token<'a>>,
    /// The size to paint a token at, which is at least a tile.
    pub token_size: f32,
    pub minimap: Option<Minimap>,
    /// Whether the next frame will differ even if the scene does not.
    pub is_moving: bool,
}

pub struct Token<'a> {
    pub badge: Badge,
    pub role: Role,
    pub centre: Pos2,
    pub has_key: bool,
    /// A name tag that would cover the hero or an earlier tag is left out.
    pub name: Option<&'a str>,
}

pub struct WallMark {
    pub square: Rect,
    pub owner: Option<Badge>,
    /// From 1 when it has just appeared to 0, for a ring that spreads from it.
    pub freshness: f32,
}

pub struct Trail {
    pub badge: Badge,
    pub width: f32,
    /// From the tail to the racer, each with its strength from 0 to 1.
    pub points: Vec<(Pos2, f32)>,
}

/// An arrowhead beside the racer, toward a goal that they cannot see. It is open, so as not to look like a racer.
pub struct Compass {
    pub points: [Pos2; 3],
    pub width: f32,
}

pub struct Minimap {
    pub camera: Camera,
    /// The part that the main picture shows.
    pub view: Rect,
    pub goals: Vec<Pos2>,
    /// In the order in which to paint them.
    pub racers: Vec<(Badge, Rect)>,
}

pub(super) fn goals(camera: &Camera, scene: &Scene) -> Vec<Rect> {
    let is_unclear =
        |goal| scene.sight > 0 || camera.tile < SMALLEST_TOKEN || scene.chart.grid().get(goal) == Tile::Unseen;
    let goals = scene.chart.goals().iter().take(MAX_MARKED_GOALS).filter(|&&goal| is_unclear(goal));
    goals
        .map(|&goal| Rect::from_center_size(camera.centre(goal), Vec2::splat(camera.tile.max(SMALLEST_TOKEN))))
        .collect()
}

impl Compass {
    /// For the racer at the screen position `from`. None while the nearest goal is in sight.
    pub(super) fn new(camera: &Camera, scene: &Scene, from: Pos2) -> Option<Self> {
        let goals = scene.chart.goals().iter().map(|&goal| camera.centre(goal));
        let goal = goals.min_by(|a, b| from.distance_sq(*a).total_cmp(&from.distance_sq(*b)))?;
        let is_in_fog = scene.sight > 0 && (goal - from).abs().max_elem() > scene.sight as f32 * camera.tile;
        let (heading, size) = ((goal - from).normalized(), camera.tile.clamp(16.0, 28.0));
        let (tip, side) = (from + heading * size * 1.9, heading.rot90() * size * 0.36);
        let back = tip - heading * size * 0.42;
        (is_in_fog || !camera.viewport.contains(goal))
            .then_some(Self { points: [back + side, tip, back - side], width: size * 0.16 })
    }
}

impl Minimap {
    /// It makes way for the `hero`, a screen position, when they run into its corner.
    pub(super) fn new(main: &Camera, scene: &Scene, hero: Pos2, pixels_per_point: f32) -> Self {
        let side = MINIMAP_SIDE.min(main.viewport.size().min_elem() * 0.3);
        let corner =
            |anchor: Align2| anchor.align_size_within_rect(Vec2::splat(side), main.viewport.shrink(MINIMAP_MARGIN));
        let covers_hero = corner(Align2::RIGHT_TOP).expand(4.0 * main.tile).contains(hero);
        let rect = corner(if covers_hero { Align2::LEFT_BOTTOM } else { Align2::RIGHT_TOP });
        let camera = Camera::fit(scene.chart.grid(), rect, pixels_per_point);

        let on_map = |position: Pos2| camera.origin + (position - main.origin) * camera.tile / main.tile;
        let racers = scene.figures.iter().rev().map(|figure| {
            let size = Vec2::splat(if figure.role == Role::Hero { 7.0 } else { 4.0 });
            (figure.look.into(), Rect::from_center_size(camera.centre(figure.position.at), size))
        });
        Self {
            camera,
            view: Rect::from_min_max(on_map(main.viewport.min), on_map(main.viewport.max)).intersect(camera.bounds()),
            goals: scene.chart.goals().iter().take(MAX_MARKED_GOALS).map(|&goal| camera.centre(goal)).collect(),
            racers: racers.collect(),
        }
    }
}
