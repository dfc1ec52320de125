//! One moment of a game, as the page shows it.

use super::{Game, ROLL, surface, words};
use crate::say;
use crate::text::{list, sentences};
use crate::view::{Dice, Handful, Mover, Offer, Player, Scene, Sound, Standing, Throw};
use asobi_common::stats::Seed;
use asobi_reversi::When;
use asobi_rules::{Choice, Content, Event, Family, Layout, Move, Ply, Position, Replay, Seats, Turn};

/// The times of the page's animations and pauses, in milliseconds.
const PLACE_MS: u32 = 250;
const TUMBLE_MS: u32 = 450;
const HOP_MS: u32 = 170;
const MOST_HOPS: u32 = 10;
const THINK_MS: u32 = 400;
const CALL_MS: u32 = 1000;
/// A roll of more dice than this is shown as its total.
const MOST_DICE: usize = 8;

impl Game {
    /// The game after its first `ply` moves.
    pub fn scene(&self, replay: &Replay, ply: usize) -> Scene {
        let (position, last) = (replay.position_after(ply), replay.plies()[..ply].last());
        let call = last.and_then(|last| self.call(last));
        let acting = last.map_or(0, acting_time);
        let mut scene = Scene {
            players: self.players(position),
            status: String::new(),
            news: last.map_or_else(|| self.opening_news(replay), |last| self.news(last)),
            remark: String::new(),
            acting,
            wait: acting + THINK_MS + if call.is_some() { CALL_MS } else { 0 },
            sounds: last.map(sound).into_iter().chain(call.as_ref().map(|_| Sound::Setback)).collect(),
            call: call.unwrap_or_default(),
            surface: self.surface(replay, ply),
            dice: self.dice(replay, ply),
            buttons: self.buttons(position),
            mover: self.mover(position),
        };
        match position.turn() {
            Turn::Over(winners) => self.tell_ending(&mut scene, position, winners),
            Turn::Seat(seat) | Turn::Chance(seat) => {
                let turn = position.reversi().map(|position| position.turn());
                let id = match last {
                    Some(last) if words::moves_again(last) => "play-turn-again",
                    _ if turn.is_some_and(|turn| turn.is_double()) => "play-turn-double",
                    _ => "play-turn",
                };
                scene.status = say!(id, name = self.who(seat));
                let countdown = turn.filter(|_| ply > 0).and_then(|turn| match turn.pending()?.when {
                    When::Turn(due) if turn.pending()?.side == turn.side() && due > turn.number() => {
                        Some(say!("play-countdown", turns = due - turn.number()))
                    }
                    _ => None,
                });
                scene.news = sentences([scene.news].into_iter().chain(countdown));
            }
        }
        scene
    }

    /// A player's name, with the colour of their discs if that is not their name.
    fn who(&self, seat: usize) -> String {
        let (name, owner) = (&self.seats[seat].name, self.owner(seat));
        if *name == owner || *name == say!("play-you") {
            name.clone()
        } else {
            say!("play-named", side = owner, name = name)
        }
    }

    fn opening_news(&self, replay: &Replay) -> String {
        let passes = replay.opening_passes().iter().filter_map(|event| match *event {
            Event::Passed(seat) => Some(self.pass_news(seat)),
            _ => None,
        });
        sentences([if self.look.quiet { say!("play-begins") } else { self.intro() }].into_iter().chain(passes))
    }

    fn players(&self, position: &Position) -> Vec<Player> {
        let (design, layout, counts) = (self.spec.design(), position.layout(), self.counts(position));
        let player = |(seat, piece): (usize, _)| Player {
            name: self.seats[seat].name.clone(),
            badge: counts.as_ref().map_or(seat + 1, |counts| counts[seat]).to_string(),
            detail: match (&layout, self.seats[seat].strength().filter(|_| !asobi_analysis::has_no_choices(&self.spec)))
            {
                (&Layout::Track { ref squares, turn_start: Some(safe), .. }, _)
                    if position.turn().seat() == Some(seat) && safe < squares[seat] =>
                {
                    say!("track-at-risk", safe = safe, gain = squares[seat] - safe)
                }
                (Layout::Track { squares, .. }, _) => say!("track-at", square = squares[seat]),
                (_, Some(strength)) if !self.look.quiet => strength,
                _ if self.owner(seat) != self.seats[seat].name => self.owner(seat),
                _ => words::seat_label(&self.spec, seat),
            },
            piece,
            face: if self.look.quiet { String::new() } else { self.seats[seat].face.clone() },
            standing: match position.turn() {
                Turn::Over(winners) if winners == Seats::all(design.seats) => Standing::Waiting,
                Turn::Over(winners) if winners.contains(seat) => Standing::Won,
                Turn::Over(_) => Standing::Lost,
                turn if turn.seat() == Some(seat) => Standing::Moving,
                _ => Standing::Waiting,
            },
            wins: 0,
        };
        self.look.pieces(design).into_iter().enumerate().map(player).collect()
    }

    /// Each seat's pieces, in a game that is decided by counting them.
    fn counts(&self, position: &Position) -> Option<Vec<usize>> {
        let Layout::Grid(grid) = position.layout() else { return None };
        let count = |seat| grid.iter().flatten().filter(|&&content| content == Content::Piece(seat)).count();
        self.spec.family().counts_pieces().then(|| (0..self.seats.len()).map(count).collect())
    }

