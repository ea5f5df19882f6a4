/// A language's letters for the king, queen, rook, bishop and knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters([char; 5]);

impl Letters {
    pub const ENGLISH: Self = Self(['K', 'Q', 'R', 'B', 'N']);

    pub(super) fn read(text: &str) -> Option<Self> {
        Vec::from_iter(text.chars()).try_into().ok().map(Self)
    }

    /// Anything but an English capital for a piece is left as it is.
    pub fn localise(self, letter: char) -> char {
        Self::ENGLISH.0.iter().position(|&it| it == letter).map_or(letter, |index| self.0[index])
    }

    /// Keeps the case. English letters that mean nothing else here are thus understood too.
    pub fn anglicise(self, letter: char) -> char {
        match self.0.iter().position(|it| it.eq_ignore_ascii_case(&letter)) {
            Some(index) if letter.is_uppercase() => Self::ENGLISH.0[index],
            Some(index) => Self::ENGLISH.0[index].to_ascii_lowercase(),
            None => letter,
        }
    }
}
