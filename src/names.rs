//! The fixed names that flags, JSON and scripts have for the variants of an enum.

/// Gives an enum `ALL`, `name` and `named`, from each variant and its name.
macro_rules! names {
    ($kind:ident: $($variant:ident $name:literal),+ $(,)?) => {
        impl $kind {
            /// Every one, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in flags and JSON, whatever the language.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            /// The one with this name, in either case.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
            }
        }
    };
}

pub(crate) use names;
