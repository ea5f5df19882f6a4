//! Every kind of drill.

mod castling;
mod castling_scenes;
mod check;
mod en_passant;
mod legality;
mod mate;
mod motifs;
mod pieces;
mod promotion;
mod tactics;
mod vision;
mod whole_games;
mod young;

use std::ops::RangeInclusive;

use super::Difficulty::{self, Easy, Hard, Medium};
use super::{Brief, Topic};
use crate::lesson::Step;
use crate::skill::Skill::{self, *};

/// One way to make drills, with the topic and the skills that it serves.
pub struct Recipe {
    pub topic: Topic,
    /// It can make a drill on any one of these.
    pub skills: &'static [Skill],
    pub difficulties: RangeInclusive<Difficulty>,
    pub make: Make,
    /// It asks whether a move is allowed, or how the game stands, and so gives no theme away.
    pub is_question: bool,
}

/// One try at a drill, or at twins: two near-identical drills with different answers.
/// Making both ensures that only the rule tells a yes from a no.
type Make = fn(&mut Brief) -> Option<Vec<Step>>;

const fn recipe(topic: Topic, skills: &'static [Skill], make: Make) -> Recipe {
    Recipe { topic, skills, difficulties: Easy..=Hard, make, is_question: false }
}

const fn question(topic: Topic, skills: &'static [Skill], make: Make) -> Recipe {
    Recipe { is_question: true, ..recipe(topic, skills, make) }
}

impl Recipe {
    const fn at(self, difficulties: RangeInclusive<Difficulty>) -> Self {
        Self { difficulties, ..self }
    }
}

const CONDITIONS: &[Skill] = &[
    CastleKingMoved,
    CastleRookMoved,
    CastleBlocked,
    CastleOutOfCheck,
    CastleThroughCheck,
    CastleIntoCheck,
];
const ON_ONE_WING: &[Skill] =
    &[CastleRookMoved, CastleBlocked, CastleThroughCheck, CastleIntoCheck];
const MOVES: &[Skill] = &[RookMoves, BishopMoves, QueenMoves, KingMoves, KnightMoves];
const PAWNS_AND_PATHS: &[Skill] = &[PawnMoves, PawnCaptures, BlockedPaths];

/// For a young child, these take the place of the others on their skills.
pub static YOUNG_RECIPES: &[Recipe] = &[
    recipe(
        Topic::Pieces,
        &[RookMoves, BishopMoves, QueenMoves, KnightMoves, PawnMoves],
        young::collect,
    ),
    recipe(
        Topic::Pieces,
        &[RookMoves, BishopMoves, QueenMoves, KnightMoves, PawnCaptures],
        young::capture,
    ),
    recipe(Topic::Pieces, &[KingMoves], young::maze),
];

