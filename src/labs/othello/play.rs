//! The Reversi lab's Play tab: its set-up as a rule.

use super::{board, fields};
use crate::labs::{Built, game};
use crate::say;
use crate::view::{Choice, Form, draft};
use asobi_analysis::Player;
use asobi_reversi::engine::Level;
use asobi_reversi::{Position, Rule, Side};
use asobi_rules::Spec;

const ROBOTS: game::MoreRobots = game::MoreRobots {
    options: |_, _| {
        Level::all()
            .map(|level| Choice::new(level.number(), say!("othello-computer", level = level.number())))
            .collect()
    },
    read: |_, level| Level::read(level).ok().map(Player::Level),
};

pub fn set_up(form: &mut Form) -> Option<Built> {
    let rule = fields::rule(form, Rule::STANDARD);
    let counts_regions = form.advanced(|form| form.toggle("regions", true));
    let start = match form.given(game::START).filter(|text| !text.is_empty()).map(str::to_owned) {
        Some(_) => pasted_start(form, rule)?,
        None => Position::start(rule),
    };
    let spec = form.check("double", Spec::reversi(&start))?;
    let how_to = [vec![say!("othello-how")], fields::details(rule), vec![say!("othello-how-controls")]].concat();
    let (intro, how_to) = (fields::rule_name(rule), how_to.join("\n"));
    game::set_up_with(form, spec, game::Look { intro, how_to, counts_regions, ..game::Look::default() }, &ROBOTS)
}

/// The field of a position to start from, which shows only once one has been pasted.
fn pasted_start(form: &mut Form, rule: Rule) -> Option<Position> {
    let text = form.line(game::START, "", 200);
    form.shortcut(say!("othello-start-usual"), draft(&[(game::START, &"")]), None);
    form.check(game::START, board::replay(rule, &[text])).map(|game| game.position())
}

pub fn seat_key(side: Side) -> String {
    game::seat_key(side as usize)
}
