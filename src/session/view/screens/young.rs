//! The screens of a child who cannot read. None has more than three controls, answers apart.

use super::{path, step};
use crate::board::{ChoiceState, Controls, Feedback, Mood, Scene, Spot};
use crate::cast::GuideMood;
use crate::lesson::{AnswerPicture, Lesson, Part, Runner, Standing, Task};
use crate::session::view::{
    Block, Button, CardKind, Diagram, Guide, Icon, Key, Middle, Picture, Playing, Shape, Speech,
    TextStyle, Tile, TileKind, TopBar, View, Width, Word,
};
use crate::session::{
    Action, BoardAction, GameAction, GameScreen, Go, Menu, Place, ProgramAction, Question, Round,
    Session, StepAction, StepScreen,
};
use crate::words::{Message, msg};

const CHEER: Picture = Picture::Guide(GuideMood::Cheering);

/// Without a part's number, it is at the part that has the next stop.
pub fn home(session: &Session, number: Option<usize>) -> View {
    let who = Button::new(msg!("pupils-who").title(), Menu::Pupils);
    let play =
        Button::new(msg!("button-go-on"), Go::Continue).main().icon(Icon::Play).on(Key::Enter);
    let bar = TopBar {
        left: Tile::of_button(Picture::Avatar(session.avatar()), who),
        middle: Middle::Button(Box::new(play)),
        right: Some(lock()),
    };
    // The grown-up who chose this mode is still looking.
    let is_mute = !session.device.has_voice && !session.journal.log().has_begun();
    let mute = is_mute.then(|| Block::Feedback(Feedback::neutral(msg!("young-no-voice"))));
    let (road, shown) = path::road(session, number);
    with_bar(bar, View::page(Width::Wide, mute.into_iter().chain(road).collect())).in_part(shown)
}

pub fn step(session: &Session, screen: &StepScreen, playing: Option<Playing>) -> View {
    let (runner, board) = (&screen.runner, screen.board());
    let (index, length) = match &screen.place {
        Place::Lesson(lesson, index) => (*index, lesson.steps.len()),
        Place::Round(round, index) => (*index, round.length.unwrap_or(index + 1)),
        Place::Mistake { .. } => (0, 1),
    };
    let stars =
        if let Standing::Solved(stars) = runner.standing() { Some(stars as usize) } else { None };
    let said = match runner.feedback().cloned() {
        Some(praise) if stars.is_some() => Feedback {
            body: runner.step().done.clone().or(praise.title).unwrap_or(praise.body),
            mood: Mood::Success,
            title: None,
        },
        said => said.unwrap_or(Feedback::neutral(runner.step().say.clone())),
    };
    let mut body =
        Vec::from_iter(session.broken_files_of_lesson().map(|it| Block::Feedback(it.feedback())));
    body.extend([speech(said, stars), Block::Goal(runner.goal_picture())]);
    body.extend(answers(runner, playing.map_or(&board.scene, |it| &it.frame.scene)));
    let button = if stars.is_some() { go_on(StepAction::Next) } else { hint() };
    let bar = bar(Middle::Progress(index + usize::from(stars.is_some()), length));
    let view = View { shape: Shape::Pictures, ..View::panel(board, body, vec![vec![button]]) };
    with_bar(bar, view).titled(screen.title()).typing(step::typing(screen))
}

pub fn game(session: &Session, screen: &GameScreen) -> View {
    let (terms, stars) = (&screen.game.terms, screen.game.fate().map(|it| it.1));
    let mut body = vec![speech(screen.sentence(), stars)];
    let buttons = if stars.is_some() && screen.is_apart {
        body.push(choices([super::game::rematch().main()]));
        Vec::new()
    } else if stars.is_some() {
        let again = Button::new(msg!("button-play-again"), Go::NewGame(terms.clone()));
        body.push(choices([again.icon(Icon::Restart), way_on(session, terms.stop.as_deref())]));
        Vec::new()
    } else if screen.question == Some(Question::TakeBack) {
        let undo = Button::new(msg!("button-take-back"), GameAction::Yes).icon(Icon::Undo);
        body.push(choices([undo.main().on(Word::Yes)]));
        vec![Button::new(msg!("button-play-on"), GameAction::No).icon(Icon::Right).on(Word::No)]
    } else {
        body.push(Block::Goal(screen.goal_picture()));
        vec![hint()]
    };
    let bar = bar(terms.players.opponent().map_or(Middle::Nothing, Middle::Opponent));
    let view = View { shape: Shape::Pictures, ..View::panel(screen.board(), body, vec![buttons]) };
    with_bar(bar, view).titled(screen.game.title())
}

pub fn after_lesson(session: &Session, lesson: &Lesson) -> View {
    let stars = session.journal.log().score(lesson).stars;
    result(CHEER, stars, msg!("young-finished"), [go_on(StepAction::Next)])
        .titled(lesson.title.clone())
}

