/// A language's letters for the king, queen, rook, bishop and knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters {
    /// A capital, and the small letter after it where there is one, as in Russian's «Кр».
    written: [(char, Option<char>); 5],
    /// One ASCII capital that stands for each, which is all that the readers of moves know.
    narrow: [char; 5],
}

impl Letters {
    pub const ENGLISH: Self = Self {
        written: [('K', None), ('Q', None), ('R', None), ('B', None), ('N', None)],
        narrow: ['K', 'Q', 'R', 'B', 'N'],
    };

    /// Of a text such as `KQRBN` or `КрФЛСК`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (mut signs, mut written) = (text.chars().peekable(), Vec::new());
        while let Some(capital) = signs.next() {
            written.push((capital, signs.next_if(|it| it.is_lowercase())));
        }
        let written: [_; 5] = written.try_into().ok()?;
        let is_free = |letter: &char| !written.contains(&(*letter, None));
        let mut spare = "YZWUM".chars().filter(is_free);
        let narrow = std::array::from_fn(|index| match written[index] {
            (letter, None) if letter.is_ascii() => letter,
            _ => Some(Self::ENGLISH.narrow[index])
                .filter(is_free)
                .or_else(|| spare.next())
                .unwrap_or('?'),
        });
        Some(Self { written, narrow })
    }

    /// As the language writes it. Anything but an English capital for a piece is left as it is.
    pub fn spell(self, letter: char) -> String {
        let (first, second) =
            Self::index(letter).map_or((letter, None), |index| self.written[index]);
        [first].into_iter().chain(second).collect()
    }

    /// What has been typed, with one ASCII letter for each piece. The next two work on such a text.
    pub fn narrow(self, text: &str) -> String {
        let mut all = Self::ENGLISH.narrow.map(|it| (self.spell(it), self.localise(it)));
        all.sort_by_key(|(written, _)| std::cmp::Reverse(written.chars().count()));
        all.iter().filter(|(written, _)| written.len() > 1).fold(
            text.to_owned(),
            |text, (written, narrow)| {
                let (capital, small) =
                    (narrow.to_string(), narrow.to_ascii_lowercase().to_string());
                text.replace(written, &capital)
                    .replace(&written.to_uppercase(), &capital)
                    .replace(&written.to_lowercase(), &small)
            },
        )
    }

    /// Anything but an English capital for a piece is left as it is.
    pub fn localise(self, letter: char) -> char {
        Self::index(letter).map_or(letter, |index| self.narrow[index])
    }

    /// Keeps the case. English letters that mean nothing else here are thus understood too.
    pub fn anglicise(self, letter: char) -> char {
        match self.narrow.iter().position(|it| it.eq_ignore_ascii_case(&letter)) {
            Some(index) if letter.is_uppercase() => Self::ENGLISH.narrow[index],
            Some(index) => Self::ENGLISH.narrow[index].to_ascii_lowercase(),
            None => letter,
        }
    }

    /// All of what has been typed, for a text that has only piece letters and squares.
    pub fn in_english(self, text: &str) -> String {
        self.narrow(text).chars().map(|letter| self.anglicise(letter)).collect()
    }

    fn index(english: char) -> Option<usize> {
        Self::ENGLISH.narrow.iter().position(|&it| it == english)
    }
}
