//! What only the page itself asks for: screens, actions, and the slow work behind them.

use super::request::Given;
use super::{Job, Reply, Request, make};
use crate::activities::{Focus, Moment, Session};
use crate::labs::{self, LABS};
use crate::notebook::{Entry, HAND_IN_PREFIX, Listing, Notebook};
use crate::say;
use crate::view::{Address, Draft, Link};
use asobi_common::{Result, problem};
use serde::Serialize;

/// The home page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
struct Home {
    labs: Vec<Card>,
    recent: Listing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Card {
    lab: &'static str,
    title: String,
    question: String,
    tabs: Vec<Link>,
}

pub fn home(_: &mut Request, notebook: &mut Notebook, _: &mut Moment) -> Result<Job> {
    let card = |lab: labs::Lab| Card {
        lab: lab.name,
        title: say!(&format!("{}-lab", lab.name)),
        question: say!(&format!("{}-lab-question", lab.name)),
        tabs: lab
            .tabs()
            .map(|tab| Link::new(say!(&format!("tab-{}", tab.tab())), tab.tab_path(), Draft::new()))
            .collect(),
    };
    Ok(Job::ready(&Home { labs: LABS.map(card).into(), recent: notebook.listing(3, false) }))
}

pub fn visit(request: &mut Request, notebook: &mut Notebook, moment: &mut Moment) -> Result<Job> {
    let mut address = request.required("address", |given| Ok(Address::parse(given.text()?)))?;
    make::compare_with_last(&mut address, notebook);
    Ok(Job::ready(&make::with_own_games(notebook.visit(address, focus(request)?, moment)?, notebook)))
}

pub fn act(request: &mut Request, notebook: &mut Notebook, moment: &mut Moment) -> Result<Job> {
    let action = request.required("action", Given::typed_as)?;
    let visit = notebook.act(entry(request)?, focus(request)?, &action, moment)?;
    Ok(Job::ready(&make::with_own_games(visit, notebook)))
}

/// The address that a pasted link or code stands for.
pub fn follow(request: &mut Request) -> Result<Job> {
    let text = request.required("text", Given::string)?;
    if text.contains(HAND_IN_PREFIX) {
        return Err(problem!("code-is-hand-in"));
    }
    let mut address = Address::pasted(&text)?;
    labs::find(&address.path).ok_or_else(|| problem!("unknown-screen"))?;
    // An address with no settings would carry on with an unfinished entry instead.
    address.settings.insert("new".to_owned(), String::new());
    Ok(Job::ready(&address.to_string()))
}

pub fn sample(request: &mut Request) -> Result<Job> {
    let session = session(request)?;
    Ok(Job::sampled(session.series()?, session.context.seed, |tallies| Reply::of(&tallies)))
}

pub fn think(request: &mut Request) -> Result<Job> {
    let session = session(request)?;
    Ok(Job::deferred(move || session.job("think", None)))
}

pub fn report(request: &mut Request) -> Result<Job> {
    let (session, part) = (session(request)?, request.required("part", Given::string)?);
    let mut input = request.optional("input", Given::typed_as)?;
    Ok(Job::deferred(move || session.job(&part, input.take())))
}

pub fn sheet(request: &mut Request) -> Result<Job> {
    Ok(Job::ready(&session(request)?.sheet_text()?))
}

fn entry(request: &mut Request) -> Result<Entry> {
    request.required("entry", |given| serde_json::from_str(given.text()?).map_err(|_| problem!("not-an-object")))
}

fn focus(request: &mut Request) -> Result<Focus> {
    Ok(request.optional("focus", Given::typed_as)?.unwrap_or_default())
}

fn session(request: &mut Request) -> Result<Session> {
    Session::resume(entry(request)?.record, focus(request)?)
}
