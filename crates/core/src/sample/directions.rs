//! Uniform random directions.

use super::{Kernel, Source, drive_in_bulk, even, sampler};
use crate::math::memory::{Output, Plain};
use crate::math::{Lanes, Uniform, Word, circle};
use crate::{Direction2, Direction3};

/// A 2D direction, uniform on the circle. Draws one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnitCircle;

impl Kernel<1, 2> for UnitCircle {
    const USES_LOW: bool = false;

    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 2] {
        circle::unit_at_turn(word.high)
    }

    #[inline(always)]
    fn fill_with(&self, source: Source<'_>, out: &Output<'_, impl Plain>) {
        drive_in_bulk(self, source, out);
    }
}

sampler!(UnitCircle: [u64; 1] => Direction2);
even!(UnitCircle, |_, _| true);

/// A 3D direction, uniform on the sphere. Draws one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnitSphere;

impl Kernel<1, 3> for UnitSphere {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 3] {
        let u = Uniform::<F>::new(word.low);
        let [height, radius] = latitude(u.value(), u.complement().value());
        let [x, y] = circle::at_turn(word.high, radius);
        [x, y, height]
    }

    #[inline(always)]
    fn fill_with(&self, source: Source<'_>, out: &Output<'_, impl Plain>) {
        drive_in_bulk(self, source, out);
    }
}

sampler!(UnitSphere: [u64; 1] => Direction3);
even!(UnitSphere, |_, _| false);

/// The cosine and sine of the angle from a pole, given the shares of the sphere's area above and
/// below. Area is linear in height (Archimedes), and taking both shares keeps both poles sharp.
#[inline(always)]
pub(super) fn latitude<F: Lanes>(above: F, below: F) -> [F; 2] {
    [below - above, (above * below).sqrt() * 2.0]
}
