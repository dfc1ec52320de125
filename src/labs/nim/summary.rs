//! What a sheet of people's games shows, with person, seat and talking kept apart.

use super::fields::{self, seat_name, seat_names};
use super::study::{NimRow, NimStudy};
use crate::labs::{Guesses, certainty};
use crate::say;
use crate::text::{list, sentences};
use crate::view::{Axis, Chart, Layer, Link, Report, Section, Table, Unit};
use asobi_common::stats::{Effect, evenness};

type Row = crate::labs::Row<NimRow>;

/// The guess that nobody loses more than the others.
pub const TIE: &str = "tie";

pub fn summarise(study: &NimStudy, rows: &[Row], guesses: &Guesses) -> Report {
    let all: Vec<&Row> = rows.iter().collect();
    let groups: Vec<&[Row]> = rows.chunk_by(|one, next| one.source == next.source).collect();
    let mut sections = vec![by_seat(study, &all, guesses), by_person(study, &groups, guesses)];
    sections.push(by_talk(&all, &groups));
    Report { sections }
}

/// What the headline claims of the seats.
pub fn effect(rows: &[Row]) -> Effect {
    Effect::from_chance(evenness(&seat_losses(&rows.iter().collect::<Vec<_>>())))
}

fn seat_losses(rows: &[&Row]) -> Vec<u32> {
    (0..3).map(|seat| rows.iter().filter(|row| row.result.loser() == seat).count() as u32).collect()
}

/// The places of the highest count; none if all are equal.
fn highest(counts: &[u32]) -> Vec<usize> {
    let top: Vec<usize> = (0..counts.len()).filter(|&index| Some(&counts[index]) == counts.iter().max()).collect();
    if top.len() == counts.len() { Vec::new() } else { top }
}

/// The names at the [`highest`] places.
fn top_names(names: &[String], top: &[usize]) -> String {
    if top.is_empty() { say!("nim-tie") } else { list(top.iter().map(|&index| &names[index])) }
}

/// Who or what lost most, as a sentence, a chart and a table.
fn losses_section(about: &str, names: &[String], counts: &[u32]) -> Section {
    let (top, games, chance) = (highest(counts), counts.iter().sum::<u32>(), evenness(counts));
    let finding = match top.first() {
        None => say!(&format!("nim-{about}-level"), games = games, losses = counts[0]),
        Some(&first) => sentences([
            say!(&format!("nim-{about}-most"), games = games, names = top_names(names, &top), losses = counts[first]),
            say!(&format!("effect-{}", Effect::from_chance(chance).name())),
        ]),
    };
    let mut section = Section::new(say!(&format!("nim-{about}-title")), finding);
    let chart = Chart {
        title: String::new(),
        x: Axis::categories(String::new(), names.to_vec()),
        y: Axis::new(say!("nim-axis-losses"), Unit::Whole),
        layers: Layer::seat_bars(counts.iter().map(|&count| count.into())),
    };
    section.figures.push(chart.figure());
    let rows = names.iter().zip(counts).map(|(name, count)| vec![name.clone(), count.to_string()]).collect();
    section.tables.push(Table::new(section.title.clone(), vec![String::new(), chart.y.label], rows));
    section.notes.extend((!top.is_empty()).then(|| certainty(chance)));
    section
}

fn by_seat(study: &NimStudy, rows: &[&Row], guesses: &Guesses) -> Section {
    let counts = seat_losses(rows);
    let (names, top) = (seat_names(3), highest(&counts));
    let mut section = losses_section("seats", &names, &counts);
    let is_right = |guess: &str| if guess == TIE { top.is_empty() } else { fields::is_among(guess, &top) };
    section.marks.extend(guesses.mark("worstSeat", top_names(&names, &top), is_right));
    section
        .interpretation
        .extend((Effect::from_chance(evenness(&counts)) == Effect::None).then(|| say!("nim-seats-need-many")));
    section.procedure = say!("nim-study-procedure", games = rows.len());
    section.method = say!("nim-study-method");
    let game = &study.line_up;
    let mut settings = fields::settings(game, "rows.1.", game.stones(), game.players());
    settings.insert("rows".to_owned(), "1".to_owned());
    section.next.push(Link::new(say!("nim-next-simulate"), "nim/explore/seats", settings));
    section
}

/// Everyone who played, in order of first appearance.
fn people(rows: &[Row]) -> Vec<&str> {
    let mut seen = std::collections::BTreeSet::new();
    rows.iter().flat_map(|row| row.seats.iter().map(String::as_str)).filter(|name| seen.insert(*name)).collect()
}

