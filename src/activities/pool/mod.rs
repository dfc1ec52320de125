//! A class's studies, read as one sheet. The notebook supplies the members; the pool keeps what the teacher adds.

mod judging;
mod slides;
mod totals;

use super::study::{HandOut, RecordSheet, SheetView, StudyView, study};
use super::{Action, Answer, Context, Kind, Moment, Paper, PaperKind, Prediction, View};
use super::{answer, is_default, not_now};
use crate::labs::{Row, Study, at_once};
use crate::say;
use crate::text::{list, sentences};
use crate::view::{Draft, Fact, Field, Link, Role, Table, draft};
use asobi_common::Result;
use judging::JudgementView;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use totals::{Grid, GridView, Line};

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
    /// The lines of the teacher's grid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub totals: Vec<Line>,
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
    /// How many of its rows were taken out, since another member has them.
    pub repeats: usize,
    /// Whether its plan is not through.
    pub unfinished: bool,
    /// Whether it is the teacher's sheet for paper records.
    #[serde(rename = "paper")]
    pub is_paper: bool,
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
    /// Edits the grid's line at this place.
    TypeLine(usize, Draft),
    /// Says whether that line is counted.
    TickLine(usize, bool),
    /// Adds a spreadsheet's lines to the grid.
    ImportLines(String),
    /// Shows the sheet's page that begins with this row.
    Page(usize),
}

/// What a pool shows that a study does not.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct PoolView {
    members: Vec<MemberView>,
    /// How many records have come in, and how.
    tally: String,
    grid: GridView,
    /// What members predicted in their own words.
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

impl Member {
    /// How many games or rolls it holds, in words.
    fn size(&self, study: &dyn Study) -> String {
        say!("class-size", count = study.size(&self.rows), lab = study.lab())
    }
}

impl PoolRecord {
    /// A pool that nobody has joined or written on.
    pub fn new(scope: Scope) -> Self {
        Self { scope, left_out: BTreeSet::new(), judged: BTreeMap::new(), totals: Vec::new(), members: Vec::new() }
    }

    /// Takes in what was done in the same pool on another device. Where both judged a member, its own word stands.
    pub fn merge(&mut self, other: &Self) {
        self.left_out.extend(other.left_out.iter().cloned());
        self.judged = other.judged.clone().into_iter().chain(std::mem::take(&mut self.judged)).collect();
        self.merge_lines(&other.totals);
    }

    fn tally(&self, typed: usize) -> String {
        let handed_in = self.members.iter().filter(|member| !member.is_paper).count();
        let paper = (handed_in < self.members.len()).then(|| say!("class-paper"));
        let typed = (typed > 0).then(|| say!("totals-count", count = typed));
        list([say!("class-handed-in", count = handed_in)].into_iter().chain(typed).chain(paper))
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
            Some(member.size(study)),
            (member.repeats > 0).then(|| say!("class-repeats", count = member.repeats)),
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

    fn predictions(&self) -> Vec<Fact> {
        let written = self.counted().filter(|member| !member.prediction.text.trim().is_empty());
        written.map(|member| Fact { label: member.name.clone(), value: member.prediction.text.clone() }).collect()
    }
}

fn facts(context: &Context) -> Vec<Fact> {
    let mut fields = context.setup.fields.clone();
    Field::retain(&mut fields, &|role| role != Role::Name);
    Field::facts(&fields)
}

impl Kind for PoolRecord {
    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()> {
        let study = study(context)?;
        match action.read()? {
            PoolAction::Count(id, true) => drop(self.left_out.remove(&id)),
            PoolAction::Count(id, false) => drop(self.left_out.insert(id)),
            PoolAction::Judge(id, edits) => self.judge(study.as_ref(), &id, &edits)?,
            PoolAction::Confirm => self.confirm(study.as_ref())?,
            PoolAction::TypeLine(place, patch) => self.type_line(place, patch, study.as_ref(), moment)?,
            PoolAction::TickLine(place, ticked) => self.tick_line(place, ticked, moment)?,
            PoolAction::ImportLines(text) => self.import_lines(&text, study.as_ref(), moment)?,
            PoolAction::Page(first) => context.focus.study.page = Some(first),
        }
        Ok(())
    }

    fn view(&self, context: &Context) -> Result<View> {
        let (study, rows) = (study(context)?, self.rows().collect::<Vec<_>>());
        let members = self.members.iter().map(|member| self.member_view(member, study.as_ref(), context)).collect();
        let grid = self.grid(study.as_ref());
        let (tally, has_results) = (self.tally(grid.totals.len()), !rows.is_empty() || !grid.totals.is_empty());
        let (grid, predictions) = (grid.view(study.as_ref()), self.predictions());
        let pool = PoolView { members, tally, grid, predictions, facts: facts(context) };
        let title =
            if let Scope::HandOut(hand_out) = &self.scope { hand_out.title.clone() } else { say!("pooled-title") };
        let sheet = SheetView::page(&RecordSheet::new(study.as_ref()), &rows, context)?;
        let mut view = View { study: Some(StudyView::of_pool(title, sheet, pool)), ..View::default() };
        let key = context.key(self);
        for job in ["results", "guesses", "slides"] {
            view.work.offer(job, has_results, key);
        }
        Ok(view)
    }

    fn job(&self, name: &str, input: Option<Value>, context: &Context) -> Result<Answer> {
        let (study, guesses) = (study(context)?, Prediction::default().guesses(context)?);
        let (study, Grid { totals, held_back, .. }) = (study.as_ref(), self.grid(study.as_ref()));
        Ok(match (name, input.as_ref().and_then(Value::as_str)) {
            ("results", _) => {
                let mut report = RecordSheet::new(study).report(self.rows(), &totals, &guesses)?;
                // The next experiment is for those who set up their own.
                report.sections.iter_mut().for_each(|section| section.next.clear());
                if let Some(first) = report.sections.first_mut() {
                    first.warnings.extend(held_back);
                }
                answer(at_once(report))
            }
            ("guesses", _) => answer(at_once(self.guesses_report(&totals, context)?)),
            ("slides", _) => {
                let mut slides = self.slides(&totals, context)?;
                // The class sees no names.
                if let Some(first) = slides.sections.first_mut().filter(|_| !held_back.is_empty()) {
                    first.finding = sentences([first.finding.clone(), say!("totals-missing", count = held_back.len())]);
                }
                answer(at_once(slides))
            }
            ("import", Some(text)) => answer(at_once(Self::import_notes(text, study)?.join("\n"))),
            ("export", _) => answer(at_once(self.export_lines(study))),
            _ => return Err(not_now()),
        })
    }

    /// A class's rows would fill a dozen pages, so the report lists whose they are.
    fn print(&self, kind: PaperKind, paper: &mut Paper, context: &Context) -> Result<()> {
        let study = study(context)?;
        let typed = self.grid(study.as_ref()).totals.into_iter();
        let rows = self.counted().map(|member| vec![member.name.clone(), member.size(study.as_ref())]);
        let rows = rows.chain(typed.map(|line| vec![line.name, say!("totals-typed")])).collect();
        paper.sheet = Some(Table::new(say!("pool-members"), vec![say!("column-source"), say!("pool-rows")], rows));
        paper.method = facts(context);
        if kind == PaperKind::Report { Ok(()) } else { Err(not_now()) }
    }

    fn is_unfinished(&self, _: &Context) -> bool {
        false
    }

    /// It becomes an entry once something is written on it, unticked, judged or typed.
    fn is_scratch(&self, context: &Context) -> bool {
        context.writing.is_empty() && self.left_out.is_empty() && self.judged.is_empty() && self.totals.is_empty()
    }
}
