//! The article's question as one picture: Black's share of the points against the turn of the double move.

use super::fields::{self, side_name};
use super::trials::Winners;
use super::{check, reading};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::number::{percent, signed};
use crate::text::{Label, list};
use crate::view::{
    Axis, Chart, Choice, Colour, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit,
};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Effect, Estimate, Series, Tally};
use asobi_reversi::engine::{Match, Player};
use asobi_reversi::wipe_out::{self, QUICK_NODES, WipeOut};
use asobi_reversi::{Game, Rule, Side, When};
use std::rc::Rc;

const PHASES: [&str; 3] = ["othello-phase-early", "othello-phase-middle", "othello-phase-late"];
/// The most turns that a finding names as tied for best.
const MOST_NAMED: usize = 4;

struct Turns {
    /// The game without a double move.
    standard: Rule,
    side: Side,
    player: Player,
    games: u32,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let player = fields::computer(form, "level");
    let (turns, edited) = (Rule::STANDARD.turns().into(), form.was_edited("level"));
    let games = form.advanced(|form| fields::games(form, 20_000, turns, &[player], edited));
    form.last().label(say!("othello-games-a-turn"));
    let side = form.advanced(|form| form.named("side", Side::Black));
    let standard = Rule { size: fields::size(form), ..Rule::STANDARD };
    Some(Built::Experiment(Rc::new(Turns { standard, side, player, games })))
}

impl Turns {
    /// The rule with the double move on `turn`; turn 0 has none.
    fn rule(&self, turn: u8) -> Rule {
        let double_move = Rule::with_double_move(self.side, When::Turn(turn)).double_move.filter(|_| turn > 0);
        Rule { double_move, ..self.standard }
    }

    /// The turns on which the rule check finds a forced wipe-out, with their lines, as far as it can see.
    fn forced(&self) -> Vec<(u8, Game)> {
        let mut forced = Vec::new();
        for turn in 1..=self.standard.turns() {
            match wipe_out::check(self.rule(turn), QUICK_NODES) {
                WipeOut::Forced { side, line, .. } if side == self.side => forced.push((turn, line)),
                WipeOut::NoneByTurn(reached) if reached <= turn => break,
                _ => {}
            }
        }
        forced
    }
}

/// Whether one share of `count` is clearly above another, allowing for how many are compared.
fn is_clearly_above(share: Estimate, other: Estimate, count: usize) -> bool {
    let gap = share.minus(other);
    gap.value > 0.0 && Effect::from_chance(gap.chance() * count as f64) == Effect::Clear
}

/// The turns that no other clearly beats, or none if no turn clearly beats turn 0, which has no double move.
fn best_turns(shares: &[Estimate]) -> Vec<usize> {
    let turns = shares.len() - 1;
    let top = shares[1..].iter().fold(shares[1], |top, share| if share.value > top.value { *share } else { top });
    let is_best =
        |&turn: &usize| is_clearly_above(top, shares[0], turns) && !is_clearly_above(top, shares[turn], turns);
    (1..=turns).filter(is_best).collect()
}

impl Predictable for Turns {
    fn ask(&self, form: &mut Form) {
        form.choice("phase", PHASES.iter().enumerate().map(|(index, id)| Choice::new(index, say!(id))).collect(), "");
    }
}

impl Experiment for Turns {
    fn rules(&self) -> Option<RulesNote> {
        Some(reading::rules_note(&[self.rule(1)]))
    }

    fn series(&self) -> Vec<Series> {
        let series = |rule| {
            let games = Match { rule, black: self.player, white: self.player };
            Series::new(Rc::new(Winners(rule, games.trial())), self.games)
        };
        (0..=self.standard.turns()).map(|turn| series(self.rule(turn))).collect()
    }

