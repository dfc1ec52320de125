//! What a sheet of people's games shows: the conclusion, then the article's four steps of reading.

use super::fields::{self, side_name};
use super::plan::{LAST_LETTER, OthelloStudy};
use super::sheet::Row;
use super::{check, conditions, reading};
use crate::labs::{Guesses, Totals, cell, certainty};
use crate::say;
use crate::text::number::{fixed, percent, plain, signed};
use crate::text::{self, list, sentences};
use crate::view::{Axis, Chart, Colour, Figure, Layer, Link, Point, Report, Section, Style, Table, Unit, draft};
use asobi_common::input::Named;
use asobi_common::stats::{Effect, RankTest, at_least};
use asobi_reversi::{Results, Rule};
use std::collections::BTreeMap;

/// With fewer games of each condition, no result can be told from luck.
const FEWEST_GAMES: u32 = 4;
const MOST_NOTES: usize = 100;

/// The games under one letter.
struct Group<'a> {
    letter: String,
    rule: Rule,
    rows: Vec<&'a Row>,
    /// Of the rows alone, since totals hold no game's discs.
    results: Results,
    /// Each line's share of [`read_totals`](super::sheet::read_totals).
    totals: Vec<&'a [u32]>,
    /// Black's wins, White's wins and draws, in rows and totals together.
    outcomes: [u32; 3],
}

impl Group<'_> {
    fn label(&self) -> String {
        let id = if self.letter == "A" { "othello-class-usual" } else { "othello-class-changed" };
        say!(id, name = &self.letter)
    }

    fn games(&self) -> u32 {
        self.outcomes.iter().sum()
    }

    /// Black's wins, with draws counted as was agreed.
    fn wins(&self, study: &OthelloStudy) -> f64 {
        f64::from(self.outcomes[0]) + study.draw * f64::from(self.outcomes[2])
    }

    /// Black's mean number of discs, and the number of games that it is known of.
    fn black_discs(&self) -> Option<(f64, u32)> {
        let typed = self.totals.iter().filter(|line| line[3] > 0).map(|line| (line[3], line[..3].iter().sum()));
        let known = self.rows.iter().map(|row| (u32::from(row.black), 1)).chain(typed);
        let (discs, games) = known.fold((0, 0), |sum: (u32, u32), own: (u32, u32)| (sum.0 + own.0, sum.1 + own.1));
        (games > 0).then(|| (f64::from(discs) / f64::from(games), games))
    }
}

fn groups<'a>(study: &OthelloStudy, rows: &'a [Row], totals: &'a [Totals]) -> Vec<Group<'a>> {
    let group = |letter: String| {
        let rows: Vec<&Row> = rows.iter().filter(|row| row.condition == letter).collect();
        let place = study.conditions.iter().position(|condition| condition.letter == letter);
        let rule = place.map_or(Rule::STANDARD, |place| study.conditions[place].rule);
        let results = Results::of(rule, &rows.iter().map(|row| (row.count().outcome(), 1)).collect());
        let totals: Vec<_> = totals.iter().filter_map(|line| line.values.chunks(4).nth(place?)).collect();
        let mut outcomes = [results.black_wins, results.white_wins, results.draws];
        totals.iter().for_each(|line| outcomes.iter_mut().zip(*line).for_each(|(sum, count)| *sum += count));
        Group { letter, rule, rows, results, totals, outcomes }
    };
    (0..26).map(text::letter).map(group).filter(|group| group.games() > 0).collect()
}

/// Condition A and the one under test, once each has enough games.
fn compared<'a>(study: &OthelloStudy, groups: &'a [Group<'a>]) -> Option<(&'a Group<'a>, &'a Group<'a>)> {
    let [base, tested] = [0, 1].map(|index| groups.iter().find(|group| group.letter == study.conditions[index].letter));
    // A sheet from elsewhere may test a rule that this set-up does not know. It is read under its own letter.
    let other = tested.or_else(|| groups.iter().find(|group| study.condition(&group.letter).is_none()));
    base.zip(other).filter(|(base, other)| base.games().min(other.games()) >= FEWEST_GAMES)
}

