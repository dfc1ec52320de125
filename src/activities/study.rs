//! A study's stages and its record sheet.

use super::{Fixed, Moment, Session, not_now};
use crate::labs::{Built, Row, Stage, Study, Task};
use crate::say;
use crate::view::{Column, Control, Draft, Field, Figure, Filled, Form, MOST_ROWS, Sheet, Table};
use asobi_common::{Result, problem};
use serde::Serialize;
use std::rc::Rc;

/// A longer sheet shows its last rows on screen, and all of them when exported.
const MOST_ROWS_SHOWN: usize = 1000;
/// The key, among the typed cells, of the row that they correct. It is stored with them to outlast a reload.
const CORRECTS: &str = "corrects";

/// A study as the page shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub(super) struct StudyView {
    title: String,
    text: Vec<String>,
    figures: Vec<Figure>,
    pub private: bool,
    fields: Vec<Field>,
    button: Option<String>,
    done: bool,
    sheet: Option<SheetView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct SheetView {
    table: Table,
    /// The number of the first row on show, from 0.
    first: usize,
    /// For each row on show, whether its game can be replayed.
    replayable: Vec<bool>,
    /// The row being typed.
    fields: Vec<Field>,
}

impl Session {
    fn study(&self) -> Result<Rc<dyn Study>> {
        match self.built()? {
            Built::Study(study) if self.record.start.is_some() => Ok(study),
            _ => Err(not_now()),
        }
    }

    pub(super) fn stage(&self) -> Result<(Stage, Filled)> {
        let mut form = Form::new(self.activity.lab(), "field", &self.record.answers);
        let mut stage = match self.study()? {
            _ if self.focus.pooled => {
                let text = vec![say!("pooled-text")];
                Stage { title: say!("pooled-title"), text, figures: Vec::new(), private: false, task: Task::Done }
            }
            study => study.stage(&self.record.progress, &mut form),
        };
        if matches!(stage.task, Task::HandBack(_)) && self.focus.fixed != Fixed::Nothing {
            (stage.text, stage.task) = (vec![say!("hand-in-now")], Task::Done);
            return Ok((stage, Filled::default()));
        }
        Ok((stage, form.finish()))
    }

    /// A published copy of a blind study skips the organiser's screens.
    pub(super) fn seat_lone_participant(&mut self, moment: &mut Moment) {
        if let (Some(Built::Study(study)), true) = (&self.built, self.focus.fixed != Fixed::Nothing)
            && let Some(progress) = study.begin_alone(&mut moment.generator)
        {
            self.record.progress = progress;
            self.begin(moment);
        }
    }

    pub(super) fn study_is_done(&self) -> bool {
        self.stage().is_ok_and(|(stage, _)| matches!(stage.task, Task::Done))
    }

    pub(super) fn submit(&mut self, moment: &mut Moment) -> Result<()> {
        let (stage, answers) = self.stage()?;
        self.focus.pressed = answers.problem.is_some();
        if matches!(stage.task, Task::Ask(_) | Task::HandBack(_)) && !self.focus.pressed {
            self.study()?.answer(&mut self.record.progress, &answers.clean, &mut moment.generator);
            self.record.answers.clear();
        }
        Ok(())
    }

    pub(super) fn add_played_row(&mut self, cells: Draft, notes: Draft) -> Result<()> {
        let cells = self.study()?.sheet().check(&cells).clean;
        self.focus.row = Some(self.record.progress.rows.len());
        self.record.progress.rows.push(Row { notes, ..Row::new(cells) });
        Ok(())
    }

    /// The row being typed, over what the plan or the row being corrected says.
    fn typed_row(&self, study: &dyn Study) -> Filled {
        let mut cells = if self.focus.editing.is_some() { Draft::new() } else { study.next_row(&self.record.progress) };
        cells.extend(self.record.typed_row.clone());
        study.sheet().check(&cells)
    }

    pub(super) fn row_in_correction(&self) -> Option<usize> {
        self.record.typed_row.get(CORRECTS)?.parse().ok().filter(|index| *index < self.record.progress.rows.len())
    }

    pub(super) fn edit_row(&mut self, index: Option<usize>) -> Result<()> {
        let row = index.and_then(|index| self.record.progress.rows.get(index));
        let mut cells = row.map(|row| row.cells.clone()).unwrap_or_default();
        // What follows from other cells must be free to change with them.
        let fields = self.study()?.sheet().check(&cells).fields;
        cells.retain(|key, _| Field::find(&fields, key).is_none_or(|field| !matches!(field.control, Control::Derived)));
        cells.extend(row.and(index).map(|index| (CORRECTS.to_owned(), index.to_string())));
        self.focus.pressed = false;
        self.record.typed_row = cells;
        Ok(())
    }

