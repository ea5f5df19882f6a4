//! Learn chess from nothing, with every illegal move explained.
//!
//! The stable interfaces are the commands, their JSON and the file formats, all described under
//! `docs/`. The library offers only [`run`], so that the rest is free to change.

// Some of what the core offers is used by the window alone, and some by the commands alone.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

const IS_WEB: bool = cfg!(target_family = "wasm");

// Each module imports only from those above it.
#[cfg(target_family = "wasm")]
mod browser;

mod encoding;

mod pausing;

mod words;

mod files;

mod rules;

mod art;

mod cast;

mod avatar;

mod skill;

mod search;

mod board;

mod idea;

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

mod media;

#[cfg(not(target_family = "wasm"))]
mod live;

#[cfg(feature = "gui")]
mod app;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(target_family = "wasm")]
mod web;

#[cfg(any(fuzzing, test))]
pub mod fuzzing;

#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub mod benchmarks;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
#[cfg(target_family = "wasm")]
pub use web::run;
