//! A target on the viewer's plane, and its outline on the pellets' plane.

use super::view::{Affine, View};
use crate::math::elementary::{at_least, at_most};
use crate::math::{Lanes, Select, over, two_to};

/// Beside a largest coefficient of 1, a smaller one is zero. So no chord depends on a subnormal.
const LEAST: f32 = two_to(-50);
/// Beyond the reach of any spread.
const FAR: f32 = two_to(20);

#[derive(Clone, Copy)]
pub enum Target {
    Disc { centre: [f64; 2], radius: f64 },
    Rect { min: [f64; 2], max: [f64; 2] },
}

/// The offsets that hit. They are a convex set, so a line meets it in one chord.
pub enum Outline {
    /// Where xx x^2 + 2 xy x y + yy y^2 + 2 (gx x + gy y) + c is not above zero, on the branch
    /// where `ahead` is above it.
    Conic { form: [f32; 6], ahead: [f32; 3] },
    /// Where none of these is below zero.
    Sides([[f32; 3]; 4]),
}

impl Target {
    pub fn holds(&self, [right, up, ahead]: [f64; 3]) -> bool {
        let is_within = match *self {
            Self::Disc { centre: [x, y], radius } => {
                let (x, y, radius) = (right - x * ahead, up - y * ahead, radius * ahead);
                x * x + y * y <= radius * radius
            }
            Self::Rect { min, max } => {
                (min[0] * ahead..=max[0] * ahead).contains(&right)
                    && (min[1] * ahead..=max[1] * ahead).contains(&up)
            }
        };
        is_within && ahead > 0.0
    }

    pub fn outline(&self, &View([right, up, ahead]): &View) -> Outline {
        let past = |[x, y, one]: Affine, place: f64| {
            [x - place * ahead[0], y - place * ahead[1], one - place * ahead[2]]
        };
        match *self {
            Self::Disc { centre, radius } => {
                let (x, y) = (past(right, centre[0]), past(up, centre[1]));
                let rim = ahead.map(|factor| factor * radius);
                let term = |i: usize, j: usize| x[i] * x[j] + y[i] * y[j] - rim[i] * rim[j];
                let constant = term(2, 2);
                let mut form = normalised([
                    term(0, 0),
                    term(0, 1),
                    term(1, 1),
                    term(0, 2),
                    term(1, 2),
                    constant,
                ]);
                // It is the square of a length, so it keeps twice the range.
                form[5] = off_zero(form[5], constant <= 0.0, -LEAST * LEAST);
                Outline::Conic { form: flushed(form), ahead: flushed(normalised(ahead)) }
            }
            Self::Rect { min, max } => {
                let short_of = |row, place| past(row, place).map(|factor| -factor);
                let sides = [
                    past(right, min[0]),
                    past(up, min[1]),
                    short_of(right, max[0]),
                    short_of(up, max[1]),
                ];
                Outline::Sides(sides.map(|side| {
                    let [x, y, constant] = normalised(side);
                    flushed([x, y, off_zero(constant, side[2] >= 0.0, LEAST)])
                }))
            }
        }
    }
}

/// Over the largest of them.
fn normalised<const N: usize>(values: [f64; N]) -> [f64; N] {
    let shrink = 1.0 / values.iter().fold(1e-200, |most, value| at_least(value.abs(), most));
    values.map(|value| value * shrink)
}

/// A constant that is no nearer zero than `least_inside`, so that the origin stays on its side of
/// the edge.
fn off_zero(constant: f64, is_inside: bool, least_inside: f32) -> f64 {
    let least = f64::from(if is_inside { least_inside } else { -least_inside });
    if least > 0.0 { at_least(constant, least) } else { at_most(constant, least) }
}

/// As `f32`s. The last is a constant, and keeps a wider range.
fn flushed<const N: usize>(values: [f64; N]) -> [f32; N] {
    let mut floats = [0.0; N];
    for (index, (float, value)) in floats.iter_mut().zip(values).enumerate() {
        let least = if index + 1 == N { LEAST * LEAST } else { LEAST };
        *float = if value.abs() < least.into() { 0.0 } else { value } as f32;
    }
    floats
}

