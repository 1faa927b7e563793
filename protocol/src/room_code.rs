//! The six characters that name a room.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A room's code, in upper case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct RoomCode([u8; 6]);

/// Text that is not a room code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code is six letters and digits")]
pub struct RoomCodeError;

/// Has at most one of each set that gets mixed up on a projector: 0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTVWXYZ3479";

/// What no code may spell, as it would be read: 3 as E, 4 as A, 7 as T, 9 as G and V as U. Without I, L and O,
/// most rude words cannot come up.
const RUDE: [&str; 30] = [
    "ANUS", "ARSE", "ASS", "BUTT", "CNT", "CUM", "CUNT", "DCK", "DYKE", "FAG", "FCK", "FUC", "FUK", "GAY", "JAP",
    "JEW", "KKK", "KYS", "NAZ", "NEGR", "NGA", "NGG", "NGR", "PUSS", "RAPE", "SEX", "SHT", "TARD", "TWAT", "WANK",
];

impl RoomCode {
    /// A code without look-alike characters or rude words, made from random bits.
    pub fn from_random(mut bits: u64) -> Self {
        loop {
            let code = Self::spell(bits);
            if !code.is_rude() {
                return code;
            }
            // Odd, so that it comes to every value in the end.
            bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn spell(mut bits: u64) -> Self {
        let base = ALPHABET.len() as u64;
        Self(std::array::from_fn(|_| {
            let digit = bits % base;
            bits /= base;
            ALPHABET[digit as usize]
        }))
    }

    fn is_rude(self) -> bool {
        let read = self.0.map(|byte| match byte {
            b'3' => b'E',
            b'4' => b'A',
            b'7' => b'T',
            b'9' => b'G',
            b'V' => b'U',
            letter => letter,
        });
        RUDE.iter().any(|word| read.windows(word.len()).any(|part| part == word.as_bytes()))
    }

    /// With each character that no code has replaced by the one that it is easily taken for.
    pub fn corrected(self) -> Self {
        Self(self.0.map(|byte| match byte {
            b'2' => b'Z',
            b'5' => b'S',
            b'6' => b'G',
            b'8' => b'B',
            b'U' => b'V',
            other => other,
        }))
    }

    /// Whether it has only the characters that [`RoomCode::from_random`] uses.
    pub fn could_be_generated(self) -> bool {
        self.0.iter().all(|byte| ALPHABET.contains(byte))
    }
}

impl FromStr for RoomCode {
    type Err = RoomCodeError;

    fn from_str(text: &str) -> Result<Self, RoomCodeError> {
        let bytes: [u8; 6] = text.trim().as_bytes().try_into().map_err(|_| RoomCodeError)?;
        if bytes.iter().all(u8::is_ascii_alphanumeric) {
            Ok(Self(bytes.map(|byte| byte.to_ascii_uppercase())))
        } else {
            Err(RoomCodeError)
        }
    }
}

impl TryFrom<String> for RoomCode {
    type Error = RoomCodeError;

    fn try_from(text: String) -> Result<Self, RoomCodeError> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| f.write_char(byte.into()))
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RoomCode({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_in_any_case() {
        assert_eq!(" k7mPq3 ".parse::<RoomCode>().unwrap().to_string(), "K7MPQ3");
        for wrong in ["", "K7MPQ", "K7MPQ34", "K7MP/3", "K7MPÖ"] {
            assert_eq!(wrong.parse::<RoomCode>(), Err(RoomCodeError), "{wrong}");
        }
    }

    #[test]
    fn a_rude_code_is_drawn_again() {
        let digit = |letter| ALPHABET.iter().position(|&known| known == letter).unwrap() as u64;
        let drawn = |code: &str| RoomCode::from_random(code.bytes().rev().fold(0, |bits, c| 26 * bits + digit(c)));
        for rude in ["FVCKAB", "AB4SS7", "HKKKHH", "QQS3XQ", "BCF49M"] {
            assert!(drawn(rude).to_string() != rude && !drawn(rude).is_rude(), "{rude}");
        }
        assert_eq!(drawn("HQ7MBX").to_string(), "HQ7MBX");
    }

    #[test]
    fn new_codes_have_no_look_alikes() {
        for bits in (0..5000_u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15)) {
            assert!(!RoomCode::from_random(bits).to_string().contains(['0', 'O', '1', 'I', 'L', '2', '5', '6', '8']));
        }
    }
}
