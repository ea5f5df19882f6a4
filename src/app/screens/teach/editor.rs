//! The panel of the position editor.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};
use strum::VariantArray;

use crate::app::IS_WEB;
use crate::app::art::Icon;
use crate::app::errands::Errand;
use crate::app::kit::{Button, Emphasis, Kit, Type};
use crate::app::palette::Themed;
use crate::app::playback::Shown;
use crate::app::screens::{notice, take_paste_keys};
use crate::app::tutor::Tutor;
use crate::board::{Feedback, Mood};
use crate::rules::{self, Piece, Placement, Role, Setup, Wing};
use crate::session::{Action, Brush, Edit, Editor, Exercise, Objective, Screen};
use crate::words::msg;

#[derive(Default)]
pub struct Form {
    /// Empty for the goal's usual prompt.
    prompt: String,
    lesson: String,
}

pub fn draw_editor(
    mut kit: Kit,
    tutor: Res<Tutor>,
    shown: Res<Shown>,
    mut form: Local<Form>,
) -> Result {
    let Screen::Editor(editor) = tutor.screen() else { return Ok(()) };
    let mut ui = kit.region("editor", kit.layout.panel)?;
    let (room, kit) = (ui.max_rect(), &mut kit);
    if kit.is_new(&ui, "editor", editor.exercise.is_some()) {
        form.prompt.clear();
    }
    let top = kit.toolbar(&ui, room, vec![toolbar(kit, editor, &form)]);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room.with_max_y(top - kit.gap())));
    ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = kit.sized(9.0, 6.0);
        match &editor.exercise {
            Some(exercise) => {
                notice::show(kit, ui, &tutor);
                exercise_form(kit, ui, exercise, &mut form);
            }
            None => {
                // Messages go below the palette, so that it never moves under the hand.
                palette_of_pieces(kit, ui, editor, shown.look.orientation);
                notice::show(kit, ui, &tutor);
                if let Err(body) = editor.position() {
                    kit.feedback_card(
                        ui,
                        &Feedback { mood: Mood::Refusal, title: None, body },
                        |_, _| {},
                    );
                }
                settings(kit, ui, editor);
            }
        }
    });
    Ok(())
}

fn toolbar(kit: &Kit, editor: &Editor, form: &Form) -> Vec<Button> {
    let Some(Exercise(goal)) = &editor.exercise else {
        let (fen, is_possible) =
            (editor.position().map(|it| it.fen()).unwrap_or_default(), editor.position().is_ok());
        let buttons = [
            Button::new(msg!("teach-present").title(), Action::Edit(Edit::Present)).icon(Icon::Eye),
            Button::new(msg!("tab-play"), Action::Bring(fen)).icon(Icon::Play),
            Button::new(msg!("button-make-exercise"), Action::Edit(Edit::Exercise(None)))
                .icon(Icon::Pen),
        ];
        return buttons.map(|button| button.enabled(is_possible)).into();
    };
    let or_usual = |typed: &str, usual| {
        if typed.trim().is_empty() { kit.say(&usual) } else { typed.trim().to_owned() }
    };
    let back =
        Button::new(msg!("button-back"), Action::Edit(Edit::Set(editor.setup()))).icon(Icon::Left);
    let save = goal.as_ref().filter(|(_, answers)| answers.is_ok()).map(|(objective, _)| {
        let (prompt, lesson) = (
            or_usual(&form.prompt, objective.prompt()),
            or_usual(&form.lesson, msg!("editor-usual-lesson")),
        );
        Button::new(msg!("button-save-exercise"), Errand::SaveExercise { lesson, prompt })
            .emphasis(Emphasis::Main)
    });
    [back].into_iter().chain(save).collect()
}

fn palette_of_pieces(kit: &mut Kit, ui: &mut Ui, editor: &Editor, view: rules::Color) {
    let gap = kit.sized(8.0, 4.0);
    let stride = (ui.available_width() + gap) / 7.0;
    let tools = [
        (msg!("button-hand"), Icon::Pointer, Brush::Hand(None)),
        (msg!("button-eraser"), Icon::Cross, Brush::Eraser),
    ];
    for (color, (label, icon, brush)) in rules::Color::ALL.into_iter().zip(tools) {
        let (_, row) =
            ui.allocate_space(vec2(ui.available_width(), (stride - gap).clamp(44.0, 64.0)));
        let slot = |index: usize| {
            Rect::from_min_size(
                row.min + vec2(stride * index as f32, 0.0),
                vec2(stride - gap, row.height()),
            )
        };
        for (index, role) in Role::ALL.into_iter().rev().enumerate() {
            let piece = Piece::new(color, role);
            kit.piece_slot(ui, slot(index), piece, editor.brush == Brush::Piece(piece), view);
        }
        let is_held = std::mem::discriminant(&editor.brush) == std::mem::discriminant(&brush);
        let tool = Button::new(label, Action::Edit(Edit::Brush(brush))).icon(icon);
        kit.button_at(ui, slot(6), if is_held { tool.emphasis(Emphasis::Chosen) } else { tool });
    }
}

