//! What a square of a maze can be.

/// One square of a maze, in one byte.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    /// `#`: cannot be entered.
    Wall,
    /// `.`: open ground.
    Floor,
    /// `S`: where every racer begins.
    Start,
    /// `G`: reaching any goal finishes the race.
    Goal,
    /// `k`: opens every door from now on.
    Key,
    /// `D`: a wall to a racer without a key.
    Door,
    /// `^`: sends the racer back to the start.
    Trap,
    /// `1` to `9`: sends the racer to the other portal of that digit.
    Portal(Portal),
    /// `?`: hidden by fog.
    Unseen,
}

const _: () = assert!(size_of::<Tile>() == 1);

impl Tile {
    /// The tile's character in native files and on the wire.
    pub const fn to_char(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Start => 'S',
            Self::Goal => 'G',
            Self::Key => 'k',
            Self::Door => 'D',
            Self::Trap => '^',
            Self::Portal(portal) => (b'0' + portal.digit()) as char,
            Self::Unseen => '?',
        }
    }

    /// The tile that `character` stands for, if any.
    pub fn from_char(character: char) -> Option<Self> {
        Some(match character {
            '#' => Self::Wall,
            '.' => Self::Floor,
            'S' => Self::Start,
            'G' => Self::Goal,
            'k' => Self::Key,
            'D' => Self::Door,
            '^' => Self::Trap,
            '1'..='9' => Self::Portal(Portal::new(character as u8 - b'0')?),
            '?' => Self::Unseen,
            _ => return None,
        })
    }

    /// Whether this is a key, door, trap or portal.
    pub const fn is_item(self) -> bool {
        matches!(self, Self::Key | Self::Door | Self::Trap | Self::Portal(_))
    }
}

/// Which pair a portal belongs to: a digit from 1 to 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Portal(Digit);

/// An enum rather than a number, so that [`Tile`] can use the byte's other values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Digit {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
}

impl Portal {
    /// The nine pairs that a maze can have.
    pub const ALL: [Self; 9] = {
        use Digit::*;
        [Self(One), Self(Two), Self(Three), Self(Four), Self(Five), Self(Six), Self(Seven), Self(Eight), Self(Nine)]
    };

    /// The portal of `digit`, if that is 1 to 9.
    pub fn new(digit: u8) -> Option<Self> {
        Self::ALL.get(usize::from(digit).checked_sub(1)?).copied()
    }

    /// The digit, 1 to 9.
    pub const fn digit(self) -> u8 {
        self.0 as u8 + 1
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}
