//! What the workshop's pages ask for: the gallery, and a game on the editor's table.

use super::request::Given;
use super::{Job, Request};
use crate::activities::design::DesignRecord;
use crate::activities::{Body, Focus, Moment, Record, Session};
use crate::labs;
use crate::labs::make::{self, Edit, Editor, Exhibit, Made};
use crate::notebook::{Entry, Notebook, Visit};
use crate::say;
use crate::view::{Address, Control, Draft, Link, draft};
use asobi_common::stats::Seed;
use asobi_common::{Result, problem};
use asobi_rules::Spec;
use serde::Serialize;

/// The gallery shows this many of the user's own games. The notebook lists them all.
const OWN_GAMES_SHOWN: usize = 4;
/// The most of their games, and of one game's earlier rules, in a list to choose from.
const MOST_LISTED: usize = 20;
/// How many edits can be undone.
const MOST_UNDONE: usize = 200;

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
    can_undo: bool,
    /// The Reversi lab's way to make this game fair, if it is that lab's.
    komi: Option<Link>,
    /// Why the address did not open as it said.
    remark: Option<String>,
    /// Why this will not be kept.
    trouble: Option<String>,
}

pub fn gallery(_: &mut Request, notebook: &mut Notebook, _: &mut Moment) -> Result<Job> {
    let mut own: Vec<_> = own_games(notebook).take(OWN_GAMES_SHOWN + 1).map(|(made, _)| Exhibit::own(&made)).collect();
    let more = own.len() > OWN_GAMES_SHOWN;
    own.truncate(OWN_GAMES_SHOWN);
    Ok(Job::ready(&Gallery { own, more, games: make::gallery() }))
}

/// Opens `address`, then applies an `edit` or a new `name` and keeps the result in `entry`, or else in a new entry.
/// An edit that `continues` the last one is undone with it, by `undo`. With `copy` it goes on under another name, in an entry of its own.
pub fn workbench(request: &mut Request, notebook: &mut Notebook, moment: &mut Moment) -> Result<Job> {
    let settings = request.required("address", |given| Ok(Address::parse(given.text()?).settings))?;
    let held = request.optional("entry", |given| Entry::parse(given.text()?).map_err(|_| problem!("not-an-object")))?;
    let (edit, name) = (request.optional("edit", Given::typed_as::<Edit>)?, request.optional("name", Given::string)?);
    let mut flag = |name| request.optional(name, Given::flag).map(|flag| flag == Some(true));
    let (copy, undo, continues) = (flag("copy")?, flag("undo")?, flag("continues")?);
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
    let mut entry = held.or(named).or_else(|| entry_of(&made, notebook));
    let mut past = entry.as_ref().map(past_of).unwrap_or_default();

    let opened = made.clone();
    if let Some(edit) = edit.clone().or_else(|| past.pop_if(|_| undo).map(Edit::Rule)) {
        edit.apply(&mut made.design)?;
        made.make_editable()?;
    }
    if made.design != opened.design && !undo && !continues {
        past.push(opened.design.to_string());
        past.drain(..past.len().saturating_sub(MOST_UNDONE));
    }
    // An edit to an old version begins another game, which must not look like the one that it came from.
    let is_taken = |name: &str| !name.is_empty() && own_games(notebook).any(|(own, _)| own.name == name);
    if let Some(name) = name {
        made.rename(&name)?;
    } else if copy || (entry.is_none() && made != opened && is_taken(made.name.trim())) {
        entry = None;
        let numbered = |number: usize| say!("make-copy-name", name = made.title(), number = number);
        made.rename(&(2..).map(numbered).find(|name| !is_taken(name)).expect("the games are finite"))?;
    }
    if made != opened || undo && entry.is_some() {
        let activity = labs::find(make::EDIT).expect("the editor is an activity");
        let body = Body::Design(DesignRecord { past: past.clone() });
        let record = Record { body, ..Record::blank(activity, made.settings(), Seed(0)) };
        let earlier = entry.unwrap_or_else(|| Entry::new(record.clone()));
        entry = Some(notebook.save(Entry { title: made.name.trim().to_owned(), record, ..earlier }, moment));
    }

    let mut tabs = made.tabs();
    if let Some(game) = notebook.latest(make::PLAY).filter(|game| is_under_way(game, &made)) {
        tabs[0] = Link::new(tabs[0].label.clone(), make::PLAY, draft(&[("entry", &game.id)]));
    }
    let address = Address::new(make::EDIT, made.settings());
    Ok(Job::ready(&Workbench {
        editor: Editor::new(&made.design, &opened.design, edit.as_ref()),
        id: entry.as_ref().map(|entry| entry.id.clone()).unwrap_or_default(),
        trouble: notebook.trouble().filter(|_| entry.is_some()),
        entry: entry.map(|entry| entry.text()),
        default_name: made.default_name(),
        code: address.code(),
        address: address.to_string(),
        tabs,
        publish: made.publish_address(),
        can_undo: !past.is_empty(),
        komi: make::komi_link(&made.design),
        remark: converted.then(|| say!("make-converted")),
        name: made.name,
    }))
}

