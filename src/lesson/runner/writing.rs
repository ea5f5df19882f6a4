//! Writing down the move that was just played.

use super::activity::Activity;
use crate::board::{Controls, Effort, HintLevel, Input, Mark, Reaction, Scene, Tone, Verdict};
use crate::rules::{DASHES, MoveKind, Ply, Role};
use crate::skill::Skill;
use crate::words::{Letters, Message, msg};

/// The Laws let a player leave these out.
const OPTIONAL: [char; 4] = ['x', '+', '#', '='];

/// A step that is done by typing a move in notation.
#[derive(Clone)]
pub struct Writing(pub Ply);

impl Writing {
    fn judge(&self, typed: &str) -> Reaction {
        let Self(ply) = *self;
        let (truth, mut missing) = (ply.san(), Vec::new());
        let mut rest = typed.chars().peekable();
        for sign in truth.chars() {
            missing.extend(rest.next_if_eq(&sign).is_none().then_some(sign));
        }
        if rest.next().is_some() || !missing.iter().all(|sign| OPTIONAL.contains(sign)) {
            Reaction::miss(self.fault(typed).then([msg!("try-again")]), None)
        } else if missing.is_empty() {
            Reaction::accepted(Verdict::Solved(Effort::AtPar), Vec::new())
        } else {
            let advice = msg!("write-in-full", san = Message::Notation(truth));
            Reaction::accepted(Verdict::Solved(Effort::RightButPoor), vec![advice, ply.spelling()])
        }
    }

    /// The first thing that is wrong, from the left.
    fn fault(&self, typed: &str) -> Message {
        let (played, truth) = (self.0.played, self.0.san());
        let (role, bare) = (played.role, |text: &str| text.replace(OPTIONAL, ""));
        let is_pawn = role == Role::Pawn;
        if matches!(played.kind, MoveKind::Castle(_)) && bare(typed) != bare(&truth) {
            msg!("write-castling")
        } else if is_pawn && typed.starts_with(char::is_uppercase) {
            msg!("write-pawn")
        } else if !is_pawn && !typed.starts_with(&truth[..1]) {
            msg!("write-piece", role = role, letter = Message::Notation(truth[..1].to_owned()))
        } else if !typed.contains(&played.to.to_string()) && !truth.starts_with('O') {
            msg!("write-square", role = role)
        } else if typed.contains('x') && played.captured.is_none() {
            msg!("write-no-capture")
        } else if bare(typed) == bare(&truth) {
            msg!("write-check-sign")
        } else if played.promotion().is_some() && bare(typed).pop() != bare(&truth).pop() {
            msg!("write-promotion")
        } else if is_pawn && played.captured.is_some() {
            msg!("write-pawn-capture")
        } else if !is_pawn && bare(&truth).len() > "Nf3".len() {
            msg!("write-which", role = role)
        } else {
            msg!("write-shorter")
        }
    }
}

/// With English letters, and without a move's number or the ways in which keyboards differ.
fn tidied(text: &str, letters: Letters) -> String {
    let text = letters.narrow(text).replace("e.p.", "").replace("++", "#");
    let text = text.rsplit('.').next().unwrap_or_default().trim_end_matches(['!', '?', ' ']);
    let standard = |sign: char| match sign {
        '0' | 'o' => 'O',
        '×' | ':' | 'X' => 'x',
        _ if DASHES.contains(&sign) => '-',
        _ if sign.is_uppercase() => letters.anglicise(sign),
        _ => sign,
    };
    text.chars().filter(|sign| !sign.is_whitespace()).map(standard).collect()
}

impl Activity for Writing {
    fn scene(&self) -> Scene {
        let Ply { before, played } = self.0;
        Scene::after(&before, played).marked([Mark::of_move(played, Tone::Guide)])
    }

    fn controls(&self) -> Controls {
        Controls::Writing
    }

    fn input(&mut self, input: Input) -> Option<Reaction> {
        Some(match input {
            Input::Type(text, letters) if !text.trim().is_empty() => {
                self.judge(&tidied(&text, letters))
            }
            _ => Reaction::note(msg!("terminal-type-written")),
        })
    }

    fn right_input(&self) -> Option<Input> {
        Some(Input::Type(self.0.san(), Letters::ENGLISH))
    }

    fn hint(&mut self, level: HintLevel) -> Reaction {
        Reaction::hint(match level {
            HintLevel::Idea => Skill::Notation.rule(),
            HintLevel::Piece => self.0.spelling(),
            HintLevel::Answer => msg!("hint-answer", answer = Message::Notation(self.0.san())),
        })
    }

    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }
}
