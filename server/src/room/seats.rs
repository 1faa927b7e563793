//! Coming, dropping, coming back and going.

use std::time::Instant;

use mazerace_protocol::{CloseCode, ErrorCode, Failure, PlayerId, Seat, ServerMessage, limits::MAX_WATCHERS};
use rand::RngExt;

use super::{Arrival, ConnectionId, Room, Stage, member::Control};
use crate::failures;

impl Room {
    /// Lets a connection in, as a new member or into the `seat` that it names. A failure is the caller's to send.
    pub fn handle_join(&mut self, now: Instant, arrival: Arrival, seat: Option<Seat>) -> Result<PlayerId, Failure> {
        self.handle(now, |room| {
            if matches!(room.stage, Stage::Closed) {
                return Err(failures::no_such_room());
            }
            if let Some(seat) = &seat
                && let Some(id) = room.resume(now, arrival.connection, seat)
            {
                return Ok(id);
            }
            if room.roster.is_barred(&arrival.identity.key) {
                return Err(kicked());
            }
            if seat.is_some() {
                return Err(Failure::new(ErrorCode::NoSuchSeat, "That seat is no longer held; join without it."));
            }
            room.check_place(arrival.watch)?;
            Ok(room.seat(now, arrival))
        })
    }

    /// A connection has ended without `leave`. Its seat is held, unless it is an onlooker's.
    pub fn handle_disconnect(&mut self, now: Instant, connection: ConnectionId) {
        self.handle(now, |room| {
            let Some(member) = room.post.player_on(connection).and_then(|id| room.roster.get_mut(id)) else { return };
            (member.dropped_at, member.ready) = (Some(now), false);
            let id = member.id;
            if member.onlooker { room.remove(now, id, None) } else { room.cut_off(id, None) }
        });
    }

    pub(super) fn check_place(&self, watching: bool) -> Result<(), Failure> {
        let (places, of) = if watching { (MAX_WATCHERS, "watchers") } else { (self.settings.max_racers, "racers") };
        if self.roster.count(watching) >= places {
            return Err(Failure::new(ErrorCode::RoomFull, format!("The room has no place for more {of}.")));
        }
        Ok(())
    }

    pub(super) fn seat(&mut self, now: Instant, arrival: Arrival) -> PlayerId {
        let seat = Seat::from_random(self.rng.random());
        let id = self.roster.add(arrival.identity, Control::Client(seat.clone()), arrival.watch);
        if let Some(member) = self.roster.get_mut(id) {
            member.onlooker = arrival.onlooker;
        }
        self.greet(now, id, arrival.connection, seat);
        id
    }

    pub(super) fn kick(&mut self, now: Instant, id: PlayerId) -> Result<(), Failure> {
        let member = self.roster.get(id).filter(|_| id != self.host.id());
        let member = member.ok_or_else(|| Failure::new(ErrorCode::BadMessage, "No other member has that id."))?;
        if !member.is_server_bot() {
            self.roster.bar(member.identity.key.clone());
        }
        self.post.tell(id, ServerMessage::Error(kicked()));
        self.remove(now, id, Some(CloseCode::KICKED));
        Ok(())
    }

    pub(super) fn remove(&mut self, now: Instant, id: PlayerId, close: Option<CloseCode>) {
        self.cut_off(id, close);
        self.roster.remove(id);
        if let Stage::Racing(race) = &mut self.stage {
            race.retire(now, id, &mut self.post);
            // The last racer's going closes the race, and the `room` that says so must name a host who is there.
            self.review_host(now);
            self.run_race(now);
        }
    }

    fn resume(&mut self, now: Instant, connection: ConnectionId, seat: &Seat) -> Option<PlayerId> {
        let member = self.roster.holder_of(seat)?;
        (member.dropped_at, member.ready) = (None, false);
        let id = member.id;
        self.cut_off(id, Some(CloseCode::SEAT_TAKEN));
        self.host.welcome_back(id);
        self.greet(now, id, connection, seat.clone());
        self.repeat_unconfirmed(id);
        Some(id)
    }

    /// Parts a member from their connection, and from the moves that came over it and are still waiting.
    fn cut_off(&mut self, id: PlayerId, close: Option<CloseCode>) {
        self.post.release(id, close);
        self.bulletin.note_change();
        if let Stage::Racing(race) = &mut self.stage {
            race.discard_moves(id);
        }
    }

    /// Tells a new connection all that it needs to know.
    fn greet(&mut self, now: Instant, id: PlayerId, connection: ConnectionId, seat: Seat) {
        if let Stage::Racing(race) = &mut self.stage {
            race.send_tick(now, &mut self.post);
        }
        self.post.connect(id, connection);
        self.post.tell(id, ServerMessage::Joined { room: self.code, you: id, seat });
        self.review_host(now);
        self.bulletin.note_change();
        if self.bulletin.is_due(now) {
            self.announce(now);
        } else {
            self.post.tell(id, ServerMessage::Room(Box::new(self.state())));
        }
        if let Stage::Racing(race) = &self.stage {
            race.brief_latecomer(now, id, &mut self.post);
        }
    }
}

fn kicked() -> Failure {
    Failure::new(ErrorCode::Kicked, "The host has removed you from this room.")
}
