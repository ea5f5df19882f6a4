//! Learn chess from nothing, with every illegal move explained.
//!
//! The stable interfaces are the commands, their JSON and the file formats, all described under
//! `docs/`. The library offers only [`run`], so that the rest is free to change.

// Some of what the session offers is used by the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// Each module imports only from those above it.
mod encoding;

mod files;

mod words;

mod rules;

mod art;

mod skill;

mod search;

mod lesson;

mod drill;

mod coach;

mod pgn;

mod import;

mod worksheet;

mod play;

mod progress;

mod class;

mod session;

#[cfg(feature = "gui")]
mod app;

mod cli;

#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub mod benchmarks;

pub use cli::run;
