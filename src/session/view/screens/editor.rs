//! The panel of the position editor.

use strum::VariantArray;

use super::{notice, paste, text_field};
use crate::IS_WEB;
use crate::board::{Feedback, Mood};
use crate::lesson::Lesson;
use crate::rules::{Color, Piece, Placement, Position, Role, Setup, Wing};
use crate::session::view::{Block, Button, Icon, Shape, Slot, TextStyle, View};
use crate::session::{
    BoardAction, Brush, EditAction, Editor, Exercise, Field, FileAction, Go, Objective, Session,
};
use crate::words::msg;

pub fn view(session: &Session) -> View {
    let editor = &session.editor;
    let Some(exercise) = &editor.exercise else {
        // Messages go below the palette, so that it never moves under the hand.
        let mut body = Vec::from_iter([palette(editor)].into_iter().chain(notice(session)));
        let impossible =
            |body| Block::Feedback(Feedback { mood: Mood::Refusal, title: None, body });
        body.extend(editor.position().err().map(impossible));
        body.extend(rights(editor).into_iter().chain(copying(editor)));
        let view = View::panel(editor.board(), body, vec![uses(editor)]);
        return View { shape: Shape::Tools, ..view }.titled(msg!("teach-editor").title());
    };
    let back = Button::new(msg!("button-back"), EditAction::Set(editor.setup())).icon(Icon::Left);
    let save = matches!(exercise, Exercise(Some((_, Ok(_)))))
        .then(|| Button::new(msg!("button-save-exercise"), FileAction::SaveExercise).main());
    let toolbar = vec![[back].into_iter().chain(save).collect()];
    let view = View::panel(editor.board(), exercise_form(session, exercise), toolbar);
    View { shape: Shape::Tools, ..view }.in_part("exercise")
}

fn palette(editor: &Editor) -> Block {
    let tool = |label, icon, brush| Button::new(label, EditAction::Brush(brush)).icon(icon);
    let tools = [
        tool(msg!("button-hand"), Icon::Pointer, Brush::Hand(None))
            .lit(matches!(editor.brush, Brush::Hand(_))),
        tool(msg!("button-eraser"), Icon::Cross, Brush::Eraser).lit(editor.brush == Brush::Eraser),
    ];
    let pieces = Color::ALL.map(|color| {
        let pieces = Role::ALL.into_iter().rev().map(|role| Piece::new(color, role));
        pieces.map(|piece| Slot::new(piece, 1, editor.brush == Brush::Piece(piece))).collect()
    });
    Block::Palette(pieces.into_iter().zip(tools).collect())
}

/// What can be done with a position that is possible.
fn uses(editor: &Editor) -> Vec<Button> {
    let position = editor.position().ok();
    let shown = position.unwrap_or_else(Position::start);
    let present = Go::PresentLesson(Box::new(Lesson::of_position(shown)));
    let buttons = [
        Button::new(msg!("teach-present").title(), present).icon(Icon::Eye),
        Button::new(msg!("tab-play"), Go::Bring(shown.fen())).icon(Icon::Play),
        Button::new(msg!("button-make-exercise"), EditAction::Exercise(None)).icon(Icon::Pen),
    ];
    buttons.map(|button| button.enabled(position.is_some())).into()
}

/// Whose move it is, who may castle, and where en passant is possible.
fn rights(editor: &Editor) -> Vec<Block> {
    let setup = editor.setup();
    let set = |label, setup| Button::new(label, EditAction::Set(setup));
    let fresh = |label, placement| set(label, Setup::new(placement, Color::White));
    let turn = |turn| {
        set(msg!("to-move", color = turn), Setup { turn, ..setup }).chosen(turn == setup.turn)
    };
    let mut blocks = vec![
        Block::row([
            fresh(msg!("button-clear-board"), Placement::default()),
            fresh(msg!("button-start-position"), Placement::start()),
            Button::new(msg!("button-flip"), BoardAction::Flip).icon(Icon::Flip),
        ]),
        Block::row(Color::ALL.map(turn)),
    ];
    let at_home = Setup::new(setup.placement, setup.turn).castling_rooks;
    blocks.extend((!at_home.is_empty()).then(|| Block::note(msg!("editor-castling"))));
    blocks.extend(Color::ALL.map(|color| {
        Block::row(Wing::ALL.into_iter().filter_map(|wing| {
            let rook = Some(wing.castling(color).rook_from).filter(|&rook| at_home.has(rook))?;
            let toggled = Setup { castling_rooks: setup.castling_rooks ^ rook.bitboard(), ..setup };
            let label = msg!("editor-wing", color = color, wing = wing);
            Some(set(label, toggled).chosen(setup.castling_rooks.has(rook)))
        }))
    }));
    blocks.push(Block::grid(editor.en_passant_squares().into_iter().map(|square| {
        let is_set = setup.passed_square == Some(square);
        let toggled = Setup { passed_square: (!is_set).then_some(square), ..setup };
        set(msg!("editor-en-passant", square = square), toggled).chosen(is_set)
    })));
    blocks
}

fn copying(editor: &Editor) -> Vec<Block> {
    let fen = editor.position().ok().map(|position| position.fen());
    let copy =
        Button::new(msg!("button-copy-fen"), FileAction::Copy(fen.clone().unwrap_or_default()));
    let row = Block::row([copy.enabled(fen.is_some()), paste(msg!("button-paste-fen"))]);
    let link = fen.filter(|_| IS_WEB).map(|fen| {
        Block::button(
            Button::new(msg!("button-copy-game-link"), FileAction::CopyLink(fen)).icon(Icon::Link),
        )
    });
    [row].into_iter().chain(link).collect()
}

fn exercise_form(session: &Session, Exercise(goal): &Exercise) -> Vec<Block> {
    let option = |&it: &Objective| {
        let is_chosen = goal.as_ref().is_some_and(|(chosen, _)| *chosen == it);
        Button::new(it.prompt().title(), EditAction::Exercise(Some(it))).chosen(is_chosen)
    };
    let mut blocks = vec![
        Block::text(TextStyle::Heading, msg!("editor-goal")),
        Block::options(Objective::VARIANTS.iter().map(option)),
    ];
    let proof = |mood, body| Block::Feedback(Feedback { mood, title: None, body });
    match goal {
        None => {}
        Some((_, Err(why))) => blocks.push(proof(Mood::Miss, why.clone())),
        Some((objective, Ok(answers))) => blocks.extend([
            proof(Mood::Success, msg!("editor-proved", count = answers.len())),
            Block::note(msg!("editor-prompt")),
            Block::Field(text_field(session, Field::ExercisePrompt, objective.prompt())),
        ]),
    }
    if matches!(goal, Some((_, Ok(_)))) && !session.own.is_correcting {
        blocks.extend([
            Block::note(msg!("editor-lesson")),
            Block::Field(text_field(session, Field::ExerciseLesson, msg!("editor-usual-lesson"))),
            Block::button(
                Button::new(msg!("button-copy-link"), FileAction::CopyExerciseLink)
                    .icon(Icon::Link),
            ),
        ]);
    }
    blocks
}
