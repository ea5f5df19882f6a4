//! Data that travels in a link, after its `#`, which a browser sends to no server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::{deflate, inflate};

/// In bytes, once it is unpacked.
const LARGEST: usize = 256 << 10;

/// It has a checksum, so one that was cut short or mistyped is never read as another.
pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

pub fn unpack(packed: &str) -> Option<String> {
    let bytes =
        inflate::decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(packed).ok()?, LARGEST);
    String::from_utf8(bytes.ok()?).ok()
}

/// What follows each `name=` in any text, such as an e-mail, for as long as its signs are among these.
pub fn values<'a>(text: &'a str, name: &str, signs: &'a str) -> Vec<&'a str> {
    let value = |rest: &'a str| {
        // A mail filter wraps a link in one of its own, and escapes it.
        let rest = ["=", "%3D", "%3d"].iter().find_map(|it| rest.strip_prefix(it))?;
        rest.split(|it: char| !it.is_ascii_alphanumeric() && !signs.contains(it)).next()
    };
    text.split(name).skip(1).filter_map(value).collect()
}