impl Outline {
    /// The first and last multiples of `step` from `start` that are inside. For a miss, the last is
    /// not above the first.
    #[inline(always)]
    pub fn chord<F: Lanes>(&self, start: [F; 2], step: [F; 2]) -> [F; 2] {
        let far = step[0].splat(FAR);
        match self {
            Self::Conic { form, ahead } => conic_chord(form, ahead, start, step),
            Self::Sides(sides) => {
                let (mut first, mut last) = (-far, far);
                for side in sides {
                    let (depth, rate) = on_line(side, start, step);
                    let rate = nonzero(rate, two_to(-80));
                    let (crossing, is_leaving) = (ratio(-depth, rate), is_negative(rate));
                    first = is_leaving.select(first, ordered(first, crossing)[1]);
                    last = is_leaving.select(ordered(last, crossing)[0], last);
                }
                [first, last]
            }
        }
    }
}

#[inline(always)]
fn conic_chord<F: Lanes>(
    &[xx, xy, yy, gx, gy, constant]: &[f32; 6],
    ahead: &[f32; 3],
    start @ [x, y]: [F; 2],
    step @ [step_x, step_y]: [F; 2],
) -> [F; 2] {
    // Along the line it is a t^2 + 2 b t + c.
    let (slope_x, bend_x) = on_line(&[xx, xy, gx], start, step);
    let (slope_y, bend_y) = on_line(&[xy, yy, gy], start, step);
    let a = nonzero(bend_x * step_x + bend_y * step_y, LEAST);
    let b = slope_x * step_x + slope_y * step_y;
    let c = (slope_x + gx) * x + (slope_y + gy) * y + constant;

    // The form of the roots that does not cancel.
    const LEAST_DISCRIMINANT: f32 = two_to(-110);
    let discriminant = b * b - a * c;
    let meets = a.splat(LEAST_DISCRIMINANT).less_than(discriminant);
    let size = nonzero(discriminant.abs(), LEAST_DISCRIMINANT).sqrt();
    let q = -(b + size.flip(b.to_bits()));
    let [near, far] = ordered(ratio(q, a), ratio(c, q));

    // A line that crosses both branches of a hyperbola stays in the one ahead for ever.
    let (depth, rate) = on_line(ahead, start, step);
    let is_ahead = is_negative(rate * b - depth * a);
    let (crosses_both, is_retreating, end) = (is_negative(a), is_negative(rate), a.splat(FAR));
    [
        crosses_both.select(is_retreating.select(-end, far), near),
        crosses_both.select(is_retreating.select(near, end), (meets & is_ahead).select(far, near)),
    ]
}

/// An affine function's value at `start`, and its change for each `step`.
#[inline(always)]
fn on_line<F: Lanes>(&[x, y, constant]: &[f32; 3], start: [F; 2], step: [F; 2]) -> (F, F) {
    (start[0] * x + start[1] * y + constant, step[0] * x + step[1] * y)
}

#[inline(always)]
fn is_negative<F: Lanes>(value: F) -> F::Mask {
    value.less_than(value.splat(-f32::MIN_POSITIVE))
}

/// `least`, in place of any smaller size.
#[inline(always)]
fn nonzero<F: Lanes>(value: F, least: f32) -> F {
    let least = value.splat(least);
    value.abs().less_than(least).select(least, value)
}

#[inline(always)]
fn ordered<F: Lanes>(a: F, b: F) -> [F; 2] {
    [a.less_than(b).select(a, b), b.less_than(a).select(a, b)]
}

/// `above / below`, where another division stands beside it.
#[inline(always)]
pub fn ratio<F: Lanes>(above: F, below: F) -> F {
    match (above.only_lane(), below.only_lane()) {
        (Some(one_above), Some(one_below)) => above.splat(over(one_above, one_below)),
        _ => above / below,
    }
}
