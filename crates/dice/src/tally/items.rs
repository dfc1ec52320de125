//! Cuts a written tally into rows of numbers, and notes what the words beside each number make it.

use asobi_common::input::{excerpt, narrow};
use asobi_common::{Result, problem};

/// The five strokes of 正 as they are typed, and the tally marks of other countries.
const STROKES: [(&str, u32); 5] = [("一|/\\丨", 1), ("丅t┬⊤ㄒ", 2), ("下", 3), ("止", 4), ("正卌", 5)];
const AFTER_FACE: [&str; 13] = ["の目", "目", "が", "は", ":", "=", "→", "⇒", "->", "…", "...", "'s", "s"];
const AFTER_COUNT: [&str; 7] = ["回", "かい", "個", "こ", "度", "times", "time"];
const AFTER_ORDINAL: [&str; 14] =
    ["回目", "かいめ", "投目", "日目", "人目", "個目", "番", "班", "組", "年", "st", "nd", "rd", "th"];
const BEFORE_TOTAL: [&str; 6] = ["合計", "ごうけい", "全部で", "計", "total", "sum"];
/// They may stand anywhere, and say nothing that the numbers do not.
const FILLERS: [&str; 14] = [
    "出ました",
    "でました",
    "でした",
    "です",
    "出た",
    "でた",
    "回数",
    "と",
    "で",
    "and",
    "came up",
    "face",
    "count",
    "rolls",
];
const SEPARATORS: &str = ",、。;・()[]「」\"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Bare,
    /// As in `1が`, `1:` or ⚀.
    Face,
    /// As in `3回` or `×3`.
    Count,
    Strokes,
    /// An empty cell between two numbers: a count of 0, or no roll.
    Blank,
    /// As in `合計 60`.
    Total,
    TotalHeading,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub value: u32,
    /// Its digits as typed, which may be several rolls.
    pub digits: String,
    pub role: Role,
    pub place: usize,
}

/// The rows that hold numbers. Words may head the text or a row, and are refused anywhere else.
pub fn rows(text: &str) -> Result<Vec<Vec<Item>>> {
    let (mut rows, mut start, mut title) = (Vec::<Vec<Item>>::new(), 0, None);
    let typed: Vec<char> = text.chars().collect();
    for line in typed.split(|&c| c == '\n') {
        let mut text: Vec<char> = line.iter().map(|&c| narrow(c).to_ascii_lowercase()).collect();
        // The bars of a Markdown table are no tally marks.
        if text.first() == Some(&'|') && text.iter().any(|&c| strokes(c).is_none() && !c.is_whitespace()) {
            text.iter_mut().filter(|c| **c == '|').for_each(|bar| *bar = ' ');
        }
        let row = Line { typed: line, text: &text, at: 0, start }.items()?;
        let is_titled = text.iter().find(|c| !c.is_whitespace()).is_some_and(|first| first.is_alphabetic());
        if is_titled && matches!(row[..], [Item { role: Role::Bare, .. }]) && row[0].digits.len() < 3 {
            title.get_or_insert_with(|| {
                problem!("dice-tally-unread", given = excerpt(&String::from_iter(line))).at(start)
            });
        }
        rows.extend((!row.is_empty()).then_some(row));
        start += line.len() + 1;
    }
    // Among longer rows, the number of `Day 1` may be a roll or part of a title.
    match title {
        Some(doubt) if rows.iter().any(|row| row.len() > 1 || row[0].digits.len() > 2) => Err(doubt),
        _ => Ok(rows),
    }
}

struct Line<'a> {
    typed: &'a [char],
    text: &'a [char],
    at: usize,
    /// Where the line begins in the whole text.
    start: usize,
}

fn strokes(mark: char) -> Option<u32> {
    STROKES.iter().find(|(marks, _)| marks.contains(mark)).map(|found| found.1)
}

