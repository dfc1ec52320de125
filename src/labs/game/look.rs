//! How a game is presented. Nothing here changes who wins.

use crate::say;
use crate::view::{Colour, Form, Piece, Section};
use asobi_rules::{Design, Family, Move, Placing};
use unicode_segmentation::UnicodeSegmentation;

/// The keys of an author's own look begin with this and a dot.
pub const OWN_LOOK: &str = "own";
const SEPARATORS: [char; 3] = [',', '、', '，'];
/// A board of noughts and crosses has no more rows than this.
const MOST_NOUGHTS_ROWS: usize = 5;

/// How a game is presented.
#[derive(Clone)]
pub struct Look {
    /// The rule in a line, for the start of a game. If it is empty, the goal is said.
    pub intro: String,
    /// The rules in sentences, one to a line. If it is empty, the workshop words them.
    pub how_to: String,
    /// `plain`, `coloured` or `scattered`.
    pub stones: &'static str,
    /// How many stones lie together between gaps; 0 for no gaps.
    pub group: u32,
    /// Whether the rule, the robots and the counts of disguised piles go unsaid, as in a study.
    pub quiet: bool,
    /// Whether the players may have the regions of empty squares counted.
    pub counts_regions: bool,
    /// Whether takes are stored as `3` rather than `a3`, and notes ask whom they were aimed at, as in the Nim lab.
    pub nim: bool,
    /// An emoji or a sign for each seat's pieces. In a game of stones, the first is the stones'.
    pub signs: Vec<String>,
    /// The robots' faces and names, in seat order.
    pub rivals: Vec<(String, String)>,
    /// What is said when a person wins.
    pub win_line: String,
    /// What is said when only robots win.
    pub loss_line: String,
    /// Whether no move can change the winner, which the review then says.
    pub fated: bool,
    /// What the lab adds to a review.
    pub afterword: Section,
    /// Whether a published work offers hints, the review and the lab's other tools.
    pub tools: bool,
    /// Whether the game is a stage of a ladder, which is played without help or undo.
    pub challenge: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            intro: String::new(),
            how_to: String::new(),
            stones: "plain",
            group: 0,
            quiet: false,
            counts_regions: false,
            nim: false,
            signs: Vec::new(),
            rivals: Vec::new(),
            win_line: String::new(),
            loss_line: String::new(),
            fated: false,
            afterword: Section::default(),
            tools: false,
            challenge: false,
        }
    }
}

/// Each seat's piece under the usual look. The rule need not be playable.
pub fn pieces(design: &Design) -> Vec<Piece> {
    Look::default().pieces(design)
}

impl Look {
    /// Adds and reads the fields of an author's own look.
    pub fn read_own(&mut self, form: &mut Form) {
        form.group(OWN_LOOK, say!("own-look"), |form| {
            self.signs = signs(&form.line("signs", "", 60));
            self.rivals = form.line("rivals", "", 120).split(SEPARATORS).filter_map(rival).collect();
            self.win_line = form.line("winLine", "", 60);
            self.loss_line = form.line("lossLine", "", 60);
            self.tools = form.toggle("tools", false);
            self.challenge = form.given("challenge").is_some() && form.toggle("challenge", false);
        });
    }

    /// A move as the game stores it.
    pub(super) fn spell(&self, chosen: Move) -> String {
        match chosen {
            Move::Take { count, .. } if self.nim => count.to_string(),
            _ => chosen.to_string(),
        }
    }

    /// Each seat's piece: the author's, or else the one that players of such a game expect.
    pub fn pieces(&self, design: &Design) -> Vec<Piece> {
        let own = if matches!(design.family, Family::Stones(_)) { &[] } else { self.signs.as_slice() };
        let is_noughts = matches!(&design.family, Family::Board(board)
            if design.seats == 2 && board.place == Placing::Anywhere && board.rows.len() <= MOST_NOUGHTS_ROWS);
        let piece = |seat: usize| match own.get(seat) {
            Some(sign) => Piece { colour: Colour::nth(seat), sign: sign.clone() },
            None if self.has_discs(design) => {
                Piece { colour: [Colour::BLACK, Colour::WHITE][seat], sign: String::new() }
            }
            None => {
                Piece { colour: Colour::nth(seat), sign: if is_noughts { ["○", "×"][seat] } else { "" }.to_owned() }
            }
        };
        (0..design.seats).map(piece).collect()
    }

    /// Whether the pieces are black and white, as in Reversi and gomoku.
    pub fn has_discs(&self, design: &Design) -> bool {
        let suits = match &design.family {
            Family::Reversi(_) => true,
            Family::Board(board) if board.place == Placing::Anywhere => board.rows.len() > MOST_NOUGHTS_ROWS,
            Family::Board(board) => board.place == Placing::Flank,
            _ => false,
        };
        suits && design.seats == 2 && self.signs.is_empty()
    }
}

/// The characters of a text as a reader sees them, since one emoji may be several code points.
fn signs(text: &str) -> Vec<String> {
    text.graphemes(true).filter(|sign| !sign.trim_matches(SEPARATORS).trim().is_empty()).map(str::to_owned).collect()
}

/// `🐱 Tama` has a face and a name; either may be left out.
fn rival(text: &str) -> Option<(String, String)> {
    let text = text.trim();
    let face = signs(text).into_iter().next()?;
    let face = if face.starts_with(|first: char| first.is_alphanumeric() || first.is_ascii()) { "" } else { &face };
    Some((face.to_owned(), text.strip_prefix(face).unwrap_or(text).trim().to_owned()))
}
