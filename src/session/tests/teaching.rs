use super::*;
use crate::drill::{Material, Subject};
use crate::lesson::Rigor;
use crate::rules::tests::game;
use crate::rules::{Color, read_setup};

fn show(session: &Session) -> &Presentation {
    let Screen::Presentation(show) = session.screen() else { panic!("not presenting") };
    show
}

fn caption(session: &Session) -> String {
    show(session).caption().map(|caption| say(&caption.body)).unwrap_or_default()
}

#[test]
fn every_lesson_presents_to_its_question_and_changes_no_progress() {
    let mut session = session();
    for lesson in Course::built_in().lessons() {
        act(&mut session, Go::Present(Material::Lesson(lesson.id.clone())));
        while !show(&session).is_at_end() {
            act(&mut session, SlideAction::Next);
            assert!(!caption(&session).contains('{'));
        }
        assert_eq!(
            Some(caption(&session)),
            lesson.ask.as_ref().map(|ask| say(&ask.answer)),
            "{}",
            lesson.id
        );
    }
    act(&mut session, Go::Present(Material::Drills(Subject::Skill(Skill::Forks))));
    assert_eq!(show(&session).step().say, Skill::Forks.rule());
    assert!(session.journal.log().entries().next().is_none());
}

#[test]
fn a_suggestion_is_explained_and_one_key_returns_to_the_hidden_answer() {
    let mut session = session();
    let index = session.course().locate("no-castling/which-side").unwrap().1;
    act(&mut session, Go::Present(Material::Lesson("no-castling".to_owned())));
    act(&mut session, SlideAction::Jump(index));
    let posed = session.view().board.unwrap().scene;
    for (text, words) in [
        ("O-O", "would cross f1"),
        ("Kd2", "ordinary king move"),
        ("h6", "pawn moves from h7 to h6"),
    ] {
        act(
            &mut session,
            BoardAction::Input(Input::Type(text.to_owned(), crate::words::Letters::ENGLISH)),
        );
        assert!(caption(&session).contains(words), "{}", caption(&session));
    }
    act(&mut session, SlideAction::Draw(Square::A1, Square::A5));
    act(&mut session, SlideAction::Clear);
    assert!(session.view().board.unwrap().scene == posed && show(&session).hides_answer());
    act(&mut session, SlideAction::Next);
    assert_eq!(session.view().board.unwrap().scene.placement.king(Color::White), Some(Square::C1));
}

#[test]
fn an_overlay_says_why_each_of_the_kings_squares_is_closed() {
    let position = *game("3R2k1/5pp1/8/8/8/8/8/6K1 b", "").position();
    assert_eq!(
        say(&Overlay::KingSquares(Color::Black).draw(&position).1),
        "The black king has his own pieces on f7 and g7. The white rook on d8 closes f8 and h8. The black king may go to h7."
    );
}

#[test]
fn the_editor_proves_an_exercise_and_adds_it_to_a_lesson() {
    let (folder, mut session) = (tempfile::tempdir().unwrap(), session());
    let mut library = Library::new(Some(folder.path().to_owned()), None);
    act(&mut session, Go::Editor);
    let mut draft = |fen, objective| {
        act(&mut session, EditAction::Set(read_setup(fen).unwrap()));
        act(&mut session, EditAction::Exercise(Some(objective)));
        session.editor.draft("Say \"go\" \\ now.")
    };
    assert!(draft("6k1/5pp1/8/8/8/8/8/3R2K1 w", Objective::MateInOne).is_none());
    assert!(draft("6k1/6K1/8/8/8/8/8/3R4 w", Objective::Check).is_none());
    let steps = [
        draft("6k1/5ppp/8/8/8/8/8/3R2K1 w", Objective::MateInOne),
        draft("4k3/8/8/3pP3/8/8/8/4K3 w - d6", Objective::EnPassant),
    ];
    let places = steps.map(|step| library.add_step("Year 3", step.unwrap()).unwrap());
    library.refresh(Rigor::Prove);
    let lesson = library.contents().lessons.remove(0);
    assert_eq!(places, [0, 1].map(|index| ("year-3".to_owned(), index)));
    assert_eq!(
        (say(&lesson.steps[1].say).as_str(), lesson.steps[1].game.plies().len()),
        ("Say \"go\" \\ now.", 1)
    );
}

