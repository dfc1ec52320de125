//! The rules as participants read them. The organiser may reword them, but they must not part from the game.

use super::schedule::MOST_STONES;
use crate::labs::parity::fields::Rules;
use crate::say;
use crate::text::{Language, spellings};
use crate::view::{Form, draft};
use asobi_common::input::Named;
use asobi_common::problem;

/// The most takes that the script names before it trails off.
const TAKES_NAMED: usize = 5;
/// Set when the rule changed in a way that the organiser's own words cannot follow, until they have looked.
const UNCHECKED: &str = "scriptUnchecked";

/// It lists the takes, because calling them odd would hand over the very word that is listened for.
pub fn stock(rules: &Rules) -> String {
    say!("parity-script", takes = takes(rules), ending = say!(&format!("parity-ending-{}", rules.ending.name())))
}

fn takes(rules: &Rules) -> String {
    crate::labs::parity::pattern::some(&rules.take.takes(MOST_STONES), TAKES_NAMED)
}

/// The field `script`. Its stock sentences follow the rule, and every other word is kept.
pub fn read(form: &mut Form, rules: Option<&Rules>) -> String {
    let Some(rules) = rules else { return form.paragraph("script", "", 1000) };
    if form.was_edited("script") {
        form.set(UNCHECKED, &"");
    } else if let Some(script) = form.given("script") {
        let (script, has_ending) = with_ending(script, rules);
        let (script, has_takes) = with_takes(&script, rules);
        form.set("script", &script);
        if (form.was_edited("last") && !has_ending) || (form.was_edited("take") && !has_takes) {
            form.set(UNCHECKED, &"yes");
        }
    }
    let script = form.paragraph("script", &stock(rules), 1000);
    if script.is_empty() {
        form.refuse("script", problem!("missing"));
    } else if form.given(UNCHECKED) == Some("yes") {
        form.refuse("script", problem!("parity-script-unchecked"));
        form.shortcut(say!("parity-script-checked"), draft(&[(UNCHECKED, &"")]), None);
    }
    script
}

/// The script with any stock sentence about the ending put right, and whether it has one.
fn with_ending(script: &str, rules: &Rules) -> (String, bool) {
    let (mut script, mut found) = (script.to_owned(), false);
    for language in Language::ALL {
        let sentence = |ending: &str| spellings(language, &format!("parity-ending-{ending}")).swap_remove(0);
        let right = sentence(rules.ending.name());
        script = ["wins", "loses"].iter().fold(script, |script, ending| script.replace(&sentence(ending), &right));
        found |= script.contains(&right);
    }
    (script, found)
}

/// Likewise for the stock line that lists the takes.
fn with_takes(script: &str, rules: &Rules) -> (String, bool) {
    let words = |line: &str| line.chars().filter(|c| c.is_alphabetic()).collect::<String>();
    let (stock, takes) = (stock(rules), takes(rules));
    let right = stock.lines().nth(1).filter(|line| line.contains(&takes)).expect("the second line lists the takes");
    let lines: Vec<_> = script.split('\n').map(|line| if words(line) == words(right) { right } else { line }).collect();
    (lines.join("\n"), lines.contains(&right))
}
