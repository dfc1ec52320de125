//! Lays a position out on the table: piles, a board or a track.

use super::{Game, Look, words};
use crate::say;
use crate::text::list;
use crate::view::{Board, Colour, Piece, Pile, Runner, Square, Stones, Surface, Take, Target, Track};
use asobi_rules::{AnyRules, Cell, Content, Design, Event, Family, Layout, Move, Placing, Ply, Position, Race, Replay};

/// The most takes that keep their buttons while they are not legal, so that no button moves under a finger.
const MOST_FIXED_TAKES: usize = 6;

/// A larger pile is drawn with this many stones.
pub const MOST_DRAWN: u32 = 1000;

/// The start of a rule as a picture. The rule need not be playable, as while it is being edited.
pub fn picture(design: &Design) -> Surface {
    let look = Look::default();
    let pieces = look.pieces(design);
    match &design.family {
        Family::Stones(stones) => still_piles(&stones.piles, &look),
        Family::Board(board) => {
            let content = |sign: char| match sign.to_digit(10) {
                Some(seat @ 1..=4) => Content::Piece(seat as usize - 1),
                _ if sign == '#' => Content::Hole,
                _ => Content::Empty,
            };
            let grid: Vec<Vec<Content>> = board.rows.iter().map(|row| row.chars().map(content).collect()).collect();
            let pieces = look.pieces(&Design { seats: design.seats.max(highest_seat(&grid)), ..design.clone() });
            let names: Vec<String> = (0..pieces.len()).map(words::seat_name).collect();
            Surface::Board(still_board(&grid, board.place, pieces, &names))
        }
        Family::Race(race) => {
            let squares: Vec<u32> = (0..design.seats).map(|seat| race.start.get(seat).copied().unwrap_or(0)).collect();
            Surface::Track(still_track(race, &squares, pieces))
        }
        Family::Reversi(_) => match design.check() {
            Ok(spec) => Game::among_people(spec.clone()).surface(&Replay::start(&spec), 0),
            Err(_) => Surface::Board(still_board(&[vec![Content::Empty]], Placing::Flank, pieces, &[])),
        },
    }
}

fn highest_seat(grid: &[Vec<Content>]) -> usize {
    let seat = |content: &Content| if let Content::Piece(seat) = content { seat + 1 } else { 0 };
    grid.iter().flatten().map(seat).max().unwrap_or(0)
}

/// Piles that nobody has taken from.
pub fn still_piles(counts: &[u32], look: &Look) -> Surface {
    let pile = |(pile, &left): (usize, &u32)| {
        let label = match counts.len() {
            _ if look.quiet && look.stones != "plain" => say!("parity-pile", number = pile + 1),
            1 => say!("stones-left", stones = left),
            _ => say!("stones-left-in-pile", pile = pile + 1, stones = left),
        };
        Pile { label, left: left.min(MOST_DRAWN), taken_by: Vec::new(), takes: Vec::new() }
    };
    let sign = look.signs.first().cloned().unwrap_or_default();
    Surface::Stones(Stones {
        piles: counts.iter().enumerate().map(pile).collect(),
        look: look.stones,
        group: look.group,
        sign,
    })
}

fn still_board(grid: &[Vec<Content>], placing: Placing, pieces: Vec<Piece>, names: &[String]) -> Board {
    let columns = grid.first().map_or(1, Vec::len).max(1);
    let contents: Vec<Content> =
        grid.iter().flat_map(|row| (0..columns).map(|column| *row.get(column).unwrap_or(&Content::Empty))).collect();
    let empty = say!("play-square-empty");
    let square = |(index, content): (usize, &Content)| {
        let name = Cell { row: (index / columns) as u8, column: (index % columns) as u8 }.to_string();
        let (seat, mark, what) = match *content {
            Content::Piece(seat) => (Some(seat), "", names[seat].clone()),
            Content::Hole => (None, "hole", say!("play-square-hole")),
            Content::Empty => (None, "", empty.clone()),
        };
        let falls = |at: &usize| placing == Placing::Drop && contents.get(*at) == Some(&Content::Empty);
        let lands = (index..).step_by(columns).take_while(falls).last().unwrap_or(index);
        Square { label: format!("{name} {what}"), name, seat, mark, lands, ..Square::default() }
    };
    let place = match placing {
        Placing::Anywhere => "anywhere",
        Placing::Drop => "drop",
        Placing::Flank => "flank",
    };
    let squares = contents.iter().enumerate().map(square).collect();
    let label = say!("play-board", columns = columns, rows = grid.len());
    Board { label, columns, squares, pieces, mover: None, place, second: false, counts: false }
}

