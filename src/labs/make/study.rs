//! People play a made game in rotating seats, and the sheet fills itself.

use super::made::game_fields;
use super::rule_sentences;
use crate::labs::game::{MOST_MOVES, picture};
use crate::labs::rotation::{Finish, Rotation, seat_cell};
use crate::labs::{
    Built, Guesses, Predictable, Progress, Protocol, Row, Stage, Task, Totalled, Totals, cell, first_open, plan_table,
    verdict,
};
use crate::say;
use crate::text::sentences;
use crate::view::{Choice, Column, Draft, Figure, Form, Link, Report, RulesNote, Section, draft};
use asobi_common::input;
use asobi_common::stats::Effect;
use asobi_common::{Result, problem};
use asobi_rules::{Goal, Replay, Spec, Turn};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// How many times round the seats a plan may go.
const ROUNDS: [usize; 3] = [1, 2, 4];

struct MadeStudy {
    spec: Spec,
    rotation: Rotation,
    games: usize,
}

/// One game on the sheet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MadeRow {
    number: Option<u32>,
    /// The person in each seat.
    seats: Vec<String>,
    result: Outcome,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
}

/// What is known of how a game went.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Outcome {
    /// Every move, between spaces.
    Moves(String),
    /// Only the seat that finished, from 0, or none for a draw or a tie.
    Finisher(Option<usize>),
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let spec = game_fields(form)?;
    let (seats, goal) = (spec.seats(), spec.design().goal);
    form.check("rule", super::play::check_playable(&spec));
    let rotation = Rotation::read(form, seats, goal, true);
    let options = ROUNDS.map(|rounds| Choice::new(rounds, say!("make-study-games", games = rounds * seats)));
    let rounds: usize = form.choice("rounds", options.into(), "2").parse().ok()?;
    Some(Built::Study(Rc::new(MadeStudy { spec, rotation, games: rounds * seats })))
}

impl MadeStudy {
    /// The one seat that these moves leave as the finisher. Moves that stop short of the end are refused.
    fn finisher_after(&self, moves: &str) -> Result<Option<usize>> {
        let replay = Replay::new(&self.spec, &moves.split(' ').collect::<Vec<_>>())?;
        let Turn::Over(winners) = replay.position().turn() else { return Err(problem!("make-moves-unfinished")) };
        let has_finished = |seat: &usize| winners.contains(*seat) == (self.rotation.goal == Goal::Wins);
        let finishers: Vec<usize> = (0..self.spec.seats()).filter(has_finished).collect();
        Ok(if let [seat] = finishers[..] { Some(seat) } else { None })
    }

    fn finisher(&self, result: &Outcome) -> Option<usize> {
        match result {
            Outcome::Moves(moves) => self.finisher_after(moves).ok()?,
            Outcome::Finisher(seat) => *seat,
        }
    }

    fn read_moves(&self, text: &str) -> Result<String> {
        let folded = input::fold(input::at_most(text, 10 * MOST_MOVES)?);
        let moves = folded.split([' ', ',', '、', '→']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if !moves.is_empty() {
            self.finisher_after(&moves)?;
        }
        Ok(moves)
    }

    fn planned(&self, game: usize, moves: String) -> MadeRow {
        let seats = self.rotation.seating(game, game / self.spec.seats() % 2 == 1);
        MadeRow { number: Some(game as u32 + 1), seats, result: Outcome::Moves(moves), note: String::new() }
    }

    fn next_game(&self, rows: &[Row<MadeRow>]) -> Option<usize> {
        first_open(self.games, rows, |row| row.number)
    }

    fn play_setup(&self, seats: &[String]) -> Draft {
        Rotation::at_table(seats).chain(draft(&[("rule", &self.spec)])).collect()
    }

    fn finishes<'a>(&self, rows: &'a [Row<MadeRow>]) -> Vec<Finish<'a>> {
        let finish = |row: &'a Row<MadeRow>| Finish {
            source: &row.source,
            seats: &row.seats,
            finisher: self.finisher(&row.result),
        };
        rows.iter().map(finish).collect()
    }

    fn rules(&self) -> RulesNote {
        let picture = Figure::Position { title: String::new(), surface: picture(self.spec.design()) };
        RulesNote { text: sentences(rule_sentences(&self.spec)), picture: Some(picture) }
    }
}

