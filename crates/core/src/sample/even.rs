//! Fills with no clumps and no gaps.

use super::{Lattice, Sampler};
use crate::Error;
use crate::error::check;
use crate::math::memory::{Output, Plain};
use rand_core::Rng;

/// A sampler that can also give an even set: values that cover its distribution with no clumps and
/// no gaps. Taken over many sets, the value at each index follows the distribution exactly.
///
/// A set draws one word, whatever its length, and that word turns and shifts the whole. An area gets
/// a sunflower. A circle, a fan or a thin ring gets equal steps. Only the whole set is even: a part
/// of it lies in a band, and two fills do not join into one set.
///
/// ```
/// use scattershot::{Direction3, EvenSampler, Keyed, UnitSphere};
///
/// let mut fragments = [Direction3::X; 200];
/// UnitSphere.fill_even(&mut Keyed::new(1, 2, 3), &mut fragments);
/// assert_eq!(fragments.iter().filter(|fragment| fragment.z() > 0.0).count(), 100);
/// ```
///
/// The trait is sealed: only this crate implements it.
pub trait EvenSampler: Sampler<Words = [u64; 1]> {
    /// Fills a slice with one set, on vector code.
    #[inline]
    fn fill_even<R: Rng + ?Sized>(&self, rng: &mut R, out: &mut [Self::Output]) {
        self.fill_even_from(rng.next_u64(), &Output::packed(out));
    }

    /// The same set, into one slice for each component.
    ///
    /// # Errors
    ///
    /// The slices differ in length. Nothing is then drawn or written.
    #[inline]
    fn fill_even_planar<R: Rng + ?Sized, const N: usize>(
        &self,
        rng: &mut R,
        planes: [&mut [f32]; N],
    ) -> Result<(), Error>
    where
        Self::Output: Plain<Field = f32>,
    {
        check::same_lengths("planes", planes.iter().map(|plane| plane.len()))?;
        self.fill_even_from(rng.next_u64(), &Output::planes(planes));
        Ok(())
    }

    /// The same set, one value at a time, into places that are not side by side.
    fn fill_even_each<'a, R: Rng + ?Sized>(
        &self,
        rng: &mut R,
        out: impl IntoIterator<Item = &'a mut Self::Output, IntoIter: ExactSizeIterator>,
    ) where
        Self::Output: 'a,
    {
        let places = out.into_iter();
        let lattice = self.lattice(places.len()).shifted(rng.next_u64());
        places.enumerate().for_each(|(index, place)| *place = self.map([lattice.word(index)]));
    }

    /// The words that suit a set of `count`, before they are shifted.
    #[doc(hidden)]
    fn lattice(&self, count: usize) -> Lattice;

    /// Not generic, so the vector code is compiled once, here, whatever the caller's generator.
    #[doc(hidden)]
    fn fill_even_from(&self, word: u64, out: &Output<'_, Self::Output>);
}

/// Makes an [`EvenSampler`] of a sampler of one word. The closure says whether a set of some count
/// is in effect a ring, round which golden steps would leave uneven gaps.
macro_rules! even {
    ($sampler:ty, $is_ring:expr) => {
        impl $crate::EvenSampler for $sampler {
            #[inline]
            fn lattice(&self, count: usize) -> $crate::sample::Lattice {
                let is_ring: fn(&Self, f32) -> bool = $is_ring;
                $crate::sample::Lattice::new(count, is_ring(self, count as f32))
            }

            fn fill_even_from(
                &self,
                word: u64,
                out: &$crate::math::memory::Output<'_, Self::Output>,
            ) {
                let lattice = self.lattice(out.count()).shifted(word);
                if const { cfg!(target_os = "none") } {
                    // The plain fill serves a microcontroller, and saves a second kernel's flash.
                    lattice.feed(out.count(), &mut |source| {
                        $crate::Sampler::fill_from(self, source, out)
                    });
                } else {
                    $crate::sample::drive(self, &lattice, out);
                }
            }
        }
    };
}
pub(crate) use even;