fn still_track(race: &Race, squares: &[u32], pieces: Vec<Piece>) -> Track {
    let runner = |(piece, &square)| Runner { piece, path: vec![square], safe: None, resting: false, moving: false };
    Track {
        label: say!("track-label", length = race.length),
        length: race.length,
        jumps: race.jumps.iter().map(|(&from, &to)| (from, to)).collect(),
        rests: race.rests.clone(),
        runners: pieces.into_iter().zip(squares).map(runner).collect(),
        targets: Vec::new(),
    }
}

impl Game {
    /// The table after the first `ply` moves.
    pub fn surface(&self, replay: &Replay, ply: usize) -> Surface {
        let (position, plies) = (replay.position_after(ply), &replay.plies()[..ply]);
        match (position.layout(), self.spec.family()) {
            (Layout::Piles { piles, .. }, _) => self.piles(&piles, position, plies),
            (Layout::Grid(grid), _) => Surface::Board(self.board(&grid, position, plies.last())),
            (_, Family::Race(race)) => Surface::Track(self.track(race, position, plies.last())),
            _ => unreachable!("only a race has a track"),
        }
    }

    fn piles(&self, counts: &[u32], position: &Position, plies: &[Ply]) -> Surface {
        let mut surface = still_piles(counts, &self.look);
        let Surface::Stones(Stones { piles, .. }) = &mut surface else { unreachable!("piles are stones") };
        for (seat, event) in plies.iter().flat_map(|ply| ply.events.iter().map(|event| (ply.seat, event))) {
            if let Event::Took { pile, count } = *event {
                piles[pile].taken_by.extend(std::iter::repeat_n(Colour::nth(seat), count as usize));
            }
        }
        let legal = position.legal();
        let offered = self.fixed_takes().unwrap_or_else(|| legal.clone());
        for &take in &offered {
            let Move::Take { pile, also, count } = take else { continue };
            let label = say!(if also.is_some() { "take-button-both" } else { "take-button" }, count = count);
            let play = (offered.len() > MOST_FIXED_TAKES || legal.contains(&take)).then(|| self.look.spell(take));
            piles[usize::from(pile)].takes.push(Take { count, also: also.map(usize::from), label, play });
        }
        surface
    }

    /// Every take that a game of one pile could ever allow, if they are few.
    fn fixed_takes(&self) -> Option<Vec<Move>> {
        let (Family::Stones(stones), AnyRules::Stones(rules)) = (self.spec.family(), self.spec.rules()) else {
            return None;
        };
        let &[pile] = stones.piles.as_slice() else { return None };
        let best_roll = self.spec.dice().and_then(|dice| dice.totals().last());
        let takes = rules.take().takes(best_roll.map_or(pile, |&roll| pile.min(roll.max(0) as u32)));
        let take = |count| Move::Take { pile: 0, also: None, count };
        (takes.len() <= MOST_FIXED_TAKES).then(|| takes.into_iter().map(take).collect())
    }