impl Predictable for MadeStudy {
    fn ask(&self, form: &mut Form) {
        self.rotation.ask(form);
    }
}

impl Totalled for MadeStudy {
    fn read_totals(&self, form: &mut Form) -> Vec<u32> {
        self.rotation.read_totals(form)
    }

    fn planned_sum(&self) -> Option<u32> {
        Some(self.games as u32)
    }
}

impl Protocol for MadeStudy {
    type Row = MadeRow;
    type State = ();

    const LAB: &'static str = "make";

    fn preview(&self) -> Report {
        let mut plan = Section::new(String::new(), say!("rotation-plan", games = self.games));
        plan.notes = rule_sentences(&self.spec);
        plan.tables.push(plan_table(self, say!("step-plan")));
        Report { sections: vec![plan, verdict::section(&self.spec)] }
    }

    fn columns(&self) -> Vec<Column> {
        let ([seat, name], mut columns) = (self.rotation.result_keys(), self.rotation.columns());
        columns.extend([Column::text("moves"), Column::text(seat), Column::text(name).brief(), Column::text("note")]);
        columns
    }

    fn read_row(&self, form: &mut Form) -> Option<MadeRow> {
        let (number, seats) = self.rotation.read_row(form);
        let moves = form.parsed("moves", "", |text| self.read_moves(text)).filter(|moves| !moves.is_empty());
        let played = moves.map(Outcome::Moves);
        let written = self.rotation.read_result(form, &seats, played.as_ref().map(|played| self.finisher(played)));
        let result = played.or(written.map(Outcome::Finisher));
        let note = form.line("note", "", 1000);
        Some(MadeRow { number, seats, result: result?, note })
    }

    fn cells(&self, row: &MadeRow) -> Draft {
        let mut cells = Rotation::cells(row.number, &row.seats);
        cells.extend(match &row.result {
            Outcome::Moves(moves) => draft(&[("moves", moves), ("note", &row.note)]),
            Outcome::Finisher(seat) => {
                draft(&[(self.rotation.result_keys()[0], &seat_cell(*seat)), ("note", &row.note)])
            }
        });
        cells
    }

    fn plan(&self) -> Vec<Draft> {
        (0..self.games).map(|game| Protocol::cells(self, &self.planned(game, String::new()))).collect()
    }

    fn next_row(&self, rows: &[Row<MadeRow>]) -> Draft {
        self.next_game(rows).map(|game| Protocol::cells(self, &self.planned(game, String::new()))).unwrap_or_default()
    }

    fn stage(&self, progress: &Progress<MadeRow, ()>, _: &mut Form) -> Stage {
        let Some(game) = self.next_game(&progress.rows) else {
            return Stage::new(say!("study-done"), vec![say!("study-done-text")], Task::Done);
        };
        let next = self.planned(game, String::new());
        let task = Task::Play { key: cell(next.number), setup: self.play_setup(&next.seats), undo: true };
        Stage::new(say!("study-stage", number = game + 1, games = self.games), Vec::new(), task)
    }

    fn row_of_game(&self, progress: &Progress<MadeRow, ()>, moves: &[String]) -> Option<MadeRow> {
        Some(self.planned(self.next_game(&progress.rows)?, moves.join(" ")))
    }

    fn game_of_row(&self, row: &MadeRow) -> Option<(Draft, Vec<String>)> {
        let Outcome::Moves(moves) = &row.result else { return None };
        Some((self.play_setup(&row.seats), moves.split(' ').map(str::to_owned).collect()))
    }

    fn report(&self, rows: &[Row<MadeRow>], totals: &[Totals], guesses: &Guesses) -> Report {
        let games = self.finishes(rows);
        let mut seats = self.rotation.by_seat(&games, totals, guesses);
        seats.next.push(Link::new(say!("make-study-next"), super::EXPLORE, draft(&[("rule", &self.spec)])));
        let people = self.rotation.by_person(&games, totals, guesses);
        Report { sections: [seats].into_iter().chain(people).collect() }.about(self.rules())
    }

    fn effect(&self, rows: &[Row<MadeRow>]) -> Effect {
        self.rotation.effect(&self.finishes(rows))
    }
}
