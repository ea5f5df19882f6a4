use cozy_chess::{get_between_rays, get_line_rays, get_pawn_attacks};

use crate::board::{Mark, Tone};
use crate::drill::edit::{introduce, replay, vacate};
use crate::drill::positions::is_calm;
use crate::drill::{Brief, Difficulty, require, steps};
use crate::lesson::Step;
use crate::rules::{
    Attempt, BitBoard, Game, Move, MoveKind, Piece, Rank, Reason, Role, Setup, Square, judge,
};
use crate::search::Aim;
use crate::words::msg;

/// A position in which the opponent's pawn is about to pass the learner's.
#[derive(Clone, Copy)]
struct Passing {
    setup: Setup,
    double_step: Attempt,
    capture: Attempt,
}

impl Passing {
    fn new(brief: &mut Brief, mut setup: Setup, among: BitBoard) -> Option<Self> {
        let us = brief.us;
        let ours = brief.pick(among & Rank::Fifth.relative_to(us).bitboard())?;
        let skipped = brief.pick(get_pawn_attacks(ours, us))?;
        let on = |rank: Rank| Square::new(skipped.file(), rank.relative_to(us));
        let board = &mut setup.placement;
        // A pawn of theirs behind ours would have had to walk through it.
        let behind = [Rank::Second, Rank::Third, Rank::Fourth]
            .map(|rank| Square::new(ours.file(), rank.relative_to(us)));
        vacate(board, BitBoard::from_iter(behind) & board.pieces(!us, Role::Pawn))?;
        vacate(board, skipped.bitboard() | on(Rank::Fifth).bitboard())?;
        introduce(board, Piece::new(us, Role::Pawn).on(ours))?;
        introduce(board, Piece::new(!us, Role::Pawn).on(on(Rank::Seventh)))?;
        let double_step = Attempt::new(on(Rank::Seventh), on(Rank::Fifth));
        Some(Self {
            setup: Setup { turn: !us, ..setup },
            double_step,
            capture: Attempt::new(ours, skipped),
        })
    }

    fn calm(brief: &mut Brief) -> Option<Self> {
        let setup = if brief.difficulty == Difficulty::Easy {
            brief.endgame()?
        } else {
            brief.middlegame()?
        };
        let passing = Self::new(brief, setup, BitBoard::FULL)?;
        is_calm(passing.at_once()?.start()).then_some(passing)
    }

    fn at_once(&self) -> Option<Game> {
        replay(self.setup, &[self.double_step])
    }

    fn squares(&self) -> BitBoard {
        [self.double_step.from, self.double_step.to, self.capture.to].into_iter().collect()
    }

    /// Twins, if the capture is legal in one game and refused for `reason` in the other.
    fn ask(&self, allowed: Game, refused: Game, reason: Reason) -> Option<Vec<Step>> {
        judge(&allowed, self.capture).ok()?;
        require(judge(&refused, self.capture).err()?.reason() == reason)?;
        let (Attempt { from, to, .. }, color) = (self.double_step, allowed.position().turn());
        let say = msg!("drill-may-capture-en-passant", color = color);
        let ask = |game| {
            steps::is_it_legal(game, self.capture, say.clone()).hint(msg!("drill-idea-en-passant"))
        };
        let moral = msg!("allowed-en-passant", from = from, to = to);
        Some(vec![ask(allowed).moral(moral, [Mark::Ring(to, Tone::Guide)]), ask(refused)])
    }

    /// `first` of theirs and a waiting move of each side; and the same waiting moves before the double step.
    fn with_waiting(&self, brief: &mut Brief, first: Attempt) -> Option<([Attempt; 2], Game)> {
        let mut game = replay(self.setup, &[first])?;
        let ours = brief.waiting_move(game.position(), self.squares())?;
        game.play(ours);
        let theirs = brief.waiting_move(game.position(), self.squares())?.attempt();
        Some((
            [ours.attempt(), theirs],
            replay(self.setup, &[theirs, ours.attempt(), self.double_step])?,
        ))
    }
}

/// In a hard one, a pawn that came earlier stands on the other side.
pub fn capture(brief: &mut Brief) -> Option<Vec<Step>> {
    let mut passing = Passing::calm(brief)?;
    if brief.difficulty == Difficulty::Hard {
        let ours = passing.capture.from;
        let other = brief.pick(get_pawn_attacks(ours, brief.us) - passing.capture.to.bitboard())?;
        let decoy = Piece::new(!brief.us, Role::Pawn).on(Square::new(other.file(), ours.rank()));
        introduce(&mut passing.setup.placement, decoy)?;
    }
    let game = passing.at_once()?;
    Some(vec![steps::one_move(game, msg!("drill-en-passant"), &[Aim::EnPassant], |_| true)?])
}

