//! A look back over one game: who could have won at each move, and where that changed.

use super::fields::{move_name, spell, tables_link};
use super::pattern::sign;
use super::piles::move_list;
use super::play::Duel;
use crate::say;
use crate::view::{Cell, Colour, Figure, Grid, Key, Link, Section, Style};
use asobi_analysis::stones::{Move, Position, Solver};
use asobi_common::Result;

/// A replay says nothing about a position that takes more steps than this: a few milliseconds.
const QUICK_STEPS: u64 = 500_000;
const MOST_SLIPS_TOLD: usize = 3;

pub fn review(duel: &Duel, moves: &[Move]) -> Result<Section> {
    let (rules, solver) = (&duel.rules, duel.rules.solve(&duel.start)?);
    let mut positions = vec![duel.start.clone()];
    for &made in moves {
        positions.push(positions[positions.len() - 1].play(&rules.take, made)?);
    }
    let wins = |ply: usize| solver.wins(positions[ply].piles());
    let slips: Vec<usize> = (0..moves.len()).rev().filter(|&ply| wins(ply) && wins(ply + 1)).collect();
    let better = |ply: usize| solver.winning_moves(&positions[ply])[0];
    let pile_count = duel.start.piles().len();
    let slip = |&ply: &usize| say!("parity-slip", number = ply + 1, move = duel.took(ply, moves[ply]), better = move_name(better(ply), pile_count));
    let favourite = &duel.seats[usize::from(!wins(0))].name;

    let mut section = Section::default();
    if rules.only_flips_parity() {
        let total = duel.start.stones();
        let parity = say!(if total % 2 == 1 { "parity-odd" } else { "parity-even" });
        section.finding = say!("parity-review-fated", name = favourite);
        section.notes.push(say!("parity-review-flips", total = total, parity = parity));
        let mut settings = rules.settings(duel.start.piles());
        settings.insert("take".to_owned(), "1,2".to_owned());
        section.next.push(Link::new(say!("parity-next-choices"), "parity/play", settings));
    } else if let Some(&last) = slips.first() {
        section.finding = slip(&last);
        section.notes.extend(slips[1..].iter().take(MOST_SLIPS_TOLD - 1).map(slip));
        section.notes.push(say!("parity-review-favourite", name = favourite));
        let line: Vec<String> = moves[..last].iter().copied().chain([better(last)]).map(spell).collect();
        let mut settings = rules.settings(duel.start.piles());
        settings.insert("moves".to_owned(), line.join(" "));
        section.next.push(Link::new(say!("parity-next-what-if", number = last + 1), "parity/play", settings));
    } else {
        section.finding = say!("parity-review-faultless", name = favourite);
    }

    let cell = |(ply, position): (usize, &Position)| Cell {
        label: position.stones().to_string(),
        sign: sign(wins(ply)).to_owned(),
        colour: Colour::nth(ply % 2),
        ringed: slips.contains(&ply),
    };
    let key = |seat: usize| Key {
        name: say!("stones-turn", name = &duel.seats[seat].name),
        colour: Colour::nth(seat),
        style: Style::Bars,
    };
    section.figures.push(Figure::Grid(Grid {
        title: say!("parity-review-caption"),
        columns: 8,
        cells: positions.iter().enumerate().map(cell).collect(),
        legend: vec![key(0), key(1)],
    }));
    section.next.push(tables_link(say!("parity-next-table"), &[rules.take.spelling()], 16));
    Ok(section)
}

/// Whether the mover can win, and how.
pub fn insight(duel: &Duel, position: &Position) -> Option<String> {
    let (rules, name) = (&duel.rules, &duel.seats[position.turn()].name);
    if position.is_over(&rules.take) || Solver::cost(&rules.take, rules.ending, position).ok()? > QUICK_STEPS {
        return None;
    }
    let winning = rules.solve(position).ok()?.winning_moves(position);
    Some(match winning.len() {
        0 => say!("parity-insight-lost", name = name),
        count if count == position.legal(&rules.take).len() => say!("parity-insight-any", name = name),
        _ => say!("parity-insight-wins", name = name, moves = move_list(&winning, position)),
    })
}
