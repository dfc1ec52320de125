//! Everyone rolls the same dice, on the screen or by hand, and the sheet has a row of counts for each pupil.

mod findings;

use super::history::{Batch, History};
use super::words::name;
use super::{fields, histogram, odds, tray};
use crate::labs::{Built, Guesses, Predictable, Progress, Protocol, Row, Stage, Task, person};
use crate::labs::{Json, Totalled, Totals, read_count, show_sum};
use crate::say;
use crate::view::{Chart, Choice, Colour, Column, Draft, Figure, Form, Report, Role, Section, draft};
use asobi_common::stats::{Effect, Generator, Tally};
use asobi_common::{input, problem};
use asobi_dice::Expression;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Each total has a column of the sheet. This allows a D20 or four D6.
const MOST_TOTALS: usize = 21;
const MOST_ROLLS: i64 = 1000;
/// Rows on a blank sheet.
const CLASS: usize = 30;

pub struct ClassRolls {
    dice: Expression,
    totals: Vec<i64>,
    /// How many times each pupil rolls.
    rolls: u32,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let dice = fields::notation_with_counts(form);
    let rolls = form.integer("each", 1..=MOST_ROLLS, 20) as u32;
    let dice = dice?;
    let totals = histogram::totals(&dice, MOST_TOTALS).filter(|totals| totals.len() > 1 && totals[0] >= 0);
    let totals = totals.filter(|_| !dice.is_test() && dice.steps() <= MOST_ROLLS as f64);
    let totals = form.check("roll", totals.ok_or_else(|| problem!("dice-study-totals", max = MOST_TOTALS)))?;
    Some(Built::Study(Rc::new(ClassRolls { dice, totals, rolls })))
}

/// One pupil's rolls.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PupilRow {
    name: String,
    counts: Tally,
}

/// Who has the dice.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub enum Turn {
    /// The next pupil is yet to give a name.
    #[default]
    Nobody,
    /// All the rolls are made at the start, and each tap shows one more.
    OnScreen {
        name: String,
        rolls: Batch,
        shown: u32,
    },
    ByHand {
        name: String,
    },
    /// The pupil's row is on the sheet.
    Through,
    /// The same after these rolls on screen, the last of which stays on show.
    Rolled(Batch),
}

fn key(total: i64) -> String {
    format!("times{total}")
}

impl ClassRolls {
    /// A box for each total's count. An empty one is 0.
    fn read_counts(&self, form: &mut Form, has_buttons: bool) -> Tally {
        let read = |&total: &i64| {
            let count = read_count(form, &key(total));
            if has_buttons {
                form.shortcut("+1".to_owned(), draft(&[(&key(total), &(count + 1))]), None);
            }
            (total, count)
        };
        let counts: Tally = self.totals.iter().map(read).collect();
        if counts.total() == 0 {
            form.refuse(&key(self.totals[0]), problem!("no-counts"));
        }
        counts
    }

    fn figure(&self, title: String, counts: &Tally) -> Figure {
        let chart = histogram::chart(&self.dice, counts, Colour::nth(0));
        Chart { title, ..chart }.figure()
    }

    fn history(&self, rolls: Batch) -> History {
        let mut history = History::default();
        history.add(self.dice.to_string(), rolls);
        history
    }

    /// Shows `more` rolls. The last one records them all, so that none can be left out of a hand-in.
    fn roll(&self, progress: &mut Progress<PupilRow, Turn>, more: u32) {
        let Turn::OnScreen { name, rolls, shown } = &mut progress.state else { return };
        *shown = shown.saturating_add(more);
        if *shown >= self.rolls {
            let counts = rolls.totals().iter().map(|&total| (total, 1)).collect();
            progress.rows.push(Row::new(PupilRow { name: name.clone(), counts }));
            progress.state = Turn::Rolled(rolls.clone());
        }
    }

    fn rolling(&self, name: &str, counts: &Tally, text: Vec<String>, button: &str) -> Stage {
        let title = say!("dice-stage-rolling", name = name, done = counts.total(), rolls = self.rolls);
        Stage { figures: vec![self.figure(String::new(), counts)], ..Stage::new(title, text, Task::Ask(say!(button))) }
    }
}

impl Predictable for ClassRolls {
    fn ask(&self, form: &mut Form) {
        odds::ask_for_commonest(&self.dice, form);
    }
}

impl Totalled for ClassRolls {
    fn read_totals(&self, form: &mut Form) -> Vec<u32> {
        let counts: Vec<u32> = self.totals.iter().map(|&total| read_count(form, &key(total))).collect();
        show_sum(form, counts.iter().sum());
        counts
    }

    fn planned_sum(&self) -> Option<u32> {
        Some(self.rolls)
    }
}

impl Protocol for ClassRolls {
    type Row = PupilRow;
    type State = Turn;

    const LAB: &'static str = "dice";

    fn preview(&self) -> Report {
        Section::new(String::new(), say!("dice-plan", dice = name(&self.dice), rolls = self.rolls)).into()
    }

    fn columns(&self) -> Vec<Column> {
        let counts = self.totals.iter().map(|&total| Column::number(&key(total)).assumed());
        let name = Column::text("pupil").needed().identifying().person();
        let rolls = Column { most_planned: self.planned_sum(), ..Column::number("rolls").brief() };
        [name].into_iter().chain(counts).chain([rolls]).collect()
    }