    pub(super) fn save_row(&mut self) -> Result<()> {
        let typed = self.typed_row(self.study()?.as_ref());
        self.focus.pressed = typed.problem.is_some();
        if !self.focus.pressed {
            match self.focus.editing.and_then(|index| self.record.progress.rows.get_mut(index)) {
                Some(row) => row.cells = typed.clean,
                None => self.add_rows(vec![Row::new(typed.clean)])?,
            }
            self.record.typed_row.clear();
        }
        Ok(())
    }

    pub(super) fn remove_row(&mut self) {
        if let Some(index) = self.focus.editing {
            self.record.progress.rows.remove(index);
            self.record.typed_row.remove(CORRECTS);
            (self.focus.row, self.focus.ply) = (None, None);
        }
    }

    pub(super) fn import_rows(&mut self, text: &str) -> Result<()> {
        // An exported pool says whose each row is, which tells people of the same name apart.
        let study = self.study()?;
        let Sheet { lab, mut columns, read_row } = study.sheet();
        columns.push(Column::text("source"));
        let read_row = Box::new(move |form: &mut Form| {
            read_row(form);
            form.line("source", "", 300);
        });
        let sourced = |mut cells: Draft| Row { source: cells.remove("source").unwrap_or_default(), ..Row::new(cells) };
        let mut rows: Vec<Row> = Sheet { lab, columns, read_row }.read(text)?.into_iter().map(sourced).collect();
        if rows.is_empty() {
            return Err(problem!("no-rows"));
        }
        let present: std::collections::BTreeSet<_> =
            self.record.progress.rows.iter().map(|row| (&row.cells, &row.source)).collect();
        rows.retain(|row| row.cell("number").is_empty() || !present.contains(&(&row.cells, &row.source)));
        self.add_rows(rows)
    }

    fn add_rows(&mut self, rows: Vec<Row>) -> Result<()> {
        if self.record.progress.rows.len() + rows.len() > MOST_ROWS {
            return Err(problem!("too-many-rows", max = MOST_ROWS));
        }
        self.record.progress.rows.extend(rows);
        Ok(())
    }

    /// The rows in words. A pooled sheet gains a column for where each came from.
    pub(super) fn sheet_table(&self, study: &dyn Study, rows: &[Row]) -> Table {
        let sheet = study.sheet();
        let pooled = rows.iter().any(|row| !row.source.is_empty());
        let source = |text: &str| pooled.then(|| text.to_owned());
        Table {
            title: say!("sheet-title"),
            columns: sheet.headings().into_iter().chain(source(&say!("column-source"))).collect(),
            rows: rows
                .iter()
                .map(|row| sheet.shown(&row.cells).into_iter().chain(source(&row.source)).collect())
                .collect(),
            folded: false,
        }
    }

    /// The sheet as a CSV file, and as text to paste into a spreadsheet.
    pub fn sheet_text(&self) -> Result<[String; 2]> {
        let study = self.study()?;
        let table = self.sheet_table(study.as_ref(), &self.record.progress.rows);
        // Without the byte order mark, Japanese Excel reads the file as Shift_JIS.
        Ok([format!("\u{FEFF}{}", study.sheet().write(&table, b',')), study.sheet().write(&table, b'\t')])
    }

    pub(super) fn study_view(&self) -> Result<StudyView> {
        let (study, (stage, answers)) = (self.study()?, self.stage()?);
        let rows = &self.record.progress.rows;
        let first = rows.len().saturating_sub(MOST_ROWS_SHOWN);
        let sheet = (!stage.private).then(|| SheetView {
            table: self.sheet_table(study.as_ref(), &rows[first..]),
            first,
            replayable: rows[first..]
                .iter()
                .map(|row| !self.focus.pooled && study.game_of_row(row).is_some())
                .collect(),
            fields: self.unhurried(self.typed_row(study.as_ref()).fields),
        });
        Ok(StudyView {
            title: stage.title,
            text: stage.text,
            figures: stage.figures,
            private: stage.private,
            fields: self.unhurried(answers.fields),
            done: matches!(stage.task, Task::Done),
            button: if let Task::Ask(button) | Task::HandBack(button) = stage.task { Some(button) } else { None },
            sheet,
        })
    }

    /// Fields that are still empty are not called wrong until the button has been pressed.
    fn unhurried(&self, mut fields: Vec<Field>) -> Vec<Field> {
        for field in &mut fields {
            match &mut field.control {
                Control::Group { fields } => *fields = self.unhurried(std::mem::take(fields)),
                Control::Toggle if !self.focus.pressed => field.problem = None,
                _ if !self.focus.pressed && field.value.is_empty() => field.problem = None,
                _ => {}
            }
        }
        fields
    }
}
