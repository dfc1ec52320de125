//! Finds the position that a text starts from: a FEN, a drawn diagram or a line of squares, and whose turn it is.

use super::{Rule, Side, diagram};
use asobi_common::{Problem, Result, problem};

/// Fewer squares than the smallest board has are no board.
const FEWEST_SQUARES: usize = 16;
const SIDE_NAMES: [(Side, &str); 2] = [(Side::Black, "black 黒 ● ⚫ x * b"), (Side::White, "white 白 ○ ⚪ o w")];
/// Ways to say whose turn it is, with `#` for the side.
const TURN_WORDS: &str =
    "# to move;# to play;#'s turn;#'s move;#の手番;#の番;#番;#先;turn: #;to move: #;手番:#;手番: #;手番は#;次は#";

/// A board in the plain spelling, with the text around it.
pub struct SetUp {
    pub board: String,
    pub side: Option<Side>,
    pub before: String,
    pub after: String,
}

pub fn unreadable(rule: Rule) -> Problem {
    problem!("othello-board-and-side", squares = rule.size * rule.size)
}

/// The text's board, if it has one. What only looks like a board is refused, so that no move is played on another.
pub fn find(text: &str, rule: Rule) -> Result<Option<SetUp>> {
    let Some(mut found) = board(text, rule)? else { return Ok(None) };
    if board(&format!("{}\n;{}", found.before, found.after), rule)?.is_some() {
        return Err(problem!("othello-broken-record"));
    }
    let mut sides: Vec<Side> = found.side.into_iter().collect();
    for around in [&mut found.before, &mut found.after] {
        sides.extend(take_turn_words(around));
    }
    if let Some((side, rest)) = leading_side(&found.after) {
        sides.push(side);
        found.after = rest.to_owned();
    }
    if sides.iter().any(|&side| side != sides[0]) {
        return Err(unreadable(rule));
    }
    found.after = without_scores(&found.after).ok_or_else(|| unreadable(rule))?;
    Ok(Some(SetUp { side: sides.first().copied(), ..found }))
}

fn board(text: &str, rule: Rule) -> Result<Option<SetUp>> {
    if let Some(found) = fen(text, rule) {
        return found.map(Some).ok_or_else(|| unreadable(rule));
    }
    if let Some(drawn) = diagram::drawn(text, rule.size) {
        return Ok(Some(SetUp { board: drawn.board, side: None, before: drawn.above, after: drawn.below }));
    }
    match line_of_squares(text, rule) {
        Some(found) => found.map(Some).ok_or_else(|| unreadable(rule)),
        None if has_unknown_squares(text, rule) => Err(unreadable(rule)),
        None => Ok(None),
    }
}

/// `8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1` as Edax writes it: the last row first, `p` for Black and `P` for White.
/// The inner `None` is a FEN that cannot be read.
fn fen(text: &str, rule: Rule) -> Option<Option<SetUp>> {
    let is_fen = |word: &&str| {
        let is_row = |row: &str| !row.is_empty() && row.chars().all(|c| c.is_ascii_digit() || "pPbBwWxXoO".contains(c));
        word.split('/').count() >= 4
            && word.split('/').all(is_row)
            && word.contains(char::is_alphabetic)
            && word.contains(|c: char| c.is_ascii_digit() || c == 'P')
    };
    let word = pieces(text, |character| character.is_ascii_alphanumeric() || character == '/').find(is_fen)?;
    let (before, after) = text.split_once(word)?;
    let row = |row: &str| {
        let squares = row.chars().map(|character| match character {
            'p' => Some("X".to_owned()),
            'P' => Some("O".to_owned()),
            empties => Some("-".repeat(empties.to_digit(9)? as usize)),
        });
        squares.collect::<Option<String>>().filter(|row| row.len() == usize::from(rule.size))
    };
    Some(word.rsplit('/').map(row).collect::<Option<String>>().zip(leading_side(after)).map(|(board, (side, rest))| {
        // The fields for castling and en passant are no passes.
        let after = rest.trim_start_matches([' ', '-']).to_owned();
        SetUp { board, side: Some(side), before: before.to_owned(), after }
    }))
}

