//! Reads a sheet person by person. Everything said about a participant follows from their rows alone.

use super::GROUPS;
use super::schedule::QUESTIONS;
use crate::labs::Row;
use crate::text::{Language, spellings};
use asobi_common::input::fold;

/// One participant's rows, one for each game, in order.
pub struct Person<'a> {
    pub rows: Vec<&'a Row>,
    /// Whether their ID stands in both groups.
    pub in_both_groups: bool,
    /// Whether a game of theirs is on the sheet twice, played differently. The later row counts.
    pub repeated: bool,
}

/// When someone noticed.
#[derive(Clone, Copy, PartialEq)]
pub enum Noticed {
    /// They passed, and their one-line answers mention parity from this game on.
    From(u32),
    /// They passed, but only their final explanation mentions parity.
    AtTheEnd,
    Never,
}

pub fn number(row: &Row) -> u32 {
    row.cell("number").parse().unwrap_or(0)
}

/// Everyone on the sheet, in order of first appearance.
pub fn people(rows: &[Row]) -> Vec<Person<'_>> {
    let mut people: Vec<Person> = Vec::new();
    for row in rows {
        let id = row.cell("participant");
        match people.iter_mut().rfind(|person| person.id() == id && person.rows[0].source == row.source) {
            Some(person) => person.add(row),
            None => people.push(Person { rows: vec![row], in_both_groups: false, repeated: false }),
        }
    }
    people
}

impl<'a> Person<'a> {
    fn add(&mut self, row: &'a Row) {
        self.in_both_groups |= row.cell("group") != self.rows[0].cell("group");
        let place = self.rows.partition_point(|earlier| number(earlier) < number(row));
        match self.rows.get_mut(place).filter(|same| number(same) == number(row)) {
            Some(same) => {
                let differs = |key: &&str| !same.cell(key).is_empty() && same.cell(key) != row.cell(key);
                self.repeated |= ["piles", "answer", "takes"].iter().any(differs);
                *same = row;
            }
            None => self.rows.insert(place, row),
        }
    }

    pub fn id(&self) -> &'a str {
        self.rows[0].cell("participant")
    }

    /// Their place in [`GROUPS`].
    pub fn group(&self) -> usize {
        usize::from(self.rows[0].cell("group") == GROUPS[1])
    }

    pub fn last(&self) -> &'a Row {
        self.rows[self.rows.len() - 1]
    }

    /// What a column that is filled in once for each person says, on whichever row it was written.
    pub fn cell(&self, key: &str) -> &'a str {
        self.rows.iter().map(|row| row.cell(key)).rfind(|cell| !cell.is_empty()).unwrap_or("")
    }

    /// How many quiz answers were right.
    pub fn score(&self) -> Option<usize> {
        self.cell("score").parse().ok()
    }

    /// The first game whose one-line answer holds a keyword.
    pub fn first_keyword(&self) -> Option<u32> {
        self.rows.iter().find(|row| mentions_parity(row.cell("answer"))).map(|row| number(row))
    }

    /// None until the organiser has judged their words. A sheet with no quiz on it is taken at the organiser's word.
    pub fn noticed(&self) -> Option<Noticed> {
        let from = self.cell("from").parse().ok();
        let explained = match self.cell("explained") {
            "" if self.cell("from").is_empty() => return None,
            "" => from.is_some(),
            answer => answer == "yes",
        };
        let passed = explained && self.score().is_none_or(|score| score == QUESTIONS);
        Some(if passed { from.map_or(Noticed::AtTheEnd, Noticed::From) } else { Noticed::Never })
    }
}

pub fn mentions_parity(text: &str) -> bool {
    !words_in(text, &["parity-keywords"]).is_empty()
}

/// The words of these lists, in either language, that the text holds. "Seven" does not hold "even".
pub fn words_in(text: &str, lists: &[&str]) -> Vec<String> {
    let text = fold(text);
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    let holds = |word: &String| {
        let stands_alone =
            |at: usize| !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter);
        text.match_indices(word.as_str()).any(|(at, _)| !word.is_ascii() || stands_alone(at))
    };
    lists.iter().flat_map(|id| Language::ALL.map(|language| spellings(language, id))).flatten().filter(holds).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_are_found_in_either_language_but_not_inside_other_words() {
        for text in ["のこりをぐうすうにする", "2で割り切れる数をわたす", "Leave an EVEN number", "ｏｄｄなら勝ち"]
        {
            assert!(mentions_parity(text), "{text}");
        }
        for text in ["take seven", "win eventually", "たくさん取る", ""] {
            assert!(!mentions_parity(text), "{text}");
        }
    }
}
