//! Enums that people choose from by name, spelled the same in JSON, flags and messages.

/// A name that is none of an enum's choices.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", .choices.join(", "))]
pub struct UnknownName {
    pub(crate) choices: &'static [&'static str],
}

/// Declares an enum with `ALL`, `name`, `Display`, `FromStr` and serde, from one list of names.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $kind:ident { $($(#[$variant_attribute:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        $(#[$attribute])*
        pub enum $kind {
            $($(#[$variant_attribute])* #[serde(rename = $name)] $variant,)+
        }

        impl $kind {
            /// Every choice, in the order in which to offer them.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// The lower-case name used in JSON and on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.into_iter().find(|choice| choice.name().eq_ignore_ascii_case(text));
                found.ok_or($crate::UnknownName { choices: &[$($name),+] })
            }
        }
    };
}

pub(crate) use named_enum;
