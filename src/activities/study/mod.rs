//! A study with people: a plan of games and questions that fills a record sheet.

mod sheet;

pub use sheet::StudyView;

use super::game::{Allowed, Played, Table};
use super::{
    Action, Answer, Context, Fixed, Kind, Moment, Paper, PaperKind, Prediction, View, answer, is_default, not_now,
};
use crate::labs::{Built, Progress, Row, Study, Task, at_once};
use crate::text::list;
use crate::view::{self, Address, Draft, Report};
use asobi_common::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// What the notebook keeps of a study.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "camelCase")]
pub struct StudyRecord {
    /// What was predicted.
    #[serde(skip_serializing_if = "is_default")]
    pub prediction: Prediction,
    /// The sheet and state.
    pub progress: Progress,
    /// The game on the table.
    #[serde(skip_serializing_if = "is_default")]
    pub game: Played,
    /// The set-up that its first move was made under.
    #[serde(skip_serializing_if = "is_default")]
    pub game_setup: Option<Draft>,
    /// Whether the sheet is a pool as it stood when a report was written on it.
    #[serde(skip_serializing_if = "is_default")]
    pub pool: bool,
    /// Answers to the present stage, not yet handed in.
    #[serde(skip_serializing_if = "is_default")]
    pub answers: Draft,
    /// A row being typed, not yet on the sheet.
    #[serde(skip_serializing_if = "is_default")]
    pub typed_row: Draft,
}

/// What can be done in a study, besides predicting and playing.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum StudyAction {
    /// Edits the set-up. Once the study has begun, this starts another.
    Set(Draft),
    /// Starts afresh with the same set-up.
    Anew,
    /// Edits the answers to the present stage.
    Answer(Draft),
    /// Hands those answers in.
    Submit,
    /// Shows a row's game, or goes back to the study.
    Revisit(Option<usize>),
    /// Opens a row for correcting, or goes back to typing a new one.
    EditRow(Option<usize>),
    /// Edits the row being typed.
    TypeRow(Draft),
    /// Puts that row on the sheet.
    SaveRow,
    /// Takes the row being corrected off the sheet, leaving it in the form.
    RemoveRow,
    /// Adds the rows of a pasted or saved sheet.
    ImportRows(String),
}

/// What is on show of a study.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(default)]
pub struct StudyFocus {
    /// The row whose game is shown.
    pub row: Option<usize>,
    /// The row being corrected, as the record says.
    pub editing: Option<usize>,
    /// Whether a button was pressed on an unfinished form, whose empty fields may now be pointed out.
    pub pressed: bool,
    /// Whether the sheet pools several entries, and so cannot be changed.
    pub pooled: bool,
}

fn study(context: &Context) -> Result<Rc<dyn Study>> {
    match context.built()? {
        Built::Study(study) if context.has_begun() => Ok(study),
        _ => Err(not_now()),
    }
}

impl StudyRecord {
    /// The game on show, and the set-up of the Play tab that it is played under.
    fn table(&self, context: &Context) -> Result<(Table, Draft)> {
        let (study, stage) = (study(context)?, self.stage(context)?.0);
        let (setup, played, undo) = match (context.focus.study.row, stage.task) {
            (Some(index), _) => {
                let row = self.progress.rows.get(index).ok_or_else(not_now)?;
                let (setup, moves) = study.game_of_row(row).ok_or_else(not_now)?;
                (setup, Played { moves, notes: row.notes.clone() }, false)
            }
            (None, Task::Play { setup, undo }) => (self.game_setup.clone().unwrap_or(setup), self.game.clone(), undo),
            _ => return Err(not_now()),
        };
        // A branch leads out of a study, and a published study has nowhere else to go.
        let branch = !stage.private && context.focus.fixed == Fixed::Nothing;
        let allowed = Allowed { undo, replay: !stage.private, branch, ..Allowed::NOTHING };
        Ok((Table::open(context.activity.lab(), &setup, played, allowed)?, setup))
    }

    fn game_number(&self, context: &Context) -> usize {
        context.focus.study.row.unwrap_or(self.progress.rows.len())
    }

    fn at_table(&mut self, action: super::game::TableAction, context: &mut Context) -> Result<()> {
        let (mut table, mut setup) = self.table(context)?;
        if let Some(moves) = table.apply(action, &mut context.focus.table)? {
            setup.insert("moves".to_owned(), moves.join(" "));
            context.go_to(Address::new(&format!("{}/play", context.activity.lab()), setup));
            return Ok(());
        }
        if context.focus.study.row.is_none() {
            if !table.is_over()? {
                self.game_setup = (!table.played.moves.is_empty()).then_some(setup);
                self.game = table.played;
                return Ok(());
            }
            let cells = study(context)?.row_of_game(&self.progress, &setup, &table.played.moves)?;
            self.add_played_row(context, cells, Draft::new())?;
            (self.game, self.game_setup) = Default::default();
        }
        let notes = table.worded_notes()?;
        let row = &mut self.progress.rows[context.focus.study.row.expect("the game has a row")];
        row.notes = table.played.notes;
        if let Some(cell) = row.cells.get_mut("moveNotes") {
            *cell = list(notes.iter().map(|fact| format!("{} ({})", fact.label, fact.value)));
        }
        Ok(())
    }

