//! Painting mazes and racers. Nothing here knows about rooms or servers.

mod camera;
mod confetti;
mod emblems;
mod fog;
mod items;
mod motion;
mod picture;
mod stage;
mod tiles;
mod token;
mod wash;

pub(super) use self::camera::Camera;
pub(super) use self::confetti::Confetti;
pub(super) use self::emblems::{arrow, icon, logo, medal};
pub(super) use self::items::paint as item;
pub(super) use self::picture::Picture;
pub(super) use self::stage::{Figure, Role, Scene, Stage};
pub(super) use self::tiles::route;
pub(super) use self::token::Look;
pub(super) use self::wash::{Wash, footsteps, way};
