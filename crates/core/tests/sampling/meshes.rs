//! Weighted choices, and the meshes that are built on them.

use scattershot::{
    Cause, Cuboid, Direction3, Error, FloatRange, Indices, Mesh, Point3, Sampler, Seeded,
    Triangles, WeightedChoice,
};

use super::errors::{needs_finite, refuses};
use super::exact::{cross, dot, length, unit};
use super::extremes::{self, NUMBERS, pairs};
use super::support::{COUNT, Value, draw, edge_words, fit, rng, samples};
use super::wrong::from_uniforms;
use crate::support::levels::at_every_level;
use crate::support::statistics::{Fit, chi_square, share};

/// Area 1 facing +z, a repeated corner, three in a line, and area 9 facing -x.
pub const VERTICES: [[f32; 3]; 6] = [
    [0.0, 0.0, 0.0],
    [2.0, 0.0, 0.0],
    [0.0, 1.0, 0.0],
    [5.0, 0.0, 0.0],
    [5.0, 0.0, 3.0],
    [5.0, 6.0, 0.0],
];
const INDICES: [u32; 12] = [0, 1, 2, 2, 2, 4, 0, 1, 3, 3, 4, 5];

/// These two leak their buffers, so that an expression can own a sampler.
pub fn choice(weights: &[f32]) -> Result<WeightedChoice<'static>, Error> {
    WeightedChoice::new(weights, vec![0; weights.len()].leak())
}

pub fn mesh(vertices: &[[f32; 3]], indices: Indices<'static>) -> Result<Mesh<'static>, Error> {
    let triangles = Triangles::interleaved(vertices.concat().leak(), 3, indices)?;
    Mesh::new(triangles, vec![0; triangles.count()].leak())
}

/// One triangle with corners of the two sizes.
pub fn stretched((a, b): (f32, f32)) -> Result<Mesh<'static>, Error> {
    mesh(&[[a, -b, 0.0], [a.next_up(), b, -a], [-b, a, b]], Indices::Consecutive)
}

/// Each index's exact chance, from where the choice changes within each equal part of the words.
fn exact_chances(choice: &WeightedChoice<'_>, count: usize) -> Vec<f64> {
    let mut chances = vec![0.0; count];
    let start = |part: usize| ((part as u128) << 64).div_ceil(count as u128);
    for part in 0..count {
        let (first, last) = (start(part) as u64, (start(part + 1) - 1) as u64);
        let (mut low, mut high) = (first, last);
        while high - low > 1 {
            let middle = low.midpoint(high);
            *(if choice.map([middle]) == choice.map([first]) { &mut low } else { &mut high }) =
                middle;
        }
        chances[choice.map([first]) as usize] += (high - first) as f64 / 2_f64.powi(64);
        chances[choice.map([last]) as usize] += (last - low) as f64 / 2_f64.powi(64);
    }
    chances
}

#[test]
fn every_chance_is_exact_and_a_weight_of_zero_has_none() -> Result<(), Error> {
    let some = draw(&FloatRange::new(0.0, 1.0)?, 1000);
    let lists = [
        vec![5.0],
        vec![1.0; 7],
        vec![0.0, 1.0, 0.0, 9.0, 0.0],
        vec![f32::MAX, 1e-30, f32::MAX, 0.0],
        vec![1.2e-38, 2.4e-38],
        vec![1e-38, 1e-38, 2e-38],
        vec![0.0, 1e-45, 3e-45],
        some.iter().map(|it| if *it < 0.3 { 0.0 } else { it.powi(20) }).collect(),
        (0..300).map(|it| it as f32).collect(),
        (0..300).rev().map(|it| it as f32).collect(),
        some,
    ];
    for weights in lists {
        let total: f64 = weights.iter().copied().map(f64::from).sum();
        for (chance, weight) in
            exact_chances(&choice(&weights)?, weights.len()).iter().zip(&weights)
        {
            assert!((chance - f64::from(*weight) / total).abs() <= 2_f64.powi(-31));
            assert!(*weight > 0.0 || *chance == 0.0);
        }
    }
    Ok(())
}

#[test]
#[cfg(target_arch = "x86_64")]
fn subnormal_weights_keep_their_shares_in_every_float_mode() {
    crate::support::float_modes::assert_same_in_every_mode([1e-38, 1e-38, 2e-38], |weights| {
        let chances = exact_chances(&choice(&weights).unwrap(), 3);
        assert!(chances.iter().zip([0.25, 0.25, 0.5]).all(|(a, b)| (a - b).abs() < 1e-6));
        chances
    });
}

#[test]
fn choices_follow_their_weights() -> Result<(), Error> {
    let fit_counts = |picks: Vec<u32>| {
        let counts =
            [0, 1, 2, 3].map(|index| picks.iter().filter(|it| **it == index).count() as u64);
        chi_square(&counts, &[0.1, 0.45, 0.05, 0.4])
    };
    fit_counts(draw(&choice(&[2.0, 9.0, 1.0, 8.0])?, COUNT)).assert_accepts("a choice");
    fit_counts(draw(&choice(&[2.0, 9.0, 1.1, 8.0])?, COUNT)).assert_rejects("other weights");
    Ok(())
}

