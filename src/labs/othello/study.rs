//! Two people play the standard game and one other rule in turn, on screen or on a real board.

use super::fields::{self, LATE_DOUBLE, OPENING_DOUBLE, SIDES};
use super::play::seat_key;
use super::{board, check};
use crate::labs::{Built, Guesses, Predictable, Progress, Row, Stage, Study, Task};
use crate::say;
use crate::text::{self};
use crate::view::{Choice, Draft, Form, Link, Report, Section, Sheet, Table, draft};
use asobi_common::stats::Generator;
use asobi_common::{Result, problem};
use asobi_reversi::{Count, Rule, Side, transcript};
use std::rc::Rc;

/// The state's key for where the games are played. It is set once both players have agreed on the rules.
const WHERE: &str = "where";
const ON_SCREEN: &str = "screen";
/// The state's key for the last game on screen whose note was asked for.
const NOTED: &str = "noted";
pub const LAST_LETTER: usize = 7;

/// A rule under its letter on the sheet.
pub struct Condition {
    pub letter: String,
    pub rule: Rule,
    /// The count, if every game ends with the same one.
    pub foregone: Option<Count>,
}

pub struct OthelloStudy {
    /// A, then the rule under test.
    pub conditions: [Condition; 2],
    /// The place in the alphabet of the second condition's letter, from 0.
    pub letter: usize,
    pub names: [String; 2],
    /// What a draw counts towards Black's wins.
    pub draw: f64,
    /// Games under each condition.
    games: usize,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let names = [1, 2].map(|number| form.name(&format!("person{number}"), &say!("othello-someone", number = number)));
    if names[0] == names[1] {
        form.refuse("person2", problem!("othello-same-name"));
    }
    let rule = fields::rule(form, LATE_DOUBLE);
    let counts = [4, 6, 8, 10, 20].map(|games| Choice::new(games, games.to_string()));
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

impl Condition {
    pub fn name(&self) -> String {
        say!("fact", label = &self.letter, value = fields::rule_name(self.rule))
    }
}

impl OthelloStudy {
    /// The condition with this letter, if the set-up defines one.
    pub fn condition(&self, letter: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.letter == letter)
    }

    fn play_setup(&self, row: &Row) -> Option<Draft> {
        let mut setup = fields::settings(self.condition(row.cell("condition"))?.rule, "");
        let black = row.cell("blackPlayer");
        let white = self.names.iter().position(|name| name == black).map_or("", |person| &self.names[1 - person]);
        setup.extend(SIDES.into_iter().zip([black, white]).map(|(side, name)| (name_key(side), name.to_owned())));
        setup.insert("regions".to_owned(), "no".to_owned());
        Some(setup)
    }

