//! A stay in a room: what its keys do.

mod views;

use std::net::SocketAddr;

use mazerace_maze::Direction;
use mazerace_protocol::{ClientMessage, ServerUrl, Settings};
use mazerace_session::{Event, Status};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;

use super::boards::Boards;
use super::dash::Dash;
use super::{App, Go, Screen};
use crate::game::{Mode, Size};
use crate::host::{OwnServer, addresses};
use crate::net::{Connection, Snapshot};
use crate::profile::HeldSeat;
use crate::text::Describe;

const BOT_SPEED_PERCENT: u32 = 50;

pub(super) enum Venue {
    Solo,
    /// Solo too, but it waits in the lobby, since only the day's first start counts.
    Daily,
    Hosting {
        _server: OwnServer,
        for_guests: ServerUrl,
    },
    Remote,
}

impl Venue {
    pub(super) fn hosting(server: OwnServer) -> Self {
        let best = addresses().first().map(|address| SocketAddr::new(address.ip, server.port()).into());
        Self::Hosting { for_guests: best.unwrap_or_else(|| server.url()), _server: server }
    }
}

pub(super) struct Room {
    venue: Venue,
    connection: Connection,
    seen: Snapshot,
    dash: Dash,
    /// Whether the player has gone on from the last results.
    is_in_lobby: bool,
    /// Whether Esc has been pressed once, where leaving costs something.
    is_leaving: bool,
    seat_is_noted: bool,
}

impl Room {
    pub(super) fn new(app: &mut App, connection: Connection, venue: Venue) -> Self {
        let (seen, dash) = (connection.snapshot(), Dash::default());
        let room = Self { venue, connection, seen, dash, is_in_lobby: false, is_leaving: false, seat_is_noted: false };
        if let Some(server) = room.remote_server() {
            let outcome = app.profile.preferences.update(|preferences| preferences.remember_server(&server));
            app.report(outcome);
        }
        if matches!(room.venue, Venue::Solo) {
            room.send(ClientMessage::Start);
        }
        room
    }

    fn is_solo(&self) -> bool {
        matches!(self.venue, Venue::Solo | Venue::Daily)
    }

    fn remote_server(&self) -> Option<ServerUrl> {
        matches!(self.venue, Venue::Remote).then(|| self.seen.server.clone())
    }

    fn send(&self, command: ClientMessage) {
        self.connection.with(|session, _| session.command(command));
    }

    fn configure(&self, change: impl FnOnce(&mut Settings)) {
        let Some(room) = &self.seen.room else { return };
        let mut wanted = room.settings.clone();
        change(&mut wanted);
        self.connection.with(|session, _| session.configure(&room.settings, &wanted));
    }

    /// Lets the dash see where the racer is and take any key, and holds what it then wants held.
    fn steer(&mut self, key: Option<Direction>) {
        self.connection.with(|session, now| {
            let before = self.dash.held();
            match session.running_race().and_then(|race| Some((race.chart(), race.you()?.position))) {
                Some((chart, at)) => match key {
                    Some(direction) => self.dash.press(direction, chart, at),
                    None => self.dash.follow(chart, at),
                },
                None => self.dash = Dash::default(),
            }
            if self.dash.held() != before {
                session.release_all(now);
                self.dash.held().into_iter().for_each(|direction| session.press(now, direction));
            }
        });
    }

    fn press_in_race(&mut self, key: KeyCode) {
        match key {
            KeyCode::Up | KeyCode::Char('w') => self.steer(Some(Direction::Up)),
            KeyCode::Down | KeyCode::Char('s') => self.steer(Some(Direction::Down)),
            KeyCode::Left | KeyCode::Char('a') => self.steer(Some(Direction::Left)),
            KeyCode::Right | KeyCode::Char('d') => self.steer(Some(Direction::Right)),
            KeyCode::Char('g') => self.send(ClientMessage::GiveUp),
            KeyCode::Char('r') if self.is_solo() => {
                [ClientMessage::End, ClientMessage::Start].into_iter().for_each(|each| self.send(each))
            }
            KeyCode::Backspace if self.seen.hosting => self.send(ClientMessage::End),
            _ => {}
        }
    }

