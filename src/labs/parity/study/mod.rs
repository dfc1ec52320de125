//! The noticing study: do three piles hide the parity that one pile shows?

mod judging;
mod participants;
mod people;
mod row;
mod schedule;
mod script;
mod sheet;
mod stages;
mod summary;

use super::fields::{self, Rules, side_name};
use crate::labs::{Built, Guesses, Judgement, Predictable, Protocol, Stage, Totalled, Totals};
use crate::say;
use crate::text::list;
use crate::view::{Column, Draft, Form, Link, Report, Section, Table, draft};
use asobi_analysis::stones::Solver;
use asobi_common::input::Named;
use asobi_common::problem;
use asobi_common::stats::{Effect, Generator};
use row::{NoticingRow, Outcome, Row};
use schedule::{MOST_STONES, Schedule, Split};
use stages::{Progress, State, Step};
use std::rc::Rc;

/// Group A sees one pile, and group B the same total in three.
const GROUPS: [&str; 2] = ["A", "B"];

struct Noticing {
    rules: Rules,
    /// One pile of any size that the study allows. Under its rules, the total speaks for every split.
    totals: Solver,
    schedule: Schedule,
    /// Noticing by this game is early.
    early: u32,
    /// Noticing from this game on is late.
    late: u32,
    script: String,
    /// How group B's stones look.
    look: &'static str,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let schedule = Schedule::read(form);
    let games = schedule.as_ref().map_or(schedule::GAMES, |schedule| schedule.games.len()) as i64;
    let early = form.integer("early", 1..=games - 1, (games * 3 + 9) / 10);
    let late = form.integer("late", early + 1..=games, (games * 8 / 10).max(early + 1));
    let look = form.advanced(fields::look);
    form.last().label(say!("parity-study-look"));
    let rules = form.advanced(|form| Rules::read(form, "odd"));
    if rules.as_ref().is_some_and(|rules| !rules.only_flips_parity()) {
        form.refuse("take", problem!("parity-not-a-parity-rule"));
    }
    let script = script::read(form, rules.as_ref());
    let rules = rules?;
    let totals = form.check("take", rules.solve(&[MOST_STONES]))?;
    let (early, late) = (early as u32, late as u32);
    Some(Built::Study(Rc::new(Noticing { rules, totals, schedule: schedule?, early, late, script, look })))
}

impl Noticing {
    fn games(&self) -> u32 {
        self.schedule.games.len() as u32
    }

    fn mover_wins(&self, split: &Split) -> bool {
        self.totals.wins(&[split.total()])
    }

    /// The Play tab's set-up for a participant against the perfect computer.
    fn play_setup(&self, split: &Split, first: bool, group: usize) -> Draft {
        let (own, other) = if first { ("p1", "p2") } else { ("p2", "p1") };
        let mut setup = self.rules.settings(&split.piles);
        setup.extend(draft(&[
            (&format!("{own}.name"), &say!("parity-you")),
            (&format!("{other}.name"), &say!("parity-computer")),
            (&format!("{other}.player"), &"perfect"),
            ("look", &self.look_of(group)),
            ("quiet", &"yes"),
        ]));
        setup
    }

    fn look_of(&self, group: usize) -> &'static str {
        if group == 1 { self.look } else { fields::LOOKS[0] }
    }

    /// A link to the same study with one setting changed.
    fn variant(&self, label: String, key: &str, value: &str) -> Link {
        let mut settings = self.schedule.settings();
        settings.extend(draft(&[
            ("take", &self.rules.take),
            ("last", &self.rules.ending.name()),
            ("early", &self.early),
            ("late", &self.late),
            ("look", &self.look),
            (key, &value),
        ]));
        if self.script != script::stock(&self.rules) {
            settings.insert("script".to_owned(), self.script.clone());
        }
        Link::new(label, "parity/study", settings)
    }
}

impl Predictable for Noticing {
    fn ask(&self, form: &mut Form) {
        form.worded("later", "parity-later", &["A", "B", "neither"], "");
        form.worded("ease", "parity-ease", &["easy", "fair", "hidden"], "");
    }
}

impl Totalled for Noticing {
    fn read_totals(&self, form: &mut Form) -> Vec<u32> {
        self.read_outcome(form)
    }

    fn planned_sum(&self) -> Option<u32> {
        None
    }
}

impl Protocol for Noticing {
    type Row = NoticingRow;
    type State = State;

    const LAB: &'static str = "parity";

