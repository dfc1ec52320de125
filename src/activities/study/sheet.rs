//! A study's stages and its record sheet.

use super::{StudyRecord, study};
use crate::activities::{Context, Fixed, Moment};
use crate::labs::{Built, Row, Stage, Study, Task};
use crate::say;
use crate::view::{Column, Control, Draft, Field, Figure, Filled, Form, MOST_ROWS, Sheet, Table};
use asobi_common::{Result, problem};
use serde::Serialize;

/// A longer sheet shows its last rows on screen, and all of them when exported.
const MOST_ROWS_SHOWN: usize = 1000;
/// The key, among the typed cells, of the row that they correct. It is stored with them to outlast a reload.
const CORRECTS: &str = "corrects";

/// A study as the page shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    title: String,
    text: Vec<String>,
    figures: Vec<Figure>,
    /// Whether a participant has the screen.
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

impl StudyRecord {
    pub(super) fn stage(&self, context: &Context) -> Result<(Stage, Filled)> {
        let mut form = Form::new(context.activity.lab(), "field", &self.answers);
        let mut stage = match study(context)? {
            _ if context.focus.study.pooled => {
                let text = vec![say!("pooled-text")];
                Stage { title: say!("pooled-title"), text, figures: Vec::new(), private: false, task: Task::Done }
            }
            study => study.stage(&self.progress, &mut form),
        };
        if matches!(stage.task, Task::HandBack(_)) && context.focus.fixed != Fixed::Nothing {
            (stage.text, stage.task) = (vec![say!("hand-in-now")], Task::Done);
            return Ok((stage, Filled::default()));
        }
        Ok((stage, form.finish()))
    }

    /// A published copy of a blind study skips the organiser's screens.
    pub(super) fn seat_lone_participant(&mut self, context: &mut Context, moment: &mut Moment) {
        if let (Ok(Built::Study(study)), true) = (context.built(), context.focus.fixed != Fixed::Nothing)
            && let Some(progress) = study.begin_alone(&mut moment.generator)
        {
            self.progress = progress;
            context.begin(moment);
        }
    }

    pub(super) fn study_is_done(&self, context: &Context) -> bool {
        self.stage(context).is_ok_and(|(stage, _)| matches!(stage.task, Task::Done))
    }

    pub(super) fn submit(&mut self, context: &mut Context, moment: &mut Moment) -> Result<()> {
        let (stage, answers) = self.stage(context)?;
        context.focus.study.pressed = answers.problem.is_some();
        if matches!(stage.task, Task::Ask(_) | Task::HandBack(_)) && !context.focus.study.pressed {
            study(context)?.answer(&mut self.progress, &answers.clean, &mut moment.generator);
            self.answers.clear();
        }
        Ok(())
    }

    pub(super) fn add_played_row(&mut self, context: &mut Context, cells: Draft, notes: Draft) -> Result<()> {
        let cells = study(context)?.sheet().check(&cells).clean;
        context.focus.study.row = Some(self.progress.rows.len());
        self.progress.rows.push(Row { notes, ..Row::new(cells) });
        Ok(())
    }

    /// The row being typed, over what the plan or the row being corrected says.
    fn typed_row(&self, context: &Context, study: &dyn Study) -> Filled {
        let mut cells =
            if context.focus.study.editing.is_some() { Draft::new() } else { study.next_row(&self.progress) };
        cells.extend(self.typed_row.clone());
        study.sheet().check(&cells)
    }

    pub(super) fn row_in_correction(&self) -> Option<usize> {
        self.typed_row.get(CORRECTS)?.parse().ok().filter(|index| *index < self.progress.rows.len())
    }

