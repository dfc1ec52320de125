//! Settings as flat text, and the links and codes that carry them.

use asobi_common::input::narrow;
use asobi_common::{Result, problem};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use std::collections::BTreeMap;
use std::fmt;

/// Field keys with their text. A form, a link's query and a row of a sheet are all drafts.
pub type Draft = BTreeMap<String, String>;

/// A draft from pairs: `draft(&[("stones", &21), ("take", &"1-3")])`.
#[inline(never)]
pub fn draft(pairs: &[(&str, &dyn fmt::Display)]) -> Draft {
    let mut draft = Draft::new();
    for (key, value) in pairs {
        draft.insert((*key).to_owned(), value.to_string());
    }
    draft
}

/// A screen and its settings: `#/dice/play?roll=2D6%2B3`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// Such as `dice/play`.
    pub path: String,
    /// The query.
    pub settings: Draft,
}

const CODE_PREFIX: &str = "ASOBI-";
/// Far more lines than the longest code is wrapped over.
const MOST_PIECES: usize = 500;

impl Address {
    /// The address of `path` with these settings.
    pub fn new(path: &str, settings: Draft) -> Self {
        Self { path: path.to_owned(), settings }
    }

    /// Reads what follows the `#` of a link.
    pub fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut address = Self::new(path.trim_matches(['#', '/']), Draft::new());
        address.settings.extend(form_urlencoded::parse(query.as_bytes()).into_owned());
        address
    }

    /// The address as one word that survives a chat message. A checksum catches a cut-off copy.
    pub fn code(&self) -> String {
        let query = self
            .settings
            .iter()
            .map(|(key, value)| format!("{key}={}", value.replace('%', "%25").replace('&', "%26").replace('+', "%2B")));
        let mut bytes = format!("{}?{}", self.path, query.collect::<Vec<_>>().join("&")).into_bytes();
        bytes.extend(&crc32fast::hash(&bytes).to_le_bytes()[..3]);
        format!("{CODE_PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    /// Reads a pasted link or code, whatever text stands around it.
    pub fn pasted(text: &str) -> Result<Self> {
        if let Some((_, link)) = text.split_once("#/") {
            // A link's own brackets and quotes are escaped, so these belong to the sentence around it.
            let link = link.split(|c: char| c.is_whitespace() || "」』）。、)>]\"".contains(c)).next().unwrap_or("");
            return Ok(Self::parse(link.trim_end_matches(['.', ',', '!', '?', '！', '？'])));
        }
        let plain: String = text.chars().map(narrow).collect();
        let start = plain.to_ascii_uppercase().find(CODE_PREFIX).ok_or_else(|| problem!("not-a-code"))?;
        let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !c.is_whitespace() && !"-_".contains(c);
        let mut code = String::new();
        // A code may be wrapped over lines or followed by words, so only its checksum says where it ends.
        for piece in plain[start + CODE_PREFIX.len()..]
            .split(is_foreign)
            .next()
            .unwrap_or("")
            .split_whitespace()
            .take(MOST_PIECES)
        {
            code.push_str(piece);
            let bytes = URL_SAFE_NO_PAD.decode(&code).unwrap_or_default();
            if let Some((body, sum)) = bytes.split_last_chunk::<3>()
                && crc32fast::hash(body).to_le_bytes().starts_with(sum)
                && !body.is_empty()
            {
                return Ok(Self::parse(&String::from_utf8_lossy(body)));
            }
        }
        Err(problem!("broken-code"))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.settings).finish();
        write!(out, "#/{}{}{query}", self.path, if query.is_empty() { "" } else { "?" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Address {
        Address::new("dice/play", draft(&[("roll", &"2D6+3 # 攻撃 & 100%=?"), ("x", &"")]))
    }

    #[test]
    fn links_and_codes_read_back() {
        assert_eq!(Address::pasted(&format!("見て file:///a/index.html{} どう？", sample())), Ok(sample()));
        assert_eq!(Address::pasted(&format!("コード：「{}」です", sample().code())), Ok(sample()));
        assert_eq!(Address::pasted(&format!("「https://a.example/{}」です。", sample())), Ok(sample()));
        assert_eq!(Address::pasted(&format!("(see <https://a.example/{}>).", sample())), Ok(sample()));
        let mut wrapped = sample().code();
        wrapped.insert(20, '\n');
        assert_eq!(Address::pasted(&format!("Try {wrapped} and tell me")), Ok(sample()));
    }

    #[test]
    fn a_cut_off_code_is_refused() {
        let code = sample().code();
        for length in CODE_PREFIX.len()..code.len() {
            assert_eq!(Address::pasted(&code[..length]).unwrap_err().code(), "broken-code");
        }
    }
}
