//! The first screen's answer, and a young child's way along their path.

use super::{Go, Menu, Session};
use crate::avatar::Avatar;
use crate::cast::Newcomer;
use crate::lesson::Audience;
use crate::progress::Key;
use crate::progress::Settings;

impl Session {
    pub fn is_young(&self) -> bool {
        self.settings().audience == Audience::Young
    }

    /// Whether it is still to be asked who is learning. A teacher's ticks tell nothing of that.
    pub(super) fn is_new(&self) -> bool {
        self.journal.log().entries().all(|entry| matches!(entry.key, Key::Class(_)))
    }

    pub(super) fn introduce(&mut self, who: Newcomer) {
        if self.menu() != Some(Menu::Welcome) {
            return;
        }
        self.go(match who {
            Newcomer::Child => Go::Menu(Menu::Course),
            Newcomer::Reader => Go::Continue,
            Newcomer::Teacher => Go::Menu(Menu::Teach),
        });
        if who == Newcomer::Teacher {
            self.become_teacher();
        } else if who == Newcomer::Child {
            let settings = self.settings().for_audience(Audience::Young);
            self.configure(&Settings { avatar: Some(self.avatar()), ..settings });
        }
    }

    /// The present learner's.
    pub fn avatar(&self) -> Avatar {
        let listed = self.classroom.portrait(self.journal.profile()).map(|it| it.avatar);
        self.settings()
            .avatar
            .or(listed)
            .unwrap_or_else(|| Avatar::for_name(self.journal.profile().name(), &[]))
    }

    /// From the end of a stop, or from the start. An exam that was failed does not bar the way,
    /// and at the very end there is always another game.
    pub(super) fn young_way_on(&self, from: Option<&str>) -> Go {
        let (journey, path) = (self.journey(), &self.course.young_path);
        let ahead = journey.ahead();
        let is_ahead = |id: &str| ahead.iter().any(|it| it.id == id);
        let next = match from {
            Some(from) => {
                path.stops().skip_while(|it| it.id != from).skip(1).find(|it| is_ahead(&it.id))
            }
            None => journey.next().or(path.stops().next_back()),
        };
        next.map_or(Go::Menu(Menu::Course), |stop| Go::Stop(stop.id.clone()))
    }
}
