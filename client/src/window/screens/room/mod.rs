//! A stay in a room: its lobby, its races and their results.

mod confirm;
mod lobby;
mod race;
mod results;
mod sheet;
mod steering;
mod visit;

use egui_macroquad::egui::{Context, Key, Ui};
use mazerace_protocol::{ClientMessage, Results};
use mazerace_session::{Event, Status};

use self::confirm::Confirm;
use self::lobby::Lobby;
use self::race::RaceView;
use self::results::ResultsView;
use self::sheet::Sheet;
use self::steering::Steering;
pub(super) use self::visit::Venue;
use self::visit::Visit;
use super::solo::Challenge;
use crate::net::Connection;
use crate::text::Describe;
use crate::window::app::App;
use crate::window::draw::Confetti;
use crate::window::navigation::{Go, Screen};
use crate::window::sound::Cue;
use crate::window::widgets::{Answer, Button, dialog, hotkey, note};

pub(super) struct Room {
    visit: Visit,
    view: View,
    steering: Steering,
    sheet: Sheet,
    confirm: Option<Confirm>,
    confetti: Option<Confetti>,
    /// Whether the room's seed was set only to race one maze again.
    seed_is_pinned: bool,
    seat_is_noted: bool,
}

enum View {
    Lobby(Box<Lobby>),
    /// A solo race has been asked for. The one before stays on screen, so that a restart does not flash its results.
    Starting(Option<Box<RaceView>>),
    Race(Box<RaceView>),
    Results(Box<ResultsView>),
}

/// What the player asks of the room, from one of its views.
enum Wish {
    Start,
    SameMaze,
    Restart,
    Lobby,
    Leave,
    Ask(Confirm),
    Go(Go),
}

impl Room {
    pub(super) fn new(app: &mut App, connection: Connection, venue: Venue) -> Self {
        let visit = Visit::new(connection, venue);
        let view = if visit.challenge().is_some_and(|challenge| !matches!(challenge, Challenge::Daily)) {
            visit.send(ClientMessage::Start);
            View::Starting(None)
        } else {
            View::Lobby(Lobby::new(&visit).into())
        };
        if let Some(server) = visit.remote_server() {
            app.change_preferences(|preferences| preferences.remember_server(server));
        }
        if let Some(Challenge::Ghost(ghost)) = visit.challenge() {
            tracing::debug!(time = %ghost.end(), "racing a ghost");
        }
        let (steering, sheet) = Default::default();
        Self {
            visit,
            view,
            steering,
            sheet,
            confirm: None,
            confetti: None,
            seed_is_pinned: false,
            seat_is_noted: false,
        }
    }

    fn handle(&mut self, event: Event, app: &mut App) {
        match event {
            Event::Joined => self.seat_is_noted = false,
            Event::RaceBegan => {
                (self.view, self.confirm) = (View::Race(Box::default()), None);
                self.seat_is_noted = false;
                self.sheet.note_start(&self.visit);
                app.change_preferences(|preferences| preferences.last_raced_on = self.visit.remote_server().cloned());
            }
            Event::Bumped(direction) => {
                tracing::debug!(%direction, "bumped");
                app.play(Cue::Bump);
                if let View::Race(race) = &mut self.view {
                    race.bump(direction);
                }
            }
            Event::KeyTaken => app.play(Cue::Key),
            Event::Finished(id) if Some(id) == self.visit.seen.you => {
                app.play(Cue::Finish);
                self.confetti = (!app.preferences().reduced_motion).then(Confetti::throw);
            }
            Event::Finished(_) => app.play(Cue::RivalFinish),
            Event::Results(results) => {
                self.record(&results, app);
                if !matches!(self.view, View::Starting(_)) {
                    self.view = View::Results(ResultsView::new(app, &self.visit, results.clone()).into());
                }
                self.confirm.take_if(|confirm| confirm.is_about_the_race());
                self.sheet.add(results);
            }
            Event::Refused(failure) => {
                app.toasts.warn(failure.describe());
                if matches!(self.view, View::Starting(_)) {
                    self.show_lobby();
                }
            }
            _ => {}
        }
    }

    fn record(&self, results: &Results, app: &mut App) {
        let Some(Challenge::Level(rung)) = self.visit.challenge() else { return };
        let time = self.visit.own_standing(results).and_then(|own| own.time_ms);
        if let Some(time) = time.filter(|_| rung.is_cleared_by(time)) {
            let outcome = app.profile.progress.update(|progress| progress.record(&rung.level().course, time));
            app.report(outcome);
        }
    }

