//! The article's experiment: any conditions side by side, each in a short run and a long one.

use super::fields::{self, LATE_DOUBLE, OPENING_DOUBLE};
use super::gap::Gap;
use super::{check, reading};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::number::{plain, signed};
use crate::text::{self, Label, list, sentences};
use crate::view::{
    Axis, Chart, Colour, Draft, Figure, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit, draft,
};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Series, Tally};
use asobi_reversi::engine::{Match, Player};
use asobi_reversi::{Results, Rule, Side, When};
use std::rc::Rc;

/// Discs of difference that share a bar of a histogram.
const BAR_WIDTH: f64 = 4.0;

struct Condition {
    /// The row's lasting number, which keys its guess and gives its letter.
    number: usize,
    games: Match,
}

struct Conditions {
    conditions: Vec<Condition>,
    /// The games of the short run and of the long one.
    runs: [u32; 2],
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let mut level_edited = false;
    let conditions = form.rows("rows", 1..=8, 2, |form, number| {
        let rule = fields::rule(form, *[Rule::STANDARD, OPENING_DOUBLE].get(number - 1).unwrap_or(&LATE_DOUBLE));
        let [black, white] = ["blackLevel", "whiteLevel"].map(|key| {
            level_edited |= form.was_edited(key);
            fields::computer(form, key)
        });
        let condition = Condition { number, games: Match { rule, black, white } };
        form.fold_group(condition.name());
        condition
    });
    let players: Vec<Player> = conditions.iter().flat_map(|one| [one.games.black, one.games.white]).collect();
    let runs = form.advanced(|form| {
        let runs = [form.integer("few", 1..=1000, 10) as u32, fields::games(form, 3000, 1, &players, level_edited)];
        form.last().label(say!("othello-many"));
        runs
    });
    Some(Built::Experiment(Rc::new(Conditions { conditions, runs })))
}

/// A link that compares `rule`, as the condition with this row number, with the standard game.
pub fn link(label: String, number: usize, rule: Rule) -> Link {
    let mut settings = draft(&[("rows", &format!("1-{number}"))]);
    settings.extend(fields::settings(fields::baseline(rule), "rows.1."));
    settings.extend(fields::settings(rule, &format!("rows.{number}.")));
    Link::new(label, "othello/explore/conditions", settings)
}

impl Condition {
    fn letter(&self) -> String {
        text::letter(self.number - 1)
    }

    fn is_random(&self) -> bool {
        [self.games.black, self.games.white] == [Player::Random; 2]
    }

    fn name(&self) -> String {
        say!("fact", label = self.letter(), value = self.description())
    }

    fn description(&self) -> String {
        let Match { rule, black, white } = self.games;
        let players = (!self.is_random()).then(|| say!("othello-versus", black = black.label(), white = white.label()));
        list([fields::rule_name(rule)].into_iter().chain(players))
    }

    /// The condition against the first one.
    fn gap(&self, gap: &Gap, first: &Self) -> Section {
        let title = say!("othello-against", name = self.letter(), base = first.letter());
        let mut section = Section::secondary(title, gap.claim(&self.letter(), &first.letter()));
        section.notes = gap.notes();
        section
    }

    /// What the rule check has against the condition, if anything.
    fn flaw(&self) -> Option<Section> {
        let mut section = match check::foregone(self.games.rule) {
            Some(games) => check::foregone_section(&games),
            None => {
                let mut section = Section::default();
                check::warn(self.games.rule, &mut section);
                section.finding = section.warnings.pop()?;
                section
            }
        };
        section.title = self.name();
        // A changed rule is a new condition, so it takes the next letter.
        section.next.extend(
            fields::postponed(self.games.rule).map(|(label, rule)| link(label, self.number.clamp(2, 25) + 1, rule)),
        );
        section.next.push(Link::new(say!("othello-next-turns"), "othello/explore/turns", Draft::new()));
        Some(section)
    }

    fn histogram(&self, results: &Results) -> Figure {
        // Rounding away from zero keeps wins, draws and losses in bars of their own.
        let bar = |difference: f64| (difference.abs() / BAR_WIDTH).ceil().copysign(difference) as i32;
        let widest = bar(f64::from(self.games.rule.size).powi(2) + self.games.rule.komi.abs());
        let point = |place: i32| {
            let inside = results.histogram.iter().filter(|(difference, _)| bar(*difference) == place);
            let games: f64 = inside.map(|(_, games)| f64::from(*games)).sum();
            Point::new(f64::from(place) * BAR_WIDTH, games / f64::from(results.games))
        };
        let points: Vec<Point> = (-widest..=widest).map(point).collect();
        let layers = reading::sided_bars(&points, |point| point.x, "othello-wins-of");
        Chart {
            title: self.name(),
            x: Axis::new(say!("othello-column-difference"), Unit::Signed),
            y: Axis::new(say!("othello-axis-share"), Unit::Percent),
            layers,
        }
        .figure()
    }
}

impl Predictable for Conditions {
    fn ask(&self, form: &mut Form) {
        // The changed rules are the question, so the one they are held against comes last.
        for condition in self.conditions[1..].iter().chain(&self.conditions[..1]) {
            form.blank_number(&format!("wins{}", condition.number), 0.0..=100.0);
            form.last().label(say!("othello-ask-wins", name = condition.description()));
        }
    }
}

