//! The one idea: a sampler is a pure function from a fixed number of words to a value.

use super::drive;
use super::source::{Source, feed};
use crate::Error;
use crate::error::check;
use crate::math::memory::{Output, Plain};
use crate::math::{Lanes, Word};
use rand_core::Rng;

/// A distribution, as a pure function from a fixed number of 64-bit words to a value.
///
/// Nothing is rejected and no spare is kept. So every fill gives the bits of the single calls and
/// leaves the generator where they would, a job system can split a fill anywhere, and retuning a
/// sampler never shifts later draws.
///
/// ```
/// use scattershot::{Direction3, Keyed, Sampler, UnitSphere};
///
/// let mut burst = [Direction3::X; 100];
/// UnitSphere.fill(&mut Keyed::new(1, 2, 3), &mut burst);
///
/// let mut rng = Keyed::new(1, 2, 3);
/// rng.skip(7);
/// assert_eq!(UnitSphere.sample(&mut rng), burst[7]);
/// ```
///
/// The trait is sealed: only this crate implements it.
pub trait Sampler: Sealed {
    /// What one sample is.
    type Output: Plain;
    /// `[u64; N]`, where one sample draws N words.
    type Words: Copy + Default + AsRef<[u64]> + AsMut<[u64]>;

    /// The sample for these words.
    fn map(&self, words: Self::Words) -> Self::Output;

    /// Draws one sample.
    #[inline(always)]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Self::Output {
        let mut words = Self::Words::default();
        words.as_mut().fill_with(|| rng.next_u64());
        self.map(words)
    }

    /// Fills a slice, on vector code.
    #[inline]
    fn fill<R: Rng + ?Sized>(&self, rng: &mut R, out: &mut [Self::Output]) {
        self.fill_output(rng, &Output::packed(out));
    }

    /// Fills one slice for each component, such as `[xs, ys, zs]`.
    ///
    /// # Errors
    ///
    /// The slices differ in length. Nothing is then drawn or written.
    #[inline]
    fn fill_planar<R: Rng + ?Sized, const N: usize>(
        &self,
        rng: &mut R,
        planes: [&mut [f32]; N],
    ) -> Result<(), Error>
    where
        Self::Output: Plain<Field = f32>,
    {
        check::same_lengths("planes", planes.iter().map(|plane| plane.len()))?;
        self.fill_output(rng, &Output::planes(planes));
        Ok(())
    }

    /// Fills places that are not side by side, such as one field of each struct in an array.
    ///
    /// ```
    /// # use scattershot::{Direction3, Keyed, Point3, Sampler, UnitSphere};
    /// #[derive(Clone, Copy, Default)]
    /// struct Spark { place: Point3, heading: Direction3 }
    ///
    /// let mut sparks = [Spark::default(); 100];
    /// let headings = sparks.iter_mut().map(|spark| &mut spark.heading);
    /// UnitSphere.fill_each(&mut Keyed::new(1, 2, 3), headings);
    /// ```
    fn fill_each<'a, R: Rng + ?Sized>(
        &self,
        rng: &mut R,
        out: impl IntoIterator<Item = &'a mut Self::Output, IntoIter: ExactSizeIterator>,
    ) where
        Self::Output: 'a,
    {
        let mut places = out.into_iter();
        let mut block = [Self::Output::default(); 32];
        let total = places.len();
        for done in (0..total).step_by(block.len()) {
            let values = &mut block[..(total - done).min(32)];
            self.fill(rng, values);
            values.iter().zip(&mut places).for_each(|(value, place)| *place = *value);
        }
    }

    #[doc(hidden)]
    #[inline]
    fn fill_output<R: Rng + ?Sized>(&self, rng: &mut R, out: &Output<'_, Self::Output>) {
        feed(rng, out.count(), words_each::<Self>(), |source| self.fill_from(source, out));
    }

    /// Not generic, so the vector code is compiled once, here, whatever the caller's generator.
    #[doc(hidden)]
    fn fill_from(&self, source: Source<'_>, out: &Output<'_, Self::Output>);
}

/// How many words a sample draws.
#[inline(always)]
pub const fn words_each<S: Sampler + ?Sized>() -> usize {
    size_of::<S::Words>() / size_of::<u64>()
}

pub trait Sealed {}

/// A sampler's formula, from `WORDS` words to `FIELDS` fields, for any number of lanes. `HEAD` counts
/// the results of its [`head`](Self::head).
pub trait Kernel<const WORDS: usize, const FIELDS: usize, const HEAD: usize = 0> {
    /// False if it reads only the high half of each word, so that a fill need not make the other.
    const USES_LOW: bool = true;

    /// Must be `#[inline(always)]`, with all that it calls: see `math::backend::Task`.
    fn kernel<F: Lanes>(&self, words: [Word<F>; WORDS]) -> [F; FIELDS];

    /// A slow first step, which a fill gives a pass of its own. Most kernels have none.
    #[inline(always)]
    fn head<F: Lanes>(&self, words: [Word<F>; WORDS]) -> [F; HEAD] {
        [F::from_bits(words[0].low); HEAD]
    }

    /// A second such step, for a long kernel.
    #[inline(always)]
    fn middle<F: Lanes>(&self, _words: [Word<F>; WORDS], head: [F; HEAD]) -> [F; HEAD] {
        head
    }

    /// The rest of the kernel, given the results of those.
    #[inline(always)]
    fn tail<F: Lanes>(&self, words: [Word<F>; WORDS], _head: [F; HEAD]) -> [F; FIELDS] {
        self.kernel(words)
    }

    /// Runs it over the output, or else a simpler kernel that has the same bits.
    #[inline(always)]
    fn fill_with(&self, source: Source<'_>, out: &Output<'_, impl Plain>)
    where
        Self: Sized,
    {
        drive(self, source, out);
    }
}

/// Makes a [`Sampler`] of a [`Kernel`], and with the feature, one of `rand`'s distributions.
macro_rules! sampler {
    ($sampler:ty: [u64; $words:literal] => $output:ty) => {
        impl $crate::sample::Sealed for $sampler {}

        impl $crate::Sampler for $sampler {
            type Output = $output;
            type Words = [u64; $words];

            #[inline(always)]
            fn map(&self, words: Self::Words) -> $output {
                let fields = $crate::sample::Kernel::kernel::<f32>(self, words.map(Into::into));
                $crate::math::memory::Plain::from_lanes(fields)
            }

            fn fill_from(
                &self,
                source: $crate::sample::Source<'_>,
                out: &$crate::math::memory::Output<'_, $output>,
            ) {
                $crate::sample::Kernel::fill_with(self, source, out);
            }
        }

        #[cfg(feature = "rand_0_10")]
        impl rand::distr::Distribution<$output> for $sampler {
            #[inline]
            fn sample<R: rand_core::Rng + ?Sized>(&self, rng: &mut R) -> $output {
                $crate::Sampler::sample(self, rng)
            }
        }
    };
}
pub(crate) use sampler;

/// The `kernel` of a [`Kernel`] that is written as a head and a tail.
macro_rules! staged {
    ($words:literal => $fields:literal) => {
        #[inline(always)]
        fn kernel<F: Lanes>(&self, words: [Word<F>; $words]) -> [F; $fields] {
            self.tail(words, self.middle(words, self.head(words)))
        }
    };
}
pub(crate) use staged;
