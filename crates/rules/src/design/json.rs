//! A design as the API's `rule`. Fields at their defaults are left out.

use super::{Design, Family};
use crate::{Board, Order, Race, Reversi, Stones};
use asobi_common::input::{self, Named};
use asobi_common::json::{Fields, Given};
use asobi_common::{Result, problem};
use asobi_reversi::{DoubleMove, Rule, typed};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

/// Longer lists are refused unread. Each field's own limit is lower.
const MAX_ITEMS: usize = 1000;

type Reader = fn(&mut Fields) -> Result<Family>;
/// Each family's [name](Family::name), and how its fields are read.
const FAMILIES: [(&str, Reader); 4] = [
    ("stones", |fields| Stones::read(fields).map(Family::Stones)),
    ("board", |fields| Board::read(fields).map(Family::Board)),
    ("race", |fields| Race::read(fields).map(Family::Race)),
    ("reversi", |fields| Reversi::read(fields).map(Family::Reversi)),
];

impl Design {
    /// Reads a `rule`. A refusal names its field. Limits are left to [`check`](Self::check).
    pub fn from_json(rule: Value) -> Result<Self> {
        Given(rule).object(|fields| {
            let names = FAMILIES.map(|(name, _)| name);
            let family = FAMILIES[fields.required("family", |given| input::choice(given.text()?, &names))?].1(fields)?;
            let order = |fields: &mut Fields| {
                let mut seats = |name| list(fields, name, |given| Ok(count(given)? as usize));
                Ok(Order { opening: seats("opening")?, cycle: seats("cycle")? })
            };
            Ok(Self {
                seats: fields.optional("seats", count)?.map_or(2, |seats| seats as usize),
                order: fields.optional("order", |given| given.object(order))?.unwrap_or_default(),
                goal: named(fields, "goal")?,
                family,
            })
        })
    }

    /// The `rule` that [`from_json`](Self::from_json) reads back.
    pub fn to_json(&self) -> Value {
        let mut rule = Object::default();
        rule.set("family", self.family.name());
        rule.optional("seats", Some(self.seats).filter(|&seats| seats != 2));
        rule.named("goal", self.goal);
        if self.order != Order::default() {
            let mut order = Object::default();
            order.list("opening", &self.order.opening);
            order.list("cycle", &self.order.cycle);
            rule.set("order", order.0);
        }
        match &self.family {
            Family::Stones(stones) => stones.write(&mut rule),
            Family::Board(board) => board.write(&mut rule),
            Family::Race(race) => race.write(&mut rule),
            Family::Reversi(reversi) => reversi.write(&mut rule),
        }
        rule.0.into()
    }
}

impl Stones {
    fn read(fields: &mut Fields) -> Result<Self> {
        let flag = |fields: &mut Fields, name| fields.optional(name, Given::flag).map(Option::unwrap_or_default);
        Ok(Self {
            piles: fields.required("piles", |given| given.list(0..=MAX_ITEMS, count))?,
            take: fields.required("take", notation)?,
            dice: fields.optional("dice", notation)?,
            at_most_double: flag(fields, "atMostDouble")?,
            no_repeat: flag(fields, "noRepeat")?,
            at_most_half: flag(fields, "atMostHalf")?,
            two_piles: flag(fields, "twoPiles")?,
            stuck_finishes: flag(fields, "stuckFinishes")?,
        })
    }

    fn write(&self, rule: &mut Object) {
        rule.set("piles", &self.piles[..]);
        rule.set("take", &*self.take);
        rule.optional("dice", self.dice.as_deref());
        rule.optional("atMostDouble", self.at_most_double.then_some(true));
        rule.optional("noRepeat", self.no_repeat.then_some(true));
        rule.optional("atMostHalf", self.at_most_half.then_some(true));
        rule.optional("twoPiles", self.two_piles.then_some(true));
        rule.optional("stuckFinishes", self.stuck_finishes.then_some(true));
    }
}

impl Board {
    fn read(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            rows: fields.required("rows", |given| given.list(0..=MAX_ITEMS, Given::string))?,
            place: named(fields, "place")?,
            line: fields.optional("line", count)?,
        })
    }

    fn write(&self, rule: &mut Object) {
        rule.set("rows", &self.rows[..]);
        rule.named("place", self.place);
        rule.optional("line", self.line);
    }
}

impl Race {
    fn read(fields: &mut Fields) -> Result<Self> {
        let jumps = |given: Given| {
            let Value::Object(jumps) = given.0 else { return Err(problem!("not-an-object")) };
            let mut read = std::collections::BTreeMap::new();
            for (from, to) in jumps {
                let from = count(Given(from.into()))?;
                if read.insert(from, count(Given(to))?).is_some() {
                    return Err(problem!("race-two-jumps", square = from));
                }
            }
            Ok(read)
        };
        Ok(Self {
            length: fields.required("length", count)?,
            dice: fields.required("dice", notation)?,
            start: list(fields, "start", count)?,
            jumps: fields.optional("jumps", jumps)?.unwrap_or_default(),
            rests: list(fields, "rests", count)?,
            overshoot: named(fields, "overshoot")?,
            choice: named(fields, "choice")?,
            bust: list(fields, "bust", |given| Ok(whole(&given, i32::MIN.into(), i32::MAX.into())? as i32))?,
        })
    }

