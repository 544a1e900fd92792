//! The chance that the sum of two spreads lands in a target.
//!
//! One spread is taken exactly along a line through its middle, where the target is a chord. A
//! lattice then averages over that line's heading and the other spread's offset. Lanes add whole
//! numbers, so every vector level gives the same bits.

use super::law::{Law, quantile, reach};
use super::outline::{Outline, Target};
use super::view::View;
use crate::Spread;
use crate::math::backend::{Backend, Task, cap, dispatch};
use crate::math::elementary::{at_least, at_most, quotient, sqrt};
use crate::math::{Bits, Lanes, Select, Word, two_to};
use crate::rng::absorb;
use crate::sample::Kernel;
use core::cell::Cell;

/// The lattice's steps in the other spread's angle and share, for one step in the heading. A search
/// chose them for a low P2 figure at every power of two from 64 to 32,768 points.
const STEPS: [u32; 2] = [11_109, 6_257];
/// For one spread, and for one whose [`softness`] is below `SHARP`. A ring's chance jumps as the line
/// turns, and each arc of it in the target is measured to one line.
const LONE_LINES: [f64; 2] = [512.0, 1024.0];
const SHARP: f32 = 0.2;
/// For two, this over the [`smoothing`] kept errors near 0.001 in trials, within these limits.
const PAIRED_LINES: f64 = 1200.0;
const PAIRED_LIMITS: [f64; 2] = [1024.0, 16384.0];
const FEWEST_LINES: u32 = 64;
/// The most that go through each pass together.
const REGISTERS: usize = 8;
/// The middle of the last eighth of the shots.
const OUTER_SHARE: f32 = 15.0 / 16.0;
/// What a line that always hits adds to the total, as a power of two.
const WHOLE_BITS: i32 = 16;
/// Targets include their edges, so a ring that rounding puts on an edge must fall inside it.
const JUST_INSIDE: f32 = 1.0 - two_to(-20);

/// Two spreads that add.
pub struct Sum {
    /// The farther of their reaches. The lengths below are in this unit.
    unit: f64,
    law: Law,
    /// The half axes of the rim of the spread that has that law.
    rim: [f32; 2],
    other: Option<Spread>,
    lines: u32,
}

impl Sum {
    /// For a mean over `parts` offsets. Their errors are unrelated, so each needs fewer lines.
    pub fn new(first: &Spread, second: &Spread, parts: usize) -> Self {
        let merged;
        let lone = |spread| (spread, None, LONE_LINES[usize::from(softness(spread) < SHARP)]);
        let (swept, other, lines) = if size(second) == 0.0 {
            lone(first)
        } else if size(first) == 0.0 {
            lone(second)
        } else if first.profile.is_gaussian() && second.profile.is_gaussian() {
            let sigma = |a: f32, b: f32| crate::math::sqrt(a * a + b * b);
            let scale = [0, 1].map(|axis| sigma(first.scale[axis], second.scale[axis]));
            merged = Spread { scale, ..*first };
            lone(&merged)
        } else {
            let (by_first, by_second) = (smoothing(first, second), smoothing(second, first));
            let lines = quotient(PAIRED_LINES, at_least(by_first, by_second));
            let lines = at_most(at_least(lines, PAIRED_LIMITS[0]), PAIRED_LIMITS[1]);
            match by_first > by_second {
                true => (first, Some(second), lines),
                false => (second, Some(first), lines),
            }
        };
        let unit = at_least(size(swept), other.map_or(0.0, size));
        let shrink = 1.0 / at_least(unit, 1e-30);
        let in_units = |spread: &Spread, factor: f32| {
            spread.scale.map(|scale| match f64::from(scale) * shrink {
                scale if scale * f64::from(reach(spread)) < two_to(-30).into() => 0.0,
                scale => scale as f32 * factor,
            })
        };
        let lines = (lines / sqrt(parts.max(1) as f64)) as u32;
        Self {
            unit,
            law: Law::of(swept),
            rim: in_units(swept, reach(swept) * JUST_INSIDE),
            other: other.map(|other| Spread { scale: in_units(other, 1.0), ..*other }),
            lines: lines.clamp(FEWEST_LINES, PAIRED_LIMITS[1] as u32).next_power_of_two(),
        }
    }

