//! Cells as spreadsheets write and read them.

use asobi_common::input::fold;

/// What may stand between cells.
pub const SEPARATORS: [char; 4] = [',', '\t', ';', '|'];
const DATE_WORDS: &str =
    "january february march april may june july august september october november december am pm e";

/// One row of the text.
#[derive(Clone)]
pub struct Line {
    /// Its number as a spreadsheet counts rows.
    pub number: usize,
    /// Its cells, trimmed.
    pub cells: Vec<String>,
}

impl Line {
    /// The cell at `place`, which is empty past the end of the row.
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }
}

/// The text's rows, without the empty ones.
pub fn lines(text: &str, separator: char) -> impl Iterator<Item = Line> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator as u8);
    let mut line = 0;
    builder.from_reader(text.as_bytes()).into_records().map_while(|record| record.ok()).map(move |record| {
        // The reader passes over empty lines, which still count as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let skipped =
            text[start..].bytes().take_while(|byte| b"\r\n".contains(byte)).filter(|byte| *byte == b'\n').count();
        line += 1 + skipped - usize::from(text[..start].ends_with('\r') && text[start..].starts_with('\n'));
        Line { number: line, cells: record.iter().map(|cell| cell.trim().to_owned()).collect() }
    })
}

/// The text with a `'` before it where a spreadsheet would run it or rewrite it, or we would take it for a ditto mark.
pub fn guarded(cell: &str) -> String {
    if needs_guard(cell) { format!("'{cell}") } else { cell.to_owned() }
}

/// The text without the guard that we, or another program's `="03"`, gave it.
pub fn unguarded(cell: &str) -> &str {
    let quoted = || cell.strip_prefix("=\"")?.strip_suffix('"');
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).or_else(quoted).unwrap_or(cell)
}

/// A cell that already starts with the guard is guarded again, so that it reads back.
fn needs_guard(cell: &str) -> bool {
    let folded = fold(cell);
    let text = folded.trim_start_matches(['\'', ' ']);
    let could_be_formula = text.starts_with(['=', '+', '-', '@', '\t', '\r']);
    could_be_formula || could_be_value(text) || ["true", "false"].contains(&text) || is_ditto(text)
}

/// Whether a spreadsheet could take the text for a number, date or time and save it otherwise: `03`, `1-3`, `Mar 1`.
fn could_be_value(text: &str) -> bool {
    // From twelve digits on, Excel saves a number with an exponent.
    let is_plain = |word: &str| word.len() < 12 && word.parse::<u64>().is_ok_and(|number| number.to_string() == word);
    let is_date_word = |word: &str| DATE_WORDS.split(' ').any(|known| known == word || known.get(..3) == Some(word));
    let mut words = text.split(|c: char| c.is_ascii_digit() || " .,+-/:%()$¥￥年月日時分秒".contains(c));
    text.contains(|c: char| c.is_ascii_digit())
        && !text.split(' ').all(is_plain)
        && words.all(|word| word.is_empty() || is_date_word(word))
}

/// `(24)`, `24-`, `▲24` or `△24`, as spreadsheets can show −24, with a minus sign instead.
pub fn accountants_negative(cell: &str) -> Option<String> {
    let cell = fold(cell);
    let bracketed = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let digits = bracketed.or(cell.strip_suffix('-')).or(cell.strip_prefix(['▲', '△']))?.trim();
    digits.starts_with(|c: char| c.is_ascii_digit()).then(|| format!("-{digits}"))
}

/// Empty, or part of a line that is only drawn: a Markdown table's rule or the fence around it.
pub fn is_blank(cell: &str) -> bool {
    fold(cell).chars().all(|c| "-:=`".contains(c))
}

/// Whether the cell says "the same as above".
pub fn is_ditto(cell: &str) -> bool {
    ["〃", "″", "同上", "ditto"].contains(&fold(cell).as_str())
}

/// A heading without its case, spacing or bracketed remark.
pub fn bare(heading: &str) -> String {
    fold(heading).chars().take_while(|c| !"([".contains(*c)).filter(|c| c.is_alphanumeric()).collect()
}
