//! The panel beside a game.

use strum::VariantArray;

use crate::board::Controls;
use crate::play::{Coaching, Match, Players};
use crate::rules::{Color, Piece, Ply};
use crate::search::material::lead;
use crate::session::games::rematch;
use crate::session::view::{
    Block, Button, Card, CardKind, Icon, Judgement, Key, ListedMove, MoveList, Player, TextStyle,
    View, Word,
};
use crate::session::{Action, BoardAction, FileAction, GameAction, GameScreen, Go, Question};
use crate::words::msg;

pub fn view(screen: &GameScreen) -> View {
    let (game, board) = (&screen.game, screen.board());
    let (plies, below) = (game.game().plies(), board.look.orientation);
    let typing = match (screen.question.map(Question::answers), &board.controls) {
        (Some([yes, no]), _) => Some(msg!("terminal-yes-or-no", yes = yes, no = no)),
        _ if game.ending().is_some() => Some(msg!("terminal-game-over")),
        (_, Some(it @ Controls::Moves { promoting: Some(_), .. })) => it.instructions(),
        _ => Some(msg!("terminal-in-game")),
    };
    let cursor = screen.browsing.unwrap_or(plies.len());
    let view = View {
        top: vec![Block::Players(Box::new([!below, below].map(|color| player(game, color))))],
        moves: Some(move_list(plies, cursor, |_| None, |it| GameAction::Browse(it).into())),
        ..View::panel(board, news(screen), toolbar(screen))
    };
    let view = Coaching::VARIANTS
        .iter()
        .fold(view, |view, &it| view.on(Word::Coach(it), GameAction::Coach(it)));
    view.on(Word::Undo, BoardAction::Undo)
        .on(Word::Flip, BoardAction::Flip)
        .typing(typing)
        .in_part((plies.len(), game.ending().is_some(), screen.question))
}

/// `browse` gives the way to the position after so many plies.
pub fn move_list(
    plies: &[Ply],
    cursor: usize,
    judge: impl Fn(usize) -> Option<Judgement>,
    browse: fn(usize) -> Action,
) -> MoveList {
    let step = |label, to| Button::new(label, browse(to)).enabled(to != cursor);
    let listed =
        |(index, &ply)| ListedMove { ply, judgement: judge(index), action: browse(index + 1) };
    MoveList {
        moves: plies.iter().enumerate().map(listed).collect(),
        cursor,
        back: step(msg!("button-move-back"), cursor.saturating_sub(1))
            .icon(Icon::Left)
            .on(Key::Left),
        forward: step(msg!("button-move-on"), plies.len().min(cursor + 1))
            .icon(Icon::Right)
            .on(Key::Right),
    }
}

fn player(game: &Match, color: Color) -> Player {
    let position = game.game().position();
    // A lead means nothing in a mini-game whose sides do not start level.
    let is_fair = game.mini_game().is_none_or(|it| lead(it.start.placement(), color) == 0);
    let lead = lead(position.placement(), color);
    Player {
        color,
        name: game.terms.players.name(color),
        is_to_move: position.turn() == color && game.ending().is_none(),
        time_left: game.time_left(color),
        captures: game.captures(color).into_iter().map(|role| Piece::new(!color, role)).collect(),
        lead: (lead > 0 && is_fair).then(|| msg!("points-ahead", points = lead.unsigned_abs())),
    }
}

fn news(screen: &GameScreen) -> Vec<Block> {
    if screen.browsing.is_some() {
        return vec![Block::card(CardKind::Plain, vec![Block::body(msg!("looking-back"))])];
    }
    let (mut blocks, is_quiz) = (Vec::new(), screen.question == Some(Question::AnyThreat));
    if screen.question.is_none() || is_quiz {
        let (lead, news) = screen.prompt();
        let lines =
            [Block::text(TextStyle::Prompt, lead)].into_iter().chain(news.map(Block::spoken_body));
        let kind = if screen.is_won() { CardKind::Victory } else { CardKind::Plain };
        blocks.push(Block::card(kind, lines.collect()));
    }
    // Answered as a lesson's question is: right below it, or by number.
    if is_quiz {
        let [yes, no] = answers(Question::AnyThreat);
        let row = [yes.icon(Icon::Alert).on(Key::Digit(1)), no.icon(Icon::Tick).on(Key::Digit(2))];
        blocks.extend([Block::row(row), Block::note(msg!("quiz-answer-first"))]);
    }
    if let Some(feedback) = screen.feedback().cloned() {
        blocks.push(Block::Response { feedback, stars: None, is_urgent: !is_quiz });
    } else if let Some(game) = screen.game.mini_game()
        && screen.game.ending().is_none()
        && screen.question.is_none()
    {
        let lines = vec![
            Block::text(TextStyle::Label, game.title.clone()),
            Block::note(game.rules.clone()),
        ];
        blocks.push(Block::Card(Card::new(CardKind::Task, lines).in_short(game.rules.clone())));
    }
    blocks
}

