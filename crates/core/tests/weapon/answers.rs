//! A whole weapon's crosshair and hit chances, against its real shots.

use std::f64::consts::TAU;

use scattershot::rand_core::Rng;
use scattershot::weapon::{Conditions, Disturbance, Pattern, Scatter, Settings, State, Weapon};
use scattershot::{Aim, Angle, Cause, Direction2, Fan, Keyed, Spread, Vector2};

use super::support::{PATTERNS, assert_refused, build, heading, key, pick, round, uniform_fan};
use crate::support::levels::at_every_level;

const BOUND: f64 = 0.003;
const USUAL: &Conditions = &Conditions::multiplier(1.0);
const SHARES: [f32; 3] = [0.2, 0.5, 0.95];
/// A ring's pellets round to either side of it.
const ROUNDING: f64 = 1.0 + 1e-4;

/// How many weapons to try, and how many shots of each. Luck moves a share by 0.0007 at most, as a
/// standard error. `SCT_ROUNDS` multiplies the weapons, and makes that 0.00025.
fn effort() -> (u64, u64) {
    let rounds = std::env::var("SCT_ROUNDS").ok().map(|text| text.parse::<u64>().unwrap());
    rounds.map_or((10, 1 << 19), |rounds| (10 * rounds, 1 << 22))
}

fn between(rng: &mut Keyed, low: f32, high: f32) -> f32 {
    low + (high - low) * (f64::from(rng.next_u32()) / f64::from(u32::MAX)) as f32
}

fn point(rng: &mut Keyed, size: f32) -> Vector2 {
    Vector2::new(between(rng, -size, size), between(rng, -size, size))
}

/// Ten in a row have every profile.
fn any_spread(rng: &mut Keyed, number: u64, size: f32) -> Spread {
    let x = size * between(rng, -2.0, 0.5).exp();
    let y = x * pick(rng, &[1.0, 1.0, 1.0, 1.0, 0.6, 2.0, 0.15, 0.0]);
    match number % 10 {
        0 => Spread::gaussian(0.5 * x, 0.5 * y),
        1 => Spread::capped(0.5 * x, 0.5 * y, between(rng, 0.5, 3.0)),
        2 => Spread::power(x, y, 0.5),
        3 => Spread::uniform_box(x, y),
        4 => Spread::power(x, y, 0.0),
        5 => Spread::triangular(x, y),
        6 => Spread::power(x, y, between(rng, -3.0, 1.2).exp()),
        7 => Spread::curve(x, y, &[0.0, 0.0, 0.3, 0.3, 0.9, 1.0]),
        _ => Ok(Spread::default()),
    }
    .unwrap()
}

fn any_fan(rng: &mut Keyed, number: u64, size: f32) -> Fan {
    let angle = Angle::from_radians(size * between(rng, -2.0, 0.5).exp());
    match number % 5 {
        0 => Fan::gaussian(angle),
        1 => Fan::capped(angle, between(rng, 0.5, 3.0)),
        2 => Fan::uniform(angle),
        3 => Fan::triangular(angle),
        _ => Ok(Fan::default()),
    }
    .unwrap()
}

/// A weapon with these spreads and any pellets, hot and with this recoil.
fn any_gun<S: Scatter>(
    rng: &mut Keyed,
    [shared, own]: [S; 2],
    entries: &[S::Output],
    recoil: S::Output,
    turns: bool,
) -> (Weapon<S>, State) {
    let weapon = build(|settings: &mut Settings<'_, S>| {
        (settings.spread, settings.pellet_spread) = (shared, own);
        let placed = pick(rng, &[1, 2, 5, 8, entries.len()]);
        settings.pellets.pattern = pick(rng, &PATTERNS);
        settings.pellets.centre = pick(rng, &[false, false, true]);
        settings.pellets.keep_size = pick(rng, &[false, true]);
        settings.pellets.count = placed as u32 + u32::from(settings.pellets.centre);
        if settings.pellets.pattern == Pattern::Table {
            settings.pellet_table = &entries[..placed];
        }
        settings.bloom.max_scale = 1.5;
        settings.recoil.limit = 3.0;
        settings.recoil_angles = turns;
    });
    let state = kicked(&weapon, recoil);
    (weapon, state)
}

