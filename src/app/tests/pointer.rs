use super::*;
use crate::cast::Character;
use crate::lesson::Audience;
use crate::session::StudyAction;
use crate::words::Message;

fn play_chapters(chapters: impl Iterator<Item = usize>) {
    let course = Course::built_in();
    // The young children's has a test of its own.
    for chapter in chapters
        .map(|index| &course.chapters[index])
        .filter(|it| it.lessons[0].audience() == Audience::Reader)
    {
        let mut learner = Learner::at(&chapter.lessons[0].steps[0].id);
        // At the usual pace, one press of Next after another would be a double tap.
        learner.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(300)));
        for lesson in &chapter.lessons {
            for step in &lesson.steps {
                assert_eq!(learner.runner().step().id, step.id);
                while let Some(input) = learner.runner().right_input() {
                    let before = learner.runner().scene();
                    learner.give(input);
                    let is_solved = learner.runner().standing() != Standing::Working;
                    assert!(is_solved || learner.runner().scene() != before, "{}", step.id);
                }
                if step.is_exercise() {
                    assert_eq!(
                        learner.runner().standing(),
                        Standing::Solved(Stars::Three),
                        "{}",
                        step.id
                    );
                    learner.wait();
                    assert_eq!(
                        learner.pieces_on_screen(),
                        learner.runner().scene().placement,
                        "{}",
                        step.id
                    );
                }
                learner.press(msg!("button-next"), StepAction::Next);
            }
            assert_eq!(learner.page(), "Summary");
            if let Some(next) = course.lesson_after(&lesson.id) {
                learner.press(
                    msg!("button-next-lesson", title = next.title.clone()),
                    StepAction::Next,
                );
            }
        }
    }
}

// In two halves, so that they run side by side.
#[test]
fn every_exercise_of_the_odd_chapters_is_solved_with_the_pointer() {
    play_chapters((0..Course::built_in().chapters.len()).step_by(2));
}

#[test]
fn every_exercise_of_the_even_chapters_is_solved_with_the_pointer() {
    play_chapters((1..Course::built_in().chapters.len()).step_by(2));
}

#[test]
fn a_first_run_starts_teaching_and_continue_comes_back_to_it() {
    let mut learner = Learner::new();
    assert_eq!(learner.runner().step().id, "welcome/first-move");
    learner.drag(Square::D2, Square::D6);
    learner.press(msg!("tab-learn"), Go::Menu(Menu::Course));
    assert_eq!(learner.page(), "Course");
    learner.wait();
    learner.press(msg!("button-start-today"), Go::Today);
    assert_eq!(learner.runner().step().id, "welcome/two-stars");
}

#[test]
fn a_round_of_drills_is_reached_and_solved_with_the_pointer() {
    let mut learner = Learner::new();
    let (topic, level) = (Topic::Promotion, Level::Adaptive);
    learner.press(msg!("tab-practise"), Go::Menu(Menu::Topics));
    learner.wait();
    learner.press(topic.summary().title(), Go::Menu(Menu::Topic(topic, level)));
    learner.wait();
    learner
        .press(Mode::Round.summary().title(), Go::Practice(Plan::Topic(topic, Mode::Round, level)));
    for _ in 0..10 {
        learner.wait();
        while let Some(input) = learner.runner().right_input() {
            learner.give(input);
        }
        learner.wait();
        learner.press(msg!("button-next"), StepAction::Next);
    }
    assert_eq!(learner.page(), "Results");
}

#[test]
fn a_game_is_started_played_and_taken_back_with_the_pointer() {
    let mut learner = Learner::new();
    for (label, action) in [
        (msg!("tab-play"), Go::Menu(Menu::Play(0))),
        (
            msg!("button-play-character", name = Character::Chick.name()),
            Go::NewGame(Terms::default()),
        ),
    ] {
        learner.press(label, action);
        learner.wait();
    }
    learner.drag(Square::E2, Square::E4);
    learner.wait();
    let moved = learner.pieces_on_screen().occupied() - Placement::start().occupied();
    assert_eq!((learner.page(), moved.len()), ("Game", 2));
    learner.press(msg!("button-undo"), BoardAction::Undo);
    learner.wait();
    assert_eq!(learner.pieces_on_screen(), Placement::start());
}

#[test]
fn a_dropped_game_is_gone_over_and_its_mistake_tried_again() {
    let (mut learner, mut file) = (Learner::new(), tempfile::NamedTempFile::new().unwrap());
    std::io::Write::write_all(&mut file, b"1. f3 e5 2. g4 Qh4# 0-1").unwrap();
    let dropped = FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: file.path().to_owned(),
    };
    learner.app.world_mut().write_message(dropped);
    learner.app.update();
    learner.wait();
    learner.press(Message::Notation("2. g4".to_owned()), StudyAction::ShowMoment(0));
    learner.wait();
    learner.press(msg!("moment-again"), StudyAction::TryAgain);
    learner.wait();
    learner.drag(Square::E2, Square::E4);
    assert_eq!(learner.runner().standing(), Standing::Solved(Stars::Three));
}

