//! Several piles: who wins, how, and whether the total is enough to tell.

use super::check::MOST_SURVEYED;
use super::fields::{self, Rules, join, move_name, side_name};
use super::{pattern, play};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::list;
use crate::view::{Form, Link, Report, RulesNote, Section, Table};
use asobi_analysis::stones::{Solver, Survey};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use asobi_rules::{Move, Spec};
use std::rc::Rc;

const MOST_STONES: u32 = 10_000;
const MOST_STONES_DRAWN: u32 = 120;
const MOST_MOVES_NAMED: usize = 6;
const MOST_MOVES_LISTED: usize = 200;

struct Piles {
    rules: Rules,
    piles: Vec<u32>,
    spec: Spec,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let start = fields::start(form, "3, 5, 7", MOST_STONES);
    let rules = Rules::read(form, "1, 2")?;
    let piles = start?;
    Some(Built::Experiment(Rc::new(Piles { spec: rules.solvable(form, &piles)?, piles, rules })))
}

/// The first few moves in words.
fn move_list(moves: &[Move], piles: usize) -> String {
    let named = moves.iter().take(MOST_MOVES_NAMED).map(|&made| move_name(made, piles));
    list(named.chain((moves.len() > MOST_MOVES_NAMED).then(|| "…".to_owned())))
}

impl Predictable for Piles {
    fn ask(&self, form: &mut Form) {
        form.worded("enough", "parity-enough", &["yes", "no"], "");
        form.worded("winner", "parity-side", &["first", "second"], "");
    }
}

impl Experiment for Piles {
    fn rules(&self) -> Option<RulesNote> {
        let picture = self.drawn(String::new(), &self.piles);
        Some(pattern::rules_note(Some(&self.rules.take), Some(self.rules.ending), picture))
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let solver = pace.part(0.0..0.8, Solver::new(&self.spec, pace)).await?;
            let total = pace.part(0.8..1.0, self.total(solver.wins(&self.piles), guesses, pace)).await?;
            Ok(Report { sections: vec![total, self.winner(&solver, guesses)] })
        })
    }
}

impl Piles {
    fn winner(&self, solver: &Solver, guesses: &Guesses) -> Section {
        let (rules, start, piles) = (&self.rules, &self.spec.start(), &self.piles[..]);
        let (wins, moves) = (solver.wins(piles), solver.winning_moves(start));
        let finding = match moves.len() {
            0 => say!("parity-piles-lost"),
            count if count == start.legal().len() => say!("parity-piles-any"),
            _ => say!("parity-piles-won", moves = move_list(&moves, piles.len())),
        };
        let mut section = Section::secondary(say!("parity-piles-title", piles = join(piles, "+")), finding);
        section.marks.extend(guesses.mark("winner", side_name(wins), |guess| (guess == "first") == wins));
        section.figures.extend(self.drawn(String::new(), piles));
        if moves.len() > MOST_MOVES_NAMED {
            let row = |&made: &Move| vec![move_name(made, piles.len()), join(&start.after(made).piles(), ", ")];
            let rows = moves.iter().take(MOST_MOVES_LISTED).map(row).collect();
            let columns = vec![say!("parity-winning-move"), say!("parity-leaves")];
            section.tables.push(Table {
                folded: true,
                ..Table::new(say!("parity-winning-moves", count = moves.len()), columns, rows)
            });
        }
        match solver.grundy(piles) {
            Some(values) => {
                let sum = values.iter().fold(0, |sum, value| sum ^ value);
                let row = |(index, value): (usize, &u32)| {
                    vec![
                        say!("stones-left-in-pile", pile = index + 1, stones = piles[index]),
                        value.to_string(),
                        format!("{value:b}"),
                    ]
                };
                let mut rows: Vec<_> = values.iter().enumerate().map(row).collect();
                rows.push(vec![say!("parity-grundy-sum"), sum.to_string(), format!("{sum:b}")]);
                let columns = ["field-pile", "parity-grundy", "parity-binary"].map(|id| say!(id));
                section.tables.push(Table { folded: true, ..Table::new(say!("parity-grundy"), columns.into(), rows) });
                section.method = say!("parity-grundy-method");
            }
            None if piles.len() > 1 => section.method = say!("parity-search-method"),
            None => {}
        }
        section.notes.extend(rules.stuck_note());
        if piles.iter().all(|&stones| stones <= play::MOST_STONES) {
            let mut settings = rules.settings(piles);
            settings.insert(if wins { "p2.player" } else { "p1.player" }.to_owned(), "perfect".to_owned());
            section.next.push(Link::new(say!("parity-next-beat"), "parity/play", settings));
        }
        section
    }

    /// Whether the total is enough to tell. `wins` is the result from the piles that were asked about.
    async fn total(&self, wins: bool, guesses: &Guesses, pace: &Pace) -> Result<Section> {
        let (rules, count) = (&self.rules, self.piles.len().max(2));
        let each = MOST_SURVEYED[count - 1];
        let survey = Survey::new(&rules.take, rules.ending, count, each, pace).await?;
        let procedure = say!("parity-total-procedure", piles = count, each = each);
        let mut section = Section { procedure, ..Section::default() };
        let enough = if survey.counter_example.is_none() { "yes" } else { "no" };
        section.marks.extend(guesses.mark("enough", say!(&format!("parity-enough-{enough}")), |guess| guess == enough));
        match &survey.counter_example {
            Some(example) => {
                let (total, split) = (example.piles.iter().sum::<u32>(), join(&example.piles, "+"));
                let (apart, together) = (side_name(example.wins), side_name(!example.wins));
                section.finding = say!("parity-total-misleads", total = total, split = split);
                section.figures.extend(self.drawn(say!("parity-won", name = together), &[total]));
                section.figures.extend(self.drawn(say!("parity-won", name = apart), &example.piles));
            }
            None if rules.only_flips_parity() => section.finding = say!("parity-total-proven"),
            None => section.finding = say!("parity-total-seen"),
        }
        if survey.counter_example.is_none() && self.piles.len() > 1 {
            let piles = &self.piles[..];
            let total = [piles.iter().sum()];
            // The survey is of small piles, so this start is shown only if it agrees.
            if total[0] <= MOST_STONES_DRAWN && rules.solve(&total)?.wins(&total) == wins {
                let title = say!("parity-won", name = side_name(wins));
                section
                    .figures
                    .extend([&total, piles].into_iter().filter_map(|piles| self.drawn(title.clone(), piles)));
            }
        }
        section.notes.push(say!(
            "parity-total-checked",
            piles = count,
            each = each,
            positions = survey.positions,
            wrong = survey.total_misleads
        ));
        section.notes.extend(survey.counter_example.map(|_| say!("parity-total-smallest")));
        if !rules.only_flips_parity() {
            let mut settings = rules.settings(&self.piles);
            settings.insert("take".to_owned(), "1,3".to_owned());
            section.next.push(Link::new(say!("parity-next-one-or-three"), "parity/explore/piles", settings));
        }
        Ok(section)
    }

    fn drawn(&self, title: String, piles: &[u32]) -> Option<crate::view::Figure> {
        let fits = piles.iter().sum::<u32>() <= MOST_STONES_DRAWN;
        fits.then(|| self.rules.figure(title, piles, fields::LOOKS[0]))
    }
}
