//! Two people play the standard game and one other rule in turn, on screen or on a real board.

use super::fields::{self, LATE_DOUBLE, OPENING_DOUBLE, SIDES};
use super::plan::{Condition, LAST_LETTER, OthelloStudy};
use super::play::seat_key;
use super::sheet::{self, LONGEST_NOTE, ReversiRow, Row};
use super::{board, check, reading, summary};
use crate::labs::{
    Built, Guesses, Predictable, Protocol, Stage, Task, Totalled, Totals, cell, first_open, plan_table, verdict,
};
use crate::say;
use crate::text::{self};
use crate::view::{Choice, Column, Draft, Form, Link, Report, Section, Table};
use asobi_common::problem;
use asobi_common::stats::{Effect, Generator};
use asobi_reversi::{Count, Position, Rule, Side, transcript};
use asobi_rules::Spec;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

type Progress = crate::labs::Progress<ReversiRow, State>;

/// What the rows do not say.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct State {
    /// Where the next game is played. It is set once both players have agreed on the rules.
    place: Option<Place>,
    /// The id of the last row played on screen whose note was asked for.
    noted: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Place {
    Screen,
    Board,
}

/// What is to be done next.
enum Step {
    Agree,
    /// The plan's game with this index.
    Play(usize, Place),
    /// The note on the game just played on screen, whose row has this index.
    Note(usize),
    Done,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let names = [1, 2].map(|number| form.name(&format!("person{number}"), &say!("othello-someone", number = number)));
    if names[0] == names[1] {
        form.refuse("person2", problem!("othello-same-name"));
    }
    let rule = fields::rule(form, LATE_DOUBLE);
    let counts = [2, 4, 6, 8, 10, 20].map(|games| Choice::new(games, games.to_string()));
    let games = form.choice("games", counts.into(), "10").parse().unwrap_or(10);
    form.last().label(say!("othello-games-a-condition"));
    let draw = if form.worded("draws", "othello-draws", &["half", "apart"], "half") == "half" { 0.5 } else { 0.0 };
    // B is the article's name for its own rule, so no other rule may take it.
    let mut letter = 1;
    if rule != OPENING_DOUBLE {
        let letters = (2..=LAST_LETTER).map(|index| Choice::new(text::letter(index), text::letter(index)));
        letter = usize::from(form.advanced(|form| form.choice("letter", letters.collect(), "C")).as_bytes()[0] - b'A');
    }
    let conditions = [(0, fields::baseline(rule)), (letter, rule)].map(|(letter, rule)| Condition {
        letter: text::letter(letter),
        rule,
        foregone: check::foregone(rule).map(|games| games[0].position().count()),
    });
    Some(Built::Study(Rc::new(OthelloStudy { conditions, letter, names, draw, games })))
}

impl OthelloStudy {
    fn play_setup(&self, rule: Rule, black: &str) -> Draft {
        let mut setup = fields::settings(rule, "");
        let white = self.names.iter().position(|name| name == black).map_or("", |person| &self.names[1 - person]);
        setup.extend(SIDES.into_iter().zip([black, white]).map(|(side, name)| (name_key(side), name.to_owned())));
        setup.insert("regions".to_owned(), "no".to_owned());
        setup
    }

    /// The plan's game with this index, with no result yet.
    /// Colours swap after each pair. Swapping after each game would tie each person's Black to one condition.
    fn planned(&self, game: usize) -> (&Condition, ReversiRow) {
        let (condition, black_player) = (&self.conditions[game % 2], self.names[game / 2 % 2].clone());
        let number = Some(game as u32 + 1);
        (condition, ReversiRow { number, condition: condition.letter.clone(), black_player, ..ReversiRow::default() })
    }

    fn next_game(&self, rows: &[Row]) -> Option<usize> {
        first_open(2 * self.games, rows, |row| row.number)
    }

    fn step(&self, Progress { rows, state }: &Progress) -> Step {
        let is_unnoted = |row: &Row| {
            row.source.is_empty() && !row.transcript.is_empty() && row.note.is_empty() && row.id != state.noted
        };
        match (state.place, self.next_game(rows)) {
            (Some(Place::Screen), _) if rows.last().is_some_and(is_unnoted) => Step::Note(rows.len() - 1),
            (_, None) => Step::Done,
            (None, _) => Step::Agree,
            (Some(place), Some(game)) => Step::Play(game, place),
        }
    }

    fn game_stage(&self, game: usize, place: Place, form: &mut Form) -> Stage {
        let (condition, next) = self.planned(game);
        let mut text = Vec::new();
        let (task, other_way) = if place == Place::Screen {
            let setup = self.play_setup(condition.rule, &next.black_player);
            (Task::Play { key: cell(next.number), setup, undo: true }, say!("othello-to-board"))
        } else {
            sheet::count(form, condition.rule, condition.foregone);
            form.line("note", "", LONGEST_NOTE);
            text = vec![condition.name(), say!("othello-count-text", name = &next.black_player)];
            (Task::Ask(say!("othello-count-button")), say!("othello-to-screen"))
        };
        let title = say!("study-stage", number = game + 1, games = 2 * self.games);
        Stage { other_way: Some(other_way), ..Stage::new(title, text, task) }
    }

    fn agreement(&self, form: &mut Form) -> Vec<String> {
        form.worded("where", "othello-where", &["screen", "board"], "screen");
        for (key, name) in ["agreed1", "agreed2"].into_iter().zip(&self.names) {
            if !form.toggle(key, false) {
                form.refuse(key, problem!("othello-not-agreed"));
            }
            form.last().label(say!("othello-agreed", name = name));
        }
        let mut text: Vec<String> = self.conditions.iter().map(Condition::name).collect();
        text.extend(fields::details(self.conditions[1].rule));
        text.push(say!(if self.draw > 0.0 { "othello-agree-half" } else { "othello-agree-apart" }));
        text
    }
}