/// Ranks the games by how well Black did. One test weighs wins and discs together; two would double the false alarms.
///
/// Games are compared with those in which the same person had Black, so that a gap in skill does not drown the rule.
/// A pair's totals are compared with each other, and rank only as a loss, a draw or a win.
fn rank_test(base: &Group, other: &Group) -> RankTest {
    let holder = |row: &Row| (row.source.clone(), row.black_player.clone());
    let mut by_holder = BTreeMap::<_, Vec<(i64, usize)>>::new();
    for (side, group) in [base, other].into_iter().enumerate() {
        for row in &group.rows {
            // A wipe-out is the best win, however few discs it leaves.
            let weight = if row.count().is_wipe_out() { 1e6 } else { 2.0 };
            let margin = group.rule.difference(row.count()) * weight;
            by_holder.entry(holder(row)).or_default().push((margin as i64, side));
        }
    }
    let has_both = |games: &Vec<(i64, usize)>| games.iter().any(|game| game.1 != games[0].1);
    let (mut strata, rest): (Vec<_>, Vec<_>) = by_holder.into_values().partition(has_both);
    strata.push(rest.concat());
    let counts = |games: &mut Vec<(i64, usize)>| {
        games.sort_unstable();
        let tied = || games.chunk_by(|one, next| one.0 == next.0);
        [0, 1].map(|side| tied().map(|tied| tied.iter().filter(|game| game.1 == side).count()).collect::<Vec<_>>())
    };
    let mut counts: Vec<_> = strata.iter_mut().filter(|games| has_both(games)).map(counts).collect();
    let mut one_sided = [vec![0; 3], vec![0; 3]];
    let is_whole = |pair: &[Vec<usize>; 2]| pair.iter().all(|side| side.iter().any(|&games| games > 0));
    for (usual, changed) in base.totals.iter().zip(&other.totals) {
        let pair = [usual, changed].map(|line| [1, 2, 0].map(|outcome| line[outcome] as usize).to_vec());
        if is_whole(&pair) {
            counts.push(pair);
        } else {
            one_sided.iter_mut().flatten().zip(pair.concat()).for_each(|(sum, games)| *sum += games);
        }
    }
    counts.extend(Some(one_sided).filter(is_whole));
    RankTest::stratified(&counts.iter().map(|[first, second]| [&first[..], &second[..]]).collect::<Vec<_>>())
}

/// What the headline claims of the rule under test.
pub fn effect(study: &OthelloStudy, rows: &[Row]) -> Effect {
    compared(study, &groups(study, rows, &[]))
        .map_or(Effect::None, |(base, other)| Effect::from_chance(rank_test(base, other).chance))
}

pub fn summarise(study: &OthelloStudy, rows: &[Row], totals: &[Totals], guesses: &Guesses) -> Report {
    let (groups, [standard, tested]) = (groups(study, rows, totals), &study.conditions);
    let base = groups.iter().find(|group| group.letter == standard.letter);
    let strangers = || groups.iter().filter(|group| study.condition(&group.letter).is_none());
    let with_rows = || groups.iter().filter(|group| !group.rows.is_empty());
    let is_class = !totals.is_empty() || rows.iter().any(|row| row.source != rows[0].source);

    let mut main = Section::new(String::new(), say!("othello-too-few", games = FEWEST_GAMES));
    main.warnings.extend(strangers().map(|group| say!("othello-stranger", name = &group.letter)));
    main.warnings.extend(slips(rows, &groups));
    main.warnings.extend(with_rows().filter_map(|group| reading::distortion(&group.letter, &group.results)));
    check::warn(tested.rule, &mut main);
    main.figures.push(if is_class { outcomes(&groups) } else { differences(&groups) });
    main.tables.push(table(study, &groups, base));
    let mut steps = Vec::from_iter(is_class.then(|| mean_discs(&groups)).flatten());
    if let Some((base, other)) = compared(study, &groups) {
        let helped = conclude(base, other, &mut main);
        let mark = guesses.mark("helps", say!(&format!("othello-helps-{helped}")), |guess| guess == helped);
        main.marks.extend(mark.filter(|_| other.letter == tested.letter));
        main.procedure =
            say!("othello-study-procedure", base = base.games(), name = &other.letter, games = other.games());
        main.method = say!("othello-rule-method");
        steps.extend([standard_step(base), wins_step(study, base, other)]);
        if !base.rows.is_empty() && !other.rows.is_empty() {
            steps.extend([mean_step(base, other), notes_step(rows)]);
        }
    }
    let last = steps.last_mut().unwrap_or(&mut main);
    last.next.push(conditions::link(say!("othello-next-simulate"), study.letter + 1, tested.rule));
    if study.letter < LAST_LETTER {
        let letter = text::letter(study.letter + 1);
        let settings = draft(&[("letter", &letter)]);
        last.next.push(Link::new(say!("othello-next-condition", name = letter), "othello/study", settings));
    }
    Report { sections: [main].into_iter().chain(steps).collect() }
}