fn answers(question: Question) -> [Button; 2] {
    let [yes, no] = question.answers();
    [Button::new(yes, GameAction::Yes).on(Word::Yes), Button::new(no, GameAction::No).on(Word::No)]
}

/// Undo never stands where an answer to the coach does, so that a double click undoes nothing.
fn toolbar(screen: &GameScreen) -> Vec<Vec<Button>> {
    let flip = Button::new(msg!("button-flip"), BoardAction::Flip).icon(Icon::Flip);
    let undo = Button::new(msg!("button-undo"), BoardAction::Undo).icon(Icon::Undo);
    let undo = undo.enabled(screen.game.takeback().is_some());
    if screen.browsing.is_some() {
        let back = Button::new(msg!("button-back-to-game"), GameAction::Browse(usize::MAX));
        return vec![vec![back.main()], vec![flip]];
    }
    let Some(question) = screen.question else {
        return match screen.game.ending() {
            Some(_) => after_the_game(&screen.game, undo, flip),
            None => during_the_game(screen, undo, flip),
        };
    };
    let [yes, no] = answers(question);
    let no = no.icon(Icon::Right);
    match question {
        Question::TakeBack => {
            let replay = Button::new(msg!("button-replay"), BoardAction::Replay);
            let replay = replay.icon(Icon::Play).on(Word::Again).enabled(screen.can_replay());
            vec![vec![yes.icon(Icon::Undo).main(), no], vec![replay, flip]]
        }
        Question::AnyThreat => vec![vec![flip, undo]],
        Question::AcceptDraw | Question::ClaimNow => vec![vec![yes.icon(Icon::Equals), no]],
        // Flip stands where Draw? was, so that a double click answers nothing.
        Question::ReallyDraw => vec![vec![yes.icon(Icon::Equals), no.main()], vec![flip]],
        Question::ReallyResign => vec![vec![yes.icon(Icon::Flag), no.main()]],
    }
}

fn during_the_game(screen: &GameScreen, undo: Button, flip: Button) -> Vec<Vec<Button>> {
    let in_turn = |label, action: Action, icon, word| {
        Button::new(label, action).icon(icon).on(word).enabled(screen.awaits_move())
    };
    let hint = in_turn(msg!("button-hint"), BoardAction::Hint.into(), Icon::Bulb, Word::Hint);
    let draw =
        if screen.can_claim() { msg!("button-claim-draw") } else { msg!("button-offer-draw") };
    let draw = in_turn(draw, GameAction::Draw.into(), Icon::Equals, Word::Draw);
    let resign =
        in_turn(msg!("button-resign"), GameAction::Resign.into(), Icon::Flag, Word::Resign);
    if !screen.game.is_chess() {
        return vec![vec![hint], vec![flip, undo, draw, resign]];
    }
    let threat =
        in_turn(msg!("button-threat"), GameAction::AskThreat.into(), Icon::Eye, Word::Threat);
    // Each press turns the coach down a step, and from off to the top again.
    let next = match screen.game.terms.coaching {
        Coaching::Off => Coaching::Guided,
        Coaching::Guided => Coaching::Full,
        Coaching::Full => Coaching::Quiet,
        Coaching::Quiet => Coaching::Off,
    };
    let coach = Button::new(msg!("button-coach"), GameAction::Coach(next)).icon(Icon::Speech);
    vec![vec![hint, threat], vec![flip, undo, coach, draw, resign]]
}

fn after_the_game(game: &Match, undo: Button, flip: Button) -> Vec<Vec<Button>> {
    let terms = rematch(game);
    let label = match terms.players {
        Players::Computer { level, .. } if terms != game.terms => {
            msg!("button-try-level", level = level.summary().title())
        }
        Players::Computer { .. } | Players::TwoPeople => msg!("button-play-again"),
    };
    let again = Button::new(label, Go::Setup(terms)).icon(Icon::Restart);
    if !game.is_chess() || game.game().plies().is_empty() {
        return vec![vec![again.main()], vec![undo, flip]];
    }
    let study = Button::new(msg!("button-study"), Go::Study).main().on(Word::Review);
    let save = Button::new(msg!("button-save"), FileAction::SaveGame).icon(Icon::Save);
    vec![vec![study, again], vec![undo, flip, save]]
}
