//! Gathers entries into projects.
//!
//! Every entry of the user's own belongs to a project. Until a second entry joins or something is written on its
//! report, that project is not stored: its id is the entry's after a `p`, and it is made up when asked for.

use super::listing::{self, Line};
use super::{Entry, Notebook};
use crate::activities::game::Outcome;
use crate::activities::project::ProjectRecord;
use crate::activities::{Body, Focus, Moment, PaperKind, Record, Session};
use crate::labs::Guesses;
use crate::labs::rotation::{Finish, Rotation};
use crate::text::list;
use crate::view::{Field, Filled, Report, Role};
use serde::Serialize;

/// Ids are hexadecimal, so this marks a project's without reading it.
const MARK: char = 'p';

/// An entry that a report holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Chapter {
    line: Line,
    /// What sets it apart from the report's other entries of its kind.
    contrast: String,
    /// For one of several games that the same players finished under one rule: their tally, which prints in place of
    /// the games. The first of them holds it, and the others an empty one.
    tally: Option<Report>,
}

impl Entry {
    /// The ids of its members, if it is a project.
    pub(super) fn chapters(&self) -> Option<&[String]> {
        if let Body::Project(project) = &self.record.body { Some(&project.members) } else { None }
    }

    /// A pool, a hand-out's study and a hand-in each keep their own report, which travels with them.
    pub(super) fn can_join_a_project(&self) -> bool {
        match &self.record.body {
            Body::Study(study) => study.hand_out.is_none() && self.received.is_none(),
            Body::Game(_) | Body::Rolls(_) | Body::Experiment(_) => true,
            Body::Pool(_) | Body::Project(_) | Body::Design(_) => false,
        }
    }
}

impl Notebook<'_> {
    /// The id of the project that holds the entry `id`.
    pub(super) fn project_of(&self, id: &str) -> String {
        let projects = self.index.range(MARK.to_string()..).map(|(id, _)| id).take_while(|id| id.starts_with(MARK));
        let holding = projects
            .filter(|project| self.texts(project).any(|(_, text)| text.contains(id)))
            .filter_map(|project| self.get(project))
            .filter(|project| project.chapters().is_some_and(|members| members.iter().any(|member| member == id)));
        holding.max_by_key(|project| project.updated).map_or_else(|| self.unused_project_id(id), |project| project.id)
    }

    /// An entry that was taken out of the project that it began needs another id for its own.
    fn unused_project_id(&self, member: &str) -> String {
        let mut id = format!("{MARK}{member}");
        while self.get(&id).is_some() {
            id.insert(0, MARK);
        }
        id
    }

    /// The project with this id, stored or not.
    pub(super) fn project(&self, id: &str) -> Option<Entry> {
        if let Some(stored) = self.get(id) {
            return stored.chapters().is_some().then_some(stored);
        }
        let first = self.get(id.strip_prefix(MARK)?.trim_start_matches(MARK)).filter(Entry::can_join_a_project)?;
        let body = Body::Project(ProjectRecord { members: vec![first.id] });
        Some(Entry { id: id.to_owned(), ..Entry::new(Record { body, ..first.record }) })
    }

    /// Adds a new entry to a project, which takes its lab and its stock title from its latest member.
    pub(super) fn join(&mut self, project: &str, member: &Entry, moment: &mut Moment) {
        let Some(mut project) = self.project(project) else { return };
        let members = project.chapters().into_iter().flatten().chain([&member.id]).cloned().collect();
        let Record { activity, setup, .. } = member.record.clone();
        project.record = Record { activity, setup, body: Body::Project(ProjectRecord { members }), ..project.record };
        self.save(project, moment);
    }

    /// The members in the order in which they were begun.
    pub(super) fn members_of(&self, project: &Entry) -> Vec<Entry> {
        let ids = project.chapters().into_iter().flatten();
        let mut members: Vec<Entry> = ids.filter_map(|id| self.get(id)).filter(|e| e.chapters().is_none()).collect();
        members.sort_by_key(begun);
        members
    }

    /// A member whose participant has the screen, and must not reach the report by going back.
    pub(super) fn blind_member(&self, project: &Entry) -> Option<(Entry, Session)> {
        self.members_of(project).into_iter().filter(|member| member.record.study().is_some()).find_map(|member| {
            let on_paper = Focus { paper: Some(PaperKind::Report), ..Focus::default() };
            let session = Session::resume(member.record.clone(), on_paper).ok()?;
            session.context.focus.paper.is_none().then_some((member, session))
        })
    }

    /// The members, as a report prints them.
    pub(super) fn chapters(&self, project: &Entry) -> Vec<Chapter> {
        let members: Vec<Member> = self.members_of(project).iter().filter_map(Member::of).collect();
        let chapter = |member: &Member| {
            let alike = || members.iter().filter(|other| other.activity == member.activity);
            let differs = |setting: &&String| alike().any(|other| !other.settings.contains(setting));
            let own = member.outcome.as_ref();
            let outcomes = alike().filter_map(|other| other.outcome.as_ref());
            let series: Vec<&Outcome> =
                outcomes.filter(|other| own.is_some_and(|own| own.table == other.table)).collect();
            let is_first = |first: &Outcome| own.is_some_and(|own| std::ptr::eq(own, first));
            Chapter {
                line: member.line.clone(),
                contrast: list(member.settings.iter().filter(differs)),
                tally: (series.len() > 1).then(|| if is_first(series[0]) { tally(&series) } else { Report::default() }),
            }
        };
        members.iter().map(chapter).collect()
    }
}

struct Member {
    line: Line,
    activity: &'static str,
    /// Its rule and method, one statement to a field.
    settings: Vec<String>,
    outcome: Option<Outcome>,
}

impl Member {
    fn of(entry: &Entry) -> Option<Self> {
        let Session { mut context, body } = Session::resume(entry.record.clone(), Focus::default()).ok()?;
        let outcome = if let Body::Game(game) = &body { game.outcome(&context) } else { None };
        Field::retain(&mut context.setup.fields, &|role| role == Role::Rule);
        let settings = Field::statements(&context.setup.fields);
        Some(Self { line: listing::line(entry)?, activity: context.activity.path, settings, outcome })
    }
}

/// The games counted by seat and by player.
fn tally(games: &[&Outcome]) -> Report {
    let rotation = Rotation { names: games[0].names.clone(), goal: games[0].goal, may_draw: true };
    let finishes: Vec<Finish> =
        games.iter().map(|game| Finish { source: "", seats: &game.names, finisher: game.finisher }).collect();
    let no_guesses = Guesses(Filled::default());
    let by_person = rotation.by_person(&finishes, &[], &no_guesses);
    Report { sections: [rotation.by_seat(&finishes, &[], &no_guesses)].into_iter().chain(by_person).collect() }
}

fn begun(entry: &Entry) -> u64 {
    entry.record.start.as_ref().map_or(entry.updated, |start| start.time)
}
