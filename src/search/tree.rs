//! Every position of a board, searched with the plain rules and kept for looking at.

use std::fmt;

use crate::game::{Board, Event, FishId, Meal, Sea, Swim};

/// The whole search tree of a board: one position for each way to reach a meal.
#[derive(Clone, Debug)]
pub struct Tree {
    /// Depth first, nearer jumps first.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    meal: Meal,
    after_meal: Sea,
    swims: Vec<Swim>,
    after_swims: Sea,
    score: u8,
    best: u8,
    parent: Option<usize>,
    children: Vec<usize>,
}

/// The meals of the hunt with the best score, from the one at (0, 0).
///
/// Where several hunts tie, it is the one that takes the shorter jump at the first place they part.
pub fn best_hunt(board: &Board) -> Vec<Meal> {
    Tree::new(board)
        .root()
        .best_line()
        .map(Position::meal)
        .collect()
}

impl Tree {
    /// Searches `board` exhaustively.
    pub fn new(board: &Board) -> Self {
        let (sea, meal) = Sea::enter(board);
        let mut tree = Self { nodes: Vec::new() };
        tree.grow(None, sea, meal);
        tree
    }

    /// The position after the first meal.
    pub fn root(&self) -> Position<'_> {
        Position {
            tree: self,
            index: 0,
        }
    }

    /// Every position, depth first, with shorter jumps before longer ones.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position<'_>> {
        (0..self.nodes.len()).map(|index| Position { tree: self, index })
    }

    /// The position after eating `ids` in turn; the first meal, being no choice, may be left out.
    /// Otherwise the last position reached, and the fish that is not in reach there.
    pub(crate) fn follow(&self, ids: &[FishId]) -> Result<Position<'_>, (Position<'_>, FishId)> {
        let ids = ids.strip_prefix(&[self.root().meal().fish]).unwrap_or(ids);
        ids.iter()
            .try_fold(self.root(), |at, &fish| at.child(fish).ok_or((at, fish)))
    }

    fn grow(&mut self, parent: Option<usize>, after_meal: Sea, meal: Meal) -> usize {
        let index = self.nodes.len();
        let score = parent.map_or(0, |parent| self.nodes[parent].score) + meal.fish();
        let mut after_swims = after_meal;
        let swims = after_swims.move_fish();
        let children = Vec::new();
        self.nodes.push(Node {
            meal,
            after_meal,
            swims,
            after_swims,
            score,
            best: score,
            parent,
            children,
        });
        for meal in after_swims.meals_in_reach() {
            let mut sea = after_swims;
            sea.eat(meal);
            let child = self.grow(Some(index), sea, meal);
            self.nodes[index].best = self.nodes[index].best.max(self.nodes[child].best);
            self.nodes[index].children.push(child);
        }
        index
    }
}

/// One meal in a [`Tree`], with the round of fish moves that follows it.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    tree: &'a Tree,
    index: usize,
}

impl<'a> Position<'a> {
    /// The meal that led here.
    pub fn meal(self) -> Meal {
        self.node().meal
    }

    /// The sum of the ids eaten so far, this meal included.
    pub fn score(self) -> u8 {
        self.node().score
    }

    /// The best final score of any hunt through this position.
    pub fn best(self) -> u8 {
        self.node().best
    }

    /// The positions one jump away, shortest jump first. None if the hunt ends here.
    pub fn children(self) -> impl ExactSizeIterator<Item = Position<'a>> {
        self.node()
            .children
            .iter()
            .map(move |&index| Self { index, ..self })
    }

    /// Its place in [`Tree::positions`].
    pub(crate) fn index(self) -> usize {
        self.index
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.node().parent.map(|index| Self { index, ..self })
    }

    /// The position reached by jumping to `fish`, if it is in reach.
    pub(crate) fn child(self, fish: FishId) -> Option<Self> {
        self.children().find(|child| child.meal().fish == fish)
    }

    /// The positions from the root to this one.
    pub(crate) fn path(self) -> Vec<Self> {
        let mut path: Vec<Self> = std::iter::successors(Some(self), |at| at.parent()).collect();
        path.reverse();
        path
    }

    /// This position, then the best hunt from it. Ties go to the shorter jump.
    pub(crate) fn best_line(self) -> impl Iterator<Item = Position<'a>> {
        std::iter::successors(Some(self), |at| {
            at.children().find(|child| child.best() == at.best())
        })
    }

    /// Where the best hunt through this position ends.
    pub(crate) fn best_end(self) -> Self {
        self.best_line().last().unwrap_or(self)
    }

    /// The sea after the meal, then after each fish's move.
    pub(crate) fn seas(self) -> impl Iterator<Item = Sea> {
        let mut sea = *self.after_meal();
        let after_each = self.swims().iter().map(move |swim| {
            sea.swim(swim.fish);
            sea
        });
        std::iter::once(*self.after_meal()).chain(after_each)
    }

    pub(crate) fn after_meal(self) -> &'a Sea {
        &self.node().after_meal
    }

    pub(crate) fn swims(self) -> &'a [Swim] {
        &self.node().swims
    }

    /// The sea in which the shark chooses its jump.
    pub(crate) fn after_swims(self) -> &'a Sea {
        &self.node().after_swims
    }

    /// The meal, then every turn, move and swap that follows it.
    pub(crate) fn events(self) -> impl Iterator<Item = Event> {
        let swims = self.swims().iter().flat_map(|swim| swim.events());
        std::iter::once(Event::Meal(self.meal())).chain(swims)
    }

    fn node(self) -> &'a Node {
        &self.tree.nodes[self.index]
    }
}

/// Positions are equal if they are the same place in the same tree.
impl PartialEq for Position<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.node(), other.node())
    }
}

impl fmt::Debug for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("meal", &self.meal())
            .field("score", &self.score())
            .field("best", &self.best())
            .finish_non_exhaustive()
    }
}