fn kicked<S: Scatter>(weapon: &Weapon<S>, kick: S::Output) -> State {
    let (mut state, mut disturbance) = (State::default(), Disturbance::<S>::default());
    (disturbance.min_heat, disturbance.kick) = (0.5, kick);
    weapon.disturb(&mut state, 0, USUAL, &disturbance).unwrap();
    state
}

/// One pellet from each of many shots, with every pellet as often as the next.
fn real_pellets<S: Scatter>(weapon: &Weapon<S>, state: &State, aim: &S::Aim) -> Vec<S::Direction> {
    let count = weapon.pellet_count() as u64;
    let pellet = |number: u64| {
        let shot = weapon.fire_with(&mut { *state }, aim, 0, USUAL, key(number)).unwrap();
        weapon.pellet(&shot, (number % count) as usize).unwrap()
    };
    (0..effort().1.next_multiple_of(count)).map(pellet).collect()
}

/// A weapon's real pellets, as right, up and ahead of the player's aim.
struct Holes(Vec<[f64; 3]>);

impl Holes {
    fn of(weapon: &Weapon, state: &State) -> Self {
        let aim = Aim::default();
        let axes = [aim.right(), aim.up(), aim.forward()];
        let pellets = real_pellets(weapon, state, &aim).into_iter();
        Self(pellets.map(|pellet| axes.map(|axis| pellet.dot(axis).into())).collect())
    }

    fn share(&self, hits: impl Fn([f64; 3]) -> bool) -> f64 {
        self.0.iter().filter(|&&hole| hits(hole)).count() as f64 / self.0.len() as f64
    }

    fn on_plane(&self, hits: impl Fn(f64, f64) -> bool) -> f64 {
        self.share(|[x, y, ahead]| ahead > 0.0 && hits(x / ahead, y / ahead))
    }

