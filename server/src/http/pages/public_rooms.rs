//! The list of public rooms.

use maud::{Markup, html};
use mazerace_protocol::{Phase, api::RoomSummary};
use mazerace_text::t;

use super::{links::room_path, request::PageRequest};

const MAX_SHOWN_ROOMS: usize = 12;

pub(super) fn public_rooms(request: &PageRequest, rooms: &[RoomSummary]) -> Markup {
    html! {
        section.card.room-list {
            h2 { (t!(request.language, "rooms")) }
            @if rooms.is_empty() {
                p.muted { (t!(request.language, "rooms-none")) }
            } @else {
                ul.rooms { @for room in rooms.iter().take(MAX_SHOWN_ROOMS) { (item(request, room)) } }
            }
            @if rooms.len() > MAX_SHOWN_ROOMS {
                details {
                    summary.button { (t!(request.language, "rooms-more", count = rooms.len() - MAX_SHOWN_ROOMS)) }
                    ul.rooms { @for room in &rooms[MAX_SHOWN_ROOMS..] { (item(request, room)) } }
                }
            }
        }
    }
}

fn item(request: &PageRequest, room: &RoomSummary) -> Markup {
    let code = room.code.to_string();
    html! {
        li {
            div.card-head {
                b { bdi { (room.host_name.as_deref().unwrap_or(&code)) } }
                @if room.phase == Phase::Lobby {
                    span.pill.good { (t!(request.language, "room-open")) }
                } @else {
                    span.pill.live { (t!(request.language, "room-racing")) }
                }
            }
            div.card-head {
                small { (code) br; (t!(request.language, "racers", count = room.racers)) }
                div.inline {
                    a.button.primary href=(request.link(&room_path(room.code, None)))
                        aria-label=(t!(request.language, "room-race-label", code = &code)) { (t!(request.language, "room-race")) }
                    a.button href=(request.link(&room_path(room.code, Some("watch"))))
                        aria-label=(t!(request.language, "room-watch-label", code = &code)) { (t!(request.language, "room-watch")) }
                }
            }
        }
    }
}
