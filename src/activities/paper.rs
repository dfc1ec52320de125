//! What goes on paper: a report in the order of a 自由研究, or a blank record sheet.

use super::{PaperKind, Session};
use crate::say;
use crate::view::{Fact, Field, Form, Table};
use asobi_common::Result;
use serde::Serialize;

/// What the user wrote and chose for a report. The results come from the entries that it holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Paper {
    /// The same, as a form.
    fields: Vec<Field>,
    title: String,
    author: String,
    motive: String,
    question: String,
    found: String,
    reflection: String,
    /// Whether to leave room for a photo.
    photo: bool,
    /// Whether to print what the lab makes of the results, its side findings and its methods.
    interpretation: bool,
    /// Whether to print each study's rows and each run of rolls.
    sheets: bool,
    /// The set-up.
    pub method: Vec<Fact>,
    /// A blank record sheet, or who is in a pool.
    pub sheet: Option<Table>,
}

const MOST_CHARACTERS: usize = 5000;

impl Session {
    pub(super) fn paper(&self, kind: PaperKind) -> Result<Paper> {
        let mut form = Form::new("paper", "field", &self.context.writing);
        let title = form.line("title", &self.stock_title(), 100);
        let author = form.name("author", "");
        let [motive, question, found, reflection] =
            ["motive", "question", "found", "reflection"].map(|key| form.paragraph(key, "", MOST_CHARACTERS));
        let [photo, interpretation, sheets] = [("photo", true), ("interpretation", false), ("sheets", false)]
            .map(|(key, default)| form.advanced(|form| form.toggle(key, default)));
        let fields = form.finish().fields;
        let (method, sheet) = (Field::facts(&self.context.setup.fields), None);
        let mut paper = Paper {
            fields,
            title,
            author,
            motive,
            question,
            found,
            reflection,
            photo,
            interpretation,
            sheets,
            method,
            sheet,
        };
        self.body.kind().print(kind, &mut paper, &self.context)?;
        Ok(paper)
    }

    /// The report's title.
    pub fn title(&self) -> String {
        let written = self.context.writing.get("title").map(|title| title.trim()).filter(|title| !title.is_empty());
        written.map_or_else(|| self.stock_title(), str::to_owned)
    }

    fn stock_title(&self) -> String {
        say!(&format!("{}-lab-question", self.context.activity.lab()))
    }
}
