//! The emitters, from each of their constructors.

use super::inputs::{AXIS, aim};
use super::probe::{COUNT, Generator, Probe, single_draw};
use crate::math::memory::Output;
use crate::{Angle, Cuboid, Error, Frustum, Indices, Mesh, Point3, Ricochet};
use crate::{Triangles, UniformRotation, Vector3, WeightedChoice, Window};
use core::hint::black_box;

pub fn shapes(probe: &mut Probe) -> Result<(), Error> {
    let [small, large] = black_box([0.3, 2.6]);
    let [narrow, wide] = [small, large].map(Angle::from_radians);
    let (aim, vector) = (aim()?, black_box(AXIS));

    for half_angle in [narrow, wide] {
        probe.sampler(&Ricochet::new(vector, black_box(Vector3::new(0.2, -0.7, 0.1)), half_angle)?);
        probe.sampler(&Ricochet::new(
            vector,
            black_box(Vector3::new(0.2, -0.7, -0.9)),
            half_angle,
        )?);
    }
    probe.sampler(&Window::new(&aim, wide, narrow)?);
    probe.sampler(&Window::sector(&aim, narrow, narrow, wide)?);
    probe.sampler(&Cuboid::new(small, large, small)?);
    probe.sampler(&Frustum::new(large, small, large)?);

    let rotation = single_draw(&UniformRotation, &mut Generator::Keyed(probe.keyed()));
    probe.digest.value(rotation.rotate(vector));
    probe.digest.value(aim.to_world(vector));
    Ok(())
}

pub fn tables(probe: &mut Probe) -> Result<(), Error> {
    let mut table = [0; 3];
    probe.sampler(&WeightedChoice::new(black_box(&[0.3, 2.6, 1.1]), &mut table)?);

    let floats = black_box(&[0.3, -1.2, 2.6, 0.7, 4.1, -0.9, 1.7, 0.2, -3.3, 2.2, 0.6, 1.4]);
    let indices = black_box(Indices::U16(&[0, 1, 2, 1, 1, 3, 3, 2, 1]));
    let mesh = Mesh::new(Triangles::interleaved(floats, 3, indices)?, &mut table)?;
    probe.sampler(&mesh);
    probe.draws::<COUNT, _, 3>(
        &|rng, _| mesh.surface_point(&mut rng.words()).normal,
        &|rng, normals| {
            let mut points = [Point3::default(); COUNT];
            let points = Output::packed(&mut points);
            match rng {
                Generator::Keyed(rng) => mesh.fill_outputs(rng, &points, normals),
                Generator::Seeded(rng) => mesh.fill_outputs(rng, &points, normals),
            }
        },
    );
    Ok(())
}
