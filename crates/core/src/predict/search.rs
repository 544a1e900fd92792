//! The largest factor at which a hit chance is still high enough.
//!
//! The chance may have several peaks, but it is a sum of parts that have one each. A ring's share
//! in a convex target rises and then falls with its size. A band blurs that by the density of its
//! log radius, which is log-concave and so adds no peak (Ibragimov, 1956). A part's values at the
//! ends of a range that does not hold its peak therefore bound it on the whole range.
//!
//! Factors are handled as the bits of `f32`s, which are in order and evenly spaced in ratio.

use super::narrowed;
use crate::error::check;
use crate::math::elementary::{at_least, at_most, quotient};
use crate::specify::bands::MAX_BANDS;
use crate::specify::calculus::bisect;
use crate::{Cause, Error, MAX_SCALE, MIN_SCALE};

pub const MAX_PARTS: usize = MAX_BANDS;
const MIN_CHANCE: f32 = 1e-6;
/// By this step the slack has long been more than any chance, so the search has ended.
const MAX_STEPS: u32 = 2048;
/// A search that takes more steps is creeping along a total that runs just under the chance.
const PATIENT_STEPS: u32 = 64;
/// The slack, in proportion to the chance, that such a search soon gets.
const BRISK_SLACK: f64 = 0.05;

/// A hit chance as a function of the factor on a spread's size.
pub trait Parts {
    /// Up to [`MAX_PARTS`].
    fn count(&self) -> usize;

    /// Whether the spread can be scaled by this factor. It can by 1.
    fn allows(&self, factor: f32) -> bool;

    /// What one part adds to the chance.
    fn chance(&self, part: usize, factor: f32) -> f64;

    /// A factor up to which the part only rises, and just above which it is not negligible beside
    /// its peak. None if it only falls.
    fn rises_until(&self, part: usize) -> Option<f64>;
}

/// Each part's chance at one factor.
struct Probe {
    bits: u32,
    chances: [f64; MAX_PARTS],
}

impl Probe {
    fn new(parts: &dyn Parts, bits: u32) -> Self {
        let chances = each(parts, |part| parts.chance(part, f32::from_bits(bits)));
        Self { bits, chances }
    }

    fn total(&self) -> f64 {
        self.chances.iter().sum()
    }

    fn point(&self) -> (u32, f64) {
        (self.bits, self.total())
    }

    /// The most that the total can be between two probes that have no peak between them.
    fn bound(&self, other: &Self) -> f64 {
        self.chances.iter().zip(&other.chances).map(|(a, b)| at_least(*a, *b)).sum()
    }
}

fn each<T: Copy + Default>(parts: &dyn Parts, value: impl Fn(usize) -> T) -> [T; MAX_PARTS] {
    let mut values = [T::default(); MAX_PARTS];
    for (part, slot) in values.iter_mut().enumerate().take(parts.count()) {
        *slot = value(part);
    }
    values
}

/// The largest allowed factor, zero included, whose chance rounds to at least `chance`.
pub fn largest_factor(parts: &dyn Parts, chance: f32) -> Result<f32, Error> {
    let chance = check::within("chance", chance, MIN_CHANCE, 1.0)?;
    let enough = |total| narrowed(total, 1.0) >= chance;
    let allows = |factor| parts.allows(factor as f32);
    let least = (bisect(MIN_SCALE.into(), 1.0, |factor| !allows(factor))[1] as f32).to_bits();
    let most = (bisect(1.0, MAX_SCALE.into(), allows)[0] as f32).to_bits();

    descend(parts, [least, most], chance.into(), &enough)
        .or_else(|| enough(Probe::new(parts, 0).total()).then_some(0))
        .map(f32::from_bits)
        .ok_or(Error::new("chance", Cause::Unreachable))
}