/// A topic uses each of its lines once before any again, so a line that is repeated comes more often.
pub static RECIPES: &[Recipe] = &[
    recipe(Topic::Castling, &[Castling], castling::castle).at(Easy..=Medium),
    recipe(Topic::Castling, ON_ONE_WING, castling::castle_where_allowed).at(Medium..=Hard),
    question(Topic::Castling, CONDITIONS, castling::is_it_legal),
    question(Topic::Castling, CONDITIONS, castling::is_it_legal),
    question(Topic::Castling, &[CastleStillAllowed], castling::is_it_legal).at(Medium..=Hard),
    question(Topic::Castling, &[CastleStillAllowed], castling::is_it_legal).at(Hard..=Hard),
    recipe(Topic::Castling, CONDITIONS, castling::which_wing).at(Medium..=Hard),
    recipe(Topic::Castling, CONDITIONS, castling::why_not),
    recipe(Topic::EnPassant, &[EnPassant], en_passant::capture),
    recipe(Topic::EnPassant, &[EnPassant], en_passant::decisive).at(Medium..=Hard),
    question(Topic::EnPassant, &[EnPassantTooLate], en_passant::too_late),
    question(Topic::EnPassant, &[EnPassantSingleStep], en_passant::single_steps),
    question(Topic::EnPassant, &[EnPassantPinned], en_passant::pinned),
    recipe(Topic::Promotion, &[Promotion], promotion::promote),
    question(Topic::Promotion, &[PromotionBlocked], promotion::blocked),
    recipe(Topic::Promotion, &[PromotionChoice], promotion::with_mate),
    recipe(Topic::Promotion, &[PromotionChoice], promotion::knight_fork).at(Medium..=Hard),
    recipe(Topic::Promotion, &[PromotionChoice], promotion::without_stalemate),
    recipe(Topic::Check, &[Check], check::give),
    recipe(Topic::Check, &[Check], check::give),
    recipe(Topic::Check, &[EscapingCheck], check::escape),
    recipe(Topic::Check, &[EscapingCheck], check::escape),
    question(Topic::Check, &[EscapingCheck, KingSafety, PinnedPieces], check::is_it_legal),
    question(Topic::Check, &[KingSafety, PinnedPieces], check::is_it_legal),
    question(Topic::MateOrStalemate, &[Checkmate], mate::mate_or_check),
    question(Topic::MateOrStalemate, &[Checkmate], mate::mate_or_check),
    question(Topic::MateOrStalemate, &[Stalemate], mate::stalemate_or_not),
    question(Topic::MateOrStalemate, &[Stalemate], mate::stalemate_or_not),
    recipe(Topic::MateInOne, &[MateInOne], mate::in_one),
    recipe(Topic::MateInTwo, &[MateInTwo], mate::in_two),
    recipe(Topic::MatingPatterns, &[BackRankMates], motifs::back_rank_mate),
    recipe(Topic::MatingPatterns, &[SmotheredMates], motifs::smothered_mate),
    recipe(Topic::DiscoveredAttacks, &[DiscoveredAttacks], motifs::discovered_attack),
    recipe(Topic::RemoveTheDefender, &[RemovingDefenders], motifs::remove_the_defender),
    recipe(Topic::TrappedPieces, &[TrappedPieces], motifs::trapped_piece),
    recipe(Topic::FreePieces, &[FreeCaptures], tactics::free_piece),
    recipe(Topic::SaveYourPiece, &[SavingPieces], tactics::save),
    recipe(Topic::Mixed, &[SavingPieces], tactics::nothing_to_win),
    recipe(Topic::Mixed, &[SavingPieces], tactics::nothing_to_win),
    recipe(Topic::Trades, &[Trades], tactics::trade),
    recipe(Topic::Openings, &[Opening], whole_games::develop),
    recipe(Topic::EnoughToMate, &[Draws], whole_games::enough_to_mate),
    recipe(Topic::PawnEndings, &[PawnEndings], whole_games::king_and_pawn),
    recipe(Topic::Forks, &[Forks], tactics::fork),
    recipe(Topic::PinsAndSkewers, &[PinsAndSkewers], tactics::pin_or_skewer),
    question(Topic::Pieces, MOVES, pieces::is_it_legal),
    recipe(Topic::Pieces, MOVES, pieces::reach_the_star),
    question(Topic::Pieces, PAWNS_AND_PATHS, pieces::is_it_legal),
    question(Topic::Pieces, PAWNS_AND_PATHS, pieces::is_it_legal),
    recipe(Topic::Pieces, &[SettingUp, TakingTurns], pieces::starting_a_game),
    recipe(Topic::FindTheSquare, &[SquareNames], vision::find_the_square),
    recipe(Topic::NameTheSquare, &[SquareNames], vision::name_the_square),
    recipe(Topic::KnightRoutes, &[KnightMoves], pieces::reach_the_star),
    recipe(Topic::ReadAndWrite, &[Notation], vision::read_a_move),
    recipe(Topic::ReadAndWrite, &[Notation], vision::write_a_move),
];
