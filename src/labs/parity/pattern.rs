//! A table of wins in words and in pictures.

use crate::say;
use crate::text::{list, sentences};
use crate::view::{Cell, Colour, Figure, Grid, Key, RulesNote, Style, Why};
use asobi_analysis::stones::{Period, WinTable};
use asobi_common::input::Named;
use asobi_rules::{Ending, TakeRule};
use std::ops::RangeInclusive;

/// The most remainders that a caption names, and that a table lists.
const REMAINDERS_NAMED: usize = 6;
const REMAINDERS_LISTED: usize = 5000;
/// How many periods are laid over each other when a period is too long for one row.
const PERIODS_STACKED: u32 = 4;
/// The most marks that fit across a phone without their numbers.
const MOST_BARE_MARKS: u32 = 32;
/// A table this short has cells wide enough for a finger, and its stones are drawn.
const MOST_ROOMY: u32 = 30;

pub fn sign(wins: bool) -> &'static str {
    if wins { "○" } else { "×" }
}

/// The rules of a game with one take rule and ending. What is not given varies within the experiment.
pub fn rules_note(take: Option<&TakeRule>, ending: Option<Ending>, picture: Option<Figure>) -> RulesNote {
    let take = take.map(|take| say!("parity-about-takes", rule = take.describe()));
    let ending =
        ending.map_or_else(|| say!("parity-about-endings"), |end| say!(&format!("parity-ending-{}", end.name())));
    RulesNote { text: sentences([say!("parity-about"), take.unwrap_or_default(), ending]), picture }
}

/// Some numbers, cut short after `most`.
pub fn some(numbers: &[u32], most: usize) -> String {
    let shown = numbers.iter().take(most).map(|&value| value.to_string());
    list(shown.chain((numbers.len() > most).then(|| "…".to_owned())))
}

/// What decides the game, and how sure that is.
pub fn verdict(table: &WinTable) -> String {
    let Some(Period { start, length, proven }) = table.period() else {
        return say!("parity-verdict-none", searched = table.searched());
    };
    let from = if start == 0 { String::new() } else { say!("parity-from", start = start) };
    let decides = match length {
        1 => say!("parity-verdict-constant", from = from, sign = sign(table.wins(start))),
        2 if start == 0 => say!("parity-verdict-parity"),
        _ => say!("parity-verdict-remainder", from = from, length = length),
    };
    if proven { decides } else { sentences([decides, say!("parity-seen", searched = table.searched())]) }
}

/// The verdict in a word or two.
pub fn brief(table: &WinTable) -> String {
    match table.period() {
        _ if table.parity_decides() => say!("parity-brief-parity"),
        Some(Period { start, length: 1, proven: true }) => {
            say!("parity-brief-constant", sign = sign(table.wins(start)))
        }
        Some(Period { length, proven: true, .. }) => say!("parity-brief-period", length = length),
        Some(Period { length, .. }) => say!("parity-brief-seen", length = length),
        None => say!("parity-brief-none"),
    }
}

/// Which counts are lost, if a period says so.
pub fn losing(table: &WinTable) -> Option<String> {
    let Period { start, length, .. } = table.period().filter(|period| period.length > 1)?;
    let lost = table.losing_remainders();
    Some(match (start, length) {
        (0, 2) => say!("parity-losing-parity", parity = say!(if lost == [1] { "parity-odd" } else { "parity-even" })),
        _ if lost.len() > REMAINDERS_NAMED => say!("parity-losing-many", length = length, count = lost.len()),
        _ => say!("parity-losing", length = length, remainders = some(&lost, REMAINDERS_NAMED)),
    })
}

/// The losing remainders, where they are too many for [`losing`] to name.
pub fn long_losing(table: &WinTable) -> Option<String> {
    let lost = table.losing_remainders();
    (lost.len() > REMAINDERS_NAMED).then(|| some(&lost, REMAINDERS_LISTED))
}

/// How many cells with labels up to `largest` fit across a phone.
fn room(largest: u32) -> u32 {
    match largest {
        0..1000 => 12,
        1000..100_000 => 8,
        _ => 6,
    }
}

fn cell(table: &WinTable, stones: u32, ringed: bool) -> Cell {
    let wins = table.wins(stones);
    Cell { label: stones.to_string(), sign: sign(wins).to_owned(), colour: Colour::nth(usize::from(!wins)), ringed }
}

fn grid(title: String, columns: u32, cells: Vec<Cell>) -> Grid {
    let key = |id, colour| Key { name: say!(id), colour: Colour::nth(colour), style: Style::Bars };
    let legend = vec![key("parity-key-wins", 0), key("parity-key-loses", 1)];
    Grid { title, columns: columns as usize, cells, legend }
}

/// Some counts of a table, about `across` to a row. Rows hold whole periods if they can, so that equal marks line up.
fn lay_out(title: String, table: &WinTable, counts: RangeInclusive<u32>, ringed: &[u32], across: u32) -> Grid {
    let room = room(*counts.end());
    let columns = match table.period() {
        Some(Period { length, .. }) if length <= room => length.max(room.min(across) / length * length),
        _ => room.min(across),
    };
    let mut cells = vec![Cell::default(); (counts.start() % columns) as usize];
    cells.extend(counts.map(|stones| cell(table, stones, ringed.contains(&stones))));
    grid(title, columns, cells)
}

