//! The teacher's grid, for a class that played with real coins, boards or dice.

use super::PoolRecord;
use crate::activities::{Moment, Time, is_default, not_now};
use crate::labs::{Study, TEAM, Totals, bare_name};
use crate::say;
use crate::view::{Control, Draft, Field, Filled, Form, Sheet, Table};
use asobi_common::{Result, problem};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_LINES: usize = 200;

/// One line of the grid, as it was typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    id: u32,
    /// Of two devices' versions of a line, the later one counts.
    changed: Time,
    cells: Draft,
    /// Whether the teacher left it out, or had it counted although it exceeds the plan.
    #[serde(default, skip_serializing_if = "is_default")]
    ticked: Option<bool>,
}

/// The grid, with an empty line at its end.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct GridView {
    help: String,
    columns: Vec<Field>,
    lines: Vec<LineView>,
    /// How many lines are counted.
    counted: usize,
    /// The name that the next line gets if none is typed.
    next: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct LineView {
    cells: Vec<String>,
    /// Whether it is counted, if that is for the teacher to say.
    ticked: Option<bool>,
    /// Why it is not counted.
    remark: Option<String>,
    /// The key of the cell at fault.
    wrong: Option<String>,
}

/// The grid, read against the hand-ins.
pub struct Grid {
    /// The lines that are counted.
    pub totals: Vec<Totals>,
    /// For each line that is held back though the teacher has not unticked it, whose it is and why.
    pub held_back: Vec<String>,
    lines: Vec<LineView>,
    /// The lowest number that is nobody's name.
    next: String,
}

fn sheet(study: &dyn Study) -> Sheet<'_> {
    Totals::sheet(study.lab(), study)
}

impl Line {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(|(key, cell)| key == TEAM || cell.trim().is_empty())
    }
}

impl PoolRecord {
    /// Every name under which rows are counted, with the member that holds them.
    fn counted_names(&self, study: &dyn Study) -> BTreeMap<String, &String> {
        let (columns, mut names) = (study.sheet().columns, BTreeMap::new());
        let pupil = columns.iter().find(|column| column.person && column.identifying);
        let is_one_row_each = columns.iter().filter(|column| column.identifying).count() == 1;
        for member in self.counted() {
            // A blind study's hand-ins hold drawn IDs, which nobody would type.
            let pupil = pupil.filter(|_| member.is_paper || is_one_row_each);
            for row in &member.rows {
                let pupil = pupil.and_then(|column| study.cells(&row.data).ok()?.remove(&column.key));
                names.extend(pupil.into_iter().chain([row.source.clone()]).map(|name| (name, &member.name)));
            }
        }
        let mut spellings = BTreeMap::new();
        for (name, member) in names {
            let parts = name.split([' ', '　', '・', '、', ',']).chain([name.as_str()]);
            spellings.extend(parts.map(|part| (bare_name(part), member)));
        }
        spellings
    }

    /// A line counts unless it is refused, unticked, over the plan, or under a name that is counted already.
    pub(super) fn grid(&self, study: &dyn Study) -> Grid {
        let (sheet, mut totals, mut lines) = (sheet(study), Vec::<Totals>::new(), Vec::new());
        let (handed_in, mut typed, mut held_back) = (self.counted_names(study), BTreeMap::new(), Vec::new());
        for line in &self.totals {
            let mut form = Form::new(sheet.lab, "column", &line.cells);
            let read = Totals::read(study, &mut form);
            let (Filled { fields, clean, problem, .. }, name) = (form.finish(), bare_name(&read.name));
            let mut view = LineView::default();
            let is_repeated = typed.get(&name) == Some(&true);
            match fields.iter().find(|field| problem.is_some() && field.problem.is_some()) {
                _ if line.is_blank() => {}
                Some(Field { key, label, problem, .. }) => {
                    view.remark = problem.as_ref().map(|problem| say!("fact", label = label, value = problem));
                    view.wrong = Some(key.clone());
                }
                None if line.ticked == Some(false) => view.ticked = Some(false),
                None if is_repeated => view.remark = Some(say!("totals-repeated", name = &read.name)),
                None if let Some(member) = handed_in.get(&name) => {
                    view.remark = Some(say!("totals-handed-in", name = *member));
                }
                None => {
                    let excess = sheet.excess(&clean).filter(|_| line.ticked.is_none());
                    view.ticked = Some(excess.is_none());
                    view.remark = excess.map(|excess| say!("totals-excess", excess = excess));
                }
            }
            *typed.entry(name).or_default() |= view.ticked == Some(true);
            held_back.extend(view.remark.iter().map(|why| say!("totals-held-back", name = &read.name, why = why)));
            totals.extend((view.ticked == Some(true)).then_some(read));
            view.cells = fields.into_iter().map(|field| field.value).collect();
            lines.push(view);
        }
        let is_free = |name: &String| !typed.contains_key(name) && !handed_in.contains_key(name);
        let next = (1..).map(|number: usize| number.to_string()).find(is_free);
        Grid { totals, held_back, lines, next: next.expect("a free number") }
    }

