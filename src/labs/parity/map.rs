//! Every rule that takes from 1 to 8 stones, laid out by its odd and its even takes.

use super::fields::{self, Rules, join, tables_link};
use super::pattern;
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{list, sentences};
use crate::view::{self, Cell, Colour, Figure, Form, Grid, Key, Report, RulesNote, Section, Style};
use asobi_analysis::stones::{Period, WinTable};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use asobi_rules::{Ending, TakeRule};
use std::rc::Rc;

/// A rule is a set of bits: the lowest allows taking 1.
const ALL: u32 = 0xFF;
const EVENS: u32 = 0xAA;
const ODDS_ABOVE_ONE: u32 = 0x54;
/// The guesses at how many rules parity decides, each with the least count that it covers.
const GUESSES: [(&str, usize); 3] = [("few", 0), ("some", 20), ("many", 100)];
const EXAMPLES: usize = 3;

struct RuleMap(Ending);

struct MappedRule {
    take: TakeRule,
    period: Period,
    by_parity: bool,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    Some(Built::Experiment(Rc::new(RuleMap(fields::ending(form, true)))))
}

fn takes(bits: u32) -> Vec<u32> {
    (1..=8).filter(|take| bits >> (take - 1) & 1 == 1).collect()
}

fn subsets(of: u32) -> impl Iterator<Item = u32> {
    (0..=of).filter(move |bits| bits & !of == 0)
}

impl Predictable for RuleMap {
    fn ask(&self, form: &mut Form) {
        form.worded("howMany", "parity-how-many", &GUESSES.map(|(name, _)| name), "");
    }
}

impl Experiment for RuleMap {
    fn rules(&self) -> Option<RulesNote> {
        Some(pattern::rules_note(None, Some(self.0), None))
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let mut rules = Vec::new();
            for bits in 1..=ALL {
                let take = TakeRule::parse(&join(&takes(bits), ","))?;
                let table = pace.nth(rules.len(), ALL as usize, WinTable::new(&take, self.0, 0, pace)).await?;
                let period = table.period().expect("a small finite rule has a period");
                rules.push(MappedRule { take, period, by_parity: table.parity_decides() });
            }
            let count = rules.iter().filter(|rule| rule.by_parity).count();
            let mut section =
                Section::new(String::new(), say!("parity-map-finding", rules = rules.len(), count = count));
            let right = GUESSES.iter().rfind(|(_, least)| count >= *least).map(|(name, _)| *name);
            section
                .marks
                .extend(guesses.mark("howMany", say!("parity-map-count", count = count), |guess| right == Some(guess)));
            section.figures.extend([half(&rules, 1), half(&rules, 0)]);

            let flips = |rule: &MappedRule| Rules { take: rule.take.clone(), ending: self.0 }.only_flips_parity();
            if rules.iter().all(|rule| rule.by_parity == flips(rule)) {
                section.finding = sentences([section.finding, say!("parity-map-border")]);
            }
            let longest = rules
                .iter()
                .fold(&rules[0], |best, rule| if rule.period.length > best.period.length { rule } else { best });
            section.notes.push(say!(
                "parity-map-longest",
                rule = longest.take.describe(),
                length = longest.period.length
            ));
            section.tables.push(by_period(&rules, longest.period.length));
            section.procedure = say!("parity-map-procedure", rules = rules.len());
            section.method = say!("parity-tables-method");
            section.next.push(tables_link(say!("parity-next-longest"), &[longest.take.spelling()], 59));
            section.next.push(tables_link(say!("parity-next-border"), &["1,3,5,7", "1,3,5,7,8"], 29));
            Ok(section.into())
        })
    }
}

/// The rules that allow taking 1, or those that do not: odd takes across, even takes down.
fn half(rules: &[MappedRule], one: u32) -> Figure {
    let heading =
        |bits| Cell { label: if bits == 0 { "–".to_owned() } else { join(&takes(bits), ", ") }, ..Cell::default() };
    let mut cells = vec![Cell::default()];
    cells.extend(subsets(ODDS_ABOVE_ONE).map(|odds| heading(odds | one)));
    for evens in subsets(EVENS) {
        cells.push(heading(evens));
        cells.extend(subsets(ODDS_ABOVE_ONE).map(|odds| match (evens | odds | one).checked_sub(1) {
            None => Cell::default(),
            Some(index) => {
                let MappedRule { period, by_parity, .. } = rules[index as usize];
                let kind = if by_parity { 0 } else { 1 + usize::from(period.start > 0) };
                Cell {
                    label: String::new(),
                    sign: period.length.to_string(),
                    colour: Colour::nth(kind),
                    ringed: by_parity,
                }
            }
        }));
    }
    let key = |(kind, id)| Key { name: say!(id), colour: Colour::nth(kind), style: Style::Bars };
    Figure::Grid(Grid {
        title: say!(if one == 1 { "parity-map-with-one" } else { "parity-map-without-one" }),
        columns: 1 + subsets(ODDS_ABOVE_ONE).count(),
        cells,
        legend: ["parity-map-parity", "parity-map-remainder", "parity-map-later"]
            .into_iter()
            .enumerate()
            .map(key)
            .collect(),
    })
}

fn by_period(rules: &[MappedRule], longest: u32) -> view::Table {
    let row = |length: u32| {
        let with: Vec<&MappedRule> = rules.iter().filter(|rule| rule.period.length == length).collect();
        let examples = list(with.iter().take(EXAMPLES).map(|rule| format!("{{{}}}", rule.take)));
        (!with.is_empty()).then(|| vec![length.to_string(), with.len().to_string(), examples])
    };
    let columns = ["parity-period", "parity-map-rules", "parity-map-examples"].map(|id| say!(id));
    view::Table::new(say!("parity-map-by-period"), columns.into(), (1..=longest).filter_map(row).collect())
}