impl Conditions {
    /// Each condition with its short run and its long one.
    fn each<'a>(&'a self, results: &'a [Results]) -> impl Iterator<Item = (&'a Condition, &'a [Results])> {
        self.conditions.iter().zip(results.chunks(2))
    }

    fn table(&self, results: &[Results], headings: &[&str], cells: fn(&Results) -> Vec<String>) -> Table {
        let mut rows = Vec::new();
        for (condition, runs) in self.each(results) {
            let name = |run: &Results| say!("othello-run", name = condition.letter(), games = run.games);
            rows.extend(runs.iter().map(|run| [vec![name(run)], cells(run)].concat()));
        }
        let headings = headings.iter().map(|heading| say!(&format!("othello-{heading}")));
        Table { rows, columns: [String::new()].into_iter().chain(headings).collect(), ..Table::default() }
    }

    fn wins(&self, results: &[Results], guesses: &Guesses) -> Section {
        let (mut section, mut counts) = (Section::default(), Vec::new());
        let mut layers = Vec::new();
        for (index, (condition, runs)) in self.each(results).enumerate() {
            let (long, share) = (&runs[1], runs[1].black_share(0.0).value);
            counts.push(say!(
                "othello-rule-wins",
                name = condition.letter(),
                games = long.games,
                wins = long.black_wins
            ));
            section.marks.extend(reading::mark_share(guesses, &format!("wins{}", condition.number), share));
            layers.push(Layer::new(
                condition.name(),
                Style::Bars,
                Colour::nth(index),
                vec![Point::new(index as f64, share)],
            ));
        }
        section.finding = say!("othello-rule-numbers", wins = list(counts));
        let x = Axis::categories(String::new(), self.conditions.iter().map(Condition::letter).collect());
        let y = Axis::new(say!("othello-axis-black"), Unit::Percent).reaching(&[1.0]);
        section.figures.push(Chart { title: String::new(), x, y, layers }.figure());
        section.tables.push(self.table(results, &["black-wins", "draws", "white-wins", "mean"], |run| {
            let counts = [run.black_wins, run.draws, run.white_wins].map(|games| plain(games.into()));
            [&counts[..], &[signed(reading::mean(run), 1)]].concat()
        }));
        for one in self.conditions.iter().filter(|one| one.is_random() && check::foregone(one.games.rule).is_none()) {
            let Some(double) = one.games.rule.double_move.filter(|double| double.when != When::Every) else { continue };
            // That White's extra move helps Black looks like a fault unless the reason is in view.
            let part = if double.side == Side::White { &mut section.warnings } else { &mut section.interpretation };
            *part = vec![say!("othello-last-move")];
        }
        let is_random = self.conditions.iter().all(Condition::is_random);
        section.interpretation.push(say!(if is_random { "othello-random-caveat" } else { "othello-computer-caveat" }));
        let rules = list(self.conditions.iter().map(Condition::name));
        section.procedure = say!("othello-conditions-procedure", rules = rules, games = results[1].games);
        section.method = say!("othello-conditions-method");
        section
    }

    fn spread(&self, results: &[Results]) -> Section {
        let mut section = Section::secondary(say!("othello-spread-title"), String::new());
        for (condition, runs) in self.each(results) {
            section.warnings.extend(reading::distortion(&condition.letter(), &runs[1]));
            section.figures.push(condition.histogram(&runs[1]));
        }
        section.tables.push(self.table(results, &["highest", "lowest", "wipe-outs"], |run| {
            [&reading::extremes(run)[..], &[plain(run.wipe_outs.into())]].concat()
        }));
        let last = self.conditions[self.conditions.len() - 1].games.rule;
        let mut few = fields::settings(self.conditions[0].games.rule, "");
        few.insert("games".to_owned(), self.runs[0].min(super::luck::MOST_GAMES).to_string());
        section.next.push(Link::new(say!("othello-next-luck"), "othello/explore/luck", few));
        section.next.push(Link::new(say!("othello-next-play"), "othello/play", fields::settings(last, "")));
        section
    }
}

impl Experiment for Conditions {
    fn rules(&self) -> Option<RulesNote> {
        Some(reading::rules_note(&self.conditions.iter().map(|one| one.games.rule).collect::<Vec<_>>()))
    }

    fn series(&self) -> Vec<Series> {
        let runs = |condition: &Condition| self.runs.map(|games| Series::new(condition.games.trial(), games));
        self.conditions.iter().flat_map(runs).collect()
    }

    fn report<'a>(&'a self, tallies: &'a [Tally], guesses: &'a Guesses, _: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let of = |(index, tally): (usize, &Tally)| Results::of(self.conditions[index / 2].games.rule, tally);
            let results: Vec<Results> = tallies.iter().enumerate().map(of).collect();
            let mut sections = vec![self.wins(&results, guesses)];
            sections.extend(self.conditions.iter().filter_map(Condition::flaw));
            let comparisons = self.conditions.len() - 1;
            for (condition, runs) in self.each(&results).skip(1) {
                let gap = Gap::new(&runs[1], &results[1], comparisons);
                if comparisons == 1 {
                    let main = &mut sections[0];
                    main.finding =
                        sentences([gap.claim(&condition.letter(), &self.conditions[0].letter()), main.finding.clone()]);
                    main.notes = gap.notes();
                } else {
                    sections.push(condition.gap(&gap, &self.conditions[0]));
                }
            }
            sections.push(self.spread(&results));
            Ok(Report { sections })
        })
    }
}
