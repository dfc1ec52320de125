//! A class's studies, read as one sheet. The notebook supplies the members; the pool keeps what the teacher adds.

mod judging;
mod slides;

use super::study::{HandOut, RecordSheet, SheetView, StudyView, study};
use super::{Action, Answer, Context, Kind, Moment, Paper, PaperKind, Prediction, View};
use super::{answer, is_default, not_now};
use crate::labs::{Row, Study, at_once};
use crate::say;
use crate::text::list;
use crate::view::{Draft, Fact, Field, Link, Role, Table, draft};
use asobi_common::Result;
use judging::JudgementView;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// What the notebook keeps of a pool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct PoolRecord {
    /// Which studies belong to it.
    pub scope: Scope,
    /// The members that were unticked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left_out: BTreeSet<String>,
    /// For each member whose words the teacher has judged, the cells that say so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub judged: BTreeMap<String, Draft>,
    /// Gathered afresh whenever the pool is opened, and stored only for a snapshot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub members: Vec<Member>,
}

/// Which studies belong to a pool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scope {
    /// Those done in this hand-out.
    HandOut(HandOut),
    /// Those done in no hand-out that have the pool's set-up, names aside.
    Setup,
    /// None: format 1 kept a pool's rows as they stood when its report was written.
    Snapshot,
}

/// One study in a pool.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Member {
    /// The id that all its versions share.
    pub id: String,
    /// The id of the entry that is counted.
    pub entry: String,
    /// Whose it is.
    pub name: String,
    /// How many versions of it were changed apart from each other.
    pub versions: usize,
    /// Whether its plan is not through.
    pub unfinished: bool,
    /// What it predicted.
    pub prediction: Prediction,
    /// Its rows, each with the member's name as its source.
    pub rows: Vec<Row>,
}

/// What can be done in a pool.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum PoolAction {
    /// Says whether the member with this id is counted.
    Count(String, bool),
    /// Corrects the judgement of the member with this id.
    Judge(String, Draft),
    /// Accepts every provisional judgement.
    Confirm,
    /// Shows the sheet's page that begins with this row.
    Page(usize),
}

/// What a pool shows that a study does not.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct PoolView {
    members: Vec<MemberView>,
    /// How many members made each guess.
    predictions: Vec<Fact>,
    /// The set-up, which has no names.
    facts: Vec<Fact>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct MemberView {
    id: String,
    link: Link,
    summary: String,
    counted: bool,
    judgement: Option<JudgementView>,
}

impl PoolRecord {
    /// A pool that nobody has joined or written on.
    pub fn new(scope: Scope) -> Self {
        Self { scope, left_out: BTreeSet::new(), judged: BTreeMap::new(), members: Vec::new() }
    }

    fn counted(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !self.left_out.contains(&member.id))
    }

    /// The rows of the members that are counted.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.counted().flat_map(|member| &member.rows)
    }

    fn member_view(&self, member: &Member, study: &dyn Study, context: &Context) -> MemberView {
        let summary = [
            Some(say!("change-rows", count = member.rows.len())),
            member.unfinished.then(|| say!("entry-unfinished")),
            (!member.unfinished && study.was_stopped(&member.rows)).then(|| say!("class-stopped")),
            (member.versions > 1).then(|| say!("pool-versions", count = member.versions)),
        ];
        let mut link = Link::new(member.name.clone(), context.activity.path, draft(&[("entry", &member.entry)]));
        if member.entry.is_empty() {
            link.address.clear();
        }
        let (id, counted) = (member.id.clone(), !self.left_out.contains(&member.id));
        let judgement = context.focus.paper.is_none().then(|| member.judgement_view(study)).flatten();
        MemberView { id, link, summary: list(summary.into_iter().flatten()), counted, judgement }
    }

    fn predictions(&self, context: &Context) -> Result<Vec<Fact>> {
        let mut facts = Vec::new();
        for (mut field, counts) in self.guess_counts(context)? {
            let value = list(counts.into_iter().filter(|(_, count)| *count > 0).map(|(guess, count)| {
                field.value = guess;
                say!("pool-guess", guess = field.shown(), count = count)
            }));
            facts.push(Fact { label: field.label, value });
        }
        let written = self.counted().filter(|member| !member.prediction.text.trim().is_empty());
        facts.extend(written.map(|member| Fact { label: member.name.clone(), value: member.prediction.text.clone() }));
        Ok(facts)
    }
}

fn facts(context: &Context) -> Vec<Fact> {
    let mut fields = context.setup.fields.clone();
    Field::retain(&mut fields, &|role| role != Role::Name);
    Field::facts(&fields)
}

impl Kind for PoolRecord {
    fn apply(&mut self, action: &Action, context: &mut Context, _: &mut Moment) -> Result<()> {
        match action.read()? {
            PoolAction::Count(id, true) => drop(self.left_out.remove(&id)),
            PoolAction::Count(id, false) => drop(self.left_out.insert(id)),
            PoolAction::Judge(id, edits) => self.judge(study(context)?.as_ref(), &id, &edits)?,
            PoolAction::Confirm => self.confirm(study(context)?.as_ref())?,
            PoolAction::Page(first) => context.focus.study.page = Some(first),
        }
        Ok(())
    }

    fn view(&self, context: &Context) -> Result<View> {
        let (study, rows) = (study(context)?, self.rows().collect::<Vec<_>>());
        let members = self.members.iter().map(|member| self.member_view(member, study.as_ref(), context)).collect();
        let pool = PoolView { members, predictions: self.predictions(context)?, facts: facts(context) };
        let title =
            if let Scope::HandOut(hand_out) = &self.scope { hand_out.title.clone() } else { say!("pooled-title") };
        let sheet = SheetView::page(&RecordSheet::new(study.as_ref()), &rows, context)?;
        let mut view = View { study: Some(StudyView::of_pool(title, sheet, pool)), ..View::default() };
        let key = context.key(&(&rows, self.counted().map(|member| &member.prediction).collect::<Vec<_>>()));
        for job in ["results", "guesses", "slides"] {
            view.work.offer(job, !rows.is_empty(), key);
        }
        Ok(view)
    }

    fn job(&self, name: &str, _: Option<Value>, context: &Context) -> Result<Answer> {
        let (study, guesses) = (study(context)?, Prediction::default().guesses(context)?);
        match name {
            "results" => Ok(answer(at_once(RecordSheet::new(study.as_ref()).report(self.rows(), &guesses)?))),
            "guesses" => Ok(answer(at_once(self.guesses_report(context)?))),
            "slides" => Ok(answer(at_once(self.slides(context)?))),
            _ => Err(not_now()),
        }
    }

    /// A class's rows would fill a dozen pages, so the report lists whose they are.
    fn print(&self, kind: PaperKind, paper: &mut Paper, context: &Context) -> Result<()> {
        let rows = self.counted().map(|member| vec![member.name.clone(), member.rows.len().to_string()]).collect();
        paper.sheet = Some(Table::new(say!("pool-members"), vec![say!("column-source"), say!("pool-rows")], rows));
        paper.method = facts(context);
        if kind == PaperKind::Report { Ok(()) } else { Err(not_now()) }
    }

    fn is_unfinished(&self, _: &Context) -> bool {
        false
    }

    /// It becomes an entry once something is written on it, unticked or judged.
    fn is_scratch(&self, context: &Context) -> bool {
        context.writing.is_empty() && self.left_out.is_empty() && self.judged.is_empty()
    }
}
