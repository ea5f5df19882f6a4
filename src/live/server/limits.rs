//! How much any one device, and all together, may ask of the server.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// In bytes. The longest that a page sends has a name in it.
pub const LARGEST_MESSAGE: usize = 2048;
pub const LARGEST_HEAD: usize = 16 << 10;
pub const MOST_CONNECTIONS: usize = 900;
/// A whole class may come through one router. What one address can hold leaves room for as many.
pub const MOST_FROM_ONE_ADDRESS: usize = MOST_CONNECTIONS / 2;
pub const MESSAGES: Rate = Rate { burst: 60.0, each_second: 15.0 };
pub const CONNECTIONS: Rate = Rate { burst: 1000.0, each_second: 50.0 };
/// For a request to arrive and be answered, and for a page to take what it is sent.
pub const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// A page that is in use says something every ten seconds.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// Pages that may wait for a device, before it is hung up on.
pub const MOST_UNSENT: usize = 64;

/// How often something may be done.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: f32,
    each_second: f32,
}

/// What is left of a [`Rate`].
pub struct Allowance {
    rate: Rate,
    left: f32,
    counted: Instant,
}

/// Counts the connections that are open.
#[derive(Clone, Default)]
pub struct Turnstile(Arc<Mutex<HashMap<IpAddr, (usize, Allowance)>>>);

/// One connection's place, until it is dropped.
pub struct Ticket(Turnstile, IpAddr);

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, left: rate.burst, counted: now }
    }

    /// Tells whether there was one left.
    pub fn spend(&mut self, now: Instant) -> bool {
        let earned = now.duration_since(self.counted).as_secs_f32() * self.rate.each_second;
        (self.left, self.counted) = ((self.left + earned).min(self.rate.burst), now);
        let has_one = self.left >= 1.0;
        self.left -= f32::from(u8::from(has_one));
        has_one
    }
}

impl Turnstile {
    pub fn admit(&self, address: IpAddr, now: Instant) -> Option<Ticket> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, (open, it)| *open > 0 || now.duration_since(it.counted) < LONGEST_SILENCE);
        let has_room = all.values().map(|it| it.0).sum::<usize>() < MOST_CONNECTIONS;
        let (open, allowance) = all.entry(address).or_insert((0, Allowance::new(CONNECTIONS, now)));
        (has_room && *open < MOST_FROM_ONE_ADDRESS && allowance.spend(now)).then(|| {
            *open += 1;
            Ticket(self.clone(), address)
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut all = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.entry(self.1).and_modify(|(open, _)| *open -= 1);
    }
}
