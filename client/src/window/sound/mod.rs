//! The game's sounds. Without a device that works, the game is silent.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod native;
mod source;
mod synth;

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Thread};

use mazerace_game::Cue;

#[cfg(target_os = "linux")]
use self::alsa::play_until_dropped;
#[cfg(not(target_os = "linux"))]
use self::native::play_until_dropped;
use self::source::SampleSource;
use self::synth::Mixer;

pub(super) struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    /// Writes to the device. It may be parked while there is nothing to play.
    audio_thread: Option<Thread>,
}

impl Speaker {
    pub(super) fn open() -> Self {
        let mixer = Arc::default();
        let source = SampleSource(Arc::downgrade(&mixer));
        let play = move || play_until_dropped(source).unwrap_or_else(|error| tracing::info!("no sound: {error:#}"));
        let audio_thread = thread::Builder::new()
            .name("sound".into())
            .spawn(play)
            .inspect_err(|error| tracing::info!("no sound: {error}"));
        Self { mixer, audio_thread: audio_thread.ok().map(|audio_thread| audio_thread.thread().clone()) }
    }

    pub(super) fn play(&self, cue: Cue, volume_percent: u8) {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner).add(cue, volume_percent);
        if let Some(thread) = &self.audio_thread {
            thread.unpark();
        }
    }
}