/// Some counts of a table.
pub fn window(title: String, table: &WinTable, counts: RangeInclusive<u32>, ringed: &[u32]) -> Figure {
    Figure::Grid(lay_out(title, table, counts, ringed, 10))
}

/// Why a count has its mark.
#[derive(Debug, PartialEq)]
enum Reason {
    /// No take is allowed, so the ending decides.
    NoTake,
    /// This take, the smallest that does, hands over a ×.
    HandsOver(u32),
    /// Every take hands over a ○.
    NoWayOut,
}

/// `takes` are those that the count allows.
fn reason(table: &WinTable, stones: u32, takes: &[u32]) -> Reason {
    match takes {
        [] => Reason::NoTake,
        _ if !table.wins(stones) => Reason::NoWayOut,
        _ => Reason::HandsOver(*takes.iter().find(|&take| !table.wins(stones - take)).expect("a ○ has a winning take")),
    }
}

/// Like [`window`], and a tap on a count shows the takes that give it its mark.
pub fn explained(
    title: String,
    table: &WinTable,
    rule: &TakeRule,
    counts: RangeInclusive<u32>,
    ringed: &[u32],
) -> Figure {
    let (first, last) = (*counts.start(), *counts.end());
    let grid = lay_out(title, table, counts.clone(), ringed, if last <= MOST_ROOMY { 6 } else { 10 });
    let place = |stones: u32| grid.cells.len() - 1 - (last - stones) as usize;
    let group =
        table.period().filter(|period| period.start == 0 && period.length > 1).map_or(5, |period| period.length);
    let all_takes = rule.takes(last);
    let why = |stones: u32| {
        let (takes, wins) = (&all_takes[..all_takes.partition_point(|&take| take <= stones)], table.wins(stones));
        let text = match reason(table, stones, takes) {
            Reason::NoTake if stones == 0 => say!(if wins { "parity-why-empty-won" } else { "parity-why-empty-lost" }),
            Reason::NoTake => {
                say!(if wins { "parity-why-stuck-won" } else { "parity-why-stuck-lost" }, stones = stones)
            }
            Reason::HandsOver(take) => say!("parity-why-won", stones = stones, take = take, left = stones - take),
            Reason::NoWayOut => say!("parity-why-lost", stones = stones, takes = some(takes, 4)),
        };
        let in_view = takes.iter().map(|take| stones - take).take_while(|&left| left >= first);
        let lights = in_view.filter(|&left| table.wins(left) != wins).map(place).collect();
        let drawn = if stones <= MOST_ROOMY { stones } else { 0 };
        let groups = (0..drawn).step_by(group as usize).map(|before| group.min(drawn - before)).collect();
        Why { cell: place(stones), text, lights, stones: groups }
    };
    Figure::ExplainedGrid { whys: counts.map(why).collect(), grid }
}

/// For a proven period too long for a numbered row: successive periods at or near `from`, whole if they fit.
pub fn stacked(ending: &str, table: &WinTable, from: u32) -> Option<Figure> {
    let Period { start, length, .. } = table.period().filter(|period| period.proven && period.length > room(from))?;
    let first = from.max(start);
    if length <= MOST_BARE_MARKS {
        let bare = |stones| Cell { label: String::new(), ..cell(table, stones, false) };
        let title = say!("parity-wrapped", ending = ending, first = first, length = length);
        return Some(Figure::Grid(grid(title, length, (first..first + PERIODS_STACKED * length).map(bare).collect())));
    }
    let columns = room(first + PERIODS_STACKED * length).min(10);
    let row = |period| (0..columns).map(move |column| cell(table, first + period * length + column, false));
    let title = say!("parity-stacked", ending = ending, length = length);
    Some(Figure::Grid(grid(title, columns, (0..PERIODS_STACKED).flat_map(row).collect())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_explained_by_its_takes() {
        let rule = TakeRule::parse("1-3").unwrap();
        let table =
            asobi_common::pace::unpaced(async |pace| WinTable::new(&rule, Ending::LastMoverLoses, 12, pace).await)
                .unwrap();
        let reasons = [0, 1, 8, 9].map(|stones| reason(&table, stones, &rule.takes(stones)));
        assert_eq!(reasons, [Reason::NoTake, Reason::NoWayOut, Reason::HandsOver(3), Reason::NoWayOut]);
        let Figure::ExplainedGrid { grid, whys } = explained(String::new(), &table, &rule, 6..=12, &[]) else {
            panic!()
        };
        let lit = |why: &Why| why.lights.iter().map(|&place| grid.cells[place].label.as_str()).collect::<Vec<_>>();
        assert_eq!([lit(&whys[2]), lit(&whys[3]), lit(&whys[5])], [vec![], vec!["8", "7", "6"], vec!["9"]]);
        assert_eq!((grid.cells[whys[3].cell].label.as_str(), &whys[3].stones), ("9", &vec![4, 4, 1]));
    }
}