fn name_key(side: Side) -> String {
    format!("{}.name", seat_key(side))
}

impl Predictable for OthelloStudy {
    fn ask(&self, form: &mut Form) {
        form.worded("helps", "othello-helps", &["black", "none", "white"], "");
        form.last().label(say!("othello-ask-helps", name = &self.conditions[1].letter));
    }
}

impl Totalled for OthelloStudy {
    fn read_totals(&self, form: &mut Form) -> Vec<u32> {
        sheet::read_totals(form, self.conditions[0].rule)
    }

    fn planned_sum(&self) -> Option<u32> {
        Some(2 * self.games as u32)
    }
}

impl Protocol for OthelloStudy {
    type Row = ReversiRow;
    type State = State;

    const LAB: &'static str = "othello";

    fn preview(&self) -> Report {
        let [standard, tested] = &self.conditions;
        let finding = say!("othello-plan", name = &tested.letter, games = self.games, all = 2 * self.games);
        let mut plan = Section::new(String::new(), finding);
        plan.notes = vec![standard.name(), tested.name(), say!("othello-plan-colours", games = self.games / 2)];
        plan.warnings.extend((standard.rule == tested.rule).then(|| say!("othello-plan-same")));
        plan.tables.push(Table { folded: true, ..plan_table(self, say!("othello-order")) });
        check::warn(tested.rule, &mut plan);
        // Only a forced wipe-out has left a link by now.
        let other = match tested.rule {
            LATE_DOUBLE => Some((say!("othello-next-article"), OPENING_DOUBLE)),
            rule => fields::postponed(rule).filter(|_| !plan.next.is_empty()),
        };
        plan.next.extend(other.map(|(label, rule)| Link::new(label, "othello/study", fields::settings(rule, ""))));
        let spec = Spec::reversi(&Position::start(tested.rule));
        Report { sections: [plan].into_iter().chain(spec.as_ref().map(verdict::section)).collect() }
    }

    fn columns(&self) -> Vec<Column> {
        sheet::columns()
    }

    fn read_row(&self, form: &mut Form) -> Option<ReversiRow> {
        sheet::read_row(self, form)
    }

    fn cells(&self, row: &ReversiRow) -> Draft {
        row.cells()
    }

    fn plan(&self) -> Vec<Draft> {
        (0..2 * self.games).map(|game| self.planned(game).1.planned_cells()).collect()
    }

    fn next_row(&self, rows: &[Row]) -> Draft {
        self.next_game(rows).map(|game| self.planned(game).1.planned_cells()).unwrap_or_default()
    }

    fn stage(&self, progress: &Progress, form: &mut Form) -> Stage {
        match self.step(progress) {
            Step::Agree => {
                Stage::new(say!("othello-agree-title"), self.agreement(form), Task::Ask(say!("othello-agree-button")))
            }
            Step::Play(game, place) => self.game_stage(game, place, form),
            Step::Note(row) => {
                form.line("note", "", LONGEST_NOTE);
                let title = say!("othello-note-title", number = cell(progress.rows[row].number));
                Stage::new(title, vec![say!("othello-note-text")], Task::Ask(say!("study-onward")))
            }
            Step::Done => Stage::new(say!("study-done"), Vec::new(), Task::Done),
        }
    }

    fn answer(&self, progress: &mut Progress, answers: &Draft, _: &mut Generator) {
        match self.step(progress) {
            Step::Agree => {
                progress.state.place = Some(if answers["where"] == "board" { Place::Board } else { Place::Screen });
            }
            Step::Play(game, _) => {
                let [black, white] = ["black", "white"].map(|key| answers[key].parse().expect("a checked count"));
                let note = answers["note"].clone();
                progress.rows.push(Row::new(ReversiRow { black, white, note, ..self.planned(game).1 }));
            }
            Step::Note(row) => {
                progress.state.noted.clone_from(&progress.rows[row].id);
                progress.rows[row].data.note.clone_from(&answers["note"]);
            }
            Step::Done => {}
        }
    }

    fn take_other_way(&self, Progress { state, .. }: &mut Progress) {
        state.place = state.place.map(|place| if place == Place::Screen { Place::Board } else { Place::Screen });
    }

    fn row_of_game(&self, progress: &Progress, moves: &[String]) -> Option<ReversiRow> {
        let (condition, planned) = self.planned(self.next_game(&progress.rows)?);
        let game = board::replay(condition.rule, moves).ok()?;
        let Count { black, white } = game.position().count();
        Some(ReversiRow { black, white, transcript: transcript::write(&game), ..planned })
    }

    fn game_of_row(&self, row: &ReversiRow) -> Option<(Draft, Vec<String>)> {
        let rule = self.condition(&row.condition).filter(|_| !row.transcript.is_empty())?.rule;
        let game = transcript::read(rule, &row.transcript).ok()?;
        Some((self.play_setup(rule, &row.black_player), board::words(&game, usize::MAX)))
    }

    fn report(&self, rows: &[Row], totals: &[Totals], guesses: &Guesses) -> Report {
        let rules = reading::rules_note(&self.conditions.each_ref().map(|condition| condition.rule));
        summary::summarise(self, rows, totals, guesses).about(rules)
    }

    fn effect(&self, rows: &[Row]) -> Effect {
        summary::effect(self, rows)
    }
}
