//! A buffer of each layout that a fill can write.

use super::digest::{Digest, Fields};
use crate::math::memory::{Output, Plain, Spaced};
use core::hint::black_box;

/// Packed, strided and planar.
pub const LAYOUTS: usize = 3;

type Fill<'a, T> = &'a mut dyn FnMut(Output<'_, T>);

/// A value that fills write. Each function fills a buffer of its layout, and hashes the values.
pub trait Filled<const N: usize>: Plain<Field: Fields<1> + Default> + Fields<N> {
    fn packed<const LEN: usize>(fill: Fill<'_, Self>) -> Digest {
        let mut values = [Self::default(); LEN];
        fill(Output::packed(&mut values));
        digest(values.iter().copied())
    }

    fn strided<const LEN: usize>(fill: Fill<'_, Self>) -> Digest {
        let mut spaced = [Spaced::default(); LEN];
        fill(Output::spaced(&mut spaced));
        digest(spaced.iter().map(|element| element.value))
    }

    fn planar<const LEN: usize>(fill: Fill<'_, Self>) -> Digest {
        let mut planes = [[Self::Field::default(); LEN]; N];
        fill(Output::planes(planes.each_mut().map(|plane| plane.as_mut_slice())));
        digest(
            (0..LEN)
                .flat_map(|index| planes.iter().filter_map(move |plane| plane.get(index).copied())),
        )
    }
}

impl<T: Plain<Field: Fields<1> + Default> + Fields<N>, const N: usize> Filled<N> for T {}

#[inline(never)]
fn digest<const N: usize>(values: impl Iterator<Item: Fields<N>>) -> Digest {
    let mut digest = Digest::default();
    // An unknown length stops the loop from being unrolled.
    black_box(values).for_each(|value| digest.value(value));
    digest
}
