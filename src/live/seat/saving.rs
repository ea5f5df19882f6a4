//! Saving a seat, and opening it again where it was.

use std::mem;
use std::sync::Arc;

use super::{Room, Seat};
use crate::class::Roster;
use crate::lesson::Course;
use crate::live::ballot::Ballot;
use crate::live::page::Screen;
use crate::live::protocol::Gesture;
use crate::live::record::{Folder, SeatRecord, VERSION};
use crate::progress::{Entry, Key, Settings, Timestamp};
use crate::session::{Go, Journal, ProgramAction, Saving, Session};
use crate::words::Message;

/// Of one step. Past it, a restart comes back to the step's beginning.
const LONGEST_TRAIL: usize = 400;

impl Seat {
    /// `None` for a record that names nobody.
    pub fn open(
        mut record: SeatRecord,
        course: &Arc<Course>,
        roster: &Roster,
        now: Timestamp,
    ) -> Option<Self> {
        let mut journals = record.pupils.iter().map(|pupil| {
            let mut journal = Journal::of(pupil.clone(), Some(roster));
            journal.saving = Saving::WhenAsked;
            journal
        });
        let (mut journal, partner) = (journals.next()?, journals.next());
        // These may or may not have reached the progress files. Their ids tell.
        record
            .entries
            .iter()
            .filter_map(|line| Entry::read(line))
            .for_each(|it| journal.take_in(it));
        let (place, trail) = (mem::take(&mut record.place), mem::take(&mut record.trail));
        let mut seat = Self {
            record: SeatRecord { version: VERSION, ..record },
            session: Session::new(Arc::clone(course), journal),
            partner,
            assignment: None,
            wants_rematch: false,
            is_asked_for_rematch: false,
            ballot: Ballot::default(),
            trailed_step: None,
            screen: Screen::default(),
            news: Some(Vec::new()),
            is_unsaved: true,
            whereabouts: None,
        };
        match serde_json::from_value(place) {
            Ok(route) => seat.retrace(Go::Route(route), trail, now),
            Err(_) => seat.record.assignment = 0,
        }
        Some(seat)
    }

    /// Does again what was done in the open step, without counting it again.
    fn retrace(&mut self, way: Go, trail: Vec<(Timestamp, Gesture)>, now: Timestamp) {
        self.act(way, now);
        self.session.journal_mut().saving = Saving::Never;
        for (time, gesture) in trail {
            self.paint(&Room::default());
            if let Some(action) = self.screen.action_for(&gesture) {
                self.note_on_trail(gesture, time);
                self.act(action, time);
            }
        }
        self.session.journal_mut().saving = Saving::WhenAsked;
    }

    pub(super) fn note_on_trail(&mut self, gesture: Gesture, now: Timestamp) {
        if self.trailed_step.is_some() && self.record.trail.len() < LONGEST_TRAIL {
            self.record.trail.push((now, gesture));
        }
    }

    /// Within a step the place stays that of its beginning, and the trail leads on from there.
    pub(super) fn note_place(&mut self) {
        let step = self.session.open_step();
        if let Some(route) =
            self.session.route().filter(|_| step.is_none() || step != self.trailed_step)
        {
            self.record.place = serde_json::to_value(route).unwrap_or_default();
            (self.record.trail, self.trailed_step) = (Vec::new(), step);
        }
    }

    /// Each pupil's own, in the order of the record.
    pub fn configure(&mut self, changes: impl Fn(usize, &Settings) -> Settings, now: Timestamp) {
        self.session.act(ProgramAction::Configure(changes(0, self.session.settings())), now);
        if let Some(partner) = &mut self.partner {
            partner.set_time(now);
            partner.configure(&changes(1, partner.log().settings()));
        }
    }

    /// The record comes first, since it has the new entries too.
    pub fn save(&mut self, folder: &Folder) -> Result<(), Message> {
        if !mem::take(&mut self.is_unsaved) {
            return Ok(());
        }
        let entries = self.session.journal().waiting();
        self.record.entries = entries.iter().map(|it| it.line().to_owned()).collect();
        let saved = folder.save_seat(self.pupil(), &self.record);
        if let Some(partner) = &mut self.partner {
            entries
                .iter()
                .filter(|it| it.key != Key::Settings)
                .for_each(|it| partner.take_in(it.clone()));
        }
        let journals = [self.session.journal_mut()].into_iter().chain(&mut self.partner);
        journals.filter(|it| !it.waiting().is_empty()).for_each(Journal::save);
        saved
    }

    /// Saves it for another device to take over.
    pub fn free(mut self, folder: &Folder) -> Result<(), Message> {
        (self.record.token, self.is_unsaved) = (None, true);
        self.save(folder)
    }

    pub fn trouble(&self) -> Option<Message> {
        [self.session.journal()].into_iter().chain(&self.partner).find_map(Journal::trouble)
    }
}
