//! What a sheet of people's games shows, with person, seat and talking kept apart.

use super::fields;
use super::row::NimRow;
use crate::labs::rotation::{Finish, Rotation, games_in, people};
use crate::labs::{Guesses, Totals};
use crate::say;
use crate::view::{Link, Report, Section, Table, draft};
use asobi_analysis::stones::LineUp;

type Row = crate::labs::Row<NimRow>;

pub fn summarise(game: &LineUp, rotation: &Rotation, rows: &[Row], totals: &[Totals], guesses: &Guesses) -> Report {
    let games = finishes(rows);
    let mut seats = rotation.by_seat(&games, totals, guesses);
    let mut settings = fields::settings(game, "rows.1.", game.stones(), game.players());
    settings.insert("rows".to_owned(), "1".to_owned());
    seats.next.push(Link::new(say!("nim-next-simulate"), "nim/explore/seats", settings));
    let people = rotation.by_person(&games, totals, guesses).map(|own| warn_of_order(game, &games, own));
    let talk = (!rows.is_empty()).then(|| by_talk(rows, games_in(totals)));
    Report { sections: [seats].into_iter().chain(people).chain(talk).collect() }
}

pub fn finishes<'a>(rows: &'a [Row]) -> Vec<Finish<'a>> {
    let finish = |row: &'a Row| Finish { source: &row.source, seats: &row.seats, finisher: Some(row.result.loser()) };
    rows.iter().map(finish).collect()
}

fn seat_losses(rows: &[&Row], seat: usize) -> usize {
    rows.iter().filter(|row| row.result.loser() == seat).count()
}

/// Rotation alone keeps each person behind the same other, which may pass for skill.
fn warn_of_order(line_up: &LineUp, games: &[Finish], mut section: Section) -> Section {
    let names = people(games);
    let seat_of = |game: &Finish, name: &String| game.seats.iter().position(|seated| seated == name);
    let follows = |game: &Finish| seat_of(game, &names[0]).map(|seat| (seat + 1) % 3) == seat_of(game, &names[1]);
    if games.len() >= 3 && names.len() == 3 && games.iter().all(follows) {
        section.warnings.push(say!("nim-always-follows", first = &names[0], second = &names[1]));
        let settings = draft(&[("plan", &12), ("stones", &line_up.stones()), ("take", line_up.rule())]);
        section.next.push(Link::new(say!("nim-next-twelve"), "nim/study", settings));
    }
    section
}

fn by_talk(rows: &[Row], totalled: usize) -> Section {
    let [talking, silent, unknown] =
        [Some(true), Some(false), None].map(|talk| rows.iter().filter(|row| row.talk == talk).collect::<Vec<_>>());
    let noted = |rows: &[&Row], wanted: &dyn Fn(&str, &str) -> bool| {
        rows.iter().flat_map(|row| &row.notes).filter(|(key, value)| wanted(key, value)).count()
    };
    let aimed = |rows: &[&Row]| noted(rows, &|key, value| key.ends_with(".aim") && value.parse::<u8>().is_ok());
    let finding = match (silent.len(), talking.len()) {
        (0, _) | (_, 0) => say!("nim-talk-one-sided"),
        _ if aimed(&silent) + aimed(&talking) == 0 => {
            say!("nim-talk-no-notes", silent = silent.len(), talking = talking.len())
        }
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
    lines.extend((0..3).map(|seat| line(say!("column-lost", number = seat + 1), &|rows| seat_losses(rows, seat))));
    lines.push(line(say!("nim-aimed-moves"), &aimed));
    for kind in ["kingmaker", "ganged", "forgot"] {
        lines.push(line(say!(&format!("nim-moment-{kind}")), &|rows| {
            noted(rows, &|key, value| key.ends_with(".moment") && value == kind)
        }));
    }
    // The counts of notes would only be rows of noughts.
    lines.truncate(if rows.iter().all(|row| row.notes.is_empty()) { 4 } else { lines.len() });
    section.tables.push(Table::new(
        section.title.clone(),
        vec![say!("nim-column-talk"), say!("nim-talk-no"), say!("nim-talk-yes")],
        lines,
    ));
    if !silent.is_empty()
        && !talking.is_empty()
        && rows
            .chunk_by(|one, next| one.source == next.source)
            .all(|rows| rows.iter().filter_map(|row| row.talk).is_sorted())
    {
        section.warnings.push(say!("nim-talk-came-last"));
    }
    let unknown = unknown.len() + totalled;
    section.warnings.extend((unknown > 0).then(|| say!("nim-talk-unknown", games = unknown)));
    section.interpretation.push(say!("nim-reread"));
    section
}
