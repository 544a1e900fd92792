//! The emitters' streams, their tables, and the fit to holes.

use scattershot::*;

use super::aim;
use super::digest::{assert_recorded, digest};
use super::streams::{draws, each};

fn streams() -> Result<Vec<(&'static str, String)>, Error> {
    let (degrees, wall) = (Angle::from_degrees, Vector3::new(-0.4, 1.3, 0.9));
    let ricochet = |angle| Ricochet::new(Vector3::new(2.0, -3.0, 6.0), wall, degrees(angle));

    let mut rng = Keyed::new(1, 2, 3);
    let (mut weights, mut table) = ([0.0; 100], [0; 100]);
    FloatRange::new(0.0, 1.0)?.fill(&mut rng, &mut weights);
    let choice = WeightedChoice::new(&weights, &mut table)?;
    let (mut floats, mut mesh_table) = ([0.0; 900], [0; 100]);
    FloatRange::new(-5.0, 5.0)?.fill(&mut rng, &mut floats);
    let mesh =
        Mesh::new(Triangles::interleaved(&floats, 3, Indices::Consecutive)?, &mut mesh_table)?;

    let spread = Spread::gaussian(0.3, 0.4)?;
    let fits = (2..60).flat_map(|count| {
        let holes = Vec::from_iter((0..count).map(|_| spread.sample(&mut rng)));
        let fit = Fit::to_holes(&holes, 91.0).unwrap();
        let (centre, axes) = (fit.centre.to_array(), fit.axis_sigmas.to_array());
        [&[fit.sigma, fit.sigma_low, fit.sigma_high][..], &centre, &axes, &fit.radii].concat()
    });

    Ok(vec![
        ("whole ricochet", draws(ricochet(2.0)?)),
        ("cut ricochet", draws(ricochet(25.0)?)),
        ("window", draws(Window::new(&aim(), degrees(40.0), degrees(2.5))?)),
        (
            "window sector",
            draws(Window::sector(&aim(), degrees(45.0), degrees(10.0), degrees(50.0))?),
        ),
        ("cuboid", draws(Cuboid::new(1.0, 0.3, 7.0)?)),
        ("widening frustum", draws(Frustum::new(1.0, 2.0, 3.0)?)),
        ("pointed frustum", draws(Frustum::new(1.5, 0.0, 3.0)?)),
        ("weighted choice", draws(choice)),
        ("choice table", digest(table)),
        ("mesh points", draws(mesh)),
        ("mesh normals", each(|rng| mesh.surface_point(rng).normal)),
        ("mesh table", digest(mesh_table)),
        ("rotated", each(|rng| UniformRotation.sample(rng).rotate(wall))),
        ("aimed", each(|rng| aim().to_world(UnitSphere.sample(rng).into()))),
        ("fits", digest(fits)),
    ])
}

#[test]
fn every_emitter_is_as_recorded() {
    assert_recorded(&streams().unwrap(), include_str!("emitters-1.txt"));
}