    fn add_line(&mut self, cells: Draft, moment: &mut Moment) -> Result<()> {
        if self.totals.len() >= MOST_LINES {
            return Err(problem!("too-many-rows", max = MOST_LINES));
        }
        self.totals.push(Line { id: moment.generator.random(), changed: moment.now, cells, ticked: None });
        Ok(())
    }

    /// Edits the line at `place`, or begins it if it is the empty one at the end.
    pub(super) fn type_line(&mut self, place: usize, patch: Draft, study: &dyn Study, at: &mut Moment) -> Result<()> {
        if place == self.totals.len() {
            self.add_line(Draft::from([(TEAM.to_owned(), self.grid(study).next)]), at)?;
        }
        let line = self.totals.get_mut(place).ok_or_else(not_now)?;
        line.cells.extend(patch);
        (line.changed, line.ticked) = (at.now, line.ticked.filter(|ticked| !ticked));
        Ok(())
    }

    pub(super) fn tick_line(&mut self, place: usize, ticked: bool, moment: &Moment) -> Result<()> {
        let line = self.totals.get_mut(place).ok_or_else(not_now)?;
        (line.changed, line.ticked) = (moment.now, Some(ticked));
        Ok(())
    }

    /// Adds a spreadsheet's lines, apart from those that the grid has just so. It overwrites nothing.
    pub(super) fn import_lines(&mut self, text: &str, study: &dyn Study, moment: &mut Moment) -> Result<()> {
        let sheet = sheet(study);
        let known: Vec<Draft> = self.totals.iter().map(|line| sheet.check(&line.cells).clean).collect();
        let fields = sheet.check(&Draft::new()).fields;
        for mut cells in sheet.import(text)?.rows.into_iter().filter(|cells| !known.contains(cells)) {
            let derived = fields.iter().filter(|field| matches!(field.control, Control::Derived));
            derived.for_each(|field| drop(cells.remove(&field.key)));
            self.add_line(cells, moment)?;
        }
        Ok(())
    }

    /// What an import of this text would not read.
    pub(super) fn import_notes(text: &str, study: &dyn Study) -> Result<Vec<String>> {
        let read = sheet(study).import(text)?;
        if read.rows.is_empty() { Err(problem!("no-rows")) } else { Ok(read.notes()) }
    }

    /// The counted lines as a CSV file, and as text to paste into a spreadsheet.
    pub(super) fn export_lines(&self, study: &dyn Study) -> [String; 2] {
        let (sheet, lines) = (sheet(study), self.totals.iter().zip(self.grid(study).lines));
        let rows = lines.filter(|(_, view)| view.ticked == Some(true)).map(|(line, _)| sheet.shown(&line.cells));
        sheet.export(&Table::new(String::new(), sheet.headings(), rows.collect()))
    }

    /// Takes in the lines of the same pool as another device has it.
    pub(super) fn merge_lines(&mut self, lines: &[Line]) {
        for line in lines {
            match self.totals.iter_mut().find(|own| own.id == line.id) {
                Some(own) if own.changed < line.changed => own.clone_from(line),
                Some(_) => {}
                None => self.totals.push(line.clone()),
            }
        }
    }
}

impl Grid {
    pub(super) fn view(mut self, study: &dyn Study) -> GridView {
        let sheet = sheet(study);
        let columns = sheet.check(&Draft::new()).fields;
        self.lines.push(LineView { cells: vec![String::new(); columns.len()], ..LineView::default() });
        let help = say!(&format!("{}-totals", sheet.lab));
        GridView { help, columns, lines: self.lines, counted: self.totals.len(), next: self.next }
    }
}
