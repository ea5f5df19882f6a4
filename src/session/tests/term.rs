use super::*;
use crate::class::{Report, Work};
use crate::drill::Material;
use crate::lesson::{ClassPlan, Phase};
use crate::session::for_home;
use crate::worksheet::Paper;

fn tick(session: &mut Session, number: usize, name: &str) {
    act(session, Menu::Ticks(number));
    press(session, name);
}

#[test]
fn one_press_prints_the_pack_and_a_second_makes_no_copy() {
    let folder = tempfile::tempdir().unwrap();
    act(&mut teacher_of(folder.path(), &["Ann", "Ben"]), PrintAction::SetPaper(Paper::Letter));
    let mut session = started_in(folder.path());
    act(&mut session, Menu::Teach);
    assert_eq!((session.learner(), session.paper()), (None, Paper::Letter));
    (0..2).for_each(|_| press(&mut session, "Print the pack"));
    let Download { name, files } = printed(&mut session);
    assert!(name.starts_with("class-1-") && files.len() == 1 && files[0].1.starts_with(b"%PDF"));
}

#[test]
fn every_class_is_given_to_its_end_and_the_next_is_offered_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = teacher_of(folder.path(), &["Ann"]);
    for class in ClassPlan::all() {
        assert!(shown(&session).contains(&say(&class.heading())), "{}", shown(&session));
        press(&mut session, "Start the slides");
        while matches!(session.screen(), Screen::Presentation(it) if !it.is_at_end()) {
            act(&mut session, SlideAction::Next);
        }
        press(&mut session, "We have had this class");
        press(&mut session, "Done");
    }
    assert!(shown(&teacher_of(folder.path(), &[])).contains("The term is done"));
    act(&mut session, TermAction::SetGiven(24, false));
    assert!(shown(&teacher_of(folder.path(), &[])).contains("Class 24"));
}

#[test]
fn the_timer_pauses_outlasts_a_reload_and_rings_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = teacher_of(folder.path(), &[]);
    let minutes = ClassPlan::all()[2].minutes(Phase::Boards);
    act(&mut session, Go::PresentClass(3, Phase::Boards));
    press(&mut session, "Start");
    wait(&mut session, 61);
    press(&mut session, "Pause");
    wait(&mut session, 500);
    press(&mut session, "Start");
    let (route, now) = (session.route().unwrap(), session.now());
    let mut session = teacher_of(folder.path(), &[]);
    session.act(Go::Route(route), Timestamp(now.0 + 9));
    assert!(shown(&session).contains(&format!("{}:50", minutes - 2)), "{}", shown(&session));
    let rings =
        [1, 2].map(|hours| session.act(ProgramAction::Tick, Timestamp(now.0 + 3600 * hours)));
    assert_eq!(rings, [vec![Event::TimeIsUp], Vec::new()]);
    assert!(shown(&session).contains("Time!") && session.tick_interval().as_secs() > 1);
}

#[test]
fn ticks_reach_the_report_the_page_for_home_and_the_diplomas() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = teacher_of(folder.path(), &["Ann", "Ben", "Cai"]);
    let (all, course, words) = (ClassPlan::all(), Course::built_in(), Words::english());
    let last = all.iter().find(|it| it.ends_its_part()).unwrap();
    tick(&mut session, 1, "Everybody");
    tick(&mut session, 1, "Cai");
    tick(&mut session, last.number(), "Ann");
    let roster = Roster::new(folder.path().to_owned());
    let report = Report::read(&[roster.profiles_folder()], &course);
    let has_first =
        report.pupils.iter().map(|it| it.marks.contains_key(&Work::OnPaper(all[0].id.clone())));
    assert_eq!(Vec::from_iter(has_first), [true, true, false]);
    let pages = finish(for_home::pages(&roster, &course, session.now())).unwrap();
    let first_two = [&all[0], &all[1]].map(|it| it.can.message());
    assert_eq!(
        (&pages[1].can[..], pages[1].learning.as_ref()),
        (&first_two[..1], Some(&first_two[1]))
    );
    assert_eq!((pages[2].can.len(), pages[2].learning.as_ref()), (0, Some(&first_two[0])));
    for (page, name) in pages.iter().zip(["Ann", "Ben", "Cai"]) {
        let [svg] = &page.pages(Paper::Letter, &words)[..] else { panic!("one page each") };
        assert!(["Ann", "Ben", "Cai"].iter().all(|it| svg.contains(it) == (*it == name)));
    }
    let diplomas = |part: usize| {
        finish(for_home::diplomas(&roster, &course, &course.path.parts[part], Paper::A4, &words))
    };
    assert!(matches!(&diplomas(0).unwrap()[..], [only] if only.contains("Ann")));
    assert_eq!(diplomas(1), Err(msg!("home-no-diplomas")));
    act(&mut session, Menu::ForHome);
    press(&mut session, "Print 3 pages");
    assert_eq!(printed(&mut session).name, "for-home");
    act(&mut session, PupilAction::Become("Ann".parse().unwrap()));
    assert_eq!(session.menu(), Some(Menu::Welcome), "she has still to say whether she reads");
}

#[test]
fn a_worksheet_is_seen_before_it_is_saved_and_a_lessons_last_slide_leads_on() {
    let mut session = session();
    act(&mut session, Go::Present(Material::Lesson("castling".to_owned())));
    while matches!(session.screen(), Screen::Presentation(it) if !it.is_at_end()) {
        act(&mut session, SlideAction::Next);
    }
    assert!(
        session
            .view()
            .buttons()
            .iter()
            .any(|it| it.action == Go::Present(Material::Lesson("no-castling".to_owned())).into())
    );
    press(&mut session, "Worksheet");
    let easy = shown(&session);
    press(&mut session, "Hard");
    assert!(easy.contains("Castling · Easy") && shown(&session).contains("Castling · Hard"));
    press(&mut session, "Save it with its key");
    let Download { name, files } = printed(&mut session);
    assert_eq!((name.as_str(), files.len()), ("castling-hard", 2));
}

#[test]
fn the_terminal_still_takes_a_lone_pupil_once_the_teacher_has_given_a_class() {
    let folder = tempfile::tempdir().unwrap();
    act(&mut teacher_of(folder.path(), &["Ann"]), TermAction::Finish(1));
    assert_eq!(launch(folder.path()).without_asking().0.journal.profile().name(), "Ann");
}
