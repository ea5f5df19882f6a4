//! The panel beside a game.

use strum::VariantArray;

use super::path;
use crate::board::Controls;
use crate::play::{Coaching, MOVES_FOR_A_CHANCE, Match, TODAY, Terms};
use crate::rules::{Color, Piece, Ply};
use crate::search::Chance;
use crate::search::material::lead;
use crate::session::view::{
    Block, Button, Card, CardKind, Icon, Judgement, Key, ListedMove, MoveList, Player, TextStyle,
    View, Word,
};
use crate::session::{
    Action, BoardAction, FileAction, GameAction, GameScreen, Go, Question, SeatAction, Session,
};
use crate::words::msg;

pub fn view(session: &Session, screen: &GameScreen) -> View {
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
        moves: (!game.is_small())
            .then(|| move_list(plies, cursor, |_| None, |it| GameAction::Browse(it).into())),
        ..View::panel(
            board,
            [news(screen), banter(session, screen)].concat(),
            toolbar(session, screen),
        )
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
    // A lead means nothing in a mini-game that is not won on points, or whose sides do not start level.
    let is_fair = game
        .mini_game()
        .is_none_or(|it| it.move_limit.is_some() && lead(it.start.placement(), color) == 0);
    let lead = lead(position.placement(), color);
    Player {
        color,
        name: game.terms.name(color),
        face: game.terms.players.computer_as(color),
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
        let stars = screen.game.fate().map(|it| it.1).filter(|&stars| stars > 0).map(Block::Stars);
        blocks.push(Block::card(kind, lines.chain(stars).collect()));
    }
    // Answered as a lesson's question is: right below it, or by number.
    if is_quiz {
        let [yes, no] = answers(Question::AnyThreat);
        let row = [yes.icon(Icon::Alert).on(Key::Digit(1)), no.icon(Icon::Tick).on(Key::Digit(2))];
        blocks.extend([Block::row(row), Block::note(msg!("quiz-answer-first"))]);
    }
    if let Some(feedback) = screen.feedback().cloned() {
        blocks.push(Block::Response { feedback, stars: None, is_urgent: !is_quiz });
    }
    if screen.game.ending().is_none() && screen.question.is_none() {
        blocks.extend(task(&screen.game));
    }
    blocks
}

/// What the game is about, where that needs saying.
fn task(game: &Match) -> Option<Block> {
    let rules = match (game.mini_game(), game.terms.chance) {
        (Some(mini_game), _) => mini_game.rules.clone(),
        (None, Some(Chance::NoCastling)) => {
            msg!("chances-rules", moves = MOVES_FOR_A_CHANCE).then([msg!("chances-castle")])
        }
        (None, Some(_)) => msg!("chances-rules", moves = MOVES_FOR_A_CHANCE),
        (None, None) if game.terms.stop.is_some() && game.game().plies().len() < 2 => {
            msg!("whole-game-rules")
        }
        (None, None) => return None,
    };
    let left = game.move_limit().map(|limit| limit.saturating_sub(game.game().plies().len() / 2));
    let title = Block::text(TextStyle::Label, game.title());
    let left = left.map(|moves| Block::note(msg!("game-moves-left", moves = moves)));
    let lines = [title, Block::note(rules.clone())].into_iter().chain(left).collect();
    Some(Block::Card(Card::new(CardKind::Task, lines).in_short(rules)))
}

/// The opponent keeps quiet while the coach speaks. After a run of wins, it offers odds.
fn banter(session: &Session, screen: &GameScreen) -> Vec<Block> {
    let is_quiet =
        screen.feedback().is_some() || screen.question.is_some() || screen.browsing.is_some();
    let Some((opponent, line)) = screen.banter().filter(|_| !is_quiet) else { return Vec::new() };
    let terms = &screen.game.terms;
    let is_over = screen.game.ending().is_some() && terms.is_whole_game();
    match is_over.then(|| session.journey().results.odds_from(opponent)).flatten() {
        Some(odds) => {
            let accept =
                Button::new(odds.offer().title(), Go::NewGame(terms.clone().at_odds(Some(odds))));
            vec![Block::Quote(opponent, odds.offer()), Block::button(accept.on(Word::Yes))]
        }
        None => vec![Block::Quote(opponent, line)],
    }
}

