//! One group of like dice with its modifiers, which apply in the order of [`Term`]'s fields.

use super::operator::Comparison;
use std::ops::Range;

/// Faces from the first to the second, both included.
pub type Span = (i64, i64);

/// A chain of explosions is followed until it is this unlikely, which bounds every total.
const UNSEEN_CHAIN: f64 = 1e-40;

/// Which of two six-sided dice gives the tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitOrder {
    AsThrown,
    SmallerFirst,
    LargerFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faces {
    Numbered(u32),
    Fudge,
    Digits(DigitOrder),
}

impl Faces {
    /// What `D<sides>` means.
    pub fn with_sides(sides: u32) -> Self {
        if sides == 66 { Self::Digits(DigitOrder::AsThrown) } else { Self::Numbered(sides) }
    }

    /// Whether it is a `D66` with sorted digits, which takes no count and no modifiers.
    pub fn is_ordered(self) -> bool {
        matches!(self, Self::Digits(order) if order != DigitOrder::AsThrown)
    }

    /// The number that the die is known by.
    pub fn sides(self) -> u32 {
        if let Self::Digits(_) = self { 66 } else { self.ways() }
    }

    /// How many equally likely ways a throw can fall.
    pub fn ways(self) -> u32 {
        match self {
            Self::Numbered(sides) => sides,
            Self::Fudge => 3,
            Self::Digits(_) => 36,
        }
    }

    /// The face that one of those ways shows.
    #[inline]
    pub fn face(self, way: u32) -> i64 {
        let way = i64::from(way);
        match self {
            Self::Numbered(_) => way + 1,
            Self::Fudge => way - 1,
            Self::Digits(order) => {
                let (first, second) = (way / 6 + 1, way % 6 + 1);
                match order {
                    DigitOrder::AsThrown => first * 10 + second,
                    DigitOrder::SmallerFirst => first.min(second) * 10 + first.max(second),
                    DigitOrder::LargerFirst => first.max(second) * 10 + first.min(second),
                }
            }
        }
    }

    pub fn lowest(self) -> i64 {
        self.face(0)
    }

    pub fn highest(self) -> i64 {
        self.face(self.ways() - 1)
    }

