//! Reads a sheet person by person. Everything said about a participant follows from their rows alone.

use super::Noticing;
use super::row::{Closing, Mention, Row};
use super::schedule::QUESTIONS;
use crate::text::{Language, spellings};
use asobi_common::input::fold;
use std::collections::BTreeMap;

/// Letters and digits by turns, so that an ID is neither a word nor anything a spreadsheet would convert.
pub const ID_SYMBOLS: [&[u8]; 2] = [b"CDFGHJKLMNPQRSTVWXYZ", b"23456789"];
pub const ID_LENGTH: usize = 5;

/// Whether an ID looks like one that was drawn.
fn is_drawn(id: &str) -> bool {
    id.len() == ID_LENGTH && id.bytes().zip(ID_SYMBOLS.iter().cycle()).all(|(byte, symbols)| symbols.contains(&byte))
}

/// One participant's rows, one for each game, in order.
pub struct Person<'a> {
    pub rows: Vec<&'a Row>,
    /// Whether their ID stands in both groups.
    pub in_both_groups: bool,
    /// Whether a game of theirs is on the sheet twice, played differently. The later row counts.
    pub repeated: bool,
    /// Whether their sheet has nobody else on it.
    is_alone: bool,
    /// How many quiz answers were right.
    pub score: Option<usize>,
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

impl Noticing {
    /// Everyone on the sheet, in order of first appearance.
    pub(super) fn people<'a>(&self, rows: &'a [Row]) -> Vec<Person<'a>> {
        let (mut people, mut places) = (Vec::<Person>::new(), BTreeMap::new());
        let nobody = String::new();
        for row in rows {
            let place = *places.entry((&row.source, &row.participant)).or_insert(people.len());
            match people.get_mut(place) {
                Some(person) => person.add(row),
                None => people.push(Person {
                    rows: vec![row],
                    in_both_groups: false,
                    repeated: false,
                    is_alone: true,
                    score: None,
                }),
            }
        }
        for person in &mut people {
            let source = &person.last().source;
            person.is_alone = places.range((source, &nobody)..).nth(1).is_none_or(|((other, _), _)| *other != source);
            person.score = person.closing(|closing| self.score(closing));
        }
        people
    }

    /// How many games they expected to win and how many they won, once they have played them all.
    pub(super) fn forecast(&self, person: &Person) -> Option<[u32; 2]> {
        let predicted = person.predicted_wins().filter(|_| person.rows.len() == self.schedule.games.len())?;
        Some([predicted, person.rows.iter().map(|row| self.won(row).map(u32::from)).sum::<Option<u32>>()?])
    }
}

impl<'a> Person<'a> {
    fn add(&mut self, row: &'a Row) {
        self.in_both_groups |= row.group != self.group();
        let place = self.rows.partition_point(|earlier| earlier.number < row.number);
        match self.rows.get_mut(place).filter(|same| same.number == row.number) {
            Some(same) => {
                self.repeated |= same.cells() != row.cells();
                *same = row;
            }
            None => self.rows.insert(place, row),
        }
    }

    pub fn key(&self) -> &'a str {
        &self.rows[0].participant
    }

    /// What a report calls them: the name on their hand-in, if they came in one.
    pub fn name(&self) -> String {
        let source = &self.last().source;
        let is_named = self.is_alone && !source.is_empty() && is_drawn(self.key());
        if is_named { source.clone() } else { format!("{source} {}", self.key()).trim().to_owned() }
    }

    /// Their place in [`super::GROUPS`].
    pub fn group(&self) -> usize {
        self.rows[0].group
    }

    pub fn last(&self) -> &'a Row {
        self.rows[self.rows.len() - 1]
    }

    /// Something that is recorded once for each person, on whichever row it was written.
    fn closing<T>(&self, part: impl Fn(&'a Closing) -> Option<T>) -> Option<T> {
        self.rows.iter().rev().find_map(|row| part(&row.closing))
    }

    pub fn predicted_wins(&self) -> Option<u32> {
        self.rows.iter().find_map(|row| row.predicted_wins)
    }

    pub fn explanation(&self) -> Option<&'a String> {
        self.closing(|closing| Some(&closing.explanation).filter(|text| !text.is_empty()))
    }

    /// The game from which their one-line answers hold a keyword, and whether their explanation does.
    pub fn by_keywords(&self) -> (Option<u32>, bool) {
        let from = self.rows.iter().find(|row| mentions_parity(&row.answer)).map(|row| row.number);
        (from, self.explanation().is_some_and(|words| mentions_parity(words)))
    }

    /// The same as the organiser has judged it, if they have.
    pub fn judged(&self) -> Option<(Option<u32>, bool)> {
        let from = self.closing(|closing| closing.from).map(Mention::game);
        Some((from.flatten(), self.closing(|closing| closing.explained).or(from.map(|game| game.is_some()))?))
    }

    /// A finished hand-in counts at once, on its keywords, so that a class need not wait for thirty judgements.
    pub fn is_provisional(&self) -> bool {
        self.judged().is_none() && self.score.is_some() && !self.last().source.is_empty()
    }

    /// None until their words are judged. A sheet with no quiz on it is taken at the organiser's word.
    pub fn noticed(&self) -> Option<Noticed> {
        let (from, explained) = if self.is_provisional() { self.by_keywords() } else { self.judged()? };
        let passed = explained && self.score.is_none_or(|score| score == QUESTIONS);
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
