//! The `notebook` function.

use super::request::{Fields, Given};
use super::{Job, Request};
use crate::activities::study::{Import, RecordSheet};
use crate::activities::{Moment, Record};
use crate::labs::{self, Built};
use crate::notebook::{File, Imported, Notebook, check_size};
use crate::say;
use crate::text::sentences;
use crate::view::Draft;
use asobi_common::input::{at_most, choice};
use asobi_common::{Result, problem};
use serde_json::{Map, Value, json};

type Action = fn(&mut Request, &mut Notebook, &Moment) -> Result<Value>;

/// Each action finishes reading its request before it changes anything.
const ACTIONS: [(&str, Action); 9] = [
    ("export", export),
    ("import", import),
    ("readSheet", read_sheet),
    ("rename", rename),
    ("delete", |request, notebook, _| Ok(json!({ "text": notebook.delete(&only_id(request)?) }))),
    ("restore", |request, notebook, _| only_id(request).map(|id| notebook.restore(&id)).map(|()| json!({}))),
    ("emptyBin", |request, notebook, _| request.finish().map(|()| notebook.empty_bin()).map(|()| json!({}))),
    ("status", |_, notebook, _| Ok(json!({ "unsaved": notebook.has_unsaved() }))),
    ("checkSize", |request, _, _| {
        check_size(request.required("bytes", |given| given.integer(0..=1 << 53))? as u64).map(|()| json!({}))
    }),
];
const MOST_FILES: usize = 1000;

pub fn notebook(request: &mut Request, notebook: &mut Notebook, moment: &mut Moment) -> Result<Job> {
    let names: Vec<_> = ACTIONS.iter().map(|(name, _)| *name).chain(["list"]).collect();
    if let Some((_, action)) = ACTIONS.get(request.required("action", |given| choice(given.text()?, &names))?) {
        return Ok(Job::ready(&action(request, notebook, moment)?));
    }
    let count = request.optional("count", |given| given.integer(0..=1_000_000))?.unwrap_or(30);
    Ok(Job::ready(&notebook.listing(count as usize, true)))
}

fn only_id(request: &mut Request) -> Result<String> {
    let id = request.required("id", Given::string)?;
    request.finish().map(|()| id)
}

fn export(request: &mut Request, notebook: &mut Notebook, _: &Moment) -> Result<Value> {
    let as_code = request.optional("as", |given| choice(given.text()?, &["json", "code"]))? == Some(1);
    let id =
        if as_code { Some(request.required("id", Given::string)?) } else { request.optional("id", Given::string)? };
    let text = match &id {
        Some(id) if as_code => notebook.code(id)?,
        _ => notebook.export(id.as_deref()),
    };
    Ok(json!({ "text": text, "name": notebook.file_name(id.as_deref()) }))
}

/// The `files` of a request, or else its `text`.
pub fn files(request: &mut Request) -> Result<Vec<File>> {
    let read_file = |fields: &mut Fields| {
        Ok(File { name: fields.optional("name", Given::string)?, text: fields.required("text", Given::string)? })
    };
    Ok(match request.optional("files", |given| given.list(1..=MOST_FILES, |file| file.object(read_file)))? {
        Some(files) => files,
        None => vec![File { name: None, text: request.required("text", Given::string)? }],
    })
}

fn import(request: &mut Request, notebook: &mut Notebook, moment: &Moment) -> Result<Value> {
    let files = files(request)?;
    request.finish()?;
    let Imported { added, updated, unreadable, unsaved } = notebook.import(&files, moment.now)?;
    let news = [
        (added > 0).then(|| say!("imported", added = added)),
        (updated > 0).then(|| say!("imported-updates", updated = updated)),
        (added + updated == 0).then(|| say!("imported-nothing")),
        (unsaved > 0)
            .then(|| say!("imported-unsaved", count = unsaved, stored = (added + updated).saturating_sub(unsaved))),
    ];
    let message = sentences(news.into_iter().flatten());
    Ok(json!({ "added": added, "updated": updated, "unreadable": unreadable, "unsaved": unsaved, "message": message }))
}

fn rename(request: &mut Request, notebook: &mut Notebook, _: &Moment) -> Result<Value> {
    let title = request.required("title", |given| Ok(at_most(given.text()?.trim(), 200)?.to_owned()))?;
    let entry = notebook.rename(&only_id(request)?, title).ok_or_else(|| problem!("no-such-entry"))?;
    Ok(json!({ "id": entry.id }))
}

/// Reads a sheet against the study with this `id`, or else against a `setup` or the article's.
fn read_sheet(request: &mut Request, notebook: &mut Notebook, _: &Moment) -> Result<Value> {
    let studies: Vec<_> = labs::all().filter(|activity| activity.tab() == "study").collect();
    let names: Vec<_> = studies.iter().map(|study| study.lab()).collect();
    let activity = studies[request.required("sheet", |given| choice(given.text()?, &names))?];
    let record = request.optional("id", |given| {
        let record = notebook.get(given.text()?).map(|entry| entry.record);
        let is_own = |record: &Record| record.activity == activity.path && record.study().is_some();
        record.filter(is_own).ok_or_else(|| problem!("no-such-entry"))
    })?;
    let setup = match &record {
        Some(record) => record.setup.clone(),
        None => request.optional("setup", Given::draft)?.unwrap_or_default(),
    };
    let study = match activity.read(&setup, None) {
        (_, Some(Built::Study(study))) => study,
        (filled, _) => return Err(filled.problem.expect("a study that was not built was refused")),
    };
    let sheet = RecordSheet::new(study.as_ref());
    let own = record.as_ref().and_then(Record::study).map_or(&[][..], |study| &study.progress.rows);
    let import = Import::read(&sheet, own, &request.required("text", Given::string)?, None)?;
    let typed = |cells: &Draft| -> Map<String, Value> {
        let cell = |key: &str, numeric| match (cells.get(key).map_or("", String::as_str), numeric) {
            (text, true) => text.parse().map_or(Value::Null, Value::Number),
            (text, false) => text.into(),
        };
        sheet.sheet.columns.iter().map(|column| (column.key.clone(), cell(&column.key, column.numeric))).collect()
    };
    let read = &import.read;
    let rows: Vec<_> = read.rows.iter().map(typed).collect();
    let mut reply =
        json!({ "rows": rows, "ignored": read.ignored, "notes": read.notes(), "effect": sheet.effect(&read.rows)? });
    if record.is_some() {
        reply["changes"] = json!(import.changes());
    }
    Ok(reply)
}
