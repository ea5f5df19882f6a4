//! PDFs: the worksheet that is being previewed, and the jobs that make the files.

use std::fmt;
use std::sync::Arc;

use futures_lite::future::BoxedLocal;
use serde::{Deserialize, Serialize};

use super::work::Wait;
use super::{Done, Download, Effect, Field, Menu, Screen, Session, Tab, for_home};
use crate::board::Feedback;
use crate::drill::{Difficulty, Material};
use crate::lesson::{Audience, ClassPlan};
use crate::pausing::pause;
use crate::progress::{Profile, Settings};
use crate::words::{Message, Words, msg};
use crate::worksheet::{Diploma, PER_PAGE, Pack, Paper, SheetMaker, SheetOrder, Worksheet, pdf};

/// Something to be printed, or a choice about that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintAction {
    Set(Printing),
    SetPaper(Paper),
    /// Shows a new worksheet.
    Preview(Material),
    /// The one that is being previewed, with its key.
    Worksheet,
    /// This and the next take a class's number.
    Pack(usize),
    Notes(usize),
    /// The learner's own. This and the next take a part's number.
    Diploma(usize),
    ClassDiplomas(usize),
    HomePages,
    Tournament,
    Made(Box<Result<Download, Message>>),
}

/// How worksheets are to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Printing {
    pub pages: usize,
    pub difficulty: Difficulty,
    pub audience: Audience,
}

/// The teacher's choices, and what has come of them.
#[derive(Default)]
pub struct Printer {
    pub choices: Printing,
    /// What the previewed sheet is on, and its seed.
    pub subject: Option<(Material, u64)>,
    /// `None` while it is being made.
    pub preview: Option<Result<Worksheet, Message>>,
    /// What was asked for last, until it is made.
    running: Option<PrintAction>,
}

/// Makes PDFs, which takes too long for a frame.
#[derive(Clone)]
pub struct PrintJob(Arc<dyn Fn() -> BoxedLocal<Result<Download, Message>> + Send + Sync>);

impl Default for Printing {
    fn default() -> Self {
        Self { pages: 1, difficulty: Difficulty::Easy, audience: Audience::Reader }
    }
}

impl PrintJob {
    fn new(make: impl AsyncFn() -> Result<Download, Message> + Send + Sync + 'static) -> Self {
        let make = Arc::new(make);
        Self(Arc::new(move || {
            let make = Arc::clone(&make);
            Box::pin(async move { make().await })
        }))
    }

    pub async fn run(&self) -> PrintAction {
        PrintAction::Made(Box::new(self.0().await))
    }
}

impl fmt::Debug for PrintJob {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("PrintJob")
    }
}

impl PartialEq for PrintJob {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for PrintJob {}

impl Session {
    pub(super) fn act_on_printing(&mut self, action: PrintAction) -> Done {
        // A second press while it is being made must not give a second file.
        if self.printer.running.as_ref() == Some(&action) {
            return Ok(());
        }
        let job = match action {
            PrintAction::Set(choices) => {
                self.printer.choices = choices;
                return self.make_preview();
            }
            PrintAction::SetPaper(paper) => {
                self.set_paper(paper);
                return Ok(());
            }
            PrintAction::Preview(material) => {
                self.printer.subject = Some((material, self.journal.fresh_seed() % 10_000));
                self.show(Screen::Menu(Menu::Sheet));
                return Ok(());
            }
            PrintAction::Made(made) if *made == Err(msg!("home-no-diplomas")) => {
                // That is news, and no failure.
                (self.printer.running, self.news) = (None, made.err().map(Feedback::neutral));
                return Ok(());
            }
            PrintAction::Made(made) => {
                (self.printer.running, self.news) = (None, None);
                return made.map(|download| self.effects.push(Effect::Save(download)));
            }
            PrintAction::Worksheet => self.worksheet_job(),
            PrintAction::Pack(number) => {
                self.class_job(number, None, async |pack| pack.pages().await)
            }
            PrintAction::Notes(number) => {
                self.class_job(number, Some(msg!("button-notes")), async |pack| pack.notes().await)
            }
            PrintAction::Diploma(part) => self.diploma_job(part),
            PrintAction::ClassDiplomas(part) => self.class_diplomas_job(part)?,
            PrintAction::Tournament => Some(self.tournament_job()?),
            PrintAction::HomePages => Some(self.home_pages_job()?),
        };
        if let Some(job) = job {
            (self.printer.running, self.news) =
                (Some(action), Some(Feedback::neutral(msg!("print-running"))));
            self.effects.push(Effect::Print(job));
        }
        Ok(())
    }

    /// Under Teach it is the teacher's choice, whoever's progress is open.
    pub(super) fn paper(&self) -> Paper {
        self.term.paper.filter(|_| self.stack.tab() == Tab::Teach).unwrap_or(self.settings().paper)
    }

