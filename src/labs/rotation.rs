//! What studies with rotating seats share: the people, their columns on the sheet, and results by seat and by person.

use super::game::seat_key;
use super::{Guesses, Totals, certainty, person, read_count, show_sum};
use crate::say;
use crate::text::{letter, list, sentences};
use crate::view::{Axis, Chart, Choice, Column, Draft, Form, Layer, Mark, Section, Table, Unit};
use asobi_common::input::Named;
use asobi_common::problem;
use asobi_common::stats::{Effect, evenness};
use asobi_rules::{Goal, MAX_SEATS};

const SEAT_KEYS: [&str; MAX_SEATS] = ["seat1", "seat2", "seat3", "seat4", "seat5", "seat6"];
/// The guess that nobody stands out.
const TIE: &str = "tie";
const DRAW: &str = "draw";

/// The seat that finished a game, from 0, unless it was a draw or a tie.
pub type Finisher = Option<usize>;

/// The cell that names a finisher's seat.
pub fn seat_cell(finisher: Finisher) -> String {
    finisher.map_or_else(|| DRAW.to_owned(), |seat| seat.saturating_add(1).to_string())
}

/// People who take each seat in turn.
pub struct Rotation {
    /// As many people as there are seats.
    pub names: Vec<String>,
    /// Whether the one who finishes a game wins or loses it, which is what gets counted.
    pub goal: Goal,
    /// Whether a game can end with no one finisher.
    pub may_draw: bool,
}

/// One game on a sheet.
pub struct Finish<'a> {
    /// The group that played it.
    pub source: &'a str,
    /// The person in each seat.
    pub seats: &'a [String],
    /// How it ended.
    pub finisher: Finisher,
}

impl Rotation {
    /// Adds a field for each person's name.
    pub fn read(form: &mut Form, people: usize, goal: Goal, may_draw: bool) -> Self {
        let mut names: Vec<String> = Vec::new();
        for index in 0..people {
            let key = format!("person{}", index + 1);
            let name = form.name(&key, &letter(index));
            if names.contains(&name) {
                form.refuse(&key, problem!("same-name"));
            }
            names.push(name);
        }
        Self { names, goal, may_draw }
    }

    /// Who sits where, `game` places on from the first seating. In a `turned` round each follows whom they led.
    pub fn seating(&self, game: usize, turned: bool) -> Vec<String> {
        let count = self.names.len();
        let behind_first = |seat: usize| (seat + count - game % count) % count;
        let person = |seat| if turned { (count - behind_first(seat)) % count } else { behind_first(seat) };
        (0..count).map(|seat| self.names[person(seat)].clone()).collect()
    }

    /// The sheet's first columns: the game's number, and who sat where.
    pub fn columns(&self) -> Vec<Column> {
        let seats = self.keys().map(|key| Column::text(key).needed().planned().person());
        [Column::number("number").planned().identifying()].into_iter().chain(seats).collect()
    }

    /// Adds and reads the fields of [`columns`](Self::columns).
    pub fn read_row(&self, form: &mut Form) -> (Option<u32>, Vec<String>) {
        let number = form.blank_integer("number", 1..=100_000, false).map(|number| number as u32);
        let mut seats: Vec<String> = Vec::new();
        for key in self.keys() {
            let name = person(form, key, &self.names);
            if name.is_empty() {
                form.refuse(key, problem!("missing"));
            } else if seats.contains(&name) {
                form.refuse(key, problem!("same-name"));
            }
            seats.push(name);
        }
        (number, seats)
    }

    /// The keys of the columns for the finisher's seat and name, which say whether that is the winner or the loser.
    pub fn result_keys(&self) -> [&'static str; 2] {
        if self.goal == Goal::Wins { ["winnerSeat", "winner"] } else { ["loserSeat", "loser"] }
    }

