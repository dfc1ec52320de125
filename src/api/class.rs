//! What the teacher's page and the pupils' link ask for.

use super::notebook::files;
use super::request::Given;
use super::{Job, Request};
use crate::activities::Moment;
use crate::class::{self, Class, Classes, Preparation, Qr, Receipt};
use crate::notebook::Notebook;
use crate::view::Address;
use asobi_common::Result;
use asobi_common::input::choice;

pub fn class(request: &mut Request, notebook: &mut Notebook, moment: &mut Moment) -> Result<Job> {
    const ACTIONS: [&str; 9] = ["list", "prepare", "handOut", "open", "paper", "export", "receive", "join", "qr"];
    Ok(match ACTIONS[request.required("action", |given| choice(given.text()?, &ACTIONS))?] {
        "list" => Job::ready(&Classes::list(notebook)),
        "prepare" => Job::ready(&preparation(request)?),
        "handOut" => Job::ready(&preparation(request)?.hand_out(notebook, moment)?),
        "open" => Job::ready(&Class::of(notebook, &request.required("pool", Given::string)?)?),
        "paper" => Job::ready(&Class::of(notebook, &request.required("pool", Given::string)?)?.paper_sheet(notebook)),
        "export" => Job::ready(&notebook.export_pool(&request.required("pool", Given::string)?)),
        "receive" => {
            let open = request.optional("pool", Given::string)?;
            Job::ready(&Receipt::take(notebook, &files(request)?, open.as_deref(), moment.now)?)
        }
        "join" => Job::ready(&class::join(&request.required("code", Given::string)?)?),
        _ => Job::ready(&Qr::of(&request.required("link", Given::string)?)),
    })
}

fn preparation(request: &mut Request) -> Result<Preparation> {
    let given = request.required("address", |given| Ok(Address::parse(given.text()?).settings))?;
    Preparation::read(given, request.optional("patch", Given::draft)?.unwrap_or_default())
}