    fn preview(&self) -> Report {
        let (games, schedule) = (self.schedule.games.len(), &self.schedule);
        let odd = schedule.games.iter().filter(|split| split.total() % 2 == 1).count();
        let winnable =
            |game: usize| schedule.goes_first(game).map(|first| first == self.mover_wins(&schedule.games[game]));
        let wins = (0..games).filter(|&game| winnable(game) == Some(true)).count();
        let lopsided = |count: usize| count.min(games - count) * 10 < games * 3;

        let mut plan = Section::new(String::new(), say!("parity-plan-choose", games = games, odd = odd));
        if winnable(0).is_some() {
            plan.finding = say!("parity-plan-finding", games = games, odd = odd, wins = wins);
            plan.warnings.extend(lopsided(wins).then(|| say!("parity-plan-lopsided-results")));
            plan.notes.push(say!("parity-plan-no-choice"));
            plan.next.push(self.variant(say!("parity-next-choose"), "sides", "choose"));
        }
        plan.warnings.extend(lopsided(odd).then(|| say!("parity-plan-lopsided-counts")));
        let hints = people::words_in(&self.script, &["parity-keywords", "parity-hint-words"]);
        plan.warnings.extend((!hints.is_empty()).then(|| say!("parity-plan-hints", words = list(&hints))));
        plan.notes.push(say!("parity-materials"));
        let row = |(game, split): (usize, &Split)| {
            let side = schedule.goes_first(game).map_or_else(|| say!("parity-side-chosen"), side_name);
            let result = winnable(game).map_or_else(|| side_name(self.mover_wins(split)), sheet::result_name);
            vec![(game + 1).to_string(), split.to_string(), side, result]
        };
        let outcome = if winnable(0).is_some() { "parity-column-result" } else { "parity-winning-side" };
        let columns = ["parity-game", "parity-plan-stones", "parity-plan-side", outcome].map(|id| say!(id));
        let rows = schedule.games.iter().enumerate().map(row).collect();
        plan.tables.push(Table { folded: true, ..Table::new(say!("parity-plan-table"), columns.into(), rows) });
        plan.into()
    }

    fn columns(&self) -> Vec<Column> {
        sheet::columns()
    }

    fn read_row(&self, form: &mut Form) -> Option<NoticingRow> {
        self.read_game(form)
    }

    fn cells(&self, row: &NoticingRow) -> Draft {
        row.cells()
    }

    /// One participant of each group.
    fn plan(&self) -> Vec<Draft> {
        let games = |group| (1..=self.games()).map(move |number| draft(&[("group", &group), ("number", &number)]));
        GROUPS.into_iter().flat_map(games).collect()
    }

    /// The next game of whoever was written down last, or else somebody's first.
    fn next_row(&self, rows: &[Row]) -> Draft {
        match rows.iter().rfind(|row| row.source.is_empty()).filter(|row| row.number < self.games()) {
            Some(row) => {
                let group = GROUPS[row.group.min(1)];
                draft(&[("participant", &row.participant), ("group", &group), ("number", &(row.number + 1))])
            }
            None => draft(&[("number", &1)]),
        }
    }

    fn was_stopped(&self, rows: &[Row]) -> bool {
        !self.people(rows).iter().any(|person| self.has_finished(person) || person.noticed().is_some())
    }

    fn begin_alone(&self, generator: &mut Generator) -> Option<State> {
        Some(stages::lone_admission(generator))
    }

    fn stage(&self, progress: &Progress, form: &mut Form) -> Stage {
        self.show(self.step(progress), progress, form)
    }

    fn answer(&self, progress: &mut Progress, answers: &Draft, generator: &mut Generator) {
        self.take_answers(progress, answers, generator);
    }

    fn take_other_way(&self, progress: &mut Progress) {
        progress.state.step_away();
    }

    fn judge(&self, rows: &[Row], form: &mut Form) -> Option<Judgement> {
        self.judgement(rows, form)
    }

    fn row_of_game(&self, progress: &Progress, moves: &[String]) -> Option<NoticingRow> {
        let (Step::Game(game, first), sitting) = (self.step(progress), progress.state.sitting()?) else { return None };
        Some(NoticingRow {
            participant: sitting.participant.clone(),
            group: sitting.group,
            number: game as u32 + 1,
            piles: self.schedule.games[game].shown_to(sitting.group),
            first: Some(first),
            result: Outcome::Takes(moves.join(" ")),
            answer: String::new(),
            predicted_wins: sitting.predicted_wins.filter(|_| game == 0),
            closing: Default::default(),
        })
    }

    fn game_of_row(&self, row: &NoticingRow) -> Option<(Draft, Vec<String>)> {
        let moves = Some(row.takes()).filter(|moves| !moves.is_empty())?;
        Some((self.play_setup(&row.piles, row.first?, row.group), moves))
    }

    fn report(&self, rows: &[Row], totals: &[Totals], guesses: &Guesses) -> Report {
        let rules = super::pattern::rules_note(Some(&self.rules.take), Some(self.rules.ending), None);
        self.summarise(rows, totals, guesses).about(rules)
    }

    fn effect(&self, rows: &[Row]) -> Effect {
        self.effect_of(rows)
    }
}
