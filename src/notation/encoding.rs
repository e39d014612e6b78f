//! The encoding of text that is not in UTF-8. It is always named, and never guessed.

use std::fmt;
use std::str::FromStr;

/// An encoding, parsed from any label that browsers know, such as `gbk` or `shift_jis`.
///
/// ```
/// let gbk: queens::notation::Encoding = "gb2312".parse()?;
/// assert_eq!(gbk.decode(b"\xb9\xb292"), "共92");
/// # Ok::<(), queens::notation::UnknownEncoding>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// Its standard name, such as `GBK`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// `bytes` as text. A byte-order mark overrules the encoding.
    pub fn decode(self, bytes: &[u8]) -> String {
        self.0.decode(bytes).0.into_owned()
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The text is not the name of an [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no encoding has that name; try gbk, big5, shift_jis, euc-kr, windows-1252 or utf-16le")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or(UnknownEncoding)
    }
}
