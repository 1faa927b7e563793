//! The links to a club or a maze, and those that move a player. Their secrets come after `#`, which is never sent to a server.

use std::fmt;

use mazerace_maze::Maze;
use url::form_urlencoded;

use super::{Destination, ServerUrl};
use crate::{ChallengeId, ClubId, Name, PlayerKey};

/// A shorter word after `/c/` is a folder of the server's.
const MIN_CLUB_ID_CHARS: usize = 20;

/// `SERVER/c/CLUB`, with `/CHALLENGE` or `#pass=PASS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubLink {
    /// The server.
    pub server: ServerUrl,
    /// The club.
    pub club: ClubId,
    /// One of its challenges.
    pub challenge: Option<ChallengeId>,
    /// From a member's card.
    pub pass: Option<String>,
}

/// `SERVER/me#name=NAME&key=KEY`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerLink {
    /// The server that knows them by this key.
    pub server: ServerUrl,
    /// Their name.
    pub name: Name,
    /// Their key there.
    pub key: PlayerKey,
}

/// `SERVER/m/CODE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeLink {
    /// Whose page it opens.
    pub server: ServerUrl,
    /// The maze, all of which is in the link.
    pub maze: Box<Maze>,
}

/// `SERVER/print`, with `?name=TITLE#CODE` for a maze of the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintLink {
    /// Whose page it opens.
    pub server: ServerUrl,
    /// The maze and its title.
    pub own: Option<(Maze, String)>,
}

pub(super) fn parse(word: &str) -> Option<Destination> {
    let word = word.trim_end_matches(['.', '。']);
    let (address, fragment) = word.split_once('#').unwrap_or((word, ""));
    let address = address.split('?').next()?.trim_end_matches('/');
    let field =
        |name| form_urlencoded::parse(fragment.as_bytes()).find(|(it, _)| it == name).map(|(_, it)| it.into_owned());
    if let Some(server) = address.strip_suffix("/me") {
        let (name, key) = (field("name")?.parse().ok()?, field("key")?.try_into().ok()?);
        return Some(Destination::Player(PlayerLink { server: server.parse().ok()?, name, key }));
    }
    if let Some((server, code)) = address.rsplit_once("/m/")
        && let Some(maze) = Maze::from_code(code)
    {
        return Some(Destination::Maze(MazeLink { server: server.parse().ok()?, maze: maze.into() }));
    }
    let (server, ids) = address.rsplit_once("/c/")?;
    let ids = ids.to_ascii_lowercase();
    let (club, challenge) = ids.split_once('/').map_or((&*ids, None), |(club, challenge)| (club, Some(challenge)));
    let is_id = |id: &str| id.bytes().all(|byte| byte.is_ascii_hexdigit());
    (club.len() >= MIN_CLUB_ID_CHARS && is_id(club) && challenge.is_none_or(is_id)).then_some(())?;
    Some(Destination::Club(ClubLink {
        server: server.parse().ok()?,
        club: ClubId(club.into()),
        challenge: challenge.map(|id| ChallengeId(id.into())),
        pass: field("pass").filter(|pass| is_id(pass)),
    }))
}

impl fmt::Display for ClubLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/c/{}", self.server, self.club.0)?;
        if let Some(challenge) = &self.challenge {
            write!(f, "/{}", challenge.0)?;
        }
        self.pass.as_ref().map_or(Ok(()), |pass| write!(f, "#pass={pass}"))
    }
}

impl fmt::Display for MazeLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/m/{}", self.server, self.maze.to_code())
    }
}

impl fmt::Display for PrintLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/print", self.server)?;
        let Some((maze, title)) = &self.own else { return Ok(()) };
        let query = form_urlencoded::Serializer::new(String::new()).append_pair("name", title).finish();
        write!(f, "?{query}#{}", maze.to_code())
    }
}

impl fmt::Display for PlayerLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fragment = form_urlencoded::Serializer::new(String::new());
        fragment.append_pair("name", self.name.as_str()).append_pair("key", self.key.expose());
        write!(f, "{}/me#{}", self.server, fragment.finish())
    }
}
