//! Times boxes and meshes beside Bevy's samplers, which are bevy_math's and now live in bevy_shape:
//! `cargo run --release --manifest-path benches/bevy/Cargo.toml`.

use std::hint::black_box;
use std::time::Instant;

use bevy_math::Vec3;
use bevy_shape::sampling::UniformMeshSampler;
use bevy_shape::{ShapeSample, Triangle3d};
use rand::SeedableRng;
use rand::distr::Distribution;
use rand::rngs::SmallRng;
use scattershot::{Cuboid, Direction3, FloatRange, Indices, Keyed, Mesh, Point3, Sampler};
use scattershot::{Triangles, Vector3, simd};

type Failure = Box<dyn std::error::Error>;

const FILL: usize = 2048;
const ROUNDS: usize = 200;

/// Prints the least time of each side, in ns for each of `items`. The sides take turns, and each
/// runs `repeats` times in a turn.
fn compare(name: &str, [items, repeats, rounds]: [usize; 3], mut sides: [&mut dyn FnMut(); 2]) {
    let mut least = [f64::INFINITY; 2];
    for _ in 0..rounds {
        for (side, least) in sides.iter_mut().zip(&mut least) {
            let start = Instant::now();
            (0..repeats).for_each(|_| side());
            *least = least.min(start.elapsed().as_secs_f64() * 1e9 / (items * repeats) as f64);
        }
    }
    let [ours, bevy] = least;
    println!("{name:<48}{ours:>8.2}{bevy:>8.2}{:>8.2}", bevy / ours);
}

/// Against a loop that stores each of Bevy's samples, on rand's fastest generator.
fn compare_fills(
    name: &str,
    mut ours: impl FnMut(&mut Keyed),
    bevy: impl Fn(&mut SmallRng) -> Vec3,
) {
    let (mut keyed, mut small) = (Keyed::new(1, 2, 3), SmallRng::seed_from_u64(1));
    let mut out = vec![Vec3::ZERO; FILL];
    let mut theirs = || black_box(&mut out).fill_with(|| bevy(&mut small));
    compare(name, [FILL, 8, ROUNDS], [&mut || ours(&mut keyed), &mut theirs]);
}

fn boxes() -> Result<(), Failure> {
    let ours = black_box(Cuboid::new(1.0, 2.0, 3.0)?);
    let theirs = black_box(bevy_shape::Cuboid::new(2.0, 4.0, 6.0));
    let mut out = vec![Vector3::ZERO; FILL];
    for &level in simd::Level::ALL.iter().filter(|level| level.is_available()) {
        simd::set_cap(Some(level));
        let fill = |rng: &mut Keyed| ours.fill(rng, black_box(&mut out));
        compare_fills(&format!("box, {level}"), fill, |rng| theirs.sample_interior(rng));
    }
    simd::set_cap(None);
    Ok(())
}

/// Rough ground, of `side` by `side` cells with two triangles each.
fn terrain(side: u32) -> Result<(Vec<Point3>, Vec<u32>), Failure> {
    let (height, mut rng, row) = (FloatRange::new(0.0, 3.0)?, Keyed::new(4, 5, 6), side + 1);
    let vertex =
        |at: u32| Point3::new((at % row) as f32, height.sample(&mut rng), (at / row) as f32);
    let cells = (0..side * side).map(|cell| cell + cell / side);
    let indices = cells.flat_map(|at| [at, at + row, at + 1, at + 1, at + row, at + row + 1]);
    Ok(((0..row * row).map(vertex).collect(), indices.collect()))
}

fn meshes(side: u32) -> Result<(), Failure> {
    let (vertices, indices) = terrain(side)?;
    let triangles = Triangles::new(&vertices, Indices::U32(&indices))?;
    let count = triangles.count();
    let build_theirs = || {
        let corner = |index: u32| Vec3::from_array(vertices[index as usize].to_array());
        let each = indices.as_chunks().0.iter();
        UniformMeshSampler::try_new(each.map(|it| Triangle3d { vertices: it.map(corner) }))
    };
    let mut table = vec![0; count];
    compare(
        &format!("{count} triangles, set-up for each"),
        [count, 1, 5],
        [&mut || _ = black_box(Mesh::new(triangles, &mut table)), &mut || {
            _ = black_box(build_theirs())
        }],
    );

    let (ours, theirs) = (Mesh::new(triangles, &mut table)?, build_theirs()?);
    let (mut points, mut normals) = (vec![Point3::default(); FILL], vec![Direction3::X; FILL]);
    for &level in simd::Level::ALL.iter().filter(|level| level.is_available()) {
        simd::set_cap(Some(level));
        let fill = |rng: &mut Keyed| ours.fill(rng, black_box(&mut points));
        compare_fills(&format!("{count} triangles, {level}"), fill, |rng| theirs.sample(rng));
    }
    simd::set_cap(None);
    compare_fills(
        &format!("{count} triangles, ours with normals"),
        |rng| _ = ours.fill_with_normals(rng, black_box(&mut points), black_box(&mut normals)),
        |rng| theirs.sample(rng),
    );
    Ok(())
}

fn main() -> Result<(), Failure> {
    println!("{:<48}{:>8}{:>8}{:>8}", "ns for each", "ours", "Bevy", "ratio");
    boxes()?;
    [7, 100, 708].into_iter().try_for_each(meshes)
}
