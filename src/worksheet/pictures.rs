//! What stands beside a diagram for a child who cannot read: the goal, or the answers to circle.

use super::at;
use super::diagram::sized;
use crate::art::{self, CROSS, TICK};
use crate::lesson::{AnswerPicture, Cell, Cue, Runner, Solution, Step, Task};

/// The side of a picture. It is drawn as 100.
const SIDE: f32 = 40.0;
const ARROW: &str =
    r#"<path d="M50 8v44" stroke="black" stroke-width="10"/><path d="M28 40l22 32 22-32z"/>"#;

/// Whether a pencil is enough to answer it, and the picture shows all that has been played.
pub fn can_draw(step: &Step) -> bool {
    !matches!(step.cue, None | Some(Cue::Place | Cue::WhichBoard)) && step.game.plies().len() < 2
}

pub fn draw(step: &Step, solution: Option<&Solution>, (_, height): (f32, f32)) -> String {
    let column = match &step.task {
        Task::Ask(question) => {
            let answers = question.pictures(&step.game).unwrap_or_default();
            let right = solution.and_then(|it| it.choice);
            let circled = |(index, it)| answer(it) + if right == Some(index) { RING } else { "" };
            answers.into_iter().enumerate().map(circled).collect()
        }
        _ => {
            let mut cells =
                Vec::from_iter(Runner::new(step.clone()).goal_picture().iter().map(cell));
            cells.splice(1..1, (cells.len() > 1).then(|| ARROW.to_owned()));
            cells
        }
    };
    let stride = if matches!(step.task, Task::Ask(_)) { 125.0 } else { 100.0 };
    let scale = (SIDE / 100.0).min(height / (stride * column.len() as f32 + 12.0));
    let placed = |(index, it): (usize, &String)| at(20.0, 12.0 + stride * index as f32, it);
    let pictures: String = column.iter().enumerate().map(placed).collect();
    format!(r#"<g transform="scale({scale})">{pictures}</g>"#)
}

const RING: &str =
    r#"<circle cx="50" cy="50" r="60" fill="none" stroke="black" stroke-width="6"/>"#;

fn cell(cell: &Cell) -> String {
    let layers = cell.piece.map(art::piece).into_iter().chain(cell.sign.map(|it| it.drawing()));
    layers.map(sized).collect()
}

fn answer(picture: AnswerPicture) -> String {
    let stroke =
        |path| format!(r#"<path d="{path}" fill="none" stroke="black" stroke-width="13"/>"#);
    match picture {
        AnswerPicture::Tick => stroke(TICK),
        AnswerPicture::Cross => stroke(CROSS),
        AnswerPicture::Cell(it) => cell(&it),
        AnswerPicture::Board(_) => String::new(),
    }
}
