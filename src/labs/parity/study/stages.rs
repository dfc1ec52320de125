//! The course of a study: the organiser admits a participant, who plays and answers, and hands the screen back.
//!
//! The state holds only who has the screen and what they have pressed. The rest is read from the sheet.

use super::people::{ID_LENGTH, ID_SYMBOLS, Person};
use super::row::{Mention, NoticingRow, Row, SIDES, YES_NO};
use super::schedule::{QUESTIONS, Split};
use super::sheet::MOST_CHARACTERS;
use super::{Noticing, judging};
use crate::labs::{Stage, Task};
use crate::say;
use crate::text::sentences;
use crate::view::{Choice, Draft, Figure, Form, Role};
use asobi_common::problem;
use asobi_common::stats::Generator;
use rand::RngExt;
use serde::{Deserialize, Serialize};

const MOST_RESUMABLE: usize = 8;

pub type Progress = crate::labs::Progress<NoticingRow, State>;

/// Who has the screen.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum State {
    #[default]
    Organiser,
    Participant(Sitting),
    /// A participant who is through.
    Leaving,
    /// A participant who stopped early, and may yet carry on.
    Stopped(Sitting),
    /// The organiser, who closed the study at this many rows. Rows that arrive later open it again.
    Closed(usize),
}

/// A participant at the screen.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "camelCase")]
pub struct Sitting {
    pub participant: String,
    pub group: usize,
    /// How many games they expect to win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predicted_wins: Option<u32>,
    knows_rules: bool,
    /// Whether they have a hand-out to themselves, with nobody to keep the groups even.
    alone: bool,
    /// Whether they are being asked if they really mean to stop.
    stopping: bool,
    /// Whether they chose to move first in the next game.
    chose_first: Option<bool>,
    /// Their quiz answers so far.
    said: Vec<bool>,
}

