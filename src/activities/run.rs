//! The slow work of a session, which workers do: sampling and reports.

use super::{Session, not_now};
use crate::labs::{Built, Row, at_once};
use crate::view::Report;
use asobi_common::stats::{Series, Tally, Work};
use asobi_common::{Result, problem};
use serde::Deserialize;

/// One of a screen's reports.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Part {
    /// What a run or a study found.
    Results,
    /// A look back over the game or roll on show.
    Review,
    /// The rule check, or a study's plan.
    Check,
}

impl Session {
    /// What the run samples.
    pub fn series(&self) -> Result<Vec<Series>> {
        match self.built()? {
            Built::Experiment(experiment) if self.record.start.is_some() => Ok(experiment.series()),
            _ => Err(not_now()),
        }
    }

    fn is_whole_run(&self, tallies: &[Tally]) -> Result<bool> {
        Ok(self.series()?.iter().map(Series::count).eq(tallies.iter().map(Tally::total)))
    }

    pub(super) fn take_samples(&mut self, tallies: Vec<Tally>) -> Result<()> {
        if !self.is_whole_run(&tallies)? {
            return Err(not_now());
        }
        self.record.stopped = false;
        self.record.tallies.get_or_insert(tallies);
        Ok(())
    }

    /// Begins a report. A run that is not over reports on its `partial` tallies.
    pub fn report(&self, part: Part, partial: Option<Vec<Tally>>) -> Result<Work<Report>> {
        let report = match (part, self.built()?) {
            (Part::Results, Built::Experiment(experiment)) => {
                let tallies = self.record.tallies.clone().or(partial).ok_or_else(not_now)?;
                if self.record.tallies.is_some() && !self.is_whole_run(&tallies)? {
                    return Err(problem!("damaged-results"));
                }
                if tallies.len() != self.series()?.len() || tallies.iter().any(|tally| tally.total() == 0) {
                    return Err(not_now());
                }
                experiment.report(&tallies, &self.guesses()?)?
            }
            (Part::Results, Built::Study(study)) => {
                // An imported notebook may hold rows that no form has checked.
                let sheet = study.sheet();
                let checked = |row: &Row| {
                    let filled = sheet.check(&row.cells);
                    filled.problem.is_none().then(|| Row { cells: filled.clean, ..row.clone() })
                };
                let rows: Vec<Row> = self.record.progress.rows.iter().filter_map(checked).collect();
                if rows.is_empty() { Report::default() } else { study.report(&rows, &self.guesses()?) }
            }
            (Part::Review, Built::Roller(roller)) => roller.review(&self.record.rolls),
            (Part::Review, _) if self.game_is_over() => {
                let table = self.table()?;
                return table.game.review(&table.moves);
            }
            (Part::Check, Built::Study(study)) => study.preview(),
            (Part::Check, built) => built.playable().ok_or_else(not_now)?.check(),
            _ => return Err(not_now()),
        };
        Ok(at_once(report))
    }
}