    fn report<'a>(&'a self, tallies: &'a [Tally], guesses: &'a Guesses, _: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (side, won) = (side_name(self.side), if self.side == Side::Black { 1 } else { -1 });
            let share = |tally: &Tally| {
                Estimate::share(f64::from(tally.count(won)) + f64::from(tally.count(0)) / 2.0, tally.total().into())
            };
            let shares: Vec<Estimate> = tallies.iter().map(share).collect();
            let (turns, standard) = (tallies.len() - 1, shares[0]);
            let best = best_turns(&shares);
            let rate = percent(best.iter().map(|&turn| shares[turn].value).fold(0.0, f64::max));
            let id = match best.len() {
                0 => "othello-no-best-turn",
                1 => "othello-best-turn",
                2..=MOST_NAMED => "othello-best-turns",
                _ => "othello-many-best-turns",
            };
            let named = list(best.iter().map(usize::to_string));
            let finding = say!(id, side = &side, turn = named, rate = rate, usual = percent(standard.value));
            let mut section = Section::new(say!("othello-both", player = self.player.label()), finding);
            let mut phases: Vec<usize> = best.iter().map(|turn| (turn - 1) * PHASES.len() / turns).collect();
            phases.dedup();
            // Where the games single out no phase, a guess is neither right nor wrong.
            if (1..PHASES.len()).contains(&phases.len()) {
                let answer = list(phases.iter().map(|&phase| say!(PHASES[phase])));
                section.marks.extend(
                    guesses.mark("phase", answer, |guess| phases.iter().any(|phase| guess == phase.to_string())),
                );
            }

            let forced = self.forced();
            let is_forced = |turn: usize| forced.iter().any(|(own, _)| usize::from(*own) == turn);
            let dots = |name, colour, wanted: bool| {
                let turns = (1..=turns).filter(|&turn| is_forced(turn) == wanted);
                Layer::new(
                    name,
                    Style::Dots,
                    colour,
                    turns.map(|turn| Point::estimated(turn as f64, shares[turn])).collect(),
                )
            };
            let mut layers = vec![
                Layer::new(
                    say!("othello-no-double"),
                    Style::Level,
                    Colour::MUTED,
                    vec![Point::new(0.0, standard.value)],
                ),
                dots(String::new(), Colour::nth(0), false),
            ];
            if let Some((_, line)) = forced.last() {
                let joined = Layer { style: Style::Line, ..dots(say!("othello-forced-dots"), Colour::nth(1), true) };
                layers.extend([joined, dots(String::new(), Colour::nth(1), true)]);
                let turns = list(forced.iter().map(|(turn, _)| turn.to_string()));
                section.warnings.push(say!("othello-forced-turns", side = &side, turns = turns));
                section.next.push(check::replay_link(line));
            }
            let x = Axis::new(say!("othello-axis-turn"), Unit::Whole);
            let y = Axis::new(say!("othello-axis-points", side = &side), Unit::Percent).reaching(&[0.4, 0.6]);
            let gap = |turn: usize| shares[turn].minus(standard);
            let row = |turn: usize| {
                let gap = gap(turn);
                vec![
                    turn.to_string(),
                    percent(shares[turn].value),
                    signed(gap.value * 100.0, 1),
                    reading::range(gap, 100.0),
                ]
            };
            let columns = vec![x.label.clone(), y.label.clone(), say!("othello-points-gap"), say!("othello-interval")];
            section.tables.push(Table::new(String::new(), columns, (1..=turns).map(row).collect()));
            section.figures.push(Chart { title: String::new(), x, y, layers }.figure());

            let open = || (1..=turns).filter(|&turn| !is_forced(turn)).map(|turn| shares[turn]);
            section.notes.extend((open().count() > 0).then(|| {
                say!(
                    "othello-open-turns",
                    turns = open().count(),
                    better = open().filter(|&share| is_clearly_above(share, standard, turns)).count(),
                    worse = open().filter(|&share| is_clearly_above(standard, share, turns)).count()
                )
            }));
            section.interpretation.extend((self.player == Player::Random).then(|| say!("othello-random-caveat")));
            section.procedure =
                say!("othello-turns-procedure", side = &side, turns = turns, games = tallies[0].total());
            section.method = say!("othello-turns-method");
            let later = fields::settings(self.rule(self.standard.turns() / 3), "");
            section.next.push(Link::new(say!("othello-next-worth"), "othello/explore/worth", later));
            Ok(section.into())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use asobi_common::stats::Seed;
    use rand::RngExt;

    #[test]
    fn tied_turns_are_all_best() {
        let shares = [470.0, 1000.0, 998.0, 680.0, 480.0].map(|wins| Estimate::share(wins, 1000.0));
        assert_eq!(best_turns(&shares), [1, 2]);
    }

    #[test]
    fn the_luckiest_of_thirty_equal_turns_is_seldom_called_best() {
        let mut random = Seed(1).stream(0);
        for games in [1, 4, 20, 100] {
            let mut share =
                || Estimate::share((0..games).filter(|_| random.random_bool(0.5)).count() as f64, games.into());
            let claims = (0..500).filter(|_| !best_turns(&[(); 31].map(|()| share())).is_empty()).count();
            assert!(claims <= 25, "{games} games: {claims} of 500");
        }
    }
}
