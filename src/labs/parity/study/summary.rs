//! What a sheet shows: who noticed when, whether the groups differ, and whether the puzzle hides too much or too little.

use super::people::{Noticed, Person};
use super::row::{Mention, Row};
use super::{GROUPS, Noticing};
use crate::labs::parity::fields::LOOKS;
use crate::labs::{Guesses, Totals, certainty};
use crate::say;
use crate::text::number::plain;
use crate::text::sentences;
use crate::view::{Axis, Chart, Colour, Figure, Layer, Point, Report, Section, Style, Table};
use asobi_common::stats::{Effect, MOST_RANKED_EXACTLY, RankTest};

/// With fewer people than this, one more may change how hard the puzzle looks.
const FEW: usize = 6;

/// How many people of one group noticed at each place: in each game, then only at the end, then never.
struct Counts(Vec<usize>);

impl Counts {
    fn people(&self) -> usize {
        self.0.iter().sum()
    }

    fn games(&self) -> usize {
        self.0.len() - 2
    }

    /// The place of the nth quickest person, from 0.
    fn nth(&self, nth: usize) -> usize {
        (0..self.0.len()).find(|&place| self.0[..=place].iter().sum::<usize>() > nth).unwrap_or(0)
    }

    fn middle(&self) -> [usize; 2] {
        [self.nth((self.people() - 1) / 2), self.nth(self.people() / 2)]
    }

    fn median_place(&self) -> f64 {
        self.middle().iter().sum::<usize>() as f64 / 2.0
    }

    /// "Never" has no number, so a median that touches it is named by the two people in the middle.
    fn median(&self) -> String {
        match self.middle() {
            [_, high] if high < self.games() => plain(self.median_place() + 1.0),
            [low, high] => self.span(low, high),
        }
    }

    /// When the person in the middle noticed, as a sentence names it.
    fn middle_name(&self) -> String {
        match self.middle() {
            [_, high] if high < self.games() => say!("parity-at-game", number = self.median_place() + 1.0),
            [low, high] if low == high => place_name(low, self.games()),
            places => {
                let [first, last] = places.map(|place| place_name(place, self.games()));
                say!("take-span", first = first, last = last)
            }
        }
    }

    /// A place in a word that fits an axis.
    fn tick(&self, place: usize) -> String {
        match place.checked_sub(self.games()) {
            None => (place + 1).to_string(),
            Some(beyond) => say!(["parity-plot-end", "parity-plot-never"][beyond]),
        }
    }

    fn span(&self, low: usize, high: usize) -> String {
        let [first, last] =
            [low, high].map(|place| if place > self.games() { say!("parity-never") } else { self.tick(place) });
        if low == high { first } else { say!("take-span", first = first, last = last) }
    }

    /// The range of everyone but this many at either end.
    fn range_without(&self, outer: usize) -> String {
        self.span(self.nth(outer), self.nth(self.people() - 1 - outer))
    }
}

fn place_name(place: usize, games: usize) -> String {
    match place.checked_sub(games) {
        None => say!("parity-at-game", number = place + 1),
        Some(0) => say!("parity-at-end"),
        Some(_) => say!("parity-never"),
    }
}

pub fn noticed_name(noticed: Noticed, games: usize) -> String {
    place_name(place(noticed, games), games)
}

fn place(noticed: Noticed, games: usize) -> usize {
    match noticed {
        Noticed::From(game) => game.max(1) as usize - 1,
        Noticed::AtTheEnd => games,
        Noticed::Never => games + 1,
    }
}

/// The test of whether group B noticed later, once both groups have someone.
fn compare([a, b]: &[Counts; 2]) -> Option<RankTest> {
    (a.people() > 0 && b.people() > 0).then(|| RankTest::new(&a.0, &b.0))
}

fn group_name(group: usize) -> String {
    say!(&format!("parity-group-{}", GROUPS[group]))
}

