//! The emotes that the player may send, and those just heard.

use mazerace_text::Language;
use std::collections::VecDeque;
use std::time::Duration;

use mazerace_protocol::limits::EMOTES_PER_SECOND;
use mazerace_protocol::{Emote, PlayerId};
use serde::Serialize;
use web_time::Instant;

use super::intent::{Intent, Offer};
use super::snapshot::Snapshot;

const SHOWN_FOR: Duration = Duration::from_secs(4);
const MAX_SHOWN: usize = 4;
/// A little more than the server asks, since two messages can arrive closer than they were sent.
const SEND_GAP: Duration = Duration::from_millis(1200 / EMOTES_PER_SECOND as u64);

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct EmoteBar {
    /// Each labelled with its picture, and beside it its name. None for a screen that only watches.
    pub offers: Vec<(Offer, String)>,
    /// Each a picture and a name, the newest last.
    pub heard: Vec<String>,
}

#[derive(Default)]
pub(super) struct Emotes {
    heard: VecDeque<(Instant, PlayerId, Emote)>,
    sent_at: Option<Instant>,
}

impl Emotes {
    pub(super) fn hear(&mut self, now: Instant, id: PlayerId, emote: Emote) {
        self.heard.retain(|&(_, sender, _)| sender != id);
        self.heard.push_back((now, id, emote));
        self.heard.drain(..self.heard.len().saturating_sub(MAX_SHOWN));
    }

    /// Returns whether one may go now. An eager second tap is dropped, and not worth an error.
    pub(super) fn take_turn(&mut self, now: Instant) -> bool {
        let is_due = self.sent_at.is_none_or(|sent_at| now >= sent_at + SEND_GAP);
        self.sent_at = if is_due { Some(now) } else { self.sent_at };
        is_due
    }

    /// None if the room has none, and for someone who is placing walls or running, whom nothing may distract.
    pub(super) fn bar(&self, state: &Snapshot, can_send: bool, lang: Language) -> Option<EmoteBar> {
        let is_on = state.settings()?.emotes;
        let offer = |&emote| (Intent::Emote(emote).labelled(picture(emote).into()), name(emote, lang));
        let fresh = self.heard.iter().filter(|&&(heard_at, ..)| state.now < heard_at + SHOWN_FOR);
        let line = |&(_, id, emote): &_| Some(format!("{} {}", picture(emote), state.player(id)?.name));
        (is_on && !state.is_running() && state.placing.is_none()).then(|| EmoteBar {
            offers: Emote::ALL.iter().filter(|_| can_send).map(offer).collect(),
            heard: fresh.filter_map(line).collect(),
        })
    }
}

fn picture(emote: Emote) -> &'static str {
    match emote {
        Emote::Wave => "👋",
        Emote::Cheer => "🎉",
        Emote::Laugh => "😂",
        Emote::Wow => "😲",
        Emote::Oops => "🙈",
        Emote::Again => "🔁",
    }
}

fn name(emote: Emote, lang: Language) -> String {
    match emote {
        Emote::Wave => t!(lang, "emote-wave"),
        Emote::Cheer => t!(lang, "emote-cheer"),
        Emote::Laugh => t!(lang, "emote-laugh"),
        Emote::Wow => t!(lang, "emote-wow"),
        Emote::Oops => t!(lang, "emote-oops"),
        Emote::Again => t!(lang, "emote-again"),
    }
}