/// Words the conclusion, and gives the side that the rule seems to help, or `none`.
fn conclude(base: &Group, other: &Group, section: &mut Section) -> &'static str {
    let test = rank_test(base, other);
    let (effect, favoured) = (Effect::from_chance(test.chance), fields::favoured(test.second_larger - 0.5));
    let side = (effect != Effect::None).then_some(favoured);
    let wins = |group: &Group| {
        say!("othello-rule-wins", name = &group.letter, games = group.games(), wins = group.outcomes[0])
    };
    section.finding = sentences([
        say!(&format!("othello-rule-{}", effect.name()), name = &other.letter, side = side_name(favoured)),
        say!("othello-rule-numbers", wins = list([wins(base), wins(other)])),
    ]);
    section.notes.push(certainty(test.chance));
    side.map_or("none", Named::name)
}

/// The slips that mix something else into the comparison. Each sheet of a pool is judged by itself.
fn slips(rows: &[Row], groups: &[Group]) -> Vec<String> {
    let (mut kept_black, mut in_blocks) = (false, false);
    for sheet in rows.chunk_by(|one, next| one.source == next.source) {
        let mut letters = 0;
        for group in groups {
            let own = sheet.iter().filter(|row| row.condition == group.letter);
            let blacks: Vec<&str> = own.map(|row| row.black_player.as_str()).collect();
            let held = |name: &&str| blacks.iter().filter(|black| *black == name).count();
            // Whoever holds Black most often holds it early too.
            kept_black |= blacks.iter().take(8).any(|name| !name.is_empty() && 2 * held(name) > blacks.len() + 1);
            letters += usize::from(!blacks.is_empty());
        }
        let runs = sheet.chunk_by(|one, next| one.condition == next.condition).count();
        in_blocks |= letters > 1 && runs == letters && sheet.len() >= 2 * letters;
    }
    let found = [(kept_black, "othello-kept-black"), (in_blocks, "othello-in-blocks")];
    found.into_iter().filter(|(found, _)| *found).map(|(_, id)| say!(id)).collect()
}

/// Every game's difference, in the order played.
fn differences(groups: &[Group]) -> Figure {
    let mut layers = vec![Layer::new(String::new(), Style::Level, Colour::MUTED, vec![Point::new(0.0, 0.0)])];
    for (index, group) in groups.iter().enumerate() {
        let point = |(game, row): (usize, &&Row)| Point::new(game as f64 + 1.0, group.rule.difference(row.count()));
        let points = group.rows.iter().enumerate().map(point).collect();
        layers.push(Layer::new(group.letter.clone(), Style::Bars, Colour::nth(index), points));
    }
    let x = Axis::new(say!("othello-axis-game"), Unit::Whole).reaching(&[1.0, FEWEST_GAMES.into()]);
    Chart { title: String::new(), x, y: Axis::new(say!("othello-column-difference"), Unit::Signed), layers }.figure()
}

/// A class's games have no common order, so its chart counts who won.
fn outcomes(groups: &[Group]) -> Figure {
    let kinds = [("black-wins", Colour::BLACK), ("white-wins", Colour::WHITE), ("draws", Colour::MUTED)];
    let layer = |(outcome, (id, colour)): (usize, (&str, Colour))| {
        let points = groups.iter().zip(0..).map(|(group, x)| Point::new(x.into(), group.outcomes[outcome].into()));
        Layer::new(say!(&format!("othello-{id}")), Style::Bars, colour, points.collect())
    };
    let x = Axis::categories(String::new(), groups.iter().map(Group::label).collect());
    let y = Axis::new(say!("othello-games"), Unit::Whole);
    Chart { title: String::new(), x, y, layers: kinds.into_iter().enumerate().map(layer).collect() }.figure()
}

/// The mean that the lesson's worksheet has each pair work out, for the whole class.
fn mean_discs(groups: &[Group]) -> Option<Section> {
    let known: Vec<_> = groups.iter().filter_map(|group| Some((group.label(), group.black_discs()?))).collect();
    let worded = known
        .iter()
        .map(|(name, (mean, games))| say!("othello-class-mean", name = name, mean = fixed(*mean, 1), games = games));
    let mut section = Section::new(say!("othello-class-means"), list(worded));
    let x = Axis::categories(String::new(), known.iter().map(|(name, _)| name.clone()).collect());
    let y = Axis::new(say!("othello-column-black"), Unit::Whole);
    let layers = Layer::seat_bars(known.iter().map(|(_, (mean, _))| *mean));
    section.figures.push(Chart { title: String::new(), x, y, layers }.figure());
    (!known.is_empty()).then_some(section)
}

