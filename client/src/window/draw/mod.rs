//! Painting mazes and racers. Nothing here knows about rooms or servers.

mod badge;
mod confetti;
mod fog;
mod icons;
mod items;
mod overlay;
mod picture;
mod placed_wall;
mod qr;
mod stage;
mod tiles;

pub(super) use mazerace_game::picture::Camera;

pub(super) use self::badge::{badge, badge_colour, shape};
pub(super) use self::confetti::Confetti;
pub(super) use self::icons::{arrow, icon, logo, medal};
pub(super) use self::items::paint as item;
pub(super) use self::overlay::{Overlay, tiles_visited, way};
pub(super) use self::picture::Picture;
pub(super) use self::placed_wall::placed_wall;
pub(super) use self::qr::qr_code;
pub(super) use self::stage::Stage;
pub(super) use self::tiles::route;
