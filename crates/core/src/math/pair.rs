//! Two values that go through the same steps, such as a cosine and a sine.
//!
//! A fill keeps a register for each. A single call on x86 puts both in one, with the same bits.

use super::Lanes;

pub trait Pair<F>: Copy {
    fn new(first: F, second: F) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn split(self) -> [F; 2];
}

/// A register for each.
#[derive(Clone, Copy)]
pub struct Two<F>(F, F);

impl<F: Lanes> Pair<F> for Two<F> {
    #[inline(always)]
    fn new(first: F, second: F) -> Self {
        Self(first, second)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1)
    }

    #[inline(always)]
    fn split(self) -> [F; 2] {
        [self.0, self.1]
    }
}
