//! By keyboard, by screen reader and by ear.

use std::collections::HashMap;

use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{self, Live, Node, NodeId, Role};
use bevy_egui::egui::{Color32, Key};

use super::*;
use crate::app::palette::{Palette, board, css, sprite_color};
use crate::app::voice::Sound;
use crate::progress::{Settings, Theme};
use crate::session::Aside;

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

impl Learner {
    fn tree(&mut self) -> Vec<(NodeId, Node)> {
        self.context().enable_accesskit();
        self.app.update();
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let update = output.platform_output.accesskit_update.clone().unwrap();
        assert!(update.nodes.iter().any(|(id, _)| *id == update.focus));
        update.nodes
    }

    fn activate(&mut self, label: &str) {
        let tree = self.tree();
        let found = tree.iter().find(|(_, node)| {
            node.label() == Some(label) && node.supports_action(accesskit::Action::Click)
        });
        let target_node = found.unwrap_or_else(|| panic!("nothing is called {label}")).0;
        let (action, target_tree) = (accesskit::Action::Click, accesskit::TreeId::ROOT);
        self.event(egui::Event::AccessKitActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data: None,
        }));
        self.wait();
    }

    fn announcement(&mut self) -> String {
        let live = self.tree().into_iter().find(|(_, node)| node.live() == Some(Live::Polite));
        live.unwrap().1.label().unwrap().to_owned()
    }

    pub fn enter(&mut self, line: &str) {
        self.event(egui::Event::Text(line.to_owned()));
        self.key(Key::Enter);
        self.wait();
    }
}

#[test]
fn a_screen_reader_finds_every_square_makes_moves_and_is_told_what_came_of_them() {
    let mut learner = Learner::new();
    let opening = learner.announcement();
    assert!(
        opening.starts_with("Move the piece to the star.")
            && opening.contains("White: Rook on d2.\nStar: d6."),
        "{opening}"
    );
    let tree = learner.tree();
    for square in Square::ALL {
        let is_it =
            |node: &Node| node.label().is_some_and(|name| name.starts_with(&format!("{square}, ")));
        assert_eq!(tree.iter().filter(|(_, node)| is_it(node)).count(), 1, "{square}");
    }
    learner.activate("d2, white rook");
    learner.activate("f4, dark square");
    assert!(learner.announcement().contains("The rook on d2 moves only in straight lines"));
    learner.activate("d2, white rook");
    learner.activate("d6, dark square, star, dot");
    assert!(learner.announcement().contains("white rook from d2 to d6"));
    learner.activate("Next");
    assert!(learner.announcement().starts_with("Collect both stars"));
}

#[test]
fn every_control_of_every_page_has_a_name_in_both_languages() {
    let mut learner = Learner::new();
    let menus = [
        Menu::Course,
        Menu::Topics,
        Menu::Topic(Topic::Castling, Level::Adaptive),
        Menu::Play(0),
        Menu::Progress,
        Menu::Teach,
        Menu::Slides,
        Menu::Worksheets,
        Menu::Links,
        Menu::Import,
        Menu::Pupils,
        Menu::Report,
    ];
    let others: [Action; 9] = [
        Go::Lesson("setting-up".to_owned()).into(),
        StepAction::Jump(usize::MAX).into(),
        Go::Setup(Terms::default()).into(),
        Go::NewGame(Terms::default()).into(),
        Go::Bring("1. f3 e5 2. g4 Qh4#".to_owned()).into(),
        Go::Editor.into(),
        Go::Present(crate::drill::Material::Lesson("rook".to_owned())).into(),
        Go::Aside(Aside::Reference(1)).into(),
        Go::Aside(Aside::Settings).into(),
    ];
    for language in words::Language::all() {
        learner.send(ProgramAction::Configure(Settings {
            language: Some(language.code().to_owned()),
            ..default()
        }));
        assert_eq!(learner.app.world().resource::<CurrentView>().words.language(), language);
        for action in menus.map(Action::from).into_iter().chain(others.clone()) {
            learner.send(action.clone());
            let tree = learner.tree();
            let controls = Vec::from_iter(tree.iter().filter(|(_, node)| {
                matches!(node.role(), Role::Button | Role::TextInput)
                    || node.supports_action(accesskit::Action::Focus)
            }));
            assert!(controls.len() > 6, "{action:?}");
            for (_, node) in controls {
                assert!(node.label().is_some_and(|name| !name.is_empty()), "{action:?}: {node:?}");
            }
        }
    }
}

#[test]
fn the_cursor_follows_the_board_when_it_is_flipped() {
    let mut learner = Learner::new();
    learner.send(BoardAction::Flip);
    [Key::Tab, Key::Space]
        .into_iter()
        .chain([Key::ArrowDown; 4])
        .chain([Key::Enter])
        .for_each(|key| learner.key(key));
    assert_eq!(learner.runner().standing(), Standing::Solved(Stars::Three));
}