pub enum Step<'a> {
    Admit,
    Rules,
    Stopping,
    /// Before the game with this index, where the participant chooses a side.
    Side(usize),
    /// The game with this index, and whether the participant moves first.
    Game(usize, bool),
    /// The one-line answer after the game on this row.
    Answer(&'a Row),
    /// The quiz question with this index.
    Question(usize),
    /// The explanation of the quiz answers, to be written with them on this row.
    Explain(&'a Row),
    HandBack,
    Confirm(Person<'a>),
    Closed,
}

impl State {
    /// Asks whether the participant means to stop, at the second press stops, and at a third carries on.
    pub fn step_away(&mut self) {
        match self {
            Self::Participant(sitting) if sitting.stopping => *self = Self::Stopped(sitting.clone()),
            Self::Stopped(sitting) => *self = Self::Participant(Sitting { stopping: false, ..sitting.clone() }),
            Self::Participant(sitting) => sitting.stopping = true,
            _ => {}
        }
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        if let Self::Participant(sitting) = self { Some(sitting) } else { None }
    }
}

impl Noticing {
    pub(super) fn step<'a>(&self, progress: &'a Progress) -> Step<'a> {
        let mut everyone = self.people(&progress.rows).into_iter();
        match &progress.state {
            State::Leaving | State::Stopped(_) => Step::HandBack,
            State::Participant(sitting) if sitting.stopping => Step::Stopping,
            State::Participant(sitting) if !sitting.knows_rules => Step::Rules,
            State::Participant(sitting) => {
                let is_sitting = |row: &&Row| row.participant == sitting.participant && row.source.is_empty();
                let last = everyone.map(|person| person.last()).find(is_sitting);
                let played = last.map_or(0, |row| row.number as usize);
                match (last, self.schedule.goes_first(played).or(sitting.chose_first)) {
                    (Some(row), _) if row.answer.is_empty() => Step::Answer(row),
                    (Some(row), _) if played >= self.schedule.games.len() => match sitting.said.len() {
                        asked @ ..QUESTIONS => Step::Question(asked),
                        _ => Step::Explain(row),
                    },
                    (_, None) => Step::Side(played),
                    (_, Some(first)) => Step::Game(played, first),
                }
            }
            state => match everyone.find(|person| self.has_finished(person) && person.judged().is_none()) {
                Some(person) => Step::Confirm(person),
                None if matches!(state, State::Closed(rows) if *rows == progress.rows.len()) => Step::Closed,
                None => Step::Admit,
            },
        }
    }

    /// Someone who played at a real table has no takes on the sheet, and took their quiz there too.
    pub(super) fn has_finished(&self, person: &Person) -> bool {
        person.score.is_some() || person.last().number >= self.games() && person.last().takes().is_empty()
    }

    pub(super) fn show(&self, step: Step, progress: &Progress, form: &mut Form) -> Stage {
        let nobody = Sitting::default();
        let Sitting { participant, group, said, alone, .. } = progress.state.sitting().unwrap_or(&nobody);
        let group = *group;
        let figure = |title: String, split: &Split| -> Figure {
            self.rules.figure(title, &split.shown_to(group).piles, self.look_of(group))
        };
        let titled = |number: usize| say!("parity-stage-game", number = number, games = self.games());
        let script = || self.script.lines().map(str::to_owned);
        let mut stage = Stage::new(String::new(), Vec::new(), Task::Ask(say!("study-onward")));
        stage.private = !matches!(step, Step::Admit | Step::Confirm(_) | Step::Closed);
        stage.completes_rows = matches!(step, Step::Confirm(_));
        stage.other_way = progress.state.sitting().map(|_| say!("parity-stop"));
        match step {
            Step::Admit => self.admit(&self.people(&progress.rows), form, &mut stage),
            Step::Rules => {
                (stage.title, stage.text) = (say!("parity-stage-rules"), script().collect());
                if *alone {
                    form.in_role(Role::Name, |form| form.blank_integer("classNumber", 1..=9999, false));
                    // It can be marked, and hints at nothing: not at the groups, the sides or the stones.
                    let wins = (0..=self.games()).map(|wins| Choice::new(wins, wins.to_string()));
                    form.choice("predicted", wins.collect(), "");
                    form.last().label(say!("parity-predict-wins", games = self.games()));
                }
            }
            Step::Stopping => {
                (stage.title, stage.other_way) = (say!("parity-stage-stopping"), Some(say!("parity-stop-now")));
                stage.task = Task::Ask(say!("parity-carry-on"));
            }
            Step::Side(game) => {
                (stage.title, stage.text) = (titled(game + 1), vec![sentences(script())]);
                stage.figures.push(figure(String::new(), &self.schedule.games[game]));
                required_choice(form, "side", "parity-side", &SIDES);
            }
            Step::Game(game, first) => {
                stage.title = titled(game + 1);
                // Later games leave a phone's room to the stones.
                stage.text.extend((game == 0).then(|| sentences(script())));
                let setup = self.play_setup(&self.schedule.games[game].shown_to(group), first, group);
                stage.task = Task::Play { key: format!("{participant} {game} {first}"), setup, undo: false };
            }
            Step::Answer(row) => {
                stage.title = titled(row.number as usize);
                stage
                    .text
                    .extend(self.won(row).map(|won| say!(if won { "parity-you-won" } else { "parity-you-lost" })));
                if form.line("answer", "", MOST_CHARACTERS).is_empty() {
                    form.refuse("answer", problem!("missing"));
                }
            }
            Step::Question(index) => {
                (stage.title, stage.text) = (say!("parity-stage-quiz", number = index + 1), vec![sentences(script())]);
                stage.figures.push(figure(String::new(), &self.schedule.quiz[index]));
                required_choice(form, "canWin", "parity-can-win", &YES_NO);
            }
            Step::Explain(_) => {
                stage.title = say!("parity-stage-explain");
                for (split, wins) in self.schedule.quiz.iter().zip(said) {
                    let said = say!(if *wins { "parity-can-win-yes" } else { "parity-can-win-no" });
                    stage.figures.push(figure(say!("parity-you-said", answer = said), split));
                }
                if form.paragraph("explanation", "", MOST_CHARACTERS).is_empty() {
                    form.refuse("explanation", problem!("missing"));
                }
            }
            Step::HandBack => {
                stage.title = say!("parity-stage-thanks");
                stage.other_way = matches!(progress.state, State::Stopped(_)).then(|| say!("parity-carry-on"));
                let forecast = self.people(&progress.rows).last().and_then(|person| self.forecast(person));
                stage.text.extend(forecast.map(|[guess, wins]| say!("parity-own-wins", guess = guess, wins = wins)));
                stage.text.push(say!("parity-stage-thanks-text"));
                required_toggle(form, "organiser");
                stage.task = Task::HandBack(say!("study-onward"));
            }
            Step::Confirm(person) => self.confirm(&person, form, &mut stage),
            Step::Closed => {
                (stage.title, stage.text) = (say!("parity-stage-closed"), vec![say!("parity-stage-closed-text")]);
                stage.task = Task::Done;
            }
        }
        stage
    }

    fn admit(&self, everyone: &[Person], form: &mut Form, stage: &mut Stage) {
        let [a, b] = group_sizes(everyone);
        stage.title = say!("parity-stage-admit");
        stage.text.push(say!("parity-stage-admit-text"));
        stage.text.extend((a + b > 0).then(|| say!("parity-so-far", a = a, b = b)));
        let unfinished = everyone.iter().rev().filter(|person| {
            person.last().source.is_empty() && !self.has_finished(person) && person.noticed().is_none()
        });
        let resume =
            |person: &Person| Choice::new(format!("#{}", person.key()), say!("parity-who-resume", id = person.key()));
        let mut options = vec![Choice::worded("new", "parity-who-new")];
        options.extend(unfinished.take(MOST_RESUMABLE).map(resume));
        options.push(Choice::worded("close", "parity-who-close"));
        let who = if everyone.is_empty() { "new".to_owned() } else { form.choice("who", options, "new") };
        if who == "new" {
            required_toggle(form, "fresh");
        }
        stage.task = Task::Ask(say!(if who == "close" { "parity-who-close" } else { "parity-hand-over" }));
    }

    fn confirm(&self, person: &Person, form: &mut Form, stage: &mut Stage) {
        stage.title = say!("parity-stage-confirm", id = person.key());
        stage.text.push(say!("parity-stage-confirm-text"));
        stage.text.extend(judging::quotes(person));
        stage.text.push(say!("parity-confirm-from-hint"));
        self.ask_for_judgement(person, form);
        if person.score.is_none() {
            form.blank_integer("score", 0..=QUESTIONS as i64, true);
        }
        stage.task = Task::Ask(say!("parity-confirm"));
    }

    pub(super) fn take_answers(&self, progress: &mut Progress, answers: &Draft, generator: &mut Generator) {
        let answer = |key: &str| answers.get(key).map_or("", String::as_str);
        let mut sitting = progress.state.sitting().cloned().unwrap_or_default();
        let place = |row: &Row| progress.rows.iter().position(|other| std::ptr::eq(other, row)).expect("its own row");
        progress.state = match self.step(progress) {
            Step::Admit if answer("who") == "close" => State::Closed(progress.rows.len()),
            Step::Admit => admission(&self.people(&progress.rows), answer("who"), generator),
            Step::Rules => {
                // Numbers that run through the class make the groups equal, which separate lots would not.
                let group = answer("classNumber").parse().map_or(sitting.group, |number: usize| (number + 1) % 2);
                let predicted_wins = answer("predicted").parse().ok();
                State::Participant(Sitting { knows_rules: true, group, predicted_wins, ..sitting })
            }
            Step::Stopping => State::Participant(Sitting { stopping: false, ..sitting }),
            Step::Side(_) => State::Participant(Sitting { chose_first: Some(answer("side") == SIDES[0]), ..sitting }),
            Step::Answer(row) => {
                let row = place(row);
                answer("answer").clone_into(&mut progress.rows[row].data.answer);
                State::Participant(Sitting { chose_first: None, ..sitting })
            }
            Step::Question(_) => {
                sitting.said.push(answer("canWin") == "yes");
                State::Participant(sitting)
            }
            Step::Explain(row) => {
                let row = place(row);
                let closing = &mut progress.rows[row].data.closing;
                (closing.asked, closing.said, closing.score) = (self.quiz(sitting.group), sitting.said, None);
                closing.explanation = answer("explanation").replace('\n', " ");
                State::Leaving
            }
            Step::HandBack => State::Organiser,
            Step::Confirm(person) => {
                let row = place(person.last());
                let closing = &mut progress.rows[row].data.closing;
                (closing.from, closing.explained) = (Mention::read(answer("from")), Some(answer("explained") == "yes"));
                closing.score = answer("score").parse().ok().or(closing.score);
                return;
            }
            Step::Game(..) | Step::Closed => return,
        };
    }
}

