//! The `publish` function, and the page that makes a work.

use super::request::{Fields, Given};
use super::{Job, Request};
use crate::class::pupils_address;
use crate::labs::game::OWN_LOOK;
use crate::publish::{EDITION, Workshop};
use crate::view::{Address, Draft};
use asobi_common::Result;
use asobi_common::input::choice;
use asobi_rules::{MAX_PILES, Spec};
use rand::RngExt;

pub fn workshop(request: &mut Request) -> Result<Job> {
    let patch = request.optional("patch", Given::draft)?.unwrap_or_default();
    let mut settings = request.required("address", settings_in)?;
    if !settings.contains_key(EDITION) {
        new_edition(&mut settings, request);
    }
    Ok(Job::ready(&Workshop::read(settings, patch)))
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
