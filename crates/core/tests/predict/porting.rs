//! The manual's porting table is as close as it says, and its advice to a new engine holds.

use super::cases::{AIM, assert_near};
use crate::support::profile::Profile;
use crate::support::statistics::normal_cdf;
use scattershot::weapon::{Settings, ShotKey, State, Weapon};
use scattershot::{Aim, Angle, Direction3, Error, Handedness, Keyed, Sampler, Spread, Vector2};
use std::f64::consts::PI;

/// The largest gap between a spread's share inside a radius and another distribution's, which
/// ends within the square from -1 to 1.
fn gap(spread: &Spread, cdf: impl Fn(f64) -> f64) -> f64 {
    let gap_at =
        |radius: f32| f64::from(spread.hit_disc(AIM, radius).unwrap()) - cdf(radius.into());
    (0..=300).map(|step| gap_at(step as f32 / 200.0).abs()).fold(0.0, f64::max)
}

#[test]
fn uniform_in_radius_is_nearly_uniform_in_angle() {
    for (degrees, share) in [(10.0, 0.496), (30.0, 0.464)] {
        let half_angle = Angle::from_degrees(degrees);
        let spread = Profile::Power(1.0).build([1.0, 1.0]).with_half_angle(half_angle).unwrap();
        let half_way = (half_angle.radians() / 2.0).tan();
        assert_near(spread.hit_disc(AIM, half_way).unwrap(), share, 5e-4);
    }
}

#[test]
fn two_triangles_in_a_disc_are_nearly_a_capped_gaussian() {
    // The integral of (1 - |x|)(1 - |y|) over a disc.
    let mass = |r: f64| PI * r.powi(2) - 8.0 / 3.0 * r.powi(3) + 0.5 * r.powi(4);
    let port = Profile::Capped(2.2).build([1.0, 1.0]).with_share_in_radius(1.0, 1.0, 1.0).unwrap();
    assert!(gap(&port, |radius| mass(radius.min(1.0)) / mass(1.0)) < 0.01);
}

#[test]
fn a_half_normal_radius_needs_a_curve() {
    const RADII: &[f32] = &[
        0.0, 0.037, 0.075, 0.113, 0.152, 0.192, 0.232, 0.275, 0.32, 0.367, 0.418, 0.473, 0.536,
        0.607, 0.695, 0.81, 1.0,
    ];
    let cdf = |radius: f64| (normal_cdf(2.0 * radius.min(1.0)) - 0.5) / (normal_cdf(2.0) - 0.5);
    assert!(gap(&Profile::Curve(RADII).build([1.0, 1.0]), cdf) < 0.006);
    assert_near(Profile::Capped(2.0).build([1.0, 1.0]).hit_disc(AIM, 1.0).unwrap(), 0.455, 5e-4);
    assert_near(cdf(0.5) as f32, 0.715, 5e-4);
}

#[test]
fn only_keep_size_stops_running_from_widening_the_pellets() -> Result<(), Error> {
    let mut settings = Settings::default();
    settings.spread = Spread::power(0.008, 0.008, 1.0)?;
    settings.pellet_spread = Spread::power(0.04, 0.04, 1.0)?;
    for (keep_size, radius) in [(true, 0.04), (false, 0.25)] {
        settings.pellets.keep_size = keep_size;
        let running = Weapon::new(&settings)?.read(&State::default(), 0, 6.25)?;
        assert_near(running.spread.radius(1.0)?, 0.05, 1e-6);
        assert_near(running.pellet_spread.radius(1.0)?, radius, 1e-6);
    }
    Ok(())
}

/// The last of 30 shots at 400 rpm, when each waits for the next tick.
fn last_shot_of_spray(aim: &Aim, delay_us: u32, tick_rate: i64) -> Result<Direction3, Error> {
    let kicks = [Vector2::new(0.0, 0.01)];
    let mut settings = Settings::<Spread>::default();
    (settings.kicks, settings.recoil.recover_delay_us) = (&kicks, delay_us);
    let (weapon, mut state) = (Weapon::new(&settings)?, State::default());
    let key = ShotKey { match_seed: 0, shooter: 0, shot_number: 0 };
    (0..30).try_fold(aim.forward(), |_, number| {
        let tick = (number * 150_000 * tick_rate + 999_999) / 1_000_000;
        weapon.pellet(&weapon.fire(&mut state, aim, tick * 1_000_000 / tick_rate, 1.0, key)?, 0)
    })
}

#[test]
fn a_recovery_delay_must_allow_a_tick() -> Result<(), Error> {
    for (delay_us, tick_rate, climb) in
        [(150_000, 60, 0.29), (150_000, 30, 0.19), (183_334, 60, 0.29), (183_334, 30, 0.29)]
    {
        let shot = last_shot_of_spray(&Aim::default(), delay_us, tick_rate)?;
        assert_near(shot.y() / shot.x(), climb, 5e-3);
    }
    Ok(())
}

#[test]
fn looking_straight_down_needs_the_cameras_up() -> Result<(), Error> {
    let kick = |forward: Direction3, up: Direction3| {
        last_shot_of_spray(&Aim::along(forward, up.into(), Handedness::Right)?, 150_000, 60)
    };
    let with_z_up = kick(-Direction3::Z, Direction3::Z)?;
    assert!(with_z_up.x() == 0.0 && with_z_up.y() > 0.25);
    let with_y_up = kick(-Direction3::Y, Direction3::Y)?;
    assert!(with_y_up.x() == 0.0 && with_y_up.z() > 0.25);
    for facing in [Direction3::X, -Direction3::X, -Direction3::Y] {
        assert!(kick(-Direction3::Z, facing)?.dot(facing) > 0.25);
    }
    Ok(())
}

/// So the chance of hitting a target at a distance of zero or less is 0.
#[test]
fn no_shot_of_a_spread_flies_backward() -> Result<(), Error> {
    let (aim, mut rng) = (Aim::default(), Keyed::new(1, 2, 3));
    let wide = Spread::gaussian(1e6, 1e6)?;
    assert!((0..1000).all(|_| wide.shots(&aim).sample(&mut rng).dot(aim.forward()) > 0.0));
    Ok(())
}