    fn in_disc(&self, centre: Vector2, radius: f32) -> f64 {
        let [cx, cy, radius] = [centre.x, centre.y, radius].map(f64::from);
        self.on_plane(|x, y| (x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * radius)
    }

    fn in_rect(&self, min: Vector2, max: Vector2) -> f64 {
        let (across, up) = (min.x.into()..=max.x.into(), min.y.into()..=max.y.into());
        self.on_plane(|x, y| across.contains(&x) && up.contains(&y))
    }

    /// For a camera that looks along the unit vector `[a, b, c]`.
    fn in_crosshair(&self, [a, b, c]: [f64; 3], radius: f64) -> f64 {
        self.share(|[x, y, z]| {
            let (aside, ahead) =
                ([y * c - z * b, z * a - x * c, x * b - y * a], x * a + y * b + z * c);
            let square = aside[0] * aside[0] + aside[1] * aside[1] + aside[2] * aside[2];
            ahead > 0.0 && square <= radius * radius * ahead * ahead
        })
    }
}

/// The unit vector along a recoil.
fn camera(recoil: Vector2, turns: bool) -> [f64; 3] {
    let [x, y] = recoil.to_array().map(f64::from);
    match turns {
        true => [y.cos() * x.sin(), y.sin(), y.cos() * x.cos()],
        false => [x, y, 1.0].map(|part| part / (1.0 + x * x + y * y).sqrt()),
    }
}

/// How far a size is from being the least that holds `share`. A ring may take the share past it.
fn size_error(share: f32, size: f32, inside: impl Fn(f64) -> f64) -> f64 {
    let (share, size) = (f64::from(share), f64::from(size));
    let too_large = if size == 0.0 { 0.0 } else { inside(size / ROUNDING - 3e-7) - share };
    too_large.max(share - inside(size * ROUNDING + 3e-7)).max(0.0)
}

#[test]
fn answers_match_the_real_shots_of_any_weapon() {
    let mut worst = 0.0_f64;
    for number in 0..effort().0 {
        let rng = &mut Keyed::new(1, 2, number);
        let (size, turns) = (pick(rng, &[0.01, 0.05, 0.3, 1.0]), number % 2 == 1);
        let own_number = 3 * number + number / 10 + 2;
        let spreads = [any_spread(rng, number, size), any_spread(rng, own_number, size)];
        let entries: Vec<_> = (0..40).map(|_| point(rng, 0.7 * size)).collect();
        let recoil = point(rng, 1.0) * pick(rng, &[0.0, 0.05, 0.5, 1.3]);
        let (weapon, state) = any_gun(rng, spreads, &entries, recoil, turns);
        let (holes, camera) = (Holes::of(&weapon, &state), camera(recoil, turns));
        let mut check = |what: &str, error: f64| {
            assert!(error.abs() < BOUND, "weapon {number}'s {what} is {error} off");
            worst = worst.max(error.abs());
        };

        for share in SHARES {
            let radius = weapon.radius(&state, 0, USUAL, share).unwrap();
            let inside = |radius| holes.in_crosshair(camera, radius);
            let error = size_error(share, radius, inside);
            check(
                "radius",
                if radius == f32::MAX { (inside(1e9) - f64::from(share)).max(0.0) } else { error },
            );

            let middle = Vector2::new(camera[0] as f32, camera[1] as f32) / camera[2] as f32;
            let reach = size * (1.0 + middle.dot(middle)) * pick(rng, &[0.3, 0.6, 1.0, 10.0]);
            let centre = middle + point(rng, reach);
            let chance = weapon.hit_disc(&state, 0, USUAL, centre, reach).unwrap();
            check("disc", f64::from(chance) - holes.in_disc(centre, reach));

            let corner = Vector2::new(reach, reach * between(rng, 0.5, 2.0));
            let (min, max) = (centre - corner, centre + corner);
            let chance = weapon.hit_rect(&state, 0, USUAL, min, max).unwrap();
            check("rectangle", f64::from(chance) - holes.in_rect(min, max));
        }
        if let Ok(rim @ ..1e9) = weapon.radius(&state, 0, USUAL, 1.0) {
            assert_eq!(
                holes.in_crosshair(camera, f64::from(rim) * ROUNDING + 3e-7),
                1.0,
                "{number}"
            );
        }
    }
    println!("The worst error in 3D, luck included, is {worst:.5}");
}

/// A box blurs the other spread's edges, so the lines must go through the box.
#[test]
fn a_box_about_a_thin_ellipse_matches_its_real_shots() {
    let weapon = build(|settings| {
        settings.spread = Spread::uniform_box(0.505, 0.505).unwrap();
        settings.pellet_spread = Spread::capped(0.135, 0.02, 0.585).unwrap();
        (settings.pellets.count, settings.pellets.centre) = (9, true);
        (settings.recoil.limit, settings.recoil_angles) = (3.0, true);
    });
    let state = kicked(&weapon, Vector2::new(0.0725, 0.456));
    let (min, max) = (Vector2::new(-0.311, 0.224), Vector2::new(0.437, 1.315));
    let chance = weapon.hit_rect(&state, 0, USUAL, min, max).unwrap();
    let error = f64::from(chance) - Holes::of(&weapon, &state).in_rect(min, max);
    assert!(error.abs() < BOUND, "{chance} is {error} off");
}

#[test]
fn answers_match_the_real_shots_in_2d() {
    let mut worst = 0.0_f64;
    for number in 0..effort().0 / 2 {
        let rng = &mut Keyed::new(1, 3, number);
        let size = pick(rng, &[0.02, 0.3, 1.2]);
        let fans = [any_fan(rng, number, size), any_fan(rng, 2 * number + number / 5 + 2, size)];
        let entries: Vec<_> =
            (0..40).map(|_| Angle::from_radians(between(rng, -size, size))).collect();
        let recoil = between(rng, -3.0, 3.0);
        let (weapon, state) = any_gun(rng, fans, &entries, Angle::from_radians(recoil), false);
        let angles: Vec<_> =
            real_pellets(&weapon, &state, &Direction2::X).into_iter().map(heading).collect();
        let real = |from: f64, width: f64| {
            let past = |angle: f64| (angle - from) - TAU * ((angle - from) / TAU).floor();
            angles.iter().filter(|&&angle| past(angle) <= width).count() as f64
                / angles.len() as f64
        };
        for share in SHARES {
            let half_angle = weapon.half_angle(&state, 0, USUAL, share).unwrap().radians();
            let error =
                size_error(share, half_angle, |half| real(f64::from(recoil) - half, 2.0 * half));
            let from = recoil + between(rng, -size, 0.3 * size);
            let ends = [from, from + between(rng, 0.0, 2.0 * size)];
            let [from, to] = ends.map(Angle::from_radians);
            let chance = f64::from(weapon.hit_interval(&state, 0, USUAL, from, to).unwrap());
            worst = worst
                .max(error)
                .max((chance - real(ends[0].into(), (ends[1] - ends[0]).into())).abs());
            assert!(worst < BOUND, "weapon {number} is {worst} off");
        }
    }
    println!("The worst error in 2D, luck included, is {worst:.5}");
}

#[test]
fn real_shots_refute_a_crosshair_that_ignores_the_camera_or_is_one_percent_wide() {
    let weapon = build(|settings| settings.spread = round(0.02));
    let recoil = Vector2::new(0.0, 0.5);
    let state = kicked(&weapon, recoil);
    let holes = Holes::of(&weapon, &state);
    let error =
        |radius| size_error(0.5, radius, |it| holes.in_crosshair(camera(recoil, false), it));
    let right = weapon.radius(&state, 0, USUAL, 0.5).unwrap();
    assert!(error(right) < BOUND);
    assert!(error(right * 1.01) > BOUND && error(right * 0.99) > BOUND);
    assert!(error(round(0.02).radius(0.5).unwrap()) > 0.1);
}

/// The exact predictions have no luck, so they can check far more cases.
#[test]
fn one_spread_agrees_with_its_exact_predictions() {
    let (rng, state, mut worst) = (&mut Keyed::new(1, 4, 0), State::default(), 0.0_f32);
    for number in 0..40 * effort().0 {
        let size = pick(rng, &[1e-9, 0.01, 1.0, 1e9]);
        let spread = any_spread(rng, number, size);
        let weapon = build(|settings| settings.spread = spread);
        let reach = size * pick(rng, &[0.1, 0.3, 0.3, 1.0, 1000.0]);
        let turn = between(rng, 0.0, 6.3);
        let centre =
            Vector2::new(turn.cos(), turn.sin()) * (reach + between(rng, -size, size) * 0.5);
        let centre = centre * pick(rng, &[0.0, 1.0, 1.0]);
        let (min, max) = (
            centre - Vector2::new(reach, reach),
            centre + Vector2::new(reach, pick(rng, &[reach, size])),
        );
        let errors = [
            weapon.hit_disc(&state, 0, USUAL, centre, reach).unwrap()
                - spread.hit_disc(centre, reach).unwrap(),
            weapon.hit_rect(&state, 0, USUAL, min, max).unwrap()
                - spread.hit_rect(min, max).unwrap(),
        ];
        worst = errors.into_iter().fold(worst, |worst, error| worst.max(error.abs()));
        assert!(f64::from(worst) < BOUND, "{spread:?} is {errors:?} off at {centre:?}, {reach}");
    }
    println!("The worst error with one spread is {worst:.5}");
}

fn table<S: Scatter>(entries: &[S::Output], centre: bool) -> Weapon<S> {
    build(|settings| {
        (settings.pellets.pattern, settings.pellet_table) = (Pattern::Table, entries);
        settings.pellets.centre = centre;
        settings.pellets.count = entries.len() as u32 + u32::from(centre);
    })
}

#[track_caller]
fn assert_just_holds(size: f32, ring: f32) {
    assert!(ring <= size && size <= ring * 1.00001, "{size} is not {ring}");
}

#[test]
fn a_table_with_no_jitter_has_the_radii_of_its_entries() {
    let (state, outer) = (State::default(), 2_f32.to_radians().tan());
    let entries = [Vector2::new(0.01, 0.0), Vector2::new(0.0, -outer), Vector2::new(outer, 0.0)];
    let weapon = table::<Spread>(&entries, true);
    let angles = entries.map(|entry| Angle::from_radians(entry.x + entry.y));
    let flat = table::<Fan>(&angles, true);
    for (share, ring) in
        [(0.0, 0.0), (0.25, 0.0), (0.3, 0.01), (0.5, 0.01), (0.95, outer), (1.0, outer)]
    {
        assert_just_holds(weapon.radius(&state, 0, USUAL, share).unwrap(), ring);
        assert_just_holds(flat.half_angle(&state, 0, USUAL, share).unwrap().radians(), ring);
    }
    for (radius, chance) in [(0.0, 0.25), (0.01, 0.5), (outer.next_down(), 0.5), (outer, 1.0)] {
        assert_eq!(weapon.hit_disc(&state, 0, USUAL, Vector2::ZERO, radius), Ok(chance));
        let half = Angle::from_radians(radius);
        assert_eq!(flat.hit_interval(&state, 0, USUAL, -half, half), Ok(chance));
    }
}

#[test]
fn a_ring_about_a_centre_pellet_is_on_its_own_circle() {
    let state = State::default();
    let weapon = build(|settings| {
        settings.pellet_spread = Spread::power(0.03, 0.03, 0.0).unwrap();
        (settings.pellets.count, settings.pellets.centre) = (8, true);
    });
    assert_eq!(weapon.radius(&state, 0, USUAL, 0.125), Ok(0.0));
    assert_just_holds(weapon.radius(&state, 0, USUAL, 0.5).unwrap(), 0.03);
    assert_eq!(weapon.hit_disc(&state, 0, USUAL, Vector2::ZERO, 0.03), Ok(1.0));
    assert_eq!(weapon.hit_disc(&state, 0, USUAL, Vector2::ZERO, 0.0299), Ok(0.125));
}

#[test]
fn a_share_of_one_adds_the_rims() {
    let state = State::default();
    let entry = [Vector2::new(0.06, -0.08)];
    let with = |shared| {
        build(|it| {
            (it.spread, it.pellet_spread) = (shared, Spread::uniform_box(0.03, 0.04).unwrap());
            (it.pellets.pattern, it.pellet_table) = (Pattern::Table, &entry);
        })
    };
    let capped = with(Spread::capped(0.01, 0.01, 2.0).unwrap());
    assert_just_holds(capped.radius(&state, 0, USUAL, 1.0).unwrap(), 0.1 + 0.05 + 0.02);
    assert_refused(with(round(0.01)).radius(&state, 0, USUAL, 1.0), "share", Cause::TooLarge);

    let fans = build(|it| (it.spread, it.pellet_spread) = (uniform_fan(0.25), uniform_fan(0.5)));
    assert_just_holds(fans.half_angle(&state, 0, USUAL, 1.0).unwrap().radians(), 0.75);
}

#[test]
fn a_flat_amount_joins_the_shotguns_crosshair() {
    let file = r#"{
        "version": 2,
        "spread": "90% within 20 cm at 20 m",
        "pellet_spread": { "uniform": { "full_angle": "7 deg" } },
        "pellets": { "count": 9, "pattern": "even", "centre": true, "keep_size": true }
    }"#;
    let shotgun: Weapon = Weapon::from_json(file).unwrap();
    let mut conditions = Conditions::default();
    conditions.flat = 0.02;
    let radius = shotgun.radius(&State::default(), 0, &conditions, 0.95).unwrap();
    assert!((radius.atan().to_degrees() - 5.15).abs() < 0.02, "{radius}");
}

