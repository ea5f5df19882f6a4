//! Near-identical games in which castling is allowed, and is not for exactly one reason.

use cozy_chess::get_between_rays;

use crate::drill::edit::{introduce, replay};
use crate::drill::player::Style;
use crate::drill::positions::{Size, is_calm, quiet_moves};
use crate::drill::{Brief, Difficulty, require};
use crate::rules::{Attempt, BitBoard, Castling, File, Game, Move, Piece, Position, Rank, Role};
use crate::rules::{Setup, Square, Wing, distance, judge};
use crate::skill::Skill;

/// Two games that look alike, of which only one allows castling.
pub struct Scenes {
    pub wing: Wing,
    pub allowed: Game,
    pub refused: Game,
}

/// On how many wings the king and rook must be ready to castle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wings {
    /// The other wing may be in any state.
    One,
    Both,
}

/// What makes a legal castling look illegal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scare {
    RookAttacked,
    RookCrossesAttack,
    CheckedEarlier,
}

pub fn scenes(brief: &mut Brief, wings: Wings) -> Option<Scenes> {
    let scare =
        brief.one_of([Scare::RookAttacked, Scare::RookCrossesAttack, Scare::CheckedEarlier]);
    let is_scare = brief.skill == Skill::CastleStillAllowed;
    let is_hard_block = brief.skill == Skill::CastleBlocked && brief.difficulty == Difficulty::Hard;
    let wing = if is_hard_block || (is_scare && scare == Scare::RookCrossesAttack) {
        Wing::Queenside
    } else {
        brief.one_of(Wing::ALL)
    };
    let castling = wing.castling(brief.us);
    let setup = ready_to_castle(brief, wing, wings)?;
    let (allowed, refused) = match brief.skill {
        Skill::CastleKingMoved => there_and_back(brief, setup, castling, castling.king_from)?,
        Skill::CastleRookMoved => there_and_back(brief, setup, castling, castling.rook_from)?,
        Skill::CastleBlocked => blocked(brief, setup, castling)?,
        Skill::CastleOutOfCheck if brief.variation % 4 < 2 => checked(brief, setup, castling)?,
        Skill::CastleOutOfCheck => attacked(brief, setup, castling, castling.king_from, None)?,
        Skill::CastleThroughCheck => attacked(brief, setup, castling, castling.rook_to, None)?,
        Skill::CastleIntoCheck => attacked(brief, setup, castling, castling.king_to, None)?,
        Skill::CastleStillAllowed if scare == Scare::CheckedEarlier => {
            checked(brief, setup, castling)?
        }
        Skill::CastleStillAllowed => {
            let decoy = if scare == Scare::RookAttacked {
                castling.rook_from
            } else {
                brief.at(Square::B1)
            };
            let target = brief.pick([castling.rook_to, castling.king_to])?;
            attacked(brief, setup, castling, target, Some(decoy))?
        }
        // A skill with no scene of its own gets no drill, rather than another skill's.
        _ => return None,
    };
    require(
        judge(&allowed, castling.attempt()).is_ok() && judge(&refused, castling.attempt()).is_err(),
    )?;
    Some(Scenes { wing, allowed, refused })
}

/// A position in which we could castle, if it were not their turn.
pub fn ready_to_castle(brief: &mut Brief, wing: Wing, wings: Wings) -> Option<Setup> {
    let us = brief.us;
    let needed = if wings == Wings::Both { &Wing::ALL[..] } else { &[wing] };
    let mut setup = Setup { turn: !us, ..brief.opening(Style::Uncastled(us))? };
    let board = &mut setup.placement;
    let mut rooks = BitBoard::EMPTY;
    for castling in needed.iter().map(|wing| wing.castling(us)) {
        rooks |= castling.rook_from.bitboard();
        for sleeper in board.among(get_between_rays(castling.king_from, castling.rook_from)) {
            board.clear(sleeper.square);
            let posts = sleeper.attacks(board.occupied()) - Rank::First.relative_to(us).bitboard();
            brief.settle(board, sleeper.piece, posts);
        }
    }
    // Some files must be open for anything to reach the first rank.
    let size = brief.usual_size();
    let pawn_files = *size.pawn_files.start().min(&5)..=*size.pawn_files.end().min(&7);
    brief.thin(board, Size { pawn_files, ..size }, rooks);
    let waited = Game::new(replay(setup, &[])?.position().pass()?);
    let can_castle = |wing: &Wing| judge(&waited, wing.castling(us).attempt()).is_ok();
    require(needed.iter().all(can_castle) && is_calm(waited.position()))?;
    Some(setup)
}

/// The squares of the king's walk that the other side attacks.
fn dangers(position: &Position, castling: Castling) -> Vec<Square> {
    let walk = [castling.king_from, castling.rook_to, castling.king_to];
    walk.into_iter().filter(|&square| is_attacked(position, square)).collect()
}

fn is_attacked(position: &Position, square: Square) -> bool {
    !position.placement().attackers(square, !position.turn()).is_empty()
}

