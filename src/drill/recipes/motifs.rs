//! The tactics after forks and pins, and the mates that have names.

use cozy_chess::get_knight_moves;

use super::tactics::is_distracting;
use crate::drill::edit::{introduce, replay, vacate};
use crate::drill::player::Style;
use crate::drill::positions::{best_capture, is_calm};
use crate::drill::{Brief, Difficulty, require, steps};
use crate::idea::{self, GLANCE, Idea};
use crate::lesson::{Step, Task};
use crate::rules::{BitBoard, Game, Move, Piece, Ply, Rank, Role, Setup, Square};
use crate::search::material::WORTH_WINNING;
use crate::search::{Aim, Challenge, Motif, Outlook, Theme};
use crate::words::{Message, msg};

/// Tried on one position, since playing up to it costs more than all of them.
const POSTS_TRIED: usize = 40;

/// A tactic to ask for.
struct Tactic {
    themes: &'static [Theme],
    /// Its title is the task, and the rest says what the words mean.
    prompt: Message,
    /// A quick test of whether a move has the shape.
    might_be: fn(Ply) -> bool,
}

pub fn discovered_attack(brief: &mut Brief) -> Option<Vec<Step>> {
    let (themes, prompt) =
        (&[Theme::DiscoveredAttack, Theme::DoubleCheck], msg!("drill-discovered"));
    Tactic { themes, prompt, might_be: |ply| Motif::discovery(ply).is_some() }.in_play(brief)
}

/// Past the easy ones, it may have to be drawn away.
pub fn remove_the_defender(brief: &mut Brief) -> Option<Vec<Step>> {
    let tactic = if brief.difficulty > Difficulty::Easy && brief.one_of([true, false, false]) {
        let might_be = |ply: Ply| {
            let after = ply.after();
            after.is_check()
                && after.legal_moves().iter().any(|reply| guards_a_target(ply, reply.from))
        };
        Tactic { themes: &[Theme::Deflection], prompt: msg!("drill-deflection"), might_be }
    } else {
        let might_be =
            |ply: Ply| ply.played.captured.is_some() && guards_a_target(ply, ply.played.to);
        Tactic { themes: &[Theme::CapturingDefender], prompt: msg!("drill-defender"), might_be }
    };
    tactic.with_a_piece_moved(brief, BitBoard::FULL)
}

/// Whether the enemy on this square protects a piece that the mover attacks.
fn guards_a_target(ply: Ply, guard: Square) -> bool {
    let (board, us) = (ply.before.placement(), ply.mover());
    let pieces = board.side(!us) - board.role(Role::Pawn) - board.role(Role::King);
    let guarded = board.placed(guard).map_or(BitBoard::EMPTY, |it| it.attacks(board.occupied()));
    (pieces & guarded).into_iter().any(|square| !board.attackers(square, us).is_empty())
}

/// Pieces get trapped on the edges, and far from home.
pub fn trapped_piece(brief: &mut Brief) -> Option<Vec<Step>> {
    let might_be = |ply: Ply| ply.played.captured.is_none() && Motif::traps(ply);
    let home = [Rank::Seventh, Rank::Eighth].map(|rank| rank.relative_to(brief.us).bitboard());
    let tactic = Tactic { themes: &[Theme::TrappedPiece], prompt: msg!("drill-trapped"), might_be };
    tactic.with_a_piece_moved(brief, BitBoard::EDGES - home[0] - home[1])
}

impl Tactic {
    fn in_play(&self, brief: &mut Brief) -> Option<Vec<Step>> {
        brief.come_across(Style::Middlegame, |_, ply| {
            require(ply.played.captured.is_none())?;
            self.ask(steps::after(ply))
        })
    }

    /// One of their pieces is put on one of `posts`, as if it had wandered there.
    fn with_a_piece_moved(&self, brief: &mut Brief, posts: BitBoard) -> Option<Vec<Step>> {
        let setup =
            Setup { turn: brief.us, castling_rooks: BitBoard::EMPTY, ..brief.middlegame()? };
        (0..POSTS_TRIED).find_map(|_| {
            let mut board = setup.placement;
            let pieces = board.side(!brief.us) - board.role(Role::Pawn) - board.role(Role::King);
            let wanderer = brief.pick(board.among(pieces))?;
            board.clear(wanderer.square);
            brief.settle(&mut board, wanderer.piece, posts)?;
            self.ask(replay(Setup { placement: board, ..setup }, &[])?)
        })
    }

