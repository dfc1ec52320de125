//! The Nim lab's Play tab: its set-up as a rule.

use super::fields::{self, ARTICLE_STONES, Rules};
use crate::labs::{Built, game};
use crate::say;
use crate::view::Form;
use asobi_analysis::Player;
use asobi_common::Result;
use asobi_common::input::{self, Named};
use asobi_rules::{Shape, Spec, TakeRule};

/// More stones than this cannot be told apart on a screen.
pub const MOST_STONES: i64 = 1000;

/// A larger group would not fit in a row.
const MOST_IN_GROUP: u32 = 8;

pub fn set_up(form: &mut Form) -> Option<Built> {
    let stones = form.integer("stones", 1..=MOST_STONES, ARTICLE_STONES) as u32;
    let seats = fields::seat_count(form, 3);
    let rules = Rules::read(form);
    let spec = rules
        .as_ref()
        .and_then(|Rules { take, goal }| form.check("stones", Spec::nim(stones, take.spelling(), seats, *goal)));
    let group = rules.as_ref().map_or(0, |rules| group(&rules.take));
    let intro = rules.map(|rules| say!(&format!("nim-rule-{}", rules.goal.name()), take = rules.take.describe()));
    let look = game::Look { intro: intro.unwrap_or_default(), group, nim: true, ..game::Look::default() };
    let read = |form: &mut Form, spelling: &str| match spelling {
        fields::SLIP => Some(Player::Slip(form.integer("slip", 0..=100, 10) as u16 * fields::PER_PERCENT)),
        _ => Player::parse(spelling).ok(),
    };
    game::set_up_with(form, spec?, look, &game::MoreRobots { options: fields::robots, read })
}

/// The smallest and the largest take together, which two players can always make their takes add up to.
fn group(take: &TakeRule) -> u32 {
    match take.shape() {
        Shape::Finite { largest } if largest + take.smallest() <= MOST_IN_GROUP => largest + take.smallest(),
        _ => 0,
    }
}

pub fn takes(moves: &[String]) -> Result<Vec<u32>> {
    moves.iter().map(|take| Ok(input::integer(take, 1..=MOST_STONES)? as u32)).collect()
}
