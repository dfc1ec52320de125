//! Reads what real dice showed, however it was written down. Each way of writing must account for every number.
//! Text that fits two ways is refused with both on offer.

mod items;

use asobi_common::stats::Tally;
use asobi_common::{Phrase, Problem, Result, Value, phrase, problem};
use items::{Item, Role};

/// More than anyone rolls by hand.
const MOST_COUNT: u32 = 10_000_000;
/// A number with this many digits, all of them faces, is rolls written without spaces.
const RUN_OF_ROLLS: usize = 5;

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
        for candidate in candidates(items::rows(&text)?, faces)? {
            if found.iter().all(|other| other.tally != candidate.tally) {
                found.push(candidate);
            }
        }
    }
    match &found[..] {
        [] => Err(unfitting(text, faces)),
        [only] if only.way != Way::ShortRuns => Ok(only.tally.clone()),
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
    /// Rolls in groups such as `351 624`, which look too much like counts to be taken without asking.
    ShortRuns,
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
    let strays: Vec<&Item> = items.iter().filter(|item| !faces.contains(&item.value.into())).collect();
    match strays[..] {
        [stray, ..] if items.len() > 2 * faces.len() && strays.len() * 4 < items.len() => {
            problem!("dice-tally-no-face", given = &stray.digits, low = low, high = high).at(stray.place)
        }
        _ => problem!("dice-tally", faces = faces.len(), low = low, high = high),
    }
}

fn candidates(mut rows: Vec<Vec<Item>>, faces: &[i64]) -> Result<Vec<Candidate>> {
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
        add(Way::Counts, Some(counts));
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
        add(Way::Rolls, sheet.rolls());
        let longest = sheet.all.iter().map(|item| item.digits.len()).max().unwrap_or(0);
        add(if longest < RUN_OF_ROLLS { Way::ShortRuns } else { Way::Rolls }, sheet.runs());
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

/// Each method is one way of writing, and gives faces with their counts if the whole sheet fits it.
struct Sheet<'a> {
    rows: Vec<Vec<Item>>,
    all: Vec<Item>,
    faces: &'a [i64],
}

type Counts = Option<Vec<(u32, u32)>>;

impl Item {
    fn may_be_face(&self) -> bool {
        matches!(self.role, Role::Bare | Role::Face)
    }

    fn may_be_count(&self) -> bool {
        matches!(self.role, Role::Bare | Role::Count | Role::Strokes)
    }
}