    /// The chance of a hit when the sum is added to `offset`. Each `part` has a lattice of its own.
    pub fn chance(&self, target: &Target, view: &View, offset: [f64; 2], part: usize) -> f64 {
        if self.unit == 0.0 {
            return target.holds(view.place(offset)).into();
        }
        let outline = target.outline(&view.about(offset, self.unit));
        let shifts = [1, 2, 3].map(|axis| absorb(axis, part as u64) as u32);
        let sweep = Sweep { sum: self, outline, shifts, total: Cell::new(0) };
        dispatch(cap::lanes(), &sweep);
        f64::from(sweep.total.get())
            * f64::from(two_to(-WHOLE_BITS - self.lines.trailing_zeros() as i32))
    }
}

/// How far a spread reaches along its longer axis.
pub fn size(spread: &Spread) -> f64 {
    f64::from(at_least(spread.scale[0], spread.scale[1])) * f64::from(reach(spread))
}

/// The width over which a profile blurs an edge, in units of the scales. A ring blurs nothing, and
/// nor does a profile that crowds an eighth of its shots anywhere.
fn softness(spread: &Spread) -> f32 {
    let (mut outer, mut least_gap) = (quantile(spread, OUTER_SHARE), 1.0);
    for eighths in 1..8_u8 {
        let inner = quantile(spread, OUTER_SHARE - f32::from(eighths) / 8.0);
        (outer, least_gap) = (inner, at_most(outer - inner, least_gap));
    }
    8.0 * least_gap
}

/// That width for `swept`, beside the size of `other`, on the worse axis.
fn smoothing(swept: &Spread, other: &Spread) -> f64 {
    let (width, extent) = (f64::from(softness(swept)), f64::from(quantile(other, OUTER_SHARE)));
    let on = |axis: usize| {
        quotient(width * f64::from(swept.scale[axis]), extent * f64::from(other.scale[axis]))
    };
    at_most(on(0), on(1))
}

struct Sweep<'a> {
    sum: &'a Sum,
    outline: Outline,
    shifts: [u32; 3],
    total: Cell<u32>,
}

impl Task for &Sweep<'_> {
    #[inline(always)]
    fn run<B: Backend>(self, backend: B) {
        let Sum { ref law, rim, ref other, lines, .. } = *self.sum;
        let step = 1_u32.rotate_right(lines.trailing_zeros());
        let steps = [1, STEPS[0], STEPS[1]].map(|steps| steps.wrapping_mul(step));
        let lanes = B::halves(backend.words(|lane| lane as u64)).low;
        let [mut heading, mut angle, mut share] = [
            lanes * steps[0] + self.shifts[0],
            lanes * steps[1] + self.shifts[1],
            lanes * steps[2] + self.shifts[2],
        ];
        let strides = steps.map(|step| step.wrapping_mul(B::LANES as u32));
        let (zero, mut total) = (backend.floats(|_| 0.0), lanes.splat(0));
        // As in a fill, short passes let the processor overlap the work of several registers.
        let mut room = [([zero; 2], [zero; 2]); REGISTERS];
        let registers = REGISTERS.min(FEWEST_LINES as usize / B::LANES);
        for _ in 0..lines / (registers * B::LANES) as u32 {
            for (line, _) in room.iter_mut().take(registers) {
                *line = law.line(heading);
                heading = heading + strides[0];
            }
            for (_, start) in room.iter_mut().take(registers) {
                *start = match other {
                    Some(other) => offset(other, share, angle),
                    None => [zero; 2],
                };
                (angle, share) = (angle + strides[1], share + strides[2]);
            }
            // From here on, the second pair is the chord.
            for ([x, y], pair) in room.iter_mut().take(registers) {
                *pair = self.outline.chord(*pair, [*x * rim[0], *y * rim[1]]);
            }
            for &(line, [first, last]) in room.iter().take(registers) {
                let twice = law.signed_share(last, line) - law.signed_share(first, line);
                let hits = first.less_than(last).select(twice.abs(), zero) * two_to(WHOLE_BITS - 1);
                total = total + hits.round_whole().1;
            }
        }
        B::Floats::gather(Word { low: total, high: total }, |lane| {
            self.total.set(self.total.get().wrapping_add(lane as u32));
            []
        });
    }
}

/// A spread's offset for a point of the lattice. A lattice does best on what joins up at its ends, so
/// all but an angle go up and then down again.
#[inline(always)]
fn offset<F: Lanes>(spread: &Spread, low: F::Bits, high: F::Bits) -> [F; 2] {
    let high = if spread.profile.square().is_some() { up_and_down(high) } else { high };
    spread.kernel([Word { low: up_and_down(low), high }])
}

#[inline(always)]
fn up_and_down<B: Bits>(bits: B) -> B {
    (bits << 1) ^ (bits.splat(0) - (bits >> 31))
}
