//! The class report, as it is being looked at.

use std::path::{Path, PathBuf};

use super::work::Wait;
use super::{Done, ReportAction, Session};
use crate::IS_WEB;
use crate::class::{self, Report, ReportReader, Sheet};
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
    pub sheet: Sheet,
}

impl Session {
    pub(super) fn act_on_report(&mut self, action: ReportAction) -> Done {
        self.classroom.require_teacher()?;
        self.news = None;
        match action {
            ReportAction::Include(folder) => {
                if IS_WEB && folder.is_none() {
                    let collected = files::list(&self.classroom.roster()?.report_folder());
                    collected.iter().flatten().for_each(|path| _ = files::remove(path));
                }
                self.report.included = folder;
                self.read_report();
            }
            ReportAction::ToggleNames => {
                self.report.hides_names ^= true;
                self.read_report();
            }
            ReportAction::ShowAllMisconceptions => self.report.shows_all_misconceptions = true,
            ReportAction::Show(sheet) => self.report.sheet = sheet,
            ReportAction::SaveCsv => self.save_report("csv", class::csv)?,
            ReportAction::SaveHtml => self.save_report("html", class::html)?,
        }
        Ok(())
    }

    /// A browser gives files one by one and forgets them, so the report keeps copies.
    pub(super) fn collect_for_report(&mut self, path: &Path) -> Done {
        self.classroom.require_teacher()?;
        let (folder, bytes) = (
            self.classroom.roster()?.report_folder(),
            files::read(path).map_err(files::unreadable)?,
        );
        let name = |number: usize| match number {
            1 => folder.join(files::name_of(path)),
            _ => folder.join(format!("{number}-{}", files::name_of(path))),
        };
        let kept = files::list(&folder).unwrap_or_default();
        if !kept.iter().any(|it| files::read(it).is_ok_and(|it| it == bytes)) {
            files::create_numbered(name, &bytes)
                .map_err(|error| files::not_saved(&folder, &error))?;
        }
        self.act_on_report(ReportAction::Include(Some(folder)))
    }

    pub(super) fn read_report(&mut self) {
        self.report.report = None;
        if self.classroom.require_teacher().is_err() {
            return;
        }
        let own = self.classroom.roster.iter().map(|roster| roster.profiles_folder());
        let places: Vec<PathBuf> =
            own.filter(|it| files::is_folder(it)).chain(self.report.included.clone()).collect();
        self.wait = Some(Wait::Report(ReportReader::new(&places)));
    }

    pub(super) fn show_report(&mut self, report: Report) {
        self.wait = None;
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