#[test]
fn nothing_is_learnt_on_a_shared_computer_until_a_name_is_chosen() {
    let mut session = session();
    session.classroom.awaits_name = true;
    for action in
        [Go::Menu(Menu::Course), Go::Lesson("rook".to_owned()), Go::Aside(Aside::Settings)]
    {
        act(&mut session, action);
        assert!(matches!(session.screen(), Screen::Menu(Menu::Pupils)));
    }
    act(&mut session, Go::Present(Material::Lesson("rook".to_owned())));
    assert!(matches!(session.screen(), Screen::Presentation(_)) && session.learner().is_none());
    session.switch_to(Journal::open("Ann".parse().unwrap(), Box::new(Forgetful), 1));
    act(&mut session, Go::Continue);
    assert!(session.step_screen().is_some() && session.learner().unwrap().name() == "Ann");
}

#[test]
fn a_clicker_returns_from_a_refused_suggestion_and_the_list_of_keys_covers_no_later_slide() {
    let mut session = session();
    act(&mut session, Go::Present(Material::Lesson("welcome".to_owned())));
    act(&mut session, Action::Line("d2f4".to_owned()));
    assert!(caption(&session).contains("straight lines"));
    act(&mut session, SlideAction::Next);
    assert!(show(&session).hides_answer() && !show(&session).is_aside());
    act(&mut session, SlideAction::Curtain(Curtain::Keys));
    act(&mut session, SlideAction::Next);
    assert_eq!(show(&session).curtain, None);
}

#[test]
fn a_teacher_chooses_among_the_pupils_stops_and_can_still_reach_every_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = teacher_of(folder.path(), &[]);
    act(&mut session, Menu::Slides);
    let offered = |session: &Session| {
        let view = session.view();
        let actions = view.buttons().into_iter().map(|it| it.action.clone());
        Vec::from_iter(actions.filter_map(|action| match action {
            Action::Go(Go::Present(crate::drill::Material::Lesson(id))) => Some(id),
            _ => None,
        }))
    };
    let course = Course::built_in();
    let stops = course.path.stops().filter_map(|it| it.lesson());
    assert_eq!(offered(&session), Vec::from_iter(stops.map(|it| it.id.clone())));
    press(&mut session, "The rook");
    (0..40).for_each(|_| act(&mut session, SlideAction::Next));
    assert_eq!(offered(&session), ["path-bishop"]);
    act(&mut session, Menu::Slides);
    press(&mut session, "All lessons");
    assert_eq!(offered(&session), Vec::from_iter(course.lessons().map(|it| it.id.clone())));
}

#[test]
fn a_stop_keeps_its_lessons_notes_and_its_question_for_the_class() {
    let course = Course::built_in();
    let [stop, lesson] =
        ["path-trapped-pieces", "trapped-pieces"].map(|it| course.lesson(it).unwrap());
    assert!(lesson.notes.is_some() && lesson.ask.is_some());
    assert_eq!((&stop.notes, &stop.ask), (&lesson.notes, &lesson.ask));
}

#[test]
fn a_worksheets_preview_comes_back_as_it_was_after_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = teacher_of(folder.path(), &[]);
    act(&mut session, Menu::Worksheets);
    ["The rook", "In pictures"].into_iter().for_each(|name| press(&mut session, name));
    let mut reloaded = started_in(folder.path());
    act(&mut reloaded, Go::Route(session.route().unwrap()));
    assert_eq!(reloaded.view().page.name, "Sheet");
    assert!(reloaded.view().body == session.view().body);
}
