//! Executing the game's pictures, and the window's own few drawings.

mod confetti;
mod icons;
mod qr;
mod shapes;

pub(super) use self::confetti::Confetti;
pub(super) use self::icons::{arrow, icon, logo, medal};
pub(super) use self::qr::qr_code;
pub(super) use self::shapes::{picture, race_frame, seconds, viewport};
