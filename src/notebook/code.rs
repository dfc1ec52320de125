//! A hand-in code: an entry as one word that survives mail and chat.
//!
//! It is `ASOBI-H2-`, four letters that give the length of the rest, and the rest. All is base32, which chat programs
//! take for no formatting and a QR code stores compactly. The rest is a checksum and the entry's JSON, deflated.

use asobi_common::input::narrow;
use asobi_common::{Result, problem};
use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::core::CompressorOxide;
use miniz_oxide::deflate::stream::deflate;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use miniz_oxide::{DataFormat, MZFlush};

/// What every hand-in code begins with.
pub const PREFIX: &str = "ASOBI-H2-";
const DIGITS: &[u8; 32] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const LENGTH_DIGITS: usize = 4;
/// What entries have in common, which a code refers to and so need not hold. Changing it breaks every code.
const DICTIONARY: &[u8] = include_bytes!("code-dictionary.txt");

/// The code for an entry's JSON.
pub fn encode(json: &str) -> Result<String> {
    let mut compressor = Box::<CompressorOxide>::default();
    compressor.set_format_and_level(DataFormat::Raw, 9);
    let mut packed = vec![0; 2 * (DICTIONARY.len() + json.len()) + 100];
    // The dictionary's own output is dropped. A sync flush ends it on a byte, and keeps it in the window.
    deflate(&mut compressor, DICTIONARY, &mut packed, MZFlush::Sync);
    let written = deflate(&mut compressor, json.as_bytes(), &mut packed, MZFlush::Finish).bytes_written;
    let body = BASE32_NOPAD.encode(&[&crc32fast::hash(json.as_bytes()).to_le_bytes(), &packed[..written]].concat());
    if body.len() >> (5 * LENGTH_DIGITS) > 0 {
        return Err(problem!("code-too-long"));
    }
    let digit = |place: usize| char::from(DIGITS[(body.len() >> (5 * place)) % DIGITS.len()]);
    Ok(format!("{PREFIX}{}{body}", (0..LENGTH_DIGITS).rev().map(digit).collect::<String>()))
}

/// The JSON in every code that the text holds, whatever stands around the codes or between their lines.
/// They may unpack to `most_bytes` in all.
pub fn decode_all(text: &str, mut most_bytes: usize) -> Result<Vec<String>> {
    let plain = |text: &str| -> String {
        text.chars().map(narrow).filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
    };
    let mut entries = Vec::new();
    for (place, rest) in plain(text).split(&plain(PREFIX)).enumerate().skip(1) {
        let json = decode(rest.as_bytes(), most_bytes).ok_or_else(|| problem!("broken-hand-in", number = place))?;
        most_bytes -= json.len();
        entries.push(json);
    }
    Ok(entries)
}

fn decode(letters: &[u8], most_bytes: usize) -> Option<String> {
    let (length, rest) = letters.split_at_checked(LENGTH_DIGITS)?;
    let value = |letter| DIGITS.iter().position(|digit| digit == letter);
    let length = length.iter().try_fold(0, |length, letter| Some(length * DIGITS.len() + value(letter)?))?;
    let bytes = BASE32_NOPAD.decode(rest.get(..length)?).ok()?;
    let (sum, packed) = bytes.split_first_chunk()?;
    // The dictionary goes first, as a deflate block that is stored as it is.
    let size = DICTIONARY.len() as u16;
    let stream = [&[0][..], &size.to_le_bytes(), &(!size).to_le_bytes(), DICTIONARY, packed].concat();
    let json = decompress_to_vec_with_limit(&stream, DICTIONARY.len() + most_bytes).ok()?.split_off(DICTIONARY.len());
    String::from_utf8(json).ok().filter(|json| crc32fast::hash(json.as_bytes()) == u32::from_le_bytes(*sum))
}
