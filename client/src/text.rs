//! The language that this program speaks. It has one player, so it has one.

use std::sync::{PoisonError, RwLock};

use mazerace_text::Language;

/// A message in the player's language, as in `t!("board-daily", date = "2027-01-05")`.
macro_rules! t {
    ($($arguments:tt)*) => {
        mazerace_text::t!($crate::text::language(), $($arguments)*)
    };
}

static CURRENT: RwLock<Option<Language>> = RwLock::new(None);

/// [`mazerace_game::text::Describe`], in the player's language.
pub(crate) trait Describe {
    fn describe(&self) -> String;
}

impl<T: mazerace_game::text::Describe> Describe for T {
    fn describe(&self) -> String {
        T::describe(self, language())
    }
}

pub(crate) fn language() -> Language {
    CURRENT.read().unwrap_or_else(PoisonError::into_inner).unwrap_or_else(Language::english)
}

/// Speaks the language with this tag from now on, or else the system's.
pub(crate) fn set_language(chosen: Option<&str>) {
    let wanted = chosen.map(String::from).into_iter().chain(sys_locale::get_locales());
    *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = Some(Language::closest(wanted));
}
