//! Games as PGN: written by the standard, and read as they are really saved.

mod alphabet;
mod lexer;
mod reader;
mod record;
mod replay;
#[cfg(test)]
mod tests;
mod writer;

pub use reader::{Reader, read_file};
pub use record::{Fault, Line, Note, Record, Sign};
pub use writer::{result_text, write};
