//! A board for any rule, each colour a person or a level.

use super::board::{self, replay};
use super::fields::{self, PERSON, SIDES, side_name};
use crate::labs::{Built, Game, Playable};
use crate::say;
use crate::text::{Label, sentences};
use crate::view::{self, Board, Draft, Form, Mover, Report, Role, Scene, Standing, Surface};
use asobi_common::Result;
use asobi_common::input::Named;
use asobi_common::stats::{Generator, Seed, Work};
use asobi_reversi::engine::{self, Level, Player};
use asobi_reversi::{self as reversi, Ply, Rule, Sequel, Side, transcript};
use rand::RngExt;
use std::rc::Rc;

/// Strong enough to trust, and quick enough not to be waited for.
const HINT_LEVEL: i64 = 8;

struct Seat {
    /// The name, if one was typed.
    name: Option<String>,
    level: Option<Level>,
}

struct Othello {
    rule: Rule,
    /// Black, then White.
    seats: [Seat; 2],
    counts_regions: bool,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let seats = SIDES.map(|side| {
        form.group(seat_key(side), side_name(side), |form| {
            let name = Some(form.name("name", &side_name(side))).filter(|name| *name != side_name(side));
            Seat { name, level: form.in_role(Role::Seat, |form| fields::level(form, "player", PERSON)) }
        })
    });
    let rule = fields::rule(form, Rule::STANDARD);
    let counts_regions = form.advanced(|form| form.toggle("regions", true));
    Some(Built::Game(Rc::new(Othello { rule, seats, counts_regions })))
}

pub fn seat_key(side: Side) -> &'static str {
    if side == Side::Black { "p1" } else { "p2" }
}

impl Othello {
    fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    /// The colour, with the name if there is one.
    fn who(&self, side: Side) -> String {
        let named = |name| say!("othello-named", side = side_name(side), name = name);
        self.seat(side).name.as_ref().map_or_else(|| side_name(side), named)
    }

    /// Who holds `side`, as settings that seat them at `new_side`.
    fn seating(&self, side: Side, new_side: Side, with_name: bool) -> Draft {
        let (Seat { name, level }, key) = (self.seat(side), seat_key(new_side));
        let player = level.map_or(PERSON.to_owned(), |level| level.number().to_string());
        let mut settings = view::draft(&[(&format!("{key}.player"), &player)]);
        settings.extend(with_name.then(|| (format!("{key}.name"), name.clone().unwrap_or_default())));
        settings
    }

    fn player(&self, game: &reversi::Game, side: Side) -> view::Player {
        let (position, seat) = (game.position(), self.seat(side));
        let difference = self.rule.difference(position.count());
        view::Player {
            name: seat.name.clone().unwrap_or_else(|| side_name(side)),
            badge: position.discs(side).count_ones().to_string(),
            detail: match seat.level {
                Some(level) => Player::Level(level).label(),
                None if seat.name.is_some() => side_name(side),
                None => say!(&format!("othello-order-{}", side.name())),
            },
            colour: fields::colour(side),
            standing: match position.side() {
                Some(mover) if mover == side => Standing::Moving,
                None if difference != 0.0 && fields::favoured(difference) == side => Standing::Won,
                None if difference != 0.0 => Standing::Lost,
                _ => Standing::Waiting,
            },
        }
    }

    fn ending(&self, game: &reversi::Game) -> (String, String) {
        let count = game.position().count();
        let difference = self.rule.difference(count);
        let status = match difference == 0.0 {
            true => say!("othello-drawn"),
            false => say!("othello-won", name = self.who(fields::favoured(difference))),
        };
        let id = match count {
            _ if difference != f64::from(count.black) - f64::from(count.white) => "othello-end-adjusted",
            _ if count.is_wipe_out() => "othello-end-wipe-out",
            _ => "othello-end",
        };
        (status, say!(id, score = board::score(count), lead = difference.abs()))
    }

