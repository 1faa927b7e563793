//! `GET /play`: playing alone, or hosting a room.

use axum::response::Response;
use maud::html;
use mazerace_text::t;

use super::{
    layout::Page,
    request::PageRequest,
    script::{Script, loading},
};
use crate::http::invite_server::InviteServer;

pub(super) async fn page(request: PageRequest, InviteServer(invite_server): InviteServer) -> Response {
    let content = html! {
        main #app data-root=(request.link("")) data-invite-server=[invite_server] { (loading(&request)) }
    };
    Page { title: t!(request.language, "play"), script: Some(Script::Play), content }.respond(&request)
}
