//! The computer players and their spellings.

use asobi_common::{Result, input, problem};
use asobi_reversi::engine::Level;
use asobi_rules::MAX_SEATS;

/// A way of choosing moves. Seats count from 0, in spellings too. Every tie is broken evenly at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Any legal move.
    Random,
    /// Nim only: the winning method of the two-player game with takes 1-3.
    Mod4,
    /// Nim only: the smallest take.
    Fewest,
    /// Nim only: the largest take.
    Most,
    /// Nim only: random, but moves last only when forced; where the last taker wins, whenever it can.
    Careful,
    /// Knows the others' methods and maximises its own share. The game must be small enough to solve.
    Best,
    /// Nim only, `aim:2`: like `Best`, and among equally safe takes makes this seat lose most often.
    Aim(usize),
    /// Nim only, `ally:1`: minimises the sum of its own chance of losing and this seat's.
    Ally(usize),
    /// `slip:0.1`: like `Best`, but plays a random move in this many turns out of a thousand.
    Slip(u16),
    /// `perfect` or `perfect:0.3`: like `Slip`, but expects the others to play their best.
    Perfect(u16),
    /// A robot that a child can beat.
    Easy,
    /// A robot that looks a little way ahead.
    Normal,
    /// The strongest robot. It plays perfectly where the game is solved, and wins by the short way.
    Strong,
    /// The Reversi lab only, `1` to `10`: a level of the engine.
    Level(Level),
}

impl Player {
    /// The players of the Nim lab that need no setting.
    pub const PLAIN: [Self; 6] = [Self::Random, Self::Mod4, Self::Fewest, Self::Most, Self::Careful, Self::Best];
    /// The robots, which play any game of any size. The weakest is first.
    pub const ROBOTS: [Self; 3] = [Self::Easy, Self::Normal, Self::Strong];
    /// What the setting of [`Player::Slip`] is a share of.
    pub const SLIP_SCALE: u16 = 1000;

    /// Reads a spelling such as `strong`, `mod4`, `aim:2`, `slip:0.1`, `slip:10%` or `7`.
    pub fn parse(text: &str) -> Result<Self> {
        let folded = input::fold(text);
        match folded.split_once(':') {
            Some((name, chance)) if name.trim() == "perfect" => read_slip(chance.trim()).map(Self::Perfect),
            None if input::number(text).is_some() => Level::read(text).map(Self::Level),
            _ => Self::parse_among(text, &[Self::Easy, Self::Normal, Self::Strong, Self::Perfect(0)]),
        }
    }

    /// Reads one of the Nim lab's players, or one of `others`.
    pub fn parse_among(text: &str, others: &[Self]) -> Result<Self> {
        let folded = input::fold(text);
        let seat = |seat| input::integer(seat, 0..=MAX_SEATS as i64 - 1).map(|seat| seat as usize);
        let named = || Self::PLAIN.iter().chain(others).copied();
        match folded.split_once(':').map(|(name, setting)| (name.trim(), setting.trim())) {
            Some(("aim", target)) => seat(target).map(Self::Aim),
            Some(("ally", partner)) => seat(partner).map(Self::Ally),
            Some(("slip", chance)) => read_slip(chance).map(Self::Slip),
            _ => named().find(|player| player.name() == folded.trim()).ok_or_else(|| {
                let examples = named().chain([Self::Aim(2), Self::Ally(1), Self::Slip(100)]);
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
            Self::Perfect(_) => "perfect",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Strong => "strong",
            Self::Level(_) => "level",
        }
    }

    /// The text that [`Player::parse`] reads back.
    pub fn spelling(self) -> String {
        match self {
            Self::Aim(seat) | Self::Ally(seat) => format!("{}:{seat}", self.name()),
            Self::Slip(_) | Self::Perfect(1..) => format!("{}:{}", self.name(), self.slip_chance()),
            Self::Level(level) => level.number().to_string(),
            _ => self.name().to_owned(),
        }
    }

    /// Whether it is one of the Nim lab's players.
    pub fn plays_nim(self) -> bool {
        Self::PLAIN.contains(&self) || self.looks_ahead()
    }

    /// Whether its choices depend on how the others play.
    pub fn looks_ahead(self) -> bool {
        matches!(self, Self::Best | Self::Aim(_) | Self::Ally(_) | Self::Slip(_))
    }

    /// Whether it plays perfectly wherever the game is solved.
    pub(crate) fn is_faultless(self) -> bool {
        matches!(self, Self::Best | Self::Strong | Self::Slip(0) | Self::Perfect(0))
    }

    pub(crate) fn slip_share(self) -> u16 {
        if let Self::Slip(share) | Self::Perfect(share) = self { share } else { 0 }
    }

    pub(crate) fn slip_chance(self) -> f64 {
        f64::from(self.slip_share()) / f64::from(Self::SLIP_SCALE)
    }
}

fn read_slip(chance: &str) -> Result<u16> {
    let (digits, whole) = chance.strip_suffix('%').map_or((chance, 1.0), |digits| (digits, 100.0));
    let chance = input::number(digits).map(|chance| chance / whole).filter(|chance| (0.0..=1.0).contains(chance));
    let chance = chance.ok_or_else(|| problem!("not-a-number", min = 0, max = 1))?;
    Ok((chance * f64::from(Player::SLIP_SCALE)).round() as u16)
}
