//! Every sampler, from each of its constructors.

use super::emitters;
use super::geometry::aim;
use super::probe::{COUNT, Generator, Probe};
use crate::math::memory::Column;
use crate::{Angle, Ball, Chance, Cone, Direction2, Disc, Error, Fan, FloatRange, IntBelow};
use crate::{Normal, Sampler, Spread, UniformRotation, UnitCircle, UnitSphere, Vector3};
use core::array;
use core::hint::black_box;

/// More words than a fill draws from the seeded generator at a time.
const LONG_FILL: usize = 150;

pub fn shapes(probe: &mut Probe) -> Result<(), Error> {
    let [small, large] = black_box([0.3, 2.6]);
    let [narrow, wide] = [small, large].map(Angle::from_radians);
    let axis = black_box(Vector3::new(-0.4, 1.3, -0.9));

    let normal = Normal::new(large, small)?;
    probe.sampler_for::<LONG_FILL, _, 1>(&Chance::new(small)?);
    probe.sampler(FloatRange::new(-small, large)?);
    probe.sampler(IntBelow::new(black_box(1_000_003))?);
    probe.sampler(normal);
    probe.sampler(normal.pair());

    probe.sampler(UnitCircle);
    probe.sampler(UnitSphere);
    probe.sampler(UniformRotation);
    let cone = Cone::new(axis, narrow)?;
    probe.sampler(cone);
    probe.sampler(Cone::hollow(-axis, narrow, wide)?);
    probe.sampler(Cone::hemisphere(axis)?);
    probe.sampler(Cone::cosine_hemisphere(axis)?);
    about_axes(probe, &cone);

    probe.sampler(Disc::new(large)?);
    probe.sampler(Disc::annulus(small, large)?);
    probe.sampler(Disc::sector(Direction2::from_heading(wide)?, narrow, small, large)?);
    probe.sampler(Ball::new(large)?);
    probe.sampler(Ball::shell(small, large)?);
    emitters::shapes(probe)?;
    emitters::tables(probe)
}

/// Axis 5 is zero, and so falls back to the cone's own.
#[inline(never)]
fn about_axes(probe: &mut Probe, cone: &Cone) {
    let step = black_box(Vector3::new(0.7, -0.2, 0.4));
    let axis = |index: usize| step * (index as f32 - 5.0);
    let axes: [Vector3; COUNT] = array::from_fn(axis);
    probe.draws::<COUNT, _, 3>(
        &|rng, index| cone.with_axis(axis(index)).unwrap_or(*cone).sample(rng),
        &|rng, out| match rng {
            Generator::Keyed(rng) => cone.fill_output_about(rng, Column::packed(&axes), out),
            Generator::Seeded(rng) => cone.fill_output_about(rng, Column::packed(&axes), out),
        },
    );
}

/// A spread of each profile.
pub fn profiles([x, y]: [f32; 2]) -> Result<[Spread; 4], Error> {
    let ([x, y, cap, exponent], radii) = black_box(([x, y, 2.5, 0.7], [0.0, 0.2, 0.5, 1.4]));
    Ok([
        Spread::gaussian(x, y)?,
        Spread::capped(x, y, cap)?,
        Spread::power(x, y, exponent)?,
        Spread::curve(x, y, &radii)?,
    ])
}

/// A fan of each kind.
pub fn fans() -> Result<[Fan; 3], Error> {
    let (angle, cap) = black_box((Angle::from_radians(0.4), 2.5));
    Ok([Fan::uniform(angle)?, Fan::gaussian(angle)?, Fan::capped(angle, cap)?])
}

pub fn spreads(probe: &mut Probe) -> Result<(), Error> {
    let (aim, factor) = (aim()?, black_box(1.7));
    for spread in &profiles([0.02, 0.3])? {
        probe.sampler(spread.scaled(factor)?);
        probe.sampler(spread.shots(&aim));
    }
    let aim = Direction2::from_heading(Angle::from_radians(factor))?;
    for fan in &fans()? {
        probe.sampler(fan.scaled(factor)?);
        probe.sampler(fan.shots(aim));
    }
    super::even::sets(probe)?;
    super::even::certain_shots(probe)
}