    fn turn(&self, game: &reversi::Game, side: Side) -> (String, String) {
        let (turn, last) = (game.position().turn(), game.plies().last());
        let id = match turn {
            _ if turn.is_second() => "othello-turn-second",
            _ if turn.is_double() => "othello-turn-double",
            _ => "othello-turn",
        };
        let coming = turn.pending().and_then(|double| match double.when {
            reversi::When::Turn(due) if double.side == side && due > turn.number() => {
                Some(say!("othello-countdown", turns = due - turn.number()))
            }
            _ => None,
        });
        let news = match last {
            None => fields::rule_name(self.rule),
            Some(ply) if ply.sequel == Sequel::Pass => say!("othello-passed", side = side_name(!ply.side)),
            Some(ply) if ply.sequel == Sequel::SecondMoveLost => {
                say!("othello-second-lost", side = side_name(ply.side))
            }
            Some(ply) => sentences([say!("othello-news", move = placed(ply))].into_iter().chain(coming)),
        };
        (say!(id, name = self.who(side)), news)
    }
}

fn placed(ply: &Ply) -> String {
    let (side, square) = (side_name(ply.side), ply.played.at.to_string());
    say!("othello-placed", side = side, square = square, count = ply.flips.count_ones())
}

impl Playable for Othello {
    fn how_to_play(&self) -> String {
        [vec![say!("othello-how")], fields::details(self.rule), vec![say!("othello-how-controls")]].concat().join("\n")
    }

    fn check(&self) -> Report {
        super::check::rule_check(self.rule).into()
    }

    fn most_players(&self) -> usize {
        self.seats.iter().filter(|seat| seat.level.is_none()).count()
    }
}

impl Game for Othello {
    fn scene(&self, moves: &[String]) -> Result<Scene> {
        let game = replay(self.rule, moves)?;
        let side = game.position().side();
        let (status, news) = side.map_or_else(|| self.ending(&game), |side| self.turn(&game, side));
        let board = Board { counts: self.counts_regions, ..board::board(&game, game.plies().len(), None) };
        let start = game.starts_from_board().then(|| say!("othello-start"));
        Ok(Scene {
            players: SIDES.map(|side| self.player(&game, side)).into(),
            status,
            news,
            pause: board.second || !board.call.is_empty(),
            surface: Surface::Board(board),
            mover: match side.map(|side| self.seat(side).level) {
                None => Mover::Nobody,
                Some(None) => Mover::Person,
                Some(Some(_)) => Mover::Computer,
            },
            log: start.into_iter().chain(game.plies().iter().map(placed)).collect(),
        })
    }

    fn think(&self, moves: &[String], mut generator: Generator) -> Result<Work<String>> {
        let position = replay(self.rule, moves)?.position();
        let level = self.seat(position.turn().side()).level.or(Level::new(HINT_LEVEL)).expect("a level");
        let mut work = engine::choose(position, level, Seed(generator.random()));
        Ok(Box::new(move || work().map(|verdict| verdict.choice.expect("the game is not over").to_string())))
    }

    fn review(self: Rc<Self>, moves: &[String]) -> Result<Work<Report>> {
        let mut seating = self.seating(Side::Black, Side::Black, false);
        seating.extend(self.seating(Side::White, Side::White, false));
        Ok(super::review::review(replay(self.rule, moves)?, seating))
    }

    /// The players change colours.
    fn again(&self, _: &Draft) -> Draft {
        let mut seating = self.seating(Side::Black, Side::White, true);
        seating.extend(self.seating(Side::White, Side::Black, true));
        seating
    }

    fn gives_hints(&self) -> bool {
        self.most_players() == 1
    }

    fn transcript(&self, moves: &[String]) -> Option<String> {
        replay(self.rule, moves).ok().map(|game| transcript::write(&game))
    }

    fn read_transcript(&self, text: &str) -> Result<Vec<String>> {
        Ok(board::words(&transcript::read(self.rule, text)?, usize::MAX))
    }
}
