//! Synthesises each cue from a few notes, and mixes the cues that are playing.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use mazerace_game::Cue;

/// Mono samples a second.
pub(super) const SAMPLE_RATE: usize = 44_100;

/// The samples still to be played. It is never longer than the longest cue.
#[derive(Default)]
pub(super) struct Mixer(VecDeque<f32>);

impl Mixer {
    pub(super) fn add(&mut self, cue: Cue, volume_percent: u8) {
        // The ear hears loudness roughly as the square root of amplitude.
        let gain = 0.3 * (f32::from(volume_percent.min(100)) / 100.0).powi(2);
        for &(start, length, pitch) in cue.notes().iter().filter(|_| gain > 0.0) {
            let (first, count) = ((start * SAMPLE_RATE as f32) as usize, (length * SAMPLE_RATE as f32) as usize);
            self.0.resize(self.0.len().max(first + count), 0.0);
            for (index, sample) in self.0.range_mut(first..first + count).enumerate() {
                let time = index as f32 / SAMPLE_RATE as f32;
                // A short attack and a decay to nothing, so that neither end clicks.
                let envelope = (time / 0.004).min(1.0) * (1.0 - time / length).powi(3);
                *sample += gain * envelope * ((TAU * pitch * time).sin() + 0.25 * (TAU * 2.0 * pitch * time).sin());
            }
        }
    }

    /// Returns whether there was anything but silence to fill `samples` with.
    pub(super) fn fill(&mut self, samples: &mut [f32]) -> bool {
        let is_playing = !self.0.is_empty();
        samples.fill_with(|| self.0.pop_front().map_or(0.0, f32::tanh));
        is_playing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(cues: &[Cue], volume_percent: u8) -> Vec<f32> {
        let (mut mixer, mut samples) = (Mixer::default(), vec![1.0; 2 * SAMPLE_RATE]);
        for &cue in cues {
            mixer.add(cue, volume_percent);
        }
        mixer.fill(&mut samples);
        samples
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn the_countdown_is_440_hz_and_fades_out() {
        let samples = render(&[Cue::Count], 100);
        let cycles = samples[..SAMPLE_RATE / 10].windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert_eq!((cycles, peak(&samples[SAMPLE_RATE / 5..])), (44, 0.0));
    }

    #[test]
    fn volume_scales_down_to_silence_and_many_cues_at_once_do_not_clip() {
        assert!(peak(&render(&[Cue::Key], 30)) < peak(&render(&[Cue::Key], 100)) / 5.0);
        assert_eq!(peak(&render(&[Cue::Finish], 0)), 0.0);
        assert!(peak(&render(&[Cue::RivalFinish; 64], 100)) <= 1.0);
    }
}
