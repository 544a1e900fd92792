//! Displacements within a box.

use super::{Kernel, sampler};
use crate::error::check;
use crate::math::{Lanes, Word, two_to};
use crate::{Error, Vector3};

/// A 3D displacement from the centre of a box, uniform over its volume. Draws two words.
///
/// A side of zero gives a rectangle, and two give a line. The default has no size.
///
/// ```
/// use scattershot::{Cuboid, Keyed, Sampler};
///
/// let ceiling = Cuboid::new(4.0, 0.0, 2.5)?;
/// let drip = ceiling.sample(&mut Keyed::new(1, 2, 3));
/// assert!(drip.x.abs() <= 4.0 && drip.y == 0.0 && drip.z.abs() <= 2.5);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Cuboid {
    /// Each half side, over 2^31.
    steps: [f32; 3],
}

impl Cuboid {
    /// From the centre to a face, along each axis: 0, or from 1e-12 to 1e12. No sample passes them.
    ///
    /// # Errors
    ///
    /// One is outside that range.
    #[inline]
    pub fn new(half_x: f32, half_y: f32, half_z: f32) -> Result<Self, Error> {
        let step = |argument, half| check::scale(argument, half).map(|half| half * two_to(-31));
        Ok(Self {
            steps: [step("half_x", half_x)?, step("half_y", half_y)?, step("half_z", half_z)?],
        })
    }
}

impl Kernel<2, 3> for Cuboid {
    /// Odd integers are symmetric about zero.
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [first, second]: [Word<F>; 2]) -> [F; 3] {
        let [x, y, z] = self.steps;
        [
            F::from_int(first.high | 1) * x,
            F::from_int(first.low | 1) * y,
            F::from_int(second.low | 1) * z,
        ]
    }
}

sampler!(Cuboid: [u64; 2] => Vector3);