    fn set_paper(&mut self, paper: Paper) {
        let mut teacher =
            (self.stack.tab() == Tab::Teach).then(|| self.journal_of(&Profile::TEACHER));
        self.term.paper = teacher.as_ref().map(|_| paper);
        let journal = teacher.as_mut().unwrap_or(&mut self.journal);
        journal.configure(&Settings { paper, ..journal.log().settings().clone() });
    }

    /// Does nothing on another page.
    pub(super) fn make_preview(&mut self) -> Done {
        let is_previewing = self.menu() == Some(Menu::Sheet);
        let Some((material, seed)) = self.printer.subject.as_ref().filter(|_| is_previewing) else {
            return Ok(());
        };
        let Printing { pages, difficulty, audience } = self.printer.choices;
        let order = SheetOrder {
            count: pages.clamp(1, 2) * PER_PAGE,
            seed: *seed,
            difficulty: Some(difficulty),
            audience,
        };
        self.printer.preview = None;
        self.wait = Some(Wait::Sheet(Box::new(SheetMaker::new(material, &self.course, order)?)));
        Ok(())
    }

    /// The name that has been typed, or else the learner's own. A numbered learner has none.
    pub(super) fn diploma_name(&self) -> String {
        match (self.typed.get(&Field::DiplomaName), self.journal.profile().shown()) {
            (Some(typed), _) => typed.clone(),
            (None, Message::Written(name)) => name,
            (None, _) => String::new(),
        }
    }

    /// Of one PDF.
    fn print_job(
        &self,
        name: Message,
        pages: impl AsyncFn(Paper, &Words) -> Result<Vec<String>, Message> + Send + Sync + 'static,
    ) -> PrintJob {
        let (paper, words) = self.paper_and_words();
        PrintJob::new(async move || {
            let file = pdf(&pages(paper, &words).await?, paper).await?;
            Ok(Download::new(&words.say(&name), vec![("pdf", file)]))
        })
    }

    /// Nobody taps on paper, whatever the device.
    fn paper_and_words(&self) -> (Paper, Arc<Words>) {
        (self.paper(), Words::shared(self.words().language(), false))
    }

    fn worksheet_job(&self) -> Option<PrintJob> {
        let (sheet, (paper, words)) = (self.printer.preview.clone()?.ok()?, self.paper_and_words());
        Some(PrintJob::new(async move || {
            let [questions, key] = sheet.pdfs(paper, &words).await?;
            Ok(Download::new(
                &words.say(&sheet.title),
                vec![("pdf", questions), ("answers.pdf", key)],
            ))
        }))
    }

    fn class_job(
        &self,
        number: usize,
        part: Option<Message>,
        pages: impl AsyncFn(&Pack) -> Vec<String> + Send + Sync + 'static,
    ) -> Option<PrintJob> {
        let (class, course) = (ClassPlan::numbered(number)?, Arc::clone(&self.course));
        Some(self.print_job(class.heading().then(part), async move |paper, words| {
            Ok(pages(&Pack { class, course: &course, paper, words }).await)
        }))
    }

    fn diploma_job(&self, number: usize) -> Option<PrintJob> {
        let part = self.course.path.part(number)?.clone();
        let (date, name) = (self.journey().diploma(&part)?.in_words(), self.diploma_name());
        let title = part.diploma.clone().then([Message::Written(name.clone())]);
        Some(self.print_job(title, async move |paper, words| {
            Ok(vec![
                Diploma { part: &part, name: name.trim(), date: date.clone() }.svg(paper, words),
            ])
        }))
    }

    fn class_diplomas_job(&mut self, number: usize) -> Result<Option<PrintJob>, Message> {
        self.classroom.require_teacher()?;
        let (roster, course) = (self.classroom.roster()?, Arc::clone(&self.course));
        Ok(self.course.path.part(number).cloned().map(|part| {
            self.print_job(part.diploma.clone(), async move |paper, words| {
                for_home::diplomas(&roster, &course, &part, paper, words).await
            })
        }))
    }

    fn tournament_job(&self) -> Result<PrintJob, Message> {
        let tournament = self.stored_tournament()?;
        let round = msg!("tournament-round", number = tournament.rounds.len());
        let name = msg!("teach-tournament").title().then([round]);
        Ok(self.print_job(name, async move |paper, words| Ok(tournament.pages(paper, words))))
    }

    fn home_pages_job(&mut self) -> Result<PrintJob, Message> {
        self.classroom.require_teacher()?;
        let (roster, course, today) =
            (self.classroom.roster()?, Arc::clone(&self.course), self.now());
        Ok(self.print_job(msg!("teach-home").title(), async move |paper, words| {
            let mut pages = Vec::new();
            for page in for_home::pages(&roster, &course, today).await? {
                pause().await;
                pages.extend(page.pages(paper, words));
            }
            Ok(pages)
        }))
    }
}