    fn press_between_races(&mut self, key: KeyCode, app: &App) -> Go {
        let configures = self.seen.hosting && (self.is_in_lobby || self.seen.results.is_none());
        match key {
            KeyCode::Enter if self.seen.hosting => self.send(ClientMessage::Start),
            KeyCode::Enter | KeyCode::Char('r') => {
                self.send(ClientMessage::Ready { ready: self.seen.me().is_some_and(|me| !me.ready) })
            }
            KeyCode::Char('o') => self.is_in_lobby = true,
            KeyCode::Char('l') => {
                let raced = self.seen.race.as_ref().map(|race| race.boards()).unwrap_or_default();
                return Go::Into(Box::new(Boards::new(app, self.remote_server(), raced)));
            }
            KeyCode::Char('m') if configures => {
                self.configure(|settings| next(Mode::ALL, Some(Mode::of(settings))).apply(settings))
            }
            KeyCode::Char('z') if configures => self.configure(|settings| {
                next(Size::all().filter(|&size| size != Size::Custom), Size::of(&settings.maze)).apply(settings);
            }),
            KeyCode::Char('b') if configures => {
                self.send(ClientMessage::AddBot { strategy: None, speed: Some(BOT_SPEED_PERCENT) })
            }
            _ => {}
        }
        Go::Stay
    }
}

impl Screen for Room {
    fn update(&mut self, app: &mut App) -> Go {
        if self.dash.held().is_some() {
            self.steer(None);
        }
        let (events, mut go);
        ((self.seen, events), go) = (self.connection.look(), Go::Stay);
        for event in events {
            // What leaving would cost has changed, so the question no longer stands.
            if matches!(event, Event::RaceBegan | Event::Results(_)) && std::mem::take(&mut self.is_leaving) {
                app.complaint = None;
            }
            match event {
                Event::Joined => self.seat_is_noted = false,
                Event::RaceBegan => {
                    (self.is_in_lobby, self.seat_is_noted, go) = (false, false, Go::Here);
                    let outcome =
                        app.profile.preferences.update(|preferences| preferences.last_raced_on = self.remote_server());
                    app.report(outcome);
                }
                Event::Refused(failure) => app.complaint = Some(failure.describe()),
                _ => {}
            }
        }
        if !self.seat_is_noted
            && self.remote_server().is_some()
            && let Some(held) = HeldSeat::on(&self.connection, &self.seen)
        {
            let outcome = app.profile.note_seat(Some(held));
            app.report(outcome);
            self.seat_is_noted = true;
        }
        if let Status::Ended(ending) = &self.seen.status {
            app.complaint = Some(ending.describe());
            return Go::Back;
        }
        go
    }

    fn draw(&self, frame: &mut Frame, app: &App) {
        views::draw(frame, app, self);
    }

    fn press(&mut self, key: KeyCode, app: &mut App) -> Go {
        let key = if let KeyCode::Char(letter) = key { KeyCode::Char(letter.to_ascii_lowercase()) } else { key };
        let is_racing = self.seen.running_race().is_some();
        let was_leaving = std::mem::replace(&mut self.is_leaving, key == KeyCode::Esc);
        match (key, &self.venue) {
            (KeyCode::Esc, Venue::Hosting { .. }) if !was_leaving => {
                app.complaint = Some(t!("terminal-sure", consequence = t!("leave-ends-room")))
            }
            (KeyCode::Esc, Venue::Remote) if is_racing && !was_leaving => {
                app.complaint = Some(t!("terminal-sure", consequence = t!("no-time-consequence")));
            }
            (KeyCode::Esc, _) => return Go::Back,
            _ if is_racing => self.press_in_race(key),
            _ => return self.press_between_races(key, app),
        }
        Go::Stay
    }

    fn is_moving(&self) -> bool {
        self.seen.running_race().is_some()
    }

    fn holds_a_seat(&self) -> bool {
        self.remote_server().is_some()
    }

    fn close(&mut self, app: &mut App) {
        if self.holds_a_seat() {
            let outcome = app.profile.note_seat(None);
            app.report(outcome);
        }
    }
}

/// The one after `current`, going round. `all` is not empty.
fn next<T: Copy + PartialEq>(all: impl IntoIterator<Item = T>, current: Option<T>) -> T {
    let all = Vec::from_iter(all);
    all[all.iter().position(|&each| Some(each) == current).map_or(0, |index| (index + 1) % all.len())]
}
