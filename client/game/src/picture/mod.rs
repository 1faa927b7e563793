//! A maze with racers in it, laid out for a screen: what a race, a replay and a solver's walk all show.
//!
//! An [`Animation`] turns each moment's [`Scene`] into a [`Frame`], which a front end has only to paint.

mod animation;
mod camera;
mod frame;
mod motion;
mod scene;

pub use self::animation::Animation;
pub use self::camera::Camera;
pub use self::frame::{Compass, Frame, Minimap, Token, Trail, WallMark};
pub use self::scene::{Figure, PlacedWall, Role, Scene, Viewport};
