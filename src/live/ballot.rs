//! A pupil's answer to the class's question, while it is being made. Nothing here asks the rules,
//! so nothing that the device shows can say whether it is right, or even legal.

use super::answer::Answer;
use super::question::Question;
use crate::board::{BoardView, Controls, Feedback, Input, Look, Mark, Mood, Scene, Tone};
use crate::cast::GuideMood;
use crate::lesson::{Need, Task};
use crate::rules::{Attempt, Piece, Position, Rank, Role, Square};
use crate::session::live::Phase;
use crate::session::view::{
    Arrangement, Block, Button, CardKind, Icon, Playing, Slot, TextField, TextStyle, View,
    picture_answers,
};
use crate::session::{Action, BoardAction, Field, SeatAction};
use crate::words::{Message, Words, msg};

/// An answer that has not been handed in.
#[derive(Default)]
pub struct Ballot {
    pub answer: Option<Answer>,
    selected: Option<Square>,
    promoting: Option<Attempt>,
    held: Option<Piece>,
    typed: String,
}

impl Ballot {
    pub fn act(&mut self, action: Action, question: &Question, words: &Words) {
        match action {
            Action::Board(BoardAction::Input(input)) => self.input(input, question),
            Action::Board(BoardAction::Undo) | Action::Seat(SeatAction::Erase) => {
                *self = Self::default()
            }
            Action::Type(_, text) => {
                let english = words.letters().in_english(text.trim());
                (self.answer, self.typed) =
                    ((!english.is_empty()).then_some(Answer::Written(english)), text);
            }
            Action::Line(line) => {
                let inputs = self.controls(question).read(line.trim(), words).unwrap_or_default();
                inputs.into_iter().for_each(|input| self.input(input, question));
            }
            _ => {}
        }
    }

    fn input(&mut self, input: Input, question: &Question) {
        match (question.controls(), input) {
            (Controls::Moves { position, .. }, Input::Move(attempt)) => {
                self.try_move(attempt, &position)
            }
            // Notation can be read only by asking which moves are legal, so this takes two squares.
            (Controls::Moves { position, .. }, Input::Type(text, _)) => {
                let squares = Attempt::try_from(text.to_lowercase().replace([' ', '-'], ""));
                squares.into_iter().for_each(|attempt| self.try_move(attempt, &position));
            }
            (Controls::Moves { position, side, .. }, Input::Click(square)) => {
                match self.selected.take() {
                    Some(from) if !position.placement().side(side).has(square) => {
                        self.try_move(Attempt::new(from, square), &position)
                    }
                    before => {
                        self.selected = Some(square).filter(|&it| {
                            position.placement().side(side).has(it) && before != Some(it)
                        });
                        self.promoting = None;
                    }
                }
            }
            (Controls::Choices(all), Input::Choose(index)) if index < all.len() => {
                self.answer = Some(Answer::Choice(index))
            }
            (Controls::Squares { .. }, Input::Click(square)) => {
                let wants_all =
                    matches!(question.slide.step.task, Task::Click(hunt) if hunt.need == Need::All);
                let before = self
                    .answer
                    .as_ref()
                    .filter(|_| wants_all)
                    .map(Answer::squares)
                    .unwrap_or_default();
                let squares = before ^ square.bitboard();
                self.answer = (!squares.is_empty()).then_some(Answer::Squares(squares.0));
            }
            (Controls::Tray { .. }, Input::Hold(piece)) => self.held = Some(piece),
            (Controls::Tray { .. }, Input::Click(square)) => {
                let mut placed = self.answer.as_ref().map(Answer::placed).unwrap_or_default();
                if placed.extract_if(.., |it| it.square == square).count() == 0
                    && let Controls::Tray { held: Some(piece), .. } = self.controls(question)
                {
                    placed.push(piece.on(square));
                }
                placed.sort_by_key(|it| it.square);
                let pieces =
                    Vec::from_iter(placed.iter().map(|it| (it.piece.letter(), it.square as usize)));
                self.answer = (!pieces.is_empty()).then_some(Answer::Placed(pieces));
            }
            _ => {}
        }
    }

    fn try_move(&mut self, attempt: Attempt, position: &Position) {
        let (attempt, side) = (attempt.or_castling(position), position.turn());
        if !position.placement().side(side).has(attempt.from) || attempt.from == attempt.to {
            return;
        }
        let is_pawn = position.placement().role_on(attempt.from) == Some(Role::Pawn);
        let must_choose = is_pawn
            && attempt.to.rank() == Rank::Eighth.relative_to(side)
            && attempt.promotion.is_none();
        let (answer, promoting) =
            if must_choose { (None, Some(attempt)) } else { (Some(Answer::Move(attempt)), None) };
        *self = Self { answer, promoting, ..Self::default() };
    }

    fn controls(&self, question: &Question) -> Controls {
        match question.controls() {
            Controls::Moves { position, side, .. } => Controls::Moves {
                position,
                side,
                selected: self.selected,
                promoting: self.promoting,
                count: None,
            },
            Controls::Tray { mut pieces, .. } => {
                let placed = self.answer.as_ref().map(Answer::placed).unwrap_or_default();
                for (piece, count) in &mut pieces {
                    *count =
                        count.saturating_sub(placed.iter().filter(|it| it.piece == *piece).count());
                }
                pieces.retain(|it| it.1 > 0);
                let held = pieces
                    .iter()
                    .find(|it| Some(it.0) == self.held)
                    .or(pieces.first())
                    .map(|it| it.0);
                Controls::Tray { pieces, held }
            }
            controls => controls,
        }
    }

