//! The bar along the top.

use strum::VariantArray;

use crate::progress::Profile;
use crate::session::view::{Button, Emphasis, Header, Icon};
use crate::session::{Action, Aside, Go, Menu, Screen, Session, Tab};
use crate::words::{Message, msg};

pub fn of(session: &Session) -> Header {
    let aside = if let Screen::Aside(page) = session.screen() { Some(*page) } else { None };
    let quiet = |label, action: Action, icon| {
        Button::new(label, action).icon(icon).emphasis(Emphasis::Quiet)
    };
    let is_choosing_a_name = session.menu() == Some(Menu::Pupils) && !session.is_teacher();
    let tab = |&tab: &Tab| {
        quiet(name(tab), tab.menu().into(), icon(tab))
            .lit(tab == session.stack.tab() && aside.is_none() && !is_choosing_a_name)
    };
    let toggle = |label, icon, page, is_open| {
        quiet(label, if is_open { Go::Back } else { Go::Aside(page) }.into(), icon).lit(is_open)
    };
    let is_reference = matches!(aside, Some(Aside::Reference(_)));
    let learner = session.learner().map_or(msg!("pupils-who").title(), Profile::shown);
    let pupil = quiet(learner, Menu::Pupils.into(), Icon::Person).lit(is_choosing_a_name);
    let brief = session.step_screen().map(|step| [step.title(), step.count().title()]);
    // A link may lead a young child to a page for readers.
    if session.is_childproof() {
        return Header {
            tabs: vec![tab(&Tab::Learn)],
            pupil,
            asides: vec![super::young::grown_ups()],
            brief,
        };
    }
    Header {
        tabs: Tab::VARIANTS.iter().map(tab).collect(),
        pupil,
        asides: vec![
            toggle(msg!("button-look-up"), Icon::Book, Aside::Reference(0), is_reference),
            toggle(
                msg!("settings"),
                Icon::Sliders,
                Aside::Settings,
                aside == Some(Aside::Settings),
            ),
        ],
        brief,
    }
}

pub fn name(tab: Tab) -> Message {
    match tab {
        Tab::Learn => msg!("tab-learn"),
        Tab::Practise => msg!("tab-practise"),
        Tab::Play => msg!("tab-play"),
        Tab::Progress => msg!("tab-progress"),
        Tab::Teach => msg!("tab-teach"),
    }
}

fn icon(tab: Tab) -> Icon {
    match tab {
        Tab::Learn => Icon::Bulb,
        Tab::Practise => Icon::Restart,
        Tab::Play => Icon::Play,
        Tab::Progress => Icon::Flag,
        Tab::Teach => Icon::Speech,
    }
}
