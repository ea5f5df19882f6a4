//! Every screen, in each language, window size and text size.

use std::collections::BTreeSet;

use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{LayerId, Rect, Shape};

use super::*;
use crate::app::Tier;
use crate::app::widgets::Places;
use crate::drill::Material;
use crate::lesson::Task;
use crate::play::{Players, TimeControl};
use crate::progress::Settings;
use crate::session::view::Block;
use crate::session::{
    Aside, Field, FileAction, GameAction, ListAction, OwnAction, PrintAction, PupilAction,
    SlideAction, TournamentAction,
};

const SIZES: [(f32, f32); 6] = [
    (360.0, 640.0),
    (390.0, 844.0),
    (667.0, 375.0),
    (768.0, 1024.0),
    (1024.0, 768.0),
    (1366.0, 650.0),
];

/// A text as it was painted.
struct Text {
    shown: String,
    rect: Rect,
    clip: Rect,
    rows: usize,
    is_elided: bool,
}

#[derive(Resource, Default)]
struct Texts(Vec<Text>);

fn note_texts(mut context: Single<&mut EguiContext>, mut texts: ResMut<Texts>) {
    let text = |it: &egui::epaint::ClippedShape| {
        let Shape::Text(text) = &it.shape else { return None };
        Some(Text {
            shown: text.galley.rows.iter().flat_map(|row| &row.glyphs).map(|it| it.chr).collect(),
            rect: text.galley.mesh_bounds.translate(text.pos.to_vec2()),
            clip: it.clip_rect,
            rows: text.galley.rows.len(),
            is_elided: text.galley.elided,
        })
    };
    texts.0 = context.get_mut().graphics_mut(|layers| {
        let all = layers.entry(LayerId::background()).all_entries();
        all.filter_map(text).filter(|it| it.rect.is_positive()).collect()
    });
}

impl Learner {
    pub fn resize(&mut self, (width, height): (f32, f32)) {
        let window = self.window();
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        (0..3).for_each(|_| self.app.update());
    }

    fn watched() -> Self {
        let mut learner = Self::new();
        learner.app.init_resource::<Places>().init_resource::<Texts>();
        learner.app.add_systems(EguiPrimaryContextPass, note_texts.after(Tier::Header));
        learner
    }

    fn faults(&self) -> Vec<String> {
        let (world, view) = (self.app.world(), self.view());
        let (texts, places) = (&world.resource::<Texts>().0, &world.resource::<Places>().0);
        let words = &world.resource::<CurrentView>().words;
        let place = |it: &crate::session::view::Button| {
            places.get(&button_id(&words.say(&it.name()), &it.action))
        };
        let tiles = view
            .blocks()
            .into_iter()
            .filter_map(|it| if let Block::Tiles(_, tiles) = it { Some(tiles) } else { None });
        let tiles =
            Vec::from_iter(tiles.flatten().filter_map(|tile| Some(place(&tile.button)?.rect)));
        let buttons = Vec::from_iter(view.buttons().into_iter().filter_map(place));
        let mut faults = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            let mut fault = |what: &str| faults.push(format!("{what}: {}", text.shown));
            let is_in_a_table = view.page.name == "Report" && text.clip.width() < view_width(world);
            let is_in_a_field = view
                .blocks()
                .iter()
                .any(|it| matches!(it, Block::Field(field) if field.text == text.shown));
            let scrolls = is_in_a_table || is_in_a_field;
            if !text.clip.expand(1.0).x_range().contains(text.rect.right()) && !scrolls
                || text.rect.left() < -1.0
            {
                fault("is cut at the side");
            }
            if text.rows > 2 && text.shown.chars().count() < 3 * text.rows {
                fault("has a letter or two on each line");
            }
            let is_over = |other: &Text| {
                (other.rect.intersect(other.clip))
                    .intersect(text.rect.intersect(text.clip))
                    .shrink(0.6)
                    .is_positive()
                    || other.clip == text.clip
                        && other.rect.intersect(text.rect).shrink(0.6).is_positive()
            };
            if texts[..index].iter().any(is_over) {
                fault("overlaps other text");
            }

            let under =
                buttons.iter().filter(|it| it.clip == text.clip && it.rect.height() >= 40.0);
            if let Some(button) = under.rev().find(|it| it.rect.contains(text.rect.center())) {
                if !button.rect.expand(1.0).contains_rect(text.rect) {
                    fault("spills from its button");
                } else if text.is_elided && !tiles.contains(&button.rect) {
                    fault("is cut short on its button");
                }
            }
        }
        let is_in_view =
            |it| place(it).is_some_and(|it| it.clip.expand(1.0).contains_rect(it.rect));
        faults.extend(
            (!view.answers().iter().all(is_in_view)).then(|| "an answer is out of view".to_owned()),
        );
        faults
    }

    /// Looks at the present screen in every size.
    fn check(&mut self, found: &mut BTreeSet<String>) {
        for size in SIZES {
            self.resize(size);
            let settings = &self.view().settings;
            let (page, language, text) = (self.page(), &settings.language, settings.text_size);
            found.extend(
                self.faults()
                    .iter()
                    .map(|it| format!("{page} {size:?} {language:?} {text:?} {it}")),
            );
        }
    }
}

