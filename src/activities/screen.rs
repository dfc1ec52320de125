//! Everything that one screen of a lab shows.

use super::{Context, Fixed, Paper, Session, View};
use crate::labs::make::Made;
use crate::labs::{self, Activity};
use crate::say;
use crate::view::{Address, Fact, Field, Link, Report, Role};
use asobi_common::Result;
use serde::Serialize;

/// The experiments that are for those who have tried the others.
const ADVANCED: [&str; 2] = ["nim/explore/forcing", "parity/explore/map"];

/// Experiments that a result leads to, which are not listed among the topics.
const FOLLOW_UPS: [&str; 1] = [labs::dice::paths::MANY];

/// One screen of a lab.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    lab: &'static str,
    tab: &'static str,
    path: &'static str,
    lab_title: String,
    question: String,
    intro: String,
    guide: String,
    tabs: Vec<Tab>,
    experiments: Vec<Tab>,
    /// The form that sets it up.
    pub setup: Vec<Field>,
    facts: Vec<Fact>,
    valid: bool,
    /// The name that the report and a hand-in carry.
    author: String,
    /// The settings as a link's hash and as a code.
    share: [String; 2],
    publish: Option<String>,
    paper: Option<Paper>,
    #[serde(flatten)]
    view: View,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Tab {
    link: Link,
    current: bool,
    /// Whether it waits behind "more".
    more: bool,
}

impl Context {
    pub(super) fn made(&self) -> Option<Made> {
        let is_workshop = self.activity.lab() == labs::make::LAB.name;
        is_workshop.then(|| Made::read(&self.setup.given).ok())?
    }

    /// The report, with links that carry a made game's name.
    pub(super) fn named(&self, mut report: Report) -> Report {
        if let Some(made) = self.made() {
            made.name_links(report.sections.iter_mut().flat_map(|section| &mut section.next));
        }
        report
    }
}

impl Session {
    /// The lab's name, or in the workshop the game's.
    pub fn lab_title(&self) -> String {
        self.context.made().map_or_else(|| say!(&format!("{}-lab", self.context.activity.lab())), |made| made.title())
    }

    /// What there is to show.
    pub fn screen(&self) -> Result<Screen> {
        let context = &self.context;
        let (activity, address) = (context.activity, context.address());
        let lab = labs::with_workshop().find(|lab| lab.name == activity.lab()).expect("an activity belongs to a lab");
        // The workshop's tabs are all about one game, whose name heads them.
        let made = context.made();
        let carried = made.as_ref().map(Made::settings).unwrap_or_default();
        let tab = |label, path: &str, current| Tab {
            link: Link::new(label, path, carried.clone()),
            current,
            more: !current && ADVANCED.contains(&path),
        };
        let siblings =
            lab.activities.iter().filter(|other| other.tab() == activity.tab() && other.path != other.tab_path());
        let siblings = siblings.filter(|other| other.path == activity.path || !FOLLOW_UPS.contains(&other.path));
        let experiment = |other: &Activity| tab(other.words("title"), other.path, other.path == activity.path);
        let mut setup = context.setup.fields.clone();
        Field::retain(&mut setup, &|role| match context.focus.fixed {
            _ if self.is_handed_out() => role == Role::Name,
            Fixed::Nothing => true,
            Fixed::Rule => role != Role::Rule,
            Fixed::Seats => role == Role::Name,
        });
        // The editor is the place for a made game's name and rule.
        setup.retain(|field| made.is_none() || !["name", "rule"].contains(&&*field.key) || field.problem.is_some());
        let view = self.body.kind().view(context)?;
        let mut shared = address.clone();
        if shared.settings.is_empty() {
            // An address with no settings would carry on with the receiver's own unfinished entry.
            shared.settings.insert("new".to_owned(), String::new());
        }
        let mut to_publish = address.settings.clone();
        to_publish.insert("kind".to_owned(), activity.path.to_owned());
        to_publish.extend(made.as_ref().map(|made| ("title".to_owned(), made.title())));
        let outlet = if activity.tab() == "study" { "class" } else { "publish" };
        Ok(Screen {
            lab: activity.lab(),
            tab: activity.tab(),
            path: activity.path,
            // A lab's name may give away what its study is looking for.
            lab_title: match &view.study {
                Some(study) if study.private => say!("tab-study"),
                _ => self.lab_title(),
            },
            question: activity.words("question"),
            intro: activity.words("intro"),
            guide: activity.words("guide"),
            tabs: lab
                .tabs()
                .map(|first| tab(first.tab_label(), first.tab_path(), first.tab() == activity.tab()))
                .collect(),
            experiments: siblings.map(experiment).collect(),
            setup,
            facts: Field::facts(&context.setup.fields),
            valid: context.is_valid(),
            author: context.writing.get("author").cloned().unwrap_or_default(),
            share: [shared.to_string(), address.code()],
            publish: (activity.tab() != "explore").then(|| Address::new(outlet, to_publish).to_string()),
            paper: context.focus.paper.map(|kind| self.paper(kind)).transpose()?,
            view,
        })
    }
}