    /// `given` is the answer that has been handed in, if one has.
    pub fn view(
        &self,
        question: &Question,
        given: Option<&Answer>,
        playing: Option<Playing>,
    ) -> View {
        let (slide, step) = (&question.slide, &question.slide.step);
        let turn = step.game.position().turn();
        let side = matches!(step.task, Task::Play(_)).then(|| Block::Turn {
            side: Some((turn, msg!("you-play", color = turn))),
            count: None,
        });
        let lines = side.into_iter().chain([Block::text(TextStyle::Prompt, step.say.clone())]);
        let mut body = vec![Block::card(
            CardKind::Task,
            lines.chain(step.more.clone().map(Block::spoken_body)).collect(),
        )];
        let posed = |answer, controls| {
            let scene = playing
                .map_or_else(|| drawn(question.scene(), answer), |it| it.frame.scene.clone());
            BoardView::new(scene, Look { dots: false, ..step.look }, controls)
        };
        let (board, toolbar) = match (slide.phase, given) {
            (Phase::Asking, None) => {
                let controls = self.controls(question);
                body.extend(step.cue.map(|_| Block::Goal(question.posed.goal_picture())));
                body.extend(self.ways_to_answer(question, &controls));
                let erase = Button::new(msg!("button-undo"), SeatAction::Erase).icon(Icon::Undo);
                let hand_in =
                    Button::new(msg!("button-hand-in"), SeatAction::HandIn).icon(Icon::Tick).main();
                let buttons = [erase, hand_in].map(|it| it.enabled(self.answer.is_some()));
                (posed(self.answer.as_ref(), Some(controls)), vec![buttons.into()])
            }
            (Phase::Asking, Some(_)) => {
                body.push(Block::Remark(GuideMood::Thinking, msg!("seat-answer-is-in")));
                (posed(given, None), Vec::new())
            }
            (Phase::Showing | Phase::Revealed, _) => {
                let own = given.and_then(|it| question.verdict_on(it)).map(|it| {
                    let title = if it.is_right() {
                        msg!("seat-was-right", answer = it.label.clone())
                    } else {
                        msg!("seat-was-wrong", answer = it.label.clone())
                    };
                    Feedback { title: Some(title), ..it.verdict.clone() }
                });
                let is_right = own.as_ref().is_some_and(|it| it.mood == Mood::Success);
                body.extend(
                    own.into_iter()
                        .chain(slide.caption.clone().filter(|_| !is_right))
                        .map(Block::Feedback),
                );
                (slide.board.clone(), Vec::new())
            }
        };
        View::panel(board, body, toolbar).titled(msg!("live-together").title())
    }

    fn ways_to_answer(&self, question: &Question, controls: &Controls) -> Vec<Block> {
        let is_chosen = |button: &Button| matches!(self.answer, Some(Answer::Choice(it)) if button.action == Input::Choose(it).into());
        let marked = |button: Button| {
            let is_chosen = is_chosen(&button);
            button.lit(is_chosen)
        };
        match (
            controls,
            picture_answers(&question.posed, &question.scene())
                .filter(|_| question.slide.step.cue.is_some()),
        ) {
            (_, Some(Block::Tiles(kind, mut tiles))) => {
                tiles.iter_mut().for_each(|tile| tile.button = marked(tile.button.clone()));
                vec![Block::Tiles(kind, tiles)]
            }
            (Controls::Choices(all), _) => {
                let choice = |(index, (label, _)): (usize, &(Message, _))| {
                    marked(Button::new(label.clone(), Input::Choose(index)))
                };
                vec![Block::Buttons(
                    Arrangement::Answers,
                    all.iter().enumerate().map(choice).collect(),
                )]
            }
            (Controls::Tray { pieces, held }, _) => {
                vec![Block::Tray(
                    pieces
                        .iter()
                        .map(|&(piece, count)| Slot::new(piece, count, *held == Some(piece)))
                        .collect(),
                )]
            }
            (Controls::Writing, _) => vec![Block::Field(TextField {
                field: Field::WrittenMove,
                text: self.typed.clone(),
                hint: msg!("write-field"),
                submit: Some(SeatAction::HandIn.into()),
                wants_focus: false,
            })],
            (Controls::Moves { .. }, _) => vec![Block::spoken_body(msg!("seat-one-move"))],
            _ => vec![Block::spoken_body(msg!("seat-mark-squares"))],
        }
    }
}

fn drawn(mut scene: Scene, answer: Option<&Answer>) -> Scene {
    let Some(answer) = answer else { return scene };
    answer.placed().into_iter().for_each(|placed| scene.placement.put(placed));
    if let &Answer::Move(Attempt { from, to, .. }) = answer {
        scene.marks.extend([
            Mark::Light(from),
            Mark::Light(to),
            Mark::Arrow(from, to, Tone::Guide),
        ]);
    }
    scene.marked(answer.squares().into_iter().map(|square| Mark::Ring(square, Tone::Guide)))
}
