//! The answers against the same integrals on far more points, over many seeded groups.

#![allow(clippy::disallowed_methods)]

extern crate std;

use super::lines::{MOST_LINES, Sum};
use super::outline::Target;
use super::{Group, View};
use crate::math::Word;
use crate::math::backend::scalar::Wrapping;
use crate::specify::fan_law::FanLaw;
use crate::{Angle, Fan, Keyed, Sampler, Spread, Vector2};
use rand_core::Rng;
use std::println;
use std::vec::Vec;

/// The promise is 0.003, which leaves room for the cases that no survey meets.
const BOUND: f64 = 0.002;
/// Every pair of profiles, or of a profile and nothing.
const PAIRS: u64 = 9 * 9;
/// How many of the largest lattices a reference shares among its parts, each with its own shift.
const SHIFTS: usize = 8;
const FAN_POINTS: u32 = 2048;
/// A ring's pellets round to either side of it.
const ROUNDING: f64 = 1.0 + 1e-4;

fn between(rng: &mut Keyed, low: f32, high: f32) -> f32 {
    low + (high - low) * (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

fn pick<T: Copy>(rng: &mut Keyed, choices: &[T]) -> T {
    choices[rng.next_u32() as usize % choices.len()]
}

fn pair(rng: &mut Keyed, size: f32) -> [f64; 2] {
    [0; 2].map(|_| between(rng, -size, size).into())
}

fn spread(rng: &mut Keyed, profile: u64, size: f32, is_round: bool) -> Spread {
    let long = size * between(rng, -2.5, 0.5).exp();
    let short =
        long * if is_round { 1.0 } else { pick(rng, &[1.0, 0.8, 0.5, 0.3, 0.1, 0.02, 0.0]) };
    let (x, y) = pick(rng, &[(long, short), (short, long)]);
    match profile {
        0 => Spread::gaussian(0.5 * x, 0.5 * y),
        1 => Spread::capped(0.5 * x, 0.5 * y, between(rng, 0.5, 3.5)),
        2 => Spread::power(x, y, 0.5),
        3 => Spread::power(x, y, 0.0),
        4 => Spread::power(x, y, between(rng, -3.0, 1.5).exp()),
        5 => Spread::uniform_box(x, y),
        6 => Spread::triangular(x, y),
        7 => {
            let mut radii = [1.0; 17];
            let radii = &mut radii[..pick(rng, &[2, 3, 6, 17])];
            radii[1..].fill_with(|| between(rng, -0.2, 1.2).clamp(0.0, 1.0));
            radii.sort_by(f32::total_cmp);
            Spread::curve(x, y, radii)
        }
        _ => Ok(Spread::default()),
    }
    .unwrap()
}

/// The worst error for a group with these spreads and any pellets.
fn with_any_pellets<S>(
    rng: &mut Keyed,
    [shared, own]: &[S; 2],
    size: f32,
    error: impl FnOnce(&mut Keyed, &Group<'_, S>) -> f64,
) -> f64 {
    let (entries, reach) = (pick(rng, &[0, 0, 0, 0, 0, 2, 4, 16]), pick(rng, &[0.05, 0.7]) * size);
    let table: Vec<_> = (0..entries).map(|_| pair(rng, reach)).collect();
    let entry = |place: usize| table[place];
    let has_centre = pick(rng, &[false, false, false, true]);
    let count = usize::from(has_centre) + if entries == 0 { 8 } else { entries };
    error(rng, &Group { shared, own, count, has_centre, table: (entries > 0).then_some(&entry) })
}

fn reference(group: &Group<'_, Spread>, view: &View, target: &Target) -> f64 {
    let shifts = SHIFTS.div_ceil(group.placed_parts());
    group.mean(|part| {
        let own = if part.has_own_spread { *group.own } else { Spread::default() };
        let mut sum = Sum::new(group.shared, &own, 1);
        sum.lines = [MOST_LINES; 2];
        let chance = |shift| sum.chance(target, view, part.offset, 100 * shift + part.first);
        (1..=shifts).map(chance).sum::<f64>() / shifts as f64
    })
}

/// Where a random pellet lies, for a viewer.
fn pellet(rng: &mut Keyed, group: &Group<'_, Spread>, view: &View) -> [f64; 3] {
    let number = rng.next_u32() as usize % group.count;
    let part = group.parts().find(|part| number < part.first + part.pellets).unwrap();
    let own = if part.has_own_spread { group.own.sample(rng) } else { Vector2::ZERO };
    let offset = group.shared.sample(rng) + own;
    view.place([part.offset[0] + f64::from(offset.x), part.offset[1] + f64::from(offset.y)])
}

/// Asks about a target with an edge among the pellets. Gives the target as it was asked for.
fn any_chance(rng: &mut Keyed, group: &Group<'_, Spread>, view: &View) -> (Target, f32) {
    let on_plane =
        |[x, y, ahead]: [f64; 3]| Vector2::new(x as f32, y as f32) / ahead.max(0.1) as f32;
    let [edge, other] = [0; 2].map(|_| on_plane(pellet(rng, group, view)));
    let centre = pick(rng, &[other, other, on_plane(view.place([0.0; 2]))]);
    let (to_edge, wide) = (edge - centre, |point: Vector2| point.to_array().map(f64::from));
    // The margin keeps a pellet that never moves off the edge, where rounding would decide.
    let radius = to_edge.x.hypot(to_edge.y) * 1.01 + 1e-5;
    if pick(rng, &[false, true]) {
        let chance = group.hit_disc(view, centre, radius).unwrap();
        return (Target::Disc { centre: wide(centre), radius: radius.into() }, chance);
    }
    let [x, y] =
        to_edge.to_array().map(|it| it.abs() + radius * pick(rng, &[0.01, 0.01, 0.3, 3.0]));
    let (min, max) = (centre - Vector2::new(x, y), centre + Vector2::new(x, y));
    (Target::Rect { min: wide(min), max: wide(max) }, group.hit_rect(view, min, max).unwrap())
}

/// How far a size is from being the least that holds `share`.
fn size_error(share: f32, size: f32, inside: impl Fn(f64) -> f64) -> f64 {
    let (share, size) = (f64::from(share), f64::from(size));
    match share - inside(size * ROUNDING + 1e-9) {
        short @ 0.0.. => short,
        _ if size == 0.0 => 0.0,
        _ => (inside(size / ROUNDING) - share).max(0.0),
    }
}

/// Gives `error` a seeded group, and a recoil for it.
fn in_3d(number: u64, error: impl FnOnce(&mut Keyed, &Group<'_, Spread>, [f64; 2]) -> f64) -> f64 {
    let rng = &mut Keyed::new(2, 1, number);
    let (size, is_round) = (pick(rng, &[0.02, 0.02, 0.4]), pick(rng, &[false, false, true]));
    let spreads = [number % 9, number / 9 % 9].map(|profile| spread(rng, profile, size, is_round));
    let recoil = pick(rng, &[0.0, 0.05, 0.5, 1.0]);
    let recoil = pair(rng, recoil);
    with_any_pellets(rng, &spreads, size, |rng, group| error(rng, group, recoil))
}

fn chance_error(number: u64) -> f64 {
    in_3d(number, |rng, group, recoil| {
        let view = pick(rng, &[View::turned(recoil), View::shifted(recoil)]);
        let (target, chance) = any_chance(rng, group, &view);
        f64::from(chance) - reference(group, &view, &target)
    })
}

/// One round spread takes the fewest lines. They do worst where a large disc's edge nears its middle.
fn round_error(number: u64) -> f64 {
    let rng = &mut Keyed::new(2, 3, number);
    let size = pick(rng, &[0.02, 0.4]);
    let shared = &spread(rng, [0, 1, 2, 4, 7][number as usize % 5], size, true);
    let group = Group { shared, own: &Spread::default(), count: 1, has_centre: false, table: None };
    let view = View::turned(pair(rng, 0.5));
    let [edge, centre] = [[1.0, 0.1, 0.01], [1.0, 5.0, 30.0]].map(|factors| {
        let offset = shared.sample(rng) * pick(rng, &factors);
        let [x, y, ahead] = view.place(offset.to_array().map(f64::from));
        Vector2::new(x as f32, y as f32) / ahead.max(0.1) as f32
    });
    let radius = (edge - centre).length() * 1.001 + 1e-5;
    let target = Target::Disc { centre: centre.to_array().map(f64::from), radius: radius.into() };
    f64::from(group.hit_disc(&view, centre, radius).unwrap()) - reference(&group, &view, &target)
}

fn radius_error(number: u64) -> f64 {
    in_3d(number, |rng, group, recoil| {
        let (view, share) = (View::along(recoil), between(rng, 0.02, 0.99));
        size_error(share, group.radius(&view, share).unwrap(), |radius| {
            reference(group, &view, &Target::Disc { centre: [0.0; 2], radius })
        })
    })
}

/// The reference's own error, with the luck of the pellets that measure it.
fn reference_error(number: u64) -> f64 {
    const PELLETS: u32 = 1 << 22;
    in_3d(number, |rng, group, recoil| {
        let view = View::turned(recoil);
        let (target, _) = any_chance(rng, group, &view);
        let hits = (0..PELLETS).filter(|_| target.holds(pellet(rng, group, &view))).count();
        reference(group, &view, &target) - hits as f64 / f64::from(PELLETS)
    })
}

fn fan_reference(group: &Group<'_, Fan>, [from, to]: [f64; 2]) -> f64 {
    group.mean(|part| {
        let mut fans =
            [*group.shared, if part.has_own_spread { *group.own } else { Fan::default() }];
        fans.sort_by(|a, b| a.scale.total_cmp(&b.scale));
        let ([narrow, wide], law) = (fans, FanLaw::of(&fans[1]));
        let chance = |index: u32| {
            let high = Wrapping((2 * index + 1) * ((1 << 31) / FAN_POINTS));
            let angle = narrow.unscaled_angle::<f32>(Word { high, low: high }) * narrow.scale;
            let centre = part.offset[0] + f64::from(angle);
            law.share_between(wide.scale.into(), [from - centre, to - centre])
        };
        (0..FAN_POINTS).map(chance).sum::<f64>() / f64::from(FAN_POINTS)
    })
}

fn fan_error(number: u64) -> f64 {
    let rng = &mut Keyed::new(2, 2, number);
    let size = pick(rng, &[0.02, 0.3, 1.2]);
    let fans = [number % 5, number / 5 % 5].map(|profile| {
        let angle = Angle::from_radians(size * between(rng, -1.5, 0.5).exp());
        match profile {
            0 => Fan::gaussian(angle),
            1 => Fan::capped(angle, between(rng, 0.5, 3.5)),
            2 => Fan::uniform(angle),
            3 => Fan::triangular(angle),
            _ => Ok(Fan::default()),
        }
        .unwrap()
    });
    with_any_pellets(rng, &fans, size, |rng, group| {
        if pick(rng, &[false, true]) {
            let share = between(rng, 0.02, 0.99);
            let inside = |half: f64| fan_reference(group, [-half, half]);
            return size_error(share, group.half_angle(share).unwrap(), inside);
        }
        let from = between(rng, -2.0 * size, size);
        let ends = [from, from + between(rng, 0.0, 3.0 * size)];
        let [from, to] = ends.map(Angle::from_radians);
        f64::from(group.hit_interval(0.0, from, to).unwrap())
            - fan_reference(group, ends.map(f64::from))
    })
}

fn survey(what: &str, cases: u64, error: fn(u64) -> f64) {
    let mut errors: Vec<_> = (0..cases).map(|number| (error(number).abs(), number)).collect();
    errors.sort_by(|a, b| b.0.total_cmp(&a.0));
    let ((worst, number), (rare, _)) = (errors[0], errors[errors.len() / 100]);
    println!("Of {cases} {what}, 99% are within {rare:.5} and all within {worst:.5}");
    assert!(worst < BOUND, "number {number} of the {what} is {worst} off");
}

#[test]
fn every_pair_of_profiles_has_enough_lines() {
    survey("chances", 4 * PAIRS, chance_error);
    survey("round chances", 100, round_error);
}

#[test]
#[ignore = "exhaustive: takes a minute or two"]
fn exhaustive_answers() {
    survey("references", PAIRS, reference_error);
    survey("chances", 300 * PAIRS, chance_error);
    survey("round chances", 20_000, round_error);
    survey("radii", 60 * PAIRS, radius_error);
    survey("answers in 2D", 3000, fan_error);
}
