//! King and pawn against king, decided by tables that are made on first use.

use std::sync::OnceLock;

use cozy_chess::get_king_moves;

use super::trio::Trio;
use crate::rules::{Color, Move, Ply, Position, Rank, Role, Square, steps};

/// No pawn that can be promoted takes longer.
const LONGEST: u8 = 19;

/// By the square of the pawn, which is taken to be White's.
static TABLES: [OnceLock<Table>; Square::NUM] = [const { OnceLock::new() }; Square::NUM];

/// A king and a pawn against a king, or what the pawn has become.
#[derive(Clone, Copy)]
pub struct PawnEnding {
    position: Position,
    /// As if the pawn were White's.
    trio: Trio,
    /// The pawn's side.
    pub owner: Color,
}

/// The owner's moves until a promotion that wins, by his king's square and then the other's.
struct Table {
    owner_to_move: Distances,
    defender_to_move: Distances,
}

type Distances = Vec<[Option<u8>; Square::NUM]>;

impl PawnEnding {
    pub fn of(position: &Position) -> Option<Self> {
        let board = position.placement();
        let only = board.among(board.occupied() - board.role(Role::King)).next()?;
        let owner = only.piece.color;
        let [king, piece, prey] =
            [board.king(owner)?, only.square, board.king(!owner)?].map(|it| it.relative_to(owner));
        let trio = Trio { role: only.piece.role, king, piece, prey };
        (board.occupied().len() == 3).then_some(Self { position: *position, trio, owner })
    }

    pub fn is_won(self) -> bool {
        self.distance().is_some()
    }

    /// The first move and the length of the quickest way to promote and win, for the side to move.
    pub fn shortest(self) -> Option<(Move, usize)> {
        let way = |played| Some((played, Self::of(&self.position.after(played))?.distance()?));
        let moves = self.position.legal_moves().into_iter();
        let (first, rest) = moves.filter_map(way).min_by_key(|&(played, rest)| {
            (rest, played.promotion() != Some(Role::Queen), played.role)
        })?;
        (self.position.turn() == self.owner && self.trio.role == Role::Pawn)
            .then_some((first, usize::from(rest) + 1))
    }

    /// Whether the lone king, were he to move, could catch a pawn that runs by itself.
    pub fn is_in_the_square(self) -> bool {
        let Trio { piece, prey, .. } = self.trio;
        let goal = Square::new(piece.file(), Rank::Eighth);
        steps(prey, goal) <= steps(piece, goal).min(5) + 1
    }

    fn distance(self) -> Option<u8> {
        let (trio, owner_moves) = (self.trio, self.position.turn() == self.owner);
        match trio.role {
            Role::Pawn if owner_moves => read(&table(trio.piece).owner_to_move, trio),
            Role::Pawn => read(&table(trio.piece).defender_to_move, trio),
            Role::Queen | Role::Rook => (owner_moves || is_safely_promoted(trio)).then_some(0),
            Role::Knight | Role::Bishop | Role::King => None,
        }
    }
}

/// Whether a king's move leaves the two facing on a file or a rank, with one square between.
pub fn takes_the_opposition(ply: Ply) -> bool {
    let Move { role, to, .. } = ply.played;
    let faces = |other: Square| {
        steps(to, other) == 2 && (to.file() == other.file() || to.rank() == other.rank())
    };
    role == Role::King && ply.before.placement().king(!ply.mover()).is_some_and(faces)
}

fn table(pawn: Square) -> &'static Table {
    TABLES[pawn as usize].get_or_init(|| Table::new(pawn))
}

fn read(distances: &Distances, trio: Trio) -> Option<u8> {
    distances[trio.king as usize][trio.prey as usize]
}

/// The lone king, who is to move, can neither capture the new piece nor is stalemated.
fn is_safely_promoted(trio: Trio) -> bool {
    !trio.is_loose() && (trio.is_check() || !trio.escapes().is_empty())
}

/// How far off the win is after the better of the pawn's moves.
fn after_a_push(trio: Trio) -> Option<u8> {
    let is_free = |square: &Square| ![trio.king, trio.prey].contains(square);
    let next = trio.piece.try_offset(0, 1).filter(is_free)?;
    if next.rank() == Rank::Eighth {
        let wins = |role| is_safely_promoted(Trio { role, piece: next, ..trio });
        return (wins(Role::Queen) || wins(Role::Rook)).then_some(0);
    }
    let double = next.try_offset(0, 1).filter(|it| next.rank() == Rank::Third && is_free(it));
    [next].into_iter().chain(double).filter_map(|to| read(&table(to).defender_to_move, trio)).min()
}

impl Table {
    fn new(piece: Square) -> Self {
        let unknown = vec![[None; Square::NUM]; Square::NUM];
        let mut table = Self { owner_to_move: unknown.clone(), defender_to_move: unknown };
        let with_king = |king| Square::ALL.map(|prey| Trio { role: Role::Pawn, king, piece, prey });
        let all = Square::ALL.into_iter().flat_map(with_king).filter(|it| it.is_possible());
        let mut owners = Vec::from_iter(
            all.clone().filter(|it| !it.is_check()).map(|it| (it, after_a_push(it))),
        );
        let mut defenders = Vec::from_iter(all.filter(|it| !it.escapes().is_empty()));
        for moves in 1..=LONGEST {
            owners.retain(|&(trio, pushed)| {
                let stepped = |king| read(&table.defender_to_move, Trio { king, ..trio });
                let steps = get_king_moves(trio.king).into_iter().map(stepped);
                let wins = steps.chain([pushed]).any(|rest| rest == Some(moves - 1));
                table.owner_to_move[trio.king as usize][trio.prey as usize] = wins.then_some(moves);
                !wins
            });
            defenders.retain(|&trio| {
                let is_won = |prey| read(&table.owner_to_move, Trio { prey, ..trio }).is_some();
                let loses = trio.escapes().into_iter().all(is_won);
                table.defender_to_move[trio.king as usize][trio.prey as usize] =
                    loses.then_some(moves);
                !loses
            });
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn as_many_positions_are_won_as_the_published_tables_have() {
        let tables = || Square::ALL[8..56].iter().map(|&pawn| table(pawn));
        let won = |it: &Distances| it.iter().flatten().flatten().count();
        assert_eq!(tables().map(|it| won(&it.owner_to_move)).sum::<usize>(), 124_960);
        assert_eq!(tables().map(|it| won(&it.defender_to_move)).sum::<usize>(), 97_604);
    }
}
