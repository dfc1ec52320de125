//! People's names as they are written on a sheet.

use crate::text::{Language, spellings};
use crate::view::Form;
use asobi_common::input::{at_most, fold, narrow};

const LONGEST_NAME: usize = 40;

thread_local! {
    static HONORIFICS: Vec<String> = folded("sheet-honorific");
    static UNITS: Vec<String> = folded("totals-unit");
}

fn folded(id: &str) -> Vec<String> {
    Language::ALL.into_iter().flat_map(|language| spellings(language, id)).map(|word| fold(&word)).collect()
}

/// Adds a field for someone's name. `Ａ`, `a` and `Aさん` are all the `A` among the `known` names.
pub fn person(form: &mut Form, key: &str, known: &[String]) -> String {
    let read = |text: &str| {
        let text = at_most(text.trim(), LONGEST_NAME)?;
        let halved = || text.chars().map(|c| if ('０'..='ｚ').contains(&c) { narrow(c) } else { c }).collect();
        Ok(find(text, known).cloned().unwrap_or_else(halved))
    };
    form.parsed(key, "", read).unwrap_or_default()
}

/// The one name that the text spells.
fn find<'a>(text: &str, known: &'a [String]) -> Option<&'a String> {
    let only = |spelling: &dyn Fn(&str) -> String| {
        let mut matches = known.iter().filter(|name| spelling(name) == spelling(text));
        matches.next().filter(|_| matches.next().is_none())
    };
    (!text.is_empty()).then(|| only(&str::to_owned).or_else(|| only(&bare)))?
}

/// What tells a group or pupil from others. `３班`, `Table 3` and `3` are the same.
pub fn bare_name(name: &str) -> String {
    UNITS.with(|units| {
        let name = fold(name).replace(' ', "");
        let rest = units.iter().flat_map(|unit| [name.strip_suffix(unit), name.strip_prefix(unit)]).flatten();
        let number = rest.chain([name.as_str()]).find_map(|rest| rest.parse::<u32>().ok());
        number.map_or_else(|| bare(&name), |number| number.to_string())
    })
}

/// A name without its case, width, spaces or honorific.
fn bare(name: &str) -> String {
    let name = fold(name).replace(' ', "");
    HONORIFICS.with(|words| {
        words
            .iter()
            .filter_map(|word| name.strip_suffix(word))
            .find(|rest| !rest.is_empty())
            .unwrap_or(&name)
            .to_owned()
    })
}
