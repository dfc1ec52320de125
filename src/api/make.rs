//! What the workshop's pages ask for: the gallery, and a game on the editor's table.

use super::request::Given;
use super::{Job, Request};
use crate::activities::{Moment, Record};
use crate::labs;
use crate::labs::make::{self, Edit, Editor, Exhibit, Made};
use crate::notebook::{Entry, Notebook};
use crate::say;
use crate::view::{Address, Link};
use asobi_common::stats::Seed;
use asobi_common::{Result, problem};
use serde::Serialize;

/// The gallery shows this many of the user's own games. The notebook lists them all.
const OWN_GAMES_SHOWN: usize = 4;

/// The workshop's first page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
struct Gallery {
    own: Vec<Exhibit>,
    /// Whether the notebook holds more of them.
    more: bool,
    games: Vec<Exhibit>,
}

/// A game in the editor, with its place in the notebook and the ways on from it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct Workbench {
    editor: Editor,
    /// The notebook's entry as JSON, to hand back; none until the first edit.
    entry: Option<String>,
    id: String,
    /// The name as typed.
    name: String,
    /// What stands in while there is none.
    default_name: String,
    address: String,
    code: String,
    /// The lab's other tabs, Play first.
    tabs: Vec<Link>,
    publish: String,
    /// The labs' own tools for making this kind of game fair.
    fairness_tools: Vec<Link>,
    /// Why the address did not open as it said.
    remark: Option<String>,
    /// Why this will not be kept.
    trouble: Option<String>,
}

pub fn gallery(_: &mut Request, notebook: &mut Notebook, _: &mut Moment) -> Result<Job> {
    let mut own: Vec<Exhibit> = notebook
        .entries_of(make::EDIT)
        .filter_map(|entry| Some(Exhibit::own(&made_in(&entry).ok()?)))
        .take(OWN_GAMES_SHOWN + 1)
        .collect();
    let more = own.len() > OWN_GAMES_SHOWN;
    own.truncate(OWN_GAMES_SHOWN);
    Ok(Job::ready(&Gallery { own, more, games: make::gallery() }))
}

/// Opens `address`, then applies an `edit` or a new `name` and keeps the result in `entry`, or else in a new entry.
/// With `copy` it goes on under another name, in an entry of its own.
pub fn workbench(request: &mut Request, notebook: &mut Notebook, moment: &mut Moment) -> Result<Job> {
    let settings = request.required("address", |given| Ok(Address::parse(given.text()?).settings))?;
    let held = request.optional("entry", |given| Entry::parse(given.text()?).map_err(|_| problem!("not-an-object")))?;
    let (edit, name) = (request.optional("edit", Given::typed_as::<Edit>)?, request.optional("name", Given::string)?);
    let before = request.optional("before", Given::string)?;
    let copy = request.optional("copy", Given::flag)? == Some(true);
    request.finish()?;

    let named = settings
        .get("entry")
        .map(|id| {
            notebook
                .get(id)
                .filter(|entry| entry.record.activity == make::EDIT)
                .ok_or_else(|| problem!("no-such-entry"))
        })
        .transpose()?;
    let mut made = named.as_ref().map_or_else(|| Made::read(&settings), made_in)?;
    let converted = made.make_editable()?;
    // The address holds no id, so an old one in the history can never overwrite a later version of the game.
    let is_same =
        |entry: &Entry| made_in(entry).is_ok_and(|kept| kept.design == made.design && kept.name == made.name.trim());
    let mut entry = held.or(named).or_else(|| notebook.entries_of(make::EDIT).find(is_same));

    let opened = made.clone();
    if let Some(edit) = edit.clone() {
        edit.apply(&mut made.design)?;
        made.make_editable()?;
    }
    if let Some(name) = name {
        made.rename(&name)?;
    }
    if copy {
        entry = None;
        made.rename(&say!("make-copy-name", name = made.title()))?;
    }
    if made != opened {
        let activity = labs::find(make::EDIT).expect("the editor is an activity");
        let record = Record::blank(activity, made.settings(), Seed(0));
        let earlier = entry.unwrap_or_else(|| Entry::new(record.clone()));
        entry = Some(notebook.save(Entry { title: made.name.trim().to_owned(), record, ..earlier }, moment));
    }

    let address = Address::new(make::EDIT, made.settings());
    Ok(Job::ready(&Workbench {
        editor: Editor::new(&made.design, edit.as_ref()),
        id: entry.as_ref().map(|entry| entry.id.clone()).unwrap_or_default(),
        trouble: notebook.trouble().filter(|_| entry.is_some()),
        entry: entry.map(|entry| entry.text()),
        default_name: made.default_name(),
        code: address.code(),
        address: address.to_string(),
        tabs: made.tabs(before.as_deref()),
        publish: made.publish_address(),
        fairness_tools: made.fairness_tools(),
        remark: converted.then(|| say!("make-converted")),
        name: made.name,
    }))
}

/// The entry's title is the game's name, since the notebook's page can change it too.
fn made_in(entry: &Entry) -> Result<Made> {
    Ok(Made { name: entry.title.clone(), ..Made::read(&entry.record.setup)? })
}
