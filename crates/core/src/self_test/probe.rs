//! Running a sampler every way that a caller can.

use super::digest::Digest;
use super::error::SelfTestError;
use super::inputs;
use super::layouts::{Filled, LAYOUTS};
use crate::math::backend::cap::MAX_LANES;
use crate::math::memory::Output;
use crate::sample::{BULK_COUNT, Source, feed, words_each};
use crate::simd::Level;
use crate::weapon::{Scatter, Shot, Weapon};
use crate::{Error, Keyed, Sampler, Seeded, from_fn};
use core::hint::black_box;
use rand_core::Rng;

/// Samples in a fill: many whole registers, then part of one. So it is few on a microcontroller.
pub const COUNT: usize = 9 * MAX_LANES + 3;
/// The samples that are hashed, which are the same on every target.
pub const HASHED: usize = 12;
const _: () = assert!(HASHED <= COUNT && (MAX_LANES == 1 || BULK_COUNT <= COUNT));

/// What the test has seen so far.
#[derive(Default)]
pub struct Probe {
    pub digest: Digest,
    scalar_fills_differ: bool,
    vector_fills_differ: bool,
}

impl Probe {
    pub fn verdict_on_fills(&self) -> Result<(), SelfTestError> {
        match (self.scalar_fills_differ, self.vector_fills_differ) {
            (true, _) => Err(SelfTestError::Fills),
            (_, true) => Err(SelfTestError::VectorFills),
            _ => Ok(()),
        }
    }

    /// Seeded by all that came before, so that no two samplers see the same words.
    pub fn keyed(&self) -> Keyed {
        inputs::keyed([self.digest.0, 1, 2])
    }

    /// Likewise.
    pub fn seeded(&self) -> Seeded {
        inputs::seeded(self.digest.0)
    }

    /// Hashes single draws from both generators, and holds fills to them.
    #[inline(never)]
    pub fn sampler<S: Sampler<Output: Filled<N>>, const N: usize>(&mut self, sampler: &S) {
        self.sampler_for::<COUNT, S, N>(sampler);
    }

    pub fn sampler_for<const LEN: usize, S: Sampler<Output: Filled<N>>, const N: usize>(
        &mut self,
        sampler: &S,
    ) {
        self.draws::<LEN, _, N>(&|rng, _| single_draw(sampler, rng), &|rng, out| {
            rng.feed(out.count(), words_each::<S>(), &|source| sampler.fill_from(source, out));
        });
    }

