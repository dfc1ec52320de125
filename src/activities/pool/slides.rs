//! A pool as the class sees it: its predictions against the result, and its findings without names.

use super::PoolRecord;
use crate::activities::study::{RecordSheet, study};
use crate::activities::{Context, Prediction};
use crate::labs::{Row, Study, Totals};
use crate::say;
use crate::text::letter;
use crate::view::{Axis, Chart, Colour, Control, Draft, Field, Layer, Mark, Point};
use crate::view::{Report, Role, Section, Style, Unit};
use asobi_common::Result;
use std::collections::BTreeMap;

/// Each guess with how many made it.
type GuessCounts = Vec<(String, usize)>;

/// The rows with a number for each group and a letter for each of its people.
fn nameless<'a>(study: &dyn Study, rows: impl Iterator<Item = &'a Row>) -> Vec<Row> {
    let columns = study.sheet().columns;
    let mut groups = BTreeMap::<&String, (usize, BTreeMap<String, usize>)>::new();
    let rename = |row: &'a Row| {
        let (mut cells, next) = (study.cells(&row.data).ok()?, groups.len() + 1);
        let (number, people) = groups.entry(&row.source).or_insert((next, BTreeMap::new()));
        for column in columns.iter().filter(|column| column.person) {
            if let Some(name) = cells.get_mut(&column.key) {
                let next = people.len();
                *name = match *people.entry(name.clone()).or_insert(next) {
                    place @ ..26 => letter(place),
                    place => format!("#{}", place + 1),
                };
            }
        }
        Some(Row { id: row.id.clone(), source: format!("{number:04}"), ..Row::new(study.read_row(&cells).ok()?) })
    };
    rows.filter_map(rename).collect()
}

/// One question: how many made each guess, and whether it was right.
fn guesses_section(question: String, guesses: &[(String, usize, Option<Mark>)]) -> Section {
    let is_right = |mark: &Option<Mark>| mark.as_ref().is_some_and(|mark| mark.right);
    let count: usize = guesses.iter().map(|(_, count, _)| count).sum();
    let right: usize = guesses.iter().filter(|(.., mark)| is_right(mark)).map(|(_, count, _)| count).sum();
    let finding = match guesses.iter().find_map(|(.., mark)| mark.as_ref()) {
        Some(mark) => say!("class-guesses-right", answer = &mark.answer, count = count, right = right),
        None => say!("class-guesses-open"),
    };
    let bars = |right: bool, name: String, colour| {
        let own = guesses.iter().enumerate().filter(|(_, (.., mark))| is_right(mark) == right);
        let points = own.map(|(place, (_, count, _))| Point::new(place as f64, *count as f64)).collect();
        Layer::new(name, Style::Bars, colour, points)
    };
    let mut layers = vec![
        bars(true, say!("class-guess-right"), Colour::nth(3)),
        bars(false, say!("class-guess-other"), Colour::MUTED),
    ];
    layers.retain(|layer| !layer.points.is_empty());
    if let [only] = &mut layers[..] {
        only.name.clear();
    }
    let x = Axis::categories(String::new(), guesses.iter().map(|(label, ..)| label.clone()).collect());
    let chart = Chart { title: question, x, y: Axis::new(say!("class-guesses-axis"), Unit::Whole), layers };
    Section { figures: vec![chart.figure()], ..Section::new(say!("class-guesses"), finding) }
}

impl PoolRecord {
    /// A section for each question that someone answered.
    pub(super) fn guesses_report(&self, totals: &[Totals], context: &Context) -> Result<Report> {
        let study = study(context)?;
        let rows = nameless(study.as_ref(), self.rows());
        let mut sections = Vec::new();
        for (mut field, counts) in self.guess_counts(context)? {
            let mut guesses = Vec::new();
            for (guess, count) in counts {
                let one =
                    Prediction { guesses: Draft::from([(field.key.clone(), guess.clone())]), text: String::new() };
                let report = RecordSheet::new(study.as_ref()).report(&rows, totals, &one.guesses(context)?)?;
                let mark = report.sections.into_iter().flat_map(|own| own.marks).next();
                field.value = guess;
                guesses.push((field.shown(), count, mark));
            }
            sections.push(guesses_section(field.label, &guesses));
        }
        Ok(Report { sections })
    }

    /// A section for each chart, holding only that chart and its finding.
    pub(super) fn slides(&self, totals: &[Totals], context: &Context) -> Result<Report> {
        let study = study(context)?;
        let rows = nameless(study.as_ref(), self.rows());
        let mut report =
            RecordSheet::new(study.as_ref()).report(&rows, totals, &Prediction::default().guesses(context)?)?;
        study.order_for_class(&mut report);
        // The predictions follow the main finding, which is the one that states the rules.
        let after = report.sections.iter().position(|section| section.rules.is_some()).map_or(0, |main| main + 1);
        report.sections.splice(after..after, self.guesses_report(totals, context)?.sections);
        let mut slides = Vec::new();
        for Section { title, finding, figures, secondary, .. } in report.sections {
            let charts = figures.into_iter().filter(|_| !secondary);
            let slide = |chart| Section { figures: vec![chart], ..Section::new(title.clone(), finding.clone()) };
            slides.extend(charts.map(slide));
        }
        Ok(Report { sections: slides })
    }

    /// Each question that someone answered, with how many made each guess, in the order of its options.
    /// A guess about one of a group's own people means nothing for the class, so it is left out.
    fn guess_counts(&self, context: &Context) -> Result<Vec<(Field, GuessCounts)>> {
        let setup = context.setup.fields.iter();
        let names: Vec<_> = setup.filter(|field| field.role == Role::Name).map(Field::shown).collect();
        let mut questions = Vec::new();
        for field in Prediction::default().guesses(context)?.0.fields {
            let options = if let Control::Choice { options } = &field.control { &options[..] } else { &[] };
            let offered = options.iter().enumerate().filter(|(_, option)| !option.value.is_empty());
            let mut counts: BTreeMap<_, usize> = offered
                .map(|(place, option)| ((Some(place), option.value.parse().ok(), option.value.clone()), 0))
                .collect();
            for member in self.counted() {
                let guesses = member.prediction.guesses(context)?;
                if let Some(guess) = guesses.get(&field.key) {
                    let place = options.iter().position(|option| option.value == guess);
                    *counts.entry((place, guess.parse::<i64>().ok(), guess.to_owned())).or_default() += 1;
                }
            }
            if counts.values().any(|&count| count > 0) && !options.iter().any(|option| names.contains(&option.label)) {
                questions.push((field, counts.into_iter().map(|((.., guess), count)| (guess, count)).collect()));
            }
        }
        Ok(questions)
    }
}
