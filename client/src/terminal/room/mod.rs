//! A stay in a room: what its keys do.

mod gallery;
mod hand_in;
mod keys;
mod lobby;
mod race;
mod results;

use mazerace_game::Solo;
use mazerace_game::room::{self, Effect, GalleryView, Intent, LinkView, LobbyView, Offer, ResultsView};
use mazerace_game::settings::{Row, Setting};
use mazerace_maze::Direction;
use mazerace_protocol::Replay;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::text::Line;

use self::hand_in::HandIn;
use self::keys::{Action, Binding};
use super::app::App;
use super::boards::Boards;
use super::navigation::{Go, Screen};
use super::style;
use super::text_field::TextField;
use crate::net::Task;
use crate::play::user_error::UserError;
use crate::play::{Arrival, OpenRoom};
use crate::system::environment::today;
use crate::text::Describe;

pub(super) struct Room {
    room: OpenRoom,
    replay: Task<Result<Replay, UserError>>,
    /// The member of the lobby's list whom the host has picked.
    picked: Option<usize>,
    picked_card: usize,
    hand_in: Option<HandIn>,
    /// The answer to a question that asks for a name.
    typed: TextField,
}

impl Room {
    pub(super) fn new(app: &App, arrival: Arrival) -> Self {
        Self {
            room: OpenRoom::new(arrival, &app.data_dir, &app.profile).in_terminal(),
            replay: Task::default(),
            picked: None,
            picked_card: 0,
            hand_in: None,
            typed: TextField::default(),
        }
    }

    /// The keys that apply now.
    fn bindings(&self) -> Vec<Binding> {
        let model = &self.room.model;
        if let Some(question) = self.room.question() {
            return keys::yes_or_cancel(question.yes);
        }
        if self.hand_in.is_some() {
            return keys::yes_or_cancel(t!("hand-in"));
        }
        if let Some(view) = GalleryView::of(model) {
            return gallery::bindings(view, self.picked_card);
        }
        let mut bindings = Vec::new();
        if let Some(view) = LobbyView::of(model, today()).filter(|_| model.screen() == room::Screen::Lobby) {
            let member = self.picked.and_then(|index| view.members.get(index));
            bindings.extend(member.iter().flat_map(|member| member.offers.iter().cloned()).filter_map(keys::of_offer));
            if let Some(form) = &view.form {
                // A custom maze has settings that this screen cannot show, so Z passes over it.
                let [_, sizes] = Solo::menu(
                    &model.state().room.as_ref().map(|it| it.settings.clone()).unwrap_or_default(),
                    crate::text::language(),
                );
                bindings.extend([
                    keys::letter('m', form.mode.label.clone(), Intent::Set(Setting::Mode, form.mode.next_value())),
                    keys::letter('b', t!("terminal-bot"), Intent::AddBot),
                ]);
                if let Some(size) = &form.size {
                    let next = Intent::Set(Setting::Size, Row { value: size.value, ..sizes }.next_value());
                    bindings.insert(bindings.len() - 1, keys::letter('z', size.label.clone(), next));
                }
            }
            bindings.extend(view.switches.into_iter().filter_map(|(offer, _)| keys::of_offer(offer)));
            if view.takes_hand_ins && view.code.is_some() {
                bindings.push(keys::bind(KeyCode::Char('h'), t!("hand-in"), Action::HandIn));
            }
            let is_offered = |offer: &Offer| room::offers(model).iter().any(|it| it.intent == offer.intent);
            bindings.extend(view.gallery.filter(|offer| !is_offered(offer)).and_then(keys::of_offer));
            if let Some(internet) = &self.room.internet {
                let label = if internet.is_on() { t!("internet-stop-yes") } else { t!("terminal-internet") };
                bindings.push(keys::bind(KeyCode::Char('i'), label, Action::Internet));
            }
            if view.members_hint.is_some() {
                bindings.extend(keys::up_and_down(t!("terminal-pick"), Action::Pick));
            }
        }
        keys::around(model, bindings)
    }

    fn steer(&self, direction: Direction) {
        if self.room.model.may_steer() {
            self.room.steer(|session, now| session.swipe(now, direction));
        }
    }

    fn pick(&mut self, places: isize) {
        if let Some(view) = GalleryView::of(&self.room.model) {
            self.picked_card = self.picked_card.saturating_add_signed(places).min(view.cards.len().saturating_sub(1));
            return;
        }
        let count = LobbyView::of(&self.room.model, today()).map_or(0, |view| view.members.len());
        let place = self.picked.map_or(0, |index| index + 1).saturating_add_signed(places);
        self.picked = place.min(count).checked_sub(1);
    }

    fn answer(&mut self, is_yes: bool, app: &mut App) {
        match &mut self.hand_in {
            Some(hand_in) if is_yes => hand_in.submit(),
            Some(_) => self.hand_in = None,
            None => app.notice = self.room.answer(is_yes, &mut app.profile).err().map(|error| error.describe()),
        }
    }

