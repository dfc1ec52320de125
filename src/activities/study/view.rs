//! A study as the page shows it.

use super::history::{Cause, Change};
use super::sheet::{ID, NOTES, SOURCE};
use super::{RecordSheet, StudyRecord, study};
use crate::activities::pool::PoolView;
use crate::activities::{Context, Fixed};
use crate::labs::{Row, Task};
use crate::say;
use crate::text::sentences;
use crate::view::{Control, Field, Figure, Table, Tray};
use asobi_common::Result;
use serde::Serialize;

/// Rows on one page of a sheet. Wording a row takes as long as checking it, and it is done for every key typed.
const PAGE_ROWS: usize = 40;
const MOST_PEOPLE_OFFERED: usize = 200;

/// A study that has begun, or a pool of studies.
#[derive(Default, Serialize)]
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
    other_way: Option<String>,
    /// Whether the game on the table may be begun again.
    can_restart: bool,
    /// Whether no row has been recorded yet.
    is_first: bool,
    done: bool,
    /// What a pupil should know before handing in now, and whether they can.
    hand_in: (Option<String>, bool),
    /// The title of its hand-out, if the teacher has it open.
    class: Option<String>,
    /// Whether its stage is hidden, as on the teacher's sheet for paper records.
    is_sheet_only: bool,
    sheet: Option<SheetView>,
    editor: Option<SheetEditor>,
    pool: Option<PoolView>,
}

/// One page of a record sheet.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct SheetView {
    table: Table,
    /// For each column, whether a phone shows it.
    brief: Vec<bool>,
    ids: Vec<String>,
    /// For each row, whether its game can be replayed.
    replayable: Vec<bool>,
    /// The number of the page's first row, from 0.
    first: usize,
    page_rows: usize,
    total: usize,
}

