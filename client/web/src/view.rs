//! All that a room's page shows, but for the maze.

use jiff::Timestamp;
use mazerace_game::room::{
    EmoteBar, LobbyView, Offer, Question, RaceView, ResultsView, RoomModel, Screen, offers, race_view,
};
use mazerace_game::standings::shortened;
use mazerace_game::text::Describe;
use mazerace_game::{day_of, t};
use mazerace_protocol::{ErrorCode, PlayerId, RaceId, RoomCode};
use mazerace_session::{Ending, Status};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct View {
    code: Option<RoomCode>,
    you: Option<PlayerId>,
    is_solo: bool,
    warning: Option<String>,
    ping: Option<String>,
    ending: Option<EndingView>,
    question: Option<Question>,
    offers: Vec<Offer>,
    emotes: Option<EmoteBar>,
    has_sheet: bool,
    /// Whether the player may rename and remove others.
    moderates: bool,
    /// At most one of these three.
    lobby: Option<LobbyView>,
    race: Option<RaceView>,
    results: Option<ResultsView>,
    /// Of the results, once their replay has come.
    replay: Option<RaceId>,
}

#[derive(Serialize)]
struct EndingView {
    text: String,
    way_on: WayOn,
}

/// What to offer besides the server's front page.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum WayOn {
    Nothing,
    TryAgain,
    TakeSeatBack,
    Watch,
}

impl View {
    /// At most `standings` lines of live standings fit the page.
    pub(crate) fn of(model: &RoomModel, now: Timestamp, standings: usize) -> Self {
        let (state, screen) = (model.state(), model.screen());
        let race =
            matches!(screen, Screen::Starting | Screen::Placing | Screen::Race).then(|| race_view(model)).flatten();
        Self {
            code: state.room.as_ref().map(|room| room.code),
            you: state.you,
            is_solo: model.kind.is_solo(),
            warning: model.warning(),
            ping: model.ping(),
            ending: if let Status::Ended(ending) = &state.status { Some(ending.into()) } else { None },
            question: model.question(),
            offers: offers(model),
            emotes: model.emotes(),
            has_sheet: model.sheet().is_some(),
            moderates: model.keeps_score(),
            lobby: (screen == Screen::Lobby).then(|| LobbyView::of(model, day_of(now))).flatten(),
            race: race.map(|race| RaceView {
                standings: shortened(&race.standings, standings).into_iter().cloned().collect(),
                ..race
            }),
            results: (screen == Screen::Results).then(|| ResultsView::of(model)).flatten(),
            replay: model.routes().and_then(|routes| Some(routes.replay.as_ref()?.race.clone())),
        }
    }
}

impl From<&Ending> for EndingView {
    fn from(ending: &Ending) -> Self {
        let (text, way_on) = match ending {
            Ending::SeatTaken => (t!("page-seat-taken"), WayOn::TakeSeatBack),
            Ending::Unreachable => (t!("page-unreachable"), WayOn::TryAgain),
            Ending::Refused(failure) if matches!(failure.code, ErrorCode::RoomFull | ErrorCode::RoomLocked) => {
                (ending.describe(), WayOn::Watch)
            }
            Ending::Refused(failure) if failure.code != ErrorCode::NoSuchRoom => (ending.describe(), WayOn::TryAgain),
            // The host may let them back in.
            Ending::Kicked => (ending.describe(), WayOn::TryAgain),
            _ => (ending.describe(), WayOn::Nothing),
        };
        Self { text, way_on }
    }
}
