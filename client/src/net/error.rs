//! Why a server could not be used.

use std::error::Error;
use std::{fmt, io, iter};

use crate::text::Describe;
use mazerace_protocol::{ServerUrl, api::ApiError};
use reqwest::StatusCode;
use rustls::CertificateError;

use crate::play::hide_invite::server_label;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum RequestError {
    #[error("{} {}", .0.label(), .1)]
    Failed(ServerUrl, Fault),
    /// By Mazerace itself.
    #[error("{}", .0.message)]
    Refused(ApiError),
}

/// What is wrong on the way to a server. It holds no address, since the player may be hiding those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Silent,
    ClosedPort,
    UnknownName,
    UntrustedCertificate,
    OutdatedCertificate,
    MisnamedCertificate,
    NoTls,
    BadRedirect,
    NotMazerace,
    WrongRoute(StatusCode),
    BehindProxyDown(StatusCode),
    NoWebSocket,
}

impl Fault {
    pub(super) fn at(self, server: &ServerUrl) -> RequestError {
        RequestError::Failed(server.clone(), self)
    }

    /// For an answer that is neither what was asked for nor one of Mazerace's refusals.
    pub(super) fn of_status(status: StatusCode) -> Self {
        match status {
            StatusCode::BAD_GATEWAY | StatusCode::SERVICE_UNAVAILABLE | StatusCode::GATEWAY_TIMEOUT => {
                Self::BehindProxyDown(status)
            }
            _ => Self::WrongRoute(status),
        }
    }

    pub(super) fn of_error(error: &reqwest::Error) -> Self {
        tracing::info!(?error, "request failed");
        let is_refusal = |cause: &io::Error| cause.kind() == io::ErrorKind::ConnectionRefused;
        match causes(error).find_map(|cause| cause.downcast_ref()) {
            Some(tls) => Self::of_tls(tls),
            // Placing a client fails only where the system has no certificates.
            None if error.is_builder() => Self::UntrustedCertificate,
            None if error.is_dns() => Self::UnknownName,
            None if causes(error).filter_map(|cause| cause.downcast_ref()).any(is_refusal) => Self::ClosedPort,
            None if error.is_connect() || error.is_timeout() || !error.is_request() => Self::Silent,
            // It took the connection, but does not speak HTTP.
            None => Self::NotMazerace,
        }
    }

    fn of_tls(error: &rustls::Error) -> Self {
        use CertificateError::*;
        match error {
            rustls::Error::InvalidCertificate(problem) => match problem {
                Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => Self::OutdatedCertificate,
                NotValidForName | NotValidForNameContext { .. } => Self::MisnamedCertificate,
                _ => Self::UntrustedCertificate,
            },
            rustls::Error::General(_) => Self::UntrustedCertificate,
            _ => Self::NoTls,
        }
    }
}

/// An `io::Error` leaves the error that it wraps out of its sources.
fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        Some(error) => error.get_ref().map(|wrapped| wrapped as _),
        None => error.source(),
    })
}

/// For the commands. It follows the server's name.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Silent => {
                "does not answer: check the address, and whether a firewall, VPN or guest Wi-Fi is in the way"
            }
            Self::ClosedPort => "does not answer on that port: check the port, and that the server is running",
            Self::UnknownName => "cannot be looked up: check its spelling, and this computer's network",
            Self::UntrustedCertificate => {
                "has a certificate that this computer does not trust: add its authority to the system's"
            }
            Self::OutdatedCertificate => {
                "has a certificate that has expired or is not valid yet: renew it, or correct this computer's clock"
            }
            Self::MisnamedCertificate => "has a certificate for another name: use the name that it was issued for",
            Self::NoTls => "does not set up TLS: check the port, or try http://",
            Self::BadRedirect => "redirects in a loop, or away from https://: check its proxy",
            Self::NotMazerace => "answers, but is not a Mazerace server: check the port and the path",
            Self::NoWebSocket => {
                "is behind a proxy that does not pass WebSockets on: it must forward the Upgrade header"
            }
            Self::WrongRoute(status) => {
                return write!(f, "answers {status}: check the path, http:// or https://, and the route in its proxy");
            }
            Self::BehindProxyDown(status) => {
                return write!(f, "answers {status}: its proxy cannot reach the server behind it");
            }
        })
    }
}

impl Describe for RequestError {
    fn describe(&self) -> String {
        let (server, fault) = match self {
            Self::Failed(server, fault) => (server_label(server), fault),
            Self::Refused(refusal) => return refusal.describe(),
        };
        match fault {
            Fault::Silent => t!("server-unreachable", server = server),
            Fault::ClosedPort => t!("server-closed-port", server = server),
            Fault::UnknownName => t!("server-unknown-name", server = server),
            Fault::UntrustedCertificate => t!("server-certificate-untrusted", server = server),
            Fault::OutdatedCertificate => t!("server-certificate-outdated", server = server),
            Fault::MisnamedCertificate => t!("server-certificate-misnamed", server = server),
            Fault::NoTls => t!("server-no-tls", server = server),
            Fault::BadRedirect => t!("server-bad-redirect", server = server),
            Fault::NotMazerace => t!("server-foreign", server = server),
            Fault::WrongRoute(status) => t!("server-wrong-route", server = server, status = status.as_str()),
            Fault::BehindProxyDown(status) => t!("server-behind-proxy-down", server = server, status = status.as_str()),
            Fault::NoWebSocket => t!("server-no-websocket", server = server),
        }
    }
}