impl Sheet<'_> {
    fn tally(&self, counts: Counts) -> Option<Tally> {
        let counts = counts.filter(|counts| !counts.is_empty())?;
        let fits = |&(face, count): &(u32, u32)| self.faces.contains(&face.into()) && count <= MOST_COUNT;
        counts.iter().all(fits).then(|| counts.iter().map(|&(face, count)| (face.into(), count)).collect())
    }

    fn are_the_faces<'i>(&self, items: impl Iterator<Item = &'i Item>) -> bool {
        items.map(|item| item.may_be_face().then_some(i64::from(item.value))).eq(self.faces.iter().copied().map(Some))
    }

    /// Faces and counts in turn. A face may come again only in a later row that begins the faces anew.
    fn pairs(&self) -> Counts {
        let mut pairs = Vec::new();
        for row in &self.rows {
            // A face with nothing beside it did not come up.
            let blank = (row.len() == 1 && row[0].may_be_face()).then(|| (row[0].value, 0));
            for pair in row.chunks(2).filter(|_| blank.is_none()) {
                let [face, count] = pair else { return None };
                pairs.push((face.may_be_face() && count.may_be_count()).then_some((face.value, count.value))?);
            }
            pairs.extend(blank);
        }
        let is_distinct =
            |pairs: &[(u32, u32)]| (1..pairs.len()).all(|n| pairs[..n].iter().all(|it| it.0 != pairs[n].0));
        let group = self.faces.len();
        let fits = (pairs.len() <= group || pairs.len() % group == 0) && pairs.chunks(group).all(is_distinct);
        (fits && self.tally(Some(pairs.clone())).is_some()).then_some(pairs)
    }

    /// `1:8 2:12`, `1 正正`, or every face in order with its count.
    fn paired(&self) -> Counts {
        let is_marked = self.all.iter().any(|item| item.role != Role::Bare);
        let is_whole = self.all.len() == 2 * self.faces.len() && self.are_the_faces(self.all.iter().step_by(2));
        self.pairs().filter(|pairs| (is_marked || is_whole) && pairs.iter().any(|pair| pair.1 > 0))
    }

    /// Some of the faces down one column and their counts down the next.
    fn two_columns(&self) -> Counts {
        let is_sorted = self.rows.is_sorted_by_key(|row| row[0].value);
        self.pairs().filter(|_| {
            self.rows.len() > 1 && is_sorted && self.rows.iter().all(|row| row.len() <= 2) && self.rows[0].len() == 2
        })
    }

    /// A row of the faces, with rows of counts beneath.
    fn under_faces(&self) -> Counts {
        let (heading, below) = self.rows.split_first()?;
        let counts = self.with_rows(below.to_vec()).counts().filter(|_| self.are_the_faces(heading.iter()));
        // Rolls that merely begin 1 2 3 4 5 6 are rare, but a table of small counts is not.
        counts.filter(|_| below.iter().all(|row| row.len() == heading.len()))
    }

    /// Whether the rows begin 1, 2, 3…, or with the faces.
    fn has_numbered_rows(&self) -> bool {
        let firsts = || self.rows.iter().map(|row| &row[0]);
        let counts_up = firsts().zip(1..).all(|(first, number)| first.may_be_face() && first.value == number);
        let is_plain = self.rows.len() > 1 || firsts().any(|first| first.role == Role::Face);
        is_plain && self.rows.iter().all(|row| row.len() > 1) && (counts_up || self.are_the_faces(firsts()))
    }

    fn with_rows(&self, rows: Vec<Vec<Item>>) -> Self {
        Sheet { all: rows.concat(), rows, faces: self.faces }
    }

    fn without_row_numbers(&self) -> Self {
        self.with_rows(self.rows.iter().map(|row| row[1..].to_vec()).collect())
    }

    /// A row for each face, with one count or several beside it.
    fn beside_faces(&self) -> Counts {
        let cells = self.rows.iter().flat_map(|row| row[1..].iter().map(|count| (row[0].value, count)));
        let is_table = self.rows.iter().all(|row| row.len() == self.rows[0].len());
        let fits = is_table && self.are_the_faces(self.rows.iter().map(|row| &row[0]));
        cells.map(|(face, count)| (fits && count.may_be_count()).then_some((face, count.value))).collect()
    }

    /// A count for each face in order, once or on every row.
    fn counts(&self) -> Counts {
        let size = self.faces.len();
        let fits = self.all.len() == size || self.rows.iter().all(|row| row.len() == size);
        let cells = self.faces.iter().cycle().zip(&self.all);
        cells.map(|(&face, count)| (fits && count.may_be_count()).then_some((face as u32, count.value))).collect()
    }

    fn rolls(&self) -> Counts {
        self.all.iter().map(|roll| (roll.role == Role::Bare).then_some((roll.value, 1))).collect()
    }

    /// Rolls of one digit each, without spaces between them.
    fn runs(&self) -> Counts {
        let (values, sizes) = (self.all.iter().map(|it| it.value), self.all.iter().map(|it| it.digits.len()));
        // Twos of digits that fit as counts are counts, unless they are too uneven for that.
        let are_counts = self.counts().is_some()
            && sizes.clone().max() <= Some(2)
            && (sizes.clone().min() < Some(2) || values.clone().max() < values.min().map(|least| 3 * least));
        let is_possible = self.faces.iter().all(|&face| face < 10) && self.rolls().is_some() && sizes.min() > Some(0);
        let digits = self.all.iter().flat_map(|item| item.digits.chars());
        digits.map(|digit| Some((digit.to_digit(10).filter(|_| is_possible && !are_counts)?, 1))).collect()
    }
}