/// One of their pieces moves to attack `target`, or else near by, perhaps to attack `decoy`.
fn attacked(
    brief: &mut Brief,
    setup: Setup,
    castling: Castling,
    target: Square,
    decoy: Option<Square>,
) -> Option<(Game, Game)> {
    let position = setup.check().ok()?;
    let moves = brief.shuffled(quiet_moves(&position));
    let difficulty = brief.difficulty;
    let twins = |&attack: &Move| {
        // An attack straight down a file is the one that everybody sees.
        let is_plain = attack.to.file() == target.file();
        require(difficulty.select(attack.role != Role::Knight, true, !is_plain))?;
        require(dangers(&position.after(attack), castling) == [target])?;
        let is_harmless = |other: &&Move| {
            let then = position.after(**other);
            other.from == attack.from
                && dangers(&then, castling).is_empty()
                && decoy.is_none_or(|square| is_attacked(&then, square))
        };
        let harmless =
            moves.iter().filter(is_harmless).min_by_key(|m| distance(m.to, attack.to))?;
        replay(setup, &[harmless.attempt()]).zip(replay(setup, &[attack.attempt()]))
    };
    let (mut allowed, mut refused) = moves.iter().find_map(twins)?;
    // In a hard one, the last move no longer points at the attacker.
    if difficulty == Difficulty::Hard && target != castling.king_from {
        let home = Rank::First.relative_to(brief.us).bitboard();
        for _ in 0..2 {
            let attacker = refused.plies().first()?.played.to.bitboard();
            let waiting = brief.waiting_move(refused.position(), home | attacker)?;
            allowed.play(judge(&allowed, waiting.attempt()).ok()?);
            refused.play(waiting);
        }
        require(dangers(refused.position(), castling) == [target])?;
    }
    Some((allowed, refused))
}

/// They give check. In the allowed game it has since been blocked.
fn checked(brief: &mut Brief, setup: Setup, castling: Castling) -> Option<(Game, Game)> {
    let position = setup.check().ok()?;
    let is_only_check = |m: &Move| dangers(&position.after(*m), castling) == [castling.king_from];
    let check = brief.pick(quiet_moves(&position).into_iter().filter(is_only_check))?;
    let refused = replay(setup, &[check.attempt()])?;
    let mut allowed = refused.clone();
    let home = Rank::First.relative_to(brief.us).bitboard();
    allowed.play(brief.waiting_move(allowed.position(), home)?);
    allowed.play(brief.waiting_move(allowed.position(), home)?);
    Some((allowed, refused))
}

/// The piece on `square` leaves and comes back. In the allowed game, another piece does.
fn there_and_back(
    brief: &mut Brief,
    setup: Setup,
    castling: Castling,
    square: Square,
) -> Option<(Game, Game)> {
    let setup = Setup { turn: brief.us, ..setup };
    let moves = brief.shuffled(quiet_moves(&setup.check().ok()?));
    let guilty = moves.iter().find(|played| played.from == square)?;
    let mut refused = replay(setup, &[guilty.attempt()])?;
    let first = brief.waiting_move(refused.position(), BitBoard::EMPTY)?;
    refused.play(first);
    refused.play(judge(&refused, Attempt::new(guilty.to, guilty.from)).ok()?);
    let second = brief.waiting_move(refused.position(), first.from.bitboard())?;
    refused.play(second);
    require(dangers(refused.position(), castling).is_empty())?;

    // The other rook is the best look-alike, and too good for an easy one.
    let is_innocent = |m: &&Move| ![castling.king_from, castling.rook_from].contains(&m.from);
    let wants_rook = brief.difficulty > Difficulty::Easy;
    let innocent =
        moves.iter().filter(is_innocent).min_by_key(|m| (m.role == Role::Rook) != wants_rook)?;
    require(brief.difficulty < Difficulty::Hard || innocent.role == Role::Rook)?;
    let back = Attempt::new(innocent.to, innocent.from);
    Some((replay(setup, &[innocent.attempt(), first.attempt(), back, second.attempt()])?, refused))
}

/// A piece still stands on its starting square. In the allowed game it has come out.
fn blocked(brief: &mut Brief, mut setup: Setup, castling: Castling) -> Option<(Game, Game)> {
    let between = get_between_rays(castling.king_from, castling.rook_from);
    // The knight's square on the queenside is the one that the king never crosses.
    let overlooked = File::B.bitboard();
    let square =
        brief.pick(brief.by_difficulty(between - overlooked, between, between & overlooked))?;
    let role = match square.file() {
        File::B | File::G => Role::Knight,
        File::C | File::F => Role::Bishop,
        _ => Role::Queen,
    };
    introduce(&mut setup.placement, Piece::new(brief.us, role).on(square))?;
    let last = brief.waiting_move(&setup.check().ok()?, BitBoard::EMPTY)?;
    let refused = replay(setup, &[last.attempt()])?;
    let allowed = brief.nudge(&refused, square, |game| judge(game, castling.attempt()).is_ok())?;
    Some((allowed, refused))
}