    fn write(&self, rule: &mut Object) {
        rule.set("length", self.length);
        rule.set("dice", &*self.dice);
        rule.list("start", &self.start);
        let mut jumps = Object::default();
        self.jumps.iter().for_each(|(from, &to)| jumps.set(&from.to_string(), to));
        rule.optional("jumps", Some(jumps.0).filter(|jumps| !jumps.is_empty()));
        rule.list("rests", &self.rests);
        rule.named("overshoot", self.overshoot);
        rule.named("choice", self.choice);
        rule.list("bust", &self.bust);
    }
}

impl Reversi {
    /// The fields of the Reversi lab's `rule`.
    pub fn read_rule(fields: &mut Fields) -> Result<Rule> {
        let standard = Rule::STANDARD;
        let size = fields.optional("size", |given| typed::size(&given.typed()))?.unwrap_or(standard.size);
        let double_move = |fields: &mut Fields| {
            let side = fields.required("side", Given::named)?;
            Ok(DoubleMove { side, when: fields.required("turn", |given| typed::when(&given.typed(), size))? })
        };
        Ok(Rule {
            size,
            double_move: fields.optional("doubleMove", |given| given.object(double_move))?,
            corners: fields.optional("corners", |given| typed::corners(&given.typed()))?.unwrap_or(standard.corners),
            komi: fields.optional("komi", |given| typed::komi(&given.typed()))?.unwrap_or(standard.komi),
            empties: fields.optional("empties", Given::named)?.unwrap_or(standard.empties),
        })
    }

    fn read(fields: &mut Fields) -> Result<Self> {
        let rule = Self::read_rule(fields)?;
        let board = fields.optional("board", Given::string)?;
        Ok(Self { rule, start: board.map(|board| Ok((board, fields.required("side", Given::named)?))).transpose()? })
    }

    fn write(&self, object: &mut Object) {
        let (rule, standard) = (self.rule, Rule::STANDARD);
        object.optional("size", (rule.size != standard.size).then_some(rule.size));
        object.optional("corners", (rule.corners != standard.corners).then_some(rule.corners));
        object.optional("komi", (rule.komi != standard.komi).then_some(rule.komi));
        object.optional("empties", (rule.empties != standard.empties).then_some(rule.empties.name()));
        if let Some(DoubleMove { side, when }) = rule.double_move {
            let mut double = Object::default();
            double.set("side", side.name());
            double.set("turn", typed::when_text(when));
            object.set("doubleMove", double.0);
        }
        if let Some((board, side)) = &self.start {
            object.set("board", &**board);
            object.set("side", side.name());
        }
    }
}

fn whole(given: &Given, min: i64, max: i64) -> Result<i64> {
    given.integer(min..=max).map_err(|_| problem!("not-a-count", given = input::excerpt(&given.typed())))
}

fn count(given: Given) -> Result<u32> {
    Ok(whole(&given, 0, u32::MAX.into())? as u32)
}

/// A take rule or dice, of which the simplest are bare numbers.
fn notation(given: Given) -> Result<String> {
    if given.0.is_number() { Ok(given.typed()) } else { given.string() }
}

fn list<T>(fields: &mut Fields, name: &'static str, read: fn(Given) -> Result<T>) -> Result<Vec<T>> {
    Ok(fields.optional(name, |given| given.list(0..=MAX_ITEMS, read))?.unwrap_or_default())
}

fn named<T: Named + Default>(fields: &mut Fields, name: &'static str) -> Result<T> {
    Ok(fields.optional(name, Given::named)?.unwrap_or_default())
}

#[derive(Default)]
struct Object(Map<String, Value>);

impl Object {
    #[inline(never)]
    fn insert(&mut self, name: &str, value: Value) {
        self.0.insert(name.to_owned(), value);
    }

    fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.insert(name, value.into());
    }

    fn optional(&mut self, name: &str, value: Option<impl Into<Value>>) {
        value.into_iter().for_each(|value| self.set(name, value));
    }

    fn list(&mut self, name: &str, items: &[impl Clone + Into<Value>]) {
        self.optional(name, Some(items).filter(|items| !items.is_empty()));
    }

    fn named<T: Named + Default>(&mut self, name: &str, option: T) {
        self.optional(name, (option != T::default()).then(|| option.name()));
    }
}

impl Serialize for Design {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.to_json().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Design {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::from_json(Value::deserialize(deserializer)?).map_err(|problem| serde::de::Error::custom(problem.code()))
    }
}
