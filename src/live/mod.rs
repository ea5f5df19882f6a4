//! The live class: one session for each pupil's device, and the server that those devices talk to.
//!
//! `server` carries text between sockets and the [`Class`](class::Class), which knows no network.
//! `page` paints a pupil's view as HTML. `docs/live-class.md` has the limits and the formats.

mod answer;
mod assignments;
mod ballot;
mod class;
mod door;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod lobby;
mod page;
mod protocol;
mod question;
mod record;
mod seat;
mod server;
#[cfg(test)]
pub mod tests;

pub use record::was_cut_off;
pub use server::{BIND_VARIABLE, Host, Listening};
