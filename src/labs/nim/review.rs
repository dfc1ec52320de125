//! A look back over one game: the odds move by move, the moves that decided it, and its kingmakers.

use super::fields::{self, SAME_RATE};
use super::play::{Nim, PERSON_MODEL, replay};
use crate::say;
use crate::text::{Label, list, number::percent};
use crate::view::{Axis, Chart, Colour, Layer, Link, Point, Report, Section, Style, Table, Unit};
use asobi_analysis::stones::{Forcing, Goal, Odds};
use asobi_common::Result;

/// The most other takes that are spelled out for one position.
const MOST_ALTERNATIVES: usize = 6;

struct Analysis<'a> {
    nim: &'a Nim,
    takes: &'a [u32],
    odds: Odds,
    forcing: Forcing,
    /// The stones before each move, and after the last.
    stones: Vec<u32>,
}

impl<'a> Analysis<'a> {
    fn new(nim: &'a Nim, takes: &'a [u32]) -> Result<Self> {
        let game = &nim.line_up;
        replay(game, takes)?;
        let mut stones = vec![game.stones()];
        takes.iter().for_each(|take| stones.push(stones[stones.len() - 1] - take));
        let forcing = Forcing::new(game.stones(), game.rule(), game.goal(), game.seats())?;
        Ok(Self { nim, takes, odds: Odds::new(game)?, forcing, stones })
    }

    fn mover(&self, ply: usize) -> usize {
        ply % self.nim.names.len()
    }

    fn loss(&self, ply: usize) -> Vec<f64> {
        self.odds.loss(self.stones[ply], self.mover(ply))
    }

    fn chances(&self, loss: &[f64]) -> String {
        list(self.nim.names.iter().zip(loss).map(|(name, chance)| format!("{name} {}", percent(*chance))))
    }

    fn names(&self, seats: Vec<usize>) -> String {
        list(seats.into_iter().map(|seat| &self.nim.names[seat]))
    }

    /// The move number `ply + 1`, in words.
    fn move_name(&self, ply: usize) -> String {
        let name = self.nim.mover_name(ply);
        say!("nim-move-name", number = ply + 1, name = name, stones = self.stones[ply], count = self.takes[ply])
    }

    fn kingmaker(&self, ply: usize) -> Option<String> {
        let favoured = self.forcing.favoured(self.stones[ply], self.mover(ply), *self.takes.get(ply)?);
        self.forcing.is_kingmaker(self.stones[ply]).then(|| match favoured.is_empty() {
            true => say!("nim-kingmaker-spared-nobody", move = self.move_name(ply)),
            false => say!("nim-kingmaker-favoured", move = self.move_name(ply), names = self.names(favoured)),
        })
    }

    /// The rival whose chance of losing a move raised most, if it raised any.
    fn hurt(&self, ply: usize) -> Option<usize> {
        let (before, after) = (self.loss(ply), self.loss(ply + 1));
        let rise = |seat: &usize| after[*seat] - before[*seat];
        let rivals = (0..before.len()).filter(|seat| *seat != self.mover(ply) && rise(seat) > SAME_RATE);
        rivals.max_by(|one, other| rise(one).total_cmp(&rise(other)))
    }

    fn what_if(&self, ply: usize, take: u32) -> Link {
        let game = &self.nim.line_up;
        let mut settings = fields::settings(game, "", game.stones(), &[]);
        settings.extend(self.nim.seating(|seat| seat));
        settings.insert("seatCount".to_owned(), game.seats().to_string());
        settings.retain(|key, _| !key.ends_with("name"));
        let moves: Vec<String> = self.takes[..ply].iter().chain([&take]).map(u32::to_string).collect();
        settings.insert("moves".to_owned(), moves.join(" "));
        Link::new(say!("nim-what-if", number = ply + 1, count = take), "nim/play", settings)
    }
}

