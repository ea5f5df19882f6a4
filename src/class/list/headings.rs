//! What the headings of a class list mean, in the languages of the program and a few of their neighbours.

use crate::words::plain_words;

/// What a column holds, by its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    GivenName,
    Surname,
    /// The whole name, or else the given one, where another column has the surname.
    Name,
    Other,
}

const GIVEN: &str = "first firstname forename forenames given preferred pila vorname prenom";
const SURNAME: &str = "surname surnames last lastname family apellido apellidos nachname nom";
const NAME: &str = "name names fullname nombre nombres pupil pupils student students learner child \
    alumno alumna alumnos alumnas alumnado estudiante estudiantes";
/// These say nothing by themselves.
const FILLERS: &str = "full legal and s of completo y de del la el a primer segundo";
/// Any of these makes it something else than the pupil's name, as in "Parent's name".
const OTHER: &str = "id no nr num number numero n email e mail correo class clase curso grupo group year grade form \
    dob birth date fecha nacimiento age edad gender sex sexo genero parent guardian teacher tutor padre madre \
    phone telefono address direccion user username usuario school middle notes house upn";

impl Heading {
    /// `None` where the text has a word that no heading has.
    pub fn of(text: &str) -> Option<Self> {
        let mut words = plain_words(text);
        // "Apellido 1" is a heading, and "Pupil 1" is a pupil.
        words.retain(|word| {
            !(text.to_lowercase().contains("apellido") && ["1", "2"].contains(&word.as_str()))
        });
        let is_in = |list: &str, word: &String| list.split(' ').any(|it| it == word);
        let has = |list| words.iter().any(|word| is_in(list, word));
        let is_known =
            |word| [GIVEN, SURNAME, NAME, FILLERS, OTHER].iter().any(|list| is_in(list, word));
        let has_both =
            has(GIVEN) || words.iter().any(|it| it.starts_with("nombre")) || text.contains(',');
        match (has(SURNAME), has(GIVEN)) {
            _ if !words.iter().all(is_known) => None,
            _ if has(OTHER) || text.trim() == "#" => Some(Self::Other),
            (true, _) if has_both => Some(Self::Name),
            (true, _) => Some(Self::Surname),
            (_, true) => Some(Self::GivenName),
            _ => has(NAME).then_some(Self::Name),
        }
    }
}

/// The columns that make a name, in the order in which it is said.
pub fn name_columns(headings: &[String]) -> Vec<usize> {
    let of = |wanted| {
        (0..headings.len()).filter(move |&index| Heading::of(&headings[index]) == Some(wanted))
    };
    let first = of(Heading::GivenName).next().or(of(Heading::Name).next());
    // In Spanish a person has two surnames, which may have a column each.
    let is_second = |index: &usize| headings[*index].to_lowercase().contains("apellido");
    let surnames =
        of(Heading::Surname).take(1).chain(of(Heading::Surname).skip(1).filter(is_second));
    first.into_iter().chain(surnames).collect()
}
