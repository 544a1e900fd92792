//! Hashing values by their numbers, never their memory, so that byte order cannot matter.

use crate::rng::absorb;
use crate::{Aim, Angle, Direction2, Direction3, Point3, Quaternion, Vector2, Vector3};
use core::hint::black_box;

/// A value of `N` fields, as the bits of each.
pub trait Fields<const N: usize>: Copy {
    fn bits(self) -> [u32; N];
}

macro_rules! fields {
    ($($value:ty: $count:literal = $bits:expr;)+) => {$(
        impl Fields<$count> for $value {
            fn bits(self) -> [u32; $count] {
                $bits(self)
            }
        }
    )+};
}

fields! {
    bool: 1 = |flag| [u32::from(flag)];
    u32: 1 = |integer| [integer];
    f32: 1 = |float| [f32::to_bits(float)];
    Angle: 1 = |angle| Angle::radians(angle).bits();
    [f32; 2]: 2 = |pair: [f32; 2]| pair.map(f32::to_bits);
    Vector2: 2 = |vector| Vector2::to_array(vector).bits();
    Direction2: 2 = |direction| Direction2::to_array(direction).bits();
    Point3: 3 = |point| Point3::to_array(point).map(f32::to_bits);
    Vector3: 3 = |vector| Vector3::to_array(vector).map(f32::to_bits);
    Direction3: 3 = |direction| Direction3::to_vector(direction).bits();
    Quaternion: 4 = |rotation| Quaternion::to_array(rotation).map(f32::to_bits);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(pub u64);

impl Digest {
    #[inline(never)]
    pub fn word(&mut self, word: u64) {
        self.0 = absorb(self.0, word);
    }

    #[inline(never)]
    pub fn value<const N: usize>(&mut self, value: impl Fields<N>) {
        value.bits().into_iter().for_each(|bits| self.word(bits.into()));
    }

    #[inline(never)]
    pub fn values<const N: usize>(&mut self, values: &[impl Fields<N>]) {
        black_box(values).iter().for_each(|&value| self.value(value));
    }

    #[inline(never)]
    pub fn aim(&mut self, aim: Aim) {
        [aim.forward(), aim.right(), aim.up()].into_iter().for_each(|axis| self.value(axis));
    }
}
