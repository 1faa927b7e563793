//! A maze with racers in it: what a race, a replay and a solver's walk all show.

use std::collections::HashMap;
use std::f32::consts::TAU;

use egui_macroquad::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use mazerace_maze::{Chart, Direction, Point, Position, Tile};

use super::motion::Motion;
use super::{Camera, Look, Picture, fog, items};
use crate::window::theme;

/// Below this many points a tile, the camera follows a racer.
const SMALLEST_PLAYABLE_TILE: f32 = 12.0;
const FOLLOWING_TILE: f32 = 24.0;
const MINIMAP_SIDE: f32 = 170.0;
/// A slower glide would feel like lag, however slow the pace.
const LONGEST_GLIDE_SECONDS: f32 = 0.12;
const BUMP_SECONDS: f32 = 0.14;
/// In a crowd, more trails and names than these would hide the walls.
const MAX_TRAILS: usize = 10;
const MAX_NAMES: usize = 12;
/// Whoever is followed needs to see their way most.
const MAX_NAMES_BESIDE_A_HERO: usize = 5;

/// What to show in one frame.
pub(in crate::window) struct Scene<'a> {
    pub(in crate::window) chart: &'a Chart,
    /// The most important first: those are drawn on top, and keep their names and trails in a crowd.
    pub(in crate::window) figures: &'a [Figure<'a>],
    /// Whom the camera follows if the maze is too large to show whole.
    pub(in crate::window) follow: Option<Look>,
    /// How far the followed racer sees under fog, or 0.
    pub(in crate::window) sight: u32,
    /// How long a step takes.
    pub(in crate::window) step_seconds: f32,
    pub(in crate::window) reduced_motion: bool,
}

pub(in crate::window) struct Figure<'a> {
    /// Also tells it from the others, from frame to frame.
    pub(in crate::window) look: Look,
    pub(in crate::window) name: &'a str,
    pub(in crate::window) position: Position,
    pub(in crate::window) role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::window) enum Role {
    /// The player, or whoever a watcher follows.
    Hero,
    Rival,
    /// A ghost, or someone who has given up.
    Faint,
}

/// The state of the animation. It is of one maze: another race gets another stage.
#[derive(Default)]
pub(in crate::window) struct Stage {
    picture: Picture,
    minimap: Picture,
    motions: HashMap<Look, Motion>,
    /// The hero's last bump, and the seconds of it that are left.
    bump: Option<(Direction, f32)>,
}

impl Stage {
    pub(in crate::window) fn bump(&mut self, direction: Direction) {
        self.bump = Some((direction, BUMP_SECONDS));
    }

    /// `underlay` paints between the maze and the racers.
    pub(in crate::window) fn show(
        &mut self,
        ui: &Ui,
        viewport: Rect,
        scene: &Scene,
        underlay: impl FnOnce(&Painter, &Camera),
    ) {
        self.animate(ui, scene);
        let (grid, scale) = (scene.chart.grid(), ui.pixels_per_point());
        let followed = scene.follow.and_then(|look| self.motions.get(&look)).map(|motion| motion.place);
        let whole = Camera::fit(grid, viewport, scale);
        let close_up = followed.filter(|_| whole.tile < SMALLEST_PLAYABLE_TILE);
        let camera = close_up.map_or(whole, |place| Camera::around(grid, viewport, FOLLOWING_TILE, place, scale));

        let painter = ui.painter_at(viewport.expand(if close_up.is_some() { 0.0 } else { theme::MARGIN }));
        self.picture.paint(&painter, &camera, grid, scene.chart.revision());
        if let Some(place) = followed.filter(|_| scene.sight > 0) {
            fog::dim_beyond(&painter, &camera, place, scene.sight);
        }
        paint_goals(&painter, &camera, scene, followed);
        underlay(&painter, &camera);
        self.paint_figures(&painter, &camera, scene);
        if close_up.is_some() {
            self.paint_minimap(&painter, &camera, scene);
        }
    }