    fn follow_hand_in(&mut self, app: &mut App) {
        self.hand_in.take_if(|_| self.room.model.screen() != room::Screen::Lobby);
        if let Some((maze, assumed)) = self.hand_in.as_mut().and_then(HandIn::take) {
            self.hand_in = None;
            app.notice = (!assumed.is_empty()).then(|| format!("{} {}", t!("maze-file-assumed"), assumed.join(" ")));
            self.room.act(Intent::HandIn(maze));
        }
    }
}

impl Screen for Room {
    fn update(&mut self, app: &mut App) -> Go {
        let mut go = Go::Stay;
        for effect in self.room.update(&mut app.profile) {
            match effect {
                Effect::RaceBegan => {
                    self.picked = None;
                    go = Go::Here;
                }
                Effect::FetchReplay(race) => {
                    let records = self.room.records();
                    self.replay = Task::spawn(async move { records.fresh_replay(&race).await });
                }
                Effect::Warn(text) => app.notice = Some(text),
                Effect::ClearWarning => app.notice = None,
                Effect::Leave => return Go::Back,
                _ => {}
            }
        }
        self.follow_hand_in(app);
        let typed = self.room.model.question().and_then(|question| question.typed).unwrap_or_default();
        if typed != self.typed.text() {
            self.typed = TextField::new(typed);
        }
        // Without it, the results only lack their awards.
        if let Some(Ok(replay)) = self.replay.take() {
            self.room.model.set_replay(replay);
        }
        if let Some(ending) = LinkView::of(&self.room.model).ending.map(|ending| ending.text) {
            app.notice = Some(ending);
            return Go::Back;
        }
        go
    }

    fn draw(&self, frame: &mut Frame, app: &App) {
        let model = &self.room.model;
        let question = self.room.question().map(|question| match question.typed {
            Some(_) => self.typed.line(&question.title, &question.problem.unwrap_or_default()),
            None => format!("{} {}", question.title, question.consequence).into(),
        });
        let question = question.or(self.hand_in.as_ref().map(HandIn::line));
        let emotes = model.emotes().map(|bar| bar.heard.join("  "));
        let notice = question.or(app.notice.clone().or(LinkView::of(model).warning).or(emotes).map(Line::from));
        let hints = Vec::from_iter(self.bindings().into_iter().filter_map(|binding| binding.hint));
        let body = style::footer_under(frame, &hints, notice.unwrap_or_default());
        if let Some(view) = GalleryView::of(model) {
            return gallery::draw(frame, body, model, &view, self.picked_card);
        }
        let drawn = match model.screen() {
            room::Screen::Lobby => {
                LobbyView::of(model, today()).map(|view| lobby::draw(frame, body, app, &self.room, &view, self.picked))
            }
            room::Screen::Starting | room::Screen::Placing | room::Screen::Race => {
                room::race_view(model).map(|view| race::draw(frame, body, model, &view))
            }
            room::Screen::Results => {
                ResultsView::of(model).map(|view| results::draw(frame, body, app, &self.room, &view))
            }
        };
        drawn.unwrap_or_else(|| style::write(frame, body, vec![t!("connecting").into()]));
    }

    fn edit(&mut self, event: &Event) -> bool {
        if let Some(hand_in) = &mut self.hand_in {
            return hand_in.typed.edit(event);
        }
        let is_asking = self.room.model.question().is_some_and(|question| question.typed.is_some());
        let is_edited = is_asking && self.typed.edit(event);
        if is_edited {
            self.room.act(Intent::Type(self.typed.text().into()));
        }
        is_edited
    }

    fn press(&mut self, key: KeyCode, app: &mut App) -> Go {
        let key = if let KeyCode::Char(letter) = key { KeyCode::Char(letter.to_ascii_lowercase()) } else { key };
        match self.bindings().into_iter().find(|binding| binding.key == key).map(|binding| binding.action) {
            Some(Action::Intent(intent)) => self.room.act(intent),
            Some(Action::Answer(is_yes)) => self.answer(is_yes, app),
            Some(Action::HandIn) => self.hand_in = Some(HandIn::default()),
            Some(Action::Internet) => {
                if let Some(internet) = &mut self.room.internet {
                    internet.press(&app.profile);
                }
            }
            Some(Action::Steer(direction)) => self.steer(direction),
            Some(Action::Pick(places)) => self.pick(places),
            Some(Action::ShowBoards) => {
                let raced = ResultsView::of(&self.room.model).map(|view| view.boards).unwrap_or_default();
                return Go::Into(Box::new(Boards::new(self.room.remote_server().cloned(), &raced)));
            }
            None => {}
        }
        Go::Stay
    }

    fn is_moving(&self) -> bool {
        matches!(self.room.model.screen(), room::Screen::Placing | room::Screen::Race)
    }

    fn holds_a_seat(&self) -> bool {
        self.room.remote_server().is_some()
    }

    fn close(&mut self, app: &mut App) {
        let notice = self.room.close(&mut app.profile).pop().map(|notice| notice.unwrap_or_else(|problem| problem));
        app.notice = app.notice.take().or(notice);
    }
}
