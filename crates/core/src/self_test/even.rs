//! Samplers that also give even sets.

use super::layouts::Filled;
use super::probe::{COUNT, Generator, Probe};
use crate::EvenSampler;
use crate::math::memory::Output;
use core::hint::black_box;

#[inline(never)]
pub fn draws_and_sets<S: EvenSampler<Output: Filled<N>>, const N: usize>(
    probe: &mut Probe,
    samplers: &[S],
) {
    for sampler in black_box(samplers) {
        probe.sampler(sampler);
        set(probe, sampler);
    }
}

/// Hashes a small set, and holds a large one to its single values.
fn set<S: EvenSampler<Output: Filled<N>>, const N: usize>(probe: &mut Probe, sampler: &S) {
    // The count sets the steps, so the set that is hashed has the same on every target.
    let mut hashed = [S::Output::default(); 5];
    let word = Generator::Keyed(probe.keyed()).word();
    sampler.fill_even_from(word, &Output::packed(&mut hashed));
    probe.digest.values(&hashed);

    // On a microcontroller an even set is a plain fill, which has been checked already.
    if const { cfg!(target_os = "none") } {
        return;
    }
    let word = probe.digest.0;
    let lattice = sampler.lattice(COUNT).shifted(word);
    probe.fills_only::<COUNT, _, N>(&|index| sampler.map([lattice.word(index)]), &|out| {
        sampler.fill_even_from(word, out)
    });
}
