//! Every page of the teacher's, with a class that fills it.

use strum::VariantArray;

use super::*;
use crate::session::live::Task;
use crate::session::{LivePage, Menu};

/// For each page, the actions that take another session there from the page before.
pub fn pages() -> Vec<Vec<Action>> {
    let long = "María de los Ángeles Fernández de la Cruz y Santamaría";
    let mut school = School::with(&["Ann", "Bo", long, "Maximiliano", "Dee"]);
    let mut pages = vec![vec![LiveAction::Began(None).into()]];
    let mut visit = |school: &mut School, action: Action| {
        school.teach(action.clone());
        pages.push(vec![action, LiveAction::Heard(Box::new(school.overview().clone())).into()]);
    };
    let (lesson, index) = school.teacher.course().locate(modes::WHICH_SIDE).unwrap();
    let lesson = lesson.id.clone();
    visit(&mut school, Go::Present(Material::Lesson(lesson)).into());
    for (device, squares) in ["e1c1", "e1g1", "e1e3", "a1a2"].into_iter().enumerate() {
        visit(&mut school, SlideAction::Jump(index).into());
        school.vote(device, squares);
    }
    visit(&mut school, SlideAction::Next.into());
    visit(&mut school, LiveAction::Set(Task::Open("welcome".to_owned())).into());
    (0..3).for_each(|_| school.drag(2, "d2f4"));
    assert!(school.overview().seats.iter().any(|seat| seat.stuck().is_some()));
    visit(&mut school, LiveAction::Watch(long.parse().unwrap()).into());
    for &page in LivePage::VARIANTS {
        visit(&mut school, Menu::Live(page).into());
    }
    visit(&mut school, LiveAction::Pair(None).into());
    visit(&mut school, LiveAction::ChooseSome(true).into());
    visit(&mut school, LiveAction::End { is_sure: false }.into());
    pages
}
