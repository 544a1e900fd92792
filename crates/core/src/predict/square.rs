//! The chance that a square spread hits a disc, as an integral over upright strips.

use super::disc::Disc;
use crate::math::elementary::{at_least, at_most, quotient};
use crate::specify::calculus::integrate;
use crate::spread::AxisLaw;

/// For each piece, as a share of the shots.
const TOLERANCE: f64 = 1e-9;

pub fn disc_chance(disc: &Disc, law: AxisLaw, [width, height]: [f64; 2]) -> f64 {
    let across = disc.transposed();
    let on_line = |disc: &Disc, at: f64, half_size: f64| {
        disc.span_at(at).map_or(0.0, |span| law.share_between(half_size, span))
    };
    if width == 0.0 {
        return on_line(disc, 0.0, height);
    } else if height == 0.0 {
        return on_line(&across, 0.0, width);
    }
    let in_widths = |x: f64| at_most(at_least(quotient(x, width), -1.0), 1.0);
    let span_at_height = |y| across.span_at(y).map(|span| span.map(in_widths));
    let widest = at_most(at_least(disc.centre()[1], -height), height);
    let Some([left, right]) = span_at_height(widest) else { return 0.0 };

    // A strip's share has a kink where the disc's edge crosses a side or an axis.
    let [low, level, high] = [-height, 0.0, height].map(|y| span_at_height(y).unwrap_or([0.0; 2]));
    let cuts = [low, level, high, [0.0; 2]];
    let strip = |place: f64| law.density(place) * on_line(disc, place * width, height);
    let (mut chance, mut from) = (0.0, left);
    while from < right {
        let later = cuts.as_flattened().iter().filter(|&&cut| cut > from);
        let to = later.fold(right, |to, &cut| at_most(cut, to));
        chance += integrate(from, to, TOLERANCE, &strip);
        from = to;
    }
    chance
}
