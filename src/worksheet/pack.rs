//! All that one class needs on paper.

use strum::VariantArray;

use super::exercise::{self, Side};
use super::text::Style;
use super::{Flow, PER_PAGE, Paper, SheetMaker, SheetOrder, Worksheet};
use crate::drill::Difficulty;
use crate::lesson::{Audience, ClassPlan, Course, Phase, Solution, Step, Task};
use crate::pausing::pause;
use crate::words::{Message, Words, msg};

const SMALL_BOARD: f32 = 104.0;
const LARGE_BOARD: f32 = 200.0;

/// A class's script, rule card, worksheets and keys.
pub struct Pack<'a> {
    pub class: &'a ClassPlan,
    pub course: &'a Course,
    pub paper: Paper,
    pub words: &'a Words,
}

impl Pack<'_> {
    pub async fn pages(&self) -> Vec<String> {
        let (sheets, mut pages) = (self.sheets().await, self.notes().await);
        pages.extend(self.rule_cards());
        for side in [Side::Question, Side::Answer] {
            for sheet in &sheets {
                pause().await;
                pages.extend(sheet.pages(side, self.paper, self.words));
            }
        }
        pages
    }

    /// For the teacher's eyes alone: the script, and every slide with its answer.
    pub async fn notes(&self) -> Vec<String> {
        let (class, mut flow) = (self.class, Flow::new(self.paper, self.words));
        flow.title(class.heading());
        flow.text(class.aim(), Style::READING);
        flow.labelled(msg!("class-bring", text = class.bring.message()));
        flow.labelled(msg!("class-copies"));
        for (phase, _, lines) in &class.script {
            flow.heading(msg!("titled", title = phase.name(), body = class.timing(*phase)));
            lines.iter().for_each(|line| flow.labelled(line.message()));
            if *phase == Phase::Boards {
                self.activity(&mut flow, SMALL_BOARD, Style::SCRIPT);
                class.mistakes.iter().flat_map(|it| it.lines()).for_each(|it| flow.labelled(it));
            } else if *phase == Phase::Practice {
                flow.labelled(msg!("class-devices", stop = class.device_work(self.course)));
            }
        }
        flow.heading(msg!("class-slide-notes"));
        let slides = (1..).zip(class.slides(self.course));
        for (number, (_, step)) in
            slides.filter(|(_, it)| matches!(it.0, Phase::WarmUp | Phase::Slides))
        {
            pause().await;
            slide(&mut flow, number, &step);
        }
        flow.pages()
    }

    /// The same for every copy of the pack, so that a key fits a sheet that is printed later.
    async fn sheets(&self) -> Vec<Worksheet> {
        let for_readers = Difficulty::VARIANTS.iter().map(|&it| (it, Audience::Reader));
        let orders = (1..).zip(for_readers.chain([(Difficulty::Easy, Audience::Young)]));
        let mut sheets = Vec::new();
        for (place, (difficulty, audience)) in orders {
            let seed = 100 * self.class.number() as u64 + 10 * place;
            let order =
                SheetOrder { count: PER_PAGE, seed, difficulty: Some(difficulty), audience };
            let maker =
                SheetMaker::of_skills(self.class.title.message(), &self.class.skills, order);
            sheets.extend(maker.without(self.class.unmet_pieces()).make().await);
        }
        sheets
    }

    /// Two to a page.
    fn rule_cards(&self) -> Vec<String> {
        let mut flow = Flow::new(self.paper, self.words);
        for is_second in [false, true] {
            if is_second {
                flow.cut_in_half();
            }
            flow.title(msg!(
                "titled",
                title = msg!("class-rule-card"),
                body = self.class.title.message()
            ));
            self.class.skills.iter().for_each(|skill| flow.text(skill.rule(), Style::READING));
            flow.heading(Phase::Boards.name());
            self.activity(&mut flow, LARGE_BOARD, Style::READING);
        }
        flow.pages()
    }

    fn activity(&self, flow: &mut Flow, side: f32, style: Style) {
        let Some(step) = self.class.activity.step() else { return };
        let rules = step.more.clone().map(|rules| (rules, style));
        let texts = [(step.say.clone(), Style::HEADING)].into_iter().chain(rules);
        flow.figure(exercise::board(&step, None, side), side, texts.collect());
    }
}

fn slide(flow: &mut Flow, number: usize, step: &Step) {
    let solution = step.is_exercise().then(|| Solution::of(step));
    let prompt = (msg!("sheet-prompt", number = number, prompt = step.say.clone()), Style::PROMPT);
    let captions = match &step.task {
        Task::Demo(moves) => Vec::from_iter(moves.iter().filter_map(|it| it.1.clone())),
        _ => Vec::new(),
    };
    let answer = solution.as_ref().map(|it| exercise::answer(step, it)).or(step.done.clone());
    let hint = step.hint.clone().map(|hint| msg!("labelled", label = msg!("hint"), text = hint));
    let rest =
        step.more.clone().into_iter().chain([Message::Joined(captions)]).chain(hint).chain(answer);
    // A demonstration is shown by its moves, not as it ends.
    let still = Step {
        task: if step.is_exercise() { step.task.clone() } else { Task::Tell },
        ..step.clone()
    };
    let board = exercise::board(&still, solution.as_ref(), SMALL_BOARD);
    flow.figure(
        board,
        SMALL_BOARD,
        [prompt].into_iter().chain(rest.map(|it| (it, Style::BODY))).collect(),
    );
}
