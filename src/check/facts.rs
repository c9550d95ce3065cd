//! The table of facts: what each event must do, in which situations, and how it can fail.

use std::ops::Range;

use crate::decode::{Cells, Element};
use crate::game::{Cell, FishId, Heading};
use crate::set::{Set, members};

members! {
    /// What a right program does. They are in the order of the stages.
    Fact {
        /// The first round starts from the board that was given.
        InputHeld = "input-held",
        /// A living fish moves in its turn, in the order of ids, and once. An eaten one does not.
        TakesTurn = "takes-turn",
        InOrder = "in-order",
        MovesOnce = "moves-once",
        EatenRests = "eaten-rests",
        /// It goes to the cell that the rules give, and the run outlives its turn.
        Target = "target",
        FinishesTurn = "finishes-turn",
        /// What a move writes, given where the fish really went.
        HeadingKept = "heading-kept",
        CellEntered = "cell-entered",
        CellLeft = "cell-left",
        OwnPlace = "own-place",
        OtherPlace = "other-place",
        OtherHeading = "other-heading",
        NothingElse = "nothing-else",
        /// A round follows a meal, of a fish in reach, which is then gone. No other fish changes.
        Eats = "eats",
        InReach = "in-reach",
        PreyGone = "prey-gone",
        OthersStay = "others-stay",
        /// A round follows each meal in reach.
        Tried = "tried",
        /// A later branch starts from the board and the shark as they were.
        Restored = "restored",
        SharkRestored = "shark-restored",
        /// The best total that the search reaches is kept, and printed.
        BestKept = "best-kept",
        Printed = "printed",
        /// The run neither crashes nor hangs.
        Ends = "ends",
    }
}

members! {
    /// What is so before an event, whatever the program then does. Where two fit a fault equally well,
    /// the earlier is told.
    Situation {
        /// The fish's stored heading, or that of the shark's prey, is a number outside the eight.
        Unwrapped = "unwrapped-heading",
        /// The cell that a fish should go to has the grid's mark for the shark, though the shark has left it.
        AheadMarked = "marked-cell-ahead",
        AheadEmpty = "empty-cell-ahead",
        AheadFish = "fish-ahead",
        AheadLeft = "shark-left-cell-ahead",
        /// The cell that it really went to.
        IntoEmpty = "into-empty-cell",
        IntoFish = "into-fish",
        Turns = "turns",
        Straight = "straight-on",
        ByShark = "turned-by-shark",
        ByWall = "turned-by-wall",
        TurnsFar = "turns-twice-or-more",
        /// From ↗ on to ↑, where the numbers start again.
        TurnsPastLast = "turns-past-last-heading",
        FirstFish = "fish-1",
        LastFish = "fish-16",
        /// The id before it is that of an eaten fish.
        AfterEaten = "after-eaten-id",
        /// The cell that a fish or the shark should go to.
        TopRow = "top-row",
        BottomRow = "bottom-row",
        LeftColumn = "left-column",
        RightColumn = "right-column",
        /// The way that it should go, in the order of [`Heading::ALL`].
        Up = "heading-1",
        UpLeft = "heading-2",
        Left = "heading-3",
        DownLeft = "heading-4",
        Down = "heading-5",
        DownRight = "heading-6",
        Right = "heading-7",
        UpRight = "heading-8",
        /// Where a fish in the shark's reach is.
        OneAway = "one-cell-away",
        TwoAway = "two-cells-away",
        ThreeAway = "three-cells-away",
        PastEmpty = "past-empty-cell",
        PastFish = "past-fish",
        NotBiggest = "not-biggest",
        /// How the best hunt ends.
        NoJump = "no-jump",
        AllEaten = "all-eaten",
        ThreeEmpty = "three-empty-cells",
        OnlyEmpty = "only-empty-cells",
        AtWall = "at-wall",
        /// The shark has left the first cell, and some branch has returned.
        AfterJump = "after-jump",
        AfterBranch = "after-branch",
    }
}