/// Walks down from the largest factor, in strides that grow while the bound rules them out and
/// shrink when it does not. Once a factor is good enough, this becomes a bisection.
fn descend(
    parts: &dyn Parts,
    [least, most]: [u32; 2],
    chance: f64,
    enough: &dyn Fn(f64) -> bool,
) -> Option<u32> {
    let mut high = Probe::new(parts, most);
    if enough(high.total()) {
        return Some(most);
    }
    let peaks = each(parts, |part| peak(parts, part, [least, most]));
    let (mut best, mut stride) = (None, most);
    // Where the total runs just under the chance, proving it takes tiny strides. So a stride also
    // passes if its ends come within this slack of its bound, and the slack grows.
    let mut slack = 1e-7 * chance;
    let mut behind = high.point();
    for step in 0..MAX_STEPS {
        let floor = best.map_or(least, |best: u32| best.midpoint(high.bits).max(best + 1));
        if floor >= high.bits {
            break;
        }
        let stops = peaks.into_iter().filter(|&peak| peak < high.bits);
        let low =
            Probe::new(parts, stops.fold(high.bits.saturating_sub(stride).max(floor), u32::max));
        let (width, bound) = (high.bits - low.bits, low.bound(&high));
        let may_hide_more = enough(bound) && bound > at_least(low.total(), high.total()) + slack;
        if enough(low.total()) {
            best = Some(low.bits);
        } else if may_hide_more && width > 1 {
            stride = width / 2;
        } else {
            // Slack lets a stride step over a crest of the total, so that gets a probe of its own.
            let crest = crest([low.point(), high.point(), behind])
                .filter(|&bits| step >= PATIENT_STEPS && enough(Probe::new(parts, bits).total()));
            let next = if crest.is_some() { Probe::new(parts, behind.0) } else { low };
            (best, behind) = (crest.or(best), if crest.is_some() { behind } else { high.point() });
            (high, stride) = (next, stride.saturating_add(stride / 2 + 1));
        }
        slack *= if step >= PATIENT_STEPS && slack < BRISK_SLACK * chance { 1.3 } else { 1.02 };
    }
    best
}

/// The top of the parabola through three rising factors' totals, if the middle one is the highest.
fn crest([low, middle, high]: [(u32, f64); 3]) -> Option<u32> {
    let (rise, fall) = (middle.1 - low.1, middle.1 - high.1);
    (rise > 0.0 && fall > 0.0).then(|| {
        let (below, above) = (f64::from(middle.0 - low.0), f64::from(high.0 - middle.0));
        let along = quotient(rise * above, rise * above + fall * below);
        low.0 + (0.5 * (below + along * (below + above))) as u32
    })
}

/// Golden-section search for a part's peak.
fn peak(parts: &dyn Parts, part: usize, [least, most]: [u32; 2]) -> u32 {
    /// Differences this small are noise, as in the long tail above the peak.
    const TIE: f64 = 1e-10;

    let Some(start) = parts.rises_until(part) else { return least };
    let start = at_most(at_least(start, MIN_SCALE.into()), MAX_SCALE.into()) as f32;
    let chance = |bits| parts.chance(part, f32::from_bits(bits));
    let (mut low, mut high) = ((start.to_bits() - 1).max(least).min(most), most + 1);
    let (mut best, mut best_chance) = (low, chance(low));
    // The peak is from `low` up to but not including `high`, and `best` is the highest seen.
    while high - low > 1 {
        let (below, above) = (best - low, high - 1 - best);
        let part_of = |room: u32| ((u64::from(room) * 49) >> 7) as u32 + 1;
        let next = if above > below { best + part_of(above) } else { best - part_of(below) };
        let next_chance = chance(next);
        match (next > best, next_chance - best_chance) {
            (true, gain) if gain > TIE => (low, best, best_chance) = (best + 1, next, next_chance),
            (true, _) => high = next,
            (false, gain) if gain < -TIE => low = next + 1,
            (false, _) => (high, best, best_chance) = (best, next, next_chance),
        }
    }
    best
}
