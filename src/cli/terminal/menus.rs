//! The screens that have no board.

use std::io::{self, Write};

use strum::VariantArray;

use super::printer::Printer;
use crate::drill::TopicGroup;
use crate::lesson::Lesson;
use crate::progress::SkillLevel;
use crate::session::{Advice, Round, Session};
use crate::skill::Skill;
use crate::words::{Message, msg};

impl<W: Write> Printer<'_, W> {
    pub fn course(&mut self, session: &Session) -> io::Result<()> {
        let course = session.course();
        let extras: Vec<&Lesson> = course.quick_route.iter().chain(&course.placement).collect();
        let chapters = course
            .chapters
            .iter()
            .map(|chapter| (chapter.title.clone(), chapter.lessons.iter().collect()));
        let others =
            [(msg!("lessons-extra"), extras), (msg!("my-lessons"), course.own.iter().collect())];
        for (title, lessons) in chapters.chain(others).filter(|(_, lessons)| !lessons.is_empty()) {
            self.say(&title)?;
            for lesson in lessons {
                let score = session.journal().log().score(lesson);
                let done = msg!("solved-of", solved = score.solved, exercises = score.exercises);
                let (title, stars) = (self.words.say(&lesson.title), "*".repeat(score.stars));
                let done = self.words.say(&done);
                writeln!(self.out, "  {:<22} {title:<28} {stars:<3} {done}", lesson.id)?;
            }
        }
        self.offer_review(session)?;
        self.say(&msg!("terminal-choose-lesson"))
    }

    pub fn topics(&mut self, session: &Session) -> io::Result<()> {
        for shelf in TopicGroup::VARIANTS {
            self.say(&shelf.name())?;
            for topic in shelf.topics() {
                writeln!(self.out, "  {topic:<20} {}", self.words.say(&topic.summary()))?;
            }
        }
        self.offer_review(session)?;
        self.say(&msg!("terminal-choose-topic"))
    }

    pub fn progress(&mut self, session: &Session) -> io::Result<()> {
        let masteries =
            Skill::VARIANTS.iter().map(|&skill| (skill, session.journal().skills().get(skill)));
        let tried: Vec<_> =
            masteries.filter(|(_, mastery)| mastery.level() != SkillLevel::Untried).collect();
        for (skill, mastery) in &tried {
            let [name, grip] =
                [skill.rule().title(), mastery.level().name()].map(|text| self.words.say(&text));
            writeln!(
                self.out,
                "  {name:<32} {grip:<16} {}",
                self.words.say(&mastery.record(session.now()))
            )?;
        }
        if tried.is_empty() {
            self.say(&msg!("skills-none-yet"))?;
        }
        self.offer_review(session)
    }

    pub fn summary(&mut self, session: &Session, lesson: &Lesson) -> io::Result<()> {
        let score = session.journal().log().score(lesson);
        let (title, solved, exercises) = (lesson.title.clone(), score.solved, score.exercises);
        self.say(&msg!(
            "terminal-summary",
            title = title,
            solved = solved,
            exercises = exercises,
            stars = score.stars
        ))?;
        if let Some(advice) = Advice::after(lesson, session.course(), session.journal().log()) {
            self.say(&advice.message())?;
        }
        for game in &lesson.games {
            self.say(&msg!(
                "terminal-mini-game",
                title = game.title.clone(),
                id = game.id.as_str()
            ))?;
        }
        self.say(&msg!("terminal-enter"))
    }

    pub fn reference(&mut self, session: &Session, page: usize) -> io::Result<()> {
        for card in session.course().reference.get(page).into_iter().flat_map(|page| &page.steps) {
            self.say(&msg!(
                "titled",
                title = card.say.clone(),
                body = Message::Joined(Vec::from_iter(card.more.clone()))
            ))?;
        }
        self.say(&msg!("terminal-enter"))
    }

    pub fn results(&mut self, round: &Round) -> io::Result<()> {
        self.say(&msg!("titled", title = round.result().title(), body = round.result()))?;
        for rule in round.missed_skills().into_iter().map(Skill::rule) {
            self.say(&msg!("reminder", rule = rule))?;
        }
        self.say(&msg!("terminal-enter"))
    }

    fn offer_review(&mut self, session: &Session) -> io::Result<()> {
        let skills: Vec<Message> =
            session.review().iter().map(|skill| skill.rule().title()).collect();
        if skills.is_empty() {
            Ok(())
        } else {
            self.say(&msg!("terminal-review", skills = Message::list(skills)))
        }
    }
}
