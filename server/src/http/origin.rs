//! Keeping other sites' pages from racing on a server, or writing to it, through their visitors' browsers.

use std::{str::FromStr, sync::Arc};

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, StatusCode, header},
    middleware::Next,
    response::Response,
};
use mazerace_protocol::{Failure, ServerUrl};
use url::Url;

use super::{caller::Caller, error::HttpError};
use crate::hub::Hub;

/// The scheme, host and port that a web page came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(url::Origin);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let origin = Url::parse(text).ok().map(|url| url.origin()).filter(url::Origin::is_tuple);
        origin.map(Self).ok_or("expected a site's address, such as https://example.org")
    }
}

impl Origin {
    /// A `Host` has no scheme, and leaves out the port that is usual for the one in use.
    fn is_host(&self, host: &str) -> bool {
        let url::Origin::Tuple(scheme, ..) = &self.0 else { return false };
        format!("{scheme}://{host}").parse().is_ok_and(|own: Self| own == *self)
    }

    fn serves(&self, server: &ServerUrl) -> bool {
        server.to_string().parse().is_ok_and(|own: Self| own == *self)
    }
}

pub(super) async fn refuse_other_sites(
    State(hub): State<Arc<Hub>>,
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    // A browser does not let another site read what it gets, except through a WebSocket.
    let only_reads = request.method().is_safe() && !request.headers().contains_key(header::UPGRADE);
    if only_reads || is_welcome(&hub, caller, request.headers()).await? {
        return Ok(next.run(request).await);
    }
    let message = "This server takes no races or uploads from another site's pages, unless --allow-origin names it.";
    Err(HttpError::new(StatusCode::FORBIDDEN, "bad_origin", message))
}

async fn is_welcome(hub: &Hub, caller: Caller, headers: &HeaderMap) -> Result<bool, Failure> {
    // Programs send no origin. A proxy may have changed `Host`, and a page cannot pass for one.
    let Some(origin) = headers.get(header::ORIGIN).filter(|_| !headers.contains_key("x-forwarded-for")) else {
        return Ok(true);
    };
    let Some(origin) = origin.to_str().ok().and_then(|text| text.parse::<Origin>().ok()) else { return Ok(false) };
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    if host.is_some_and(|host| origin.is_host(host))
        || hub.config.allowed_origins.contains(&origin)
        || hub.config.public_url.as_ref().is_some_and(|own| origin.serves(own))
    {
        return Ok(true);
    }
    let _turn = hub.read_turn(caller.0).await?;
    Ok(hub.cluster.public_urls().await?.iter().any(|node| origin.serves(node)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_its_host_only_at_the_same_port() {
        let is_host = |origin: &str, host| origin.parse::<Origin>().unwrap().is_host(host);
        assert!(is_host("http://[::1]:7878", "[::1]:7878") && is_host("https://Race.test", "race.test:443"));
        assert!(!is_host("http://race.test:8000", "race.test:7878") && !is_host("http://race.test:8000", "race.test"));
        assert!(["null", "file:///home/page.html", "race.test"].iter().all(|text| text.parse::<Origin>().is_err()));
    }
}