#[test]
fn answers_obey_the_states_inputs() {
    let file = r#"{
        "version": 2,
        "spread": { "uniform": { "half_angle": "0.5 deg" } },
        "pellet_table": [["1 deg", 0], [0, "2 deg"], ["-3 deg", 0]],
        "modifiers": { "choke": { "times": { "pellet_table.x": 0.5, "spread": 0.6 } } }
    }"#;
    let (weapon, mut state): (Weapon, _) = (Weapon::from_json(file).unwrap(), State::default());
    let open = weapon.radius(&state, 0, USUAL, 0.8).unwrap();
    weapon.set_input(&mut state, 0, "choke", 1.0).unwrap();
    let choked = weapon.radius(&state, 0, USUAL, 0.8).unwrap();
    let holes = Holes::of(&weapon, &state);
    assert!((holes.in_disc(Vector2::ZERO, choked) - 0.8).abs() < BOUND);
    assert_eq!(holes.in_disc(Vector2::ZERO, open), 1.0);
}

#[test]
fn pixels_are_those_of_a_spread_with_that_radius() {
    let (weapon, fov) =
        (build(|settings| settings.spread = round(0.02)), Angle::from_degrees(90.0));
    let pixels = weapon.radius_pixels(&State::default(), 0, USUAL, 0.5, fov, 1000.0).unwrap();
    assert!((pixels - 500.0 * round(0.02).radius(0.5).unwrap()).abs() < 1e-4);
}