/// A table with a column for each group.
pub fn by_group(title: String, lines: &[(String, &dyn Fn(usize) -> String)]) -> Table {
    let rows = lines.iter().map(|(label, value)| vec![label.clone(), value(0), value(1)]).collect();
    Table::new(title, vec![String::new(), group_name(0), group_name(1)], rows)
}

impl Noticing {
    /// What the headline claims of the two groups.
    pub(super) fn effect_of(&self, rows: &[Row]) -> Effect {
        compare(&self.counts(rows, &self.people(rows), &[]))
            .map_or(Effect::None, |test| Effect::from_chance(test.chance))
    }

    fn counts(&self, rows: &[Row], everyone: &[Person], totals: &[Totals]) -> [Counts; 2] {
        // A sheet from elsewhere may come from a longer study.
        let latest = |row: &Row| row.number.max(row.closing.from.and_then(Mention::game).unwrap_or(0));
        let games = rows.iter().map(latest).fold(self.games(), u32::max) as usize;
        let mut counts = [0, 1].map(|_| Counts(vec![0; games + 2]));
        for person in everyone.iter().filter(|person| !person.in_both_groups) {
            if let Some(noticed) = person.noticed() {
                counts[person.group()].0[place(noticed, games)] += 1;
            }
        }
        for line in totals {
            let (group, place) = (line.values[0] as usize, line.values[1] as usize);
            let beyond = place.checked_sub(self.schedule.games.len());
            counts[group].0[beyond.map_or(place, |beyond| games + beyond)] += 1;
        }
        counts
    }

    pub(super) fn summarise(&self, rows: &[Row], totals: &[Totals], guesses: &Guesses) -> Report {
        let everyone = self.people(rows);
        let counts = self.counts(rows, &everyone, totals);
        let mut sections = vec![self.comparison(&counts, guesses)];
        sections[0].warnings.extend(self.cautions(&everyone));
        sections.extend(counts.iter().any(|group| group.people() > 0).then(|| self.difficulty(&counts, guesses)));
        sections.extend(self.predictions(&everyone));
        sections.extend((!everyone.is_empty()).then(|| self.participants(&everyone, counts[0].games())));
        Report { sections }
    }

    fn comparison(&self, counts: &[Counts; 2], guesses: &Guesses) -> Section {
        let mut section = Section::new(say!("parity-compare-title"), say!("parity-compare-waiting"));
        let [a, b] = counts;
        if a.people() + b.people() == 0 {
            return section;
        }
        section.figures.push(self.dot_plot(counts));
        let of = |group: usize, word: &dyn Fn(&Counts) -> String| match &counts[group] {
            counts if counts.people() == 0 => "—".to_owned(),
            counts => word(counts),
        };
        section.tables.push(by_group(
            section.title.clone(),
            &[
                (say!("parity-people"), &|group| counts[group].people().to_string()),
                (say!("parity-median"), &|group| of(group, &Counts::median)),
                (say!("parity-range"), &|group| of(group, &|counts| counts.range_without(0))),
                (say!("parity-middle-half"), &|group| of(group, &|counts| counts.range_without(counts.people() / 4))),
            ],
        ));
        let Some(test) = compare(counts) else { return section };

        let effect = Effect::from_chance(test.chance);
        let later = if effect == Effect::None { "neither" } else { GROUPS[usize::from(test.second_larger > 0.5)] };
        // With so few people that even groups with no overlap prove nothing, no guess but "the same" could be right.
        let widest = RankTest::new(&[a.people(), 0], &[0, b.people()]);
        let is_too_few = Effect::from_chance(widest.chance) == Effect::None;
        let claim = match is_too_few {
            true => say!("parity-groups-too-few", a = a.people(), b = b.people()),
            false => say!(&format!("parity-groups-{}", effect.name()), group = later),
        };
        section.finding = sentences([claim, say!("parity-groups-middles", a = a.middle_name(), b = b.middle_name())]);
        let mark = guesses.mark("later", say!(&format!("parity-later-{later}")), |guess| guess == later);
        section.marks.extend(mark.filter(|_| !is_too_few));
        section.notes.push(certainty(test.chance));
        section.interpretation.extend((!is_too_few).then(|| say!(&format!("parity-groups-mean-{later}"))));
        section.procedure = say!("parity-study-procedure", a = a.people(), b = b.people(), games = a.games());
        section.notes.extend((self.look != LOOKS[0]).then(|| say!("parity-two-disguises")));
        section.method = say!("parity-groups-method", most = MOST_RANKED_EXACTLY);
        if later != GROUPS[1] {
            let disguises = LOOKS[1..].iter().filter(|look| **look != self.look);
            section.next.extend(disguises.map(|look| self.variant(say!(&format!("parity-next-{look}")), "look", look)));
        }
        section
    }

