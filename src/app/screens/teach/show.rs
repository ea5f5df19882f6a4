//! Presenting: large words beside the board, and every button also on a key.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};

use bevy_egui::egui::{self, Color32, Id, Key, LayerId, Order, ScrollArea, Sense, Ui};

use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit, TARGET, Type, card, is_number_pressed};
use crate::app::palette::Themed;
use crate::app::playback::Playback;
use crate::app::screens::notice;
use crate::app::tutor::Tutor;
use crate::board::Input;
use crate::lesson::{Choice, Task};
use crate::rules;
use crate::session::{Action, Cue, Curtain, Overlay, Screen, Show, Tool};
use crate::words::{self, msg};

const FULL_SCREEN: WindowMode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);

pub fn fill_the_screen(mut window: Single<&mut Window>) {
    window.mode = FULL_SCREEN;
}

pub fn give_the_screen_back(mut window: Single<&mut Window>) {
    window.mode = WindowMode::Windowed;
}

pub fn draw_show(
    mut kit: Kit,
    tutor: Res<Tutor>,
    playback: Res<Playback>,
    mut window: Single<&mut Window>,
) -> Result {
    let Screen::Show(show) = tutor.screen() else { return Ok(()) };
    let (layout, kit) = (*kit.layout, &mut kit);
    let mut ui = kit.region("show", layout.panel)?;
    // Until Tab leads to the board or a button, the keys step through the slides.
    let has_keys = ui.memory(|memory| memory.focused().is_none());
    if has_keys && ui.input(|input| input.key_pressed(Key::F)) {
        window.mode = if window.mode == FULL_SCREEN { WindowMode::Windowed } else { FULL_SCREEN };
    }
    let controls = controls(show);
    for (_, action, keys) in controls.iter().chain(&unlabelled()) {
        let is_clicker = |key| matches!(key, Key::PageUp | Key::PageDown);
        if keys
            .iter()
            .any(|&key| (has_keys || is_clicker(key)) && ui.input(|input| input.key_pressed(key)))
        {
            kit.act(action.clone());
        }
    }
    if show.curtain == Some(Curtain::Blank) {
        ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::new("blank"))).rect_filled(
            layout.window.expand(9.0),
            0,
            Color32::BLACK,
        );
        if ui.interact(layout.window, Id::new("blank"), Sense::CLICK).clicked() {
            kit.act(Action::Cue(Cue::Clear));
        }
        return Ok(());
    }
    let buttons: Vec<Button> = controls.into_iter().filter_map(|it| it.0).collect();
    let per_row = buttons.len().div_ceil(if layout.header.height() > 2.0 * TARGET { 2 } else { 1 });
    let bar = layout.header.shrink2(egui::vec2(8.0, 4.0));
    kit.toolbar(&ui, bar, buttons.chunks(per_row).map(<[Button]>::to_vec).collect());
    kit.forget_pointed_square();
    ScrollArea::vertical().id_salt(&show.step().id).auto_shrink(false).show(&mut ui, |ui| {
        notice::show(kit, ui, &tutor);
        kit.text(
            ui,
            &msg!("titled", title = show.title.clone(), body = show.count()),
            Type::Label,
            ui.palette().quiet,
        );
        match show.curtain {
            Some(Curtain::Keys) => kit.text(ui, &msg!("show-keys"), Type::Title, ui.palette().text),
            Some(Curtain::Notes) => {
                let hint = show
                    .step()
                    .hint
                    .clone()
                    .map(|hint| msg!("titled", title = msg!("hint"), body = hint));
                let notes = [show.step().notes.clone(), hint]
                    .into_iter()
                    .flatten()
                    .reduce(|notes, hint| words::Message::paragraphs([notes, hint]));
                let notes = notes.unwrap_or(msg!("show-no-notes"));
                kit.text(ui, &notes, Type::Body, ui.palette().text);
            }
            _ => slide(kit, ui, show, &playback),
        }
    });
    Ok(())
}