/// The squares in one run, or in groups of whole rows. The inner `None` is a run of another length.
fn line_of_squares(text: &str, rule: Rule) -> Option<Option<SetUp>> {
    let (size, mut end) = (usize::from(rule.size), 0);
    for run in pieces(text, |character| diagram::symbol(character).is_some() || " \t\r\n/".contains(character)) {
        let ends_a_word = text[..end].ends_with(|character: char| character.is_ascii_alphanumeric());
        end += run.len();
        let run = if ends_a_word { run.trim_start_matches(char::is_alphabetic) } else { run };
        let squares: Vec<(usize, char)> = run.char_indices().filter(|&(_, c)| diagram::symbol(c).is_some()).collect();
        let discs = squares.iter().filter(|&&(_, character)| diagram::symbol(character) != Some(None));
        // Rows of dashes and stars are decoration, and a row of w is laughter.
        if squares.len() < FEWEST_SQUARES || discs.clone().count() < 3 || discs.clone().all(|&(_, c)| "*w".contains(c))
        {
            continue;
        }
        let start = end - run.len();
        return Some(squares.get(size * size - 1).and_then(|&(place, last)| {
            let (written, after) = text[start..].split_at(place + last.len_utf8());
            let groups = written.split(|c| diagram::symbol(c).is_none()).map(|group| group.chars().count());
            let is_regular =
                groups.clone().all(|length| length % size == 0) || groups.clone().all(|length| length <= 1);
            // One square too many would be taken for the side, and the side for a word.
            let is_side_repeated = !after.starts_with(char::is_whitespace)
                && leading_side(after)
                    .is_some_and(|(_, rest)| rest.starts_with(char::is_whitespace) && leading_side(rest).is_some());
            let runs_on = after.starts_with(|c| diagram::symbol(c).is_some()) && leading_side(after).is_none();
            let board = written.chars().filter_map(diagram::symbol).map(diagram::letter).collect();
            (is_regular && !is_side_repeated && !runs_on).then(|| SetUp {
                board,
                side: None,
                before: text[..start].to_owned(),
                after: after.to_owned(),
            })
        }));
    }
    None
}

/// Whether half a board's worth of text is written with just three signs, such as `0`, `1` and `2`.
fn has_unknown_squares(text: &str, rule: Rule) -> bool {
    let looks_like_squares = |window: &[char]| {
        let mut signs = window.to_vec();
        signs.sort_unstable();
        let counts: Vec<usize> = signs.chunk_by(char::eq).map(<[char]>::len).collect();
        // Every board has four discs, which a ruling beside a move has not.
        counts.len() == 3 && counts.iter().all(|count| count + 4 <= window.len())
    };
    let length = FEWEST_SQUARES.max(usize::from(rule.size).pow(2) / 2);
    // Digits may be squares, or the numbers of the rows.
    [true, false].into_iter().any(|keeps_digits| {
        let words = text.split(|sign: char| sign.is_whitespace() || ",|[]\"'".contains(sign));
        let words = words.map(|word| if super::leading_move(word.as_bytes()).is_some() { "move" } else { word });
        let signs: Vec<char> =
            words.flat_map(str::chars).filter(|sign| keeps_digits || !sign.is_ascii_digit()).collect();
        signs.windows(length).any(looks_like_squares)
    })
}

/// The side that the text begins with, as a sign or a word, and the rest. A disc that marks a move stays in the rest.
fn leading_side(text: &str) -> Option<(Side, &str)> {
    let text = text.trim_start_matches([' ', '\t', '\r', '\n', ',']);
    let after = |name: &str| {
        let (_, rest) = text.split_at_checked(name.len()).filter(|(start, _)| start.eq_ignore_ascii_case(name))?;
        if super::leading_move(rest.as_bytes()).is_some() {
            return Some(if name.is_ascii() { rest } else { text });
        }
        // "Black: 4" counts discs, while "X 1. f5" numbers a move.
        let number = rest.trim_start_matches([' ', ':', '=']);
        let past_number = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_count = past_number.len() < number.len() && !past_number.starts_with(['.', '手']);
        (!is_count && !rest.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(rest)
    };
    SIDE_NAMES.iter().find_map(|&(side, names)| Some((side, names.split(' ').find_map(after)?)))
}

/// Removes the words that say whose turn it is, if they come before any move, and gives the side.
fn take_turn_words(text: &mut String) -> Option<Side> {
    let lower = text.to_ascii_lowercase();
    let first_move = (0..lower.len()).find(|&place| super::leading_move(&lower.as_bytes()[place..]).is_some());
    let lower = &lower[..first_move.unwrap_or(lower.len())];
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let cuts_a_word = |place: usize| lower[..place].ends_with(is_letter) && lower[place..].starts_with(is_letter);
    for (side, names) in SIDE_NAMES {
        for words in TURN_WORDS.split(';').flat_map(|words| names.split(' ').map(|name| words.replace('#', name))) {
            if let Some(place) =
                lower.find(&words).filter(|&place| !cuts_a_word(place) && !cuts_a_word(place + words.len()))
            {
                text.replace_range(place..place + words.len(), " ");
                return Some(side);
            }
        }
    }
    None
}

/// The text after a board without the scored moves of a problem, `; A1:+4; B2:-2;`, which are not played.
/// Gives `None` where scored moves and others are mixed.
fn without_scores(after: &str) -> Option<String> {
    let after: String = after.split_inclusive('\n').flat_map(|line| line.split('%').next()).collect();
    let is_scored = |item: &str| {
        let Some((square, score)) = item.trim().split_once(':') else { return false };
        square.len() == 2 && score.trim().parse::<f64>().is_ok()
    };
    let items = || after.split(';').filter(|item| !item.trim().is_empty());
    match items().any(|item| item.split_whitespace().any(is_scored) || is_scored(item)) {
        true => items().all(is_scored).then(String::new),
        false => Some(after),
    }
}

/// The text cut wherever `kind` changes.
pub fn pieces(mut text: &str, kind: fn(char) -> bool) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = kind(text.chars().next()?);
        let piece;
        (piece, text) = text.split_at(text.find(|character| kind(character) != first).unwrap_or(text.len()));
        Some(piece)
    })
}
