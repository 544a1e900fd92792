//! The plain samplers, from each of their constructors.

use super::even;
use super::inputs::AXIS;
use super::probe::{COUNT, Generator, Probe, single_draw};
use crate::math::memory::Column;
use crate::{Angle, Ball, Chance, Cone, Direction2, Disc, Error, FloatRange, IntBelow, Normal};
use crate::{UniformRotation, UnitCircle, UnitSphere, Vector3};
use core::array;
use core::hint::black_box;

/// More words than a fill draws from the seeded generator at a time.
const LONG_FILL: usize = 150;

pub fn directions(probe: &mut Probe) -> Result<(), Error> {
    even::draws_and_sets(probe, &[UnitCircle]);
    even::draws_and_sets(probe, &[UnitSphere]);
    Ok(())
}

pub fn shapes(probe: &mut Probe) -> Result<(), Error> {
    let ([small, large], axis) = black_box(([0.3, 2.6], AXIS));
    let [narrow, wide] = [small, large].map(Angle::from_radians);

    let normal = Normal::new(large, small)?;
    probe.sampler_for::<LONG_FILL, _, 1>(&Chance::new(small)?);
    probe.sampler(&FloatRange::new(-small, large)?);
    probe.sampler(&IntBelow::new(black_box(1_000_003))?);
    probe.sampler(&normal);
    probe.sampler(&normal.pair());
    probe.sampler(&UniformRotation);

    let cones = [
        Cone::new(axis, narrow)?,
        Cone::hollow(axis, narrow, narrow)?,
        Cone::hollow(-axis, narrow, wide)?,
        Cone::hemisphere(axis)?,
        Cone::cosine_hemisphere(axis)?,
    ];
    even::draws_and_sets(probe, &cones);
    about_axes(probe, &cones[0]);

    let discs = [
        Disc::new(large)?,
        Disc::annulus(small, small)?,
        Disc::annulus(small, large)?,
        Disc::sector(Direction2::from_heading(wide)?, narrow, small, large)?,
    ];
    even::draws_and_sets(probe, &discs);
    probe.sampler(&Ball::new(large)?);
    probe.sampler(&Ball::shell(small, large)?);
    Ok(())
}

/// Axis 5 is zero, and so falls back to the cone's own.
#[inline(never)]
fn about_axes(probe: &mut Probe, cone: &Cone) {
    let step = black_box(Vector3::new(0.7, -0.2, 0.4));
    let axis = |index: usize| step * (index as f32 - 5.0);
    let axes: [Vector3; COUNT] = array::from_fn(axis);
    probe.draws::<COUNT, _, 3>(
        &|rng, index| single_draw(&cone.with_axis(axis(index)).unwrap_or(*cone), rng),
        &|rng, out| match rng {
            Generator::Keyed(rng) => cone.fill_output_about(rng, Column::packed(&axes), out),
            Generator::Seeded(rng) => cone.fill_output_about(rng, Column::packed(&axes), out),
        },
    );
}