/// What there is to change on a sheet.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct SheetEditor {
    /// The row being typed.
    fields: Vec<Field>,
    /// The id of the row that it corrects.
    correcting: Option<String>,
    /// What to ask before saving it.
    question: Option<String>,
    /// Whether the sheet has its game already.
    clashes: bool,
    /// Everyone who can be renamed, as group and name.
    people: Vec<(String, String)>,
    history: Vec<PastChange>,
    /// Unfinished games that are off the table, each with its place among the study's games.
    aside: Vec<(usize, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct PastChange {
    label: String,
    undone: bool,
}

impl StudyView {
    /// The view of a pool.
    pub(in crate::activities) fn of_pool(title: String, sheet: Option<SheetView>, pool: PoolView) -> Self {
        Self { title, done: true, sheet, pool: Some(pool), ..Self::default() }
    }
}

impl SheetView {
    /// The page in focus, or else the last. Nothing while something to print is on show.
    pub(in crate::activities) fn page(sheet: &RecordSheet, rows: &[&Row], context: &Context) -> Result<Option<Self>> {
        if context.focus.paper.is_some() {
            return Ok(None);
        }
        let last = rows.len().saturating_sub(1);
        let first = context.focus.study.page.unwrap_or(last).min(last) / PAGE_ROWS * PAGE_ROWS;
        let page = &rows[first..rows.len().min(first + PAGE_ROWS)];
        let (table, brief) = sheet.shown(page)?;
        let ids = page.iter().map(|row| row.id.clone()).collect();
        let replayable = page.iter().map(|row| sheet.study.game_of_row(&row.data).is_some()).collect();
        Ok(Some(Self { table, brief, ids, replayable, first, page_rows: PAGE_ROWS, total: rows.len() }))
    }
}

impl StudyRecord {
    pub(super) fn study_view(&self, context: &Context) -> Result<(StudyView, Option<Tray>)> {
        let (study, (stage, answers)) = (study(context)?, self.stage(context)?);
        let record_sheet = RecordSheet::new(study.as_ref());
        let rows: Vec<&Row> = self.progress.rows.iter().collect();
        let sheet = if stage.private { None } else { SheetView::page(&record_sheet, &rows, context)? };
        let (key, undo) =
            if let Task::Play { key, undo, .. } = &stage.task { (Some(key), *undo) } else { (None, false) };
        let done = matches!(stage.task, Task::Done);
        let hand_in = match done {
            true => (None, true),
            false if stage.tray.is_some() || self.answers.values().any(|answer| !answer.is_empty()) => {
                (Some(say!("class-record-first")), false)
            }
            false => (Some(say!("class-unfinished", count = study.size(&self.progress.rows))), true),
        };
        let class = self.hand_out.as_ref().filter(|_| context.focus.fixed == Fixed::Nothing);
        let view = StudyView {
            hand_in,
            class: class.map(|hand_out| hand_out.title.clone()),
            is_sheet_only: self.is_paper && !stage.completes_rows,
            editor: sheet.as_ref().map(|_| self.editor(&record_sheet, key, context)).transpose()?,
            can_restart: undo && self.games.iter().any(|game| Some(&game.key) == key),
            title: stage.title,
            text: stage.text,
            figures: stage.figures,
            private: stage.private,
            fields: if context.focus.study.submitted { answers.fields } else { without_early_problems(answers.fields) },
            other_way: stage.other_way,
            is_first: rows.is_empty(),
            done,
            button: if let Task::Ask(button) | Task::HandBack(button) = stage.task { Some(button) } else { None },
            sheet,
            pool: None,
        };
        Ok((view, stage.tray))
    }

    fn editor(&self, sheet: &RecordSheet, on_table: Option<&String>, context: &Context) -> Result<SheetEditor> {
        let (typed, saved) = (self.typed(sheet)?, context.focus.study.saved);
        let has_groups = self.progress.rows.iter().any(|row| !row.source.is_empty());
        let mut fields = typed.filled.fields;
        fields.retain(|field| match field.key.as_str() {
            ID => false,
            SOURCE => has_groups,
            NOTES => typed.old.is_some_and(|row| !row.notes.is_empty()),
            _ => true,
        });
        let is_asked = saved && typed.filled.problem.is_none();
        let clash = typed.clash.filter(|_| is_asked).map(|row| sheet.name(row, |column| column.brief)).transpose()?;
        let excess = sheet.sheet.excess(&typed.filled.clean).filter(|_| is_asked);
        let question = sentences(excess.into_iter().chain(clash.iter().map(|row| say!("row-clash", row = row))));
        let aside = self.games.iter().enumerate().filter(|(_, game)| Some(&game.key) != on_table);
        let aside = aside.filter(|_| context.focus.fixed == Fixed::Nothing);
        Ok(SheetEditor {
            fields: if saved { fields } else { without_early_problems(fields) },
            correcting: typed.old.map(|row| row.id.clone()),
            question: Some(question).filter(|question| !question.is_empty()),
            clashes: clash.is_some(),
            people: self.people(sheet, context)?.into_iter().take(MOST_PEOPLE_OFFERED).collect(),
            history: self.history.iter().map(|change| past_change(change, sheet)).collect::<Result<_>>()?,
            aside: aside.map(|(place, game)| (place, say!("study-aside", moves = game.played.moves.len()))).collect(),
        })
    }
}

fn past_change(change: &Change, sheet: &RecordSheet) -> Result<PastChange> {
    let id = match change.cause {
        Cause::Removal => "change-removal",
        Cause::Correction => "change-correction",
        Cause::Import => "change-import",
    };
    let about = match change.before.first().filter(|_| change.cause != Cause::Import && !change.undone) {
        Some((_, row)) => sheet.name(row, |column| column.brief)?,
        None => say!("change-rows", count = change.added.len() + change.before.len()),
    };
    Ok(PastChange { label: say!(id, about = about), undone: change.undone })
}

/// Fields that are still empty are not called wrong until the button has been pressed.
fn without_early_problems(mut fields: Vec<Field>) -> Vec<Field> {
    for field in &mut fields {
        match &mut field.control {
            Control::Group { fields } => *fields = without_early_problems(std::mem::take(fields)),
            Control::Toggle => field.problem = None,
            _ if field.value.is_empty() => field.problem = None,
            _ => {}
        }
    }
    fields
}