fn settings(kit: &mut Kit, ui: &mut Ui, editor: &Editor) {
    let setup = editor.setup();
    let set = |label, setup| Button::new(label, Action::Edit(Edit::Set(setup)));
    let fresh = |label, placement| set(label, Setup::new(placement, rules::Color::White));
    let flip = Button::new(msg!("button-flip"), Action::Flip).icon(Icon::Flip);
    kit.buttons(
        ui,
        vec![
            fresh(msg!("button-clear-board"), Placement::default()),
            fresh(msg!("button-start-position"), Placement::start()),
            flip,
        ],
    );
    let turn = |turn| {
        set(msg!("to-move", color = turn), Setup { turn, ..setup }).chosen(turn == setup.turn)
    };
    kit.buttons(ui, rules::Color::ALL.map(turn).into());
    let at_home = Setup::new(setup.placement, setup.turn).castling_rooks;
    if !at_home.is_empty() {
        kit.text(ui, &msg!("editor-castling"), Type::Small, ui.palette().quiet);
    }
    for color in rules::Color::ALL {
        let right = |wing: Wing| {
            let rook = Some(wing.castling(color).rook_from).filter(|&rook| at_home.has(rook))?;
            let toggled = Setup { castling_rooks: setup.castling_rooks ^ rook.bitboard(), ..setup };
            Some(
                set(msg!("editor-wing", color = color, wing = wing), toggled)
                    .chosen(setup.castling_rooks.has(rook)),
            )
        };
        row_if_any(kit, ui, Wing::ALL.into_iter().filter_map(right).collect());
    }
    let passed = |square| {
        let is_set = setup.passed_square == Some(square);
        set(
            msg!("editor-en-passant", square = square),
            Setup { passed_square: (!is_set).then_some(square), ..setup },
        )
        .chosen(is_set)
    };
    kit.button_grid(ui, editor.en_passant_squares().into_iter().map(passed).collect());
    let fen = editor.position().map(|position| position.fen());
    let copy = Button::new(msg!("button-copy-fen"), Errand::Copy(fen.clone().unwrap_or_default()))
        .enabled(fen.is_ok());
    kit.buttons(ui, vec![copy, Button::new(msg!("button-paste-fen"), Errand::Paste)]);
    if let (true, Ok(fen)) = (IS_WEB, fen) {
        kit.wide_button(
            ui,
            Button::new(msg!("button-copy-link"), Errand::CopyLink(fen)).icon(Icon::Link),
        );
    }
    take_paste_keys(kit, ui);
}

fn row_if_any(kit: &mut Kit, ui: &mut Ui, buttons: Vec<Button>) {
    if !buttons.is_empty() {
        kit.buttons(ui, buttons);
    }
}

fn exercise_form(kit: &mut Kit, ui: &mut Ui, Exercise(goal): &Exercise, form: &mut Form) {
    kit.text(ui, &msg!("editor-goal"), Type::Heading, ui.palette().text);
    let before = goal.as_ref().map(|goal| goal.0);
    let mut chosen = before;
    kit.options(
        ui,
        &mut chosen,
        Objective::VARIANTS.iter().map(|&it| (it.prompt().title(), Some(it))),
    );
    if chosen != before {
        kit.act(Action::Edit(Edit::Exercise(chosen)));
    }
    let Some((objective, proof)) = goal else { return };
    let (mood, body) = match proof {
        Ok(answers) => (Mood::Success, msg!("editor-proved", count = answers.len())),
        Err(why) => (Mood::Miss, why.clone()),
    };
    kit.feedback_card(ui, &Feedback { mood, title: None, body }, |_, _| {});
    if proof.is_ok() {
        kit.text(ui, &msg!("editor-prompt"), Type::Small, ui.palette().quiet);
        kit.field(ui, &mut form.prompt, &objective.prompt());
        kit.text(ui, &msg!("editor-lesson"), Type::Small, ui.palette().quiet);
        kit.field(ui, &mut form.lesson, &msg!("editor-usual-lesson"));
    }
}