    /// Hashes the first of `LEN` single draws. Then `fill` must give them all, and leave the
    /// generator as they did, in each layout and at each level.
    ///
    /// Trait objects keep this to one copy for each type of value, which firmware has room for.
    #[inline(never)]
    pub fn draws<const LEN: usize, T: Filled<N>, const N: usize>(
        &mut self,
        single: &dyn Fn(&mut Generator, usize) -> T,
        fill: &dyn Fn(&mut Generator, &Output<'_, T>),
    ) {
        let (single, fill) = black_box((single, fill));
        let layouts = black_box([T::packed::<LEN>, T::strided::<LEN>, T::planar::<LEN>]);
        self.compare(
            LEN,
            &|rng, index, digest| digest.value(single(rng, index)),
            &|rng, level, layout, digest| {
                layouts[layout % LAYOUTS](&mut |out| fill(rng, &out.at_level(level)), digest)
            },
        );
    }

    /// Holds `fill` to `single`, where neither takes a generator. Nothing is hashed.
    pub fn fills_only<const LEN: usize, T: Filled<N>, const N: usize>(
        &mut self,
        single: &dyn Fn(usize) -> T,
        fill: &dyn Fn(&Output<'_, T>),
    ) {
        let digest = self.digest;
        self.draws::<LEN, T, N>(&|_, index| single(index), &|_, out| fill(out));
        self.digest = digest;
    }

    pub fn expect_of_scalar_code(&mut self, agrees: bool) {
        self.scalar_fills_differ |= !agrees;
    }

    #[inline(never)]
    fn compare(
        &mut self,
        len: usize,
        hash_single: &dyn Fn(&mut Generator, usize, &mut Digest),
        hash_fill: &dyn Fn(&mut Generator, Level, usize, &mut Digest),
    ) {
        let starts = [Generator::Keyed(self.keyed()), Generator::Seeded(self.seeded())];
        for start in black_box(starts.as_slice()) {
            let (mut generator, mut expected) = (start.clone(), Digest::default());
            for index in 0..len {
                hash_single(&mut generator, index, &mut expected);
                if index + 1 == HASHED {
                    self.digest.word(expected.0);
                }
            }
            expected.word(generator.word());

            for &level in Level::ALL.iter().filter(|level| level.is_available()) {
                for layout in 0..black_box(LAYOUTS) {
                    let (mut generator, mut found) = (start.clone(), Digest::default());
                    hash_fill(&mut generator, level, layout, &mut found);
                    found.word(generator.word());
                    match level {
                        Level::Scalar => self.scalar_fills_differ |= found != expected,
                        _ => self.vector_fills_differ |= found != expected,
                    }
                }
            }
        }
    }
}

/// Out of line, since a trait object has two copies of its closure.
#[inline(never)]
pub fn single_draw<S: Sampler>(sampler: &S, rng: &mut Generator) -> S::Output {
    sampler.sample(&mut rng.words())
}

/// Likewise.
#[inline(never)]
pub fn single_pellet<S: Scatter>(
    weapon: &Weapon<S>,
    shot: &Shot<S>,
    index: usize,
) -> Result<S::Direction, Error> {
    weapon.pellet(shot, index)
}

/// A fill must see its generator's own type, since it has a path for each.
#[derive(Clone)]
pub enum Generator {
    Keyed(Keyed),
    Seeded(Seeded),
}

impl Generator {
    /// One copy of this serves every sampler.
    #[inline(never)]
    fn feed(&mut self, count: usize, words_each: usize, run: &dyn Fn(Source<'_>)) {
        // Otherwise the archive would hold a panic for a division by zero.
        let words_each = words_each.max(1);
        match self {
            Self::Keyed(rng) => feed(rng, count, words_each, run),
            Self::Seeded(rng) => feed(rng, count, words_each, run),
        }
    }

    #[inline(never)]
    pub fn word(&mut self) -> u64 {
        match self {
            Self::Keyed(rng) => rng.next_u64(),
            Self::Seeded(rng) => rng.next_u64(),
        }
    }

    pub fn words(&mut self) -> impl Rng {
        from_fn(|| self.word())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Word;
    use crate::math::backend::Backend;
    use crate::sample::{Batch, drive};
    use crate::simd;

    /// Gives zeros, but for the last element of a fill on registers of this many lanes.
    struct FaultyAt(usize);

    impl Batch<1, 1> for FaultyAt {
        #[inline(always)]
        fn batch<B: Backend>(
            &self,
            backend: B,
            start: usize,
            _: [Word<B::Floats>; 1],
            []: [B::Floats; 0],
        ) -> [B::Floats; 1] {
            [backend.floats(|lane| f32::from(B::LANES == self.0 && start + lane == COUNT - 1))]
        }
    }

    fn verdict(kernel: &FaultyAt) -> Result<(), SelfTestError> {
        let mut probe = Probe::default();
        let words = Keyed::default();
        probe.draws::<COUNT, f32, 1>(&|_, _| 0.0, &|_, out| {
            drive(kernel, Source::Keyed(&words), out)
        });
        probe.verdict_on_fills()
    }

    #[test]
    fn a_fault_at_any_level_is_found_whatever_the_cap() {
        simd::set_cap(Some(Level::Scalar));
        assert_eq!(verdict(&FaultyAt(0)), Ok(()));
        assert_eq!(verdict(&FaultyAt(1)), Err(SelfTestError::Fills));
        for level in Level::ALL.iter().filter(|level| level.is_available() && level.lanes() > 1) {
            assert_eq!(verdict(&FaultyAt(level.lanes())), Err(SelfTestError::VectorFills));
        }
        assert_eq!(simd::level(), Level::Scalar);
        simd::set_cap(None);
    }
}
