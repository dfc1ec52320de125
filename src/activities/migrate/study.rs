//! A study of format 1, whose rows and state were maps of text.

use super::OldRecord;
use crate::activities::Body;
use crate::activities::game::Played;
use crate::activities::pool::{Member, PoolRecord, Scope};
use crate::activities::study::{Correction, OpenGame, StudyRecord, row_id};
use crate::labs::{self, Built, Json, Progress, Row, Task};
use crate::view::{Draft, Form};
use serde::Deserialize;
use serde_json::{Value, json};
use std::mem::take;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct OldProgress {
    rows: Vec<OldRow>,
    state: Cells,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldRow {
    cells: Cells,
    #[serde(default)]
    notes: Draft,
    #[serde(default)]
    source: String,
}

/// Each value is in its plain spelling.
#[derive(Default, Deserialize)]
struct Cells(Draft);

impl Cells {
    fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    fn number(&self, key: &str) -> Option<u32> {
        self.text(key).parse().ok()
    }

    /// Whether a cell that is not empty is `value`.
    fn is(&self, key: &str, value: &str) -> Option<bool> {
        (!self.text(key).is_empty()).then(|| self.text(key) == value)
    }

    fn marks(&self, key: &str) -> Vec<bool> {
        self.text(key).chars().map(|mark| mark == '○').collect()
    }
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// The piles of `15` or `15 (3+5+7)`.
fn piles(text: &str) -> Vec<u32> {
    numbers(text.rsplit('(').next().unwrap_or(text))
}

fn nim_row(cells: &Cells) -> Value {
    let seats = ["seat1", "seat2", "seat3"].map(|key| cells.text(key));
    let result = match numbers(cells.text("takes")) {
        takes if takes.is_empty() => {
            let named = seats.iter().position(|name| *name == cells.text("loser"));
            json!({ "loser": named.unwrap_or(seats.len()) })
        }
        takes => json!({ "takes": takes }),
    };
    let (talk, note) = (cells.text("talk") == "yes", cells.text("note"));
    json!({ "number": cells.number("number"), "seats": seats, "result": result, "talk": talk, "note": note })
}

fn reversi_row(cells: &Cells) -> Value {
    let mut row = json!({ "number": cells.number("number") });
    for key in ["condition", "blackPlayer", "note", "transcript"] {
        row[key] = cells.text(key).into();
    }
    for key in ["black", "white"] {
        row[key] = cells.text(key).parse::<u8>().unwrap_or(0).into();
    }
    row
}

fn noticing_row(cells: &Cells) -> Value {
    let result = match cells.text("takes") {
        takes if takes.is_empty() || cells.text("side").is_empty() => {
            json!({ "written": { "won": cells.is("result", "won"), "length": cells.number("length") } })
        }
        takes => json!({ "takes": takes }),
    };
    let asked = cells.text("quizPiles").split([',', '、', '/', ';']).map(piles).filter(|piles| !piles.is_empty());
    let said = cells.marks("quizAnswers");
    let from = cells.number("from").map(|game| json!({ "game": game }));
    json!({
        "participant": cells.text("participant"),
        "group": usize::from(cells.text("group") == "B"),
        "number": cells.number("number").unwrap_or(0),
        "piles": piles(cells.text("piles")),
        "first": cells.is("side", "first"),
        "result": result,
        "answer": cells.text("answer"),
        "closing": {
            "asked": asked.collect::<Vec<_>>(),
            "score": cells.number("score").filter(|_| said.is_empty()),
            "said": said,
            "explanation": cells.text("explanation"),
            "explained": cells.is("explained", "yes"),
            "from": from.or(cells.is("from", "none").map(|_| "never".into())),
        },
    })
}

fn noticing_state(state: &Cells) -> Value {
    match (state.text("phase"), state.number("closedAt")) {
        (phase @ ("rules" | "games"), _) => json!({ "participant": {
            "participant": state.text("participant"),
            "group": usize::from(state.text("group") == "B"),
            "knowsRules": phase == "games",
            "choseFirst": state.is("side", "first"),
            "said": state.marks("marks"),
        } }),
        ("thanks", _) => json!("leaving"),
        (_, Some(rows)) => json!({ "closed": rows }),
        _ => json!("organiser"),
    }
}

fn progress(old: &OldRecord) -> Progress {
    let (lab, OldProgress { rows, state }) = (old.activity.split('/').next(), &old.progress);
    let row = |(index, OldRow { cells, notes, source }): (usize, &OldRow)| {
        let data = match lab {
            Some("nim") => nim_row(cells),
            Some("othello") => reversi_row(cells),
            _ => noticing_row(cells),
        };
        let mut notes = notes.clone();
        // The cell repeated the notes in words, unless it was all that an import had brought.
        if notes.is_empty() && !cells.text("moveNotes").is_empty() {
            notes.insert("loose".to_owned(), cells.text("moveNotes").to_owned());
        }
        Row { id: row_id(old.seed, index + 1), source: source.clone(), data: Json::of(&data), notes }
    };
    let state = match lab {
        Some("nim") => Value::Null,
        Some("othello") => {
            let noted = rows.iter().rposition(|row| state.is("noted", row.cells.text("number")) == Some(true));
            let noted = noted.map(|index| row_id(old.seed, index + 1)).unwrap_or_default();
            json!({ "place": state.0.get("where"), "noted": noted })
        }
        _ => noticing_state(state),
    };
    Progress { rows: rows.iter().enumerate().map(row).collect(), state: Json::of(&state) }
}

/// The key of the stage's game, if the moves were made in that game. Rows typed meanwhile may have moved the plan on.
fn key_of_game(old: &OldRecord, progress: &Progress, pinned: &Draft) -> Option<String> {
    let activity = labs::find(&old.activity)?;
    let Built::Study(study) = activity.read(&old.setup, None).1? else { return None };
    let stage = study.stage(progress, &mut Form::new(activity.lab(), "field", &Draft::new())).ok()?;
    let Task::Play { key, setup, .. } = stage.task else { return None };
    // Only Nim's seats are told by their names. Elsewhere a name may just be in another language.
    let mut compared = setup.iter().filter(|(key, _)| activity.lab() == "nim" || !key.ends_with(".name"));
    compared.all(|(key, value)| pinned.get(key).is_none_or(|own| own == value)).then_some(key)
}

pub fn migrate(old: &mut OldRecord) -> Body {
    let progress = progress(old);
    if old.pool {
        let member = |rows: &[Row]| {
            let name = rows[0].source.clone();
            Member { id: rows[0].id.clone(), name, rows: rows.to_vec(), ..Member::default() }
        };
        let members = progress.rows.chunk_by(|one, next| one.source == next.source).map(member).collect();
        return Body::Pool(PoolRecord { members, ..PoolRecord::new(Scope::Snapshot) });
    }
    let played = Played { moves: take(&mut old.game.moves), notes: take(&mut old.game.notes) };
    let setup = old.game.setup.take().unwrap_or_default();
    let game = (!played.moves.is_empty()).then(|| OpenGame {
        key: key_of_game(old, &progress, &setup).unwrap_or_default(),
        setup,
        played,
    });
    let mut new_row = take(&mut old.typed_row);
    new_row.remove("moveNotes");
    let corrected = new_row.remove("corrects").and_then(|index| progress.rows.get(index.parse::<usize>().ok()?));
    let correction = corrected.map(|row| Correction { id: row.id.clone(), cells: take(&mut new_row) });
    Body::Study(Box::new(StudyRecord {
        prediction: old.take_prediction(),
        ids: progress.rows.len(),
        progress,
        games: game.into_iter().collect(),
        answers: take(&mut old.answers),
        new_row,
        correction,
        ..StudyRecord::default()
    }))
}
