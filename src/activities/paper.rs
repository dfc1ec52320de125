//! What goes on paper: a report in the order of a 自由研究, or a blank record sheet.

use super::{PaperKind, Session, Time, not_now};
use crate::labs::{Built, Row};
use crate::say;
use crate::view::{Fact, Field, Form, Table};
use asobi_common::Result;
use serde::Serialize;

/// A sheet of paper. The results come from the session's reports.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub(super) struct Paper {
    /// What the child writes, as a form.
    fields: Vec<Field>,
    title: String,
    author: String,
    question: String,
    found: String,
    reflection: String,
    date: Option<Time>,
    method: Vec<Fact>,
    sheet: Option<Table>,
}

const MOST_CHARACTERS: usize = 5000;

impl Session {
    pub(super) fn paper(&self, kind: PaperKind) -> Result<Paper> {
        let (record, lab) = (&self.record, self.activity.lab());
        let mut form = Form::new("paper", "field", &record.writing);
        let title = form.line("title", &say!(&format!("{lab}-lab-question")), 100);
        let author = form.name("author", "");
        let question = form.paragraph("question", &self.activity.words("question"), MOST_CHARACTERS);
        let [found, reflection] = ["found", "reflection"].map(|key| form.paragraph(key, "", MOST_CHARACTERS));

        let mut method = Field::facts(&self.setup.fields);
        let mut add = |id: &str, value: String| method.push(Fact { label: say!(id), value });
        let built = self.built()?;
        if let Some(playable) = built.playable() {
            add("how-to-play", playable.how_to_play());
        }
        if let (Some(start), PaperKind::Report) = (&record.start, kind) {
            if record.tallies.as_ref().is_some_and(|tallies| !tallies.is_empty()) {
                add("field-seed", record.seed.0.to_string());
            }
            add("paper-tool", say!("paper-tool-version", version = &start.core));
        }
        let sheet = match (kind, built) {
            (PaperKind::Report, Built::Study(study)) => {
                Some(without_empty_columns(self.sheet_table(study.as_ref(), &record.progress.rows)))
            }
            (PaperKind::Blank, Built::Study(study)) => {
                Some(self.sheet_table(study.as_ref(), &study.plan().into_iter().map(Row::new).collect::<Vec<_>>()))
            }
            (PaperKind::Blank, _) => return Err(not_now()),
            (PaperKind::Report, _) => None,
        };
        let date = record.start.as_ref().map(|start| start.time);
        Ok(Paper { fields: form.finish().fields, title, author, question, found, reflection, date, method, sheet })
    }
}

fn without_empty_columns(mut table: Table) -> Table {
    for column in (1..table.columns.len()).rev() {
        if table.rows.iter().all(|row| row[column].is_empty()) {
            table.rows.iter_mut().chain([&mut table.columns]).for_each(|cells| drop(cells.remove(column)));
        }
    }
    table
}
