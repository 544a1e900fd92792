//! The smallest size that holds a share, in few trials, since each is a whole hit chance.

use crate::math::elementary::{at_least, at_most, ln_1p, quotient, sqrt};

/// In proportion, the width at which a search has found a jump. The answer is this much larger
/// again, so that it holds a ring of shots however they round.
const JUMP: f64 = 2e-6;
/// Beside the guess, a smaller size is zero.
const LEAST: f64 = 1e-15;
/// A smooth chance needs three or four secants. After these, the search halves its range.
const SECANTS: u32 = 8;
const MAX_STEPS: u32 = 64;

/// From 0 to `most`, for a share between 0 and 1 and a `chance` that rises with the size.
pub fn smallest(share: f64, guess: f64, most: f64, chance: &dyn Fn(f64) -> f64) -> f64 {
    // The chance may stay at the very share over a range of sizes. Aiming under it finds the first.
    let slack = at_most(2e-3 * at_most(share, 1.0 - share), 2e-4);
    let aim = share - slack;
    let (mut low, mut high, mut stride) = (0.0, most, 1.0);
    let (mut size, mut last) = (at_most(guess, 0.5 * most), [0.0; 2]);
    for step in 0..MAX_STEPS {
        if size <= LEAST * guess {
            return 0.0;
        }
        let found = chance(size);
        let is_close = (found - aim).abs() < 0.9 * slack;
        *(if found < aim && !is_close { &mut low } else { &mut high }) = size;
        if is_close || high - low < JUMP * high {
            break;
        }
        let here = [size, straightened(found)];
        let run = quotient((here[0] - last[0]).abs(), (here[1] - last[1]).abs());
        let secant = size + at_most(run, most) * (straightened(aim) - here[1]);
        (last, stride) = (here, 2.0 * stride);
        size = match () {
            () if step < SECANTS && run < 16.0 * size && low < secant && secant < high => secant,
            () if low == 0.0 => high / stride,
            () => at_most(low * stride, sqrt(low * high)),
        };
    }
    at_most(high * (1.0 + JUMP), most)
}

/// In proportion to the radius at which a round Gaussian has this chance.
fn straightened(chance: f64) -> f64 {
    sqrt(-ln_1p(-at_most(at_least(chance, 0.0), 1.0 - 1e-9)))
}
