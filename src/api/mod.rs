//! The functions behind `window.asobi`. Each turns a request into a [`Job`].

mod dice;
mod job;
mod nim;
mod othello;
mod othello_solve;
mod parity;
mod request;

pub use job::{Job, Reply};
use request::Request;

use crate::input::choice;
use crate::problem;
use crate::stats::Generator;
use crate::text::Result;
use serde_json::Value;

type Function = fn(&mut Request) -> Result<Job>;

const PLAY: &[(&str, Function)] = &[("nim", nim::play), ("parity", parity::play), ("othello", othello::play)];
const SOLVE: &[(&str, Function)] =
    &[("nim", nim::solve), ("parity", parity::solve), ("othello", othello_solve::solve), ("dice", dice::solve)];
const SIMULATE: &[(&str, Function)] =
    &[("nim", nim::simulate), ("othello", othello::simulate), ("dice", dice::simulate)];

/// Checks a request to the function `name` and plans its work.
///
/// `entropy` supplies what the request leaves to chance, so equal arguments give equal jobs on every worker.
pub fn plan(name: &str, request: Value, entropy: Generator) -> Result<Job> {
    let mut request = Request::new(request, entropy)?;
    let job = match name {
        "play" => dispatch(&mut request, "game", PLAY),
        "solve" => dispatch(&mut request, "game", SOLVE),
        "simulate" => dispatch(&mut request, "game", SIMULATE),
        "roll" => dice::roll(&mut request),
        _ => Err(problem!("unknown-choice", given = name, choices = "play, solve, simulate, roll")),
    }?;
    request.finish()?;
    Ok(job)
}

/// Answers a request on this thread.
pub fn call(name: &str, request: Value, entropy: Generator) -> Result<Value> {
    let reply = plan(name, request, entropy)?.run()?;
    Ok(serde_json::from_str(&reply.0).expect("replies are JSON"))
}

fn dispatch(request: &mut Request, field: &'static str, functions: &[(&str, Function)]) -> Result<Job> {
    let names: Vec<_> = functions.iter().map(|(name, _)| *name).collect();
    let index = request.required(field, |given| choice(given.text()?, &names))?;
    functions[index].1(request)
}
