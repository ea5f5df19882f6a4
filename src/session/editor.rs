//! Setting up a position, and making an exercise of it.

use strum::VariantArray;

use super::work::Wait;
use super::{BoardAction, EditAction, Field, Screen, Session};
use crate::board::{BoardView, Controls, Flip, Input, Look, Mark, Scene, Tone};
use crate::lesson::draft::{StepDraft, TaskDraft};
use crate::pausing::pause;
use crate::rules::{BitBoard, Color, Move, Piece, Placement, Position, Rank, Setup, Square};
use crate::search::{Aim, Challenge, Outlook};
use crate::words::{Message, msg};

/// A position that is being set up, which need not be a possible one.
#[derive(Clone)]
pub struct Editor {
    placement: Placement,
    turn: Color,
    /// The corners whose rooks are said to have lost their right to castle.
    moved_rooks: BitBoard,
    passed_square: Option<Square>,
    flip: Flip,
    pub brush: Brush,
    /// Once the position is being made into an exercise.
    pub exercise: Option<Exercise>,
}

/// What a click on a square of the editor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// It picks a piece up, and this is where from.
    Hand(Option<Square>),
    Piece(Piece),
    Eraser,
}

/// A goal that the editor can make an exercise of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Objective {
    MateInOne,
    MateInTwo,
    MateInThree,
    Check,
    EscapeCheck,
    Stalemate,
    Castle,
    EnPassant,
    Promote,
    WinMaterial,
    LoseNothing,
    CaptureAll,
}

/// An exercise in the making: its goal, and every right first move or the reason why there is none.
#[derive(Clone)]
pub struct Exercise(pub Option<(Objective, Result<Vec<Move>, Message>)>);

impl Default for Editor {
    fn default() -> Self {
        Self {
            placement: Placement::start(),
            turn: Color::White,
            moved_rooks: BitBoard::EMPTY,
            passed_square: None,
            flip: Flip::default(),
            brush: Brush::Hand(None),
            exercise: None,
        }
    }
}

impl Editor {
    pub fn setup(&self) -> Setup {
        let mut setup =
            Setup { passed_square: self.passed_square, ..Setup::new(self.placement, self.turn) };
        setup.castling_rooks -= self.moved_rooks;
        setup.repair();
        setup
    }

    pub fn position(&self) -> Result<Position, Message> {
        self.setup().check().map_err(|impossible| impossible.message())
    }

    /// Where the side to move could capture en passant, if a pawn had just passed.
    pub fn en_passant_squares(&self) -> Vec<Square> {
        let is_possible = |&square: &Square| {
            Setup { passed_square: Some(square), ..self.setup() }
                .check()
                .is_ok_and(|it| it.en_passant_square().is_some())
        };
        Rank::Sixth.relative_to(self.turn).bitboard().into_iter().filter(is_possible).collect()
    }

    /// The exercise as it would be saved, once it has been proved.
    pub fn draft(&self, prompt: &str) -> Option<StepDraft> {
        let Some(Exercise(Some((objective, Ok(_))))) = self.exercise else { return None };
        Some(objective.draft(self.position().ok()?, prompt))
    }

    pub(super) fn board(&self) -> BoardView {
        let held = if let Brush::Hand(square) = self.brush { square } else { None };
        let answers = if let Some(Exercise(Some((_, Ok(answers))))) = &self.exercise {
            &answers[..]
        } else {
            &[]
        };
        let scene = Scene { placement: self.placement, ..Scene::default() }
            .marked(held.map(Mark::Light))
            .marked(self.setup().passed_square.map(Mark::Dot))
            .marked(answers.iter().map(|&answer| Mark::of_move(answer, Tone::Guide)));
        let pieces = self.exercise.is_none().then_some(self.placement.occupied());
        BoardView::new(
            scene,
            self.flip.apply(Look::from(Color::White)),
            pieces.map(Controls::Arranging),
        )
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction) {
        let is_arranging = self.exercise.is_none();
        match action {
            BoardAction::Flip => self.flip.toggle(),
            BoardAction::Input(Input::Hold(piece)) => self.brush = Brush::Piece(piece),
            BoardAction::Input(Input::Click(square)) if is_arranging => self.click(square),
            BoardAction::Input(Input::Move(drag)) if is_arranging => self.carry(drag.from, drag.to),
            BoardAction::Input(_)
            | BoardAction::Touch(_)
            | BoardAction::Hint
            | BoardAction::ShowMe
            | BoardAction::Undo
            | BoardAction::Restart
            | BoardAction::Replay => {}
        }
    }

    fn act(&mut self, action: EditAction) {
        match action {
            EditAction::Brush(brush) => self.brush = brush,
            EditAction::Remove(_) if self.exercise.is_some() => {}
            EditAction::Remove(square) => self.placement.clear(square),
            EditAction::Set(Setup { placement, turn, passed_square, castling_rooks, .. }) => {
                (self.placement, self.turn, self.passed_square) = (placement, turn, passed_square);
                self.moved_rooks = Setup::new(placement, turn).castling_rooks - castling_rooks;
                self.exercise = None;
            }
            EditAction::Exercise(_) => self.exercise = self.position().ok().map(|_| Exercise(None)),
        }
    }