impl Line<'_> {
    fn peek(&self, ahead: usize) -> char {
        self.text.get(self.at + ahead).copied().unwrap_or(' ')
    }

    fn skip(&mut self, passes: impl Fn(char) -> bool) -> &[char] {
        let from = self.at;
        self.at += self.text[from..].iter().take_while(|&&c| passes(c)).count();
        &self.text[from..self.at]
    }

    /// Eats one of the words and any spaces before it, or nothing.
    fn eat(&mut self, words: &[&str]) -> bool {
        let from = self.at + self.text[self.at..].iter().take_while(|&&c| c == ' ').count();
        let end = |word: &&str| {
            let end = from + word.chars().count();
            let runs_on = word.ends_with(|c: char| c.is_ascii_alphabetic())
                && self.text.get(end).is_some_and(char::is_ascii_alphabetic);
            (word.chars().eq(self.text.get(from..end)?.iter().copied()) && !runs_on).then_some(end)
        };
        words.iter().find_map(end).map(|end| self.at = end).is_some()
    }

    fn items(mut self) -> Result<Vec<Item>> {
        let (mut items, mut next_role) = (Vec::<Item>::new(), None);
        loop {
            let gap = self.skip(|c| c.is_whitespace() || SEPARATORS.contains(c));
            let blanks = gap.iter().filter(|c| ",\t".contains(**c)).count().saturating_sub(1);
            let (from, first) = (self.at, self.peek(0));
            let place = self.start + from;
            let item = |value, role| Item { value, digits: String::new(), role, place };
            if from == self.text.len() {
                // As the heading of a column, it says that the rows below end in their totals.
                items
                    .extend((next_role == Some(Role::Total) && !items.is_empty()).then(|| item(0, Role::TotalHeading)));
                return Ok(items);
            } else if first.is_ascii_digit() {
                items.extend(vec![item(0, Role::Blank); if items.is_empty() { 0 } else { blanks }]);
                items.extend(self.number(next_role.take(), items.is_empty())?);
            } else if let Some(face) = ['⚀', '①'].into_iter().find_map(|one| (one..).take(6).position(|c| c == first))
            {
                self.at += 1;
                let role = if self.face_words() { Role::Face } else { Role::Bare };
                items.push(item(face as u32 + 1, role));
            } else if self.eat(&BEFORE_TOTAL) {
                self.face_words();
                next_role = Some(Role::Total);
            } else if self.eat(&FILLERS) {
                self.face_words();
            } else if let Some(count) = self.strokes(&items) {
                items.push(item(count, Role::Strokes));
            } else if items.last().is_some_and(|last| last.role != Role::Count) && self.eat(&["×", "x", "*"]) {
                next_role = Some(Role::Count);
            } else if first == '-' && self.peek(1).is_ascii_digit() {
                return Err(problem!("dice-tally-not-whole").at(place));
            } else if self.eat(&["-", "|", "/"]) {
                // A rule or a bullet.
            } else if items.is_empty() {
                self.heading();
            } else {
                let given = excerpt(&String::from_iter(&self.typed[from..]));
                return Err(problem!("dice-tally-unread", given = given).at(place));
            }
        }
    }

    fn face_words(&mut self) -> bool {
        std::iter::from_fn(|| self.eat(&AFTER_FACE).then_some(())).count() > 0
    }

    /// Passes over a name, with the number that belongs to it in `Day 1:`.
    fn heading(&mut self) {
        self.at += 1;
        self.skip(|c| !c.is_ascii_digit() && !c.is_whitespace() && !":,".contains(c));
        let (name_end, is_face) = (self.at, self.text[..self.at].ends_with(&['目']));
        self.skip(|c| c == ' ' || c == '#');
        if self.skip(|c| c.is_ascii_digit()).is_empty() || is_face || !self.eat(&[":"]) {
            self.at = name_end;
            self.eat(&[":"]);
        } else if self.text[self.at..].contains(&':') || self.text[self.at..].contains(&'回') {
            // The number was a face after all, as in `Ann 1:3 2:5`.
            self.at = name_end;
        }
    }

    fn number(&mut self, role: Option<Role>, leads: bool) -> Result<Option<Item>> {
        let (place, digits) = (self.start + self.at, String::from_iter(self.skip(|c| c.is_ascii_digit())));
        if self.peek(0) == '.' && self.peek(1).is_ascii_digit() {
            return Err(problem!("dice-tally-not-whole").at(place));
        }
        if self.eat(&AFTER_ORDINAL) {
            self.face_words();
            return Ok(None);
        }
        // `1.` and `1)` open a line of a list.
        let is_listed =
            leads && !self.text[..self.at].contains(&'(') && ".)".contains(self.peek(0)) && self.peek(1) != '.';
        self.at += usize::from(
            is_listed || (self.peek(0) == '.' && self.peek(1) == ' ') || self.peek(0) == '-' && self.peek(1) != '>',
        );
        let own = if self.eat(&AFTER_COUNT) {
            Role::Count
        } else if self.face_words() || is_listed {
            Role::Face
        } else {
            Role::Bare
        };
        Ok(Some(Item { value: digits.parse().unwrap_or(u32::MAX), digits, role: role.unwrap_or(own), place }))
    }

    /// A word made only of tally marks. A lone bar between numbers only parts them.
    fn strokes(&mut self, before: &[Item]) -> Option<u32> {
        let marks = self.text[self.at..].iter().map_while(|&mark| strokes(mark));
        let (length, count) = (marks.clone().count(), marks.sum());
        let rest = &self.text[self.at + length..];
        let is_bar = length == 1 && "|/".contains(self.peek(0));
        let follows_face = before.last().is_some_and(|last| matches!(last.role, Role::Face | Role::Strokes));
        let parts = is_bar && !follows_face && rest.iter().chain(&self.text[..self.at]).any(char::is_ascii_digit);
        let is_word = rest.first().is_some_and(|next| next.is_alphabetic());
        (length > 0 && !parts && !is_word).then(|| {
            self.at += length;
            count
        })
    }
}
