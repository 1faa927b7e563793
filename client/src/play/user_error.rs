//! An error in the player's words.

use crate::text::Describe;

/// What went wrong and what to try.
pub(crate) struct UserError(pub(crate) String);

impl<E: Describe> From<E> for UserError {
    fn from(error: E) -> Self {
        Self(error.describe())
    }
}
