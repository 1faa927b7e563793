//! What follows from a race's recorded moves: watching it again, the routes, the debrief and the awards.

mod awards;
mod debrief;
mod playback;
mod routes;
mod timeline;

pub use self::debrief::Debrief;
pub use self::playback::Playback;
pub use self::routes::Routes;
pub use self::timeline::Timeline;
