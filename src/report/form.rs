//! Describes a form and reads it in one pass, so a field's limits are written once.
//!
//! Each call adds a field and returns its value. A refused field shows its problem and returns its default,
//! so the rest of the form is still described. Labels come from the message `<lab>-<kind>-<key>`, or else
//! `<kind>-<key>`; the same id with `-hint` gives the hint.

use super::{Choice, Control, Draft, Field, Role, Shortcut};
use crate::input::{self, Named};
use crate::text::{Problem, Result, has, list};
use crate::{problem, say};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A form being described and read.
pub struct Form {
    lab: &'static str,
    kind: &'static str,
    edited: Option<String>,
    prefix: String,
    role: Role,
    rare: bool,
    folded: String,
    filled: Filled,
}

/// A form after reading.
#[derive(Default)]
pub struct Filled {
    /// The fields to show.
    pub fields: Vec<Field>,
    /// The text as typed, after any [`Form::set`].
    pub given: Draft,
    /// Every field's value in its plain spelling, defaults included.
    pub clean: Draft,
    /// The first refusal, which names its field.
    pub problem: Option<Problem>,
    /// Each key with its role, and whether it was left at its default.
    keys: Vec<(String, Role, bool)>,
}

impl Filled {
    /// The values whose role is at most `role`: `Role::Seat` gives everything but names.
    pub fn up_to(&self, role: Role) -> Draft {
        self.pick(&|own, _| own <= role)
    }

    /// What a link needs: no names, and no defaults.
    pub fn shareable(&self) -> Draft {
        self.pick(&|role, default| role != Role::Name && !default)
    }

    /// The names that were typed.
    pub fn names(&self) -> Draft {
        self.pick(&|role, default| role == Role::Name && !default)
    }

    fn pick(&self, passes: &dyn Fn(Role, bool) -> bool) -> Draft {
        let mut picked = Draft::new();
        for (key, ..) in self.keys.iter().filter(|(_, role, default)| passes(*role, *default)) {
            picked.insert(key.clone(), self.clean[key].clone());
        }
        picked
    }
}

impl Form {
    /// A form over `given`. `kind` is `field` for set-ups, `guess` for predictions and `column` for a sheet's row.
    pub fn new(lab: &'static str, kind: &'static str, given: &Draft) -> Self {
        let filled = Filled { given: given.clone(), ..Filled::default() };
        Self {
            lab,
            kind,
            edited: None,
            prefix: String::new(),
            role: Role::Rule,
            rare: false,
            folded: String::new(),
            filled,
        }
    }

    /// Says which key the user has just changed.
    pub fn after_editing(self, key: Option<&str>) -> Self {
        Self { edited: key.map(str::to_owned), ..self }
    }

    /// Ends the reading.
    pub fn finish(self) -> Filled {
        self.filled
    }

    /// Whether nothing has been refused so far.
    pub fn is_valid(&self) -> bool {
        self.filled.problem.is_none()
    }

    /// Whether the user has just changed `key`, for fields that keep each other in step.
    pub fn was_edited(&self, key: &str) -> bool {
        self.edited == Some(self.full(key))
    }

    /// What was typed for `key`, without adding a field.
    pub fn given(&self, key: &str) -> Option<&str> {
        self.filled.given.get(&self.full(key)).map(String::as_str)
    }

    /// Replaces what was typed for a field that is yet to be read. Never use it on the field being edited.
    pub fn set(&mut self, key: &str, value: &dyn Display) {
        self.filled.given.insert(self.full(key), value.to_string());
    }

