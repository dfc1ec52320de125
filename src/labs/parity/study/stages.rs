//! The course of a study: the organiser admits a participant, who plays and answers, and hands the screen back.
//!
//! The state holds only who has the screen and what they have pressed. The rest is read from the sheet.

use super::people::{self, Person, mentions_parity, number};
use super::schedule::{QUESTIONS, Split};
use super::sheet::{self, MOST_CHARACTERS, NO_GAME};
use super::{GROUPS, Noticing};
use crate::labs::parity::fields;
use crate::labs::parity::pattern::sign;
use crate::labs::{Progress, Row, Stage, Study, Task};
use crate::say;
use crate::text::sentences;
use crate::view::{Choice, Draft, Figure, Form, draft};
use asobi_common::problem;
use asobi_common::stats::Generator;
use rand::RngExt;

/// Letters and digits by turns, so that an ID is neither a word nor anything a spreadsheet would convert.
const ID_SYMBOLS: [&[u8]; 2] = [b"CDFGHJKLMNPQRSTVWXYZ", b"23456789"];
const ID_LENGTH: usize = 5;
const MOST_RESUMABLE: usize = 8;

pub enum Step<'a> {
    Admit,
    Rules,
    /// Before the game with this index, where the participant chooses a side.
    Side(usize),
    Game(usize),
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

pub fn state<'a>(progress: &'a Progress, key: &str) -> &'a str {
    progress.state.get(key).map_or("", String::as_str)
}

