//! The pages that scripts draw, over the game's WebAssembly module.

use maud::{Markup, html};
use mazerace_text::t;

use super::{assets, request::PageRequest};

/// It needs no module, and the front page works without it.
pub(super) const HOME_SCRIPT: &str = "scripts/home.js";

/// The script that runs a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Script {
    Room,
    Play,
    Replay,
}

impl Script {
    const ALL: [Self; 3] = [Self::Room, Self::Play, Self::Replay];

    /// Whether it draws the whole page, header included.
    pub(super) fn fills_page(self) -> bool {
        self != Self::Replay
    }

    /// Names every file at once. Found import by import, they would cost a phone a round trip for each level.
    pub(super) fn head(self, request: &PageRequest) -> Markup {
        let is_imported = |name: &&str| {
            name.ends_with(".js") && *name != HOME_SCRIPT && Self::ALL.iter().all(|script| script.file() != *name)
        };
        html! {
            link rel="stylesheet" href=(request.asset(assets::GAME_STYLE));
            link rel="preload" href=(request.asset("module/mazerace_bg.wasm")) as="fetch" crossorigin;
            script type="module" src=(request.asset(self.file())) {}
            @for name in assets::names().filter(is_imported) { link rel="modulepreload" href=(request.asset(name)); }
        }
    }

    fn file(self) -> &'static str {
        match self {
            Self::Room => "scripts/room.js",
            Self::Play => "scripts/play.js",
            Self::Replay => "scripts/replay.js",
        }
    }
}

/// What stands in `#app` until the script takes over. If the module fails, the script swaps the two notices.
pub(super) fn loading(request: &PageRequest) -> Markup {
    html! {
        p.waiting-for data-loading { (t!(request.language, "loading")) noscript { " " (t!(request.language, "needs-scripts")) } }
        p.waiting-for data-loading role="alert" hidden { (t!(request.language, "loading-failed")) }
    }
}