    fn animate(&mut self, ui: &Ui, scene: &Scene) {
        let seconds = ui.input(|input| input.unstable_dt).min(0.1);
        let glide = if scene.reduced_motion { 0.0 } else { scene.step_seconds.min(LONGEST_GLIDE_SECONDS) };
        self.bump = self.bump.map(|(way, left)| (way, left - seconds)).filter(|&(_, left)| left > 0.0 && glide > 0.0);

        let mut crowds: HashMap<Point, Vec<usize>> = HashMap::new();
        for figure in scene.figures.iter().filter(|figure| figure.role != Role::Hero) {
            crowds.entry(figure.position.at).or_default().push(figure.look.0);
        }
        let hero_at = scene.figures.iter().find(|figure| figure.role == Role::Hero).map(|hero| hero.position.at);
        for figure in scene.figures {
            let at = figure.position.at;
            let crowd =
                crowds.get(&at).filter(|crowd| figure.role != Role::Hero && (crowd.len() > 1 || hero_at == Some(at)));
            let fan = crowd.map_or(Vec2::ZERO, |crowd| {
                let turn = crowd.iter().filter(|&&other| other < figure.look.0).count() as f32 / crowd.len() as f32;
                Vec2::angled(TAU * (turn + 0.125))
                    * if hero_at == Some(at) { 0.7 } else { 0.3 + 0.02 * crowd.len().min(20) as f32 }
            });
            let motion = self.motions.entry(figure.look).or_insert_with(|| Motion::new(at));
            motion.round_corner(at, |corner| scene.chart.grid().get(corner) != Tile::Wall);
            motion.advance(at, seconds, glide);
            motion.fan += (fan - motion.fan) * if glide > 0.0 { (seconds * 12.0).min(1.0) } else { 1.0 };
            if !motion.is_still() || (fan - motion.fan).length() > 0.01 {
                ui.ctx().request_repaint();
            }
        }
    }

    fn paint_figures(&self, painter: &Painter, camera: &Camera, scene: &Scene) {
        let in_view = camera.viewport.expand(10.0 * camera.tile);
        let shown = scene.figures.iter().filter_map(|figure| Some((figure, self.motions.get(&figure.look)?)));
        let shown: Vec<_> = shown.filter(|(_, motion)| in_view.contains(camera.to_screen(motion.place))).collect();
        // On a huge maze seen whole, racers stay large enough to find.
        let unit = camera.tile.max(SMALLEST_PLAYABLE_TILE);
        let centre = |motion: &Motion| camera.to_screen(motion.place) + motion.fan * unit;

        for (figure, motion) in shown.iter().take(MAX_TRAILS).rev() {
            let width = camera.tile * if figure.role == Role::Hero { 0.5 } else { 0.3 };
            for ((from, _), (to, strength)) in motion.trail().zip(motion.trail().skip(1)) {
                let stroke = Stroke::new(width, figure.look.colour().gamma_multiply(0.4 * strength));
                // Each stretch covers the corner at its end, so that a turn has neither a notch nor an overlap.
                let ahead = (to - from).normalized() * width / 2.0;
                painter.line_segment([from, to].map(|place| camera.to_screen(place) + ahead), stroke);
            }
        }
        for (figure, motion) in shown.iter().rev() {
            let lean = self.bump.filter(|_| figure.role == Role::Hero).map_or(Vec2::ZERO, |(way, left)| {
                let (x, y) = way.offset();
                vec2(x as f32, y as f32) * unit * 0.3 * left / BUMP_SECONDS
            });
            paint_figure(painter, figure, centre(motion) + lean, unit);
        }
        // No name may cover the hero.
        let heroes = shown.iter().filter(|(figure, _)| figure.role == Role::Hero);
        let mut taken: Vec<Rect> =
            heroes.map(|(_, motion)| Rect::from_center_size(centre(motion), Vec2::splat(unit * 1.3))).collect();
        let most = if taken.is_empty() { MAX_NAMES } else { MAX_NAMES_BESIDE_A_HERO };
        for (figure, motion) in shown.iter().filter(|(figure, _)| !figure.name.is_empty()).take(most) {
            paint_name(painter, figure, centre(motion) - vec2(0.0, unit * 0.8), &mut taken);
        }
    }

