use scattershot::*;

use super::{PROFILES, aim, ray_hits, set, share, world};

/// `SCT_ROUNDS=30` makes it longer.
#[test]
fn the_chance_is_that_of_ray_casts() -> Result<(), Error> {
    let rounds = std::env::var("SCT_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let (aim, mut rng, unit) = (aim(), Keyed::new(1, 0, 0), FloatRange::new(0.0, 1.0)?);
    let (mut worst, mut partial, mut all) = (0.0_f64, 0, 0);
    for (profile, size) in PROFILES.iter().flat_map(|it| [0.002, 0.3, 5.0].map(|size| (it, size))) {
        for shape in [[1.0, 1.0], [1.0, 0.6], [0.13, 1.0], [1.0, 0.003], [0.0, 1.0]] {
            let spread = profile.build(shape.map(|scale| scale * size));
            let shots = spread.shots(&aim);
            let rays = set(&shots, &mut rng, 200_000);
            for case in 0..4 * rounds {
                // Its edge is near a shot. It may be small, or reach past the muzzle's plane.
                let largest = if case % 2 == 0 { 1.5 } else { 2.0 * size.atan() }.min(1.55);
                let half_angle = largest * unit.sample(&mut rng);
                let near = Cone::hollow(
                    shots.sample(&mut rng).into(),
                    Angle::from_radians((half_angle - 0.3 * size).max(0.0)),
                    Angle::from_radians(half_angle),
                )?;
                let (centre, radius) = (near.sample(&mut rng) * 30.0, 30.0 * half_angle.sin());
                let cast = share(rays.iter().map(|&ray| ray_hits(ray, centre, radius)));
                let error = (f64::from(spread.hit_sphere(&aim, centre, radius)?) - cast).abs();
                assert!(error < 1e-3, "{profile:?} {size} {shape:?} {centre:?} {radius}: {error}");
                worst = worst.max(error);
                (partial, all) = (partial + u32::from(0.02 < cast && cast < 0.98), all + 1);
            }
        }
    }
    println!("the worst of {all} is {worst:.1e}, and {partial} are neither sure nor hopeless");
    assert!(2 * partial > all);
    Ok(())
}

#[test]
fn a_flat_disc_is_wrong_up_close() -> Result<(), Error> {
    let spread = Spread::gaussian(0.5, 0.5)?;
    // The tangent of its half angle is 0.75, and not 0.6.
    let exact = 1.0 - (-0.5 * 1.5 * 1.5_f32).exp();
    assert!((spread.hit_sphere(&aim(), world([0.0, 0.0, 1.0]), 0.6)? - exact).abs() < 1e-5);
    assert!((spread.hit_disc(Vector2::ZERO, 0.6)? - exact).abs() > 0.1);
    Ok(())
}

#[test]
fn behind_is_never_hit_and_inside_always() -> Result<(), Error> {
    for profile in PROFILES {
        for scale in [[0.0, 0.0], [1e-12, 0.0], [0.01, 0.01], [3.0, 1.0], [1e12, 1e12]] {
            let chance =
                |centre, radius| profile.build(scale).hit_sphere(&aim(), world(centre), radius);
            assert_eq!(chance([0.0, 0.0, -5.0], 4.9)?, 0.0);
            assert_eq!(chance([3.0, 1.0, -1.1], 1.0)?, 0.0);
            assert_eq!(chance([0.2, 0.0, -0.5], 1.0)?, 1.0);
            assert_eq!(chance([0.0; 3], 0.0)?, 1.0);
        }
    }
    let exact = |centre| Spread::default().hit_sphere(&aim(), world(centre), 1.0);
    assert_eq!([exact([0.9, 0.0, 50.0])?, exact([1.1, 0.0, 50.0])?], [1.0, 0.0]);
    Ok(())
}

#[test]
fn an_offset_leads_back_to_its_point() -> Result<(), Error> {
    let (spread, mut rng) = (Spread::gaussian(0.5, 0.2)?, Keyed::new(2, 0, 0));
    let left = Aim::new_left_handed(Vector3::new(1.0, 2.0, 3.0), Direction3::Z.into())?;
    for aim in [aim(), left] {
        for distance in [1e-30, 1.0, 1e30] {
            let offset = spread.sample(&mut rng.clone());
            let point = spread.shots(&aim).sample(&mut rng) * distance;
            assert!((aim.offset_of(point)? - offset).length() < 2e-6);
        }
    }
    let tiny = Vector3::new(4e-45, 0.0, 4e-45);
    assert_eq!(Aim::default().offset_of(tiny)?, Vector2::new(1.0, 0.0));
    Ok(())
}

#[test]
fn bad_arguments_are_named() {
    let refusal = |error: Error| (error.argument(), error.cause());
    let offset = |point: [f32; 3]| refusal(Aim::default().offset_of(point.into()).unwrap_err());
    for point in [[-1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1e-13, 0.0, 1.0]] {
        assert_eq!(offset(point), ("muzzle_to_point", Cause::Unreachable));
    }
    assert_eq!(offset([0.0; 3]), ("muzzle_to_point", Cause::Zero));
    assert_eq!(offset([1.0, f32::NAN, 0.0]), ("muzzle_to_point", Cause::NotANumber));

    let chance = |x, radius| {
        refusal(
            Spread::default().hit_sphere(&aim(), Vector3::new(x, 0.0, 0.0), radius).unwrap_err(),
        )
    };
    assert_eq!(chance(f32::INFINITY, 1.0), ("muzzle_to_centre", Cause::Infinite));
    assert_eq!(chance(1.0, -1.0), ("radius", Cause::Negative));
}