#[test]
fn any_table_gives_indices_in_range() -> Result<(), Error> {
    let choice = WeightedChoice::from_table(&[u64::MAX, 0, 77 << 32 | 5])?;
    assert!(edge_words().all(|word| choice.map([word]) < 3));
    Ok(())
}

/// Each triangle has its share of the first number, and its points fill both evenly.
fn fit_mesh(points: &[[f64; 3]]) -> Fit {
    fit(points, |[x, y, z]| {
        let (start, share, b, c) =
            if x < 4.0 { (0.0, 0.1, x / 2.0, y) } else { (0.1, 0.9, z / 3.0, y / 6.0) };
        [start + share * (b + c).powi(2), b / (b + c)]
    })
}

#[test]
fn a_mesh_is_uniform_over_its_area() -> Result<(), Error> {
    let points = samples(&mesh(&VERTICES, Indices::U32(&INDICES))?);
    fit_mesh(&points).assert_accepts("a mesh");
    share(points.iter().map(|point| point[0] < 4.0), 0.1).assert_accepts("areas 1 and 9");

    let wrong = |small: f64, spread: fn(f64) -> f64| {
        from_uniforms(|[pick, u, v]| {
            let (b, c) = (spread(u) * v, spread(u) * (1.0 - v));
            if pick < small { [2.0 * b, c, 0.0] } else { [5.0, 6.0 * c, 3.0 * b] }
        })
    };
    fit_mesh(&wrong(0.1, f64::sqrt)).assert_accepts("the textbook's method");
    fit_mesh(&wrong(0.5, f64::sqrt)).assert_rejects("triangles chosen alike");
    fit_mesh(&wrong(0.1, |u| u)).assert_rejects("no square root");
    Ok(())
}

#[test]
fn every_layout_gives_the_same_points() -> Result<(), Error> {
    let expected = draw(&mesh(&VERTICES, Indices::U32(&INDICES))?, 100);
    let narrow = INDICES.map(|index| index as u16);
    let points = VERTICES.map(Point3::from);
    let listed = INDICES.map(|index| points[index as usize]);
    let padded = VERTICES.map(|[x, y, z]| [f32::NAN, x, y, z, f32::NAN]).concat();
    for triangles in [
        Triangles::new(&points, Indices::U16(&narrow))?,
        Triangles::new(&listed, Indices::Consecutive)?,
        Triangles::interleaved(&padded[1..], 5, Indices::U32(&INDICES))?,
        Triangles::interleaved(&padded[1..29], 5, Indices::U32(&INDICES))?,
    ] {
        let mut table = [0; 4];
        assert_eq!(draw(&Mesh::new(triangles, &mut table)?, 100), expected);
        let again = Mesh::from_table(triangles, &table)?;
        let on_a_thread =
            std::thread::scope(|jobs| jobs.spawn(|| draw(&again, 100)).join().unwrap());
        assert_eq!(on_a_thread, expected);
    }
    Ok(())
}

#[test]
fn a_surface_point_agrees_with_its_triangle_and_with_fills() -> Result<(), Error> {
    for size in [1e-12, 1.0, 1e12] {
        let mut vertices = Vec::from_iter(
            draw(&Cuboid::new(size, size, size)?, 90).iter().map(|it| it.to_array()),
        );
        vertices[4] = vertices[3];
        let mesh = mesh(&vertices, Indices::Consecutive)?;
        let mut rng = Seeded::new(1);
        let singles = Vec::from_iter((0..1000).map(|_| mesh.surface_point(&mut rng)));
        for single in &singles {
            assert_ne!(single.triangle, 1);
            assert_eq!(single.weights.iter().sum::<f32>(), 1.0);
            let [a, b, c] =
                [0, 1, 2].map(|at| vertices[3 * single.triangle as usize + at].map(f64::from));
            let from_a = |to: [f64; 3]| [0, 1, 2].map(|axis| to[axis] - a[axis]);
            let normal = unit(cross(from_a(b), from_a(c)));
            assert!(length(cross(normal, single.normal.wide())) < 2e-7);
            assert!((dot(normal, single.normal.wide()) - 1.0).abs() < 5e-7);
            for (axis, found) in single.point.wide::<3>().into_iter().enumerate() {
                let blended = dot([a[axis], b[axis], c[axis]], single.weights.map(f64::from));
                assert!((found - blended).abs() < 5e-7 * f64::from(size));
            }
        }
        at_every_level(|_| {
            let (mut points, mut normals) = ([Point3::default(); 1000], [Direction3::X; 1000]);
            let mut twin = Seeded::new(1);
            mesh.fill_with_normals(&mut twin, &mut points, &mut normals).unwrap();
            assert!(
                singles.iter().map(|it| (it.point, it.normal)).eq(points.into_iter().zip(normals))
            );
            assert_eq!(twin, rng);
        });
    }
    Ok(())
}

