//! A report: for each finding one plain sentence, then its pictures, then its tables.

use super::drawing::Drawing;
use super::{Address, Card, Colour, Draft, Style, Surface};
use serde::Serialize;

/// What a run, a game or a study came to. The screen and the printed page both show this one value.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Report {
    /// The findings, the main one first.
    pub sections: Vec<Section>,
}

/// One finding. Its parts stay apart, since a screen folds some away and a printed report picks among them.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Section {
    /// What it is about.
    pub title: String,
    /// The answer in one plain sentence.
    pub finding: String,
    /// More facts: how large it is, and how sure.
    pub notes: Vec<String>,
    /// What it may mean. A child's report leaves this out, to be written by the child.
    pub interpretation: Vec<String>,
    /// What would mislead a reader who missed it.
    pub warnings: Vec<String>,
    /// Guesses beside their answers.
    pub marks: Vec<Mark>,
    /// Pictures.
    pub figures: Vec<Figure>,
    /// Whether its pictures repeat what an earlier section draws, and are left off paper like folded tables.
    pub repeats: bool,
    /// The numbers behind the pictures.
    pub tables: Vec<Table>,
    /// The game that it is about. The first section of a report has it.
    pub rules: Option<RulesNote>,
    /// A rule, as the text of its link, whose verdict the page asks for and shows here.
    pub verdict: Option<String>,
    /// What was done, in sentences that a child could have written.
    pub procedure: String,
    /// The mathematics behind it, for an adult.
    pub method: String,
    /// Whether it is a side finding, which an experiment folds under its title.
    pub secondary: bool,
    /// What to try next.
    pub next: Vec<Link>,
}

impl Section {
    /// A finding with nothing under it yet.
    pub fn new(title: String, finding: String) -> Self {
        Self { title, finding, ..Self::default() }
    }

    /// A side finding with nothing under it yet.
    pub fn secondary(title: String, finding: String) -> Self {
        Self { secondary: true, ..Self::new(title, finding) }
    }
}

impl Report {
    /// Says which game it is about.
    pub fn about(mut self, rules: RulesNote) -> Self {
        if let Some(first) = self.sections.first_mut() {
            first.rules = Some(rules);
        }
        self
    }
}

impl From<Section> for Report {
    fn from(section: Section) -> Self {
        Self { sections: vec![section] }
    }
}

/// A game's rules, for a reader who has not played it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct RulesNote {
    /// A few short sentences.
    pub text: String,
    /// How the game starts.
    pub picture: Option<Figure>,
}

/// A guess beside its answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Mark {
    /// What was asked.
    pub question: String,
    /// What was guessed.
    pub guess: String,
    /// What came out.
    pub answer: String,
    /// Whether the guess counts as right.
    pub right: bool,
}

/// A picture.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Figure {
    /// Bars, lines and dots; made from a [`Chart`](super::Chart).
    Drawing(Drawing),
    /// Rows of marked cells.
    Grid(Grid),
    /// Rows of marked cells that explain themselves at a tap.
    ExplainedGrid {
        /// The cells.
        #[serde(flatten)]
        grid: Grid,
        /// The explanations; a cell without one cannot be tapped.
        whys: Vec<Why>,
    },
    /// The verdict on a rule.
    Verdict {
        /// Its caption.
        title: String,
        /// The verdict.
        card: Card,
    },
    /// A position of a game.
    Position {
        /// Its caption.
        title: String,
        /// The stones or the board.
        surface: Surface,
    },
}

/// Rows of marked cells, such as a ○× table that wraps at its period.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Grid {
    /// Its caption.
    pub title: String,
    /// Cells in a row, or 0 for as many as fit.
    pub columns: usize,
    /// The cells, row by row.
    pub cells: Vec<Cell>,
    /// What the colours and signs mean.
    pub legend: Vec<Key>,
}

/// One cell of a [`Grid`].
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Cell {
    /// The small label, such as a number of stones.
    pub label: String,
    /// The large sign, such as ○. A cell with neither label nor sign is a gap.
    pub sign: String,
    /// Its tint.
    pub colour: Colour,
    /// Whether it is pointed at.
    pub ringed: bool,
}

/// Why a cell of a [`Grid`] is as it is.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Why {
    /// The cell's place in [`Grid::cells`].
    pub cell: usize,
    /// The reason, in a sentence or two.
    pub text: String,
    /// The places of the cells that it points to.
    pub lights: Vec<usize>,
    /// Stones to draw beside it, as the size of each group.
    pub stones: Vec<u32>,
}

/// One line of a legend.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Key {
    /// What it stands for.
    pub name: String,
    /// Its colour.
    pub colour: Colour,
    /// Its shape.
    pub style: Style,
}

/// A table of worded values. Its first column names the rows.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Table {
    /// Its caption.
    pub title: String,
    /// The headings.
    pub columns: Vec<String>,
    /// The cells.
    pub rows: Vec<Vec<String>>,
    /// Whether it is long enough to wait behind a disclosure, and to be left off paper.
    pub folded: bool,
}

impl Table {
    /// A table that is folded if it has many rows.
    pub fn new(title: String, columns: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self { title, columns, folded: rows.len() > 12, rows }
    }
}

/// A button that opens a screen with its set-up filled in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Link {
    /// Its name.
    pub label: String,
    /// Where it leads.
    pub address: String,
}

impl Link {
    /// A link to the screen at `path`. For a game, the setting `moves` holds moves already made, between spaces.
    pub fn new(label: String, path: &str, settings: Draft) -> Self {
        Self { label, address: Address::new(path, settings).to_string() }
    }
}