    fn tell_ending(&self, scene: &mut Scene, position: &Position, winners: Seats) {
        let losers: Vec<usize> = (0..self.seats.len()).filter(|&seat| !winners.contains(seat)).collect();
        let winning = list(winners.iter().map(|seat| self.who(seat)));
        let mut news = vec![self.final_count(position).unwrap_or_else(|| scene.news.clone())];
        if matches!(position.layout(), Layout::Piles { piles, .. } if piles.iter().any(|&left| left > 0)) {
            news.push(say!("play-end-stuck"));
        }
        if matches!(self.spec.family(), Family::Race(_)) {
            news.push(say!("track-finished"));
        }
        scene.status = match losers[..] {
            [] => say!("play-drawn"),
            [loser] if self.seats.len() > 2 => {
                news.push(say!("play-end-winners", names = winning));
                say!("play-lost", name = self.who(loser))
            }
            _ if winners.iter().count() > 1 => say!("play-won-together", names = winning),
            _ => say!("play-won", name = winning),
        };
        scene.news = sentences(news);
        let (sound, remark) = match self.person_has_won(position) {
            _ if losers.is_empty() => (Sound::Draw, ""),
            true => (Sound::Win, self.look.win_line.as_str()),
            false => (Sound::Loss, self.look.loss_line.as_str()),
        };
        scene.sounds.push(sound);
        scene.remark = remark.to_owned();
    }

    fn final_count(&self, position: &Position) -> Option<String> {
        let counts = self.counts(position)?;
        let score = list(
            counts.iter().enumerate().map(|(seat, count)| say!("play-count", name = self.owner(seat), count = *count)),
        );
        let Some(end) = position.reversi() else { return Some(say!("play-sentence", text = score)) };
        let difference = end.rule().difference(end.count());
        let id = match end.count() {
            _ if difference != counts[0] as f64 - counts[1] as f64 => "othello-end-adjusted",
            count if count.is_wipe_out() => "othello-end-wipe-out",
            _ => "othello-end",
        };
        Some(say!(id, score = score, lead = difference.abs()))
    }

    fn buttons(&self, position: &Position) -> Vec<Offer> {
        if let Turn::Chance(_) = position.turn() {
            return vec![Offer { label: say!("play-roll"), play: ROLL.to_owned() }];
        }
        let legal = if matches!(self.spec.family(), Family::Race(_)) { position.legal() } else { Vec::new() };
        // Rolling again stays where rolling was, under the finger and the keyboard's focus.
        let legal = asobi_common::ranked(legal, |&chosen| (chosen == Move::Stop).into());
        legal.into_iter().map(|chosen| Offer { label: self.move_name(chosen), play: chosen.to_string() }).collect()
    }

    fn dice(&self, replay: &Replay, ply: usize) -> Option<Dice> {
        let dice = self.spec.dice()?;
        let picks = matches!(self.spec.family(), Family::Race(race) if race.choice == Choice::Pick);
        let total = |index: usize| {
            if let Move::Roll(total) = replay.plies()[index].played { Some((index, total)) } else { None }
        };
        let rolls: Vec<(usize, i16)> = (0..ply).filter_map(total).collect();
        let count = if picks { 2 - rolls.len() % 2 } else { 1 };
        let latest = rolls[rolls.len().saturating_sub(count)..].iter();
        let mut shown: Vec<Handful> =
            latest.flat_map(|&(index, total)| handfuls(dice, replay.faces(index), total)).collect();
        if shown.is_empty() {
            shown = (0..count)
                .flat_map(|_| handfuls(dice, Some(dice.expression().roll(&mut Seed(0).stream(0))), 0))
                .collect();
            shown.iter_mut().for_each(|blank| blank.throws.fill(face("?".to_owned())));
        }
        Some(Dice { handfuls: shown, rolls: rolls.len() })
    }

    /// Whether a person, a robot or nobody acts next.
    pub fn mover(&self, position: &Position) -> Mover {
        match position.turn().seat().map(|seat| self.seats[seat].robot) {
            None => Mover::Nobody,
            Some(None) => Mover::Person,
            Some(Some(_)) => Mover::Computer,
        }
    }
}

/// The dice of one roll, or its total alone where they are many or unknown.
fn handfuls(dice: &asobi_rules::Dice, roll: Option<asobi_dice::Roll>, total: i16) -> Vec<Handful> {
    match roll.filter(|roll| (1..=MOST_DICE).contains(&roll.terms.iter().map(|term| term.dice.len()).sum())) {
        Some(roll) => {
            let is_bare = roll.terms.iter().map(|term| term.total).sum::<i64>() == roll.total;
            let mut handfuls = crate::labs::dice::handfuls(dice.expression(), roll);
            // In 1D4+1, the faces alone do not come to the total.
            if let ([only], false) = (&mut handfuls[..], is_bare) {
                only.label = dice.expression().notation();
            }
            handfuls
        }
        None => vec![Handful { label: String::new(), solid: 0, throws: vec![face(total.to_string())] }],
    }
}

fn face(face: String) -> Throw {
    Throw { face, ..Throw::default() }
}

fn acting_time(ply: &Ply) -> u32 {
    let path = surface::path(ply);
    let hops: u32 = path.windows(2).map(|step| if step[0].abs_diff(step[1]) > 1 { 3 } else { 1 }).sum();
    match ply.played {
        Move::Roll(_) | Move::Use(_) => TUMBLE_MS + HOP_MS * hops.min(MOST_HOPS),
        _ => PLACE_MS,
    }
}

fn sound(ply: &Ply) -> Sound {
    match ply.played {
        Move::Take { .. } => Sound::Take,
        Move::Roll(_) => Sound::Roll,
        _ => Sound::Place,
    }
}
