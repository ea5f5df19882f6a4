//! The class code, and the limit on guessing it.

use std::collections::HashMap;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use crate::progress::Timestamp;
use crate::words::{Message, msg};

/// From one address, in a minute. A whole lesson's worth finds the code about once in 2,000 times.
pub const MOST_GUESSES: usize = 10;
/// From all addresses together, so that having many is little help.
const MOST_GUESSES_IN_ALL: usize = 300;
const MINUTE: u64 = 60;

/// Decides who may come in.
#[derive(Clone, Serialize, Deserialize)]
pub struct Door {
    pub code: String,
    pub is_open: bool,
    /// The wrong ones of the present minute.
    #[serde(skip)]
    guesses: HashMap<IpAddr, usize>,
    #[serde(skip)]
    counted_since: u64,
}

impl Door {
    pub fn new() -> Result<Self, Message> {
        let code = format!("{:06}", secret()? % 1_000_000);
        Ok(Self { code, is_open: true, guesses: HashMap::new(), counted_since: 0 })
    }

    /// Past the limit even the right code is refused, or guessing could simply go on.
    pub fn admit(&mut self, typed: &str, from: IpAddr, now: Timestamp) -> Result<(), Message> {
        if now.0.abs_diff(self.counted_since) >= MINUTE {
            (self.guesses, self.counted_since) = (HashMap::new(), now.0);
        }
        let own = self.guesses.get(&from).copied().unwrap_or(0);
        let is_crowded = own > 0 && self.guesses.values().sum::<usize>() >= MOST_GUESSES_IN_ALL;
        if !self.is_open {
            Err(msg!("seat-door-closed"))
        } else if own >= MOST_GUESSES || is_crowded {
            Err(msg!("seat-too-many-guesses"))
        } else if typed.replace([' ', '-'], "") == self.code {
            Ok(())
        } else {
            self.guesses.insert(from, own + 1);
            Err(msg!("seat-wrong-code"))
        }
    }
}

/// What a device shows in place of the code, once it has a seat.
pub fn new_token() -> Result<String, Message> {
    Ok(format!("{:016x}{:016x}", secret()?, secret()?))
}

fn secret() -> Result<u64, Message> {
    getrandom::u64().map_err(|error| msg!("live-cannot-start", cause = error.to_string()))
}
