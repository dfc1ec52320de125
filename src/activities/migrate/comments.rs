//! Words beside dice that passed for a comment when a record began stay one, though the reader now asks about them.

use crate::activities::{Body, Record};
use crate::labs::make::dice_of;
use asobi_dice::Expression;
use asobi_rules::Design;

/// Gives such words the `#` that settles them.
pub fn mark_comments(record: &mut Record) {
    if record.start.is_none() {
        return;
    }
    // Rolls keep their set-up open, so there the words may have just been typed, and must still be asked about.
    let was_used = |dice: &str| match &record.body {
        Body::Rolls(rolls) if record.activity == "dice/play" => rolls.history.has(dice),
        Body::Rolls(rolls) => rolls.prediction.is_made() || !rolls.history.is_empty() || rolls.checked.is_some(),
        _ => true,
    };
    for (key, text) in &mut record.setup {
        let marked = if key.ends_with("roll") { marked_dice(text) } else { marked_rule(text) };
        if let Some(marked) = marked.filter(|marked| was_used(marked)) {
            *text = marked;
        }
    }
}

fn marked_dice(text: &str) -> Option<String> {
    Some(Expression::respelt(text)).filter(|marked| marked != text)
}

fn marked_rule(text: &str) -> Option<String> {
    // Every entry of a notebook passes here, and few of their settings are rules with dice.
    let mut design: Design = text.contains("dice").then(|| text.parse().ok())??;
    let dice = dice_of(&mut design)?;
    *dice = marked_dice(dice)?;
    Some(design.to_string())
}
