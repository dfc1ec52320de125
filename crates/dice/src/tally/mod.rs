//! Reads what real dice showed, however it was written down. Each way of writing must account for every number.
//! Text that fits two ways is refused with both on offer.

mod items;
mod ways;

use asobi_common::input::fold;
use asobi_common::stats::Tally;
use asobi_common::{Phrase, Problem, Result, Value, phrase, problem};
use items::{Item, Role};
use ways::Sheet;

/// A number with this many digits, all of them faces, is rolls written without spaces.
const RUN_OF_ROLLS: usize = 5;
/// As the last word of a text, these say that its small numbers are counts.
const BEFORE_COUNTS: [&str; 8] = ["回数", "度数", "が", "は", "count", "counts", "times", "frequency"];
/// As the first word, these head the numbers of rolls.
const BEFORE_NUMBERING: [&str; 5] = ["何回目", "回目", "回", "番号", "no"];

/// Reads a count for each of `faces`, faces paired with counts, a table of either, or the rolls in order.
/// For several dice, `faces` are the totals that they can make.
///
/// ```
/// let tally = asobi_dice::read_tally("1が3回 2が3回 6が6回", &[1, 2, 3, 4, 5, 6]).unwrap();
/// assert_eq!(Vec::from(tally), [(1, 3), (2, 3), (6, 6)]);
/// ```
pub fn read_tally(text: &str, faces: &[i64]) -> Result<Tally> {
    let mut found: Vec<Candidate> = Vec::new();
    // A comma usually parts two numbers, but a spreadsheet also puts it inside 1,024.
    for text in [text.to_owned(), without_thousands(text)] {
        for candidate in candidates(items::rows(&text)?, faces, headed_way(&text))? {
            if found.iter().all(|other| other.tally != candidate.tally) {
                found.push(candidate);
            }
        }
    }
    match &found[..] {
        [] => Err(unfitting(text, faces)),
        [only] if only.way != Way::DoubtfulRolls => Ok(only.tally.clone()),
        _ => Err(found.iter().fold(problem!("dice-tally-which"), |question, Candidate { way, tally }| {
            let spelt: Vec<String> = tally.iter().map(|(face, count)| format!("{face}:{count}")).collect();
            question.or_read_as(spelt.join(" "), way.label(tally))
        })),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Counts,
    Rolls,
    /// Rolls that look too much like counts to be taken without asking, such as `351 624`.
    DoubtfulRolls,
}

impl Way {
    fn label(self, tally: &Tally) -> Phrase {
        let counts = tally.iter().take(2).map(|(face, count)| phrase!("dice-face-count", face = face, count = count));
        let id = if self == Self::Counts { "dice-tally-as-counts" } else { "dice-tally-as-rolls" };
        phrase!(id, counts = Value::list(counts), rolls = tally.total())
    }
}

struct Candidate {
    way: Way,
    tally: Tally,
}

fn without_thousands(text: &str) -> String {
    let is_group = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let mut parts = text.split(',');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + if is_group(part) { "" } else { "," } + part)
}

/// Why no way fits: the first number that is no face, if the text looks like rolls.
fn unfitting(text: &str, faces: &[i64]) -> Problem {
    let items = items::rows(text).unwrap_or_default().concat();
    let (low, high) = (faces[0], faces[faces.len() - 1]);
    let is_stray = |item: &&Item| item.may_be_face() && !faces.contains(&item.value.into());
    let strays: Vec<&Item> = items.iter().filter(is_stray).collect();
    match strays[..] {
        [stray, ..] if stray.role == Role::Face || (items.len() != faces.len() && strays.len() * 3 <= items.len()) => {
            problem!("dice-tally-no-face", given = &stray.digits, low = low, high = high).at(stray.place)
        }
        _ => problem!("dice-tally", faces = faces.len(), low = low, high = high),
    }
}

/// What the headings say of text that fits both as faces with counts and as numbered rolls.
fn headed_way(text: &str) -> Option<Way> {
    let text = fold(text);
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !["", "合計", "total"].contains(word));
    let (last, first) = (words.next_back()?, words.next());
    if BEFORE_COUNTS.iter().any(|word| last.ends_with(word)) {
        return Some(Way::Counts);
    }
    (BEFORE_NUMBERING.contains(&first?) && ["目", "出目", "出た目", "roll", "face"].contains(&last))
        .then_some(Way::Rolls)
}

