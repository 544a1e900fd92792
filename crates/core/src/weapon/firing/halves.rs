//! Hashes and streams, as the structs that C holds keep them.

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