members! {
    /// What a wrong event did instead. Where two fit, the earlier is told.
    Manner {
        /// The fish moves as if its heading were the next one, or rows were columns.
        Rotated,
        Mirrored,
        Clockwise,
        OntoShark,
        Outside,
        TurnsAway,
        /// The fish, or the shark, goes on with the heading that it had.
        OldHeading,
        /// The cell that the fish left still holds it.
        Twice,
        OtherCopy,
        LandsOnEmpty,
        /// The board is as it was before the fish moved.
        BeforeMoves,
        /// What was not put back.
        Places,
        Headings,
        Lives,
        /// Only fish that the shark has passed over are gone. The prey of an earlier branch is back.
        PassedGone,
        PreyBack,
        /// The answer lacks the first meal, or the last. It is another hunt's total, or more than any.
        FirstMeal,
        LastMeal,
        Leaks,
        OtherHunt,
        TooHigh,
        Hangs,
    }
}

/// One thing that a program did, and the facts that it was checked for.
#[derive(Clone, Debug, Default)]
pub struct Event {
    pub checked: Set<Fact>,
    pub wrong: Set<Fact>,
    pub situations: Set<Situation>,
    pub manners: Set<Manner>,
    /// An earlier event has left the stores in a state from which a right program might do anything.
    pub is_spoilt: bool,
    /// The node of the hunt that it belongs to, and the visits between which it came about.
    pub node: usize,
    pub times: Range<usize>,
    /// Only of a wrong event.
    pub detail: Option<Box<Detail>>,
}

/// Every field is read from a trace, or follows from it by the rules.
#[derive(Clone, Debug, Default)]
pub struct Detail {
    pub fish: Option<FishId>,
    /// The fish that it swaps with.
    pub other: Option<FishId>,
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    pub expected: Option<Cell>,
    /// The best total of the search.
    pub best: u8,
    /// What the stores should hold after it, for each fact that is about one.
    pub elements: Vec<(Fact, Element)>,
    pub grids: Option<Grids>,
}

/// The program's grid after an event, and the one that the rules give.
#[derive(Clone, Copy, Debug)]
pub struct Grids {
    pub own: Cells,
    pub right: Cells,
    pub shark: Option<Cell>,
}

impl Event {
    pub fn new(situations: Set<Situation>) -> Self {
        Self {
            situations,
            ..Self::default()
        }
    }

    pub fn check(&mut self, fact: Fact, holds: bool) {
        self.checked.add(fact);
        self.wrong.add_if(fact, !holds);
    }

    pub fn with(mut self, detail: impl FnOnce() -> Detail) -> Self {
        self.detail = self.is_wrong().then(|| Box::new(detail()));
        self
    }

    /// A fish that only goes elsewhere, or faces another way, leaves a board like any other.
    pub fn spoils(&self) -> bool {
        let harmless = [
            Fact::TakesTurn,
            Fact::InOrder,
            Fact::Target,
            Fact::HeadingKept,
            Fact::OtherHeading,
        ];
        !(self.wrong - harmless.into()).is_empty()
            || self.manners.has(Manner::OntoShark)
            || self.manners.has(Manner::Outside)
    }

    pub fn is_wrong(&self) -> bool {
        !self.wrong.is_empty()
    }
}

impl Fact {
    /// Whether it is about a fish's turn.
    pub fn is_of_a_move(self) -> bool {
        (Self::TakesTurn..Self::Eats).contains(&self)
    }
}

impl Situation {
    /// Of a step or a jump to this cell.
    pub(super) fn of_way(heading: Heading, to: Cell) -> Set<Self> {
        let mut all = Set::from([Self::ALL[Self::Up as usize + heading as usize]]);
        all.add_if(Self::TopRow, to.row() == 0);
        all.add_if(Self::BottomRow, to.row() == 3);
        all.add_if(Self::LeftColumn, to.col() == 0);
        all.add_if(Self::RightColumn, to.col() == 3);
        all
    }

    pub fn heading(self) -> Option<Heading> {
        Heading::ALL
            .get((self as usize).checked_sub(Self::Up as usize)?)
            .copied()
    }
}

impl Grids {
    /// The cells in which they hold different fish, or else those in which a heading differs.
    pub fn wrong_cells(&self) -> Vec<Cell> {
        let differing = |key: &dyn Fn(&Cells, Cell) -> _| {
            Vec::from_iter(
                Cell::all().filter(|&cell| key(&self.own, cell) != key(&self.right, cell)),
            )
        };
        let cells = differing(&|cells, cell| cells[cell.index()].map(|(id, _)| (id, None)));
        match cells.is_empty() {
            true => differing(&|cells, cell| cells[cell.index()]),
            false => cells,
        }
    }
}
