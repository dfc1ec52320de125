//! Everything that one screen of a lab shows.

use super::paper::Paper;
use super::play::GameView;
use super::study::StudyView;
use super::{Fixed, Session, Time};
use crate::labs::{Activity, Built, LABS};
use crate::say;
use crate::text::language;
use crate::view::{Address, Fact, Field, Link, Mover, Role, Tray};
use asobi_common::Result;
use serde::Serialize;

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
    setup: Vec<Field>,
    facts: Vec<Fact>,
    valid: bool,
    /// The name that the report and a hand-in carry.
    author: String,
    /// The settings as a link's hash and as a code.
    share: [String; 2],
    publish: Option<String>,
    prediction: Option<Prediction>,
    run: Option<Run>,
    game: Option<GameView>,
    tray: Option<Tray>,
    study: Option<StudyView>,
    paper: Option<Paper>,
    work: Work,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Tab {
    link: Link,
    current: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Prediction {
    fields: Vec<Field>,
    facts: Vec<Fact>,
    text: String,
    made: bool,
    valid: bool,
    locked: Option<Time>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Run {
    sampled: bool,
    stopped: bool,
}

/// The slow work that the screen can ask for. Each key changes whenever its answer would, so none goes stale.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Work {
    sample: Option<u32>,
    think: Option<u32>,
    results: Option<u32>,
    review: Option<u32>,
    check: Option<u32>,
}

impl Session {
    /// What there is to show.
    pub fn screen(&self) -> Result<Screen> {
        let (activity, record, address) = (self.activity, &self.record, self.address());
        let lab = LABS.into_iter().find(|lab| lab.name == activity.lab()).expect("an activity belongs to a lab");
        let tab = |label, path: &str, current| Tab { link: Link::new(label, path, Default::default()), current };
        let siblings =
            lab.activities.iter().filter(|other| other.tab() == activity.tab() && other.path != other.tab_path());
        let experiment = |other: &Activity| tab(other.words("title"), other.path, other.path == activity.path);
        let mut setup = self.setup.fields.clone();
        Field::retain(&mut setup, &|role| match self.focus.fixed {
            Fixed::Nothing => true,
            Fixed::Rule => role != Role::Rule,
            Fixed::Seats => role == Role::Name,
        });
        let game = match self.built {
            Some(Built::Game(_)) => Some(self.game_view()?),
            _ => self.game_view().ok(),
        };
        let study = self.study_view().ok();
        let mut to_publish = address.settings.clone();
        to_publish.insert("kind".to_owned(), activity.path.to_owned());
        Ok(Screen {
            lab: activity.lab(),
            tab: activity.tab(),
            path: activity.path,
            // A lab's name may give away what its study is looking for.
            lab_title: match &study {
                Some(study) if study.private => say!("tab-study"),
                _ => say!(&format!("{}-lab", activity.lab())),
            },
            question: activity.words("question"),
            intro: activity.words("intro"),
            guide: activity.words("guide"),
            tabs: lab
                .tabs()
                .map(|first| {
                    tab(say!(&format!("tab-{}", first.tab())), first.tab_path(), first.tab() == activity.tab())
                })
                .collect(),
            experiments: siblings.map(experiment).collect(),
            setup,
            facts: Field::facts(&self.setup.fields),
            valid: self.built.is_some(),
            author: record.writing.get("author").cloned().unwrap_or_default(),
            share: [address.to_string(), address.code()],
            publish: (activity.tab() != "explore").then(|| Address::new("publish", to_publish).to_string()),
            prediction: self.guesses().ok().map(|guesses| Prediction {
                facts: Field::facts(&guesses.0.fields),
                valid: guesses.0.problem.is_none(),
                fields: guesses.0.fields,
                text: record.prediction.clone(),
                made: record.has_prediction(),
                locked: record.start.as_ref().map(|start| start.time),
            }),
            run: self.series().ok().map(|series| Run { sampled: !series.is_empty(), stopped: record.stopped }),
            tray: if let Some(Built::Roller(roller)) = &self.built { Some(roller.tray(&record.rolls)) } else { None },
            paper: self.focus.paper.map(|kind| self.paper(kind)).transpose()?,
            work: self.work(game.as_ref(), study.as_ref()),
            game,
            study,
        })
    }

    fn work(&self, game: Option<&GameView>, study: Option<&StudyView>) -> Work {
        let record = &self.record;
        let setup = serde_json::to_string(&(language().tag(), &record.activity, &self.setup.clean)).expect("text");
        let key = |wanted: bool, more: &dyn Fn() -> serde_json::Result<String>| {
            (wanted && self.built.is_some()).then(|| crc32fast::hash((more().expect("plain data") + &setup).as_bytes()))
        };
        let position = || {
            serde_json::to_string(&(
                record.seed,
                &record.game.moves,
                self.focus.row,
                &record.progress,
                record.rolls.last(),
            ))
        };
        let run = || serde_json::to_string(&(record.seed, &record.guesses, &record.progress.rows));
        let public = study.is_none_or(|study| !study.private);
        let running = self.activity.tab() == "explore" && record.start.is_some() && record.tallies.is_none();
        let computer_moves = game.is_some_and(|game| game.scene.mover == Mover::Computer && game.ply == game.length);
        let over = game.is_some_and(|game| game.over) || !record.rolls.is_empty();
        Work {
            // The samples do not depend on the language, so switching it leaves a run running.
            sample: (running && !record.stopped).then_some(record.seed.0),
            think: key(computer_moves, &position),
            results: key(public && (record.tallies.is_some() || !record.progress.rows.is_empty()), &run),
            review: key(public && over, &position),
            check: key(public && self.activity.tab() != "explore", &|| Ok(String::new())),
        }
    }
}
