//! Three people play in rotating seats, silent and talking, and the sheet fills itself.

use super::fields::{self, ARTICLE_STONES, Rules};
use super::play::{self, MOST_STONES};
use super::row::{NimRow, Outcome, Takes};
use super::{reading, summary};
use crate::labs::rotation::Rotation;
use crate::labs::stones::take_rule;
use crate::labs::{
    Built, Guesses, Predictable, Progress, Protocol, Row, Stage, Task, Totalled, Totals, cell, first_open, plan_table,
    verdict,
};
use crate::say;
use crate::view::{Choice, Column, Draft, Form, Report, Section, draft};
use asobi_analysis::Player;
use asobi_analysis::stones::LineUp;
use asobi_common::stats::Effect;
use asobi_common::{Result, input, problem};
use asobi_rules::{Goal, Move};
use std::rc::Rc;

struct NimStudy {
    line_up: LineUp,
    rotation: Rotation,
    /// Each game's seating, and whether talking is allowed.
    games: Vec<(Vec<String>, bool)>,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let rotation = Rotation::read(form, 3, Goal::Loses, false);
    let games = match form.worded("plan", "nim-plan", &["3", "6", "12"], "6").parse().unwrap_or(6) {
        // Each order is played once each way, and which way comes first alternates, so practice favours neither.
        12 => (0..12).map(|game: usize| (rotation.seating(game / 2, game >= 6), game.div_ceil(2) % 2 == 1)).collect(),
        count => (0..count).map(|game| (rotation.seating(game, false), game >= 3)).collect(),
    };
    let stones = form.integer("stones", 1..=MOST_STONES, ARTICLE_STONES) as u32;
    let rules = Rules { take: form.advanced(|form| take_rule(form, "1-3"))?, goal: Goal::Loses };
    let line_up = rules.line_up(form, stones, &[Player::Random; 3])?;
    Some(Built::Study(Rc::new(NimStudy { line_up, rotation, games })))
}

impl NimStudy {
    fn read_takes(&self, text: &str) -> Result<Takes> {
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
        let position =
            self.line_up.spec().after_takes(&takes.iter().map(|&take| Move::take(0, take)).collect::<Vec<_>>())?;
        if !takes.is_empty() && position.turn().seat().is_some() {
            return Err(problem!("nim-takes-unfinished", stones = self.line_up.stones(), left = position.piles()[0]));
        }
        Ok(Takes(takes))
    }

    fn play_setup(&self, seats: &[String]) -> Draft {
        let mut setup = fields::settings(&self.line_up, "", self.line_up.stones(), &[]);
        setup.insert("seatCount".to_owned(), seats.len().to_string());
        setup.extend(Rotation::at_table(seats));
        setup
    }

    /// The row that the plan's game with this index gets.
    fn planned(&self, game: usize, result: Outcome) -> NimRow {
        let (seats, talk) = self.games[game].clone();
        let seats = seats.try_into().expect("three seats");
        NimRow { number: Some(game as u32 + 1), seats, result, talk: Some(talk), note: String::new() }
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
        self.rotation.ask(form);
    }
}

impl Totalled for NimStudy {
    fn read_totals(&self, form: &mut Form) -> Vec<u32> {
        self.rotation.read_totals(form)
    }

    fn planned_sum(&self) -> Option<u32> {
        Some(self.games.len() as u32)
    }
}

impl Protocol for NimStudy {
    type Row = NimRow;
    type State = ();

    const LAB: &'static str = "nim";

    fn preview(&self) -> Report {
        let mut plan = Section::new(String::new(), say!("rotation-plan", games = self.games.len()));
        plan.notes.push(say!("nim-materials", stones = self.line_up.stones()));
        plan.warnings.extend(
            (self.games.len() < 12).then(|| {
                say!("nim-plan-confounded", first = &self.rotation.names[0], second = &self.rotation.names[1])
            }),
        );
        plan.tables.push(plan_table(self, say!("step-plan")));
        Report { sections: vec![plan, verdict::section(self.line_up.spec())] }
    }

    fn columns(&self) -> Vec<Column> {
        let mut columns = self.rotation.columns();
        columns.extend([Column::text("takes"), Column::number("loserSeat"), Column::text("loser").brief()]);
        columns.extend([Column::text("talk").planned(), Column::text("note")]);
        columns
    }

    fn read_row(&self, form: &mut Form) -> Option<NimRow> {
        let (number, seats) = self.rotation.read_row(form);
        let takes = form.parsed("takes", "", |text| self.read_takes(text)).filter(|takes| !takes.0.is_empty());
        let played = takes.map(|takes| Outcome::Takes(takes.0));
        let loser = self.rotation.read_result(form, &seats, played.as_ref().map(|played| Some(played.loser())));
        let result = played.or(loser.flatten().map(Outcome::Loser));
        let talk = [Choice::worded("no", "nim-talk-no"), Choice::worded("yes", "nim-talk-yes")];
        let talk = Some(form.choice("talk", talk.into(), "")).filter(|talk| !talk.is_empty()).map(|talk| talk == "yes");
        let note = form.line("note", "", 1000);
        Some(NimRow { number, seats: seats.try_into().ok()?, result: result?, talk, note })
    }

    fn cells(&self, row: &NimRow) -> Draft {
        let talk = cell(row.talk.map(|talk| if talk { "yes" } else { "no" }));
        let mut cells = Rotation::cells(row.number, &row.seats);
        cells.extend(draft(&[("talk", &talk), ("note", &row.note)]));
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
            return Stage::new(say!("study-done"), vec![say!("study-done-text")], Task::Done);
        };
        let next = self.planned(game, Outcome::Takes(Vec::new()));
        let id = if next.talk == Some(true) { "nim-stage-yes" } else { "nim-stage-no" };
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

    fn report(&self, rows: &[Row<NimRow>], totals: &[Totals], guesses: &Guesses) -> Report {
        summary::summarise(&self.line_up, &self.rotation, rows, totals, guesses)
            .about(reading::rules_note(&self.line_up, &[]))
    }

    fn effect(&self, rows: &[Row<NimRow>]) -> Effect {
        self.rotation.effect(&summary::finishes(rows))
    }
}