    fn click(&mut self, square: Square) {
        match self.brush {
            Brush::Piece(piece) if self.placement.piece_on(square) != Some(piece) => {
                self.placement.put(piece.on(square))
            }
            Brush::Piece(_) | Brush::Eraser => self.placement.clear(square),
            Brush::Hand(Some(from)) => self.carry(from, square),
            Brush::Hand(None) => {
                self.brush = Brush::Hand(self.placement.occupied().has(square).then_some(square))
            }
        }
    }

    fn carry(&mut self, from: Square, to: Square) {
        if let Some(piece) = self.placement.piece_on(from) {
            self.placement.clear(from);
            self.placement.put(piece.on(to));
        }
        if let Brush::Hand(held) = &mut self.brush {
            *held = None;
        }
    }
}

impl Session {
    pub(super) fn edit(&mut self, action: EditAction) {
        if let Screen::Editor = self.screen() {
            if let EditAction::Exercise(Some(objective)) = action
                && let Ok(position) = self.editor.position()
            {
                let proof =
                    async move { Exercise(Some((objective, objective.prove(position).await))) };
                return self.wait = Some(Wait::Proof(Box::pin(proof)));
            }
            // A proof under way is of a position or a goal that is no longer wanted.
            self.wait = None;
            self.editor.act(action);
            if self.editor.exercise.is_none() {
                self.typed.remove(&Field::ExercisePrompt);
            }
        }
    }
}

impl Objective {
    /// The usual prompt, with a name for the goal as its title.
    pub fn prompt(self) -> Message {
        match self {
            Self::MateInOne => msg!("objective-mate", moves = 1u32),
            Self::MateInTwo => msg!("objective-mate", moves = 2u32),
            Self::MateInThree => msg!("objective-mate", moves = 3u32),
            Self::Check => msg!("objective-check"),
            Self::EscapeCheck => msg!("objective-escape"),
            Self::Stalemate => msg!("objective-stalemate"),
            Self::Castle => msg!("objective-castle"),
            Self::EnPassant => msg!("objective-en-passant"),
            Self::Promote => msg!("objective-promote"),
            Self::WinMaterial => msg!("objective-win"),
            Self::LoseNothing => msg!("objective-keep"),
            Self::CaptureAll => msg!("objective-capture-all"),
        }
    }

    /// With the most moves that it allows, where that is not the usual.
    fn aim(self) -> (Aim, Option<usize>) {
        match self {
            Self::MateInOne => (Aim::Checkmate, None),
            Self::MateInTwo => (Aim::Checkmate, Some(2)),
            Self::MateInThree => (Aim::Checkmate, Some(3)),
            Self::Check => (Aim::Check, None),
            Self::EscapeCheck => (Aim::EscapeCheck, None),
            Self::Stalemate => (Aim::Stalemate, None),
            Self::Castle => (Aim::Castle, None),
            Self::EnPassant => (Aim::EnPassant, None),
            Self::Promote => (Aim::Promote, None),
            Self::WinMaterial => (Aim::WinMaterial, None),
            Self::LoseNothing => (Aim::LoseNothing, None),
            Self::CaptureAll => (Aim::CaptureAll, None),
        }
    }

    fn draft(self, position: Position, prompt: &str) -> StepDraft {
        let (aim, within) = self.aim();
        let task = TaskDraft::Play(vec![aim], within);
        // A learner can know that en passant is possible only by seeing the pawn pass.
        match position.before_double_step() {
            Some(ply) => StepDraft {
                moves: ply.san(),
                ..StepDraft::new("exercise", prompt, ply.before, task)
            },
            None => StepDraft::new("exercise", prompt, position, task),
        }
    }

    async fn prove(self, position: Position) -> Result<Vec<Move>, Message> {
        let proved = self.draft(position, "?").prove().await;
        pause().await;
        proved.map(|(_, answers)| answers).map_err(|_| self.why_not(position))
    }

    /// In a teacher's words, where `check` speaks to somebody who edits the file.
    fn why_not(self, position: Position) -> Message {
        let (color, (aim, within)) = (position.turn(), self.aim());
        let challenge = Challenge::forcing(aim, &[], within.unwrap_or(1));
        match challenge.outlook(challenge.start(position)) {
            _ if position.legal_moves().is_empty() => msg!("editor-no-move", color = color),
            Outlook::Hopeless if within.is_some() && !position.placement().has_both_kings() => {
                msg!("editor-no-king")
            }
            Outlook::Hopeless => msg!("editor-cannot", color = color),
            Outlook::Solvable { moves, .. } if Some(moves) < within => {
                msg!("editor-sooner", moves = moves)
            }
            Outlook::Solvable { .. } | Outlook::Unknown => msg!("editor-too-hard"),
        }
    }
}