    fn spans(self) -> Vec<Span> {
        match self {
            Self::Digits(_) => (0..self.ways()).map(|way| (self.face(way), self.face(way))).collect(),
            _ => vec![(self.lowest(), self.highest())],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub comparison: Comparison,
    pub target: i64,
}

impl Condition {
    pub fn equal(target: i64) -> Self {
        Self { comparison: Comparison::Equal, target }
    }

    pub fn matches(self, value: i64) -> bool {
        self.comparison.accepts(value.cmp(&self.target))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reroll {
    pub on: Condition,
    pub once: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explosion {
    pub on: Condition,
    /// The extra throw adds to its die instead of joining the pool.
    pub compounds: bool,
}

/// Which dice of a pool count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Every die.
    All,
    /// This many of the highest.
    Highest(u32),
    /// This many of the lowest.
    Lowest(u32),
    /// All but some at either end.
    Drop {
        /// How many of the lowest are dropped.
        lowest: u32,
        /// How many of the highest are dropped.
        highest: u32,
    },
}

impl Selection {
    /// The places kept in a pool that is sorted lowest first.
    pub(super) fn window(self, pool: usize) -> Range<usize> {
        match self {
            Self::All => 0..pool,
            Self::Highest(kept) => pool.saturating_sub(kept as usize)..pool,
            Self::Lowest(kept) => 0..pool.min(kept as usize),
            Self::Drop { lowest, highest } => {
                let end = pool.saturating_sub(highest as usize);
                end.min(lowest as usize)..end
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub count: u32,
    pub faces: Faces,
    pub reroll: Option<Reroll>,
    pub explosion: Option<Explosion>,
    pub floor: Option<i64>,
    pub ceiling: Option<i64>,
    pub selection: Selection,
    pub success: Option<Condition>,
    pub failure: Option<Condition>,
}

/// Neighbouring faces that every modifier treats alike, as they stand after rerolls.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub span: Span,
    /// The chance of the whole piece.
    pub chance: f64,
    pub explodes: bool,
}

pub fn chance_of(pieces: &[Piece]) -> f64 {
    pieces.iter().map(|piece| piece.chance).sum()
}

impl Term {
    pub fn plain(count: u32, faces: Faces) -> Self {
        let (reroll, explosion, selection) = (None, None, Selection::All);
        Self { count, faces, reroll, explosion, floor: None, ceiling: None, selection, success: None, failure: None }
    }

    pub fn compounds(&self) -> bool {
        self.explosion.is_some_and(|explosion| explosion.compounds)
    }

    pub fn clamp(&self, value: i64) -> i64 {
        value.max(self.floor.unwrap_or(i64::MIN)).min(self.ceiling.unwrap_or(i64::MAX))
    }

    /// What a kept die of this clamped value adds to the term.
    #[inline]
    pub fn score(&self, value: i64) -> i64 {
        let Some(success) = self.success else { return value };
        i64::from(success.matches(value)) - i64::from(self.failure.is_some_and(|failure| failure.matches(value)))
    }

    /// The values at which some modifier starts or stops applying.
    pub fn edges(&self) -> impl Iterator<Item = i64> + Clone + use<> {
        let conditions = [self.reroll.map(|it| it.on), self.explosion.map(|it| it.on), self.success, self.failure];
        let [a, b, c, d] = conditions.map(|condition| condition.map(|it| it.target));
        [a, b, c, d, self.floor, self.ceiling].into_iter().flatten().flat_map(|target| [target, target + 1])
    }

    /// Cuts spans at the edges.
    pub fn cut(&self, spans: &[Span]) -> Vec<Span> {
        let mut parts = Vec::new();
        for &(mut low, high) in spans {
            while low <= high {
                let next = self.edges().filter(|&edge| edge > low).fold(high + 1, i64::min);
                parts.push((low, next - 1));
                low = next;
            }
        }
        parts
    }

    fn rerolls(&self, face: i64) -> bool {
        self.reroll.is_some_and(|reroll| reroll.on.matches(face))
    }

    fn rerolled_ways(&self) -> f64 {
        let spans = self.cut(&self.faces.spans());
        spans.iter().filter(|span| self.rerolls(span.0)).map(|(low, high)| high - low + 1).sum::<i64>() as f64
    }

    /// How many equally likely ways one throw and its rerolls can end.
    pub fn outcomes(&self) -> f64 {
        let ways = f64::from(self.faces.ways());
        if self.reroll.is_some_and(|reroll| reroll.once) { ways * ways } else { ways - self.rerolled_ways() }
    }

    /// The faces that can stand: those that end a chain, and those that explode.
    pub fn pieces(&self) -> (Vec<Piece>, Vec<Piece>) {
        let (ways, rerolled, outcomes) = (f64::from(self.faces.ways()), self.rerolled_ways(), self.outcomes());
        let once = self.reroll.is_some_and(|reroll| reroll.once);
        let piece = |span: Span| {
            let stands = f64::from(u8::from(!self.rerolls(span.0)));
            let each = if once { stands * ways + rerolled } else { stands };
            let explodes = self.explosion.is_some_and(|explosion| explosion.on.matches(span.0));
            (each > 0.0).then(|| Piece { span, chance: each * (span.1 - span.0 + 1) as f64 / outcomes, explodes })
        };
        self.cut(&self.faces.spans()).into_iter().filter_map(piece).partition(|piece| !piece.explodes)
    }

    /// The throws in an average roll.
    pub fn throws(&self) -> f64 {
        let (ways, rerolled) = (f64::from(self.faces.ways()), self.rerolled_ways());
        let once = self.reroll.is_some_and(|reroll| reroll.once);
        let each = if once { 1.0 + rerolled / ways } else { ways / (ways - rerolled) };
        f64::from(self.count) * each / chance_of(&self.pieces().0)
    }

    /// The most explosions that one die is followed through.
    pub fn longest_chain(&self) -> u32 {
        let chance = chance_of(&self.pieces().1);
        if chance > 0.0 { (UNSEEN_CHAIN.ln() / chance.ln()).ceil() as u32 } else { 0 }
    }

    /// A bound on the size of the term's value.
    pub fn magnitude(&self) -> i64 {
        let each = if self.success.is_some() { 1 } else { self.faces.highest().max(self.floor.unwrap_or(0)) };
        each.saturating_mul(i64::from(self.count) * (i64::from(self.longest_chain()) + 1))
    }
}
