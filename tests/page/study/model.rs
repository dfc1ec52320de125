//! Random edits, exports, spreadsheet changes, imports, renames and reloads, against a plain list of games.

use super::records::begun;
use crate::tab::Tab;
use asobi_common::stats::{Generator, Seed};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::json;

/// The columns of Nim's sheet.
const NUMBER: usize = 0;
const SEATS: std::ops::Range<usize> = 1..4;
const TAKES: usize = 4;
const LOSER_SEAT: usize = 5;
const LOSER: usize = 6;
const NOTE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    number: u32,
    seats: Vec<String>,
    loser: String,
    note: String,
}

impl Game {
    fn read(cells: &[String]) -> Self {
        let (number, seats) = (cells[NUMBER].parse().unwrap(), cells[SEATS].to_vec());
        Self { number, seats, loser: cells[LOSER].clone(), note: cells[NOTE].clone() }
    }
}

struct Model {
    tab: Tab,
    games: Vec<Game>,
    names: Vec<String>,
    generator: Generator,
}

impl Model {
    fn below(&mut self, count: usize) -> usize {
        self.generator.random_range(0..count as u32) as usize
    }

    /// Text that a spreadsheet would like to change.
    fn note(&mut self) -> String {
        ["03", "1-3", "=1+1", "a, \"b\"", "メモ", ""][self.below(6)].to_owned()
    }

    fn free_number(&self) -> u32 {
        (1..).find(|number| self.games.iter().all(|game| game.number != *number)).unwrap()
    }

    fn place_of(&self, game: &Game) -> usize {
        self.tab.rows().iter().position(|cells| Game::read(cells) == *game).unwrap()
    }

    fn play(&mut self) {
        let number = self.free_number();
        if number <= 6 {
            let (takes, loser) = [("3", 0), ("2 1", 1), ("1 1 1", 2)][self.below(3)];
            let seats: Vec<String> = (0..3).map(|seat| self.names[(seat + 7 - number as usize) % 3].clone()).collect();
            self.tab.act(json!({ "revisit": null })).play(takes);
            self.games.push(Game { number, loser: seats[loser].clone(), seats, note: String::new() });
        }
    }

    fn type_row(&mut self) {
        let (number, loser, note, seats) = (self.below(9) as u32 + 1, self.below(3), self.note(), self.names.clone());
        let cells = json!({ "number": number.to_string(), "seat1": seats[0], "seat2": seats[1], "seat3": seats[2],
            "loserSeat": (loser + 1).to_string(), "note": note });
        self.tab.act(json!({ "typeRow": cells })).act(json!("saveRow"));
        if self.games.iter().any(|game| game.number == number) {
            self.tab.act(json!({ "saveAnyway": "replace" }));
            self.games.retain(|game| game.number != number);
        }
        self.games.push(Game { number, loser: seats[loser].clone(), seats, note });
    }

    fn correct(&mut self, index: usize) {
        let (place, note) = (self.place_of(&self.games[index]), self.note());
        self.tab.on_row("editRow", place).act(json!({ "typeRow": { "note": note } })).act(json!("saveRow"));
        self.games[index].note = note;
    }

    fn remove(&mut self, index: usize) {
        let (before, place) = (self.games.clone(), self.place_of(&self.games[index]));
        self.tab.on_row("removeRow", place);
        self.games.remove(index);
        self.perhaps_undo(before);
    }

    fn perhaps_undo(&mut self, before: Vec<Game>) {
        if self.below(3) == 0 && sorted(&before) != sorted(&self.games) {
            let last = self.tab.reload().screen()["study"]["editor"]["history"].as_array().unwrap().len() - 1;
            self.tab.act(json!({ "revert": last }));
            self.games = before;
        }
    }

    fn rename(&mut self, step: usize) {
        let person = self.below(3);
        let (to, from) = (format!("子{step}"), self.names[person].clone());
        self.tab.act(json!({ "rename": { "source": "", "from": from, "to": to } }));
        let in_games = self.games.iter_mut().flat_map(|game| game.seats.iter_mut().chain([&mut game.loser]));
        in_games.chain(&mut self.names).filter(|name| **name == from).for_each(|name| name.clone_from(&to));
    }

    /// Sorts the export, changes a loser and a number, deletes a row or copies one, and imports it.
    fn go_through_a_spreadsheet(&mut self) {
        let (sheet, before) = (self.tab.sheet(), self.games.clone());
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(sheet.as_bytes());
        let mut rows: Vec<Vec<String>> =
            reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect();
        rows[1..].shuffle(&mut self.generator);
        let index = self.games.iter().position(|game| game.number.to_string() == rows[1][NUMBER]).unwrap();
        let (loser, number, replaces) = (self.below(3), self.free_number(), self.below(2) == 0);
        match self.below(4) {
            0 => {
                self.games[index].loser = self.games[index].seats[loser].clone();
                (rows[1][TAKES], rows[1][LOSER_SEAT]) = Default::default();
                rows[1][LOSER].clone_from(&self.games[index].loser);
            }
            1 => (self.games[index].number, rows[1][NUMBER]) = (number, number.to_string()),
            2 => {
                self.games.push(Game { number, ..self.games[index].clone() });
                rows.insert(1, [&[number.to_string()], &rows[1][1..]].concat());
            }
            _ if rows.len() > 2 => {
                rows.remove(1);
                self.games.retain(|game| !replaces || *game != before[index]);
            }
            _ => {}
        }
        let mut writer = csv::Writer::from_writer(Vec::new());
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        self.tab.act(json!({ "importRows": { "text": text, "way": if replaces { "replace" } else { "merge" } } }));
        self.perhaps_undo(before);
    }

    fn move_to_another_device(&mut self) {
        let code = self.tab.notebook(json!({ "action": "export", "id": self.tab.visit["id"], "as": "code" }));
        let mut other = Tab::at("#/nim/study");
        other.notebook(json!({ "action": "import", "text": code["text"] }));
        other.open(self.tab.visit["address"].as_str().unwrap()).unwrap();
        self.tab = other;
    }

    fn check(&self) {
        let shown: Vec<Game> = self.tab.rows().iter().map(|cells| Game::read(cells)).collect();
        assert_eq!(sorted(&shown), sorted(&self.games));
        if !self.games.is_empty() {
            let losses =
                |seat: usize| self.games.iter().filter(|game| game.seats[seat] == game.loser).count().to_string();
            let table = &self.tab.report("results")[0]["tables"][0]["rows"];
            assert_eq!([0, 1, 2].map(|seat| table[seat][1].as_str().unwrap()), [0, 1, 2].map(losses));
        }
    }
}

fn sorted(games: &[Game]) -> Vec<Game> {
    let mut games = games.to_vec();
    games.sort();
    games
}

#[test]
fn the_sheet_and_its_counts_equal_a_plain_list_after_every_step() {
    for seed in 0..6 {
        let names = ["A", "B", "C"].map(str::to_owned).into();
        let (tab, generator) = (begun("#/nim/study?stones=3"), Seed(seed).stream(0));
        let mut model = Model { tab, games: Vec::new(), names, generator };
        for step in 0..50 {
            let index = model.below(model.games.len().max(1));
            match model.below(11) {
                0 | 1 => model.play(),
                2 => model.type_row(),
                3 => model.rename(step),
                4 => drop(model.tab.reload()),
                5 => model.move_to_another_device(),
                _ if model.games.is_empty() => model.play(),
                6 => model.correct(index),
                7 => model.remove(index),
                _ => model.go_through_a_spreadsheet(),
            }
            model.check();
        }
    }
}