fn seat_of(row: &Row, name: &str) -> Option<usize> {
    row.seats.iter().position(|seated| seated == name)
}

fn by_person(study: &NimStudy, groups: &[&[Row]], guesses: &Guesses) -> Section {
    let (&[rows], names) = (groups, people(groups[0])) else {
        return Section::new(say!("nim-people-title"), say!("nim-people-pooled", groups = groups.len()));
    };
    if names.len() > study.names.len() {
        return Section::new(say!("nim-people-title"), say!("nim-people-changing", people = names.len()));
    }
    let counts: Vec<u32> = names
        .iter()
        .map(|name| rows.iter().filter(|row| row.seats[row.result.loser()] == *name).count() as u32)
        .collect();
    let (owned, top): (Vec<String>, _) = (names.iter().map(|name| (*name).to_owned()).collect(), highest(&counts));
    let mut section = losses_section("people", &owned, &counts);
    let is_right = |guess: &str| match guess.parse::<usize>().ok().and_then(|number| study.names.get(number - 1)) {
        Some(name) => top.iter().any(|&index| names[index] == name),
        None => top.is_empty(),
    };
    section.marks.extend(guesses.mark("worstPerson", top_names(&owned, &top), is_right));

    for name in &names {
        let sat = |seat: &usize| rows.iter().filter(|row| seat_of(row, name) == Some(*seat)).count();
        let usual =
            (0..3).find(|seat| rows.len() >= 2 && sat(seat) > rows.len().div_ceil(3) && sat(seat) * 2 > rows.len());
        section
            .warnings
            .extend(usual.map(|seat| say!("nim-kept-seat", name = *name, seat = seat_name(seat), games = sat(&seat))));
    }
    let follows = |row: &Row| seat_of(row, names[0]).map(|seat| (seat + 1) % 3) == seat_of(row, names[1]);
    if rows.len() >= 3 && rows.iter().all(follows) {
        section.warnings.push(say!("nim-always-follows", first = names[0], second = names[1]));
        let settings =
            crate::view::draft(&[("plan", &12), ("stones", &study.line_up.stones()), ("take", study.line_up.rule())]);
        section.next.push(Link::new(say!("nim-next-twelve"), "nim/study", settings));
    }
    section
}

fn by_talk(rows: &[&Row], groups: &[&[Row]]) -> Section {
    let talks = |row: &Row| row.talk;
    let (talking, silent): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| talks(row));
    let noted = |rows: &[&Row], wanted: &dyn Fn(&str, &str) -> bool| {
        rows.iter().flat_map(|row| &row.notes).filter(|(key, value)| wanted(key, value)).count()
    };
    let aimed = |rows: &[&Row]| noted(rows, &|key, value| key.ends_with(".aim") && value.parse::<u8>().is_ok());
    let finding = match (silent.len(), talking.len()) {
        (0, _) | (_, 0) => say!("nim-talk-one-sided"),
        _ if aimed(rows) == 0 => say!("nim-talk-no-notes", silent = silent.len(), talking = talking.len()),
        _ => say!(
            "nim-talk-aimed",
            silent = silent.len(),
            silentAimed = aimed(&silent),
            talking = talking.len(),
            talkingAimed = aimed(&talking)
        ),
    };
    let mut section = Section::new(say!("nim-talk-title"), finding);
    let line = |label: String, value: &dyn Fn(&[&Row]) -> usize| {
        vec![label, value(&silent).to_string(), value(&talking).to_string()]
    };
    let mut lines = vec![line(say!("field-games"), &|rows| rows.len())];
    lines.extend(
        (0..3).map(|seat| line(say!("nim-seat-losses", number = seat + 1), &|rows| seat_losses(rows)[seat] as usize)),
    );
    lines.push(line(say!("nim-aimed-moves"), &aimed));
    for kind in ["kingmaker", "ganged", "forgot"] {
        lines.push(line(say!(&format!("nim-moment-{kind}")), &|rows| {
            noted(rows, &|key, value| key.ends_with(".moment") && value == kind)
        }));
    }
    section.tables.push(Table::new(
        section.title.clone(),
        vec![say!("nim-column-talk"), say!("nim-talk-no"), say!("nim-talk-yes")],
        lines,
    ));
    if !silent.is_empty() && !talking.is_empty() && groups.iter().all(|rows| rows.is_sorted_by_key(talks)) {
        section.warnings.push(say!("nim-talk-came-last"));
    }
    section.interpretation.push(say!("nim-reread"));
    section
}