    /// The field added last, to change its label or hint.
    pub fn last(&mut self) -> &mut Field {
        self.filled.fields.last_mut().expect("a field was added")
    }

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
        let value = self.check(key, input::integer(&typed, limits))?;
        self.spell(key, &value, default);
        Some(value)
    }

    /// Any number, which may be left empty: a guess at a mean or a percentage.
    pub fn blank_number(&mut self, key: &str, limits: RangeInclusive<f64>) -> Option<f64> {
        let typed = self.add(key, "", Control::Number { signed: true });
        if typed.trim().is_empty() {
            return None;
        }
        let value = input::number(typed.trim().trim_end_matches(['%', '％'])).filter(|value| limits.contains(value));
        let refusal = || problem!("not-a-number", min = *limits.start(), max = *limits.end());
        let value = self.check(key, value.ok_or_else(refusal))?;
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

    /// One of a closed set, each labelled by the field's message id with `-<name>` added.
    pub fn named<T: Named>(&mut self, key: &str, default: T) -> T {
        let id = self.message(key);
        let options = T::NAMES.iter().map(|(_, name)| Choice::worded(name, &format!("{id}-{name}"))).collect();
        T::from_name(&self.choice(key, options, default.name())).unwrap_or(default)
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

    /// Turns the field added last into one that follows from others. A value given for it must be this one.
    pub fn derive(&mut self, value: &dyn Display) {
        let (full, value) = (self.last().key.clone(), value.to_string());
        let given = self.filled.clean.insert(full.clone(), value.clone()).unwrap_or_default();
        let agrees = given.trim().is_empty() || given == value;
        self.last().value = value;
        let shown = self.last().shown();
        if !agrees && self.is_valid() {
            self.refuse_full(&full, problem!("contradiction", expected = &shown));
        }
        let field = self.last();
        (field.value, field.control) = (shown, Control::Derived);
    }

    /// Says that the field added last only repeats part of another, which keeps it out of links and summaries.
    pub fn mirror(&mut self) {
        self.last().mirrors = true;
        self.filled.keys.last_mut().expect("a field was added").2 = true;
    }

    /// Adds a button to the field added last. Its keys are relative to the row being read.
    pub fn shortcut(&mut self, label: String, patch: Draft, on: Option<bool>) {
        let mut full = Draft::new();
        full.extend(patch.into_iter().map(|(key, value)| (self.full(&key), value)));
        self.last().shortcuts.push(Shortcut { label, patch: full, on });
    }

    /// Shows a problem, if there is one, beside the field `key`, which was added earlier.
    pub fn check<T>(&mut self, key: &str, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.refuse(key, problem)).ok()
    }

    /// Shows a problem beside the field `key`.
    pub fn refuse(&mut self, key: &str, problem: Problem) {
        self.refuse_full(&self.full(key), problem);
    }

    /// Puts the fields that `read` adds behind the disclosure.
    pub fn rare<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.rare, true);
        let value = read(self);
        self.rare = outer;
        value
    }

    /// Gives a role to the fields that `read` adds.
    pub fn in_role<T>(&mut self, role: Role, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.role, role);
        let value = read(self);
        self.role = outer;
        value
    }

    /// Shows the fields that `read` adds side by side under a label. Their keys begin with `<key>.`.
    pub fn group<T>(&mut self, key: &str, label: String, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.enter(key);
        let value = read(self);
        self.leave(outer, label);
        value
    }

    /// Folds the group being read to one line, which opens at a tap.
    pub fn fold_group(&mut self, line: String) {
        self.folded = line;
    }

    /// Rows that the user adds and removes; `start` of them at first. `read` gets each row's lasting number,
    /// counted from 1, to choose its defaults by. The row's label is the message `<field's id>-row`.
    pub fn rows<T>(
        &mut self,
        key: &str,
        limits: RangeInclusive<usize>,
        start: usize,
        mut read: impl FnMut(&mut Self, usize) -> T,
    ) -> Vec<T> {
        let numbers = self.row_numbers(key, &limits, start);
        let (id, outer) = (self.message(key), self.enter(key));
        let mut values = Vec::new();
        for (index, &number) in numbers.iter().enumerate() {
            let label = say!(&format!("{id}-row"), number = index + 1);
            values.push(self.group(&number.to_string(), label, |form| read(form, number)));
            if numbers.len() > *limits.start() {
                self.offer_rows(say!("remove-row"), numbers.iter().copied().filter(|&n| n != number).collect());
            }
        }
        let rows = std::mem::replace(&mut self.filled.fields, outer.1);
        (self.last().value, self.last().control) = (String::new(), Control::Group { fields: rows });
        if numbers.len() < *limits.end() {
            let next = numbers.iter().max().map_or(1, |last| last + 1);
            self.offer_rows(say!("add-row"), [&numbers[..], &[next]].concat());
        }
        self.prefix = outer.0;
        values
    }

    fn row_numbers(&mut self, key: &str, limits: &RangeInclusive<usize>, start: usize) -> Vec<usize> {
        let default: Vec<usize> = (1..=start).collect();
        let typed = self.add(key, &join(&default), Control::Derived);
        let numbers = typed.split('-').map(|number| number.parse::<u16>().ok().filter(|&n| n > 0).map(usize::from));
        let distinct = |all: &Vec<usize>| all.iter().enumerate().all(|(index, number)| !all[..index].contains(number));
        let numbers = numbers.collect::<Option<Vec<_>>>().filter(|all| limits.contains(&all.len()) && distinct(all));
        let refusal = || problem!("list-length", min = *limits.start(), max = *limits.end());
        self.check(key, numbers.ok_or_else(refusal)).unwrap_or(default)
    }

    fn offer_rows(&mut self, label: String, numbers: Vec<usize>) {
        let patch = super::draft(&[(self.prefix.trim_end_matches('.'), &join(&numbers))]);
        self.last().shortcuts.push(Shortcut { label, patch, on: None });
    }

    fn enter(&mut self, key: &str) -> (String, Vec<Field>) {
        let prefix = format!("{}.", self.full(key));
        (std::mem::replace(&mut self.prefix, prefix), std::mem::take(&mut self.filled.fields))
    }

    fn leave(&mut self, (prefix, outer): (String, Vec<Field>), label: String) {
        let fields = std::mem::replace(&mut self.filled.fields, outer);
        let key = std::mem::replace(&mut self.prefix, prefix).trim_end_matches('.').to_owned();
        let line = std::mem::take(&mut self.folded);
        self.push(key, label, line, Control::Group { fields });
    }

    fn full(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }

    /// The id of the field's label. A number at the end of a key, as in `seat2`, is an argument of the message.
    pub(super) fn message(&self, key: &str) -> String {
        let general = format!("{}-{}", self.kind, key.trim_end_matches(|c: char| c.is_ascii_digit()));
        Some(format!("{}-{general}", self.lab)).filter(|own| has(own)).unwrap_or(general)
    }

    fn add(&mut self, key: &str, default: &str, control: Control) -> String {
        let (id, typed) = (self.message(key), self.given(key).unwrap_or(default).to_owned());
        let number = key.trim_start_matches(|c: char| !c.is_ascii_digit());
        let word = |id: &str| if has(id) { say!(id, number = number) } else { String::new() };
        self.filled.keys.push((self.full(key), self.role, typed == default));
        self.filled.clean.insert(self.full(key), typed.clone());
        self.push(self.full(key), word(&id), typed.clone(), control);
        self.last().hint = word(&format!("{id}-hint"));
        typed
    }

    fn push(&mut self, key: String, label: String, value: String, control: Control) {
        let (hint, shortcuts, rare, role) = (String::new(), Vec::new(), self.rare, self.role);
        self.filled.fields.push(Field {
            key,
            label,
            hint,
            value,
            problem: None,
            pointer: None,
            rare,
            control,
            shortcuts,
            role,
            mirrors: false,
        });
    }

    fn spell(&mut self, key: &str, value: &dyn Display, default: &str) {
        let value = value.to_string();
        self.filled.keys.last_mut().expect("a field was added").2 |= value == default;
        self.filled.clean.insert(self.full(key), value);
    }

    fn refuse_full(&mut self, key: &str, problem: Problem) {
        let fields = &mut self.filled.fields;
        let index = fields.iter().rposition(|field| field.key == key).unwrap_or(fields.len() - 1);
        let field = &mut fields[index];
        if field.problem.is_none() {
            field.problem = Some(problem.fault());
            field.pointer = problem.place().map(|place| {
                let part = |from: usize, count| field.value.chars().skip(from).take(count).collect();
                [part(place.saturating_sub(20), place.min(20)), part(place, 1), part(place + 1, 20)]
            });
        }
        self.filled.problem.get_or_insert_with(|| problem.labelled(key, &field.label));
    }
}

fn join(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join("-")
}
