//! The `publish` function, and the page that makes a work.

use super::make::{entry_of, own_games};
use super::request::{Fields, Given};
use super::{Job, Request};
use crate::activities::Moment;
use crate::class::pupils_address;
use crate::labs::game::OWN_LOOK;
use crate::labs::make::{self, Made};
use crate::notebook::Notebook;
use crate::publish::{EDITION, FIRST_KIND, Workshop, is_authored};
use crate::view::{Address, Draft, Link};
use asobi_common::Result;
use asobi_common::input::choice;
use asobi_rules::{MAX_PILES, Spec};
use rand::RngExt;

/// In `kept`, the whole address of the work that was edited last.
const LAST: &str = "last";
const MOST_GAMES_OFFERED: usize = 8;

/// Applies `patch` to the work at `address`. `kept` holds the author's words for each game, which a work begins with.
pub fn workshop(request: &mut Request, notebook: &mut Notebook, _: &mut Moment) -> Result<Job> {
    let patch = request.optional("patch", Given::draft)?.unwrap_or_default();
    let mut settings = request.required("address", settings_in)?;
    let mut kept = request.optional("kept", settings_in)?.unwrap_or_default();
    let recall = |key: &str| kept.get(key).map(|address| Address::parse(address).settings).unwrap_or_default();
    if settings.is_empty() {
        settings = recall(LAST);
    }
    if !settings.contains_key(EDITION) {
        settings.extend(recall(&game_in(&settings, notebook).0));
        new_edition(&mut settings, request);
    }
    let mut shop = Workshop::read(settings, patch);
    let mut settings = Address::parse(&shop.address).settings;
    let (key, made) = game_in(&settings, notebook);
    // A title that is only the game's name must follow that name.
    let name = made.as_ref().map(Made::title);
    settings.retain(|key, text| is_authored(key) && (key != "title" || Some(&*text) != name.as_ref()));
    kept.extend([(LAST.to_owned(), shop.address.clone()), (key, Address::new("", settings).to_string())]);
    shop.kept = Address::new("", kept).to_string();
    if let Some(made) = made {
        let others = own_games(notebook).map(|(own, _)| own).filter(|own| !own.is(&made) && own.design.check().is_ok());
        let link = |own: Made| Link { label: own.title(), address: own.publish_address() };
        shop.games = others.take(MOST_GAMES_OFFERED).map(link).collect();
    }
    Ok(Job::ready(&shop))
}

/// What tells a work's game from others, however its rule changes, and the game if it was made in the workshop.
fn game_in(settings: &Draft, notebook: &Notebook) -> (String, Option<Made>) {
    let kind = settings.get("kind").map_or(FIRST_KIND, String::as_str);
    match Made::read(settings).ok().filter(|_| kind == make::PLAY) {
        Some(made) => (entry_of(&made, notebook).map_or_else(|| made.design.to_string(), |entry| entry.id), Some(made)),
        None => (kind.to_owned(), None),
    }
}

fn new_edition(settings: &mut Draft, request: &mut Request) {
    settings.insert(EDITION.to_owned(), format!("{:08x}", request.entropy.random::<u32>()));
}

/// The page of the work that a workshop's address describes.
pub fn workshop_page(request: &mut Request) -> Result<Job> {
    Ok(Job::ready(&Workshop::read(request.required("address", settings_in)?, Draft::new()).page()?))
}

fn settings_in(given: Given) -> Result<Draft> {
    Ok(Address::parse(given.text()?).settings)
}

/// The request's fields become the workshop's, which checks them. A study's page is followed by its link's hash.
pub fn publish(request: &mut Request) -> Result<Job> {
    let games = ["nim", "parity", "othello", "dice", "custom"];
    let game = games[request.required("game", |given| choice(given.text()?, &games))?];
    let tab = if request.optional("study", Given::flag)? == Some(true) { "study" } else { "play" };
    let mut settings = request.optional("setup", Given::draft)?.unwrap_or_default();
    settings.insert("kind".to_owned(), format!("{}/{tab}", if game == "custom" { "make" } else { game }));
    settings.insert("title".to_owned(), request.required("title", Given::string)?);
    copy(request, &["author", "howTo", "theme", "computers", "remix"], &mut settings)?;
    let mut look = Draft::new();
    copy(request, &["signs", "rivals", "winLine", "lossLine", "tools"], &mut look)?;
    settings.extend(look.into_iter().map(|(key, value)| (format!("{OWN_LOOK}.{key}"), value)));
    match game {
        "custom" => {
            let spec = request.required("rule", |given| Spec::from_json(given.0))?;
            settings.insert("rule".to_owned(), spec.to_string());
        }
        "nim" => copy(request, &["stones", "take", "last", "seatCount"], &mut settings)?,
        "parity" => {
            copy(request, &["take", "last"], &mut settings)?;
            let piles = request.optional("piles", |given| given.list(1..=MAX_PILES, |pile| Ok(pile.typed())))?;
            settings.extend(piles.map(|piles| ("piles".to_owned(), piles.join(", "))));
        }
        "othello" => drop(request.optional("rule", |given| given.object(|rule| othello_rule(rule, &mut settings)))?),
        _ => settings.extend(request.optional("expression", Given::string)?.map(|roll| ("roll".to_owned(), roll))),
    }
    request.finish()?;
    new_edition(&mut settings, request);
    let link = (tab == "study").then(|| pupils_address(settings.clone()));
    let [before, after] = Workshop::read(settings, Draft::new()).page()?;
    Ok(Job::ready(&(before, after, link)))
}

fn othello_rule(rule: &mut Fields, settings: &mut Draft) -> Result<()> {
    copy(rule, &["size", "corners", "komi", "empties"], settings)?;
    let double_move = |fields: &mut Fields| {
        Ok([fields.required("side", Given::string)?, fields.required("turn", |turn| Ok(turn.typed()))?])
    };
    let [side, turn] =
        rule.optional("doubleMove", |given| given.object(double_move))?.unwrap_or(["none".to_owned(), String::new()]);
    settings.extend([("double".to_owned(), side), ("turn".to_owned(), turn)]);
    Ok(())
}

fn copy(fields: &mut Fields, names: &[&'static str], settings: &mut Draft) -> Result<()> {
    for name in names {
        settings.extend(fields.optional(name, |given| Ok(given.typed()))?.map(|value| ((*name).to_owned(), value)));
    }
    Ok(())
}