#[test]
fn a_refusal_puts_a_review_under_practise() {
    let mut learner = Learner::new();
    learner.drag(Square::D2, Square::G4);
    learner.press(msg!("tab-practise"), Go::Menu(Menu::Topics));
    learner.wait();
    learner.press(msg!("button-review"), Go::Practice(Plan::Review));
    learner.wait();
    assert_eq!(learner.runner().step().skill, Some(Skill::RookMoves));
}

#[test]
fn an_illegal_drop_stays_a_moment_and_returns_leaving_an_arrow() {
    let mut learner = Learner::at("no-castling/which-side");
    let before = learner.pieces_on_screen();
    learner.drag(Square::E1, Square::H1);
    (0..2).for_each(|_| learner.app.update());
    assert_eq!(learner.pieces_on_screen().king(rules::Color::White), Some(Square::G1));
    learner.wait();
    assert_eq!(learner.pieces_on_screen(), before);
    assert_eq!(learner.decals(|art| matches!(art, Art::Arrow(..))), 1);
}

#[test]
fn dots_show_unless_they_would_give_the_answer_away() {
    let dots = |step, square| {
        let mut learner = Learner::at(step);
        learner.drag(square, square);
        learner.decals(|art| matches!(art, Art::Dot | Art::Halo))
    };
    assert_eq!(dots("welcome/first-move", Square::D2), 14);
    assert_eq!(dots("no-castling/which-side", Square::E1), 0);
}

#[test]
fn a_flipped_board_takes_moves_and_undo_puts_the_pieces_back() {
    let mut learner = Learner::at("castling/first-castle");
    let before = learner.pieces_on_screen();
    learner.press(msg!("button-flip"), BoardAction::Flip);
    learner.drag(Square::E1, Square::G1);
    learner.wait();
    assert_eq!(learner.pieces_on_screen().role_on(Square::F1), Some(rules::Role::Rook));
    learner.press(msg!("button-undo"), BoardAction::Undo);
    learner.wait();
    assert_eq!((learner.orientation(), learner.pieces_on_screen()), (rules::Color::Black, before));
}

#[test]
fn the_layout_fits_every_window_in_whole_pixels() {
    for (width, height) in [
        (360, 640),
        (640, 360),
        (600, 600),
        (768, 1024),
        (1024, 768),
        (1280, 800),
        (3840, 2160),
        (3000, 500),
    ] {
        for (scale, &text) in [1.0, 1.25, 2.0].into_iter().zip(TextSize::VARIANTS) {
            let layout = Layout::new(egui::vec2(width as f32, height as f32), scale, text);
            let Layout { window, header, frame, panel, .. } = layout;
            assert!(window.contains_rect(frame) && window.contains_rect(panel), "{layout:?}");
            assert!(!frame.intersects(panel) && !frame.intersects(header), "{layout:?}");
            assert!(panel.width() >= 300.0 && panel.height() >= 240.0, "{layout:?}");
            let pixels = layout.square_size() * layout.pixels_per_point;
            assert!((pixels - pixels.round()).abs() < 0.01, "{layout:?}");
        }
    }
}

#[test]
fn drags_from_the_palette_all_count_when_they_fall_between_two_frames() {
    let mut learner = Learner::new();
    learner.send(Go::Editor);
    let layout = *learner.app.world().resource::<Layout>();
    let wanted = [(rules::Color::Black, Square::G6), (rules::Color::White, Square::B3)]
        .map(|(color, square)| rules::Piece::new(color, rules::Role::Queen).on(square));
    for placed in wanted {
        let button = crate::session::view::Slot::new(placed.piece, 1, false).button;
        let id = button_id(&say(&button.label), &button.action);
        let slot = learner.context().read_response(id).unwrap().rect.center();
        learner.pointer_between_frames(slot, ButtonState::Pressed);
        let square = layout.square_centre(placed.square, rules::Color::White);
        learner.pointer_between_frames(square, ButtonState::Released);
    }
    learner.wait();
    let placement = learner.pieces_on_screen();
    assert_eq!(wanted.map(|it| placement.piece_on(it.square)), wanted.map(|it| Some(it.piece)));
}

#[test]
fn a_piece_that_is_dragged_from_the_tray_is_put_down_once() {
    let course = Course::built_in();
    let mut steps = course.lessons().flat_map(|it| &it.steps).filter(|it| it.cue.is_none());
    let step = steps.find(|it| matches!(it.task, crate::lesson::Task::Place(_))).unwrap();
    let mut learner = Learner::at(&step.id);
    let (Controls::Tray { pieces, .. }, Some(Input::Click(square))) =
        (learner.runner().controls(), learner.runner().right_input())
    else {
        panic!("no tray")
    };
    let (piece, count) = pieces[0];
    let button = crate::session::view::Slot::new(piece, count, true).button;
    let id = button_id(&say(&button.label), &button.action);
    let slot = learner.context().read_response(id).unwrap().rect.center();
    let layout = *learner.app.world().resource::<Layout>();
    let to = layout.square_centre(square, learner.orientation());
    learner.pointer(slot, ButtonState::Pressed);
    learner.event(egui::Event::PointerMoved(to));
    learner.pointer(to, ButtonState::Released);
    learner.wait();
    assert_eq!(learner.pieces_on_screen().piece_on(square), Some(piece));
    assert_eq!(learner.runner().misses(), 0);
}
