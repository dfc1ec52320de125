//! Rows' ids, and the changes to a sheet that can be undone.

use super::{RecordSheet, StudyRecord};
use crate::activities::{Context, is_default, not_now};
use crate::labs::Row;
use crate::view::{Draft, MOST_ROWS};
use asobi_common::stats::Seed;
use asobi_common::{Result, problem};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MOST_CHANGES: usize = 100;
/// Without vowels, an id is no word, month or number that a spreadsheet would convert.
const ID_LETTERS: &[u8] = b"bcdfghjkmnpqrstvwxyz";
const TAG_LENGTH: u32 = 5;

/// The id of a study's nth row ever, such as `kqtmb12`. The letters tell its rows from another study's.
pub fn row_id(seed: Seed, nth: usize) -> String {
    let base = ID_LETTERS.len() as u32;
    let letter = |place| char::from(ID_LETTERS[(seed.0 / base.pow(place) % base) as usize]);
    format!("{}{nth}", (0..TAG_LENGTH).map(letter).collect::<String>())
}

/// What changed a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Removal,
    Correction,
    Import,
}

/// What it takes to undo a change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub(super) cause: Cause,
    /// Whether it was undone, so that undoing this does it again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) undone: bool,
    /// The ids of the rows that it added.
    pub(super) added: Vec<String>,
    /// The rows that it altered or removed, as they were, with their places.
    pub(super) before: Vec<(usize, Row)>,
    /// The names in the set-up that it altered, as they were.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) names: Draft,
}

impl Change {
    fn between(cause: Cause, before: &[Row], after: &[Row]) -> Self {
        let known: BTreeSet<_> = before.iter().map(|row| &row.id).collect();
        let kept: BTreeMap<_, _> = after.iter().map(|row| (&row.id, row)).collect();
        let altered = before.iter().enumerate().filter(|(_, row)| kept.get(&row.id) != Some(row));
        Self {
            cause,
            undone: false,
            added: after.iter().filter(|row| !known.contains(&row.id)).map(|row| row.id.clone()).collect(),
            before: altered.map(|(place, row)| (place, row.clone())).collect(),
            names: Draft::new(),
        }
    }

    /// The sheet without this change. A row that comes back displaces any other about the same game.
    fn undo(&self, rows: &[Row], sheet: &RecordSheet) -> Vec<Row> {
        let restored = self.before.iter().map(|(_, row)| row);
        let gone: BTreeSet<_> = self.added.iter().chain(restored.clone().map(|row| &row.id)).collect();
        let games: BTreeSet<_> = restored.filter_map(|row| sheet.game(row)).collect();
        let stays = |row: &&Row| !gone.contains(&row.id) && sheet.game(row).is_none_or(|game| !games.contains(&game));
        let mut rows: Vec<Row> = rows.iter().filter(stays).cloned().collect();
        for (place, row) in &self.before {
            rows.insert(rows.len().min(*place), row.clone());
        }
        rows
    }
}

impl StudyRecord {
    pub(super) fn give_ids(&mut self, context: &Context) {
        // An imported row keeps its id, which may be one of a copy of this very study.
        let taken: BTreeSet<String> = self.progress.rows.iter().map(|row| row.id.clone()).collect();
        for row in &mut self.progress.rows {
            while row.id.is_empty() {
                self.ids += 1;
                row.id = Some(row_id(context.seed, self.ids)).filter(|id| !taken.contains(id)).unwrap_or_default();
            }
        }
    }

    /// Makes these the sheet's rows, in a way that can be undone.
    pub(super) fn change(&mut self, cause: Cause, rows: Vec<Row>, context: &Context) -> Result<()> {
        if rows.len() > MOST_ROWS {
            return Err(problem!("too-many-rows", max = MOST_ROWS));
        }
        let before = std::mem::replace(&mut self.progress.rows, rows);
        self.give_ids(context);
        let change = Change::between(cause, &before, &self.progress.rows);
        // A row typed by hand is undone by taking it off.
        if !change.before.is_empty() || (cause == Cause::Import && !change.added.is_empty()) {
            self.history.drain(..(self.history.len() + 1).saturating_sub(MOST_CHANGES));
            self.history.push(change);
        }
        self.forget_lost_correction();
        Ok(())
    }

    /// Makes an import's rows the sheet's. The plan follows where they give its people other names.
    pub(super) fn import(&mut self, rows: Vec<Row>, sheet: &RecordSheet, context: &mut Context) -> Result<()> {
        let names = self.new_names(&rows, sheet, context)?;
        self.change(Cause::Import, rows, context)?;
        // Renaming reaches into the history, but this change must keep its rows as they were.
        if let Some(change) = self.history.pop_if(|_| !names.is_empty()) {
            let names = self.take_names(&names, context)?;
            self.history.push(Change { names, ..change });
        }
        Ok(())
    }

    pub(super) fn revert(&mut self, place: usize, sheet: &RecordSheet, context: &mut Context) -> Result<()> {
        let (change, before) = (self.history.get(place).ok_or_else(not_now)?.clone(), self.progress.rows.clone());
        let names = self.take_names(&change.names, context)?;
        let rows = change.undo(&self.progress.rows, sheet);
        self.history[place] = Change { undone: !change.undone, names, ..Change::between(change.cause, &before, &rows) };
        self.progress.rows = rows;
        self.forget_lost_correction();
        Ok(())
    }

    /// Makes the corrections that a teacher made in `kept` again in this later hand-in.
    /// Where the pupil has since changed the same row, theirs stands, and the teacher can undo that.
    pub fn take_corrections(&mut self, kept: &Self, seed: Seed) {
        let mut originals = BTreeMap::<&String, Vec<&Row>>::new();
        for (_, row) in kept.history.iter().flat_map(|change| &change.before) {
            originals.entry(&row.id).or_default().push(row);
        }
        let corrected = |row: &Row| kept.progress.rows.iter().find(|own| own.id == row.id);
        let (mut rows, mut overruled) = (Vec::new(), Vec::new());
        for row in std::mem::take(&mut self.progress.rows) {
            match (originals.get(&row.id), corrected(&row)) {
                (Some(originals), own) if originals.contains(&&row) => rows.extend(own.cloned()),
                (Some(_), Some(own)) if *own != row => {
                    overruled.push((rows.len(), own.clone()));
                    rows.push(row);
                }
                _ => rows.push(row),
            }
        }
        // The pupil removed the rows of their own that are missing. Any others are the teacher's.
        let mut known: BTreeSet<String> = (1..=self.ids.min(MOST_ROWS)).map(|nth| row_id(seed, nth)).collect();
        known.extend(rows.iter().map(|row| row.id.clone()));
        rows.extend(kept.progress.rows.iter().filter(|row| !known.contains(&row.id)).cloned());
        (self.progress.rows, self.ids, self.history) = (rows, self.ids.max(kept.ids), kept.history.clone());
        let change = Change { before: overruled, ..Change::between(Cause::Import, &[], &[]) };
        self.history.extend(Some(change).filter(|change| !change.before.is_empty()));
    }

    fn forget_lost_correction(&mut self) {
        self.correction.take_if(|correction| self.progress.rows.iter().all(|row| row.id != correction.id));
    }
}