    /// Adds and reads those two columns. Either will do, and both follow from a game whose moves were `played`.
    pub fn read_result(&self, form: &mut Form, seats: &[String], played: Option<Finisher>) -> Option<Finisher> {
        let [seat_key, name_key] = self.result_keys();
        let options = (1..=seats.len()).map(|seat| Choice::worded(&seat.to_string(), &format!("rotation-seat-{seat}")));
        let draw = self.may_draw.then(|| Choice::worded(DRAW, "rotation-draw"));
        let written = form.choice(seat_key, options.chain(draw).collect(), "");
        if let Some(played) = played {
            form.derive(&seat_cell(played));
        }
        let named = person(form, name_key, seats);
        let result = played.or(match written.parse::<usize>() {
            Ok(number) => Some(Some(number - 1)),
            _ if written == DRAW => Some(None),
            _ => seats.iter().position(|name| *name == named).map(Some),
        });
        match result {
            None if named.is_empty() && self.may_draw => form.refuse(seat_key, problem!("make-no-result")),
            None if named.is_empty() => form.refuse(seat_key, problem!("nim-no-loser")),
            None => form.refuse(name_key, problem!("not-seated")),
            Some(_) => {}
        }
        form.derive(&super::cell(result.flatten().and_then(|seat| seats.get(seat))));
        result
    }

    /// The cells that [`read_row`](Self::read_row) reads.
    pub fn cells(number: Option<u32>, seats: &[String]) -> Draft {
        let seated = SEAT_KEYS.into_iter().zip(seats.iter().cloned());
        seated.chain([("number", super::cell(number))]).map(|(key, cell)| (key.to_owned(), cell)).collect()
    }

    /// The keys of a Play tab's set-up that seat these people.
    pub fn at_table(seats: &[String]) -> impl Iterator<Item = (String, String)> {
        seats.iter().enumerate().map(|(seat, name)| (format!("{}.name", seat_key(seat)), name.clone()))
    }

    /// Asks which seat, and which person, will finish most often.
    pub fn ask(&self, form: &mut Form) {
        for (key, about, names) in
            [("worstSeat", "seats", self.seat_names()), ("worstPerson", "people", self.names.clone())]
        {
            let options = names.into_iter().enumerate().map(|(index, name)| Choice::new(index + 1, name));
            form.choice(key, options.chain([Choice::worded(TIE, "rotation-tie")]).collect(), "");
            form.last().label(say!(&format!("rotation-{about}-guess"), goal = self.goal.name()));
        }
    }

    /// Adds and reads a box for how often each seat finished, then one for draws if there can be any.
    pub fn read_totals(&self, form: &mut Form) -> Vec<u32> {
        let finished = if self.goal == Goal::Wins { "won" } else { "lost" };
        let keys = (1..=self.names.len()).map(|seat| format!("{finished}{seat}"));
        let keys = keys.chain(self.may_draw.then(|| "drawn".to_owned()));
        let counts: Vec<u32> = keys.map(|key| read_count(form, &key)).collect();
        show_sum(form, counts.iter().sum());
        counts
    }

    /// What the headline claims of the seats.
    pub fn effect(&self, games: &[Finish]) -> Effect {
        Effect::from_chance(evenness(&self.seat_counts(games, &[])))
    }

    /// How often each seat finished.
    pub fn by_seat(&self, games: &[Finish], totals: &[Totals], guesses: &Guesses) -> Section {
        let (names, counts) = (self.seat_names(), self.seat_counts(games, totals));
        let games = games.len() + games_in(totals);
        let mut section = self.section("seats", &names, &counts, games);
        section.marks.extend(mark(guesses, "worstSeat", &names, &names, &counts));
        let is_open = Effect::from_chance(evenness(&counts)) == Effect::None;
        section.interpretation.extend(is_open.then(|| say!("rotation-need-many")));
        section.procedure = say!("rotation-procedure", people = names.len(), games = games, goal = self.goal.name());
        section.method = say!("rotation-method");
        section
    }

    /// How often each person finished, if one group of people played every game.
    pub fn by_person(&self, games: &[Finish], totals: &[Totals], guesses: &Guesses) -> Option<Section> {
        if !totals.is_empty() || games.iter().any(|game| game.source != games[0].source) {
            return None;
        }
        let names = people(games);
        if names.len() > self.names.len() {
            let finding = say!("rotation-people-changing", people = names.len());
            return Some(Section::new(say!("rotation-people-title"), finding));
        }
        let count = |test: &dyn Fn(&Finish) -> bool| games.iter().filter(|game| test(game)).count();
        let finished = |name| count(&|game| game.finisher.and_then(|seat| game.seats.get(seat)) == Some(name)) as u32;
        let counts: Vec<u32> = names.iter().map(finished).collect();
        let mut section = self.section("people", &names, &counts, games.len());
        section.marks.extend(mark(guesses, "worstPerson", &self.names, &names, &counts));
        for name in &names {
            for (seat, seat_name) in self.seat_names().into_iter().enumerate() {
                let sat = count(&|game| game.seats.get(seat) == Some(name));
                if sat > games.len().div_ceil(names.len()) && sat * 2 > games.len() {
                    section.warnings.push(say!("rotation-kept-seat", name = name, seat = seat_name, games = sat));
                }
            }
        }
        Some(section)
    }

