//! The `notebook` function.

use super::request::{Fields, Given};
use super::{Job, Request};
use crate::activities::Moment;
use crate::labs::{self, Built};
use crate::notebook::{File, Notebook, check_size};
use crate::say;
use crate::text::sentences;
use crate::view::Draft;
use asobi_common::input::{at_most, choice};
use asobi_common::{Result, problem};
use serde_json::{Map, Value, json};

const ACTIONS: [&str; 7] = ["export", "import", "readSheet", "list", "rename", "delete", "checkSize"];
const MOST_FILES: usize = 1000;

pub fn notebook(request: &mut Request, notebook: &mut Notebook, moment: &mut Moment) -> Result<Job> {
    let action = ACTIONS[request.required("action", |given| choice(given.text()?, &ACTIONS))?];
    // Each action finishes reading its request before it changes anything.
    let reply = match action {
        "export" => {
            let id = request.optional("id", Given::string)?;
            json!({ "text": notebook.export(id.as_deref()) })
        }
        "import" => {
            let files =
                match request.optional("files", |given| given.list(1..=MOST_FILES, |file| file.object(read_file)))? {
                    Some(files) => files,
                    None => vec![File { name: None, text: request.required("text", Given::string)? }],
                };
            request.finish()?;
            let done = notebook.import(&files)?;
            let news = [
                (done.added > 0).then(|| say!("imported", added = done.added)),
                (done.updated > 0).then(|| say!("imported-updates", updated = done.updated)),
                (done.added + done.updated == 0).then(|| say!("imported-nothing")),
            ];
            let message = sentences(news.into_iter().flatten());
            json!({ "added": done.added, "updated": done.updated, "unreadable": done.unreadable, "message": message })
        }
        "readSheet" => read_sheet(request)?,
        "list" => {
            let count = request.optional("count", |given| given.integer(0..=1_000_000))?.unwrap_or(30);
            return Ok(Job::ready(&notebook.listing(count as usize, true)));
        }
        "rename" => {
            let id = request.required("id", Given::string)?;
            let mut entry = notebook.get(&id).ok_or_else(|| problem!("no-such-entry"))?;
            entry.title = request.required("title", |given| Ok(at_most(given.text()?.trim(), 200)?.to_owned()))?;
            request.finish()?;
            json!({ "id": notebook.save(entry, moment).id })
        }
        "delete" => {
            let id = request.required("id", Given::string)?;
            request.finish()?;
            json!({ "text": notebook.delete(&id) })
        }
        _ => {
            check_size(request.required("bytes", |given| given.integer(0..=1 << 53))? as u64)?;
            json!({})
        }
    };
    Ok(Job::ready(&reply))
}

fn read_file(fields: &mut Fields) -> Result<File> {
    Ok(File { name: fields.optional("name", Given::string)?, text: fields.required("text", Given::string)? })
}

/// Reads a sheet against a study's `setup`, or else the article's.
fn read_sheet(request: &mut Request) -> Result<Value> {
    let studies: Vec<_> = labs::all().filter(|activity| activity.tab() == "study").collect();
    let names: Vec<_> = studies.iter().map(|study| study.lab()).collect();
    let activity = studies[request.required("sheet", |given| choice(given.text()?, &names))?];
    let setup = request.optional("setup", Given::draft)?.unwrap_or_default();
    let study = match activity.read(&setup, None) {
        (_, Some(Built::Study(study))) => study,
        (filled, _) => return Err(filled.problem.expect("a study that was not built was refused")),
    };
    let sheet = study.sheet();
    let typed = |cells: &Draft| {
        let cell = |key: &str, numeric| match (cells.get(key).map_or("", String::as_str), numeric) {
            (text, true) => text.parse().map_or(Value::Null, Value::Number),
            (text, false) => text.into(),
        };
        sheet.columns.iter().map(|column| (column.key.clone(), cell(&column.key, column.numeric))).collect()
    };
    let read = request.required("text", Given::string).and_then(|text| sheet.read(&text))?;
    let rows: Vec<Map<String, Value>> = read.iter().map(typed).collect();
    let effect = study.effect(&read.into_iter().map(labs::Row::new).collect::<Vec<_>>());
    Ok(json!({ "rows": rows, "effect": effect }))
}
