//! The parity lab's Play tab: its set-up as a rule.

use super::fields::{self, Rules};
use crate::labs::{Built, game};
use crate::say;
use crate::view::{Choice, Form, Link, Section};
use asobi_analysis::Player;

use asobi_common::input::Named;

/// More stones than this in a pile would not fit a screen.
pub const MOST_STONES: u32 = 200;

const ROBOTS: game::MoreRobots = game::MoreRobots {
    options: |_, _| ["perfect", "fallible"].map(|key| Choice::worded(key, &format!("parity-player-{key}"))).into(),
    read: |form, key| match key {
        "fallible" => Some(Player::Perfect(form.integer("slip", 0..=100, 30) as u16 * 10)),
        _ => Some(Player::Perfect(0)),
    },
};

pub fn set_up(form: &mut Form) -> Option<Built> {
    let start = fields::start(form, "3, 5, 7", MOST_STONES);
    let rules = Rules::read(form, "odd");
    let (stones, quiet) = form.advanced(|form| (fields::look(form), form.toggle("quiet", false)));
    let rules = rules?;
    let (piles, ending) = (start?, rules.ending);
    let spec = rules.solvable(form, &piles)?;
    let intro = say!(
        if piles.len() == 1 { "parity-rule" } else { "parity-rule-piles" },
        take = rules.take.describe(),
        ending = say!(&format!("parity-ending-{}", ending.name()))
    );
    let (fated, afterword) = (rules.only_flips_parity(), afterword(&rules, &piles));
    game::set_up_with(
        form,
        spec,
        game::Look { intro, stones, quiet, fated, afterword, ..game::Look::default() },
        &ROBOTS,
    )
}

/// Why the total alone decided the game, if it did, and what to try next.
fn afterword(rules: &Rules, piles: &[u32]) -> Section {
    let mut section = Section::default();
    if rules.only_flips_parity() {
        let total: u32 = piles.iter().sum();
        let parity = say!(if total % 2 == 1 { "parity-odd" } else { "parity-even" });
        section.notes.push(say!("parity-review-flips", total = total, parity = parity));
        let mut settings = rules.settings(piles);
        settings.insert("take".to_owned(), "1,2".to_owned());
        section.next.push(Link::new(say!("parity-next-choices"), "parity/play", settings));
    }
    section.next.push(fields::tables_link(say!("parity-next-table"), &[rules.take.spelling()], 16));
    section
}