fn table(study: &OthelloStudy, groups: &[Group], base: Option<&Group>) -> Table {
    let labels = ["games", "black-wins", "draws", "white-wins", "counted-wins", "mean", "highest", "lowest"];
    let mut rows: Vec<Vec<String>> = labels.iter().map(|id| vec![say!(&format!("othello-{id}"))]).collect();
    let mut columns = vec![String::new()];
    let mut add = |heading: String, cells: Vec<String>| {
        columns.push(heading);
        rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
    };
    for group in groups {
        let [black_wins, white_wins, draws] = group.outcomes;
        let mut cells = [group.games(), black_wins, draws, white_wins].map(|games| plain(games.into())).to_vec();
        cells.extend([plain(group.wins(study)), signed(reading::mean(&group.results), 1)]);
        cells.extend(reading::extremes(&group.results));
        if group.rows.is_empty() {
            cells[5..].fill("—".to_owned());
        }
        add(group.letter.clone(), cells);
    }
    for (base, group) in base.into_iter().flat_map(|base| groups[1..].iter().map(move |group| (base, group))) {
        let mut cells = vec![String::new(); labels.len()];
        // Wins out of different numbers of games cannot be subtracted.
        if group.games() == base.games() {
            cells[4] = reading::discs(group.wins(study) - base.wins(study));
        }
        if !group.rows.is_empty() && !base.rows.is_empty() {
            cells[5] = signed(reading::mean_gap(&group.results, &base.results).value, 1);
        }
        add(say!("othello-minus", name = &group.letter, base = &base.letter), cells);
    }
    // Totals alone say nothing of the differences in discs.
    if groups.iter().all(|group| group.rows.is_empty()) {
        rows.truncate(5);
    }
    Table::new(String::new(), columns, rows)
}

fn standard_step(base: &Group) -> Section {
    let (games, [black_wins, white_wins, _]) = (base.games(), base.outcomes);
    let chance = 2.0 * at_least(black_wins.max(white_wins), black_wins + white_wins, 0.5);
    let id = if Effect::from_chance(chance) == Effect::Clear { "othello-base-lopsided" } else { "othello-base-even" };
    let finding = say!(id, games = games, black = black_wins, white = white_wins);
    Section { notes: vec![reading::coin_tails(games)], ..Section::new(say!("othello-step-base"), finding) }
}

fn wins_step(study: &OthelloStudy, base: &Group, other: &Group) -> Section {
    let rate = |group: &Group| percent(group.wins(study) / f64::from(group.games()));
    let rates = [base, other].map(|group| say!("othello-rate", name = &group.letter, rate = rate(group)));
    let has_draws = base.outcomes[2] + other.outcomes[2] > 0;
    let draws = has_draws.then(|| say!("othello-draws-counted", wins = plain(study.draw)));
    let finding = sentences([say!("othello-rates", rates = list(rates))].into_iter().chain(draws));
    Section::new(say!("othello-step-wins"), finding)
}

fn mean_step(base: &Group, other: &Group) -> Section {
    let means = [base, other]
        .map(|group| say!("othello-rate", name = &group.letter, rate = signed(reading::mean(&group.results), 1)));
    let mut section = Section::new(say!("othello-step-mean"), say!("othello-rule-means", means = list(means)));
    let pairs = base.rows.chunk_by(|one, next| one.source == next.source).flat_map(|sheet| {
        let start = other.rows.partition_point(|row| row.source < sheet[0].source);
        sheet.iter().zip(&other.rows[start..]).filter(|(one, next)| one.source == next.source)
    });
    let gains: Vec<f64> =
        pairs.map(|(one, next)| other.rule.difference(next.count()) - base.rule.difference(one.count())).collect();
    let better = gains.iter().filter(|gain| **gain > 0.0).count();
    let paired = || say!("othello-mean-pairs", name = &other.letter, pairs = gains.len(), better = better);
    section.notes.extend((gains.len() > 1).then(paired));
    section
}

fn notes_step(rows: &[Row]) -> Section {
    let noted = |row: &Row| {
        let notes = [row.note.as_str()].into_iter().chain(row.notes.values().map(String::as_str));
        let note = list(notes.filter(|note| !note.trim().is_empty()));
        (!note.is_empty()).then(|| vec![cell(row.number), row.condition.clone(), note])
    };
    let noted: Vec<Vec<String>> = rows.iter().filter_map(noted).take(MOST_NOTES).collect();
    let finding = say!(if noted.is_empty() { "othello-no-notes" } else { "othello-reread" });
    let mut section = Section::new(say!("othello-step-notes"), finding);
    let columns = vec![say!("column-number"), say!("othello-column-condition"), say!("column-note")];
    section.tables.extend((!noted.is_empty()).then(|| Table::new(say!("column-note"), columns, noted)));
    section
}