fn slide(kit: &mut Kit, ui: &mut Ui, show: &Show, playback: &Playback) {
    let (step, caption) = (show.step(), playback.feedback(show.caption().as_ref()));
    // What has just been said needs the room more than what was read out before it.
    let is_brief = caption.as_ref().is_some_and(|it| it.title.is_some()) || show.is_aside();
    kit.text(ui, &step.say, if is_brief { Type::Heading } else { Type::Prompt }, ui.palette().text);
    if !is_brief {
        step.more.iter().for_each(|more| kit.text(ui, more, Type::Body, ui.palette().text));
        if matches!(step.task, Task::Play(_)) {
            kit.text(
                ui,
                &msg!("to-move", color = step.game.position().turn()),
                Type::Body,
                ui.palette().quiet,
            );
        }
    }
    let (choices, right) = show.choices();
    for (index, Choice { label, .. }) in choices.into_iter().enumerate() {
        let (label, choose) = (
            msg!("sheet-prompt", number = index + 1, prompt = label),
            Action::Input(Input::Choose(index)),
        );
        if is_number_pressed(ui, index + 1) && ui.memory(|memory| memory.focused().is_none()) {
            kit.act(choose.clone());
        }
        if right.is_none_or(|right| right == index) {
            let rect = kit.card(ui, card(ui), |kit, ui| {
                kit.text(
                    ui,
                    &label,
                    Type::Heading,
                    if right.is_some() { ui.palette().action } else { ui.palette().text },
                )
            });
            kit.pressable(ui, rect, &label, choose);
        }
    }
    let rect = caption.as_ref().map(|caption| kit.feedback_card(ui, caption, |_, _| {}));
    if let Some(rect) = rect.filter(|_| kit.is_new(ui, "caption", caption) && is_brief) {
        ui.scroll_to_rect(rect, None);
    }
    if show.is_aside() {
        kit.wide_button(
            ui,
            Button::new(msg!("button-back-to-slide"), Action::Cue(Cue::Clear)).icon(Icon::Undo),
        );
    }
}

type Control = (Option<Button>, Action, &'static [Key]);

fn controls(show: &Show) -> Vec<Control> {
    let control = |label: words::Message, icon, action: Action, is_on, keys: &'static [Key]| {
        let button = Button::new(label, action.clone()).icon(icon);
        (Some(if is_on { button.emphasis(Emphasis::Chosen) } else { button }), action, keys)
    };
    let tool = |label, icon, tool, keys: &'static [Key]| {
        control(label, icon, Action::Cue(Cue::Tool(tool)), show.tool == tool, keys)
    };
    let curtain = |label, icon, curtain, keys: &'static [Key]| {
        control(
            label,
            icon,
            Action::Cue(Cue::Curtain(curtain)),
            show.curtain == Some(curtain),
            keys,
        )
    };
    // Each press goes on to the other side, and then off.
    let overlay = |label, icon, of: fn(_) -> Overlay, first: rules::Color, keys: &'static [Key]| {
        let next = [Some(of(first)), Some(of(!first)), None];
        let place = next[..2].iter().position(|it| *it == show.overlay);
        control(
            label,
            icon,
            Action::Cue(Cue::Overlay(next[place.map_or(0, |place| place + 1)])),
            place.is_some(),
            keys,
        )
    };
    let turn = show.game().position().turn();
    let next = if show.hides_answer() { msg!("button-reveal") } else { msg!("button-next") };
    let next = match show.is_at_end() {
        true => Button::new(msg!("show-end"), Action::Next).icon(Icon::Flag).enabled(false),
        false => Button::new(next, Action::Next).icon(Icon::Right).emphasis(Emphasis::Main),
    };
    vec![
        control(msg!("button-leave"), Icon::Cross, show.exit.clone(), false, &[Key::Q]),
        curtain(
            msg!("button-keys"),
            Icon::Question,
            Curtain::Keys,
            &[Key::Questionmark, Key::Slash, Key::F1],
        ),
        curtain(msg!("button-notes"), Icon::Book, Curtain::Notes, &[Key::N]),
        control(msg!("button-flip"), Icon::Flip, Action::Flip, false, &[Key::T]),
        tool(msg!("button-draw"), Icon::Pen, Tool::Draw, &[Key::D]),
        tool(msg!("button-reach"), Icon::Dots, Tool::Reach, &[Key::M]),
        overlay(msg!("button-attacks"), Icon::Shield, Overlay::Attacks, turn, &[Key::A]),
        overlay(msg!("button-king-squares"), Icon::Crown, Overlay::KingSquares, turn, &[Key::K]),
        control(msg!("button-again"), Icon::Restart, Action::Replay, false, &[Key::R]),
        control(
            msg!("button-previous"),
            Icon::Left,
            Action::Previous,
            false,
            &[Key::ArrowLeft, Key::ArrowUp, Key::PageUp, Key::Backspace],
        ),
        (
            Some(next),
            Action::Next,
            &[Key::Space, Key::ArrowRight, Key::ArrowDown, Key::PageDown, Key::Enter],
        ),
    ]
}

/// Clickers blank the screen with either B or a full stop.
fn unlabelled() -> [Control; 4] {
    [
        (None, Action::Cue(Cue::Curtain(Curtain::Blank)), &[Key::B, Key::Period]),
        (None, Action::Cue(Cue::Clear), &[Key::Escape]),
        (None, Action::GoTo(0), &[Key::Home]),
        (None, Action::GoTo(usize::MAX), &[Key::End]),
    ]
}
