//! The game's sounds, each as a few plucked notes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Count,
    Go,
    Bump,
    Key,
    Finish,
    RivalFinish,
    /// The player places a wall.
    Place,
    /// They come upon a rival's.
    Wall,
    Emote,
}

/// When a note starts and how long it rings, in seconds, and its pitch in hertz.
pub type Note = (f32, f32, f32);

impl Cue {
    pub fn notes(self) -> &'static [Note] {
        match self {
            Self::Count => &[(0.0, 0.18, 440.0)],
            Self::Go => &[(0.0, 0.5, 880.0), (0.0, 0.5, 440.0)],
            Self::Bump => &[(0.0, 0.08, 110.0), (0.0, 0.05, 147.0)],
            Self::Key => &[(0.0, 0.12, 1319.0), (0.07, 0.3, 1760.0)],
            Self::Finish => {
                &[(0.0, 0.25, 523.0), (0.1, 0.25, 659.0), (0.2, 0.25, 784.0), (0.3, 0.8, 1047.0), (0.3, 0.8, 523.0)]
            }
            Self::RivalFinish => &[(0.0, 0.15, 659.0), (0.08, 0.2, 523.0)],
            Self::Place => &[(0.0, 0.1, 262.0), (0.04, 0.12, 392.0)],
            Self::Wall => &[(0.0, 0.2, 233.0), (0.0, 0.2, 247.0), (0.14, 0.4, 165.0), (0.14, 0.4, 175.0)],
            Self::Emote => &[(0.0, 0.09, 988.0)],
        }
    }
}
