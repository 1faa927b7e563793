//! The game's sounds. Without a device that works, the game is silent.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod native;
mod synth;

use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread::{self, Thread};

#[cfg(target_os = "linux")]
use self::alsa::play_until_dropped;
#[cfg(not(target_os = "linux"))]
use self::native::play_until_dropped;
pub(super) use self::synth::Cue;
use self::synth::Mixer;

pub(super) struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    /// It may be parked while there is nothing to play.
    player: Option<Thread>,
}

/// The device's end of a [`Speaker`].
struct Feed(Weak<Mutex<Mixer>>);

impl Speaker {
    pub(super) fn open() -> Self {
        let mixer = Arc::default();
        let feed = Feed(Arc::downgrade(&mixer));
        let play = move || play_until_dropped(feed).unwrap_or_else(|error| tracing::info!("no sound: {error:#}"));
        let player = thread::Builder::new()
            .name("sound".into())
            .spawn(play)
            .inspect_err(|error| tracing::info!("no sound: {error}"));
        Self { mixer, player: player.ok().map(|player| player.thread().clone()) }
    }

    pub(super) fn play(&self, cue: Cue, volume_percent: u8) {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner).add(cue, volume_percent);
        self.player.iter().for_each(Thread::unpark);
    }
}

impl Feed {
    /// Fills `samples` with what comes next. Returns whether any of it is sound, or `None` once the game has gone.
    fn fill(&self, samples: &mut [f32]) -> Option<bool> {
        Some(self.0.upgrade()?.lock().unwrap_or_else(PoisonError::into_inner).fill(samples))
    }
}
