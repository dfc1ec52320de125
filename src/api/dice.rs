//! Dice requests.

use super::{Job, Reply, Request};
use crate::text::word;
use asobi_common::stats::{Seed, Summary, Tally};
use asobi_common::{Problem, Result};
use asobi_dice::{Calculation, Die, Distribution, Expression, Roll, Row};
use serde::Serialize;

/// Every face of an even die is a mode, so only the first few are sent.
const MOST_MODES: usize = 100;

/// How the expression was understood; part of every reply.
#[derive(Serialize)]
struct Understood {
    notation: String,
    reading: String,
    comment: String,
    min: Option<i64>,
    max: Option<i64>,
}

fn expression(request: &mut Request) -> Result<(Expression, Understood)> {
    let expression = request.required("expression", |given| Expression::parse(given.text()?))?;
    let (notation, reading, comment) =
        (expression.notation(), word(expression.reading()), expression.comment().to_owned());
    let understood = Understood { notation, reading, comment, min: expression.min(), max: expression.max() };
    Ok((expression, understood))
}

#[derive(Serialize)]
struct Rolled<'a> {
    #[serde(flatten)]
    understood: Understood,
    #[serde(flatten)]
    roll: &'a Roll,
    dice: Vec<&'a Die>,
    seed: Option<Seed>,
}

/// Without a seed the roll draws on the entropy itself: 32 bits could not reach every way that 13 dice can fall.
pub fn roll(request: &mut Request) -> Result<Job> {
    let ((expression, understood), seed) = (expression(request)?, request.given_seed()?);
    let roll = match seed {
        Some(seed) => expression.roll(&mut seed.stream(0)),
        None => expression.roll(&mut request.entropy),
    };
    let dice = roll.terms.iter().flat_map(|term| &term.dice).collect();
    Ok(Job::ready(&Rolled { understood, roll: &roll, dice, seed }))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solved {
    #[serde(flatten)]
    understood: Understood,
    mean: f64,
    variance: f64,
    median: i64,
    modes: Vec<i64>,
    tail_left_out: f64,
    distribution: Vec<SolvedRow>,
}

#[derive(Serialize)]
struct SolvedRow {
    #[serde(flatten)]
    row: Row,
    #[serde(skip_serializing_if = "Option::is_none")]
    fraction: Option<String>,
}

fn solved(understood: Understood, odds: &Distribution) -> Solved {
    let with_fraction = |row: Row| SolvedRow { row, fraction: odds.fraction(row.probability).map(|it| it.to_string()) };
    Solved {
        understood,
        mean: odds.mean,
        variance: odds.variance,
        median: odds.median(),
        modes: odds.modes().into_iter().take(MOST_MODES).collect(),
        tail_left_out: odds.tail_left_out(),
        distribution: odds.rows().map(with_fraction).collect(),
    }
}

pub fn solve(request: &mut Request) -> Result<Job> {
    let (expression, understood) = expression(request)?;
    let in_field = |problem: Problem| problem.in_field("expression");
    if let Some(instant) = expression.quickly_planned().transpose().map_err(in_field)?.filter(Calculation::is_instant) {
        return Ok(Job::ready(&solved(understood, &instant.run())));
    }
    Ok(Job::paced(false, async move |pace| {
        Ok(Reply::of(&solved(understood, &expression.calculation().map_err(in_field)?.run_paced(pace).await)))
    }))
}

#[derive(Serialize)]
struct Simulated<'a> {
    #[serde(flatten)]
    understood: &'a Understood,
    games: u32,
    seed: Seed,
    mean: Option<f64>,
    counts: Vec<Count>,
}

#[derive(Serialize)]
struct Count {
    total: i64,
    count: u32,
}

pub fn simulate(request: &mut Request) -> Result<Job> {
    let (expression, understood) = expression(request)?;
    let series = expression.series(request.games()?).map_err(|problem| problem.in_field("games"))?;
    let seed = request.seed()?;
    Ok(Job::sampled(vec![series], seed, move |tallies: &[Tally]| {
        let counts = tallies[0].iter();
        let mean = Summary::of(counts.clone().map(|(total, count)| (total as f64, count))).map(|it| it.mean);
        let counts = counts.map(|(total, count)| Count { total, count }).collect();
        Reply::of(&Simulated { understood: &understood, games: tallies[0].total(), seed, mean, counts })
    }))
}
