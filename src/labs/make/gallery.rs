//! The games that the workshop starts from. Each shows what one twist does.

use super::{EDIT, Made, PLAY};
use crate::labs::game::{Game, picture, pieces};
use crate::say;
use crate::view::{Piece, Surface};
use asobi_rules::Design;
use serde::Serialize;

/// A name, a rule, and the moves that lead to its picture. Its words are `gallery-<name>` and `gallery-<name>-line`.
pub const GAMES: [(&str, &str, &str); 12] = [
    ("noughts", "board_line-3_rows-3.3.3", "b2 a1 c1 a3"),
    ("dice-nim", "stones_dice-1D6_goal-loses_piles-15_take-1-6", ""),
    ("sugoroku", "race_dice-1D6_jumps.13-1_jumps.3-9_length-20_rests-7_seats-3", "r2 r5 r6"),
    ("reversi-three", "board_place-flank_rows-7.7.2abc2.2cab2.2bca2.7.7_seats-3", "f3 c2 b5 b2 a6 c1 b3 b4 g2"),
    ("drop-four", "board_line-4_place-drop_rows-7.7.7.7.7.7", "d6 d5 c6 e6 d4 c5 e5 b6 c4"),
    (
        "pig",
        "race_bust-1_choice-push_dice-1D6_length-100",
        "r6 again r5 again r6 again r6 again r5 stop r4 again r6 again r6",
    ),
    ("three-piles", "stones_piles-3.4.5_seats-3_take-1-3", ""),
    (
        "double-gomoku",
        "board_line-5_order.cycle-1.0_order.opening-0.0_rows-9.9.9.9.9.9.9.9.9",
        "e5 f4 d6 e4 d4 e6 f5 f6 g7",
    ),
    ("no-corners", "board_place-flank_rows-x4x.6.2ba2.2ab2.6.x4x", "d5 e5 b3 c5 e6 b4"),
    ("avoid-three", "board_goal-loses_line-3_rows-4.4.4.4", "b2 a1 c3 d2 b4 c1"),
    ("pick-a-roll", "race_choice-pick_dice-1D6_jumps.16-6_jumps.4-12_jumps.9-2_length-20_overshoot-bounce", ""),
    ("doubling", "stones_atMostDouble-true_piles-13_take-any", ""),
];

/// A game on show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Exhibit {
    name: String,
    /// What to wonder about.
    line: String,
    surface: Surface,
    pieces: Vec<Piece>,
    /// Whether it is played with dice.
    dice: bool,
    /// Its Play tab, unless its rule is refused.
    play: Option<String>,
    edit: String,
}

impl Exhibit {
    /// A game from the notebook.
    pub fn own(made: &Made) -> Self {
        let spec = made.design.check().ok();
        Self {
            name: made.title(),
            line: if spec.is_some() { String::new() } else { say!("make-unfinished") },
            surface: picture(&made.design),
            pieces: pieces(&made.design),
            dice: spec.as_ref().is_some_and(|spec| spec.dice().is_some()),
            play: spec.map(|_| made.address(PLAY)),
            edit: made.address(EDIT),
        }
    }
}

/// The gallery's games.
pub fn gallery() -> Vec<Exhibit> {
    let exhibit = |(name, rule, moves): (&str, &str, &str)| {
        let made = Made { design: rule.parse().expect("a rule of the gallery"), name: String::new() };
        let mut exhibit = Exhibit { line: say!(&format!("gallery-{name}-line")), ..Exhibit::own(&made) };
        if !moves.is_empty() {
            let game = Game::among_people(made.design.check().expect("a rule of the gallery"));
            let moves: Vec<String> = moves.split(' ').map(str::to_owned).collect();
            exhibit.surface = game.surface(&game.replay(&moves).expect("the moves of a picture"), moves.len());
        }
        exhibit
    };
    GAMES.map(exhibit).into()
}

/// The name of the gallery's game with this rule.
pub fn name_of(design: &Design) -> Option<String> {
    let text = design.to_string();
    GAMES.iter().find(|(_, rule, _)| *rule == text).map(|(name, ..)| say!(&format!("gallery-{name}")))
}
