//! What this repository's benchmarks, tools and site need. Not part of the library's interface.

use crate::game::{Cell, FishId, Heading, Meal, Sea, Swim};
use crate::search::Position;

macro_rules! open {
    ($($module:ident)*) => {
        $(pub mod $module {
            pub use crate::$module::*;
        })*
    };
}

open!(game search);
#[cfg(feature = "cases")]
open!(mistakes cases);
#[cfg(feature = "diagnose")]
open!(language execution instrument decode check blame steps reply repair diagnose);
#[cfg(feature = "runner")]
open!(runner);
#[cfg(feature = "report")]
open!(report);

/// Each method calls the crate's own of the same name, which the public type keeps private.
macro_rules! open_methods {
    ($($name:ident -> $result:ty;)*) => {
        pub trait OpenPosition<'a>: Sized {
            $(fn $name(self) -> $result;)*
        }

        impl<'a> OpenPosition<'a> for Position<'a> {
            $(fn $name(self) -> $result {
                Position::$name(self)
            })*
        }
    };
}

open_methods! {
    index -> usize;
    parent -> Option<Position<'a>>;
    path -> Vec<Position<'a>>;
    best_line -> impl Iterator<Item = Position<'a>>;
    best_end -> Position<'a>;
    after_meal -> &'a Sea;
    swims -> &'a [Swim];
    after_swims -> &'a Sea;
}

/// The private fields of a [`Meal`].
pub trait OpenMeal {
    fn of(fish: FishId, cell: Cell, heading: Heading) -> Self;
    fn id(&self) -> FishId;
    fn cell(&self) -> Cell;
    fn heading(&self) -> Heading;
}

impl OpenMeal for Meal {
    fn of(fish: FishId, cell: Cell, heading: Heading) -> Self {
        Self {
            fish,
            cell,
            heading,
        }
    }

    fn id(&self) -> FishId {
        self.fish
    }

    fn cell(&self) -> Cell {
        self.cell
    }

    fn heading(&self) -> Heading {
        self.heading
    }
}