pub fn after_round(session: &Session, round: &Round) -> View {
    let Some(stop) = &round.stop else { return home(session, None) };
    let (picture, way_on) =
        (path::picture(&session.journey(), stop), way_on(session, Some(&stop.id)));
    let view = match (round.is_exam(), round.stars()) {
        (true, 0) => {
            let again = Button::new(msg!("button-exam-again"), Go::Practice(round.plan));
            result(picture, 0, msg!("young-not-yet"), [again.icon(Icon::Restart), way_on])
        }
        (true, stars) => result(picture, stars, msg!("young-diploma"), [way_on]),
        (false, stars) => result(CHEER, stars, msg!("young-finished"), [way_on]),
    };
    view.titled(round.title())
}

pub fn diploma(session: &Session, part: &Part) -> View {
    let journey = session.journey();
    let Some(stars) = part.exam().and_then(|exam| journey.stars(exam)) else {
        return home(session, Some(part.number));
    };
    result(path::medal(&journey, part), stars, msg!("young-diploma"), [go_on(Menu::Course)])
        .titled(part.diploma.clone())
}

/// Only the pictures to choose from. All else that can be done with pupils is behind the gate.
pub fn pupils(portraits: Block) -> View {
    let view =
        View::page(Width::Wide, vec![Block::text(TextStyle::Prompt, msg!("young-who")), portraits]);
    with_bar(TopBar { right: Some(lock()), ..bar(Middle::Nothing) }, view)
        .titled(msg!("pupils-who").title())
}

/// With the way back to the path.
pub fn bar(middle: Middle) -> TopBar {
    let back = Button::new(msg!("button-the-path"), Menu::Course).on(Word::Back);
    TopBar { left: Tile::of_button(Picture::Icon(Icon::House), back), middle, right: None }
}

pub fn with_bar(bar: TopBar, view: View) -> View {
    View { top: vec![Block::TopBar(Box::new(bar))], ..view }
}

pub fn grown_ups() -> Button {
    Button::new(msg!("grown-ups"), Menu::GrownUp).icon(Icon::Lock)
}

fn lock() -> Tile {
    Tile::of_button(Picture::Icon(Icon::Lock), grown_ups())
}

fn hint() -> Button {
    Button::new(msg!("button-hint"), BoardAction::Hint).icon(Icon::Bulb).on(Word::Hint)
}

fn go_on(action: impl Into<Action>) -> Button {
    Button::new(msg!("button-go-on"), action)
        .main()
        .icon(Icon::Play)
        .on(Key::Enter)
        .on(Word::Enter)
        .on(Word::Next)
}

fn way_on(session: &Session, stop: Option<&str>) -> Button {
    go_on(session.young_way_on(stop))
}

fn speech(said: Feedback, stars: Option<usize>) -> Block {
    let again = Button::new(msg!("button-read-again"), ProgramAction::ReadAgain);
    Block::Speech(Box::new(Speech {
        mood: Guide::face(said.mood),
        sentence: said.body,
        stars,
        again,
    }))
}

/// The ghost hand points at the main one.
fn choices(buttons: impl IntoIterator<Item = Button>) -> Block {
    let tile =
        |button: Button| Tile::of_button(button.icon.map_or(Picture::None, Picture::Icon), button);
    Block::Tiles(TileKind::Answer, buttons.into_iter().map(tile).collect())
}

pub fn answers(runner: &Runner, scene: &Scene) -> Option<Block> {
    let (Task::Ask(question), Controls::Choices(choices)) =
        (&runner.step().task, runner.controls())
    else {
        return None;
    };
    let tile = |(index, (picture, choice)): (usize, (AnswerPicture, (Message, ChoiceState)))| {
        let picture = match picture {
            AnswerPicture::Tick => Picture::Icon(Icon::Tick),
            AnswerPicture::Cross => Picture::Icon(Icon::Cross),
            AnswerPicture::Cell(cell) => Picture::Cell(cell),
            AnswerPicture::Board(placement) => {
                let scene = Scene { placement, ..Scene::default() };
                Picture::Diagram(Box::new(Diagram {
                    scene,
                    orientation: runner.step().look.orientation,
                }))
            }
        };
        let tile = Tile::of_button(picture, step::answer(runner, index, choice));
        let is_board = matches!(tile.picture, Picture::Diagram(_));
        // A screen reader is told every piece of a small board, but the voice is not.
        let title =
            if is_board { msg!("young-this-board", number = index + 1) } else { tile.title };
        Tile { is_current: scene.hand == Some(Spot::Answer(index)), title, ..tile }
    };
    let pictures = question.pictures(&runner.step().game)?.into_iter();
    Some(Block::Tiles(TileKind::Answer, pictures.zip(choices).enumerate().map(tile).collect()))
}

fn result(
    picture: Picture,
    stars: usize,
    sentence: Message,
    ways: impl IntoIterator<Item = Button>,
) -> View {
    let lines = vec![
        Block::Picture(picture),
        Block::Stars(stars),
        Block::text(TextStyle::Prompt, sentence),
    ];
    let body = vec![Block::card(CardKind::Result, lines), choices(ways)];
    with_bar(bar(Middle::Nothing), View::new(Shape::Centred, body)).typing([msg!("terminal-enter")])
}