    fn grant(&mut self, wish: Wish) -> Go {
        match wish {
            Wish::Start => {
                self.unpin_seed();
                self.visit.send(ClientMessage::Start);
            }
            Wish::SameMaze => {
                let seed = self.visit.seen.results.as_ref().and_then(|results| results.seed);
                self.seed_is_pinned |= self.visit.seen.room.as_ref().is_some_and(|room| !room.seeded);
                self.visit.set_seed(seed);
                self.visit.send(ClientMessage::Start);
            }
            Wish::Restart => {
                self.visit.send(ClientMessage::End);
                self.visit.send(ClientMessage::Start);
                if let View::Race(race) = std::mem::replace(&mut self.view, View::Starting(None)) {
                    self.view = View::Starting(Some(race));
                }
            }
            Wish::Lobby => self.show_lobby(),
            Wish::Leave => match Confirm::before_leaving(&self.visit) {
                Some(confirm) => self.confirm = Some(confirm),
                None => return Go::Back,
            },
            Wish::Ask(confirm) => self.confirm = Some(confirm),
            Wish::Go(go) => return go,
        }
        Go::Stay
    }

    fn show_lobby(&mut self) {
        let lobby = Lobby::new(&self.visit);
        self.view = View::Lobby(if self.unpin_seed() { lobby.without_seed() } else { lobby }.into());
    }

    /// Returns whether there was one.
    fn unpin_seed(&mut self) -> bool {
        let unpins = std::mem::take(&mut self.seed_is_pinned) && self.visit.seen.hosting;
        if unpins {
            self.visit.set_seed(None);
        }
        unpins
    }

    /// Returns whether the player has left.
    fn show_dialogs(&mut self, ctx: &Context) -> bool {
        if let Status::Ended(ending) = &self.visit.seen.status {
            return dialog(ctx, &t!("room-ended"), 460.0, |ui| {
                note(ui, &ending.describe());
                Button::primary(t!("close")).pressed(ui) || hotkey(ui, Key::Escape)
            });
        }
        let Some(answer) = self.confirm.as_ref().and_then(|confirm| confirm.ask(ctx)) else { return false };
        match self.confirm.take().filter(|_| answer == Answer::Yes).map(|confirm| confirm.command()) {
            Some(ClientMessage::Leave) => return true,
            Some(command) => self.visit.send(command),
            None => {}
        }
        false
    }
}

impl Screen for Room {
    fn name(&self) -> &'static str {
        match self.view {
            View::Lobby(_) => "lobby",
            View::Starting(_) => "starting",
            View::Race(_) => "race",
            View::Results(_) => "results",
        }
    }

    fn update(&mut self, _ctx: &Context, app: &mut App) -> bool {
        self.steering.follow_keys(&self.visit, app);
        let events = self.visit.refresh();
        let began = events.contains(&Event::RaceBegan);
        events.into_iter().for_each(|event| self.handle(event, app));
        // After a drop, the race may have closed without any results for this player.
        if matches!(self.view, View::Race(_)) && self.visit.seen.running_race().is_none() {
            self.show_lobby();
        }
        self.seat_is_noted = self.seat_is_noted || self.visit.note_seat(app);
        self.sheet.write(&self.visit, app);
        began
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if self.show_dialogs(ui.ctx()) {
            return Go::Back;
        }
        let mut pad = None;
        let wish = match &mut self.view {
            View::Lobby(lobby) => lobby.show(ui, app, &self.visit, &self.sheet),
            View::Race(race) => race.show(ui, app, &self.visit, &mut pad),
            View::Starting(before) => {
                ui.ctx().request_repaint();
                let wish = before.as_mut().and_then(|race| race.show(ui, app, &self.visit, &mut pad));
                wish.filter(|wish| matches!(wish, Wish::Leave))
            }
            View::Results(results) => results.show(ui, app, &self.visit, &self.sheet),
        };
        self.steering.follow_pad(&self.visit, pad);
        if let Some(confetti) = &self.confetti {
            confetti.paint(ui.ctx());
        }
        wish.map_or(Go::Stay, |wish| self.grant(wish))
    }

    fn at_stake(&self) -> Option<String> {
        matches!(self.visit.venue, Venue::Hosting(_)).then(|| t!("leave-ends-room"))
    }

    fn holds_a_seat(&self) -> bool {
        self.visit.remote_server().is_some()
    }

    fn close(&mut self, app: &mut App) {
        self.sheet.finish(&self.visit, app);
        if self.holds_a_seat() {
            let outcome = app.profile.note_seat(None);
            app.report(outcome);
        }
    }
}
