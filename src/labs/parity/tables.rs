//! The ○× tables of one pile, for several rules side by side under both endings.

use super::fields::{self, Rules, tables_link};
use super::pattern;
use asobi_common::input::Named;

use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{Label, sentences, word};
use crate::view::{self, Draft, Form, Link, Report, RulesNote, Section, draft};
use asobi_analysis::stones::{Stuck, WinTable};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use asobi_rules::{Ending, MAX_STONES, TakeRule};
use std::rc::Rc;

/// The article's three rules, then the two that it suggests adding.
const RULES: [&str; 5] = ["odd", "1, 2", "1, 3", "1, 3, 5", "1, 4"];
const MOST_RULES: usize = 8;
/// The article's tables end here, and so do the guesses.
const ARTICLE_END: u32 = 16;
/// How many counts of a table are drawn.
const WINDOW: u32 = 120;
/// Marks that alternate as far as this could be taken for a parity rule.
const MISLEADING_RUN: u32 = 10;

struct NamedRule {
    /// Its row's lasting number.
    number: usize,
    name: String,
    take: TakeRule,
}

struct Tables {
    entries: Vec<NamedRule>,
    endings: Vec<Ending>,
    up_to: u32,
    /// The first count drawn.
    from: u32,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let entries = form.rows("rules", 1..=MOST_RULES, 3, read_entry);
    if entries.len() == 1 {
        let mut article = draft(&[("rules", &"1-2-3"), ("last", &"both"), ("upTo", &ARTICLE_END)]);
        article.extend((1..=3).map(|number| (format!("rules.{number}.take"), RULES[number - 1].to_owned())));
        form.shortcut(say!("parity-article"), article, None);
    }
    let last = form.advanced(|form| form.worded("last", "parity-last", &["wins", "loses", "both"], "both"));
    let up_to = form.advanced(|form| form.integer("upTo", 1..=MAX_STONES.into(), ARTICLE_END.into())) as u32;
    let from = if up_to > WINDOW { read_window(form, up_to) } else { 0 };
    let can_be_stuck = last != "wins" && entries.iter().flatten().any(|entry| Stuck::under(&entry.take).is_some());
    let losing = if can_be_stuck && form.toggle("stuck", false) { Ending::StuckLoses } else { Ending::LastMoverLoses };
    let entries = entries.into_iter().collect::<Option<_>>()?;
    let endings = match last.as_str() {
        "wins" => vec![Ending::LastMoverWins],
        "loses" => vec![losing],
        _ => vec![Ending::LastMoverWins, losing],
    };
    Some(Built::Experiment(Rc::new(Tables { entries, endings, up_to, from })))
}

fn read_entry(form: &mut Form, number: usize) -> Option<NamedRule> {
    let take = fields::take(form, RULES[(number - 1) % RULES.len()]);
    let unnamed = take.as_ref().map(|take| take.name().map_or_else(|| word(take.describe()), str::to_owned));
    let name = form.line("name", &unnamed.unwrap_or_default(), 40);
    form.fold_group(if name.is_empty() { "…".to_owned() } else { name.clone() });
    Some(NamedRule { number, name, take: take? })
}

fn read_window(form: &mut Form, up_to: u32) -> u32 {
    let from = form.integer("from", 0..=up_to.into(), 0) as u32;
    let last = up_to + 1 - WINDOW;
    for (id, to) in [("back", from.saturating_sub(WINDOW)), ("on", last.min(from + WINDOW)), ("end", last)] {
        form.shortcut(say!(&format!("parity-window-{id}")), draft(&[("from", &to)]), None);
    }
    from
}

impl Predictable for Tables {
    fn ask(&self, form: &mut Form) {
        for entry in &self.entries {
            for &ending in &self.endings {
                let key = entry.key(ending);
                let marks = form.marks(&key, self.guessed_cells());
                form.last().label(match self.entries.len() * self.endings.len() {
                    1 => say!("parity-ask-marks"),
                    _ => say!("fact", label = &entry.name, value = ending.label()),
                });
                if entry.number == self.entries[0].number && ending == self.endings[0] {
                    form.last().hint(say!("parity-marks-help"));
                }
                let begun: Vec<char> = marks.iter().map_while(|mark| Some(if (*mark)? { '1' } else { '0' })).collect();
                if (2..marks.len()).contains(&begun.len()) {
                    let repeated: String = begun.iter().cycle().take(marks.len()).collect();
                    form.shortcut(say!("parity-repeat-marks"), draft(&[(&key, &repeated)]), None);
                }
            }
        }
    }
}

impl Experiment for Tables {
    fn rules(&self) -> Option<RulesNote> {
        let take = (self.entries.len() == 1).then(|| &self.entries[0].take);
        let rules = Rules { take: self.entries[0].take.clone(), ending: self.endings[0] };
        let picture = rules.figure(String::new(), &[self.up_to.min(ARTICLE_END)], fields::LOOKS[0]);
        Some(pattern::rules_note(take, (self.endings.len() == 1).then_some(rules.ending), Some(picture)))
    }

