//! The letters by which other languages name the pieces.

/// One language's letters for king, queen, rook, bishop and knight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Alphabet(&'static str);

const ENGLISH: Alphabet = Alphabet("KQRBN");

/// German and Nordic, Spanish and Italian, French, Portuguese, Dutch, Polish, Czech, Hungarian.
const FOREIGN: [&str; 8] = ["KDTLS", "RDTAC", "RDTFC", "RDTBC", "KDTLP", "KHWGS", "KDVSJ", "KVBFH"];

impl Alphabet {
    /// Those that have every piece letter of these moves, or else English.
    pub fn fitting<'a>(moves: impl Iterator<Item = &'a str> + Clone) -> Vec<Self> {
        let fits = |alphabet: &Self| moves.clone().all(|text| alphabet.translate(text).is_ok());
        let foreign: Vec<Self> = FOREIGN.map(Self).into_iter().filter(fits).collect();
        if foreign.is_empty() || fits(&ENGLISH) { vec![ENGLISH] } else { foreign }
    }

    pub fn foreign_letters(self) -> Option<&'static str> {
        (self != ENGLISH).then_some(self.0)
    }

    /// The move with English letters, or the letter that this alphabet lacks.
    pub fn translate(self, text: &str) -> Result<String, char> {
        // In `EXD5` a capital says nothing about pieces, and no language has a piece `E` or `O`.
        let has_cases = text.contains(|c: char| c.is_ascii_lowercase());
        let english = |letter: char| match self.0.find(letter) {
            _ if !has_cases || !letter.is_ascii_uppercase() || "EOX".contains(letter) => Ok(letter),
            Some(index) => Ok(char::from(ENGLISH.0.as_bytes()[index])),
            None => Err(letter),
        };
        let is_move = text.contains(|c: char| c.is_ascii_digit());
        if is_move { text.chars().map(english).collect() } else { Ok(text.to_owned()) }
    }
}
