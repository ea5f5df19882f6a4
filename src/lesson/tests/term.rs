use std::collections::HashSet;

use crate::lesson::{ClassPlan, Course, Phase};

#[test]
fn the_term_has_24_whole_classes_of_45_minutes_along_the_path() {
    let (course, all) = (Course::built_in(), ClassPlan::all());
    assert_eq!(HashSet::<_>::from_iter(all.iter().map(|it| &it.id)).len(), 24);
    assert!(all.is_sorted_by_key(|it| it.part));
    assert_eq!(all.iter().filter(|it| it.ends_its_part()).count(), course.path.parts.len());
    for class in all {
        use Phase::*;
        let (id, slides) = (&class.id, class.slides(&course));
        let phases = Vec::from_iter(class.script.iter().map(|it| it.0));
        assert_eq!(phases, [WarmUp, Slides, Boards, Practice, WrapUp], "{id}");
        assert_eq!(class.script.iter().map(|it| it.1).sum::<usize>(), 45, "{id}");
        assert_eq!(slides.len(), class.warm_up.len() + class.slides.len() + 3, "{id}");
        assert!(slides.iter().all(|(phase, step)| *phase != WarmUp || step.is_exercise()), "{id}");
        assert_eq!(class.warm_up.is_empty(), class.number() == 1, "{id}");
        assert_eq!(course.part_with(&class.devices).map(|it| it.number), Some(class.part), "{id}");
        assert!(class.part == 1 || class.unmet_pieces().is_empty(), "{id}");
        assert!(class.mistakes.len() > 1 && !class.skills.is_empty(), "{id}");
    }
}
