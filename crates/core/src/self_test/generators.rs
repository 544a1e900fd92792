//! Words, skips and forks.

use super::inputs;
use super::probe::Probe;
use crate::Error;
use core::hint::black_box;
use rand_core::Rng;

const KEYS: [[u64; 3]; 2] = [[0; 3], [u64::MAX, 1 << 40, 3]];
/// The seeded generator steps the short skip, and jumps the long one.
const SKIPS: [u64; 3] = [0, 5, 0xfedc_ba98_7654_3210];

pub fn words(probe: &mut Probe) -> Result<(), Error> {
    for &key in black_box(KEYS.as_slice()) {
        let (mut keyed, mut seeded) = (inputs::keyed(key), inputs::seeded(key[0]));
        for &skip in black_box(SKIPS.as_slice()) {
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

#[inline(never)]
fn draw(probe: &mut Probe, rng: &mut impl Rng) {
    probe.digest.word(rng.next_u64());
    probe.digest.value(rng.next_u32());
}
