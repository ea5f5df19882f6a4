use crate::rules::{Color, Move, MoveKind, Piece, Position, Role, Wing};

/// A legal move of `position` in standard algebraic notation.
pub fn san(position: &Position, played: Move) -> String {
    let letter = |role| Piece::new(Color::White, role).letter();
    let takes = if played.captured.is_some() { "x" } else { "" };
    let Move { role, from, to, .. } = played;
    let mut text = match (played.kind, role) {
        (MoveKind::Castle(Wing::Kingside), _) => "O-O".to_owned(),
        (MoveKind::Castle(Wing::Queenside), _) => "O-O-O".to_owned(),
        (_, Role::Pawn) if played.captured.is_some() => format!("{}x{to}", from.file()),
        (_, Role::Pawn) => to.to_string(),
        _ => format!("{}{}{takes}{to}", letter(role), origin(position, played)),
    };
    if let Some(role) = played.promotion() {
        text.extend(['=', letter(role)]);
    }
    let after = position.after(played);
    if after.is_check() {
        text.push(if after.is_checkmate() { '#' } else { '+' });
    }
    text
}

/// As much of the start square as tells this piece from the others that could go there.
fn origin(position: &Position, Move { role, from, to, .. }: Move) -> String {
    let mut rivals = position.legal_moves();
    rivals.retain(|rival| rival.role == role && rival.to == to && rival.from != from);
    if rivals.is_empty() {
        String::new()
    } else if rivals.iter().all(|rival| rival.from.file() != from.file()) {
        from.file().to_string()
    } else if rivals.iter().all(|rival| rival.from.rank() != from.rank()) {
        from.rank().to_string()
    } else {
        from.to_string()
    }
}