#[test]
fn extreme_triangles_have_sound_normals_in_every_float_mode() {
    extremes::check(&pairs(&NUMBERS, &NUMBERS), |sizes| {
        let mut normals = [Direction3::X; 20];
        stretched(sizes)?.fill_with_normals(
            &mut rng(),
            &mut [Point3::default(); 20],
            &mut normals,
        )?;
        Ok(normals.into())
    });
}

#[test]
fn triangles_of_any_size_keep_their_shares_or_are_refused() -> Result<(), Error> {
    let first_share = |width: f32, height: f32, noise: f32| {
        let corners =
            |times: f32| [[0.0, 0.0, noise], [width, 0.0, 0.0], [0.0, times * height, 0.0]];
        let mesh = mesh(&[corners(1.0), corners(3.0)].concat(), Indices::Consecutive)?;
        let mut rng = rng();
        Ok(share((0..10_000).map(|_| mesh.surface_point(&mut rng).triangle == 0), 0.25))
    };
    for (width, height, noise) in
        [(3e11, 3e11, 0.0), (1e12, 1e-18, 0.0), (1e-18, 1e-18, 1e-40), (1e-6, 1e-6, 5e-19)]
    {
        first_share(width, height, noise)?.assert_accepts(&format!("{width} by {height}"));
    }
    // Only the larger triangle would keep any area, and then neither.
    for width in [1.0, 1e-18] {
        refuses(first_share(width, 5e-19, 0.0).map(drop), "vertices", Cause::TooSmall);
    }
    refuses(first_share(1e-20, 1e-20, 0.0).map(drop), "triangles", Cause::Zero);
    Ok(())
}

#[test]
fn points_follow_vertices_that_move() -> Result<(), Error> {
    let (mut vertices, mut table) = (VERTICES.map(Point3::from), [0; 2]);
    Mesh::new(Triangles::new(&vertices, Indices::Consecutive)?, &mut table)?;
    vertices.fill(Point3::new(1.0, 2.0, 3.0));
    let collapsed = Mesh::from_table(Triangles::new(&vertices, Indices::Consecutive)?, &table)?;
    let found = collapsed.surface_point(&mut rng());
    assert_eq!((found.point, found.normal), (vertices[0], Direction3::Z));
    Ok(())
}

#[test]
fn a_million_triangles_keep_their_shares() -> Result<(), Error> {
    const TRIANGLES: usize = 1_000_000;
    // Triangle i lies at z = i, and its area is in proportion to i.
    let corners = |z: f32| [[0.0, 0.0, z], [z, 0.0, z], [0.0, 1.0, z]].map(Point3::from);
    let vertices = Vec::from_iter((0..TRIANGLES).flat_map(|index| corners(index as f32)));
    let mut table = vec![0; TRIANGLES];
    let mesh = Mesh::new(Triangles::new(&vertices, Indices::Consecutive)?, &mut table)?;
    fit(&samples(&mesh), |[_, _, z]| [((z + 0.5) / TRIANGLES as f64).powi(2)])
        .assert_accepts("a ramp");
    Ok(())
}

#[test]
fn bad_buffers_are_named_and_change_no_table() -> Result<(), Error> {
    needs_finite("weights", |weight| choice(&[1.0, weight]));
    refuses(choice(&[]), "weights", Cause::Zero);
    refuses(choice(&[0.0, -0.0]), "weights", Cause::Zero);
    refuses(choice(&[1.0, -1e-40]), "weights", Cause::Negative);
    refuses(WeightedChoice::from_table(&[0; 3]), "table", Cause::Zero);

    let (points, mut table) = (VERTICES.map(Point3::from), [7; 2]);
    refuses(WeightedChoice::new(&[1.0; 3], &mut table), "table", Cause::LengthMismatch);
    refuses(WeightedChoice::new(&[1.0, -1.0], &mut table), "weights", Cause::Negative);
    refuses(Triangles::new(&points, Indices::U16(&[0; 4])), "indices", Cause::LengthMismatch);
    refuses(
        Triangles::interleaved(&[0.0; 9], 2, Indices::Consecutive),
        "floats_per_vertex",
        Cause::TooSmall,
    );
    for (indices, argument, cause) in [
        (&[0, 1, 2, 3, 4, 6][..], "indices", Cause::TooLarge),
        (&[0, 1, 2, u32::MAX, 4, 5], "indices", Cause::TooLarge),
        (&[0, 1, 3, 2, 2, 2], "triangles", Cause::Zero),
        (&[0, 1, 2], "table", Cause::LengthMismatch),
    ] {
        refuses(
            Mesh::new(Triangles::new(&points, Indices::U32(indices))?, &mut table),
            argument,
            cause,
        );
    }
    assert_eq!(table, [7; 2]);
    refuses(stretched((1.0, f32::NAN)), "vertices", Cause::NotANumber);
    refuses(stretched((1.0, 2e12)), "vertices", Cause::TooLarge);
    let uneven =
        stretched((1.0, 2.0))?.fill_with_normals(&mut rng(), &mut [], &mut [Direction3::X]);
    refuses(uneven, "normals", Cause::LengthMismatch);
    Ok(())
}