fn candidates(mut rows: Vec<Vec<Item>>, faces: &[i64], headed: Option<Way>) -> Result<Vec<Candidate>> {
    check_row_totals(&mut rows)?;
    let stated = take_total(&mut rows);
    // Marks that are spaced out on one line, as in `1: 正 正 T`, are one count.
    for row in rows.iter_mut().filter(|row| row.len() != faces.len() || row[0].role != Role::Strokes) {
        join_strokes(row);
    }
    if rows.len() == faces.len() {
        rows.iter_mut().for_each(join_strokes);
    }
    let sheet = Sheet { all: rows.concat(), rows, faces };
    let mut found = Vec::new();
    let mut add =
        |way, counts: Option<Vec<(u32, u32)>>| found.extend(sheet.tally(counts).map(|tally| Candidate { way, tally }));
    if let Some(counts) = sheet.paired().or_else(|| sheet.under_faces()) {
        let rolls = sheet.numbered_rolls(&counts).filter(|_| headed != Some(Way::Counts));
        add(Way::Counts, (rolls.is_none() || headed.is_none()).then_some(counts));
        add(Way::Rolls, rolls);
    } else if sheet.has_numbered_rows() {
        add(Way::Counts, sheet.beside_faces().or_else(|| sheet.two_columns()));
        add(Way::Counts, sheet.counts());
        add(Way::Counts, sheet.without_row_numbers().counts().filter(|_| sheet.rows[0].len() > faces.len()));
        add(Way::Rolls, sheet.without_row_numbers().rolls().or_else(|| sheet.without_row_numbers().runs()));
        // Unless they are marked, the rows' numbers may be rolls too.
        add(Way::Rolls, sheet.rolls());
    } else {
        add(Way::Counts, sheet.counts());
        add(Way::Counts, sheet.two_columns());
        let is_headed = sheet.rows.len() > 1 && sheet.are_the_faces(sheet.rows[0].iter());
        add(if is_headed { Way::DoubtfulRolls } else { Way::Rolls }, sheet.rolls());
        let longest = sheet.all.iter().map(|item| item.digits.len()).max().unwrap_or(0);
        add(if longest < RUN_OF_ROLLS { Way::DoubtfulRolls } else { Way::Rolls }, sheet.runs());
    }
    let Some((stated, first)) = stated.zip(found.first().map(|first| first.tally.total())) else { return Ok(found) };
    found.retain(|candidate| candidate.tally.total() == stated.value);
    match found.is_empty() {
        true => Err(problem!("dice-tally-sum", stated = stated.value, counted = first).at(stated.place)),
        false => Ok(found),
    }
}

/// Takes out a last column of totals, each of which must be its row's sum.
fn check_row_totals(rows: &mut [Vec<Item>]) -> Result<()> {
    let Some((heading, below)) = rows.split_first_mut() else { return Ok(()) };
    if heading.pop_if(|last| last.role == Role::TotalHeading).is_none() {
        return Ok(());
    }
    for row in below.iter_mut().filter(|row| row.len() == heading.len() + 1) {
        let stated = row.pop().expect("the row is not empty");
        let counted: u64 = row.iter().map(|item| u64::from(item.value)).sum();
        if counted != u64::from(stated.value) {
            return Err(problem!("dice-tally-sum", stated = stated.value, counted = counted).at(stated.place));
        }
    }
    Ok(())
}

/// Takes out the one number that says how many rolls there are in all.
fn take_total(rows: &mut Vec<Vec<Item>>) -> Option<Item> {
    let [total] = &rows.iter().flatten().filter(|item| item.role == Role::Total).cloned().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let total = total.clone();
    rows.iter_mut().for_each(|row| row.retain(|item| item.role != Role::Total));
    rows.retain(|row| !row.is_empty());
    Some(total)
}

fn join_strokes(row: &mut Vec<Item>) {
    row.dedup_by(|next, kept| {
        let joins = next.role == Role::Strokes && kept.role == Role::Strokes;
        kept.value += if joins { next.value } else { 0 };
        joins
    });
}
