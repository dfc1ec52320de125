//! Real rolls: a button for each total, and a box to type or paste into.

use super::{RollsRecord, roller};
use crate::activities::{Context, Moment, not_now};
use crate::labs::dice::{self, Batch};
use crate::say;
use crate::text::list;
use crate::view::{Form, Pad, draft};
use asobi_common::stats::Tally;
use asobi_common::{Result, input, problem};
use asobi_dice::{Expression, read_tally};

const MOST_CHARACTERS: usize = 20_000;
const MOST_WRITTEN_TOTALS: usize = 1000;

fn read(text: &str, dice: &Expression) -> Result<Tally> {
    let totals = dice::totals(dice, MOST_WRITTEN_TOTALS).filter(|totals| totals[0] >= 0);
    if dice.parts().count != Some(1) && joins_faces(input::at_most(text, MOST_CHARACTERS)?) {
        return Err(problem!("dice-tally-faces"));
    }
    read_tally(input::at_most(text, MOST_CHARACTERS)?, &totals.ok_or_else(|| problem!("dice-tally-too-wide"))?)
}

/// Whether it has the like of `3と4`, which with several dice may be one throw or two.
fn joins_faces(text: &str) -> bool {
    let text = input::fold(text).replace("and", "と").replace(' ', "");
    let is_digit = |c: char| c.is_ascii_digit();
    let mut joints = text.match_indices(['と', '+', '&']);
    joints.any(|(at, joint)| text[..at].ends_with(is_digit) && text[at + joint.len()..].starts_with(is_digit))
}

impl RollsRecord {
    pub(super) fn tap(&mut self, total: i64, context: &mut Context, moment: &mut Moment) -> Result<()> {
        let totals = dice::totals(roller(context)?.expression(), MOST_WRITTEN_TOTALS);
        totals.filter(|totals| totals.contains(&total)).ok_or_else(not_now)?;
        self.add(Batch::Tapped(vec![total]), context, moment)
    }

    pub(super) fn add_written(&mut self, context: &mut Context, moment: &mut Moment) -> Result<()> {
        if !self.written.trim().is_empty() {
            let counts = read(&self.written, roller(context)?.expression())?;
            if counts.total() > 0 {
                self.add(Batch::Written { text: self.written.clone(), counts }, context, moment)?;
            }
        }
        self.written.clear();
        Ok(())
    }

    /// Takes a tally that the released version kept in its set-up. That version passed over words, and took as many
    /// short numbers as there are faces for counts, unless they were said to be `in_order`.
    pub(in crate::activities) fn take_former_tally(&mut self, text: String, in_order: bool, die: &Expression) {
        let folded = input::fold(&text);
        let numbers: Vec<&str> = folded.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        let are_counts =
            !in_order && Some(numbers.len() as i64) == die.max() && numbers.iter().all(|number| number.len() < 5);
        let settled = |text: &str| {
            read(text, die).or_else(|question| match question.readings() {
                [counts, .., rolls] => read(if are_counts { &counts.text } else { &rolls.text }, die),
                _ => Err(question),
            })
        };
        match settled(&text).or_else(|_| settled(&numbers.join(" "))) {
            Ok(counts) => self.history.add(die.to_string(), Batch::Written { text, counts }),
            Err(_) => self.written = text,
        }
    }

    /// `None` for dice with too many totals to enter.
    pub(super) fn pad(&self, dice: &Expression) -> Option<Pad> {
        let mut form = Form::new("dice", "field", &draft(&[("tally", &self.written)]));
        form.paragraph("tally", "", MOST_CHARACTERS);
        let keys = dice::keys(dice, &self.history.tally(dice))?;
        form.last().hint(say!("dice-tally-hint", low = keys.first()?.total, high = keys.last()?.total));
        let counts =
            (!self.written.trim().is_empty()).then(|| form.check("tally", read(&self.written, dice))).flatten();
        if let Some(counts) = &counts {
            let each = list(counts.iter().map(|(face, count)| say!("dice-face-count", face = face, count = count)));
            form.last().hint(say!("dice-tally-read", counts = each, rolls = counts.total()));
        }
        Some(Pad {
            keys,
            fields: form.finish().fields,
            can_add: counts.is_some(),
            can_take_back: self.history.can_take_back(),
        })
    }
}