fn group_sizes(everyone: &[Person]) -> [usize; 2] {
    [0, 1].map(|group| everyone.iter().filter(|person| person.group() == group).count())
}

/// The state once the organiser has said who is next. A newcomer joins the smaller group, or either by lot.
fn admission(everyone: &[Person], who: &str, generator: &mut Generator) -> State {
    let find = |id: &str| everyone.iter().find(|person| person.key() == id && person.last().source.is_empty());
    let (id, group) = match who.strip_prefix('#').and_then(find) {
        Some(person) => (person.key().to_owned(), person.group()),
        None => loop {
            let mut pick = |count: usize| generator.random_range(0..count as u32) as usize;
            let symbols = ID_SYMBOLS.iter().cycle().take(ID_LENGTH);
            let id: String = symbols.map(|symbols| char::from(symbols[pick(symbols.len())])).collect();
            let [a, b] = group_sizes(everyone);
            if find(&id).is_none() {
                break (id, if a == b { pick(2) } else { usize::from(b < a) });
            }
        },
    };
    State::Participant(Sitting { participant: id, group, ..Sitting::default() })
}

/// The state in which a hand-out begins.
pub fn lone_admission(generator: &mut Generator) -> State {
    let drawn = admission(&[], "new", generator).sitting().cloned().unwrap_or_default();
    State::Participant(Sitting { alone: true, ..drawn })
}

fn required_choice(form: &mut Form, key: &str, words: &str, values: &[&str]) {
    if form.worded(key, words, values, "").is_empty() {
        form.refuse(key, problem!("parity-choose"));
    }
}

fn required_toggle(form: &mut Form, key: &str) {
    if !form.toggle(key, false) {
        form.refuse(key, problem!("parity-tick"));
    }
}
