//! The emitters, and a spread fitted to holes.

use crate::svg::{Ink, Panel};
use scattershot::{
    Aim, Angle, Cuboid, Error, Fit, FloatRange, Frustum, Indices, Keyed, Mesh, Point3, Ricochet,
    Sampler, Spread, Triangles, Vector2, Vector3, Window,
};

const DOTS: usize = 900;

fn draw<S: Sampler>(sampler: &S) -> impl Iterator<Item = S::Output> {
    let mut rng = Keyed::new(1, 0, 0);
    (0..DOTS).map(move |_| sampler.sample(&mut rng))
}

fn path<const N: usize>(points: [[f32; 2]; N]) -> [Vector2; N] {
    points.map(Vector2::from)
}

/// Each as seen from the emitter, looking along +x with +y up.
pub fn directions() -> Result<Vec<Panel>, Error> {
    let (aim, degrees) = (Aim::default(), Angle::from_degrees);
    // 10 degrees down.
    let ricochet = Ricochet::new([0.9848, -0.1736, 0.0].into(), aim.up().into(), degrees(25.0))?;
    let spray = Window::new(&aim, degrees(40.0), degrees(10.0))?;
    let sector = Window::sector(&aim, degrees(45.0), degrees(20.0), degrees(50.0))?;
    let seen = |scale: f32, drop: f32| {
        move |it: scattershot::Direction3| Vector2::new(scale * it.z(), scale * it.y() - drop)
    };
    Ok(vec![
        Panel::new("Ricochet", "25 degrees, at a graze of 10")
            .dots(2.4, draw(&ricochet).map(seen(2.2, 0.6)))
            .line(Ink::Trace, path([[-1.05, -0.6], [1.05, -0.6]])),
        Panel::new("Window", "80 degrees wide and 20 tall")
            .dots(2.4, draw(&spray).map(seen(1.55, 0.0))),
        Panel::new("Window sector", "a quarter of a hollow cone")
            .dots(2.4, draw(&sector).map(seen(1.25, 0.0)))
            .ring(1.25 * 0.342)
            .ring(1.25 * 0.766),
    ])
}

pub fn places() -> Result<Vec<Panel>, Error> {
    let slanted = |it: Vector3| Vector2::new(it.x + 0.5 * it.z, it.y + 0.4 * it.z);
    let edges = |x: f32, z: f32| {
        let corners = [[-x, -0.5, -z], [x, -0.5, -z], [x, 0.5, -z], [-x, 0.5, -z], [-x, -0.5, -z]];
        let back = [[-x, 0.5, -z], [-x, 0.5, z], [x, 0.5, z], [x, -0.5, z], [x, -0.5, -z]];
        let between = [[x, 0.5, -z], [x, 0.5, z]];
        corners.into_iter().chain(back).chain(between).map(|it| slanted(it.into()))
    };
    let side_on = |it: Vector3| Vector2::new(it.x, it.z - 0.8);

    let corners = [[-0.6, -0.8], [1.0, -0.8], [-0.6, 0.8], [-0.778, -0.8]];
    let (vertices, mut table) = (corners.map(|[x, y]| Point3::new(x, y, 0.0)), [0; 2]);
    let mesh =
        Mesh::new(Triangles::new(&vertices, Indices::U16(&[0, 1, 2, 3, 0, 2]))?, &mut table)?;
    Ok(vec![
        Panel::new("Cuboid", "uniform over the volume")
            .dots(2.4, draw(&Cuboid::new(0.7, 0.5, 0.5)?).map(slanted))
            .line(Ink::Trace, edges(0.7, 0.5)),
        Panel::new("Frustum", "radii 1 and 2, from the side")
            .dots(2.4, draw(&Frustum::new(0.45, 0.9, 1.6)?).map(side_on))
            .line(
                Ink::Trace,
                path([[-0.45, -0.8], [0.45, -0.8], [0.9, 0.8], [-0.9, 0.8], [-0.45, -0.8]]),
            ),
        Panel::new("Mesh", "a weighted choice of areas 1 and 9")
            .dots(2.4, draw(&mesh).map(|it| Vector2::new(it.x, it.y)))
            .line(Ink::Trace, path([0, 2, 1, 3, 2].map(|index| corners[index]))),
    ])
}

pub fn fit() -> Result<Vec<Panel>, Error> {
    let (half, mut rng) = (FloatRange::new(-0.5, 0.5)?, Keyed::new(1, 0, 0));
    let mut axis = || half.sample(&mut rng) + half.sample(&mut rng);
    let shots = std::iter::repeat_with(|| Vector2::new(axis(), axis()));
    let logged = Vec::from_iter(shots.filter(|it| it.length() <= 1.0).take(10_000));
    let fit = Fit::to_holes(&logged, 1.0)?;
    let (curve, gaussian) =
        (Spread::curve(1.0, 1.0, &fit.radii)?, Spread::gaussian(fit.sigma, fit.sigma)?);
    Ok(vec![
        Panel::new("Logged shots", "Source's rule, and its rim")
            .dots(2.4, logged[..DOTS].iter().copied())
            .ring(1.0),
        Panel::new("The fitted curve", "follows it, and ends as it does")
            .dots(2.4, draw(&curve))
            .ring(1.0),
        Panel::new("The fitted Gaussian", "has a tail that it lacks")
            .dots(2.4, draw(&gaussian))
            .ring(1.0),
    ])
}