#[test]
fn moves_squares_and_promotions_are_typed_in_the_learners_letters() {
    let mut learner = Learner::new();
    learner
        .send(ProgramAction::Configure(Settings { language: Some("es".to_owned()), ..default() }));
    learner.enter("Td6");
    assert_eq!(learner.runner().standing(), Standing::Solved(Stars::Three));

    let mut learner = Learner::at("setting-up/rooks");
    learner.enter("a1 h1");
    assert_eq!(learner.runner().standing(), Standing::Solved(Stars::Three));

    let mut learner = Learner::at("promotion/black-queen");
    learner.enter("c1");
    learner.key(Key::Enter);
    assert_eq!(learner.runner().standing(), Standing::Solved(Stars::Three));
}

#[test]
fn sounds_follow_the_game_unless_they_are_turned_off() {
    let mut learner = Learner::new();
    let listen =
        |mut sounds: MessageReader<Sound>, mut heard: ResMut<Heard>| heard.0.extend(sounds.read());
    learner.app.init_resource::<Heard>().add_systems(Last, listen);
    learner.enter("d2d6");
    learner.send(Go::NewGame(Terms {
        players: crate::play::Players::TwoPeople,
        coaching: crate::play::Coaching::Off,
        ..default()
    }));
    ["e4", "d5", "Ke3", "exd5", "a6", "Qe2", "e6", "Qxe6"]
        .into_iter()
        .for_each(|line| learner.enter(line));
    learner.send(ProgramAction::Configure(Settings { sound: false, ..default() }));
    learner.enter("fxe6");
    use Sound::{Capture, Check, Move, Refusal, Success};
    assert_eq!(
        learner.app.world().resource::<Heard>().0,
        [Success, Move, Move, Refusal, Capture, Move, Move, Move, Check]
    );
    for wav in [Move, Capture, Check, Refusal, Success].map(Sound::wav) {
        let loudest =
            wav[44..].as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes).abs()).max();
        assert!((2000..10_000).contains(&loudest.unwrap()) && wav.len() < 30_000);
    }
}

#[test]
fn dots_and_motion_can_be_turned_off() {
    let mut learner = Learner::new();
    learner.send(ProgramAction::Configure(Settings {
        move_dots: false,
        reduced_motion: true,
        ..default()
    }));
    learner.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(1)));
    learner.drag(Square::D2, Square::D2);
    assert_eq!(learner.decals(|art| matches!(art, Art::Dot | Art::Halo)), 0);
    learner.drag(Square::D6, Square::D6);
    learner.app.update();
    assert_eq!(learner.pieces_on_screen().occupied(), Square::D6.bitboard());
}

#[test]
fn the_text_of_every_theme_meets_wcag_aa() {
    let contrast = |a: Color32, b: Color32| {
        let [a, b] = [a, b].map(|it| sprite_color(it).to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    };
    for &theme in Theme::VARIANTS {
        let it = Palette::of(theme);
        let least = if theme == Theme::HighContrast { 7.0 } else { 4.5 };
        let grounds = [
            it.page,
            it.card,
            it.neutral_tint,
            it.action_tint,
            it.danger_tint,
            it.guide_tint,
            it.star_tint,
        ];
        let pairs =
            grounds.into_iter().flat_map(|ground| [(it.text, ground), (it.quiet, ground)]).chain([
                (it.action, it.action_tint),
                (it.action, it.card),
                (it.card, it.action),
                (it.card, it.action_pressed),
                (it.danger_text, it.danger_tint),
                (it.danger_text, it.card),
                (it.guide, it.guide_tint),
                (it.star_text, it.star_tint),
                (it.light_square, board::FRAME),
            ]);
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= least, "{theme:?}: {ink:?} on {ground:?}");
        }
    }
}

#[test]
fn a_pupils_page_has_the_colours_of_the_window() {
    let sheet = include_str!("../../../assets/live/page.css");
    let rules = |selector: &str| {
        let body = sheet.split(&format!("{selector} {{")).nth(1).unwrap().split('}').next();
        body.unwrap().split(';').filter_map(|it| it.trim().split_once(": "))
    };
    for (theme, selector) in [
        (Theme::Light, "body"),
        (Theme::Dark, ".theme-dark"),
        (Theme::HighContrast, ".theme-highcontrast"),
    ] {
        let it = Palette::of(theme);
        let wanted = [
            ("--page", it.page),
            ("--card", it.card),
            ("--border", it.border),
            ("--outline", it.outline),
            ("--text", it.text),
            ("--quiet", it.quiet),
            ("--action", it.action),
            ("--danger", it.danger),
            ("--neutral-tint", it.neutral_tint),
            ("--action-tint", it.action_tint),
            ("--danger-text", it.danger_text),
            ("--danger-tint", it.danger_tint),
            ("--guide", it.guide),
            ("--guide-tint", it.guide_tint),
            ("--star", it.star),
            ("--star-text", it.star_text),
            ("--star-tint", it.star_tint),
            ("--light-square", it.light_square),
            ("--dark-square", it.dark_square),
        ];
        let found = HashMap::<_, _>::from_iter(rules("body").chain(rules(selector)));
        assert_eq!(found.len(), wanted.len());
        for (name, color) in wanted {
            assert_eq!(found[name], css(color), "{name} in {theme:?}");
        }
    }
}
