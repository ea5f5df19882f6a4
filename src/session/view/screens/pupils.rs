//! Who is learning, the teacher's changes to that list, and the PIN.

use super::{open_file, paste, teach, text_field, young};
use crate::board::{Feedback, Mood};
use crate::progress::Profile;
use crate::session::pupils::PupilsTask;
use crate::session::view::{
    Arrangement, Block, Button, Icon, Picture, TextField, Tile, TileKind, View,
};
use crate::session::{Field, PupilAction, Session};
use crate::words::{Message, msg};

pub fn view(session: &Session) -> View {
    let stop = |label| Block::button(Button::new(label, PupilAction::StopManaging));
    match &session.classroom.task {
        _ if session.is_childproof() => young::pupils(portraits(session)),
        PupilsTask::Previewing(list) => super::class_list::view(session, list),
        PupilsTask::Choosing { taken } => {
            let about =
                if session.is_teacher() { msg!("teach-pupils") } else { msg!("pupils-who") };
            teach::page(about, choose(session, taken.as_ref()))
        }
        PupilsTask::Managing { .. } if session.classroom.is_locked() => {
            let body = ask_for_pin(session).into_iter().chain([stop(msg!("button-back"))]);
            teach::page(msg!("pupils-manage"), body)
        }
        PupilsTask::Managing { selected } => {
            let body = manage(session, selected.as_ref()).into_iter().chain(set_pin(session));
            teach::page(msg!("pupils-manage"), body.chain([stop(msg!("button-done"))]))
        }
    }
}

pub fn ask_for_pin(session: &Session) -> [Block; 3] {
    let field = text_field(session, Field::Pin, msg!("pin-ask"));
    [
        Block::Field(TextField {
            submit: Some(PupilAction::Unlock.into()),
            wants_focus: true,
            ..field
        }),
        Block::button(Button::new(msg!("button-unlock"), PupilAction::Unlock).main()),
        Block::note(msg!("pin-forgotten")),
    ]
}

fn names(
    list: Message,
    profiles: &[Profile],
    marked: Option<&Profile>,
    action: fn(Profile) -> PupilAction,
) -> Block {
    let button = |profile: &Profile| {
        let is_marked = marked.is_some_and(|it| it.is(profile));
        Button::new(profile.shown(), action(profile.clone())).about(&list).chosen(is_marked)
    };
    Block::Buttons(Arrangement::Names, profiles.iter().map(button).collect())
}

fn portraits(session: &Session) -> Block {
    let tile = |profile: &Profile| {
        let is_learner = session.learner().is_some_and(|it| it.is(profile));
        let listed = session.classroom.portrait(profile).filter(|_| !is_learner);
        let button = Button::new(profile.shown(), PupilAction::Become(profile.clone()));
        let picture = Picture::Avatar(listed.map_or_else(|| session.avatar(), |it| it.avatar));
        Tile::of_button(picture, button.about(&msg!("report-pupil")).chosen(is_learner))
    };
    Block::Tiles(TileKind::Portrait, session.classroom.profiles.iter().map(tile).collect())
}

pub fn name_field(session: &Session, submit: PupilAction) -> Block {
    let field = text_field(session, Field::PupilName, msg!("pupils-name"));
    Block::Field(TextField { submit: Some(submit.into()), ..field })
}

fn choose(session: &Session, taken: Option<&Profile>) -> Vec<Block> {
    let (class, learner) = (&session.classroom, session.learner());
    let teacher = Button::new(Profile::TEACHER.shown(), PupilAction::Become(Profile::TEACHER));
    let mut body = vec![
        portraits(session),
        Block::grid([teacher.icon(Icon::Speech).chosen(session.is_teacher())]),
    ];
    if !class.troubles.is_empty() {
        let troubles = Message::paragraphs(class.troubles.iter().cloned());
        let title = Some(msg!("pupil-file-troubles"));
        body.push(Block::Feedback(Feedback { mood: Mood::Miss, title, body: troubles }));
    }
    let add = Button::new(msg!("button-add"), PupilAction::Add).icon(Icon::Person);
    let namesake = taken.map(|name| {
        let label = msg!("button-add-namesake", name = name.shown());
        Button::new(label, PupilAction::AddNamesake(name.clone())).icon(Icon::Person)
    });
    let paste = paste(msg!("button-paste-class")).icon(Icon::Clipboard);
    let export = Button::new(msg!("button-export"), PupilAction::Export).icon(Icon::Save);
    let manage = Button::new(msg!("pupils-manage").title(), PupilAction::StartManaging);
    let adding = [
        name_field(session, PupilAction::Add),
        Block::grid(
            [add, paste, open_file(msg!("button-open-class"))]
                .into_iter()
                .chain(namesake)
                .chain([manage]),
        ),
        Block::note(msg!("pupils-paste-how")),
    ];
    // A teacher has come for the list, and a pupil for their name.
    if session.is_teacher() {
        body.splice(..0, adding.into_iter().chain([Block::heading(msg!("pupils-who").title())]));
    } else {
        body.extend([Block::heading(msg!("pupils-new"))].into_iter().chain(adding));
    }
    body.extend([
        Block::heading(msg!("pupils-files").title()),
        Block::note(msg!("pupils-files")),
        Block::grid([export.enabled(learner.is_some()), open_file(msg!("button-merge"))]),
    ]);
    body
}

fn manage(session: &Session, selected: Option<&Profile>) -> Vec<Block> {
    let class = &session.classroom;
    let mut body =
        vec![names(msg!("report-pupil"), &class.profiles, selected, PupilAction::Select)];
    if let Some(profile) = selected {
        let rename = PupilAction::Rename(profile.clone());
        let delete = Button::new(msg!("button-delete"), PupilAction::Delete(profile.clone()));
        body.extend([
            name_field(session, rename.clone()),
            Block::grid([
                Button::new(msg!("button-rename"), rename).main(),
                delete.icon(Icon::Cross),
            ]),
        ]);
    }
    if !class.deleted.is_empty() {
        body.extend([
            Block::heading(msg!("pupils-deleted")),
            names(msg!("pupils-deleted"), &class.deleted, None, PupilAction::Restore),
        ]);
    }
    body
}

fn set_pin(session: &Session) -> Vec<Block> {
    let mut body = vec![Block::heading(msg!("pin-about").title()), Block::note(msg!("pin-about"))];
    if session.classroom.has_pin {
        body.push(Block::grid([Button::new(msg!("button-remove-pin"), PupilAction::RemovePin)]));
        return body;
    }
    let field = text_field(session, Field::Pin, msg!("pin-choose"));
    let set = Button::new(msg!("button-set-pin"), PupilAction::SetPin)
        .enabled(!field.text.trim().is_empty());
    body.extend([
        Block::Field(TextField { submit: Some(set.action.clone()), ..field }),
        Block::button(set),
    ]);
    body
}
