//! The workshop: any twist on any game. Its editor has a page of its own; its other tabs are the shared activities.

mod bridge;
mod change;
mod compare;
mod editor;
mod gallery;
mod grid;
mod knob;
mod knobs;
mod made;
mod order;
mod play;
mod study;
mod words;

pub use bridge::{edit_link, fair_link, komi_link, race_link};
pub use change::{Edit, dice_of};
pub use compare::{OTHER, offer, rival};
pub use editor::Editor;
pub use gallery::{Exhibit, GAMES, gallery};
pub use made::Made;
pub use words::{dice_name, rule_sentences};

use super::{Activity, Built, Lab};
use crate::view::Form;
use asobi_common::input::excerpt;
use asobi_common::{Result, problem};
use asobi_dice::Expression;
use asobi_rules::Dice;

/// The editor's path, under which the notebook keeps made games.
pub const EDIT: &str = "make/edit";
/// The path at which a made game is played.
pub const PLAY: &str = "make/play";
/// The path at which it is compared with another.
pub const EXPLORE: &str = "make/explore";

/// The workshop's screens.
pub const LAB: Lab = Lab {
    name: "make",
    activities: &[
        Activity { path: EDIT, set_up: design },
        Activity { path: PLAY, set_up: play::set_up },
        Activity { path: EXPLORE, set_up: compare::set_up },
        Activity { path: "make/study", set_up: study::set_up },
    ],
};

fn design(form: &mut Form) -> Option<Built> {
    form.advanced(made::game_fields)?;
    // The notebook sums an entry up by its plain fields, and has the name in the entry's heading.
    form.last().advanced = false;
    Some(Built::Design)
}

/// Reads a game's dice. A comment beside them would change nothing, so it can only be a rule that was not understood.
fn game_dice(notation: &str) -> Result<Dice> {
    let marked = Expression::parse(&Expression::respelt(notation)).ok();
    match marked.as_ref().map_or("", Expression::comment) {
        "" => Dice::read(notation),
        comment => Err(problem!("game-dice-comment", given = excerpt(comment))),
    }
}
