//! Many shooters, as a column for each thing that a shot needs.

use super::space::{Row, Space};
use crate::math::backend::Backend;
use crate::math::backend::cap::MAX_LANES;
use crate::math::memory::{Column, transpose};
use crate::math::ordinary::{difference, difference_f64, is_bounded, require, unit_of_bounded};
use crate::math::{Components, Lanes, Word, tolerance};
use crate::rng::{absorb, first_words, hashed_seeds};
use crate::{Error, Handedness, ShotKey};

/// Where each shooter aims.
#[derive(Clone, Copy)]
pub enum Aiming<'a, const N: usize> {
    /// Along a vector.
    Along(Column<'a, [f32; N]>),
    /// From one point at another.
    Between([Column<'a, [f32; N]>; 2]),
    /// The same in a large world.
    BetweenF64([Column<'a, [f64; N]>; 2]),
}

/// Shooters in `N` dimensions. 2D reads neither `up` nor `handedness`.
#[derive(Clone, Copy)]
pub struct Columns<'a, const N: usize> {
    /// The match's seed, the shooter and the shot's number.
    pub keys: [Column<'a, u64>; 3],
    /// Where each aims.
    pub aiming: Aiming<'a, N>,
    /// The hint for up.
    pub up: Column<'a, [f32; N]>,
    /// Which way is right.
    pub handedness: Column<'a, Handedness>,
    /// The factor on the spread.
    pub factor: Column<'a, [f32; 1]>,
}

impl<const N: usize> Columns<'_, N> {
    /// One shooter, unless a column ends before it.
    pub(super) fn row<S: Space<N>>(&self, index: usize) -> Option<Result<Row<N>, Error>> {
        let [seeds, shooters, numbers] = &self.keys;
        let key = ShotKey {
            match_seed: seeds.get(index)?,
            shooter: shooters.get(index)?,
            shot_number: numbers.get(index)?,
        };
        let forward = match &self.aiming {
            Aiming::Along(forward) => Ok(forward.get(index)?),
            Aiming::Between([from, to]) => S::difference(from.get(index)?, to.get(index)?),
            Aiming::BetweenF64([from, to]) => S::difference(from.get(index)?, to.get(index)?),
        };
        let (up, handedness) = (self.up.get(index)?, self.handedness.get(index)?);
        let [factor] = self.factor.get(index)?;
        Some(forward.map(|forward| Row { key, forward, up, handedness, factor }))
    }

    /// The word of each shooter in the register from `start`.
    #[inline(always)]
    pub(super) fn words<B: Backend>(&self, backend: B, start: usize) -> Option<Word<B::Floats>> {
        let [seeds, shooters, numbers] = &self.keys;
        let seeds = match seeds.common() {
            Some(seed) => {
                let hashed = absorb(0, seed);
                backend.words(|_| hashed)
            }
            None => hashed_seeds(backend.words(seeds.window(start, B::LANES)?)),
        };
        let shooters = backend.words(shooters.window(start, B::LANES)?);
        let numbers = backend.words(numbers.window(start, B::LANES)?);
        Some(B::halves(first_words(seeds, shooters, numbers)))
    }

    /// Their forward directions, if all are ordinary.
    #[inline(always)]
    pub(super) fn forwards<B: Backend>(&self, backend: B, start: usize) -> Option<[B::Floats; N]>
    where
        [B::Floats; N]: Components<B::Floats>,
    {
        let vector = match &self.aiming {
            Aiming::Along(forward) => {
                let forward = forward.load(backend, start)?;
                require(is_bounded(forward))?;
                forward
            }
            Aiming::Between([from, to]) => {
                difference(from.load(backend, start)?, to.load(backend, start)?)?
            }
            Aiming::BetweenF64(points) => {
                let mut steps = [[0.0; N]; MAX_LANES];
                differences_f64(points, start, steps.get_mut(..B::LANES)?)?;
                transpose(backend, |lane| steps[lane % MAX_LANES])
            }
        };
        unit_of_bounded(vector, tolerance::ACCEPTED)
    }

    /// Their offsets, given their words, if their factors are ordinary.
    #[inline(always)]
    pub(super) fn offsets<B: Backend>(
        &self,
        backend: B,
        start: usize,
        spread: &impl Space<N>,
        word: Word<B::Floats>,
    ) -> Option<[B::Floats; 2]> {
        let [factor] = self.factor.load(backend, start)?;
        spread.offset(word, factor, self.mirrored(backend, start)?.to_bits())
    }

    /// A set top bit for each that is left-handed.
    #[inline(always)]
    fn mirrored<B: Backend>(&self, backend: B, start: usize) -> Option<B::Floats> {
        let sign = |handedness| if handedness == Handedness::Left { -0.0 } else { 0.0 };
        if let Some(handedness) = self.handedness.common() {
            return Some(backend.floats(|_| sign(handedness)));
        }
        let handedness = self.handedness.window(start, B::LANES)?;
        Some(backend.floats(|lane| sign(handedness(lane))))
    }
}

/// Out of line, since there are no lanes of `f64` for it to use.
#[inline(never)]
fn differences_f64<const N: usize>(
    [from, to]: &[Column<'_, [f64; N]>; 2],
    start: usize,
    steps: &mut [[f32; N]],
) -> Option<()> {
    let (from, to) = (from.window(start, steps.len())?, to.window(start, steps.len())?);
    for (lane, step) in steps.iter_mut().enumerate() {
        *step = difference_f64(from(lane), to(lane))?;
    }
    Some(())
}
