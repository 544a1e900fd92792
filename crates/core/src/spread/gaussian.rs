//! The usual profile as a kernel of its own, so that its fills test for no other.

use super::{Profile, Spread};
use crate::Aim;
use crate::math::{Lanes, Word, ordinary};
use crate::sample::{Kernel, staged};

/// The scales of a Gaussian [`Spread`].
pub struct Gaussian([f32; 2]);

/// Its [`Shots`](super::Shots).
pub struct GaussianShots<'a>(pub Gaussian, pub &'a Aim);

impl Gaussian {
    #[inline(always)]
    pub fn of(spread: &Spread) -> Option<Self> {
        (ordinary::ENABLED && !spread.may_draw_zero()).then_some(Self(spread.scale))
    }

    #[inline(always)]
    fn spread(&self) -> Spread {
        Spread { scale: self.0, profile: Profile::GAUSSIAN }
    }
}

impl Kernel<1, 2, 1> for Gaussian {
    staged!(1 => 2);

    #[inline(always)]
    fn head<F: Lanes>(&self, words: [Word<F>; 1]) -> [F; 1] {
        self.spread().head(words)
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, words: [Word<F>; 1], head: [F; 1]) -> [F; 2] {
        self.spread().tail(words, head)
    }
}

impl Kernel<1, 3, 2> for GaussianShots<'_> {
    staged!(1 => 3);

    #[inline(always)]
    fn head<F: Lanes>(&self, words: [Word<F>; 1]) -> [F; 2] {
        self.0.spread().shots(self.1).head(words)
    }

    #[inline(always)]
    fn middle<F: Lanes>(&self, words: [Word<F>; 1], head: [F; 2]) -> [F; 2] {
        self.0.spread().shots(self.1).middle(words, head)
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, _words: [Word<F>; 1], offset: [F; 2]) -> [F; 3] {
        super::through(self.1, offset, false)
    }
}
