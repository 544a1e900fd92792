//! Many shooters, as a column for each thing that a shot needs.

use super::space::{Row, Space};
use crate::math::backend::Backend;
use crate::math::backend::cap::MAX_LANES;
use crate::math::memory::{Column, transpose};
use crate::math::ordinary::{AllOrNone, SetAside, Step, difference_f64, unit};
use crate::math::{Components, Lanes, Word, tolerance};
use crate::rng::{absorb, absorb_each, hashed_seeds};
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
        let (muzzle, forward) = match &self.aiming {
            Aiming::Along(forward) => (None, Ok(forward.get(index)?)),
            Aiming::Between([from, to]) => (Some(from.get(index)?), Ok(to.get(index)?)),
            Aiming::BetweenF64([from, to]) => {
                (None, S::difference(from.get(index)?, to.get(index)?))
            }
        };
        let (up, handedness) = (self.up.get(index)?, self.handedness.get(index)?);
        let [factor] = self.factor.get(index)?;
        Some(forward.map(|forward| Row { key, muzzle, forward, up, handedness, factor }))
    }

    /// The hash of the match's seed and the shooter, for the register from `start`.
    #[inline(always)]
    pub(super) fn hashes<B: Backend>(&self, backend: B, start: usize) -> Option<B::Words> {
        let [seeds, shooters, _] = &self.keys;
        // A match has one seed, even where each key holds a copy of it.
        let (first, seeds) = (seeds.get(0)?, seeds.window(start, B::LANES)?);
        let seeds = if (0..B::LANES).fold(0, |unlike, lane| unlike | (seeds(lane) ^ first)) == 0 {
            let hashed = absorb(0, first);
            backend.words(|_| hashed)
        } else {
            hashed_seeds(backend.words(seeds))
        };
        Some(absorb_each(seeds, backend.words(shooters.window(start, B::LANES)?)))
    }

    /// The same, with the shots' numbers hashed in too.
    #[inline(always)]
    pub(super) fn numbered<B: Backend>(
        &self,
        backend: B,
        start: usize,
        hashes: B::Words,
    ) -> Option<B::Words> {
        Some(absorb_each(hashes, backend.words(self.keys[2].window(start, B::LANES)?)))
    }

    /// Their forward directions.
    #[inline(always)]
    pub(super) fn forwards<B: Backend>(
        &self,
        backend: B,
        start: usize,
        odd: &mut SetAside,
    ) -> Option<[B::Floats; N]>
    where
        [B::Floats; N]: Components<B::Floats>,
    {
        let step = match &self.aiming {
            Aiming::Along(forward) => {
                return unit(forward.load(backend, start)?, tolerance::ACCEPTED, odd);
            }
            Aiming::Between([from, to]) => {
                Step::between(from.load(backend, start)?, to.load(backend, start)?, odd)?
            }
            Aiming::BetweenF64(points) => {
                let mut steps = [[0.0; N]; MAX_LANES];
                differences_f64(points, start, steps.get_mut(..B::LANES)?)?;
                Step::Any(transpose(backend, |lane| steps[lane % MAX_LANES]))
            }
        };
        step.direction(odd)
    }

    /// The hint for up, normalised, if they all share an ordinary one.
    #[inline(always)]
    pub(super) fn common_up<B: Backend>(&self, backend: B) -> Option<[B::Floats; N]>
    where
        [B::Floats; N]: Components<B::Floats>,
    {
        let up = backend.floats(|_| 0.0).splat_each(self.up.common()?);
        unit(up, tolerance::NORMALISED, &mut AllOrNone)
    }

    /// Their own hints, normalised.
    #[inline(always)]
    pub(super) fn ups<B: Backend>(
        &self,
        backend: B,
        start: usize,
        odd: &mut SetAside,
    ) -> Option<[B::Floats; N]>
    where
        [B::Floats; N]: Components<B::Floats>,
    {
        unit(self.up.load(backend, start)?, tolerance::NORMALISED, odd)
    }

    /// Their offsets, given their words.
    #[inline(always)]
    pub(super) fn offsets<B: Backend>(
        &self,
        backend: B,
        start: usize,
        spread: &impl Space<N>,
        word: Word<B::Floats>,
        head: B::Floats,
        odd: &mut SetAside,
    ) -> Option<[B::Floats; 2]> {
        let [factor] = self.factor.load(backend, start)?;
        spread.offset(word, Some(head), factor, self.mirrored(backend, start)?.to_bits(), odd)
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

/// One that is not ordinary is left as zeros, which the next step sets aside. It is out of line, since
/// there are no lanes of `f64` for it to use.
#[inline(never)]
fn differences_f64<const N: usize>(
    [from, to]: &[Column<'_, [f64; N]>; 2],
    start: usize,
    steps: &mut [[f32; N]],
) -> Option<()> {
    let (from, to) = (from.window(start, steps.len())?, to.window(start, steps.len())?);
    for (lane, step) in steps.iter_mut().enumerate() {
        *step = difference_f64(from(lane), to(lane)).unwrap_or([0.0; N]);
    }
    Some(())
}
