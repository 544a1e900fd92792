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

const FEWEST_LINES: u32 = 64;
/// The lattice's steps in the other spread's angle and share, for one step in the heading, from the
/// fewest lines up by doubling. Each pair has a low P2 figure. Of many such, all but the last had the
/// least error on seeded weapons, which were not those of the survey.
const STEPS: [[u16; 2]; 10] = [
    [27, 7],
    [49, 11],
    [71, 19],
    [117, 179],
    [283, 489],
    [977, 671],
    [1007, 225],
    [2833, 875],
    [3653, 2791],
    [11_109, 6257],
];
pub const MOST_LINES: u32 = FEWEST_LINES << (STEPS.len() - 1);
/// For one spread whose [`softness`] is at least `SHARP`, whatever its shape and the target's.
const SOFT_LINES: f64 = 512.0;
/// If it is round, and the target is a disc.
const ROUND_LINES: f64 = 256.0;
const SHARP: f32 = 0.2;
/// For a sharper one. A ring's chance jumps as the line turns, and each arc of it in the target is
/// measured to one line.
const SHARP_LINES: f64 = 1024.0;
/// For two, it is this over the [`smoothing`], within these limits.
const PAIRED_LINES: f64 = 1200.0;
const PAIRED_LIMITS: [f64; 2] = [1024.0, 16384.0];
/// Those last two are for round spreads and a disc. Lines that run along a straight edge make a ridge
/// that the lattice may miss, so a rectangle takes this many times more.
const RECT_FACTOR: f64 = 2.0;
/// So does a square, or an ellipse that is at least this many times as long as it is wide.
const THIN_FACTOR: f64 = 4.0;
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
    /// For a disc, and for a rectangle.
    pub(super) lines: [u32; 2],
}

impl Sum {
    /// For a mean over `parts` offsets. Their errors are unrelated, so each needs fewer lines.
    pub fn new(first: &Spread, second: &Spread, parts: usize) -> Self {
        let merged;
        let for_targets =
            |lines: f64, factor: f64| [lines * factor, lines * at_least(factor, RECT_FACTOR)];
        let lone = |spread| match softness(spread) < SHARP {
            true => (spread, None, for_targets(SHARP_LINES, thinness(spread))),
            false if thinness(spread) == 1.0 => (spread, None, [ROUND_LINES, SOFT_LINES]),
            false => (spread, None, [SOFT_LINES; 2]),
        };
        let (swept, other, lines) = if size(second) == 0.0 {
            lone(first)
        } else if size(first) == 0.0 {
            lone(second)
        } else if first.profile.is_gaussian() && second.profile.is_gaussian() {
            let sigma = |a: f32, b: f32| crate::math::sqrt(a * a + b * b);
            let ([x, y], [other_x, other_y]) = (first.scale, second.scale);
            merged = Spread { scale: [sigma(x, other_x), sigma(y, other_y)], ..*first };
            lone(&merged)
        } else {
            let (by_first, by_second) = (smoothing(first, second), smoothing(second, first));
            let lines = quotient(PAIRED_LINES, at_least(by_first, by_second));
            let lines = at_most(at_least(lines, PAIRED_LIMITS[0]), PAIRED_LIMITS[1]);
            let lines = for_targets(lines, at_least(thinness(first), thinness(second)));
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
        let each = 1.0 / sqrt(parts.max(1) as f64);
        let whole = |lines: f64| ((lines * each) as u32).clamp(FEWEST_LINES, MOST_LINES);
        Self {
            unit,
            law: Law::of(swept),
            rim: in_units(swept, reach(swept) * JUST_INSIDE),
            other: other.map(|other| Spread { scale: in_units(other, 1.0), ..*other }),
            lines: lines.map(|lines| whole(lines).next_power_of_two()),
        }
    }

    /// The chance of a hit when the sum is added to `offset`. Each `part` has a lattice of its own.
    pub fn chance(&self, target: &Target, view: &View, offset: [f64; 2], part: usize) -> f64 {
        if self.unit == 0.0 {
            return target.holds(view.place(offset)).into();
        }
        let outline = target.outline(&view.about(offset, self.unit));
        let shifts = [1, 2, 3].map(|axis| absorb(axis, part as u64) as u32);
        let lines = self.lines[usize::from(matches!(target, Target::Rect { .. }))];
        let sweep = Sweep { sum: self, outline, lines, shifts, total: Cell::new(0) };
        dispatch(cap::lanes(), &sweep);
        f64::from(sweep.total.get())
            * f64::from(two_to(-WHOLE_BITS - lines.trailing_zeros() as i32))
    }
}

/// How far a spread reaches along its longer axis.
pub fn size(spread: &Spread) -> f64 {
    f64::from(at_least(spread.scale[0], spread.scale[1])) * f64::from(reach(spread))
}

/// From 1 for a round spread up to `THIN_FACTOR`.
fn thinness(spread: &Spread) -> f64 {
    let [x, y] = spread.scale.map(f64::from);
    match spread.profile.square() {
        Some(_) => THIN_FACTOR,
        None => at_most(quotient(at_least(x, y), at_most(x, y)), THIN_FACTOR),
    }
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
    lines: u32,
    shifts: [u32; 3],
    total: Cell<u32>,
}

impl Task for &Sweep<'_> {
    #[inline(always)]
    fn run<B: Backend>(self, backend: B) {
        let Sum { ref law, rim, ref other, .. } = *self.sum;
        let lines = self.lines;
        let doublings = (lines / FEWEST_LINES).trailing_zeros() as usize;
        let [by_angle, by_share] = STEPS.get(doublings).copied().unwrap_or_default();
        let step = 1_u32.rotate_right(lines.trailing_zeros());
        let steps = [1, by_angle, by_share].map(|steps| u32::from(steps).wrapping_mul(step));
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
