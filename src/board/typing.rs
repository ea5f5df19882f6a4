//! Answers that are typed rather than pointed at.

use super::{Controls, Input};
use crate::rules::written::read_square;
use crate::rules::{Attempt, PROMOTIONS, Piece, Role};
use crate::words::{Message, Words, msg};

impl Controls {
    /// What to type here.
    pub fn instructions(&self) -> Option<Message> {
        match self {
            Self::None | Self::Drawing | Self::Arranging(_) => None,
            Self::Moves { promoting: Some(_), .. } => Some(msg!("terminal-type-promotion")),
            Self::Moves { side, .. } => Some(msg!("terminal-type-move", color = *side)),
            Self::Squares { .. } => Some(msg!("terminal-type-squares")),
            Self::Tray { held, .. } => {
                held.map(|piece| msg!("terminal-type-place", piece = piece.name()))
            }
            Self::Writing => Some(msg!("terminal-type-written")),
            Self::Choices(_) => Some(msg!("terminal-type-choice")),
        }
    }

    /// What a line means here, if anything.
    pub fn read(&self, line: &str, words: &Words) -> Option<Vec<Input>> {
        let items = || line.split([' ', ',', ';']).filter(|item| !item.is_empty());
        let click = |text: &str| read_square(text).ok().map(Input::Click);
        match self {
            Self::None => None,
            Self::Drawing | Self::Arranging(_) => match line.split_at_checked(2)? {
                (square, "") => Some(vec![click(square)?]),
                (from, to) => Some(vec![Input::Move(Attempt::new(
                    read_square(from).ok()?,
                    read_square(to).ok()?,
                ))]),
            },
            Self::Moves { promoting: Some(pawn), .. }
                if let Some(role) = promotion(line, words) =>
            {
                Some(vec![Input::Move(Attempt { promotion: Some(role), ..*pawn })])
            }
            Self::Moves { .. } | Self::Writing => {
                Some(vec![Input::Type(line.to_owned(), words.letters())])
            }
            Self::Squares { .. } => items().map(click).collect(),
            Self::Tray { pieces, .. } => {
                let place = |item: &str| match click(item) {
                    Some(click) => Some(vec![click]),
                    None => Some(vec![
                        Input::Hold(in_tray(
                            words.letters().anglicise(words.letters().narrow(item).chars().next()?),
                            pieces,
                        )?),
                        click(words.letters().narrow(item).get(1..)?)?,
                    ]),
                };
                items().map(place).collect::<Option<Vec<_>>>().map(|inputs| inputs.concat())
            }
            Self::Choices(choices) => {
                let labels: Vec<String> =
                    choices.iter().map(|(label, _)| words.say(label)).collect();
                choice(line, &labels).map(|index| vec![Input::Choose(index)])
            }
        }
    }
}

fn promotion(line: &str, words: &Words) -> Option<Role> {
    let letters = words.letters().in_english(line);
    PROMOTIONS.into_iter().find(|&role| {
        role.to_string() == letters.to_lowercase()
            || words.say(&msg!("role", role = role)) == line.to_lowercase()
    })
}

/// A letter's case tells the colour only where the tray holds that piece in both.
fn in_tray(letter: char, tray: &[(Piece, usize)]) -> Option<Piece> {
    let typed = Piece::from_letter(letter)?;
    let alike = tray.iter().map(|&(piece, _)| piece).filter(|piece| piece.role == typed.role);
    alike.min_by_key(|&piece| piece != typed)
}

/// An answer by its words, its letter, or the start of its words where only one starts so.
fn choice(line: &str, labels: &[String]) -> Option<usize> {
    let typed = line.to_lowercase();
    let matching = |test: &dyn Fn(&str) -> bool| {
        let found: Vec<usize> =
            (0..labels.len()).filter(|&i| test(&labels[i].to_lowercase())).collect();
        found.first().copied().filter(|_| found.len() == 1)
    };
    let by_letter =
        || ('a'..='z').take(labels.len()).position(|letter| typed == letter.to_string());
    let by_number =
        || typed.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < labels.len());
    let has_numbers = labels.iter().any(|label| label.starts_with(|c: char| c.is_ascii_digit()));
    matching(&|label| label == typed)
        .or_else(by_letter)
        .or_else(|| by_number().filter(|_| !has_numbers))
        .or_else(|| matching(&|label| label.starts_with(&typed)))
}
