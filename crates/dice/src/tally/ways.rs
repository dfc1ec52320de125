//! The ways of writing a tally.

use super::items::{Item, Role};
use asobi_common::stats::Tally;

/// More than anyone rolls by hand.
const MOST_COUNT: u32 = 10_000_000;

/// Each method is one way of writing, and gives faces with their counts if the whole sheet fits it.
pub struct Sheet<'a> {
    pub rows: Vec<Vec<Item>>,
    pub all: Vec<Item>,
    pub faces: &'a [i64],
}

pub type Counts = Option<Vec<(u32, u32)>>;

impl Item {
    pub(super) fn may_be_face(&self) -> bool {
        matches!(self.role, Role::Bare | Role::Face)
    }

    fn may_be_count(&self) -> bool {
        matches!(self.role, Role::Bare | Role::Count | Role::Strokes | Role::Blank)
    }
}

impl Sheet<'_> {
    pub fn tally(&self, counts: Counts) -> Option<Tally> {
        let counts = counts.filter(|counts| !counts.is_empty())?;
        let fits = |&(face, count): &(u32, u32)| self.faces.contains(&face.into()) && count <= MOST_COUNT;
        counts.iter().all(fits).then(|| counts.iter().map(|&(face, count)| (face.into(), count)).collect())
    }

    pub fn are_the_faces<'i>(&self, items: impl Iterator<Item = &'i Item>) -> bool {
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
    pub fn paired(&self) -> Counts {
        let is_marked = self.all.iter().any(|item| item.role != Role::Bare);
        let is_whole = self.all.len() == 2 * self.faces.len() && self.are_the_faces(self.all.iter().step_by(2));
        self.pairs().filter(|pairs| (is_marked || is_whole) && pairs.iter().any(|pair| pair.1 > 0))
    }

    /// Some of the faces down one column and their counts down the next.
    pub fn two_columns(&self) -> Counts {
        let is_sorted = self.rows.is_sorted_by_key(|row| row[0].value);
        self.pairs().filter(|_| {
            self.rows.len() > 1 && is_sorted && self.rows.iter().all(|row| row.len() <= 2) && self.rows[0].len() == 2
        })
    }

    /// A row of the faces, with rows of counts beneath.
    pub fn under_faces(&self) -> Counts {
        let (heading, below) = self.rows.split_first()?;
        let counts = self.with_rows(below.to_vec()).counts().filter(|_| self.are_the_faces(heading.iter()));
        // Rolls that merely begin 1 2 3 4 5 6 are rare, but a table of small counts is not.
        counts.filter(|_| below.iter().all(|row| row.len() == heading.len()))
    }

    /// Whether the rows begin 1, 2, 3…, or with the faces.
    pub fn has_numbered_rows(&self) -> bool {
        let firsts = || self.rows.iter().map(|row| &row[0]);
        let counts_up = firsts().zip(1..).all(|(first, number)| first.may_be_face() && first.value == number);
        let is_plain = self.rows.len() > 1 || firsts().any(|first| first.role == Role::Face);
        is_plain && self.rows.iter().all(|row| row.len() > 1) && (counts_up || self.are_the_faces(firsts()))
    }

    /// The rolls, if what reads as faces with these counts may be a list of rolls numbered from 1.
    pub fn numbered_rolls(&self, counts: &[(u32, u32)]) -> Counts {
        // `1:3 2:5` on one line is how a reading is spelt, so it must raise no new question.
        let is_spelt = matches!(&self.rows[..], [row] if row.iter().step_by(2).all(|face| face.role == Role::Face));
        let may_be_list = !is_spelt && self.all.iter().all(Item::may_be_face);
        let counts_up = counts.iter().zip((1..=self.faces.len() as u32).cycle()).all(|(pair, number)| pair.0 == number);
        let rolls = match counts_up {
            true => Some(counts.iter().map(|&(_, roll)| (roll, 1)).collect()),
            false => self.has_numbered_rows().then(|| self.without_row_numbers().rolls())?,
        };
        rolls.filter(|rolls: &Vec<_>| may_be_list && self.tally(Some(rolls.clone())).is_some())
    }

    fn with_rows(&self, rows: Vec<Vec<Item>>) -> Self {
        Sheet { all: rows.concat(), rows, faces: self.faces }
    }

    pub fn without_row_numbers(&self) -> Self {
        self.with_rows(self.rows.iter().map(|row| row[1..].to_vec()).collect())
    }

    /// A row for each face, with one count or several beside it.
    pub fn beside_faces(&self) -> Counts {
        let cells = self.rows.iter().flat_map(|row| row[1..].iter().map(|count| (row[0].value, count)));
        let is_table = self.rows.iter().all(|row| row.len() == self.rows[0].len());
        let fits = is_table && self.are_the_faces(self.rows.iter().map(|row| &row[0]));
        cells.map(|(face, count)| (fits && count.may_be_count()).then_some((face, count.value))).collect()
    }

    /// A count for each face in order, once or on every row.
    pub fn counts(&self) -> Counts {
        let size = self.faces.len();
        let fits = self.all.len() == size || self.rows.iter().all(|row| row.len() == size);
        let cells = self.faces.iter().cycle().zip(&self.all);
        cells.map(|(&face, count)| (fits && count.may_be_count()).then_some((face as u32, count.value))).collect()
    }

    pub fn rolls(&self) -> Counts {
        let rolls = self.all.iter().filter(|item| item.role != Role::Blank);
        rolls.map(|roll| (roll.role == Role::Bare).then_some((roll.value, 1))).collect()
    }

    /// Rolls of one digit each, without spaces between them.
    pub fn runs(&self) -> Counts {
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