fn answers(question: Question) -> [Button; 2] {
    let [yes, no] = question.answers();
    [Button::new(yes, GameAction::Yes).on(Word::Yes), Button::new(no, GameAction::No).on(Word::No)]
}

/// Undo never stands where an answer to the coach does, so that a double click undoes nothing.
fn toolbar(session: &Session, screen: &GameScreen) -> Vec<Vec<Button>> {
    let flip = Button::new(msg!("button-flip"), BoardAction::Flip).icon(Icon::Flip);
    let undo = Button::new(msg!("button-undo"), BoardAction::Undo).icon(Icon::Undo);
    let undo = undo.enabled(screen.game.takeback().is_some());
    if screen.browsing.is_some() {
        let back = Button::new(msg!("button-back-to-game"), GameAction::Browse(usize::MAX));
        return vec![vec![back.main()], vec![flip]];
    }
    let Some(question) = screen.question else {
        return match screen.game.ending() {
            Some(_) if screen.is_apart => vec![vec![rematch().main(), flip]],
            Some(_) => after_the_game(session, &screen.game, undo, flip),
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
    if screen.is_apart && !screen.game.is_small() {
        return vec![vec![flip, draw, resign]];
    } else if screen.is_apart || screen.game.terms.chance.is_some() {
        return vec![vec![flip, resign]];
    } else if !screen.game.is_chess() {
        return vec![vec![hint], vec![flip, undo, resign]];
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
    let draw = (!screen.game.is_small()).then_some(draw);
    vec![vec![hint, threat], [flip, undo, coach].into_iter().chain(draw).chain([resign]).collect()]
}

pub fn rematch() -> Button {
    Button::new(msg!("button-play-again"), SeatAction::Rematch).icon(Icon::Restart)
}

/// The same again, or a whole game against the opponent that the results suggest.
fn again(session: &Session, terms: &Terms) -> Button {
    let again = |way| Button::new(msg!("button-play-again"), way).icon(Icon::Restart);
    match terms.players.opponent() {
        _ if terms.chance.is_some() => {
            again(terms.stop.clone().filter(|it| it != TODAY).map_or(Go::Chances, Go::Stop))
        }
        Some(opponent) if terms.is_whole_game() => {
            let next =
                if terms.stop.is_some() { opponent } else { session.journey().results.suggested() };
            let button = again(Go::NewGame(terms.clone().against(next).at_odds(None)));
            let label = msg!("button-play-character", name = next.name());
            if next == opponent { button } else { Button { label, ..button } }
        }
        Some(_) if terms.stop.is_some() => again(Go::NewGame(terms.clone())),
        _ => again(Go::Setup(terms.clone())),
    }
}

fn after_the_game(session: &Session, game: &Match, undo: Button, flip: Button) -> Vec<Vec<Button>> {
    let again = again(session, &game.terms);
    let can_study = game.is_chess() && !game.game().plies().is_empty();
    let study = Button::new(msg!("button-study"), Go::Study).on(Word::Review);
    if let Some(stop) = &game.terms.stop {
        let way_on = Button { label: msg!("button-go-on"), ..path::way_on(session, stop) };
        let study = can_study.then(|| study.icon(Icon::Eye));
        return vec![vec![again, way_on], [undo, flip].into_iter().chain(study).collect()];
    } else if !can_study {
        return vec![vec![again.main()], vec![undo, flip]];
    }
    let save = Button::new(msg!("button-save"), FileAction::SaveGame).icon(Icon::Save);
    vec![vec![study.main(), again], vec![undo, flip, save]]
}
