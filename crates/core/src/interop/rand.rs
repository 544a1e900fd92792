//! Every sampler is one of rand's distributions, with the same values from the same words.

use crate::{
    Ball, Chance, Cone, Disc, Fan, FanShots, FloatRange, IntBelow, Normal, NormalPair, Sampler,
    Shots, Spread, UniformRotation, UnitCircle, UnitSphere,
};
use rand::distr::Distribution;
use rand_core::Rng;

macro_rules! distributions {
    ($($sampler:ty),+) => {$(
        impl Distribution<<Self as Sampler>::Output> for $sampler {
            #[inline]
            fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> <Self as Sampler>::Output {
                Sampler::sample(self, rng)
            }
        }
    )+};
}

distributions!(FloatRange, IntBelow, Chance, Normal, NormalPair);
distributions!(UnitCircle, UnitSphere, UniformRotation, Cone, Disc, Ball);
distributions!(Spread, Shots<'_>, Fan, FanShots);
