//! A buffer of each layout that a fill can write.

use super::digest::{Digest, Fields};
use crate::math::memory::{Output, Plain, Spaced};
use core::hint::black_box;

/// Packed, strided and planar.
pub const LAYOUTS: usize = 3;

type Fill<'a, T> = &'a mut dyn FnMut(Output<'_, T>);

/// A value that fills write. Each function fills a buffer of its layout, and hashes the values.
pub trait Filled<const N: usize>: Plain<Field: Fields<1> + Default> + Fields<N> {
    fn packed<const LEN: usize>(fill: Fill<'_, Self>, digest: &mut Digest) {
        let mut values = [Self::default(); LEN];
        fill(Output::packed(&mut values));
        digest.values(&values);
    }

    fn strided<const LEN: usize>(fill: Fill<'_, Self>, digest: &mut Digest) {
        let mut spaced = [Spaced::default(); LEN];
        fill(Output::spaced(&mut spaced));
        black_box(spaced.as_slice()).iter().for_each(|element| digest.value(element.value));
    }

    fn planar<const LEN: usize>(fill: Fill<'_, Self>, digest: &mut Digest) {
        let mut planes = [[Self::Field::default(); LEN]; N];
        fill(Output::planes(planes.each_mut().map(|plane| plane.as_mut_slice())));
        hash_planes(digest, planes.as_flattened(), LEN);
    }
}

impl<T: Plain<Field: Fields<1> + Default> + Fields<N>, const N: usize> Filled<N> for T {}

/// Value by value, from planes of `len` fields that lie end to end.
#[inline(never)]
fn hash_planes(digest: &mut Digest, fields: &[impl Fields<1>], len: usize) {
    for index in 0..len {
        // The archive may hold no panic for a step of zero.
        fields.iter().skip(index).step_by(len.max(1)).for_each(|&field| digest.value(field));
    }
}
