//! A table of wins in words and in pictures.

use crate::say;
use crate::text::{list, sentences};
use crate::view::{Cell, Colour, Figure, Grid, Key, Style};
use asobi_analysis::stones::{Period, Table};
use std::ops::RangeInclusive;

/// The most remainders that a caption names, and that a table lists.
const REMAINDERS_NAMED: usize = 6;
const REMAINDERS_LISTED: usize = 5000;
/// How many periods are laid over each other when a period is too long for one row.
const PERIODS_STACKED: u32 = 4;
/// The most marks that fit across a phone without their numbers.
const MOST_BARE_MARKS: u32 = 32;

pub fn sign(wins: bool) -> &'static str {
    if wins { "○" } else { "×" }
}

/// Some numbers, cut short after `most`.
pub fn some(numbers: &[u32], most: usize) -> String {
    let shown = numbers.iter().take(most).map(|&value| value.to_string());
    list(shown.chain((numbers.len() > most).then(|| "…".to_owned())))
}

/// What decides the game, and how sure that is.
pub fn verdict(table: &Table) -> String {
    let Some(Period { start, length, proven }) = table.period() else {
        return say!("parity-verdict-none", searched = table.searched());
    };
    let from = if start == 0 { String::new() } else { say!("parity-from", start = start) };
    let decides = match length {
        1 => say!("parity-verdict-constant", from = from, sign = sign(table.wins(start))),
        2 if start == 0 => say!("parity-verdict-parity"),
        _ => say!("parity-verdict-remainder", from = from, length = length),
    };
    sentences([decides, say!(if proven { "parity-proven" } else { "parity-seen" }, searched = table.searched())])
}

/// The verdict in a word or two.
pub fn brief(table: &Table) -> String {
    match table.period() {
        _ if table.parity_decides() => say!("parity-brief-parity"),
        Some(Period { length, proven: true, .. }) => say!("parity-brief-period", length = length),
        Some(Period { length, .. }) => say!("parity-brief-seen", length = length),
        None => say!("parity-brief-none"),
    }
}

/// Which counts are lost, if a period says so.
pub fn losing(table: &Table) -> Option<String> {
    let Period { start, length, .. } = table.period().filter(|period| period.length > 1)?;
    let lost = table.losing_remainders();
    Some(match (start, length) {
        (0, 2) => say!("parity-losing-parity", parity = say!(if lost == [1] { "parity-odd" } else { "parity-even" })),
        _ if lost.len() > REMAINDERS_NAMED => say!("parity-losing-many", length = length, count = lost.len()),
        _ => say!("parity-losing", length = length, remainders = some(&lost, REMAINDERS_NAMED)),
    })
}

/// The losing remainders, where they are too many for [`losing`] to name.
pub fn long_losing(table: &Table) -> Option<String> {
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

fn cell(table: &Table, stones: u32, ringed: bool) -> Cell {
    let wins = table.wins(stones);
    Cell { label: stones.to_string(), sign: sign(wins).to_owned(), colour: Colour::nth(usize::from(!wins)), ringed }
}

fn grid(title: String, columns: u32, cells: Vec<Cell>) -> Figure {
    let key = |id, colour| Key { name: say!(id), colour: Colour::nth(colour), style: Style::Bars };
    let legend = vec![key("parity-key-wins", 0), key("parity-key-loses", 1)];
    Figure::Grid(Grid { title, columns: columns as usize, cells, legend })
}

/// Some counts of a table. Where the period fits, rows hold whole periods, so that equal marks line up in columns.
pub fn window(title: String, table: &Table, counts: RangeInclusive<u32>, ringed: &[u32]) -> Figure {
    let room = room(*counts.end());
    let columns = match table.period() {
        Some(Period { length, .. }) if length <= room => length.max(room.min(10) / length * length),
        _ => room.min(10),
    };
    let mut cells = vec![Cell::default(); (counts.start() % columns) as usize];
    cells.extend(counts.map(|stones| cell(table, stones, ringed.contains(&stones))));
    grid(title, columns, cells)
}

/// For a proven period too long for a numbered row: successive periods at or near `from`, whole if they fit.
pub fn stacked(ending: &str, table: &Table, from: u32) -> Option<Figure> {
    let Period { start, length, .. } = table.period().filter(|period| period.proven && period.length > room(from))?;
    let first = from.max(start);
    if length <= MOST_BARE_MARKS {
        let bare = |stones| Cell { label: String::new(), ..cell(table, stones, false) };
        let title = say!("parity-wrapped", ending = ending, first = first, length = length);
        return Some(grid(title, length, (first..first + PERIODS_STACKED * length).map(bare).collect()));
    }
    let columns = room(first + PERIODS_STACKED * length).min(10);
    let row = |period| (0..columns).map(move |column| cell(table, first + period * length + column, false));
    let title = say!("parity-stacked", ending = ending, length = length);
    Some(grid(title, columns, (0..PERIODS_STACKED).flat_map(row).collect()))
}
