//! Where servers and rooms are.

mod links;
mod parse;
#[cfg(test)]
mod tests;

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use url::Url;

pub use self::links::{ClubLink, MazeLink, PlayerLink, PrintLink};
pub use self::parse::{AddressError, DEFAULT_PORT};
use crate::RoomCode;

/// The DNS-SD service type under which servers announce themselves on a local network.
pub const LAN_SERVICE: &str = "_mazerace._tcp.local.";

/// All but these are escaped in a path segment.
const UNESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// A server's address: `http` or `https`, a host, a port and any path prefix, with no slash at its end.
///
/// It is plain text, so that a page's module, which never parses one, leaves the URL parser out.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerUrl(String);

impl ServerUrl {
    /// From a URL that a program wrote, and no person: a server's root, or its WebSocket's.
    pub fn from_exact(url: &str) -> Option<Self> {
        let (scheme, rest) = url.split_once("://").filter(|_| url.bytes().all(|byte| byte.is_ascii_graphic()))?;
        let (scheme, rest) = match scheme {
            "http" | "https" => (scheme, rest.trim_end_matches('/')),
            "ws" => ("http", rest.strip_suffix("/ws")?),
            "wss" => ("https", rest.strip_suffix("/ws")?),
            _ => return None,
        };
        Some(Self(format!("{scheme}://{rest}")))
    }

    /// The URL of a route, given as its path segments, which are escaped.
    pub fn route(&self, segments: &[&str]) -> String {
        let segments =
            Vec::from_iter(segments.iter().map(|segment| utf8_percent_encode(segment, UNESCAPED).to_string()));
        format!("{}/{}", self.0, segments.join("/"))
    }

    /// The `ws` or `wss` URL to play on.
    pub fn websocket(&self) -> String {
        format!("{}/ws", self.0.replacen("http", "ws", 1))
    }

    /// The address without its scheme, to name the server to people.
    pub fn label(&self) -> &str {
        self.0.split_once("://").map_or(&self.0, |(_, rest)| rest)
    }

    /// Whether the server is on the computer that uses this address.
    pub fn is_loopback(&self) -> bool {
        let host = self.label().split([':', '/']).next().unwrap_or_default();
        let is_loopback_v4 = host.starts_with("127.") && host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        is_loopback_v4 || host == "localhost" || self.label().starts_with("[::1]")
    }

    /// Whether it is reached over TLS.
    pub fn is_secure(&self) -> bool {
        self.0.starts_with("https:")
    }

    fn of(url: &Url) -> Self {
        Self(url.as_str().trim_end_matches('/').into())
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        // Through the bare IP address, because a URL cannot hold an IPv6 zone.
        let url = match address.ip() {
            IpAddr::V4(ip) => format!("http://{ip}:{}", address.port()),
            IpAddr::V6(ip) => format!("http://[{ip}]:{}", address.port()),
        };
        Self::of(&url.parse().expect("an IP address and a port make a URL"))
    }
}

/// Takes all that [`Destination`] does, and keeps the server of an invite.
impl FromStr for ServerUrl {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        Ok(Self::of(&parse::parse_address(text)?.0))
    }
}

impl TryFrom<String> for ServerUrl {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}

impl From<ServerUrl> for String {
    fn from(server: ServerUrl) -> Self {
        server.to_string()
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One room on one server, written `http://HOST:PORT/r/CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Invite {
    /// The server.
    pub server: ServerUrl,
    /// The room.
    pub room: RoomCode,
}

impl FromStr for Invite {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        match text.parse()? {
            Destination::Room(invite) => Ok(invite),
            _ => Err(AddressError::NotAnInvite),
        }
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/r/{}", self.server, self.room)
    }
}

/// Where some pasted text points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A room on a known server.
    Room(Invite),
    /// A server, but no room on it.
    Server(ServerUrl),
    /// A room, on a server still to be found.
    Code(RoomCode),
    /// A club, or one of its challenges.
    Club(ClubLink),
    /// A player, who is moving to this device.
    Player(PlayerLink),
    /// A link that holds a maze.
    Maze(MazeLink),
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(invite) => invite.fmt(f),
            Self::Server(server) => server.fmt(f),
            Self::Code(code) => code.fmt(f),
            Self::Club(link) => link.fmt(f),
            Self::Player(link) => link.fmt(f),
            Self::Maze(link) => link.fmt(f),
        }
    }
}

impl FromStr for Destination {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        if let Some(code) = parse::parse_code(text) {
            return Ok(Self::Code(code));
        }
        if let Some(link) = parse::clean_words(text).iter().find_map(|word| links::parse(word)) {
            return Ok(link);
        }
        Ok(match parse::parse_address(text)? {
            (url, Some(room)) => Self::Room(Invite { server: ServerUrl::of(&url), room }),
            (url, None) => Self::Server(ServerUrl::of(&url)),
        })
    }
}
