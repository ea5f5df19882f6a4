//! Writes the session's state and news as lines of text.

use std::io::{self, Write};

use super::commands::instructions;
use super::{Depiction, diagram};
use crate::board::{ChoiceState, Controls, Feedback, Frame, Mark};
use crate::lesson::Standing;
use crate::session::{Aside, Board, Event, Menu, Screen, Session, Visit};
use crate::words::{Message, Words, msg};

pub struct Printer<'a, W> {
    pub out: W,
    pub words: &'a Words,
    pub depiction: Depiction,
}

impl<W: Write> Printer<'_, W> {
    pub fn say(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.words.say(message))
    }

    pub fn report(&mut self, session: &Session, events: &[Event]) -> io::Result<()> {
        self.feedback(session.notice().as_ref())?;
        for file in session.broken_files_in_view() {
            self.feedback(Some(&file.feedback()))?;
        }
        match session.screen() {
            Screen::Menu(Menu::Course) => self.course(session),
            Screen::Menu(Menu::Topics | Menu::Topic(..)) => self.topics(session),
            Screen::Menu(Menu::Progress) => self.progress(session),
            Screen::Results(round) => self.results(round),
            Screen::Summary(lesson) => self.summary(session, lesson),
            Screen::Step(visit) => self.step(session, visit, events),
            Screen::Menu(Menu::Play(_)) => self.lobby(session),
            Screen::Menu(Menu::Brought(_)) => self.shelf(session),
            Screen::Menu(_)
            | Screen::Aside { page: Aside::Settings, .. }
            | Screen::Show(_)
            | Screen::Editor(_) => self.say(&msg!("terminal-needs-window")),
            Screen::Setup(_) => self.say(&msg!("terminal-enter")),
            Screen::Table(table) => self.table(session, table),
            Screen::Study(study) => self.study(study),
            Screen::Aside { page: Aside::Reference(page), .. } => self.reference(session, *page),
        }
    }

    pub fn board(&mut self, session: &Session) -> io::Result<()> {
        if let Some(visit) = session.visit() {
            self.prompt(visit)?;
        }
        self.report(session, &[])
    }

    fn prompt(&mut self, visit: &Visit) -> io::Result<()> {
        let place = msg!("titled", title = visit.title(), body = visit.count());
        writeln!(self.out, "\n== {} ==", self.words.say(&place))?;
        let step = visit.runner.step();
        self.say(&step.say.clone().then(step.more.clone()))
    }

    pub fn picture(&mut self, session: &Session) -> io::Result<()> {
        let Some(Board { scene, look, .. }) = session.screen().board() else { return Ok(()) };
        if self.depiction == Depiction::Sentences {
            return self.say(&scene.description());
        }
        writeln!(self.out, "\n{}\n", diagram(&scene, look, self.words))?;
        for mark in scene.marks {
            if let Mark::Arrow(from, to, _) = mark {
                self.say(&msg!("board-arrow", from = from, to = to))?;
            }
        }
        Ok(())
    }

    pub fn feedback(&mut self, feedback: Option<&Feedback>) -> io::Result<()> {
        match feedback.cloned() {
            Some(Feedback { title: Some(title), body, .. }) if self.words.say(&body).is_empty() => {
                self.say(&title)
            }
            Some(Feedback { title: Some(title), body, .. }) => {
                self.say(&msg!("titled", title = title, body = body))
            }
            Some(Feedback { body, .. }) => self.say(&body),
            None => Ok(()),
        }
    }

    fn step(&mut self, session: &Session, visit: &Visit, events: &[Event]) -> io::Result<()> {
        let runner = &visit.runner;
        for event in events {
            match event {
                Event::StepBegan => self.prompt(visit)?,
                Event::Played(frames) => self.frames(frames, runner.feedback())?,
                Event::Judged(_) | Event::Won => {}
            }
        }
        self.picture(session)?;
        self.feedback(runner.feedback())?;
        match runner.standing() {
            Standing::Working => self.controls(&runner.controls()),
            Standing::Watching => self.say(&msg!("terminal-enter")),
            Standing::Solved(_) if visit.round().is_some() => self.say(&msg!("terminal-enter")),
            Standing::Solved(stars) => self.say(
                &msg!("terminal-stars", stars = stars as usize).then([msg!("terminal-enter")]),
            ),
        }
    }

    /// Tells what the window would animate, less what the feedback is about to repeat.
    fn frames(&mut self, frames: &[Frame], feedback: Option<&Feedback>) -> io::Result<()> {
        let coming = feedback.map(|feedback| self.words.say(&feedback.body)).unwrap_or_default();
        let mut captions: Vec<String> =
            frames.iter().filter_map(|f| Some(self.words.say(f.caption.as_ref()?))).collect();
        captions.pop_if(|last| coming.starts_with(last.as_str()));
        captions.into_iter().try_for_each(|caption| writeln!(self.out, "  {caption}"))
    }

    fn controls(&mut self, controls: &Controls) -> io::Result<()> {
        match controls {
            Controls::Moves { count: Some(count), .. }
            | Controls::Squares { count: Some(count) } => self.say(count)?,
            Controls::Choices(choices) => {
                for (letter, (label, state)) in ('a'..='z').zip(choices) {
                    if *state == ChoiceState::Open {
                        writeln!(self.out, "  {letter}) {}", self.words.say(label))?;
                    }
                }
            }
            _ => {}
        }
        instructions(controls).map_or(Ok(()), |text| self.say(&text))
    }
}