#[test]
fn extreme_weapons_get_one_answer_at_every_level_and_in_every_mode() {
    const SIZES: [f32; 6] = [0.0, 1e-11, 1e-6, 0.02, 3.0, 1e11];
    let rng = &mut Keyed::new(1, 5, 0);
    for number in 0..4 * effort().0 {
        let spreads = [number, 7 * number / 4].map(|number| {
            let size = pick(rng, &SIZES[2..]);
            any_spread(rng, number, size)
        });
        let entries = [0; 8].map(|_| point(rng, 1.0) * pick(rng, &[0.0, 1e-6, 1.0]));
        let recoil = point(rng, 1.0) * pick(rng, &[0.0, 1e-6, 1.5]);
        let (weapon, state) = any_gun(rng, spreads, &entries, recoil, number % 2 == 1);
        let radius = pick(rng, &SIZES) * pick(rng, &[1e-25, 1.0, 1e27]);
        let centre = point(rng, 1.0) * pick(rng, &[0.0, 1.0, radius]);
        let answers = |radius: f32| {
            let corner = Vector2::new(radius, radius);
            [
                weapon.hit_disc(&state, 0, USUAL, centre, radius).unwrap(),
                weapon.hit_rect(&state, 0, USUAL, -corner, corner).unwrap(),
            ]
        };
        let first = answers(radius);
        at_every_level(|_| assert_eq!(answers(radius), first, "{number}"));
        #[cfg(target_arch = "x86_64")]
        crate::support::float_modes::assert_same_in_every_mode(radius, answers);
    }
}

#[test]
fn bad_questions_are_refused() {
    let (weapon, state) = (build(|settings| settings.spread = round(0.02)), State::default());
    let (zero, one) = (Vector2::ZERO, Vector2::new(1.0, 1.0));
    assert_refused(weapon.radius(&state, 0, USUAL, 1.5), "share", Cause::TooLarge);
    assert_refused(weapon.hit_disc(&state, 0, USUAL, zero, -1.0), "radius", Cause::Negative);
    assert_refused(weapon.hit_rect(&state, 0, USUAL, one, zero), "max_corner", Cause::OutOfOrder);
    let negative = Conditions::multiplier(-1.0);
    assert_refused(weapon.radius(&state, 0, &negative, 0.5), "multiplier", Cause::Negative);
    let (flat, turn) = (build::<Fan>(|_| {}), Angle::from_radians(1.0));
    assert_refused(flat.hit_interval(&state, 0, USUAL, turn, -turn), "to", Cause::OutOfOrder);
}
