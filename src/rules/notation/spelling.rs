//! A written move, explained sign by sign.

use crate::rules::{MoveKind, Ply, Role};
use crate::words::{Message, msg};

impl Ply {
    /// "Nxe5+: N is the knight, x is a capture, ..."
    pub fn spelling(self) -> Message {
        let (played, text) = (self.played, self.san());
        let is_told_apart = played.role != Role::Pawn
            && text.trim_end_matches(['+', '#']).replace('x', "").len() > 3;
        let parts = [
            Some(match played.kind {
                MoveKind::Castle(wing) => msg!("spelling-castle", wing = wing),
                _ if played.role == Role::Pawn && played.captured.is_some() => {
                    msg!(
                        "spelling-pawn-capture",
                        file = played.from.file().to_string(),
                        to = played.to
                    )
                }
                _ if played.role == Role::Pawn => msg!("spelling-pawn", to = played.to),
                _ => msg!(
                    "spelling-piece",
                    letter = Message::Notation(text[..1].to_owned()),
                    role = played.role,
                    to = played.to
                ),
            }),
            (is_told_apart && played.kind == MoveKind::Plain)
                .then(|| msg!("spelling-origin", from = played.from)),
            played.captured.map(|_| msg!("spelling-capture")),
            played.promotion().map(|role| msg!("spelling-promotion", role = role)),
            text.ends_with('+').then(|| msg!("spelling-check")),
            text.ends_with('#').then(|| msg!("spelling-mate")),
        ];
        Message::Joined(parts.into_iter().flatten().collect())
    }
}