    fn results(&self, context: &Context) -> Result<Report> {
        // An imported notebook may hold rows that no form has checked.
        let study = study(context)?;
        let sheet = study.sheet();
        let checked = |row: &Row| {
            let filled = sheet.check(&row.cells);
            filled.problem.is_none().then(|| Row { cells: filled.clean, ..row.clone() })
        };
        let rows: Vec<Row> = self.progress.rows.iter().filter_map(checked).collect();
        Ok(if rows.is_empty() { Report::default() } else { study.report(&rows, &self.prediction.guesses(context)?) })
    }
}

impl Kind for StudyRecord {
    fn open(&mut self, context: &mut Context, moment: &mut Moment) -> Result<()> {
        self.seat_lone_participant(context, moment);
        Ok(())
    }

    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()> {
        if context.focus.study.pooled {
            return Err(not_now());
        } else if let Ok(action) = action.read() {
            return self.prediction.apply(action, context, moment).map(drop);
        } else if let Ok(action) = action.read() {
            return self.at_table(action, context);
        }
        match action.read()? {
            StudyAction::Set(patch) => {
                if context.has_begun() {
                    context.renew(self, moment);
                }
                context.edit(patch);
            }
            StudyAction::Anew => {
                context.renew(self, moment);
                self.seat_lone_participant(context, moment);
            }
            StudyAction::Answer(patch) => self.answers.extend(patch),
            StudyAction::Submit => self.submit(context, moment)?,
            StudyAction::Revisit(row) => (context.focus.study.row, context.focus.table) = (row, Default::default()),
            StudyAction::EditRow(row) => self.edit_row(context, row)?,
            StudyAction::TypeRow(patch) => self.typed_row.extend(patch),
            StudyAction::SaveRow => self.save_row(context)?,
            StudyAction::RemoveRow => self.remove_row(context),
            StudyAction::ImportRows(text) => self.import_rows(context, &text)?,
        }
        Ok(())
    }

    fn after_writing(&mut self, context: &mut Context) {
        context.is_new = self.is_scratch(context);
        self.pool = context.focus.study.pooled;
    }

    fn refocus(&self, context: &mut Context) {
        context.focus.study.pooled |= self.pool;
        context.focus.study.editing = self.row_in_correction();
        if context.focus.study.row.is_some() && self.table(context).is_err() {
            (context.focus.study.row, context.focus.table) = Default::default();
        }
        // A participant must not see the report, which holds the question and everyone's answers.
        if context.focus.paper.is_some() && self.stage(context).is_ok_and(|(stage, _)| stage.private) {
            context.focus.paper = None;
        }
    }

    fn view(&self, context: &Context) -> Result<View> {
        let study = self.study_view(context).ok();
        let public = context.is_valid() && study.as_ref().is_none_or(|study| !study.private);
        let mut view = View { prediction: self.prediction.view(context), study, ..View::default() };
        if let Ok((table, _)) = self.table(context) {
            table.show(&mut view, context, self.game_number(context)).ok();
        }
        let rows = &self.progress.rows;
        view.work.offer("results", public && !rows.is_empty(), context.key(&(&self.prediction.guesses, rows)));
        view.work.offer("check", public, context.key(&()));
        Ok(view)
    }

    fn job(&self, name: &str, input: Option<Value>, context: &Context) -> Result<Answer> {
        match (name, context.built()?) {
            ("results", _) => Ok(answer(at_once(self.results(context)?))),
            ("check", Built::Study(study)) => Ok(answer(at_once(study.preview()))),
            _ => self.table(context)?.0.job(name, input, context, self.game_number(context)),
        }
    }

    fn print(&self, kind: PaperKind, paper: &mut Paper, context: &Context) -> Result<()> {
        let Built::Study(study) = context.built()? else { return Err(not_now()) };
        paper.sheet = Some(match kind {
            PaperKind::Report => without_empty_columns(self.sheet_table(study.as_ref(), &self.progress.rows)),
            PaperKind::Blank => {
                self.sheet_table(study.as_ref(), &study.plan().into_iter().map(Row::new).collect::<Vec<_>>())
            }
        });
        Ok(())
    }

    fn is_unfinished(&self, context: &Context) -> bool {
        let goes_on = |(table, _): (Table, Draft)| table.is_over() == Ok(false);
        !context.has_begun() || !self.study_is_done(context) && self.table(context).ok().is_none_or(goes_on)
    }

    fn is_scratch(&self, context: &Context) -> bool {
        context.focus.study.pooled && !self.pool
    }
}

fn without_empty_columns(mut table: view::Table) -> view::Table {
    for column in (1..table.columns.len()).rev() {
        if table.rows.iter().all(|row| row[column].is_empty()) {
            table.rows.iter_mut().chain([&mut table.columns]).for_each(|cells| drop(cells.remove(column)));
        }
    }
    table
}
