//! Whether someone's words are about parity. Keywords suggest it, and the organiser or teacher decides.

use super::people::{Person, mentions_parity};
use super::row::{NO_GAME, Row};
use super::schedule::QUESTIONS;
use super::{GROUPS, Noticing, sheet, summary};
use crate::labs::Judgement;
use crate::say;
use crate::view::Form;

/// Everything that they wrote, with keywords marked.
pub fn quotes(person: &Person) -> Vec<String> {
    let quoted = |label: String, words: &str| {
        say!(if mentions_parity(words) { "parity-said-keyword" } else { "parity-said" }, label = label, words = words)
    };
    let answers = person.rows.iter().filter(|row| !row.answer.is_empty());
    let explanation = person.explanation().map(|words| quoted(say!("parity-column-explanation"), words));
    answers.map(|row| quoted(row.number.to_string(), &row.answer)).chain(explanation).collect()
}

impl Noticing {
    /// Adds the fields `from` and `explained`, which start as they were judged, or else as the keywords say.
    pub(super) fn ask_for_judgement(&self, person: &Person, form: &mut Form) {
        let (from, explained) = person.judged().unwrap_or_else(|| person.by_keywords());
        let from = from.map_or(NO_GAME.to_owned(), |game| game.to_string());
        sheet::first_mention(form, self.games().max(person.last().number), &from);
        form.last().label(say!("parity-confirm-from"));
        form.toggle("explained", explained);
    }

    pub(super) fn judgement(&self, rows: &[Row], form: &mut Form) -> Option<Judgement> {
        let [person] = &self.people(rows)[..] else { return None };
        let (score, noticed) = person.score.zip(person.noticed())?;
        self.ask_for_judgement(person, form);
        let summary = say!(
            "parity-judgement",
            group = GROUPS[person.group()],
            score = score,
            questions = QUESTIONS,
            noticed = summary::noticed_name(noticed, self.games().max(person.last().number) as usize)
        );
        let provisional = person.judged().is_none();
        Some(Judgement { row: person.last().id.clone(), summary, words: quotes(person), provisional })
    }
}
