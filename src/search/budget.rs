/// How many more moves a search may try.
pub struct Budget(u32);

/// A search has looked at as many positions as it may.
pub struct Exhausted;

impl Budget {
    /// Small enough that a hint never makes the window stutter; see `docs/performance.md`.
    pub const fn full() -> Self {
        Self(300_000)
    }

    /// For playing out the captures after one move.
    pub const fn for_captures() -> Self {
        Self(10_000)
    }

    pub fn spend(&mut self) -> Result<(), Exhausted> {
        self.0 = self.0.checked_sub(1).ok_or(Exhausted)?;
        Ok(())
    }
}
