//! Hashing numbers, never memory, so that byte order and layout cannot matter.

use crate::Spread;
use crate::rng::absorb;
use crate::spread::Shape;

#[derive(Default)]
pub struct Hasher(u64);

impl Hasher {
    pub fn integers<const N: usize>(&mut self, values: [u32; N]) {
        self.0 = values.into_iter().map(u64::from).fold(self.0, absorb);
    }

    pub fn floats<const N: usize>(&mut self, values: [f32; N]) {
        self.integers(values.map(f32::to_bits));
    }

    pub fn profile(&mut self, spread: &Spread) {
        match spread.profile.shape() {
            Shape::Gaussian => self.integers([0]),
            Shape::Capped(cap) => self.integers([1, cap.max_sigmas.to_bits()]),
            Shape::Power { exponent } => self.integers([2, exponent.to_bits()]),
            Shape::Curve { segments, radii } => {
                self.integers([3, segments]);
                radii.iter().zip(0..=segments).for_each(|(&radius, _)| self.floats([radius]));
            }
        }
    }

    /// Never zero, which marks a zero-filled weapon or shot.
    pub fn finish(self) -> Halves {
        self.0.max(1).into()
    }
}

/// A `u64` with the alignment of a float, so that the structs that C holds have no padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Halves([u32; 2]);

impl From<u64> for Halves {
    #[inline]
    fn from(word: u64) -> Self {
        Self([word as u32, (word >> 32) as u32])
    }
}

impl Halves {
    #[inline]
    pub const fn word(self) -> u64 {
        (self.0[1] as u64) << 32 | self.0[0] as u64
    }
}
