//! A game that someone made: its rule and its name, which every screen of the workshop carries in its address.

use super::{LAB, bridge, gallery, grid, words};
use crate::text::sentences;
use crate::view::{Address, Control, Draft, Form, Link, draft};
use asobi_common::{Result, input, problem};
use asobi_rules::{Design, Family, MAX_SEATS, Spec, board, race, stones};

/// What a screen of the workshop opens on when its address names no game.
const FIRST_GAME: &str = "board_line-3_rows-3.3.3";
const MOST_NAME_CHARACTERS: usize = 200;

/// A rule, which may be refused as it stands, and its name.
#[derive(Clone, Debug, PartialEq)]
pub struct Made {
    /// The rule.
    pub design: Design,
    /// The name as typed; empty if it has none.
    pub name: String,
}

impl Made {
    /// The game in an address's settings.
    pub fn read(settings: &Draft) -> Result<Self> {
        let design = settings.get("rule").map_or(FIRST_GAME, String::as_str).parse()?;
        let mut made = Self { design, name: String::new() };
        made.rename(settings.get("name").map_or("", String::as_str))?;
        Ok(made)
    }

    /// What [`read`](Self::read) reads back.
    pub fn settings(&self) -> Draft {
        let mut settings = draft(&[("rule", &self.design)]);
        settings.extend((!self.name.is_empty()).then(|| ("name".to_owned(), self.name.clone())));
        settings
    }

    /// Gives it a name.
    pub fn rename(&mut self, name: &str) -> Result<()> {
        input::at_most(name, MOST_NAME_CHARACTERS)?.clone_into(&mut self.name);
        Ok(())
    }

    /// Whether the two have one rule and one name.
    pub fn is(&self, other: &Self) -> bool {
        self.design == other.design && self.name.trim() == other.name.trim()
    }

    /// What it is called while it has no name.
    pub fn default_name(&self) -> String {
        default_name(&self.design)
    }

    /// What it is called.
    pub fn title(&self) -> String {
        if self.name.trim().is_empty() { self.default_name() } else { self.name.trim().to_owned() }
    }

    /// Turns the Reversi lab's game into a board, and tells whether some of its rule was left behind.
    /// A rule that no table could show is refused.
    pub fn make_editable(&mut self) -> Result<bool> {
        let mut is_lossy = false;
        if let Some(converted) = bridge::as_board(&self.design) {
            (self.design, is_lossy) = converted;
        }
        let (most_seats, fits) = match &self.design.family {
            Family::Stones(own) => (MAX_SEATS, (1..=stones::MAX_PILES).contains(&own.piles.len())),
            Family::Board(own) => (board::MAX_SEATS, grid::is_drawable(own, self.design.seats)),
            Family::Race(own) => {
                let mut squares =
                    own.jumps.iter().flat_map(|(from, to)| [from, to]).chain(&own.rests).chain(&own.start);
                (MAX_SEATS, (1..=race::MAX_LENGTH).contains(&own.length) && squares.all(|&at| at <= own.length))
            }
            Family::Reversi(_) => (0, false),
        };
        let turns = self.design.order.opening.len().max(self.design.order.cycle.len());
        if fits && (2..=most_seats).contains(&self.design.seats) && turns <= asobi_rules::Order::MAX_TURNS {
            return Ok(is_lossy);
        }
        Err(self.design.check().err().unwrap_or_else(|| problem!("rule-link-broken")))
    }

    /// Its screen at `path`.
    pub fn address(&self, path: &str) -> String {
        Address::new(path, self.settings()).to_string()
    }

    /// Adds its name to those of `links` that stay in the workshop and name no other game. It knows a game by its rule and name.
    pub fn name_links<'a>(&self, links: impl IntoIterator<Item = &'a mut Link>) {
        for link in links {
            let mut address = Address::parse(&link.address);
            if !self.name.is_empty() && address.path.split('/').next() == Some(LAB.name) {
                address.settings.entry("name".to_owned()).or_insert_with(|| self.name.clone());
                link.address = address.to_string();
            }
        }
    }

    /// The tabs after the editor's.
    pub fn tabs(&self) -> Vec<Link> {
        LAB.tabs().skip(1).map(|tab| Link::new(tab.tab_label(), tab.tab_path(), self.settings())).collect()
    }

    /// The page that publishes it.
    pub fn publish_address(&self) -> String {
        let mut settings = self.settings();
        settings.extend(draft(&[("kind", &super::PLAY), ("title", &self.title())]));
        Address::new("publish", settings).to_string()
    }
}

fn default_name(design: &Design) -> String {
    gallery::name_of(design).unwrap_or_else(|| words::name(design))
}

/// The fields `name` and `rule`. They are shown in words, since the editor is the place to change them.
pub fn game_fields(form: &mut Form) -> Option<Spec> {
    let design: Option<Design> = form.given("rule").unwrap_or(FIRST_GAME).parse().ok();
    let name = form.line("name", &design.as_ref().map(default_name).unwrap_or_default(), MOST_NAME_CHARACTERS);
    if form.is_valid() {
        show_as(form, name);
    }
    form.advanced(|form| {
        let spec = form.parsed("rule", FIRST_GAME, str::parse::<Spec>)?;
        show_as(form, sentences(words::rule_sentences(&spec)));
        Some(spec)
    })
}

/// Shows words in place of the control of the field added last.
fn show_as(form: &mut Form, words: String) {
    let field = form.last();
    (field.value, field.control) = (words, Control::Derived);
}
