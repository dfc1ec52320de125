//! The notes on a game's moves as one cell of a sheet, a line to a note: `7 aimed at: A`.

use crate::say;
use crate::text::{Language, has, spellings};
use crate::view::Draft;
use asobi_common::input::fold;

/// The key of the text that belongs to no move: lines that could not be placed, and notes whose move is gone.
pub const LOOSE: &str = "loose";
/// The fields of a note. Each is worded by the message `note-<field>`.
const FIELDS: [&str; 3] = ["said", AIM, MOMENT];
/// Holds a seat's number from 1, or `nobody`.
const AIM: &str = "aim";
const MOMENT: &str = "moment";
const CHOICES: [(&str, &str); 5] =
    [(AIM, "nobody"), (MOMENT, "kingmaker"), (MOMENT, "ganged"), (MOMENT, "forgot"), (MOMENT, "plain")];

/// A row's game, as far as its notes depend on it.
pub struct NotedGame {
    pub moves: Vec<String>,
    /// The person in each seat.
    pub seats: Vec<String>,
}

fn split_key(key: &str) -> Option<(usize, &str)> {
    let (number, field) = key.split_once('.')?;
    Some((number.parse().ok()?, field))
}

fn spells(text: &str, id: &str) -> bool {
    Language::ALL.into_iter().flat_map(|language| spellings(language, id)).any(|word| fold(&word) == fold(text))
}

impl NotedGame {
    fn aimed_at(&self, field: &str, value: &str) -> Option<&String> {
        self.seats.get(value.parse::<usize>().ok().filter(|_| field == AIM)?.checked_sub(1)?)
    }

    fn line(&self, field: &str, value: &str) -> String {
        let worded = |id: String, plain: &str| if has(&id) { say!(&id) } else { plain.to_owned() };
        let value = match self.aimed_at(field, value) {
            Some(name) => name.clone(),
            None if CHOICES.contains(&(field, value)) => worded(format!("nim-{field}-{value}"), value),
            None => value.to_owned(),
        };
        say!("fact", label = worded(format!("note-{field}"), field), value = value)
    }

    /// The cell for these notes.
    pub fn write(&self, notes: &Draft) -> String {
        let written = notes.iter().map(|(key, value)| (key, value.trim())).filter(|(_, value)| !value.is_empty());
        let mut lines: Vec<_> = written
            .map(|(key, value)| match split_key(key) {
                Some((number, field)) => (number, say!("note-line", number = number, note = self.line(field, value))),
                None => (usize::MAX, value.to_owned()),
            })
            .collect();
        lines.sort_by_key(|(number, _)| *number);
        lines.into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("\n")
    }

    /// The notes in a cell, in either language.
    pub fn read(&self, cell: &str) -> Draft {
        let mut notes = Draft::new();
        for line in cell.lines().map(str::trim).filter(|line| !line.is_empty()) {
            match self.read_line(line).filter(|(key, _)| !notes.contains_key(key)) {
                Some((key, value)) => drop(notes.insert(key, value)),
                None => add_loose(&mut notes, line),
            }
        }
        notes
    }

    fn read_line(&self, line: &str) -> Option<(String, String)> {
        let (head, text) = line.split_once([':', '：'])?;
        let (head, text) = (fold(head), text.trim());
        if head.starts_with(['(']) {
            return None;
        }
        let digits = head.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?;
        let number = digits.parse().ok().filter(|number| (1..=self.moves.len()).contains(number))?;
        let heads = |field: &&str| {
            let labels = Language::ALL.into_iter().flat_map(|language| spellings(language, &format!("note-{field}")));
            labels.into_iter().any(|label| head.trim_end().ends_with(&fold(&label)))
        };
        let field = FIELDS.into_iter().find(heads)?;
        let seat = self.seats.iter().position(|name| field == AIM && name == text).map(|seat| (seat + 1).to_string());
        let is_chosen = |(own, value): &(&str, &str)| *own == field && spells(text, &format!("nim-{field}-{value}"));
        let value = seat.or_else(|| CHOICES.into_iter().find(is_chosen).map(|(_, value)| value.to_owned()));
        let value = if [AIM, MOMENT].contains(&field) { value? } else { text.to_owned() };
        Some((format!("{number}.{field}"), value))
    }

    /// The notes on this game, moved to its corrected form. An aim follows its person to another seat.
    /// A note whose move cannot be found again becomes loose text.
    pub fn carry(&self, notes: &Draft, to: &Self) -> Draft {
        let mut carried = Draft::new();
        for (key, value) in notes.iter().filter(|(_, value)| !value.is_empty()) {
            let Some((number, field)) = split_key(key) else {
                add_loose(&mut carried, value);
                continue;
            };
            let played = |game: &Self| game.moves.get(number.wrapping_sub(1)).cloned();
            if self.moves.len() == to.moves.len() || played(self) == played(to) {
                let seat = self.aimed_at(field, value).and_then(|name| to.seats.iter().position(|own| own == name));
                carried.insert(key.clone(), seat.map_or(value.clone(), |seat| (seat + 1).to_string()));
            } else {
                add_loose(&mut carried, &say!("note-loose", number = number, note = self.line(field, value)));
            }
        }
        carried
    }
}

fn add_loose(notes: &mut Draft, line: &str) {
    let text = notes.entry(LOOSE.to_owned()).or_default();
    *text = format!("{text}\n{line}").trim().to_owned();
}
