//! Fields that belong together, and rows that the user adds and removes.

use super::Form;
use crate::say;
use crate::view::{Control, Field, Shortcut, draft};
use asobi_common::problem;
use std::ops::RangeInclusive;

impl Form {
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
        let patch = draft(&[(self.prefix.trim_end_matches('.'), &join(&numbers))]);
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
}

fn join(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join("-")
}
