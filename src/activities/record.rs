//! Everything that was done in one activity. This is what the notebook stores; `docs/notebook.md` describes it.

use super::Kind;
use super::design::DesignRecord;
use super::experiment::ExperimentRecord;
use super::game::GameRecord;
use super::pool::PoolRecord;
use super::project::ProjectRecord;
use super::rolls::RollsRecord;
use super::study::StudyRecord;
use crate::labs::Activity;
use crate::view::Draft;
use asobi_common::stats::Seed;
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC.
pub type Time = u64;

/// One experiment, game, study or run of rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// The activity's path.
    pub activity: String,
    /// The set-up as typed. From the start on it is whole, so a later change of defaults cannot alter it.
    pub setup: Draft,
    /// The seed of its samples and its computer players.
    pub seed: Seed,
    /// When it began, which locks the set-up and dates the prediction.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// What the user wrote for the report.
    #[serde(default, skip_serializing_if = "Draft::is_empty")]
    pub writing: Draft,
    /// What only this kind of activity has.
    pub body: Body,
}

/// When and with what an activity began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// When.
    pub time: Time,
    /// The version of the core.
    pub core: String,
}

/// The kinds of activity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Body {
    /// A game of turns.
    Game(GameRecord),
    /// Rolls of dice.
    Rolls(RollsRecord),
    /// A question for the computer.
    Experiment(ExperimentRecord),
    /// A question for people.
    Study(Box<StudyRecord>),
    /// Several studies read as one.
    Pool(PoolRecord),
    /// A game made in the workshop.
    Design(DesignRecord),
    /// Several entries printed as one report.
    Project(ProjectRecord),
}

impl Record {
    /// A record in which nothing has been done yet.
    pub fn blank(activity: &Activity, setup: Draft, seed: Seed) -> Self {
        let body = Body::blank(activity.path);
        Self { activity: activity.path.to_owned(), setup, seed, start: None, writing: Draft::new(), body }
    }

    /// A record of the same activity and set-up in which nothing has been done yet.
    pub fn afresh(self) -> Self {
        Self { start: None, writing: Draft::new(), body: Body::blank(&self.activity), ..self }
    }

    /// Whether the body is of the kind that the activity has.
    pub fn is_consistent(&self) -> bool {
        match (&self.body, Body::blank(&self.activity)) {
            (Body::Pool(_), Body::Study(_)) | (Body::Project(_), _) => true,
            (body, blank) => std::mem::discriminant(body) == std::mem::discriminant(&blank),
        }
    }

    /// Its own part, if it is a study.
    pub fn study(&self) -> Option<&StudyRecord> {
        if let Body::Study(study) = &self.body { Some(study) } else { None }
    }
}

impl Body {
    pub(super) fn blank(path: &str) -> Self {
        match path.split('/').nth(1) {
            _ if super::rolls::PATHS.contains(&path) => Self::Rolls(Default::default()),
            Some("play") => Self::Game(Default::default()),
            Some("edit") => Self::Design(Default::default()),
            Some("study") => Self::Study(Default::default()),
            _ => Self::Experiment(Default::default()),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        match self {
            Self::Game(game) => super::is_default(game),
            Self::Rolls(rolls) => super::is_default(rolls),
            Self::Experiment(experiment) => super::is_default(experiment),
            Self::Study(study) => study.is_blank(),
            Self::Pool(_) | Self::Project(_) => false,
            Self::Design(_) => true,
        }
    }

    pub(super) fn kind(&self) -> &dyn Kind {
        match self {
            Self::Game(game) => game,
            Self::Rolls(rolls) => rolls,
            Self::Experiment(experiment) => experiment,
            Self::Study(study) => study.as_ref(),
            Self::Pool(pool) => pool,
            Self::Design(design) => design,
            Self::Project(project) => project,
        }
    }

    pub(super) fn kind_mut(&mut self) -> &mut dyn Kind {
        match self {
            Self::Game(game) => game,
            Self::Rolls(rolls) => rolls,
            Self::Experiment(experiment) => experiment,
            Self::Study(study) => study.as_mut(),
            Self::Pool(pool) => pool,
            Self::Design(design) => design,
            Self::Project(project) => project,
        }
    }
}