    fn board(&self, grid: &[Vec<Content>], position: &Position, last: Option<&Ply>) -> Board {
        let placing = self.spec.family().placing().unwrap_or(Placing::Anywhere);
        let names: Vec<String> = (0..self.seats.len()).map(|seat| self.owner(seat)).collect();
        let mut board = still_board(grid, placing, self.look.pieces(self.spec.design()), &names);
        let (columns, squares) = (board.columns, &mut board.squares);
        let index = |cell: &Cell| usize::from(cell.row) * columns + usize::from(cell.column);
        for event in last.iter().flat_map(|ply| &ply.events) {
            match event {
                Event::Placed(cell) => {
                    let square = &mut squares[index(cell)];
                    (square.mark, square.label) = ("placed", say!("play-square-last", square = &square.label));
                }
                Event::Turned(cells) => cells.iter().for_each(|cell| squares[index(cell)].mark = "turned"),
                Event::Line(cells) => cells.iter().for_each(|cell| squares[index(cell)].lit = true),
                _ => {}
            }
        }
        for legal in position.legal() {
            let Move::Place { cell, .. } = legal else { continue };
            let square = &mut squares[index(&cell)];
            square.plays.push(legal.to_string());
            if placing == Placing::Flank {
                let Layout::Grid(after) = position.after(legal).layout() else { continue };
                let pairs = grid.iter().flatten().zip(after.iter().flatten()).enumerate();
                square.flips =
                    pairs.filter(|(at, (old, new))| old != new && *at != index(&cell)).map(|(at, _)| at).collect();
                square.label = say!("play-square-flanks", square = &square.name, count = square.flips.len());
            } else if placing == Placing::Drop {
                square.label = say!("play-square-legal", square = &square.name);
            }
        }
        board.mover = position.turn().seat();
        board.second = last.is_some_and(words::moves_again);
        board.counts = self.look.counts_regions;
        if board.counts {
            count_regions(&mut board);
        }
        board
    }

    fn track(&self, race: &Race, position: &Position, last: Option<&Ply>) -> Track {
        let Layout::Track { squares, resting, turn_start, .. } = position.layout() else {
            unreachable!("a race has a track")
        };
        let (mover, places) =
            (position.turn().seat(), squares.iter().map(|&square| square.into()).collect::<Vec<u32>>());
        let mut track = still_track(race, &places, self.look.pieces(self.spec.design()));
        for (seat, runner) in track.runners.iter_mut().enumerate() {
            (runner.moving, runner.resting) = (mover == Some(seat), resting.contains(seat));
            runner.safe = turn_start.filter(|&start| runner.moving && start != squares[seat]).map(u32::from);
        }
        if let Some((seat, path)) = last.map(|ply| (ply.seat, path(ply))).filter(|(_, path)| !path.is_empty()) {
            track.runners[seat].path = path;
        }
        for chosen in position.legal().into_iter().filter(|chosen| matches!(chosen, Move::Use(_))) {
            if let (Layout::Track { squares, .. }, Some(seat)) = (position.after(chosen).layout(), mover) {
                track.targets.push(Target { square: squares[seat].into(), play: chosen.to_string() });
            }
        }
        let jumps = track.jumps.iter().map(|&(from, to)| say!("track-label-jump", from = from, to = to));
        let rests = track.rests.iter().map(|&square| say!("track-label-rest", square = square));
        track.label = list([track.label.clone()].into_iter().chain(jumps).chain(rests));
        track
    }
}

/// The squares that a move took a piece through, from the one that it left.
pub(super) fn path(ply: &Ply) -> Vec<u32> {
    let mut path: Vec<u8> = Vec::new();
    for event in &ply.events {
        match *event {
            Event::Hopped { from, to } | Event::Bounced { from, to } if from <= to => path.extend(from..=to),
            Event::Hopped { from, to } | Event::Bounced { from, to } => path.extend((to..=from).rev()),
            Event::Jumped { from, to } | Event::Bust { from, to } => path.extend([from, to]),
            _ => {}
        }
    }
    path.dedup();
    path.into_iter().map(u32::from).collect()
}

/// Gives each empty square the size of its region: the empty squares joined to it by sides or corners.
fn count_regions(Board { columns, squares, .. }: &mut Board) {
    let columns = *columns;
    let touch = |one: usize, other: usize| {
        (one / columns).abs_diff(other / columns).max((one % columns).abs_diff(other % columns)) == 1
    };
    let mut left: Vec<usize> =
        (0..squares.len()).filter(|&at| squares[at].seat.is_none() && squares[at].mark != "hole").collect();
    while !left.is_empty() {
        let (mut region, mut reached) = (vec![left.remove(0)], 0);
        while let Some(&from) = region.get(reached) {
            region.extend(left.extract_if(.., |at| touch(from, *at)));
            reached += 1;
        }
        squares[region[0]].heads = true;
        region.iter().for_each(|&at| squares[at].region = region.len());
    }
}
