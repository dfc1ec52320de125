//! The kinds of field: numbers, text, choices and marks.

use super::Form;
use crate::text::list;
use crate::view::{Choice, Control, Role};
use asobi_common::input::{self, Named};
use asobi_common::{Result, problem};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A limit this large is the machine's and not the game's, so a refusal does not name it.
const HUGE: f64 = 1e9;

impl Form {
    /// A whole number.
    pub fn integer(&mut self, key: &str, limits: RangeInclusive<i64>, default: i64) -> i64 {
        self.whole(key, limits, &default.to_string(), false).unwrap_or(default)
    }

    /// A whole number with no default, which may be left empty unless `needed`.
    pub fn blank_integer(&mut self, key: &str, limits: RangeInclusive<i64>, needed: bool) -> Option<i64> {
        self.whole(key, limits, "", !needed)
    }

    fn whole(&mut self, key: &str, limits: RangeInclusive<i64>, default: &str, optional: bool) -> Option<i64> {
        let typed = self.add(key, default, Control::Number { signed: *limits.start() < 0 });
        if optional && typed.trim().is_empty() {
            return None;
        }
        let value = self.check(key, Self::read_integer(&typed, limits))?;
        self.spell(key, &value, default);
        Some(value)
    }

    /// Reads a whole number, with a refusal that is fit to show.
    pub fn read_integer(typed: &str, limits: RangeInclusive<i64>) -> Result<i64> {
        let is_huge = *limits.end() as f64 >= HUGE;
        input::integer(typed, limits).map_err(|problem| match input::number(typed) {
            _ if !is_huge || !problem.readings().is_empty() => problem,
            Some(number) if number.fract() == 0.0 => problem!("number-too-far"),
            _ => problem!("one-whole-number"),
        })
    }

    /// Any number, which may be left empty: a guess at a mean or a percentage.
    pub fn blank_number(&mut self, key: &str, limits: RangeInclusive<f64>) -> Option<f64> {
        let typed = self.add(key, "", Control::Number { signed: true });
        if typed.trim().is_empty() {
            return None;
        }
        let value = match input::number(typed.trim().trim_end_matches(['%', '％'])) {
            Some(value) if limits.contains(&value) => Ok(value),
            _ if *limits.end() < HUGE => Err(problem!("not-a-number", min = *limits.start(), max = *limits.end())),
            Some(_) => Err(problem!("number-too-far")),
            None => Err(problem!("one-number")),
        };
        let value = self.check(key, value)?;
        self.spell(key, &value, "");
        Some(value)
    }

    /// A line that `parse` reads, such as a take rule. Its `Display` is its plain spelling.
    pub fn parsed<T: Display>(&mut self, key: &str, default: &str, parse: impl Fn(&str) -> Result<T>) -> Option<T> {
        let typed = self.add(key, default, Control::Line { placeholder: String::new() });
        let value = self.check(key, parse(&typed))?;
        self.spell(key, &value, default);
        Some(value)
    }

    /// A line of free text, kept as typed. While it is empty, `placeholder` stands in for it.
    pub fn line(&mut self, key: &str, placeholder: &str, max: usize) -> String {
        let typed = self.add(key, "", Control::Line { placeholder: placeholder.to_owned() });
        self.check(key, input::at_most(&typed, max));
        self.spell(key, &typed.trim(), "");
        if typed.trim().is_empty() { placeholder } else { typed.trim() }.to_owned()
    }

    /// Someone's name. See [`Role::Name`].
    pub fn name(&mut self, key: &str, placeholder: &str) -> String {
        self.in_role(Role::Name, |form| form.line(key, placeholder, 40))
    }

    /// Several lines of free text.
    pub fn paragraph(&mut self, key: &str, default: &str, max: usize) -> String {
        let typed = self.add(key, default, Control::Paragraph).replace("\r\n", "\n");
        self.check(key, input::at_most(&typed, max));
        self.spell(key, &typed.trim(), default);
        typed.trim().to_owned()
    }

    /// One of `options`, by its value. With an empty `default` it may be left unchosen, which gives `""`.
    pub fn choice(&mut self, key: &str, options: Vec<Choice>, default: &str) -> String {
        let typed = self.add(key, default, Control::Choice { options: options.clone() });
        if default.is_empty() && typed.trim().is_empty() {
            return String::new();
        }
        let refusal = || {
            problem!("unknown-choice", given = input::excerpt(&typed), choices = list(options.iter().map(|o| &o.label)))
        };
        let Some(index) = self.check(key, Choice::find(&options, &typed).ok_or_else(refusal)) else {
            return default.to_owned();
        };
        let value = options[index].value.clone();
        self.last().value.clone_from(&value);
        self.spell(key, &value, default);
        value
    }

    /// A [`choice`](Self::choice) whose options are labelled by the messages `<words>-<value>`.
    pub fn worded(&mut self, key: &str, words: &str, values: &[&str], default: &str) -> String {
        self.choice(
            key,
            values.iter().map(|value| Choice::worded(value, &format!("{words}-{value}"))).collect(),
            default,
        )
    }

    /// One of a closed set, each labelled by the field's message id with `-<name>` added.
    pub fn named<T: Named>(&mut self, key: &str, default: T) -> T {
        let names: Vec<&str> = T::NAMES.iter().map(|(_, name)| *name).collect();
        T::from_name(&self.worded(key, &self.message(key), &names, default.name())).unwrap_or(default)
    }

    /// On or off.
    pub fn toggle(&mut self, key: &str, default: bool) -> bool {
        let options = vec![Choice::worded("yes", "yes"), Choice::worded("no", "no")];
        let on = self.choice(key, options, if default { "yes" } else { "no" }) == "yes";
        self.last().control = Control::Toggle;
        on
    }

    /// A row of `length` cells to mark ○ (`Some(true)`) or ×.
    pub fn marks(&mut self, key: &str, length: usize) -> Vec<Option<bool>> {
        let typed = self.add(key, "", Control::Marks);
        let cells = typed.chars().map(|mark| if "01".contains(mark) { mark } else { '-' });
        let value: String = cells.chain(std::iter::repeat('-')).take(length).collect();
        self.last().value.clone_from(&value);
        self.spell(key, &value, "");
        value.chars().map(|mark| (mark != '-').then_some(mark == '1')).collect()
    }
}
