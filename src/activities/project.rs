//! A project (研究): entries that print as one report. The report's words are the project's own.

use super::{Action, Context, Kind, Moment, PaperKind};
use asobi_common::Result;
use serde::{Deserialize, Serialize};

/// The entries of a project.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProjectRecord {
    /// Their ids. One that was deleted keeps its place, in case it is brought back.
    pub members: Vec<String>,
}

/// What can be done with a project, besides writing on it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub(super) enum ProjectAction {
    /// Puts an entry into the report, or takes it out.
    Include(String, bool),
}

impl Kind for ProjectRecord {
    fn apply(&mut self, action: &Action, _: &mut Context, _: &mut Moment) -> Result<()> {
        let ProjectAction::Include(id, wanted) = action.read()?;
        self.members.retain(|member| *member != id);
        self.members.extend(wanted.then_some(id));
        Ok(())
    }

    /// A project has no screen but its report.
    fn refocus(&self, context: &mut Context) {
        context.focus.paper = Some(PaperKind::Report);
    }
}
