//! Words, skips and forks.

use super::probe::Probe;
use crate::{Error, Keyed, Seeded};
use core::hint::black_box;
use rand_core::Rng;

/// The seeded generator steps the short skip, and jumps the long one.
const SKIPS: [u64; 3] = [0, 5, 0xfedc_ba98_7654_3210];

pub fn words(probe: &mut Probe) -> Result<(), Error> {
    for [seed, entity, event] in black_box([[0; 3], [u64::MAX, 1 << 40, 3]]) {
        let (mut keyed, mut seeded) = (Keyed::new(seed, entity, event), Seeded::new(seed));
        for skip in black_box(SKIPS) {
            keyed.skip(skip);
            seeded.skip(skip);
            let mut forks = [keyed.fork(skip), seeded.fork(skip)];
            forks.iter_mut().for_each(|fork| draw(probe, fork));
            draw(probe, &mut keyed);
            draw(probe, &mut seeded);
        }
    }
    Ok(())
}

fn draw(probe: &mut Probe, rng: &mut impl Rng) {
    probe.digest.word(rng.next_u64());
    probe.digest.value(rng.next_u32());
}
