//! What goes on paper: a report in the order of a 自由研究, or a blank record sheet.

use super::{PaperKind, Session, Time};
use crate::say;
use crate::view::{Fact, Field, Form, Table};
use asobi_common::Result;
use serde::Serialize;

/// A sheet of paper. The results come from the session's reports.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Paper {
    /// What the child writes, as a form.
    fields: Vec<Field>,
    title: String,
    author: String,
    question: String,
    found: String,
    reflection: String,
    date: Option<Time>,
    /// The set-up, and how the results were made.
    pub method: Vec<Fact>,
    /// A record sheet.
    pub sheet: Option<Table>,
}

const MOST_CHARACTERS: usize = 5000;

impl Session {
    pub(super) fn paper(&self, kind: PaperKind) -> Result<Paper> {
        let (context, lab) = (&self.context, self.context.activity.lab());
        let mut form = Form::new("paper", "field", &context.writing);
        let title = form.line("title", &say!(&format!("{lab}-lab-question")), 100);
        let author = form.name("author", "");
        let question = form.paragraph("question", &context.activity.words("question"), MOST_CHARACTERS);
        let [found, reflection] = ["found", "reflection"].map(|key| form.paragraph(key, "", MOST_CHARACTERS));

        let mut method = Field::facts(&context.setup.fields);
        let fact = |id: &str, value: String| Fact { label: say!(id), value };
        method.extend(context.built()?.playable().map(|playable| fact("how-to-play", playable.how_to_play())));
        let (fields, date) = (form.finish().fields, context.start.as_ref().map(|start| start.time));
        let mut paper = Paper { fields, title, author, question, found, reflection, date, method, sheet: None };
        self.body.kind().print(kind, &mut paper, context)?;
        if let (Some(start), PaperKind::Report) = (&context.start, kind) {
            paper.method.push(fact("paper-tool", say!("paper-tool-version", version = &start.core)));
        }
        Ok(paper)
    }
}
