//! A protocol with its rows and state as JSON, so that the study activity is written, and compiled, once.

use super::{Json, Judgement, Progress, Protocol, Row, Stage, Totalled, Totals};
use crate::labs::{Guesses, Predictable};
use crate::view::{Draft, Form, Report, Sheet};
use asobi_common::stats::{Effect, Generator};
use asobi_common::{Result, problem};

/// Any [`Protocol`], which describes the methods. They fail only on a notebook that was edited by hand.
#[expect(missing_docs)]
pub trait Study: Predictable + Totalled {
    fn lab(&self) -> &'static str;
    fn preview(&self) -> Report;
    /// The protocol's own columns.
    fn sheet(&self) -> Sheet<'_>;
    /// What these cells record, or the first refusal.
    fn read_row(&self, cells: &Draft) -> Result<Json>;
    fn cells(&self, row: &Json) -> Result<Draft>;
    fn plan(&self) -> Vec<Draft>;
    fn next_row(&self, rows: &[Row]) -> Result<Draft>;
    fn size(&self, rows: &[Row]) -> u32;
    fn order_for_class(&self, report: &mut Report);
    fn was_stopped(&self, rows: &[Row]) -> bool;
    fn begin_alone(&self, generator: &mut Generator) -> Option<Json>;
    fn stage(&self, progress: &Progress, form: &mut Form) -> Result<Stage>;
    fn answer(&self, progress: &mut Progress, answers: &Draft, generator: &mut Generator) -> Result<()>;
    fn take_other_way(&self, progress: &mut Progress) -> Result<()>;
    fn row_of_game(&self, progress: &Progress, moves: &[String]) -> Result<Json>;
    fn game_of_row(&self, row: &Json) -> Option<(Draft, Vec<String>)>;
    fn judge(&self, rows: &[Row], form: &mut Form) -> Option<Judgement>;
    fn report(&self, rows: &[Row], totals: &[Totals], guesses: &Guesses) -> Result<Report>;
    fn effect(&self, rows: &[Row]) -> Result<Effect>;
}

fn typed_rows<P: Protocol>(rows: &[Row]) -> Result<Vec<Row<P::Row>>> {
    rows.iter().map(|row| Ok(row.with(row.data.read()?))).collect()
}

type Typed<P> = Progress<<P as Protocol>::Row, <P as Protocol>::State>;

fn typed<P: Protocol>(progress: &Progress) -> Result<Typed<P>> {
    // A study that has just begun has no state yet.
    let state = progress.state.read::<Option<P::State>>()?.unwrap_or_default();
    Ok(Progress { rows: typed_rows::<P>(&progress.rows)?, state })
}

fn edit<P: Protocol>(progress: &mut Progress, change: &mut dyn FnMut(&mut Typed<P>)) -> Result<()> {
    let mut own = typed::<P>(progress)?;
    change(&mut own);
    progress.rows = own.rows.iter().map(|row| row.with(Json::of(&row.data))).collect();
    progress.state = Json::of(&own.state);
    Ok(())
}

impl<P: Protocol> Study for P {
    fn lab(&self) -> &'static str {
        P::LAB
    }

    fn preview(&self) -> Report {
        Protocol::preview(self)
    }

    fn sheet(&self) -> Sheet<'_> {
        Sheet { lab: P::LAB, columns: self.columns(), read_row: Box::new(|form| drop(Protocol::read_row(self, form))) }
    }

    fn read_row(&self, cells: &Draft) -> Result<Json> {
        let mut form = Form::new(P::LAB, "column", cells);
        let row = Protocol::read_row(self, &mut form);
        form.finish().problem.map_or_else(|| row.map(|row| Json::of(&row)).ok_or_else(|| problem!("missing")), Err)
    }

    fn cells(&self, row: &Json) -> Result<Draft> {
        let mut cells = Protocol::cells(self, &row.read()?);
        cells.retain(|_, cell| !cell.is_empty());
        Ok(cells)
    }

    fn plan(&self) -> Vec<Draft> {
        Protocol::plan(self)
    }

    fn next_row(&self, rows: &[Row]) -> Result<Draft> {
        Ok(Protocol::next_row(self, &typed_rows::<P>(rows)?))
    }

    fn size(&self, rows: &[Row]) -> u32 {
        rows.iter().map(|row| P::size(row)).fold(0, u32::saturating_add)
    }

    fn order_for_class(&self, report: &mut Report) {
        Protocol::order_for_class(self, report);
    }

    fn was_stopped(&self, rows: &[Row]) -> bool {
        typed_rows::<P>(rows).is_ok_and(|rows| Protocol::was_stopped(self, &rows))
    }

    fn begin_alone(&self, generator: &mut Generator) -> Option<Json> {
        Protocol::begin_alone(self, generator).map(|state| Json::of(&state))
    }

    fn stage(&self, progress: &Progress, form: &mut Form) -> Result<Stage> {
        Ok(Protocol::stage(self, &typed::<P>(progress)?, form))
    }

    fn answer(&self, progress: &mut Progress, answers: &Draft, generator: &mut Generator) -> Result<()> {
        edit::<P>(progress, &mut |own| Protocol::answer(self, own, answers, generator))
    }

    fn take_other_way(&self, progress: &mut Progress) -> Result<()> {
        edit::<P>(progress, &mut |own| Protocol::take_other_way(self, own))
    }

    fn row_of_game(&self, progress: &Progress, moves: &[String]) -> Result<Json> {
        let row = Protocol::row_of_game(self, &typed::<P>(progress)?, moves);
        row.map(|row| Json::of(&row)).ok_or_else(|| problem!("not-now"))
    }

    fn game_of_row(&self, row: &Json) -> Option<(Draft, Vec<String>)> {
        Protocol::game_of_row(self, &row.read().ok()?)
    }

    fn judge(&self, rows: &[Row], form: &mut Form) -> Option<Judgement> {
        Protocol::judge(self, &typed_rows::<P>(rows).ok()?, form)
    }

    fn report(&self, rows: &[Row], totals: &[Totals], guesses: &Guesses) -> Result<Report> {
        Ok(Protocol::report(self, &typed_rows::<P>(rows)?, totals, guesses))
    }

    fn effect(&self, rows: &[Row]) -> Result<Effect> {
        Ok(Protocol::effect(self, &typed_rows::<P>(rows)?))
    }
}
