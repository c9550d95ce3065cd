//! The catalogue of all text for people. Each entry has both languages, or it does not compile.

/// Turns `name(args) { en: "…", ko: "…" }` into the method `Lang::name(args) -> String`.
///
/// Arguments are anything that displays, named in the text as `{arg}`. A translation that leaves
/// one out does not compile either. `en_one`, where given, is used when the first argument is 1.
macro_rules! catalogue {
    ($($name:ident($($arg:ident),*) { $(en_one: $one:literal,)? en: $en:literal, ko: $ko:literal $(,)? })*) => {
        impl $crate::report::Lang {
            $(catalogue!(@entry $name($($arg),*) [$($one)?] $en $ko);)*
        }
    };
    (@entry $name:ident($($arg:ident),*) [] $en:literal $ko:literal) => {
        pub fn $name(self $(, $arg: impl std::fmt::Display)*) -> String {
            match self {
                Self::En => format!($en $(, $arg = $arg)*),
                Self::Ko => format!($ko $(, $arg = $arg)*),
            }
        }
    };
    (@entry $name:ident($count:ident $(, $arg:ident)*) [$one:literal] $en:literal $ko:literal) => {
        pub fn $name(self, $count: impl std::fmt::Display $(, $arg: impl std::fmt::Display)*) -> String {
            match self {
                Self::En if $count.to_string() == "1" => format!($one, $count = $count $(, $arg = $arg)*),
                Self::En => format!($en, $count = $count $(, $arg = $arg)*),
                Self::Ko => format!($ko, $count = $count $(, $arg = $arg)*),
            }
        }
    };
}

mod against;
mod broken;
mod cases;
mod diagnosis;
mod diff;
mod export;
mod files;
mod group;
mod hunt;
mod input;
mod judge;
mod machine;
pub mod mistakes;
mod observed;
mod page;
mod plain;
mod prompt;
mod refusal;
mod remarks;
mod repair;
mod site;
mod steps;
mod usage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    /// Its name in `--lang` and in HTML.
    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}