/// The comparison opens on the rule as it was before the last edit, unless its address says otherwise.
pub fn compare_with_last(address: &mut Address, notebook: &Notebook) {
    let is_open = address.path == make::EXPLORE && !address.settings.contains_key("before");
    if let Some(last) = is_open.then(|| earlier_rules(&address.settings, notebook).into_iter().next()).flatten() {
        address.settings.entry(make::OTHER.to_owned()).or_insert(last);
    }
}

/// Lets the comparison choose among the game's earlier rules and the user's other games.
pub fn with_own_games(mut visit: Visit, notebook: &Notebook) -> Visit {
    let Address { path, settings } = Address::parse(&visit.address);
    let field = visit.screen.setup.iter_mut().find(|field| path == make::EXPLORE && field.key == make::OTHER);
    if let (Some(Control::Choice { options }), Ok(made)) =
        (field.map(|field| &mut field.control), Made::read(&settings))
    {
        let others = own_games(notebook).filter(|(other, _)| !other.is(&made)).take(MOST_LISTED);
        let mut values = earlier_rules(&settings, notebook);
        values.extend(others.map(|(other, _)| make::rival(&other)));
        options.retain(|option| !values.contains(&option.value));
        // Two versions may differ only in their picture, and two games may have no name.
        let own = values.iter().filter_map(|value| make::offer(value, &made.design));
        for (place, mut option) in own.enumerate() {
            option.label = format!("{}. {}", place + 1, option.label);
            options.insert(place, option);
        }
    }
    visit
}

/// The different rules that could be played before the game became what it is: the latest few, then the first.
fn earlier_rules(settings: &Draft, notebook: &Notebook) -> Vec<String> {
    let Ok(made) = Made::read(settings) else { return Vec::new() };
    let (past, mut rules) = (entry_of(&made, notebook).as_ref().map(past_of).unwrap_or_default(), Vec::new());
    for rule in past.iter().rev().take(MOST_LISTED).chain(past.first()) {
        if !rules.contains(rule) && *rule != made.design.to_string() && rule.parse::<Spec>().is_ok() {
            rules.push(rule.clone());
        }
    }
    rules
}

/// The games in the notebook, newest first.
pub fn own_games(notebook: &Notebook) -> impl Iterator<Item = (Made, Entry)> {
    notebook.entries_of(make::EDIT).filter_map(|entry| Some((made_in(&entry).ok()?, entry)))
}

/// The entry that has this rule and this name.
pub fn entry_of(made: &Made, notebook: &Notebook) -> Option<Entry> {
    own_games(notebook).find(|(own, _)| own.is(made)).map(|(_, entry)| entry)
}

fn past_of(entry: &Entry) -> Vec<String> {
    if let Body::Design(design) = &entry.record.body { design.past.clone() } else { Vec::new() }
}

fn is_under_way(game: &Entry, made: &Made) -> bool {
    Made::read(&game.record.setup).is_ok_and(|played| played.is(made))
        && Session::resume(game.record.clone(), Focus::default()).is_ok_and(|session| session.is_unfinished())
}

/// The entry's title is the game's name, since the notebook's page can change it too.
fn made_in(entry: &Entry) -> Result<Made> {
    Ok(Made { name: entry.title.clone(), ..Made::read(&entry.record.setup)? })
}