    /// Any move that wins as much is accepted.
    fn ask(&self, game: Game) -> Option<Vec<Step>> {
        let before = *game.position();
        let shaped = before.legal_moves().into_iter().map(|played| Ply { before, played });
        let mut shaped = shaped.filter(|&ply| (self.might_be)(ply)).peekable();
        shaped.peek()?;
        require(best_capture(&before) < WORTH_WINNING && is_calm(&before))?;
        require(shaped.any(|ply| Aim::WinMaterial.is_met(ply)) && !is_distracting(&before))?;
        let has_theme = |&played: &Move| {
            let line = idea::search(before, vec![played], GLANCE).finish();
            let idea =
                Idea::of(None, before, &line).filter(|it| it.sequence.gain() >= WORTH_WINNING);
            idea.is_some_and(|it| {
                it.made_at_once().is_some_and(|it| self.themes.contains(&it.theme()))
            })
        };
        let suits = |all: &[Move]| all.len() <= 3 && all.iter().all(has_theme);
        let step = steps::one_move(game, self.prompt.title(), &[Aim::WinMaterial], suits)?;
        Some(vec![step.more(self.prompt.clone()).hint(self.themes.first()?.skill().rule())])
    }
}

pub fn back_rank_mate(brief: &mut Brief) -> Option<Vec<Step>> {
    brief.come_across(Style::Middlegame, |_, ply| {
        let before = ply.after();
        require(!before.is_check() && before.mating_move().is_some())?;
        let is_named = |&played: &Move| {
            Motif::mate(Ply { before, played }).is_some_and(|it| it.theme() == Theme::BackRankMate)
        };
        let suits = |all: &[Move]| all.iter().all(is_named);
        let step = steps::one_move(
            steps::after(ply),
            msg!("drill-mate-in-one"),
            &[Aim::Checkmate],
            suits,
        )?;
        Some(vec![named(step, Theme::BackRankMate)])
    })
}

/// The king is in the corner. In a hard one, the queen must first make a rook fill his last square.
pub fn smothered_mate(brief: &mut Brief) -> Option<Vec<Step>> {
    use Square::{A2, B3, C4, D5, E6, F7, F8, G7, G8, H6, H7, H8};
    let (us, moves) = (brief.us, brief.by_difficulty(1, 1, 2));
    let mut setup = Setup { turn: us, castling_rooks: BitBoard::EMPTY, ..brief.middlegame()? };
    let (board, at) = (&mut setup.placement, |square: Square| square.relative_to(us));
    let rook = if moves == 1 { G8 } else { F8 };
    for (role, square) in [(Role::King, H8), (Role::Rook, rook), (Role::Pawn, G7), (Role::Pawn, H7)]
    {
        introduce(board, Piece::new(!us, role).on(at(square)))?;
    }
    vacate(board, at(F7).bitboard())?;
    let [knight, queen] = [Role::Knight, Role::Queen].map(|role| Piece::new(us, role));
    if moves == 1 {
        brief.settle(board, knight, get_knight_moves(at(F7)))?;
    } else {
        introduce(board, knight.on(at(H6)))?;
        brief.settle(board, queen, [A2, B3, C4, D5, E6].map(at).into_iter().collect())?;
    }
    let (game, challenge) = (replay(setup, &[])?, Challenge::forcing(Aim::Checkmate, &[], moves));
    let start = challenge.start(*game.position());
    require(
        matches!(challenge.outlook(start), Outlook::Solvable { moves: par, .. } if par == moves),
    )?;
    let line = idea::Sequence::whole(start.position, &challenge.solution(start)?);
    require(Motif::mate(*line.plies.last()?)?.theme() == Theme::SmotheredMate)?;
    require(challenge.answers(start.position).len() == 1)?;
    let say = if moves == 1 { msg!("drill-mate-in-one") } else { msg!("drill-mate-in-two") };
    Some(vec![named(steps::step(game, say, Task::Play(challenge)), Theme::SmotheredMate)])
}

fn named(step: Step, theme: Theme) -> Step {
    step.hint(theme.skill().rule()).moral(msg!("praise-tactic", motif = idea::name(theme)), [])
}
