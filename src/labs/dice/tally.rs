//! Reads what a real die showed, however it was written down.

use asobi_common::input::fold;
use asobi_common::{Result, problem};

const MOST_COUNT: u32 = 10_000_000;
/// A number this long, made of faces, is rolls written without spaces.
const RUN_OF_ROLLS: usize = 5;

/// How often each face came up.
pub struct Written {
    pub counts: Vec<u32>,
    /// Whether the numbers would also pass for rolls in order.
    pub is_ambiguous: bool,
}

/// Reads a count for each face, faces paired with counts, or rolls in order. `as_rolls` settles a doubt.
pub fn read(text: &str, sides: usize, as_rolls: bool) -> Result<Written> {
    let text = fold(text);
    let is_signed_or_decimal =
        |three: &[u8]| three[2].is_ascii_digit() && three[1] == if three[0].is_ascii_digit() { b'.' } else { b'-' };
    if format!(" {text}").as_bytes().windows(3).any(is_signed_or_decimal) {
        return Err(problem!("dice-tally-not-whole"));
    }
    // A comma usually parts two numbers, but a spreadsheet also puts it inside 1,024.
    let mut readings = [text.clone(), without_thousands(&text)].into_iter();
    let written = readings.find_map(|text| counts(&text, sides, as_rolls));
    written
        .filter(|it| it.counts.iter().all(|&count| count <= MOST_COUNT))
        .ok_or_else(|| problem!("dice-tally", sides = sides))
}

fn without_thousands(text: &str) -> String {
    let mut parts = text.split(',');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        text + if part.bytes().take_while(u8::is_ascii_digit).count() == 3 { "" } else { "," } + part
    })
}

fn counts(text: &str, sides: usize, as_rolls: bool) -> Option<Written> {
    let words: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).collect();
    let numbers: Vec<u32> = words.iter().map(|word| word.parse().unwrap_or(u32::MAX)).collect();
    let added = |pairs: &mut dyn Iterator<Item = (u32, u32)>| {
        let mut counts = vec![0u32; sides];
        for (face, count) in pairs {
            let sum = counts.get_mut((face as usize).checked_sub(1)?)?;
            *sum = sum.saturating_add(count);
        }
        Some(counts)
    };
    let rolls = added(&mut numbers.iter().map(|&face| (face, 1)));
    let unspaced = added(&mut words.concat().bytes().map(|digit| (u32::from(digit - b'0'), 1)))
        .filter(|_| sides <= 9 && words.iter().any(|word| word.len() >= RUN_OF_ROLLS));
    let every_face =
        |step| numbers.len() == 2 * sides && numbers.iter().step_by(step).take(sides).copied().eq(1..=sides as u32);
    let labels = text.matches([':', '=', '→', '目']).count();
    let counts = if numbers.is_empty() {
        None
    } else if unspaced.is_some() {
        unspaced
    } else if every_face(2) || (labels > 0 && numbers.len() == 2 * labels) {
        added(&mut numbers.chunks(2).map(|pair| (pair[0], pair[1])))
    } else if every_face(1) {
        Some(numbers[sides..].to_vec())
    } else if numbers.len() == sides {
        let is_ambiguous = rolls.is_some();
        return Some(Written { counts: rolls.filter(|_| as_rolls).unwrap_or(numbers), is_ambiguous });
    } else {
        rolls
    };
    Some(Written { counts: counts?, is_ambiguous: false })
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn reads_every_usual_way_of_writing_a_tally() {
        for text in [
            "2 0 1 3",
            "２、０、１、３",
            "2回\n0回\n1回\n3回",
            "目\t回数\n1\t2\n2\t0\n3\t1\n4\t3",
            "1,2,3,4\n2,0,1,3",
            "4:3 1:2 3:1",
            "1の目 2回、3の目 1回、4の目 3回",
            "1-2 2-0 3-1 4-3",
            "4, 1, 4, 3, 1, 4",
            "414314",
        ] {
            assert_eq!(read(text, 4, false).unwrap().counts, [2, 0, 1, 3], "{text}");
        }
        assert_eq!(read("1,024 998 1,003 975", 4, false).unwrap().counts, [1024, 998, 1003, 975]);
        assert_eq!(read("11111 22222 33333 44441", 4, false).unwrap().counts, [6, 5, 5, 4]);
        assert_eq!(read("100,120,110,130", 4, false).unwrap().counts, [100, 120, 110, 130]);
    }

    #[test]
    fn as_many_rolls_as_faces_could_be_either() {
        let [counts, rolls] = [false, true].map(|as_rolls| read("4 4 1 2", 4, as_rolls).unwrap());
        assert_eq!((counts.is_ambiguous, counts.counts, rolls.counts), (true, vec![4, 4, 1, 2], vec![1, 1, 0, 2]));
    }

    #[test]
    fn refuses_what_it_would_have_to_guess_at() {
        for text in ["", "none", "12 11 13", "1 2 3 4 5", "5:1", "99999999999 1 1 1", "-1 2 3 4", "1.5 2 3"] {
            assert!(read(text, 4, false).is_err(), "{text}");
        }
    }
}
