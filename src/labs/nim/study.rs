//! Three people play in rotating seats, silent and talking, and the sheet fills itself.

use super::fields::{self, ARTICLE_STONES, Rules, seat_names};
use super::play::{self, MOST_STONES};
use crate::labs::stones::take_rule;
use crate::labs::{Built, Guesses, Predictable, Progress, Row, Stage, Study, Task};
use crate::say;
use crate::text::letter;
use crate::view::{Choice, Column, Draft, Form, Report, Section, Sheet, Table, draft};
use asobi_analysis::stones::{Goal, LineUp, Player};
use asobi_common::{Result, input, problem};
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

    fn read_row(&self, form: &mut Form) {
        form.blank_integer("number", 1..=100_000, false);
        let people = SEAT_KEYS.map(|key| form.line(key, "", 40));
        for (seat, key) in SEAT_KEYS.into_iter().enumerate() {
            if people[seat].is_empty() {
                form.refuse(key, problem!("missing"));
            } else if people[..seat].contains(&people[seat]) {
                form.refuse(key, problem!("nim-same-name"));
            }
        }
        let takes = form.parsed("takes", "", |text| self.read_takes(text)).map(|takes| takes.0).unwrap_or_default();
        let mut loser_seat = form.worded("loserSeat", "nim-seat", &["1", "2", "3"], "").parse::<usize>().ok();
        if !takes.is_empty() {
            form.derive(loser_seat.insert((takes.len() - 1) % 3 + 1));
        }
        let written = form.line("loser", "", 40);
        // The article has the reader write down the person, and its sheet has a column for the seat. Either will do.
        match loser_seat
            .or_else(|| people.iter().position(|name| *name == written && !name.is_empty()).map(|seat| seat + 1))
        {
            Some(seat) => form.derive(&people[seat - 1]),
            None => {
                form.derive(&"");
                form.refuse("loserSeat", problem!("nim-no-loser"));
            }
        }
        let talk = [Choice::worded("no", "nim-talk-no"), Choice::worded("yes", "nim-talk-yes")];
        form.choice("talk", talk.into(), "no");
        form.line("note", "", 1000);
        form.advanced(|form| form.line("moveNotes", "", 100_000));
    }

    fn play_setup(&self, row: &Row) -> Draft {
        let mut setup = fields::settings(&self.line_up, "", self.line_up.stones(), &[]);
        setup.insert("seatCount".to_owned(), SEAT_KEYS.len().to_string());
        setup.extend(
            SEAT_KEYS.iter().enumerate().map(|(seat, key)| (format!("p{}.name", seat + 1), row.cell(key).to_owned())),
        );
        setup
    }
}

impl Predictable for NimStudy {
    fn ask(&self, form: &mut Form) {
        let tie = || Some(Choice::worded(super::summary::TIE, "nim-tie"));
        fields::seat_choice(form, "worstSeat", seat_names(3), tie());
        fields::seat_choice(form, "worstPerson", self.names.clone(), tie());
    }
}

impl Study for NimStudy {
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
            self.plan().iter().map(|cells| planned(sheet.shown(cells))).collect(),
        ));
        // Its notes hold the seats' odds, which the prediction is about to ask for.
        let check =
            Section { title: say!("nim-check-title"), notes: Vec::new(), ..super::forcing::rule_check(&self.line_up) };
        Report { sections: vec![plan, check] }
    }

    fn sheet(&self) -> Sheet<'_> {
        let mut columns = vec![Column::number("number").planned()];
        columns.extend(SEAT_KEYS.map(|key| Column::text(key).needed().planned()));
        columns.extend([Column::text("takes"), Column::number("loserSeat")]);
        columns.extend([
            Column::text("loser"),
            Column::text("talk").planned(),
            Column::text("note"),
            Column::text("moveNotes"),
        ]);
        Sheet { lab: "nim", columns, read_row: Box::new(|form| self.read_row(form)) }
    }

    fn plan(&self) -> Vec<Draft> {
        let cells = |(index, (order, talk)): (usize, &([usize; 3], bool))| {
            let mut cells = draft(&[("number", &(index + 1)), ("talk", &if *talk { "yes" } else { "no" })]);
            cells.extend(
                SEAT_KEYS.iter().zip(order).map(|(key, &person)| ((*key).to_owned(), self.names[person].clone())),
            );
            cells
        };
        self.games.iter().enumerate().map(cells).collect()
    }

    fn next_row(&self, progress: &Progress) -> Draft {
        progress.first_open(self.plan())
    }

    fn stage(&self, progress: &Progress, _: &mut Form) -> Stage {
        let next = Row::new(self.next_row(progress));
        let (title, text, task) = match next.cell("number") {
            "" => (say!("nim-study-done"), say!("nim-study-done-text"), Task::Done),
            number => (
                say!(&format!("nim-stage-{}", next.cell("talk")), number = number, games = self.games.len()),
                say!(&format!("nim-stage-{}-text", next.cell("talk"))),
                Task::Play { setup: self.play_setup(&next), undo: true },
            ),
        };
        Stage { title, text: vec![text], figures: Vec::new(), private: false, task }
    }

    fn row_of_game(&self, progress: &Progress, setup: &Draft, moves: &[String]) -> Result<Draft> {
        let mut cells = self.next_row(progress);
        for (seat, key) in SEAT_KEYS.into_iter().enumerate() {
            cells.insert(key.to_owned(), setup.get(&format!("p{}.name", seat + 1)).cloned().unwrap_or_default());
        }
        cells.insert("takes".to_owned(), moves.join(" "));
        Ok(cells)
    }

    fn game_of_row(&self, row: &Row) -> Option<(Draft, Vec<String>)> {
        let moves: Vec<String> = row.cell("takes").split_whitespace().map(str::to_owned).collect();
        (!moves.is_empty()).then(|| (self.play_setup(row), moves))
    }

    fn effect(&self, rows: &[Row]) -> asobi_common::stats::Effect {
        super::summary::effect(rows)
    }

    fn report(&self, rows: &[Row], guesses: &Guesses) -> Report {
        super::summary::summarise(self, rows, guesses)
    }
}