    fn read_row(&self, form: &mut Form) -> Option<PupilRow> {
        let name = pupil(form);
        let counts = self.read_counts(form, false);
        form.blank_integer("rolls", 0..=i64::from(u32::MAX), false);
        form.derive(&counts.total());
        Some(PupilRow { name, counts })
    }

    fn cells(&self, row: &PupilRow) -> Draft {
        let counts = self.totals.iter().map(|&total| (key(total), row.counts.count(total).to_string()));
        counts.chain([("pupil".to_owned(), row.name.clone())]).collect()
    }

    fn plan(&self) -> Vec<Draft> {
        vec![Draft::new(); CLASS]
    }

    fn next_row(&self, _: &[Row<PupilRow>]) -> Draft {
        Draft::new()
    }

    fn size(row: &Json) -> u32 {
        row.read().map_or(0, |row: PupilRow| row.counts.total())
    }

    /// From one ragged chart to the class's, and then to the reason for its shape.
    fn order_for_class(&self, Report { sections }: &mut Report) {
        let growing = sections.iter().filter(|section| !section.secondary).count();
        sections[..growing].rotate_left(growing.min(1));
        sections
            .iter_mut()
            .filter(|section| section.title == say!("dice-exact-title"))
            .for_each(|exact| exact.secondary = false);
    }

    fn stage(&self, progress: &Progress<PupilRow, Turn>, form: &mut Form) -> Stage {
        let own = || progress.rows.iter().filter(|row| row.source.is_empty());
        match &progress.state {
            Turn::OnScreen { name, rolls, shown } => {
                let history = self.history(rolls.first(*shown));
                let button = if *shown < self.rolls { "dice-roll" } else { "dice-stage-record" };
                Stage {
                    tray: Some(tray::tray(&self.dice, &history)),
                    other_way: Some(say!("dice-stage-rest")),
                    ..self.rolling(name, &history.tally(&self.dice), Vec::new(), button)
                }
            }
            Turn::ByHand { name } => {
                let counts = self.read_counts(form, true);
                if counts.total() > self.rolls {
                    let problem = problem!("over-plan", count = counts.total(), most = self.rolls);
                    form.refuse(&key(histogram::commonest(&counts)[0]), problem);
                }
                let stage = self.rolling(name, &counts, vec![say!("dice-stage-by-hand")], "dice-stage-record");
                Stage { other_way: (counts.total() == 0).then(|| say!("back")), ..stage }
            }
            Turn::Through | Turn::Rolled(_) if let Some(row) = own().next_back() => {
                let title = say!("dice-stage-through", name = &row.name);
                let mut stage = Stage::new(title, Vec::new(), Task::HandBack(say!("dice-stage-next")));
                if let Turn::Rolled(rolls) = &progress.state {
                    stage.tray = Some(tray::tray(&self.dice, &self.history(rolls.clone())));
                }
                Stage { figures: vec![self.figure(String::new(), &row.counts)], ..stage }
            }
            _ => {
                let name = input::fold(&form.in_role(Role::Name, pupil));
                if own().any(|row| input::fold(&row.name) == name) {
                    form.refuse("pupil", problem!("dice-pupil-twice"));
                }
                let ways = vec![Choice::worded("screen", "dice-on-screen"), Choice::worded("real", "dice-by-hand")];
                form.choice("way", ways, "screen");
                let title = say!("dice-stage-who", number = own().count() + 1);
                Stage::new(title, Vec::new(), Task::Ask(say!("dice-stage-begin", rolls = self.rolls)))
            }
        }
    }

    fn answer(&self, progress: &mut Progress<PupilRow, Turn>, answers: &Draft, generator: &mut Generator) {
        progress.state = match (&progress.state, answers.get("pupil").cloned()) {
            (_, Some(name)) if answers["way"] == "real" => Turn::ByHand { name },
            (_, Some(name)) => {
                Turn::OnScreen { name, rolls: Batch::rolled(&self.dice, self.rolls, generator), shown: 0 }
            }
            (Turn::OnScreen { .. }, _) => return self.roll(progress, 1),
            (Turn::ByHand { name }, _) => {
                let counts = self.read_counts(&mut Form::new("dice", "field", answers), false);
                progress.rows.push(Row::new(PupilRow { name: name.clone(), counts }));
                Turn::Through
            }
            _ => Turn::Nobody,
        };
    }

    fn take_other_way(&self, progress: &mut Progress<PupilRow, Turn>) {
        match progress.state {
            Turn::OnScreen { .. } => self.roll(progress, self.rolls),
            _ => progress.state = Turn::Nobody,
        }
    }

    fn report(&self, rows: &[Row<PupilRow>], totals: &[Totals], guesses: &Guesses) -> Report {
        // A pupil's row holds nothing but totals, so a line of the grid is one.
        let typed = totals.iter().map(|Totals { name, values }| {
            Row::new(PupilRow { name: name.clone(), counts: self.totals.iter().copied().zip(values.clone()).collect() })
        });
        self.findings(&rows.iter().cloned().chain(typed).collect::<Vec<_>>(), guesses)
    }

    fn effect(&self, rows: &[Row<PupilRow>]) -> Effect {
        Effect::from_chance(self.chance_of_lead(&findings::added(rows)))
    }
}

fn pupil(form: &mut Form) -> String {
    let name = person(form, "pupil", &[]);
    if name.is_empty() {
        form.refuse("pupil", problem!("missing"));
    }
    name
}
