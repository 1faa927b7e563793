//! The suffix that tells two members of one name apart.

use std::collections::HashSet;

use mazerace_protocol::{Name, Text};

use crate::member::Member;

/// The names that a room shows, by how they look.
pub(crate) struct TakenNames(HashSet<String>);

impl TakenNames {
    pub(crate) fn of<'a>(members: impl IntoIterator<Item = &'a Member>) -> Self {
        Self(members.into_iter().map(|member| member.names.shown.appearance()).collect())
    }

    pub(crate) fn contains(&self, name: &Text) -> bool {
        self.0.contains(&name.appearance())
    }

    /// `name`, with a suffix if it is taken. From then on, that is taken too.
    pub(crate) fn claim(&mut self, name: &Name) -> Text {
        let mut shown = Text::from(name.clone());
        let mut number = 1;
        while !self.0.insert(shown.appearance()) {
            number += 1;
            shown = format!("{name} ({number})").into();
        }
        shown
    }
}

/// A name that a room shows, without the suffix that the room may have given it.
pub fn without_suffix(shown: &str) -> &str {
    let parts = shown.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(shown, |(name, _)| name)
}