    fn paint_minimap(&mut self, painter: &Painter, camera: &Camera, scene: &Scene) {
        let side = MINIMAP_SIDE.min(camera.viewport.size().min_elem() * 0.3);
        let corner =
            |anchor: Align2| anchor.align_size_within_rect(Vec2::splat(side), camera.viewport.shrink(theme::GAP));
        // It makes way for a racer who runs into its corner.
        let hero = scene.follow.and_then(|look| self.motions.get(&look)).map(|motion| camera.to_screen(motion.place));
        let covers_hero = hero.is_some_and(|hero| corner(Align2::RIGHT_TOP).expand(4.0 * camera.tile).contains(hero));
        let frame = corner(if covers_hero { Align2::LEFT_BOTTOM } else { Align2::RIGHT_TOP });
        let map = Camera::fit(scene.chart.grid(), frame, painter.pixels_per_point());

        painter.rect(map.bounds().expand(5.0), 8, theme::GROUND, Stroke::new(1.0, theme::HOVERED), StrokeKind::Inside);
        let mut faded = painter.clone();
        faded.multiply_opacity(0.6);
        self.minimap.paint(&faded, &map, scene.chart.grid(), scene.chart.revision());
        let on_map = |position: Pos2| map.origin + (position - camera.origin) * map.tile / camera.tile;
        let view = Rect::from_min_max(on_map(camera.viewport.min), on_map(camera.viewport.max)).intersect(map.bounds());
        painter.rect_stroke(view, 2, Stroke::new(1.0, theme::TEXT), StrokeKind::Outside);
        for &goal in scene.chart.goals() {
            painter.circle_filled(map.centre(goal), 4.0, theme::GOOD);
        }
        for figure in scene.figures.iter().rev() {
            let size = Vec2::splat(if figure.role == Role::Hero { 7.0 } else { 4.0 });
            painter.rect_filled(Rect::from_center_size(map.centre(figure.position.at), size), 0, figure.look.colour());
        }
    }
}

/// Goals that the maze's own picture does not show well, and the way to the nearest if it is out of sight.
fn paint_goals(painter: &Painter, camera: &Camera, scene: &Scene, followed: Option<Pos2>) {
    for &goal in scene.chart.goals() {
        if scene.sight > 0 || camera.tile < SMALLEST_PLAYABLE_TILE || scene.chart.grid().get(goal) == Tile::Unseen {
            let side = Vec2::splat(camera.tile.max(SMALLEST_PLAYABLE_TILE));
            items::goal(painter, Rect::from_center_size(camera.centre(goal), side));
        }
    }
    let Some(from) = followed.map(|place| camera.to_screen(place)) else { return };
    let goals = scene.chart.goals().iter().map(|&goal| camera.centre(goal));
    let Some(goal) = goals.min_by(|a, b| from.distance_sq(*a).total_cmp(&from.distance_sq(*b))) else { return };
    let in_fog = scene.sight > 0 && (goal - from).abs().max_elem() > scene.sight as f32 * camera.tile;
    if in_fog || !camera.viewport.contains(goal) {
        fog::compass(painter, camera, from, goal);
    }
}

fn paint_figure(painter: &Painter, figure: &Figure, centre: Pos2, unit: f32) {
    let (look, colour) = (figure.look, figure.look.colour());
    match figure.role {
        Role::Hero => {
            painter.circle_filled(centre, unit * 1.05, colour.gamma_multiply(0.16));
            look.paint(painter, centre, unit * 0.62, Color32::WHITE);
            look.paint(painter, centre, unit * 0.49, colour);
        }
        Role::Rival => {
            look.paint(painter, centre, unit * 0.48, theme::GROUND);
            look.paint(painter, centre, unit * 0.39, colour);
        }
        Role::Faint => look.paint(painter, centre, unit * 0.42, colour.lerp_to_gamma(theme::FLOOR, 0.55)),
    }
    if figure.position.has_key {
        let badge = Rect::from_center_size(centre + Vec2::splat(unit * 0.55), Vec2::splat(unit * 0.7));
        painter.circle_filled(badge.center(), unit * 0.42, theme::GROUND);
        items::key(painter, badge, theme::GOLD);
    }
}

/// Leaves the name out if it would cover one of those `taken`.
fn paint_name(painter: &Painter, figure: &Figure, above: Pos2, taken: &mut Vec<Rect>) {
    let colour = if figure.role == Role::Faint { theme::MUTED } else { figure.look.colour() };
    let galley = painter.layout_no_wrap(figure.name.into(), theme::bold(theme::SMALL), colour);
    let mut label = Align2::CENTER_BOTTOM.anchor_size(above, galley.size() + vec2(10.0, 2.0));
    let room = painter.clip_rect();
    label = label.translate((room.min - label.min).max(Vec2::ZERO) + (room.max - label.max).min(Vec2::ZERO));
    if room.expand(theme::GAP).contains(above) && !taken.iter().any(|other| other.intersects(label)) {
        painter.rect_filled(label, 6, theme::GROUND.gamma_multiply(0.72));
        painter.galley(label.min + vec2(5.0, 1.0), galley, colour);
        taken.push(label);
    }
}
