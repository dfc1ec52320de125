//! The computer players and their spellings.

use super::MAX_SEATS;
use asobi_common::{Result, input, problem};

/// A way of choosing takes. Seats count from 0, in spellings too. Every tie is broken evenly at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Any legal take.
    Random,
    /// The winning method of the two-player game with takes 1-3.
    Mod4,
    /// The smallest take.
    Fewest,
    /// The largest take.
    Most,
    /// Random, but moves last only when forced; where the last taker wins, whenever it can.
    Careful,
    /// Knows the others' methods and minimises its own chance of losing.
    Best,
    /// `aim:2`: like `Best`, and among equally safe takes makes this seat lose most often.
    Aim(usize),
    /// `ally:1`: minimises the sum of its own chance of losing and this seat's.
    Ally(usize),
    /// `slip:0.1`: like `Best`, but plays a random take in this many turns out of a thousand.
    Slip(u16),
}

impl Player {
    /// The players that need no setting.
    pub const PLAIN: [Self; 6] = [Self::Random, Self::Mod4, Self::Fewest, Self::Most, Self::Careful, Self::Best];
    /// What the setting of [`Player::Slip`] is a share of.
    pub const SLIP_SCALE: u16 = 1000;

    /// Reads a spelling such as `mod4`, `aim:2`, `slip:0.1` or `slip:10%`.
    pub fn parse(text: &str) -> Result<Self> {
        let folded = input::fold(text);
        let seat = |seat| input::integer(seat, 0..=MAX_SEATS as i64 - 1).map(|seat| seat as usize);
        match folded.split_once(':').map(|(name, setting)| (name.trim(), setting.trim())) {
            Some(("aim", target)) => seat(target).map(Self::Aim),
            Some(("ally", partner)) => seat(partner).map(Self::Ally),
            Some(("slip", chance)) => {
                let (digits, whole) = chance.strip_suffix('%').map_or((chance, 1.0), |digits| (digits, 100.0));
                let chance = input::number(digits).map(|chance| chance / whole).filter(|p| (0.0..=1.0).contains(p));
                let chance = chance.ok_or_else(|| problem!("not-a-number", min = 0, max = 1))?;
                Ok(Self::Slip((chance * f64::from(Self::SLIP_SCALE)).round() as u16))
            }
            _ => Self::PLAIN.into_iter().find(|player| player.name() == folded.trim()).ok_or_else(|| {
                let examples = Self::PLAIN.into_iter().chain([Self::Aim(2), Self::Ally(1), Self::Slip(100)]);
                let choices = asobi_common::Value::list(examples.map(Self::spelling));
                problem!("unknown-choice", given = input::excerpt(text), choices = choices)
            }),
        }
    }

    /// The name without its setting.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Mod4 => "mod4",
            Self::Fewest => "fewest",
            Self::Most => "most",
            Self::Careful => "careful",
            Self::Best => "best",
            Self::Aim(_) => "aim",
            Self::Ally(_) => "ally",
            Self::Slip(_) => "slip",
        }
    }

    /// The text that [`Player::parse`] reads back.
    pub fn spelling(self) -> String {
        match self {
            Self::Aim(seat) | Self::Ally(seat) => format!("{}:{seat}", self.name()),
            Self::Slip(_) => format!("slip:{}", self.slip_chance()),
            _ => self.name().to_owned(),
        }
    }

    /// Whether its choices depend on the odds.
    pub fn looks_ahead(self) -> bool {
        matches!(self, Self::Best | Self::Aim(_) | Self::Ally(_) | Self::Slip(_))
    }

    pub(super) fn slip_share(self) -> u16 {
        if let Self::Slip(share) = self { share } else { 0 }
    }

    pub(super) fn slip_chance(self) -> f64 {
        f64::from(self.slip_share()) / f64::from(Self::SLIP_SCALE)
    }
}