fn view_width(world: &World) -> f32 {
    world.resource::<Layout>().window.width()
}

fn screens() -> Vec<Action> {
    let menus = [
        Menu::Course,
        Menu::Part(2),
        Menu::Part(3),
        Menu::Part(4),
        Menu::Part(5),
        Menu::Part(6),
        Menu::Diploma(1),
        Menu::Diploma(2),
        Menu::Today,
        Menu::Lessons,
        Menu::MiniGames,
        Menu::Skills,
        Menu::Topics,
        Menu::Topic(Topic::EnPassant, Level::Adaptive),
        Menu::Play(0),
        Menu::Progress,
        Menu::Teach,
        Menu::Slides,
        Menu::Worksheets,
        Menu::Tournament,
        Menu::Links,
        Menu::Import,
        Menu::MyLessons,
        Menu::Backup,
        Menu::Report,
        Menu::Pupils,
        Menu::GrownUp,
    ];
    let timed =
        Terms { clock: Some(TimeControl::OFFERED[0]), players: Players::TwoPeople, ..default() };
    let others: [Action; 23] = [
        Go::Stop("path-king-game".to_owned()).into(),
        Go::NewGame(Terms::default()).into(),
        Action::Line("e4".to_owned()),
        GameAction::Resign.into(),
        GameAction::Yes.into(),
        PupilAction::StartManaging.into(),
        Go::Lesson("setting-up".to_owned()).into(),
        StepAction::Jump(usize::MAX).into(),
        Go::Practice(Plan::Homework(Topic::Promotion, 1)).into(),
        StepAction::Next.into(),
        StepAction::Finish.into(),
        Go::Setup(Terms::default()).into(),
        Go::NewGame(timed).into(),
        Action::Line("e4".to_owned()),
        GameAction::Resign.into(),
        GameAction::Yes.into(),
        Go::Bring("1. f3 e5 2. g4 Qh4#".to_owned()).into(),
        Go::Editor.into(),
        Go::Present(Material::Lesson("welcome".to_owned())).into(),
        SlideAction::Jump(4).into(),
        Go::Aside(Aside::Reference(0)).into(),
        Go::Aside(Aside::Settings).into(),
        FileAction::Pick.into(),
    ];
    menus.map(Action::from).into_iter().chain(others).chain(of_the_term()).collect()
}

fn of_the_term() -> [Action; 13] {
    [
        Menu::Term.into(),
        Menu::Class(2).into(),
        Menu::Ticks(4).into(),
        Menu::ForHome.into(),
        Go::PresentClass(2, crate::lesson::Phase::Boards).into(),
        SlideAction::Jump(99).into(),
        PrintAction::Preview(Material::Lesson("castling".to_owned())).into(),
        Action::Type(Field::GuestName, "María de los Ángeles Fernández".to_owned()),
        TournamentAction::AddGuest.into(),
        TournamentAction::PairNextRound.into(),
        Menu::Tournament.into(),
        Menu::Pairings.into(),
        Menu::Standings.into(),
    ]
}

/// Those whose answers take the most room, and one that has the fewest.
fn questions(words: &words::Words) -> Vec<Vec<Action>> {
    let course = Course::built_in();
    let mut questions =
        Vec::from_iter(course.lessons().flat_map(|it| &it.steps).filter_map(|step| {
            let (Task::Ask(question), None) = (&step.task, step.cue) else { return None };
            let lengths = Vec::from_iter(
                question.choices(&step.game).iter().map(|it| words.say(&it.label).len()),
            );
            Some((
                lengths.iter().map(|length| 1 + length / 24).sum::<usize>(),
                lengths.iter().sum::<usize>(),
                &step.id,
            ))
        }));
    questions.sort();
    let chosen = questions.iter().rev().take(3).chain(questions.first());
    chosen.map(|(.., id)| crate::session::actions_to(id, &course).unwrap()).collect()
}

