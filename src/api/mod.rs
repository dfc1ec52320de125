//! The functions behind `window.asobi`. Each turns a request into a [`Job`].

mod class;
mod custom;
mod dice;
mod job;
mod make;
mod nim;
mod notebook;
mod othello;
mod page;
mod parity;
mod publish;
mod request;
mod spec;

pub use job::{Job, Reply};
use request::Request;

use crate::activities::{Moment, Time};
use crate::notebook::{Notebook, Store};
use asobi_common::input::choice;
use asobi_common::stats::Generator;
use asobi_common::{Result, problem};
use serde_json::Value;
use std::collections::BTreeMap;

type Function = fn(&mut Request) -> Result<Job>;

const PLAY: &[(&str, Function)] =
    &[("nim", nim::play), ("parity", parity::play), ("othello", othello::play), ("custom", custom::play)];
const SOLVE: &[(&str, Function)] = &[
    ("nim", nim::solve),
    ("parity", parity::solve),
    ("othello", othello::solve),
    ("dice", dice::solve),
    ("custom", custom::solve),
];
const SIMULATE: &[(&str, Function)] =
    &[("nim", nim::simulate), ("othello", othello::simulate), ("dice", dice::simulate), ("custom", custom::simulate)];

/// What the browser lends to a call.
pub struct Host<'a> {
    /// Where the notebook is.
    pub store: &'a mut dyn Store,
    /// Names this visit to the page.
    pub writer: &'a str,
    /// The time.
    pub now: Time,
}

/// Checks a request to the function `name` and plans its work.
///
/// `entropy` supplies what the request leaves to chance, so equal arguments give equal jobs on every worker.
pub fn plan_in(host: Host, name: &str, request: Value, entropy: Generator) -> Result<Job> {
    let mut request = Request::new(request, entropy)?;
    let job = match name {
        "play" => dispatch(&mut request, "game", PLAY),
        "solve" => dispatch(&mut request, "game", SOLVE),
        "simulate" => dispatch(&mut request, "game", SIMULATE),
        "check" => custom::check(&mut request),
        "balance" => custom::balance(&mut request),
        "verdict" => custom::card(&mut request),
        "roll" => dice::roll(&mut request),
        "notebook" => with_notebook(host, &mut request, notebook::notebook),
        "publish" => publish::publish(&mut request),
        "workshop" => with_notebook(host, &mut request, publish::workshop),
        "workshopPage" => publish::workshop_page(&mut request),
        "class" => with_notebook(host, &mut request, class::class),
        "home" => with_notebook(host, &mut request, page::home),
        "gallery" => with_notebook(host, &mut request, make::gallery),
        "workbench" => with_notebook(host, &mut request, make::workbench),
        "visit" => with_notebook(host, &mut request, page::visit),
        "act" => with_notebook(host, &mut request, page::act),
        "follow" => page::follow(&mut request),
        "sample" => page::sample(&mut request),
        "think" => page::think(&mut request),
        "report" => page::report(&mut request),
        "sheet" => page::sheet(&mut request),
        _ => Err(problem!(
            "unknown-choice",
            given = name,
            choices = "play, solve, simulate, check, balance, roll, notebook, publish"
        )),
    }?;
    request.finish()?;
    Ok(job)
}

/// [`plan_in`] with an empty notebook that keeps nothing.
pub fn plan(name: &str, request: Value, entropy: Generator) -> Result<Job> {
    plan_in(Host { store: &mut BTreeMap::new(), writer: "", now: 0 }, name, request, entropy)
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

/// With `scratch` set the call gets a notebook of its own, so a preview leaves no trace in the real one.
fn with_notebook(
    host: Host,
    request: &mut Request,
    function: fn(&mut Request, &mut Notebook, &mut Moment) -> Result<Job>,
) -> Result<Job> {
    let mut scratch = BTreeMap::new();
    let store =
        if request.optional("scratch", request::Given::flag)? == Some(true) { &mut scratch } else { host.store };
    let mut moment = Moment { now: host.now, generator: request.entropy.clone() };
    function(request, &mut Notebook::open(store, host.writer), &mut moment)
}
