//! The steps that mix a vector's components.
//!
//! A vector is an array of registers. A fill has one for each component, with a sample in each lane.
//! A single call may have [all the components in one](super::backend::xyz). Any step that treats
//! the components alike is then written once, as a loop over the array, and gives the same bits.

use super::Lanes;

pub trait Components<F: Lanes>: Copy {
    /// The square of the length, added up from x.
    fn square(self) -> F;
}

pub trait Cross<F: Lanes>: Components<F> {
    fn cross(self, other: Self) -> Self;
    /// One vector, held as this is.
    fn like(self, vector: [f32; 3]) -> Self;
}

impl<F: Lanes> Components<F> for [F; 2] {
    #[inline(always)]
    fn square(self) -> F {
        super::square(self)
    }
}

impl<F: Lanes> Components<F> for [F; 3] {
    #[inline(always)]
    fn square(self) -> F {
        super::square(self)
    }
}

impl<F: Lanes> Cross<F> for [F; 3] {
    #[inline(always)]
    fn cross(self, [x, y, z]: Self) -> Self {
        let [a, b, c] = self;
        [b * z - c * y, c * x - a * z, a * y - b * x]
    }

    #[inline(always)]
    fn like(self, vector: [f32; 3]) -> Self {
        self[0].splat_each(vector)
    }
}
