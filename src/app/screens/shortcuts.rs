//! The offer of the quick route and the placement check.

use crate::app::art::Icon;
use crate::app::kit::Button;
use crate::lesson::Course;
use crate::session::Action;
use crate::words::msg;

pub fn buttons(course: &Course) -> Vec<Button> {
    let route =
        course.quick_route.iter().map(|route| (msg!("button-quick-route"), route, Icon::Play));
    let placement = course.placement.iter().map(|check| (check.title.clone(), check, Icon::Flag));
    route
        .chain(placement)
        .map(|(label, lesson, icon)| Button::new(label, Action::Open(lesson.id.clone())).icon(icon))
        .collect()
}