fn check_all(language: words::Language) {
    let (mut learner, mut found) = (Learner::watched(), BTreeSet::new());
    learner.send(Action::Line("d2g4".to_owned()));
    for way in [Go::Lesson("squares".to_owned()), Go::Stop("path-exam-1".to_owned())] {
        learner.send(way);
        while learner.page() == "Step" {
            let input = learner.runner().right_input();
            learner.send(input.map_or(StepAction::Next.into(), Action::from));
        }
    }
    learner.check(&mut found);
    for &text_size in TextSize::VARIANTS {
        let language = Some(language.code().to_owned());
        learner.send(ProgramAction::Configure(Settings {
            language,
            text_size,
            reduced_motion: true,
            ..default()
        }));
        let words = learner.app.world().resource::<CurrentView>().words.clone();
        for actions in screens().into_iter().map(|it| vec![it]).chain(questions(&words)) {
            actions.into_iter().for_each(|action| learner.send(action));
            learner.check(&mut found);
        }
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn nothing_is_clipped_or_overlaps_for_a_young_child() {
    let (mut learner, mut found, course) =
        (Learner::watched(), BTreeSet::new(), Course::built_in());
    learner.send(Menu::Welcome);
    learner.check(&mut found);
    learner.send(ProgramAction::Introduce(Newcomer::Child));
    for language in words::Language::all() {
        learner.send(ProgramAction::ChooseLanguage(language));
        let words = learner.app.world().resource::<CurrentView>().words.clone();
        let mut steps =
            Vec::from_iter(course.lessons().flat_map(|it| &it.steps).filter(|it| it.cue.is_some()));
        steps.sort_by_key(|it| (it.cue.map(|it| it.name()), usize::MAX - words.say(&it.say).len()));
        steps.dedup_by_key(|it| it.cue.map(|it| it.name()));
        let ways = steps.iter().map(|it| crate::session::actions_to(&it.id, &course).unwrap());
        let menus = [Menu::Course, Menu::Part(2), Menu::Part(3), Menu::Pupils, Menu::GrownUp]
            .map(|it| vec![it.into()]);
        for actions in ways.chain([vec![StepAction::Jump(99).into()]]).chain(menus) {
            actions.into_iter().for_each(|action| learner.send(action));
            learner.check(&mut found);
        }
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn nothing_is_clipped_or_overlaps_in_english() {
    check_all(words::Language::ENGLISH);
}

#[test]
fn nothing_is_clipped_or_overlaps_in_any_translation() {
    words::tests::translations().for_each(check_all);
}

#[test]
fn names_that_differ_only_at_the_end_look_different() {
    let mut learner = Learner::watched();
    learner.send(Menu::Pupils);
    let start = "María de los Ángeles Fernández de la Cruz y Santamaría";
    learner.send(FileAction::Pasted(format!("{start} A\n{start} B")));
    learner.send(PupilAction::List(ListAction::Add));
    learner.resize((360.0, 640.0));
    let texts = &learner.app.world().resource::<Texts>().0;
    let names = Vec::from_iter(texts.iter().filter(|it| it.shown.starts_with("María")));
    assert!(matches!(names[..], [a, b] if a.shown.ends_with('A') && b.shown.ends_with('B')));
}

#[test]
fn a_window_that_is_too_small_is_found_to_have_faults() {
    let mut learner = Learner::watched();
    let words = learner.app.world().resource::<CurrentView>().words.clone();
    questions(&words).swap_remove(0).into_iter().for_each(|action| learner.send(action));
    learner.resize((240.0, 240.0));
    let faults = learner.faults().join("\n");
    assert!(faults.contains("out of view") && faults.contains("its button"), "{faults}");
}

#[test]
fn nothing_is_clipped_or_overlaps_for_a_teacher_with_a_class() {
    let list = "Surname,First name,Class\nFernández de la Cruz,María de los Ángeles,4B\nLee,Ann,4B\nLee,Ann,4C\n,,";
    let link = "#homework=00000a.welcome";
    let mut found = BTreeSet::new();
    for (language, text_size) in words::Language::all()
        .into_iter()
        .zip([TextSize::VARIANTS[0], *TextSize::VARIANTS.last().unwrap()])
    {
        let (mut learner, mut seen) = (Learner::watched(), BTreeSet::new());
        let language = Some(language.code().to_owned());
        let configure = || {
            ProgramAction::Configure(Settings {
                language: language.clone(),
                text_size,
                reduced_motion: true,
                ..default()
            })
            .into()
        };
        let file = learner.downloads().join("Club.epd");
        std::fs::write(&file, "6k1/5ppp/8/8/8/8/8/R3K3 w\n4k3/8/8/8/8/8/8/4K2R b").unwrap();
        let others = [
            vec![Menu::Import.into(), FileAction::Read(file).into()],
            vec![FileAction::KeepImport.into(), OwnAction::Open(Some("club".to_owned())).into()],
            vec![OwnAction::Choose(Some("club/line-1".to_owned())).into()],
            vec![Menu::Pupils.into(), FileAction::Pasted(list.to_owned()).into()],
            vec![PupilAction::List(ListAction::Add).into(), Menu::Report.into()],
            vec![Menu::Pupil(0).into()],
            crate::session::actions_to(link, &Course::built_in()).unwrap(),
        ];
        for actions in crate::live::tests::tour::pages().into_iter().chain(others) {
            actions.into_iter().chain([configure()]).for_each(|action| learner.send(action));
            while learner.page() == "Import"
                && learner.view().blocks().iter().any(|it| matches!(it, Block::Meter(..)))
            {
                learner.app.update();
            }
            learner.check(&mut found);
            seen.insert(learner.page());
        }
        assert!(seen.contains("Homework") && seen.contains("Pupil"), "{seen:?}");
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}
