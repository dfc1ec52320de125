//! The teacher's judgement of what each member wrote. It is kept in the pool, so a hand-in stays as it came.

use super::{Member, PoolRecord};
use crate::activities::not_now;
use crate::labs::{Judgement, Study};
use crate::view::{Draft, Field, Filled, Form};
use asobi_common::Result;
use serde::Serialize;

/// One member's line on the teacher's list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct JudgementView {
    summary: String,
    words: Vec<String>,
    provisional: bool,
    fields: Vec<Field>,
}

impl Member {
    fn judgement(&self, study: &dyn Study, edits: &Draft) -> Option<(Judgement, Filled)> {
        let mut form = Form::new(study.sheet().lab, "field", edits);
        Some((study.judge(&self.rows, &mut form)?, form.finish()))
    }

    pub(super) fn judgement_view(&self, study: &dyn Study) -> Option<JudgementView> {
        let (Judgement { summary, words, provisional, .. }, filled) = self.judgement(study, &Draft::new())?;
        Some(JudgementView { summary, words, provisional, fields: filled.fields })
    }

    /// Writes judged cells into its row, unless they no longer fit it.
    fn overrule(&mut self, study: &dyn Study, judged: &Draft) -> Option<()> {
        let id = self.judgement(study, judged)?.0.row;
        let row = self.rows.iter_mut().find(|row| row.id == id)?;
        let mut cells = study.cells(&row.data).ok()?;
        cells.extend(judged.clone());
        row.data = study.read_row(&cells).ok()?;
        Some(())
    }
}

impl PoolRecord {
    /// Brings the members' rows in line with the teacher's judgements.
    pub fn apply_judgements(&mut self, study: &dyn Study) {
        for member in &mut self.members {
            self.judged.get(&member.id).and_then(|judged| member.overrule(study, judged));
        }
    }

    /// Settles one member's judgement, with these corrections.
    pub(super) fn judge(&mut self, study: &dyn Study, id: &str, edits: &Draft) -> Result<()> {
        let member = self.members.iter_mut().find(|member| member.id == id).ok_or_else(not_now)?;
        let (_, Filled { clean, problem, .. }) = member.judgement(study, edits).ok_or_else(not_now)?;
        problem.map_or(Ok(()), Err)?;
        member.overrule(study, &clean);
        self.judged.insert(id.to_owned(), clean);
        Ok(())
    }

    /// Settles every provisional judgement as it stands.
    pub(super) fn confirm(&mut self, study: &dyn Study) -> Result<()> {
        let is_open = |member: &&Member| member.judgement_view(study).is_some_and(|view| view.provisional);
        let open: Vec<String> = self.members.iter().filter(is_open).map(|member| member.id.clone()).collect();
        open.iter().try_for_each(|id| self.judge(study, id, &Draft::new()))
    }
}