    fn keys(&self) -> impl Iterator<Item = &'static str> {
        SEAT_KEYS.into_iter().take(self.names.len())
    }

    /// The seats' names.
    pub fn seat_names(&self) -> Vec<String> {
        (1..=self.names.len()).map(|number| say!("column-seat", number = number)).collect()
    }

    fn seat_counts(&self, games: &[Finish], totals: &[Totals]) -> Vec<u32> {
        let finished = |seat| games.iter().filter(|game| game.finisher == Some(seat)).count() as u32;
        (0..self.names.len())
            .map(|seat| finished(seat) + totals.iter().map(|line| line.values[seat]).sum::<u32>())
            .collect()
    }

    /// Who or what finished most, as a sentence, a chart and a table.
    fn section(&self, about: &str, names: &[String], counts: &[u32], games: usize) -> Section {
        let (top, goal, chance) = (highest(names, counts), self.goal.name(), evenness(counts));
        let (times, draws) = (counts.iter().max().unwrap_or(&0), games - counts.iter().sum::<u32>() as usize);
        let finding = match top.is_empty() {
            true if draws == games => say!("rotation-all-drawn", games = games),
            true => say!(&format!("rotation-{about}-level"), games = games, times = times, goal = goal),
            false => sentences([
                say!(&format!("rotation-{about}-most"), games = games, names = list(&top), times = times, goal = goal),
                say!(&format!("effect-{}", Effect::from_chance(chance).name())),
            ]),
        };
        let mut section = Section::new(say!(&format!("rotation-{about}-title")), finding);
        let chart = Chart {
            title: String::new(),
            x: Axis::categories(String::new(), names.to_vec()),
            y: Axis::new(say!("rotation-axis", goal = goal), Unit::Whole),
            layers: Layer::seat_bars(counts.iter().map(|&count| count.into())),
        };
        section.figures.push(chart.figure());
        let rows = names.iter().zip(counts).map(|(name, count)| vec![name.clone(), count.to_string()]).collect();
        section.tables.push(Table::new(section.title.clone(), vec![String::new(), chart.y.label], rows));
        section.notes.extend((!top.is_empty()).then(|| certainty(chance)));
        section.notes.extend((0 < draws && draws < games).then(|| say!("rotation-draws", draws = draws)));
        section
    }
}

/// How many games these lines count.
pub fn games_in(totals: &[Totals]) -> usize {
    totals.iter().flat_map(|line| &line.values).sum::<u32>() as usize
}

/// Everyone who played, in order of first appearance.
pub fn people(games: &[Finish]) -> Vec<String> {
    let mut seen = std::collections::BTreeSet::new();
    games.iter().flat_map(|game| game.seats).filter(|name| seen.insert(*name)).cloned().collect()
}

/// The names with the highest count; none if all are equal.
fn highest<'a>(names: &'a [String], counts: &[u32]) -> Vec<&'a String> {
    let is_top = |(_, count): &(&String, &u32)| Some(*count) == counts.iter().max();
    let top: Vec<&String> = names.iter().zip(counts).filter(is_top).map(|(name, _)| name).collect();
    if top.len() == names.len() { Vec::new() } else { top }
}

/// Marks a guess, which is a place among the names that were `offered`.
fn mark(guesses: &Guesses, key: &str, offered: &[String], names: &[String], counts: &[u32]) -> Option<Mark> {
    let top = highest(names, counts);
    let answer = if top.is_empty() { say!("rotation-tie") } else { list(&top) };
    guesses.mark(key, answer, |guess| match guess.parse::<usize>().ok().and_then(|number| offered.get(number - 1)) {
        Some(name) => top.contains(&name),
        None => top.is_empty(),
    })
}
