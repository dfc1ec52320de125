//! Three people play in rotating seats, silent and talking, and the sheet fills itself.

use super::fields::{self, ARTICLE_STONES, Rules, seat_names};
use super::play::{self, MOST_STONES};
use crate::labs::stones::take_rule;
use crate::labs::{Built, Guesses, Predictable, Progress, Protocol, Row, Stage, Study, Task, cell, first_open, person};
use crate::say;
use crate::text::letter;
use crate::view::{Choice, Column, Draft, Form, Report, Section, Table, draft};
use asobi_analysis::stones::{Goal, LineUp, Player};
use asobi_common::stats::Effect;
use asobi_common::{Result, input, problem};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::rc::Rc;

pub const SEAT_KEYS: [&str; 3] = ["seat1", "seat2", "seat3"];
/// The person in each seat. In the first three B always follows A; the last three turn that round.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [2, 0, 1], [1, 2, 0], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

pub struct NimStudy {
    pub line_up: LineUp,
    pub names: Vec<String>,
    /// Each game's order, and whether talking is allowed.
    games: Vec<([usize; 3], bool)>,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let names: Vec<String> =
        (0..3).map(|person| form.name(&format!("person{}", person + 1), &letter(person))).collect();
    if let Some(twin) = (1..3).find(|&person| names[..person].contains(&names[person])) {
        form.refuse(&format!("person{}", twin + 1), problem!("nim-same-name"));
    }
    let games = match form.worded("plan", "nim-plan", &["3", "6", "12"], "6").parse().unwrap_or(6) {
        // Each order is played once each way, and which way comes first alternates, so practice favours neither.
        12 => (0..12).map(|game: usize| (ORDERS[game / 2], game.div_ceil(2) % 2 == 1)).collect(),
        count => (0..count).map(|game| (ORDERS[game % 3], game >= 3)).collect(),
    };
    let stones = form.integer("stones", 1..=MOST_STONES, ARTICLE_STONES) as u32;
    let rules = Rules { take: form.advanced(|form| take_rule(form, "1-3"))?, goal: Goal::LastLoses };
    let line_up = rules.line_up(form, stones, &[Player::Random; 3])?;
    Some(Built::Study(Rc::new(NimStudy { line_up, names, games })))
}

/// One game on the sheet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NimRow {
    pub number: Option<u32>,
    /// The person in each seat.
    pub seats: [String; 3],
    pub result: Outcome,
    pub talk: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

/// What is known of how a game went.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// Every take, from which the loser follows.
    Takes(Vec<u32>),
    /// Only the seat that lost, from 0.
    Loser(usize),
}

impl Outcome {
    pub fn loser(&self) -> usize {
        match self {
            Self::Takes(takes) => (takes.len() + 2) % 3,
            Self::Loser(seat) => *seat,
        }
    }
}

/// The takes of a whole game, or none where only the loser was written down.
pub struct Takes(pub Vec<u32>);