pub fn review(nim: &Nim, takes: &[u32]) -> Result<Report> {
    let (analysis, game) = (Analysis::new(nim, takes)?, &nim.line_up);
    let losses: Vec<Vec<f64>> = (0..=takes.len()).map(|ply| analysis.loss(ply)).collect();
    let last_taker = analysis.mover(takes.len() - 1);
    let fate = |ply: usize| analysis.odds.last_taker(analysis.stones[ply], analysis.mover(ply))[last_taker];
    let mut decisive: Vec<usize> = (0..takes.len()).filter(|&ply| fate(ply + 1) - fate(ply) > 0.05).collect();
    decisive.sort_unstable_by(|&one, &other| {
        (fate(other + 1) - fate(other)).total_cmp(&(fate(one + 1) - fate(one))).then(one.cmp(&other))
    });
    let swing = |ply: usize| {
        let (name, before, after) = (&nim.names[last_taker], percent(fate(ply)), percent(fate(ply + 1)));
        let id = if game.goal() == Goal::LastLoses { "nim-swing-loses" } else { "nim-swing-wins" };
        say!(id, move = analysis.move_name(ply), name = name, before = before, after = after)
    };

    let finding = decisive.first().map_or_else(|| say!("nim-no-decisive-move"), |&ply| swing(ply));
    let mut section = Section::new(say!("nim-decisive-title"), finding);
    section.notes.extend(decisive.iter().skip(1).take(2).map(|&ply| swing(ply)));
    let kingmakers: Vec<String> = (0..takes.len()).filter_map(|ply| analysis.kingmaker(ply)).take(5).collect();
    section.notes.extend((kingmakers.is_empty() && game.seats() > 2).then(|| say!("nim-no-kingmaker")));
    section.notes.extend(kingmakers);
    section.notes.push(say!("nim-assumed-players", player = PERSON_MODEL.label()));

    let line = |(seat, name): (usize, &String)| {
        let points = losses.iter().enumerate().map(|(ply, loss)| Point::new(ply as f64, loss[seat])).collect();
        Layer::new(name.clone(), Style::Line, Colour::nth(seat), points)
    };
    let chart = Chart {
        title: say!("nim-review-chart"),
        x: Axis::new(say!("nim-axis-move"), Unit::Whole),
        y: Axis::new(say!("nim-axis-chance"), Unit::Percent).reaching(&[0.0, 1.0]),
        layers: nim.names.iter().enumerate().map(line).collect(),
    };
    section.figures.push(chart.figure());
    let row = |ply: usize| {
        let name = say!("numbered-move", number = ply + 1, move = say!("stones-took", name = nim.mover_name(ply), count = takes[ply]));
        let hurt = analysis.hurt(ply).map_or_else(|| "—".to_owned(), |seat| nim.names[seat].clone());
        [name].into_iter().chain(losses[ply + 1].iter().map(|chance| percent(*chance))).chain([hurt]).collect()
    };
    let columns =
        [say!("nim-axis-move")].into_iter().chain(nim.names.clone()).chain([say!("nim-column-hurt")]).collect();
    section
        .tables
        .push(Table { folded: true, ..Table::new(chart.title, columns, (0..takes.len()).map(row).collect()) });
    if let Some(&ply) = decisive.first() {
        let others = game.legal(analysis.stones[ply]).iter().filter(|&&take| take != takes[ply]);
        section.next.extend(others.take(3).map(|&take| analysis.what_if(ply, take)));
    }
    section.method = say!("nim-review-method");
    Ok(section.into())
}

pub fn insight(nim: &Nim, takes: &[u32], ply: usize) -> Result<Vec<String>> {
    let analysis = Analysis::new(nim, takes)?;
    let Some(&played) = takes.get(ply) else { return Ok(Vec::new()) };
    let stones = analysis.stones[ply];
    let mut shown: Vec<u32> = nim.line_up.legal(stones).iter().copied().take(MOST_ALTERNATIVES).collect();
    shown.extend((!shown.contains(&played)).then_some(played));
    let option = |take: u32| {
        let chances = analysis.chances(&analysis.odds.loss_after(stones, analysis.mover(ply), take));
        say!(if take == played { "nim-option-played" } else { "nim-option" }, count = take, chances = chances)
    };
    Ok(analysis.kingmaker(ply).into_iter().chain(shown.into_iter().map(option)).collect())
}