/// The same three moves in another order, so that both games end in the same position.
pub fn too_late(brief: &mut Brief) -> Option<Vec<Step>> {
    let passing = Passing::calm(brief)?;
    let ([ours, theirs], allowed) = passing.with_waiting(brief, passing.double_step)?;
    let refused = replay(passing.setup, &[passing.double_step, ours, theirs])?;
    passing.ask(allowed, refused, Reason::EnPassantTooLate)
}

pub fn single_steps(brief: &mut Brief) -> Option<Vec<Step>> {
    let passing = Passing::calm(brief)?;
    let first = Attempt::new(passing.double_step.from, passing.capture.to);
    let second = Attempt::new(passing.capture.to, passing.double_step.to);
    let (allowed, refused) = if brief.by_difficulty(false, brief.one_of([true, false]), true) {
        let ([ours, _], allowed) = passing.with_waiting(brief, first)?;
        (allowed, replay(passing.setup, &[first, ours, second])?)
    } else {
        let stepped = replay(passing.setup, &[first])?.position().setup();
        (passing.at_once()?, replay(Setup { turn: !brief.us, ..stepped }, &[second])?)
    };
    passing.ask(allowed, refused, Reason::EnPassantNotAllowed)
}

pub fn pinned(brief: &mut Brief) -> Option<Vec<Step>> {
    // Only along the rank does it matter that two pawns leave at once.
    let (us, is_along_rank) = (brief.us, brief.difficulty == Difficulty::Hard);
    let mut setup = if is_along_rank || brief.difficulty == Difficulty::Easy {
        brief.endgame()?
    } else {
        brief.middlegame()?
    };
    if is_along_rank {
        brief.settle(
            &mut setup.placement,
            Piece::new(us, Role::King),
            Rank::Fifth.relative_to(us).bitboard(),
        )?;
    }
    let king = setup.placement.king(us)?;
    let lines = |role| Piece::new(us, role).on(king).attacks(BitBoard::EMPTY);
    let mut passing = Passing::new(brief, setup, lines(Role::Queen))?;
    let pawn = passing.capture.from;
    require((pawn.rank() == king.rank()) == is_along_rank)?;
    let beyond =
        get_line_rays(king, pawn).into_iter().filter(|&s| get_between_rays(king, s).has(pawn));
    let post = brief.pick(beyond.filter(|&square| !passing.squares().has(square)))?;
    let role = if lines(Role::Rook).has(post) { Role::Rook } else { Role::Bishop };
    vacate(&mut passing.setup.placement, get_between_rays(king, post) - pawn.bitboard())?;
    introduce(&mut passing.setup.placement, Piece::new(!us, role).on(post))?;
    let refused = passing.at_once().filter(|game| is_calm(game.start()))?;
    let allowed = brief.nudge(&refused, post, |game| {
        judge(game, passing.capture).is_ok() && is_calm(game.start())
    })?;
    passing.ask(allowed, refused, Reason::Pinned)
}

/// The only way out of check, or mate. The prompt does not say that en passant is the answer.
pub fn decisive(brief: &mut Brief) -> Option<Vec<Step>> {
    let us = brief.us;
    let backdrop = brief.endgame()?;
    let Passing { mut setup, double_step, capture } =
        Passing::new(brief, backdrop, BitBoard::FULL)?;
    let is_en_passant = |played: &Move| played.kind == MoveKind::EnPassant;
    let (setup, say, aim) = if brief.one_of([true, false]) {
        brief.settle(
            &mut setup.placement,
            Piece::new(us, Role::King),
            get_pawn_attacks(double_step.to, !us),
        )?;
        (
            brief.close_exits(setup, &[double_step], is_en_passant)?,
            msg!("drill-escape"),
            Aim::EscapeCheck,
        )
    } else {
        brief.settle(
            &mut setup.placement,
            Piece::new(!us, Role::King),
            get_pawn_attacks(capture.to, us),
        )?;
        (
            brief.close_exits(setup, &[double_step, capture], |_| false)?,
            msg!("drill-mate-in-one"),
            Aim::Checkmate,
        )
    };
    let step = steps::one_move(replay(setup, &[double_step])?, say, &[aim], |all| {
        all.iter().all(is_en_passant)
    })?;
    Some(vec![step.hint(msg!("idea-en-passant"))])
}