    pub(super) fn edit_row(&mut self, context: &mut Context, index: Option<usize>) -> Result<()> {
        let row = index.and_then(|index| self.progress.rows.get(index));
        let mut cells = row.map(|row| row.cells.clone()).unwrap_or_default();
        // What follows from other cells must be free to change with them.
        let fields = study(context)?.sheet().check(&cells).fields;
        cells.retain(|key, _| Field::find(&fields, key).is_none_or(|field| !matches!(field.control, Control::Derived)));
        cells.extend(row.and(index).map(|index| (CORRECTS.to_owned(), index.to_string())));
        context.focus.study.pressed = false;
        self.typed_row = cells;
        Ok(())
    }

    pub(super) fn save_row(&mut self, context: &mut Context) -> Result<()> {
        let typed = self.typed_row(context, study(context)?.as_ref());
        context.focus.study.pressed = typed.problem.is_some();
        if !context.focus.study.pressed {
            match context.focus.study.editing.and_then(|index| self.progress.rows.get_mut(index)) {
                Some(row) => row.cells = typed.clean,
                None => self.add_rows(vec![Row::new(typed.clean)])?,
            }
            self.typed_row.clear();
        }
        Ok(())
    }

    pub(super) fn remove_row(&mut self, context: &mut Context) {
        if let Some(index) = context.focus.study.editing {
            self.progress.rows.remove(index);
            self.typed_row.remove(CORRECTS);
            (context.focus.study.row, context.focus.table.ply) = (None, None);
        }
    }

    pub(super) fn import_rows(&mut self, context: &mut Context, text: &str) -> Result<()> {
        // An exported pool says whose each row is, which tells people of the same name apart.
        let study = study(context)?;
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
            self.progress.rows.iter().map(|row| (&row.cells, &row.source)).collect();
        rows.retain(|row| row.cell("number").is_empty() || !present.contains(&(&row.cells, &row.source)));
        self.add_rows(rows)
    }

    fn add_rows(&mut self, rows: Vec<Row>) -> Result<()> {
        if self.progress.rows.len() + rows.len() > MOST_ROWS {
            return Err(problem!("too-many-rows", max = MOST_ROWS));
        }
        self.progress.rows.extend(rows);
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
    pub fn sheet_text(&self, context: &Context) -> Result<[String; 2]> {
        let study = study(context)?;
        let table = self.sheet_table(study.as_ref(), &self.progress.rows);
        // Without the byte order mark, Japanese Excel reads the file as Shift_JIS.
        Ok([format!("\u{FEFF}{}", study.sheet().write(&table, b',')), study.sheet().write(&table, b'\t')])
    }

    pub(super) fn study_view(&self, context: &Context) -> Result<StudyView> {
        let (study, (stage, answers)) = (study(context)?, self.stage(context)?);
        let rows = &self.progress.rows;
        let first = rows.len().saturating_sub(MOST_ROWS_SHOWN);
        let sheet = (!stage.private).then(|| SheetView {
            table: self.sheet_table(study.as_ref(), &rows[first..]),
            first,
            replayable: rows[first..]
                .iter()
                .map(|row| !context.focus.study.pooled && study.game_of_row(row).is_some())
                .collect(),
            fields: self.unhurried(context, self.typed_row(context, study.as_ref()).fields),
        });
        Ok(StudyView {
            title: stage.title,
            text: stage.text,
            figures: stage.figures,
            private: stage.private,
            fields: self.unhurried(context, answers.fields),
            done: matches!(stage.task, Task::Done),
            button: if let Task::Ask(button) | Task::HandBack(button) = stage.task { Some(button) } else { None },
            sheet,
        })
    }

    /// Fields that are still empty are not called wrong until the button has been pressed.
    fn unhurried(&self, context: &Context, mut fields: Vec<Field>) -> Vec<Field> {
        for field in &mut fields {
            match &mut field.control {
                Control::Group { fields } => *fields = self.unhurried(context, std::mem::take(fields)),
                Control::Toggle if !context.focus.study.pressed => field.problem = None,
                _ if !context.focus.study.pressed && field.value.is_empty() => field.problem = None,
                _ => {}
            }
        }
        fields
    }
}