impl Noticing {
    pub(super) fn step<'a>(&self, progress: &'a Progress) -> Step<'a> {
        let mut everyone = people::people(&progress.rows).into_iter();
        match state(progress, "phase") {
            "rules" => Step::Rules,
            "thanks" => Step::HandBack,
            "games" => {
                let person = everyone.rfind(|person| person.id() == state(progress, "participant"));
                let played = person.as_ref().map_or(0, |person| number(person.last()) as usize);
                match person.map(|person| person.last()) {
                    Some(row) if row.cell("answer").is_empty() => Step::Answer(row),
                    Some(row) if played >= self.schedule.games.len() => {
                        match state(progress, "marks").chars().count() {
                            asked if asked < QUESTIONS => Step::Question(asked),
                            _ => Step::Explain(row),
                        }
                    }
                    _ if self.goes_first(progress, played).is_none() => Step::Side(played),
                    _ => Step::Game(played),
                }
            }
            _ => match everyone.find(|person| self.has_finished(person) && person.noticed().is_none()) {
                Some(person) => Step::Confirm(person),
                // Rows that arrive later open the study again.
                None if state(progress, "closedAt") == progress.rows.len().to_string() => Step::Closed,
                None => Step::Admit,
            },
        }
    }

    fn goes_first(&self, progress: &Progress, game: usize) -> Option<bool> {
        let chosen = state(progress, "side");
        self.schedule.goes_first(game).or((!chosen.is_empty()).then_some(chosen == "first"))
    }

    /// Someone who played at a real table has no takes on the sheet, and took their quiz there too.
    fn has_finished(&self, person: &Person) -> bool {
        let played_all = number(person.last()) >= self.games();
        person.score().is_some() || played_all && person.last().cell("takes").is_empty()
    }

    pub(super) fn show(&self, step: Step, progress: &Progress, form: &mut Form) -> Stage {
        let group = state(progress, "group");
        let figure = |title: String, split: &Split| -> Figure {
            self.rules.figure(title, &fields::position(&split.shown_to(group).piles), self.look_of(group))
        };
        let titled = |number: usize| say!("parity-stage-game", number = number, games = self.games());
        let script = || self.script.lines().map(str::to_owned);
        let mut stage = Stage {
            title: String::new(),
            text: Vec::new(),
            figures: Vec::new(),
            private: !matches!(step, Step::Admit | Step::Confirm(_) | Step::Closed),
            task: Task::Ask(say!("study-onward")),
        };
        match step {
            Step::Admit => self.admit(&people::people(&progress.rows), form, &mut stage),
            Step::Rules => {
                (stage.title, stage.text) = (say!("parity-stage-rules"), script().collect());
                form.toggle("leave", false);
            }
            Step::Side(game) => {
                (stage.title, stage.text) = (titled(game + 1), vec![sentences(script())]);
                stage.figures.push(figure(String::new(), &self.schedule.games[game]));
                required_choice(form, "side", "parity-side", &["first", "second"]);
            }
            Step::Game(game) => {
                stage.title = titled(game + 1);
                // Later games leave a phone's room to the stones.
                stage.text.extend((game == 0).then(|| sentences(script())));
                let first = self.goes_first(progress, game) == Some(true);
                let setup = self.play_setup(&self.schedule.games[game].shown_to(group), first, group);
                stage.task = Task::Play { setup, undo: false };
            }
            Step::Answer(row) => {
                stage.title = titled(number(row) as usize);
                stage.text.extend(
                    (!row.cell("result").is_empty()).then(|| say!(&format!("parity-you-{}", row.cell("result")))),
                );
                let is_blank = form.line("answer", "", MOST_CHARACTERS).is_empty();
                if !form.toggle("leave", false) && is_blank {
                    form.refuse("answer", problem!("missing"));
                }
            }
            Step::Question(index) => {
                (stage.title, stage.text) = (say!("parity-stage-quiz", number = index + 1), vec![sentences(script())]);
                stage.figures.push(figure(String::new(), &self.schedule.quiz[index]));
                required_choice(form, "canWin", "parity-can-win", &["yes", "no"]);
            }
            Step::Explain(_) => {
                stage.title = say!("parity-stage-explain");
                for (split, mark) in self.schedule.quiz.iter().zip(state(progress, "marks").chars()) {
                    let said =
                        say!(if sign(true).starts_with(mark) { "parity-can-win-yes" } else { "parity-can-win-no" });
                    stage.figures.push(figure(say!("parity-you-said", answer = said), split));
                }
                if form.paragraph("explanation", "", MOST_CHARACTERS).is_empty() {
                    form.refuse("explanation", problem!("missing"));
                }
            }
            Step::HandBack => {
                (stage.title, stage.text) = (say!("parity-stage-thanks"), vec![say!("parity-stage-thanks-text")]);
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
            |person: &Person| Choice::new(format!("#{}", person.id()), say!("parity-who-resume", id = person.id()));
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
        let quoted = |label: String, words: &str| {
            say!(
                if mentions_parity(words) { "parity-said-keyword" } else { "parity-said" },
                label = label,
                words = words
            )
        };
        stage.title = say!("parity-stage-confirm", id = person.id());
        stage.text.push(say!("parity-stage-confirm-text"));
        let answered = person.rows.iter().filter(|row| !row.cell("answer").is_empty());
        stage.text.extend(answered.map(|row| quoted(number(row).to_string(), row.cell("answer"))));
        let explanation = person.cell("explanation");
        stage.text.extend((!explanation.is_empty()).then(|| quoted(say!("parity-column-explanation"), explanation)));
        let suggested = person.first_keyword().map_or(NO_GAME.to_owned(), |game| game.to_string());
        sheet::first_mention(form, self.games().max(number(person.last())), &suggested);
        form.last().label(say!("parity-confirm-from")).hint(say!("parity-confirm-from-hint"));
        form.toggle("explained", mentions_parity(explanation));
        if person.score().is_none() {
            form.blank_integer("score", 0..=QUESTIONS as i64, true);
        }
        stage.task = Task::Ask(say!("parity-confirm"));
    }

    pub(super) fn take_answers(&self, progress: &mut Progress, answers: &Row, generator: &mut Generator) {
        let phase = |name: &str| draft(&[("phase", &name), ("side", &""), ("marks", &"")]);
        let onward = phase(if answers.cell("leave") == "yes" { "thanks" } else { "games" });
        let (row, cells, changes) = match self.step(progress) {
            Step::Admit => (None, Draft::new(), admission(progress, answers.cell("who"), generator)),
            Step::Rules => (None, Draft::new(), onward),
            Step::Side(_) => (None, Draft::new(), answers.cells.clone()),
            Step::Answer(row) => (Some(row), answers.cells.clone(), onward),
            Step::Question(_) => {
                let marks = state(progress, "marks").to_owned() + sign(answers.cell("canWin") == "yes");
                (None, Draft::new(), draft(&[("marks", &marks)]))
            }
            Step::Explain(row) => {
                let marks = state(progress, "marks");
                let explanation = answers.cell("explanation").replace('\n', " ");
                (Some(row), draft(&[("quizAnswers", &marks), ("explanation", &explanation)]), phase("thanks"))
            }
            Step::HandBack => (None, Draft::new(), phase("")),
            Step::Confirm(person) => (Some(person.last()), answers.cells.clone(), Draft::new()),
            Step::Game(_) | Step::Closed => return,
        };
        if let Some(index) = row.and_then(|row| progress.rows.iter().position(|other| std::ptr::eq(other, row))) {
            let written = &mut progress.rows[index].cells;
            written.extend(cells);
            *written = self.sheet().check(written).clean;
        }
        progress.state.extend(changes);
    }
}

fn group_sizes(everyone: &[Person]) -> [usize; 2] {
    [0, 1].map(|group| everyone.iter().filter(|person| person.group() == group).count())
}

/// The state once the organiser has said who is next. A newcomer joins the smaller group, or either by lot.
pub fn admission(progress: &Progress, who: &str, generator: &mut Generator) -> Draft {
    if who == "close" {
        return draft(&[("closedAt", &progress.rows.len())]);
    }
    let everyone = people::people(&progress.rows);
    let find = |id: &str| everyone.iter().find(|person| person.id() == id);
    let (id, group) = match who.strip_prefix('#').and_then(find) {
        Some(person) => (person.id().to_owned(), person.group()),
        None => loop {
            let mut pick = |count: usize| generator.random_range(0..count as u32) as usize;
            let symbols = ID_SYMBOLS.iter().cycle().take(ID_LENGTH);
            let id: String = symbols.map(|symbols| char::from(symbols[pick(symbols.len())])).collect();
            let [a, b] = group_sizes(&everyone);
            if find(&id).is_none() {
                break (id, if a == b { pick(2) } else { usize::from(b < a) });
            }
        },
    };
    draft(&[("participant", &id), ("group", &GROUPS[group]), ("phase", &"rules")])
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