    fn dot_plot(&self, counts: &[Counts; 2]) -> Figure {
        let mut layers = Vec::new();
        let mut medians = Vec::new();
        // One spacing throughout, so that the width of a row shows how many people it holds.
        let widest = counts.iter().flat_map(|counts| &counts.0).fold(1, |most, &count| count.max(most));
        let spacing = (0.85 / widest as f64).min(0.09);
        for (group, counts) in counts.iter().enumerate().filter(|(_, counts)| counts.people() > 0) {
            let mut dots = Vec::new();
            for (place, &count) in counts.0.iter().enumerate() {
                let across = |dot: usize| group as f64 + (dot as f64 - (count - 1) as f64 / 2.0) * spacing;
                dots.extend((0..count).map(|dot| Point::new(across(dot), place as f64)));
            }
            layers.push(Layer::new(String::new(), Style::Dots, Colour::nth(group), dots));
            medians.push(Point::new(group as f64, counts.median_place()));
        }
        let limits = [f64::from(self.early) - 0.5, f64::from(self.late) - 1.5].map(|y| Point::new(0.0, y));
        layers.insert(0, Layer::new(say!("parity-median"), Style::Ticks, Colour::INK, medians));
        layers.insert(0, Layer::new(say!("parity-thresholds"), Style::Level, Colour::MUTED, limits.into()));
        let places = (0..counts[0].0.len()).map(|place| counts[0].tick(place)).collect();
        Chart {
            title: say!("parity-plot"),
            x: Axis::categories(String::new(), vec![say!("parity-plot-A"), say!("parity-plot-B")]),
            y: Axis::categories(say!("parity-plot-axis"), places),
            layers,
        }
        .figure()
    }

    fn difficulty(&self, counts: &[Counts; 2], guesses: &Guesses) -> Section {
        let (early, late, games) = (self.early as usize, self.late as usize, counts[0].games());
        let within = |group: usize, from: usize, to: usize| counts[group].0[from..to].iter().sum::<usize>();
        let both = |from, to| within(0, from, to) + within(1, from, to);
        let (people, noticed) = (both(0, games + 2), both(0, games));
        let ease = if both(0, early) == people {
            "easy"
        } else if noticed == 0 {
            "hidden"
        } else {
            "fair"
        };
        let finding = say!(
            &format!("parity-ease-{ease}-finding"),
            people = people,
            noticed = noticed,
            early = early,
            games = games
        );
        let mut section = Section::new(say!("parity-ease-title"), finding);
        section.marks.extend(guesses.mark("ease", say!(&format!("parity-ease-{ease}")), |guess| guess == ease));
        section.notes.extend((people < FEW).then(|| say!("parity-few-so-far", people = people)));
        section.notes.extend((noticed > 0 && both(0, late - 1) == 0).then(|| say!("parity-all-late", late = late)));
        section.tables.push(by_group(
            section.title.clone(),
            &[
                (say!("parity-early", game = early), &|group| within(group, 0, early).to_string()),
                (say!("parity-between"), &|group| within(group, early, late - 1).to_string()),
                (say!("parity-late", game = late), &|group| within(group, late - 1, games).to_string()),
                (say!("parity-at-end"), &|group| counts[group].0[games].to_string()),
                (say!("parity-never"), &|group| counts[group].0[games + 1].to_string()),
            ],
        ));
        section
    }
}