    /// The game just played on screen, until its note has been asked for.
    fn unnoted<'a>(&self, progress: &'a Progress) -> Option<&'a Row> {
        let asked = |row: &Row| progress.state.get(NOTED).is_some_and(|number| number == row.cell("number"));
        let on_screen = progress.state.get(WHERE).is_some_and(|place| place == ON_SCREEN);
        let is_fresh = |row: &&Row| !row.cell("transcript").is_empty() && row.cell("note").is_empty() && !asked(row);
        progress.rows.last().filter(|_| on_screen).filter(is_fresh)
    }

    fn agreement(&self, form: &mut Form) -> Vec<String> {
        form.worded(WHERE, "othello-where", &[ON_SCREEN, "board"], ON_SCREEN);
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

impl Study for OthelloStudy {
    fn preview(&self) -> Report {
        let [standard, tested] = &self.conditions;
        let finding = say!("othello-plan", name = &tested.letter, games = self.games, all = 2 * self.games);
        let mut plan = Section::new(String::new(), finding);
        plan.notes = vec![standard.name(), tested.name(), say!("othello-plan-colours", games = self.games / 2)];
        plan.warnings.extend((standard.rule == tested.rule).then(|| say!("othello-plan-same")));
        let sheet = self.sheet();
        let rows = self.plan().iter().map(|cells| sheet.shown(cells)[..3].to_vec()).collect();
        plan.tables
            .push(Table { folded: true, ..Table::new(say!("othello-order"), sheet.headings()[..3].to_vec(), rows) });
        let title = say!("othello-check-title", name = &tested.letter);
        let mut check = Section { title, ..check::rule_check(tested.rule) };
        // A check that shows a board has found a flaw.
        let other = match tested.rule {
            LATE_DOUBLE => Some((say!("othello-next-article"), OPENING_DOUBLE)),
            rule => fields::postponed(rule).filter(|_| !check.figures.is_empty()),
        };
        check.next.extend(other.map(|(label, rule)| Link::new(label, "othello/study", fields::settings(rule, ""))));
        Report { sections: vec![plan, check] }
    }

    fn sheet(&self) -> Sheet<'_> {
        super::sheet::sheet(self)
    }

    /// Colours swap after each pair. Swapping after each game would tie each person's Black to one condition.
    fn plan(&self) -> Vec<Draft> {
        let cells = |game: usize| {
            let (condition, black) = (&self.conditions[game % 2].letter, &self.names[game / 2 % 2]);
            draft(&[("number", &(game + 1)), ("condition", condition), ("blackPlayer", black)])
        };
        (0..2 * self.games).map(cells).collect()
    }

    fn next_row(&self, progress: &Progress) -> Draft {
        progress.first_open(self.plan())
    }

    fn stage(&self, progress: &Progress, form: &mut Form) -> Stage {
        let next = Row::new(self.next_row(progress));
        let (title, text, task) = if let Some(row) = self.unnoted(progress) {
            form.line("note", "", super::sheet::LONGEST_NOTE);
            let title = say!("othello-note-title", number = row.cell("number"));
            (title, vec![say!("othello-note-text")], Task::Ask(say!("study-onward")))
        } else if let Some(condition) = self.condition(next.cell("condition")) {
            let title = say!("othello-stage", number = next.cell("number"), games = 2 * self.games);
            match (progress.state.get(WHERE), self.play_setup(&next)) {
                (None, _) => {
                    (say!("othello-agree-title"), self.agreement(form), Task::Ask(say!("othello-agree-button")))
                }
                (Some(place), Some(setup)) if place == ON_SCREEN => {
                    (title, vec![condition.name()], Task::Play { setup, undo: false })
                }
                _ => {
                    super::sheet::count(form, condition.rule, condition.foregone);
                    form.line("note", "", super::sheet::LONGEST_NOTE);
                    let text = vec![condition.name(), say!("othello-count-text", name = next.cell("blackPlayer"))];
                    (title, text, Task::Ask(say!("othello-count-button")))
                }
            }
        } else {
            (say!("othello-done"), vec![say!("othello-done-text")], Task::Done)
        };
        Stage { title, text, figures: Vec::new(), private: false, task }
    }

    fn answer(&self, progress: &mut Progress, answers: &Draft, _: &mut Generator) {
        if let Some(number) = self.unnoted(progress).map(|row| row.cell("number").to_owned()) {
            progress.state.insert(NOTED.to_owned(), number);
            progress.rows.last_mut().expect("the noted row").cells.extend(answers.clone());
        } else if let Some(place) = answers.get(WHERE) {
            progress.state.insert(WHERE.to_owned(), place.clone());
        } else {
            let mut cells = self.next_row(progress);
            cells.extend(answers.clone());
            progress.rows.push(Row::new(self.sheet().check(&cells).clean));
        }
    }

    fn row_of_game(&self, progress: &Progress, setup: &Draft, moves: &[String]) -> Result<Draft> {
        // Rows typed during the game may have moved the plan on, so the game's own set-up says what was played.
        let mut cells = self.next_row(progress);
        let fits = |condition: &&Condition| {
            fields::settings(condition.rule, "").iter().all(|(key, value)| setup.get(key) == Some(value))
        };
        let planned = cells.get("condition").and_then(|letter| self.condition(letter));
        let condition = planned.into_iter().chain(&self.conditions).find(fits).ok_or_else(|| problem!("not-now"))?;
        let game = board::replay(condition.rule, moves)?;
        let Count { black, white } = game.position().count();
        cells.extend(draft(&[
            ("condition", &condition.letter),
            ("blackPlayer", &setup.get(&name_key(Side::Black)).map_or("", String::as_str)),
            ("black", &black),
            ("white", &white),
            ("transcript", &transcript::write(&game)),
        ]));
        Ok(cells)
    }

    fn game_of_row(&self, row: &Row) -> Option<(Draft, Vec<String>)> {
        let game = transcript::read(self.condition(row.cell("condition"))?.rule, row.cell("transcript")).ok()?;
        Some((self.play_setup(row)?, board::words(&game, usize::MAX))).filter(|(_, moves)| !moves.is_empty())
    }

    fn effect(&self, rows: &[Row]) -> asobi_common::stats::Effect {
        super::summary::effect(self, rows)
    }

    fn report(&self, rows: &[Row], guesses: &Guesses) -> Report {
        super::summary::summarise(self, rows, guesses)
    }
}
