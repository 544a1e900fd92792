//! Stream version 1: the same keys give the same values.

use scattershot::rand_core::Rng;
use scattershot::weapon::{Pattern, Scatter, State, Weapon};
use scattershot::*;

use super::digest::{Fields, assert_recorded, digest};
use super::{aim, fire, weapon_2d, weapon_3d};

const COUNT: usize = 4096;

pub fn each<T: Fields>(mut draw: impl FnMut(&mut Keyed) -> T) -> String {
    let mut rng = Keyed::new(2024, 7, 31);
    digest((0..COUNT).map(|_| draw(&mut rng)))
}

pub fn draws(sampler: impl Sampler<Output: Fields>) -> String {
    each(|rng| sampler.sample(rng))
}

fn words(mut rng: impl Rng) -> String {
    digest((0..COUNT).map(|_| rng.next_u64()))
}

/// Sprays with pauses of every length, and the weapon's hash.
pub fn sprays<S: Scatter<Direction: Fields>>(weapon: Weapon<S>, aim: S::Aim) -> String {
    let (mut state, mut time_us) = (State::default(), 0);
    let pellets = (0..256).flat_map(|shot| {
        time_us += if shot % 8 == 0 { 20_000 * shot / 8 } else { 90_000 };
        fire(&weapon, &mut state, &aim, time_us, shot as u64)
    });
    format!("{}, hash {:016x}", digest(pellets), weapon.hash())
}

fn streams() -> Result<Vec<(&'static str, String)>, Error> {
    let (axis, degrees) = (Vector3::new(2.0, -3.0, -6.0), Angle::from_degrees);
    let facing = Direction2::new(Vector2::<f32>::new(-3.0, 4.0))?;
    let (gaussian, capped) = (Spread::gaussian(0.01, 0.02)?, Spread::capped(0.01, 0.02, 2.0)?);
    let curve = Spread::curve(0.01, 0.02, &[0.0, 0.1, 0.1, 0.7, 2.0])?;
    let fan = Fan::capped(degrees(3.0), 1.5)?;
    let (ball, up) = (Ball::new(1e4)?, Vector3::new(0.0, 0.0, 1.0));
    let place = |rng: &mut Keyed| Point3::ORIGIN + ball.sample(rng);
    let look =
        |rng: &mut Keyed| Aim::between(place(rng), place(rng), up, Handedness::Left).unwrap();
    let mut skipped = Seeded::new(2024);
    skipped.skip(1 << 40);

    Ok(vec![
        ("keyed", words(Keyed::new(2024, 7, 31))),
        ("keyed, forked", words(Keyed::new(2024, 7, 31).fork(5))),
        ("seeded", words(Seeded::new(2024))),
        ("seeded, skipped", words(skipped)),
        ("seeded, forked", words(Seeded::new(2024).fork(5))),
        ("float range", draws(FloatRange::new(-2.5, 7.0)?)),
        ("integer below", draws(IntBelow::new(1_000_003)?)),
        ("chance", draws(Chance::new(0.3)?)),
        ("normal", draws(Normal::new(10.0, 3.0)?)),
        ("normal pair", draws(Normal::new(10.0, 3.0)?.pair())),
        ("circle", draws(UnitCircle)),
        ("sphere", draws(UnitSphere)),
        ("cone", draws(Cone::new(axis, degrees(15.0))?)),
        ("hollow cone", draws(Cone::hollow(axis, degrees(5.0), degrees(120.0))?)),
        ("hemisphere", draws(Cone::hemisphere(axis)?)),
        ("cosine hemisphere", draws(Cone::cosine_hemisphere(axis)?)),
        ("disc", draws(Disc::new(3.0)?)),
        ("annulus", draws(Disc::annulus(1.0, 3.0)?)),
        ("sector", draws(Disc::sector(facing, degrees(40.0), 1.0, 3.0)?)),
        ("ball", draws(ball)),
        ("shell", draws(Ball::shell(1.0, 3.0)?)),
        ("rotation", draws(UniformRotation)),
        ("gaussian", draws(gaussian)),
        ("capped", draws(capped)),
        ("power", draws(Spread::power(0.01, 0.02, 0.7)?)),
        ("curve", draws(curve)),
        ("shots", draws(gaussian.scaled(1.7)?.shots(&aim()))),
        ("uniform fan", draws(Fan::uniform(Angle::from_mrad(50.0))?)),
        ("gaussian fan", draws(Fan::gaussian(Angle::from_moa(90.0))?)),
        ("capped fan", draws(fan)),
        ("fan shots", draws(fan.scaled(1.7)?.shots(facing))),
        ("by half angle", draws(capped.with_sigma_angle(degrees(2.0))?)),
        ("by full angle", draws(capped.with_sigma_angle(degrees(1.5))?)),
        ("by share in radius", draws(gaussian.with_share_in_radius(0.8, 0.12, 50.0)?)),
        ("by share in angle", draws(curve.with_share_in_half_angle(0.9, degrees(1.0))?)),
        ("by matching", draws(capped.matching(&curve, 0.5)?)),
        ("by group", draws(Spread::gaussian_from_group(5, 0.04, 100.0)?)),
        ("fan by share", draws(fan.with_share_in_half_angle(0.8, degrees(2.0))?)),
        ("fan by matching", draws(Fan::uniform(degrees(1.0))?.matching(&fan, 0.95)?)),
        ("aims", each(look)),
        ("headings", each(|rng| facing.rotated(UnitCircle.sample(rng).heading()).unwrap())),
        ("packed 2D directions", each(|rng| u32::from(UnitCircle.sample(rng).pack()))),
        ("packed 3D directions", each(|rng| UnitSphere.sample(rng).pack())),
        ("packed aims", each(|rng| look(rng).pack())),
        ("unpacked 2D directions", each(|rng| Direction2::unpack(rng.next_u32() as u16))),
        ("unpacked aims", each(|rng| Aim::unpack(rng.next_u64()))),
        ("independent pellets", sprays(weapon_3d(Pattern::Independent, 0.5), aim())),
        ("even pellets", sprays(weapon_3d(Pattern::Even, 0.5), aim())),
        ("even pellets on a ring", sprays(weapon_3d(Pattern::Even, 0.0), aim())),
        ("table pellets", sprays(weapon_3d(Pattern::Table, 0.5), aim())),
        ("independent 2D pellets", sprays(weapon_2d(Pattern::Independent), facing)),
        ("even 2D pellets", sprays(weapon_2d(Pattern::Even), facing)),
        ("table 2D pellets", sprays(weapon_2d(Pattern::Table), facing)),
    ])
}

#[test]
fn every_stream_of_version_1_is_as_recorded() {
    assert_recorded(&streams().unwrap(), include_str!("streams-1.txt"));
}