    fn opening(&self) -> Draft {
        draft(&[("rules", &3), ("last", &"wins"), ("upTo", &11)])
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (mut sections, mut rows, mut by_parity) = (Vec::new(), Vec::new(), 0);
            for entry in &self.entries {
                let (mut tables, endings) = (Vec::new(), self.endings.len());
                for &ending in &self.endings {
                    let (index, table) =
                        (rows.len() * endings + tables.len(), WinTable::new(&entry.take, ending, self.up_to, pace));
                    tables.push(pace.nth(index, self.entries.len() * endings, table).await?);
                }
                by_parity += tables.iter().filter(|table| table.parity_decides()).count();
                rows.push([entry.name.clone()].into_iter().chain(tables.iter().map(pattern::brief)).collect());
                sections.push(self.section(entry, &tables, guesses));
            }
            if rows.len() > 1 {
                let tables = self.endings.len() * rows.len();
                let mut overview =
                    Section::new(String::new(), say!("parity-tables-finding", tables = tables, count = by_parity));
                let columns =
                    [String::new()].into_iter().chain(self.endings.iter().map(|ending| ending.label())).collect();
                overview.tables.push(view::Table::new(say!("parity-explore-tables-title"), columns, rows));
                sections.insert(0, overview);
            }
            sections[0].procedure = say!("parity-tables-procedure", stones = self.up_to);
            sections[0].method = say!("parity-tables-method");
            sections.push(self.onward());
            Ok(Report { sections })
        })
    }
}

impl NamedRule {
    /// The key of the guess at one of its tables.
    fn key(&self, ending: Ending) -> String {
        format!("{}.{}", self.number, ending.name())
    }
}

impl Tables {
    fn guessed_cells(&self) -> usize {
        self.up_to.min(ARTICLE_END) as usize + 1
    }

    fn section(&self, entry: &NamedRule, tables: &[WinTable], guesses: &Guesses) -> Section {
        let verdicts: Vec<String> = tables.iter().map(pattern::verdict).collect();
        let under = |index: usize, text: &str| say!("parity-under", ending = self.endings[index].label(), text = text);
        let mut section = Section::new(entry.name.clone(), verdicts[0].clone());
        if verdicts.iter().any(|verdict| *verdict != verdicts[0]) {
            section.finding = sentences([under(0, &verdicts[0]), under(1, &verdicts[1])]);
        }
        let counts = self.from..=self.up_to.min(self.from + WINDOW - u32::from(self.up_to > WINDOW));
        let (mut breaks, mut close_ups, mut stacks, mut remainders) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (index, table) in tables.iter().enumerate() {
            let (ending, key) = (self.endings[index].label(), entry.key(self.endings[index]));
            let mut ringed = self.mark(&key, table, guesses, &mut section);
            if let Some(stones) = table.alternation_breaks().filter(|&stones| stones >= MISLEADING_RUN) {
                breaks.push(under(index, &say!("parity-breaks", last = stones - 1, stones = stones)));
                // Where there was a guess, the rings on the table are its misses.
                if counts.contains(&stones) && guesses.get(&key).is_none() {
                    ringed.push(stones);
                } else {
                    let first = (stones - MISLEADING_RUN / 2) / 10 * 10;
                    let around = first..=table.searched().min(first + 19);
                    close_ups.push(pattern::window(
                        under(index, &say!("parity-break-caption")),
                        table,
                        around,
                        &[stones],
                    ));
                }
            }
            let title = pattern::losing(table).map_or_else(|| ending.clone(), |losing| under(index, &losing));
            section.figures.push(pattern::explained(title, table, &entry.take, counts.clone(), &ringed));
            stacks.extend(pattern::stacked(&ending, table, self.from).filter(|_| self.up_to > ARTICLE_END));
            remainders.extend(pattern::long_losing(table).map(|lost| vec![ending, lost]));
        }
        section.warnings.extend((!breaks.is_empty()).then(|| sentences(breaks)));
        section.figures.extend(close_ups.into_iter().chain(stacks));
        if !remainders.is_empty() {
            let title = say!("parity-losing-remainders");
            section.tables.push(view::Table {
                columns: vec![String::new(), title.clone()],
                title,
                rows: remainders,
                folded: true,
            });
        }
        let is_proven = tables.iter().all(|table| table.period().is_some_and(|period| period.proven));
        section.notes.extend(is_proven.then(|| say!("parity-proven")));
        section.notes.extend(Rules { take: entry.take.clone(), ending: self.endings[tables.len() - 1] }.stuck_note());
        section
    }

    /// Marks the guess at one table, and gives the counts where it was wrong.
    fn mark(&self, key: &str, table: &WinTable, guesses: &Guesses, section: &mut Section) -> Vec<u32> {
        let guess = guesses.get(key).unwrap_or("").as_bytes();
        let is_wrong = |&stones: &u32| guess[stones as usize] == if table.wins(stones) { b'0' } else { b'1' };
        let missed: Vec<u32> = (0..guess.len() as u32).filter(is_wrong).collect();
        let guessed = guess.iter().filter(|mark| **mark != b'-').count();
        let answer = match missed.len() {
            0 => say!("parity-all-right"),
            count if count == guessed && count > 2 => say!("parity-all-flipped"),
            count => say!("parity-missed", count = count),
        };
        section.marks.extend(guesses.mark(key, answer, |_| missed.is_empty()));
        missed
    }

    fn onward(&self) -> Section {
        let mut section = Section::secondary(say!("parity-onward-title"), String::new());
        section.notes.push(say!("parity-one-pile-only"));
        let suggestions: [(&str, &[&str], u32); 3] = [
            ("own", &["1,3,5", "1,4"], ARTICLE_END),
            ("trap", &["1,3,5,18"], ARTICLE_END),
            ("long", &["1,8,31,38,39"], 39),
        ];
        for (id, takes, up_to) in suggestions {
            if self.entries.iter().all(|entry| entry.take.spelling() != takes[takes.len() - 1]) {
                section.next.push(tables_link(say!(&format!("parity-next-{id}")), takes, up_to));
            }
        }
        let newest = &self.entries[self.entries.len() - 1].take;
        let settings = draft(&[("take", newest)]);
        if newest.smallest() <= 7 {
            section.next.push(Link::new(say!("parity-next-piles"), "parity/explore/piles", settings.clone()));
            section.next.push(Link::new(
                say!("parity-next-play-rule", rule = newest.describe()),
                "parity/play",
                settings,
            ));
        }
        section
    }
}