impl fmt::Display for Takes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Commas or dashes would let a spreadsheet read the cell as a number or a date.
        out.write_str(&self.0.iter().map(u32::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl NimStudy {
    pub fn read_takes(&self, text: &str) -> Result<Takes> {
        let folded = input::fold(input::at_most(text, 5000)?);
        let mut words: Vec<String> = folded
            .split([' ', ',', '、', '-', '→', '>', '/', '・', '.', ';', '+', '個'])
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect();
        // Where no take has two digits, `3123` can only be four takes.
        if self.line_up.legal(self.line_up.stones()).iter().all(|&take| take < 10) && words.len() == 1 {
            words = words[0].chars().map(String::from).collect();
        }
        let takes = play::takes(&words).map_err(|_| problem!("nim-takes-unreadable"))?;
        let position = play::replay(&self.line_up, &takes)?;
        if !takes.is_empty() && !position.is_over(self.line_up.rule()) {
            return Err(problem!("nim-takes-unfinished", stones = self.line_up.stones(), left = position.stones()));
        }
        Ok(Takes(takes))
    }

    fn play_setup(&self, seats: &[String; 3]) -> Draft {
        let mut setup = fields::settings(&self.line_up, "", self.line_up.stones(), &[]);
        setup.insert("seatCount".to_owned(), seats.len().to_string());
        setup.extend(seats.iter().enumerate().map(|(seat, name)| (format!("p{}.name", seat + 1), name.clone())));
        setup
    }

    /// The row that the plan's game with this index gets.
    fn planned(&self, game: usize, result: Outcome) -> NimRow {
        let (order, talk) = self.games[game];
        let seats = order.map(|person| self.names[person].clone());
        NimRow { number: Some(game as u32 + 1), seats, result, talk, note: String::new() }
    }

    fn planned_cells(&self, game: usize) -> Draft {
        Protocol::cells(self, &self.planned(game, Outcome::Takes(Vec::new())))
    }

    fn next_game(&self, rows: &[Row<NimRow>]) -> Option<usize> {
        first_open(self.games.len(), rows, |row| row.number)
    }
}

impl Predictable for NimStudy {
    fn ask(&self, form: &mut Form) {
        let tie = || Some(Choice::worded(super::summary::TIE, "nim-tie"));
        fields::seat_choice(form, "worstSeat", seat_names(3), tie());
        fields::seat_choice(form, "worstPerson", self.names.clone(), tie());
    }
}

impl Protocol for NimStudy {
    type Row = NimRow;
    type State = ();

    const LAB: &'static str = "nim";

    fn preview(&self) -> Report {
        let mut plan = Section::new(String::new(), say!("nim-plan-finding", games = self.games.len()));
        plan.notes.push(say!("nim-materials", stones = self.line_up.stones()));
        plan.warnings.extend(
            (self.games.len() < 12)
                .then(|| say!("nim-plan-confounded", first = &self.names[0], second = &self.names[1])),
        );
        let sheet = self.sheet();
        let planned = |cells: Vec<String>| [&cells[..4], &cells[7..8]].concat();
        plan.tables.push(Table::new(
            say!("step-plan"),
            planned(sheet.headings()),
            Protocol::plan(self).iter().map(|cells| planned(sheet.shown(cells))).collect(),
        ));
        // Its notes hold the seats' odds, which the prediction is about to ask for.
        let check =
            Section { title: say!("nim-check-title"), notes: Vec::new(), ..super::forcing::rule_check(&self.line_up) };
        Report { sections: vec![plan, check] }
    }

    fn columns(&self) -> Vec<Column> {
        let mut columns = vec![Column::number("number").planned().identifying()];
        columns.extend(SEAT_KEYS.map(|key| Column::text(key).needed().planned().person()));
        columns.extend([Column::text("takes"), Column::number("loserSeat"), Column::text("loser").brief()]);
        columns.extend([Column::text("talk").planned(), Column::text("note")]);
        columns
    }

    fn read_row(&self, form: &mut Form) -> Option<NimRow> {
        let number = form.blank_integer("number", 1..=100_000, false).map(|number| number as u32);
        let seats = SEAT_KEYS.map(|key| person(form, key, &self.names));
        for (seat, key) in SEAT_KEYS.into_iter().enumerate() {
            if seats[seat].is_empty() {
                form.refuse(key, problem!("missing"));
            } else if seats[..seat].contains(&seats[seat]) {
                form.refuse(key, problem!("nim-same-name"));
            }
        }
        let takes = form.parsed("takes", "", |text| self.read_takes(text)).filter(|takes| !takes.0.is_empty());
        let seat = form.worded("loserSeat", "nim-seat", &["1", "2", "3"], "").parse::<usize>().ok();
        let played = takes.map(|takes| Outcome::Takes(takes.0));
        if let Some(played) = &played {
            form.derive(&(played.loser() + 1));
        }
        // The article has the reader write down the person, and its sheet has a column for the seat. Either will do.
        let named = person(form, "loser", &seats);
        let seat = seat.map(|seat| seat - 1).or_else(|| seats.iter().position(|name| *name == named));
        let result = played.or(seat.map(Outcome::Loser));
        match &result {
            None if named.is_empty() => form.refuse("loserSeat", problem!("nim-no-loser")),
            None => form.refuse("loser", problem!("nim-loser-not-seated")),
            Some(_) => {}
        }
        form.derive(&cell(result.as_ref().map(|result| &seats[result.loser()])));
        let talk = [Choice::worded("no", "nim-talk-no"), Choice::worded("yes", "nim-talk-yes")];
        let talk = form.choice("talk", talk.into(), "no") == "yes";
        let note = form.line("note", "", 1000);
        Some(NimRow { number, seats, result: result?, talk, note })
    }

    fn cells(&self, row: &NimRow) -> Draft {
        let talk = if row.talk { "yes" } else { "no" };
        let mut cells = draft(&[("number", &cell(row.number)), ("talk", &talk), ("note", &row.note)]);
        cells.extend(SEAT_KEYS.into_iter().map(str::to_owned).zip(row.seats.clone()));
        cells.extend(match &row.result {
            Outcome::Takes(takes) => draft(&[("takes", &Takes(takes.clone()))]),
            Outcome::Loser(seat) => draft(&[("loserSeat", &seat.saturating_add(1))]),
        });
        cells
    }

    fn plan(&self) -> Vec<Draft> {
        (0..self.games.len()).map(|game| self.planned_cells(game)).collect()
    }

    fn next_row(&self, rows: &[Row<NimRow>]) -> Draft {
        self.next_game(rows).map(|game| self.planned_cells(game)).unwrap_or_default()
    }

    fn stage(&self, progress: &Progress<NimRow, ()>, _: &mut Form) -> Stage {
        let Some(game) = self.next_game(&progress.rows) else {
            return Stage::new(say!("nim-study-done"), vec![say!("nim-study-done-text")], Task::Done);
        };
        let next = self.planned(game, Outcome::Takes(Vec::new()));
        let id = if next.talk { "nim-stage-yes" } else { "nim-stage-no" };
        Stage::new(
            say!(id, number = game + 1, games = self.games.len()),
            vec![say!(&format!("{id}-text"))],
            Task::Play { key: cell(next.number), setup: self.play_setup(&next.seats), undo: true },
        )
    }

    fn row_of_game(&self, progress: &Progress<NimRow, ()>, moves: &[String]) -> Option<NimRow> {
        Some(self.planned(self.next_game(&progress.rows)?, Outcome::Takes(play::takes(moves).ok()?)))
    }

    fn game_of_row(&self, row: &NimRow) -> Option<(Draft, Vec<String>)> {
        let Outcome::Takes(takes) = &row.result else { return None };
        Some((self.play_setup(&row.seats), takes.iter().map(u32::to_string).collect()))
    }

    fn report(&self, rows: &[Row<NimRow>], guesses: &Guesses) -> Report {
        super::summary::summarise(self, rows, guesses)
    }

    fn effect(&self, rows: &[Row<NimRow>]) -> Effect {
        super::summary::effect(rows)
    }
}
