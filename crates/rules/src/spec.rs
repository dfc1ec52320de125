//! A checked rule, and the way from it to its family's code.

use crate::board::BoardRules;
use crate::race::RaceRules;
use crate::reversi::ReversiRules;
use crate::seating::Seating;
use crate::stones::StonesRules;
use crate::{Design, Dice, Family, MAX_SEATS, Reversi, board};
use asobi_common::{Problem, Result};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// Evaluates an expression with a spec's [`Rules`](crate::Rules), as an `&Rc<impl Rules>`.
///
/// The expression is compiled once for each family, so keep it small.
///
/// ```
/// use asobi_rules::{Log, Rules, Spec, Turn, with_rules};
///
/// let spec: Spec = "stones_piles-21_take-1-3".parse().unwrap();
/// assert_eq!(with_rules!(spec, |rules| rules.turn(&rules.start(&mut Log::default()))), Turn::Seat(0));
/// ```
#[macro_export]
macro_rules! with_rules {
    ($spec:expr, |$rules:ident| $body:expr) => {
        match $spec.rules() {
            $crate::AnyRules::Stones($rules) => $body,
            $crate::AnyRules::SmallBoard($rules) => $body,
            $crate::AnyRules::LargeBoard($rules) => $body,
            $crate::AnyRules::Race($rules) => $body,
            $crate::AnyRules::Reversi($rules) => $body,
        }
    };
}

/// The rules of any family.
pub enum AnyRules {
    /// Stones.
    Stones(Rc<StonesRules>),
    /// A board of up to 64 cells.
    SmallBoard(Rc<BoardRules<1>>),
    /// A larger board.
    LargeBoard(Rc<BoardRules<4>>),
    /// A race.
    Race(Rc<RaceRules>),
    /// The Reversi lab's game.
    Reversi(Rc<ReversiRules>),
}

/// A rule that is within the limits, has a first move and always ends. It is cheap to clone.
///
/// Only a position of the parity lab or the Reversi lab, which is given to be asked about, may be over at its start.
/// Its JSON and its text are those of its [`Design`].
#[derive(Clone)]
pub struct Spec(Rc<(Design, AnyRules)>);

impl Spec {
    /// Checks a design, and brings its fields to one spelling so that equal games have equal specs.
    pub fn new(design: Design) -> Result<Self> {
        Self::possibly_over(design)?.with_first_move()
    }

    pub(crate) fn with_first_move(self) -> Result<Self> {
        if let AnyRules::Stones(rules) = self.rules() {
            rules.check_start()?;
        }
        Ok(self)
    }

    pub(crate) fn possibly_over(mut design: Design) -> Result<Self> {
        let most = if matches!(design.family, Family::Board(_)) { board::MAX_SEATS } else { MAX_SEATS };
        let seating = Seating::new(design.seats, most, &design.order, design.goal)?;
        if design.order.cycle.iter().copied().eq(0..design.seats) {
            design.order.cycle.clear();
        }
        let rules = match &mut design.family {
            Family::Stones(stones) => AnyRules::Stones(Rc::new(StonesRules::new(stones, seating)?)),
            Family::Board(board) => board.rules(seating)?,
            Family::Race(race) => AnyRules::Race(Rc::new(RaceRules::new(race, seating)?)),
            Family::Reversi(reversi) => {
                AnyRules::Reversi(Rc::new(ReversiRules::new(reversi, &seating, &design.order)?))
            }
        };
        Ok(Self(Rc::new((design, rules))))
    }

    /// Reads and checks the `rule` of a request.
    pub fn from_json(rule: serde_json::Value) -> Result<Self> {
        Self::new(Design::from_json(rule)?)
    }

    /// The Reversi lab's game from a position, such as `Position::start(rule)`.
    pub fn reversi(start: &asobi_reversi::Position) -> Result<Self> {
        Self::new(Design::new(Family::Reversi(Reversi::from_position(start))))
    }

    /// The fields. Clone them to try a change.
    pub fn design(&self) -> &Design {
        &self.0.0
    }

    /// The family's fields.
    pub fn family(&self) -> &Family {
        &self.design().family
    }

    /// How many play.
    pub fn seats(&self) -> usize {
        self.design().seats
    }

    /// The family's code. [`with_rules!`] serves all of them with one expression.
    pub fn rules(&self) -> &AnyRules {
        &self.0.1
    }

    /// The dice, in a game that has them.
    pub fn dice(&self) -> Option<&Dice> {
        with_rules!(self, |rules| crate::Rules::dice(&**rules))
    }

    /// See [`Rules::move_cost`](crate::Rules::move_cost).
    pub fn move_cost(&self) -> u64 {
        with_rules!(self, |rules| crate::Rules::move_cost(&**rules))
    }

    /// Roughly the moves and rolls in a long game, for sizing blocks of work.
    pub fn rough_length(&self) -> u64 {
        match self.family() {
            Family::Stones(stones) => stones.piles.iter().sum::<u32>().into(),
            Family::Board(board) => board.rows.concat().len() as u64,
            Family::Race(race) => u64::from(race.length) * self.seats() as u64,
            Family::Reversi(reversi) => u64::from(reversi.rule.size).pow(2),
        }
    }

    pub(crate) fn is_same_copy(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Design {
    /// The spec, or a refusal that names its field.
    pub fn check(&self) -> Result<Spec> {
        Spec::new(self.clone())
    }
}

impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_copy(other) || self.design() == other.design()
    }
}

// The only float in a design is a komi, and a checked one is a number.
impl Eq for Spec {}

impl fmt::Display for Spec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.design().fmt(out)
    }
}

impl fmt::Debug for Spec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Spec({self})")
    }
}

impl FromStr for Spec {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.parse()?)
    }
}

impl Serialize for Spec {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.design().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Spec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::new(Design::deserialize(deserializer)?).map_err(|problem| serde::de::Error::custom(problem.code()))
    }
}
