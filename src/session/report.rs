//! The class report, as it is being looked at.

use std::path::PathBuf;

use super::{Done, ReportAction, Session};
use crate::class::{self, Report};
use crate::files;
use crate::words::{Words, msg};

/// The class report, with the teacher's choices about it.
#[derive(Default)]
pub struct ReportPage {
    /// `None` until it has been read, and while the PIN is asked for.
    pub report: Option<Report>,
    /// A folder of exported files that it takes in too.
    pub included: Option<PathBuf>,
    pub hides_names: bool,
    pub shows_all_misconceptions: bool,
    /// The index of the chapter whose table is shown.
    pub chapter: usize,
}

impl Session {
    pub(super) fn act_on_report(&mut self, action: ReportAction) -> Done {
        self.classroom.require_teacher()?;
        self.news = None;
        match action {
            ReportAction::Include(folder) => {
                self.report.included = folder;
                self.read_report();
            }
            ReportAction::ToggleNames => {
                self.report.hides_names ^= true;
                self.read_report();
            }
            ReportAction::ShowAllMisconceptions => self.report.shows_all_misconceptions = true,
            ReportAction::Chapter(index) => self.report.chapter = index,
            ReportAction::SaveCsv => self.save_report("csv", class::csv)?,
            ReportAction::SaveHtml => self.save_report("html", class::html)?,
        }
        Ok(())
    }

    pub(super) fn read_report(&mut self) {
        self.report.report = None;
        if self.classroom.require_teacher().is_err() {
            return;
        }
        let own = self.classroom.roster.iter().map(|roster| roster.profiles_folder());
        let places: Vec<PathBuf> =
            own.filter(|it| files::is_folder(it)).chain(self.report.included.clone()).collect();
        let report = Report::read(&places, &self.course);
        self.report.report =
            Some(if self.report.hides_names { report.without_names() } else { report });
    }

    fn save_report(&mut self, ending: &'static str, write: fn(&Report, &Words) -> String) -> Done {
        let report = self.report.report.as_ref().filter(|report| !report.pupils.is_empty());
        let text = write(report.ok_or_else(|| msg!("report-nobody"))?, self.words());
        self.download("class-report", vec![(ending, text.into())]);
        Ok(())
    }
}
