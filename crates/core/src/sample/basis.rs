//! An orthonormal frame about any axis, with no branch.

use crate::math::{Lanes, flush_each, polish};

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Basis<F> {
    tangent: [F; 3],
    bitangent: [F; 3],
    pub axis: [F; 3],
}

impl<F: Lanes> Basis<F> {
    /// Duff and others, "Building an orthonormal basis, revisited" (2017).
    #[inline(always)]
    pub fn about(axis: [F; 3]) -> Self {
        let [x, y, z] = axis;
        let sign = z.splat(1.0).flip(z.to_bits());
        let a = z.splat(-1.0) / (sign + z);
        let b = x * y * a;
        Self {
            tangent: [sign * x * x * a + 1.0, sign * b, -(sign * x)],
            bitangent: [b, y * y * a + sign, -y],
            axis,
        }
    }

    /// From a direction about +z to the same about the axis. +z gives the axis exactly.
    #[inline(always)]
    pub fn to_world(self, [x, y, z]: [F; 3]) -> [F; 3] {
        let mut world = self.axis;
        for (i, component) in world.iter_mut().enumerate() {
            *component = self.tangent[i] * x + self.bitangent[i] * y + self.axis[i] * z;
        }
        flush_each(polish(world), self.axis)
    }
}

impl Basis<f32> {
    /// From where x, y and z go, which are unit and at right angles.
    #[inline]
    pub const fn from_axes([tangent, bitangent, axis]: [[f32; 3]; 3]) -> Self {
        Self { tangent, bitangent, axis }
    }

    /// False if C has filled it with zeros.
    #[inline]
    pub fn is_built(&self) -> bool {
        self.axis.iter().any(|component| component.to_bits() != 0)
    }

    /// This frame in every lane.
    #[inline(always)]
    pub fn splat<F: Lanes>(&self, lanes: F) -> Basis<F> {
        Basis {
            tangent: lanes.splat_each(self.tangent),
            bitangent: lanes.splat_each(self.bitangent),
            axis: lanes.splat_each(self.axis),
        }
    }
}
