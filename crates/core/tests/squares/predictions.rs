//! Chances, radii, inverses and sizing.

use scattershot::{
    Aim, Angle, Cause, Direction3, Error, EvenSampler, Fan, FloatRange, Keyed, Sampler, Spread,
    Vector2,
};

use super::{LAWS, Law, rng};

const SCALES: [[f32; 2]; 6] =
    [[1.0, 1.0], [1.0, 0.4], [0.01, 1.0], [1.0, 1e-9], [1.0, 0.0], [0.0, 1.0]];

#[track_caller]
fn assert_near(found: f32, exact: f64, bound: f64) {
    assert!((f64::from(found) - exact).abs() <= bound, "{found}, for {exact}");
}

fn between(low: f32, high: f32, rng: &mut Keyed) -> f32 {
    FloatRange::new(low, high).unwrap().sample(rng)
}

/// By thin strips along the longer axis.
fn in_disc(law: Law, scale: [f32; 2], centre: [f32; 2], radius: f32) -> f64 {
    const STRIPS: u32 = 20_000;
    let long = usize::from(scale[0] < scale[1]);
    let [length, width, along, across] =
        [scale[long], scale[1 - long], centre[long], centre[1 - long]].map(f64::from);
    let side = |strip: u32| f64::from(2 * strip) / f64::from(STRIPS) - 1.0;
    let hits = |strip: u32| {
        let aside = side(strip).midpoint(side(strip + 1)) * width - across;
        let half = (f64::from(radius).powi(2) - aside * aside).max(0.0).sqrt();
        let share = law.cdf((along + half) / length) - law.cdf((along - half) / length);
        share * (law.cdf(side(strip + 1)) - law.cdf(side(strip)))
    };
    (0..STRIPS).map(hits).sum()
}

fn cases() -> impl Iterator<Item = (Law, [f32; 2], Spread)> {
    LAWS.into_iter().flat_map(|law| SCALES.map(|scale| (law, scale, law.build(scale))))
}

#[test]
fn a_discs_chance_is_the_sum_of_its_strips() -> Result<(), Error> {
    let mut rng = rng();
    for (law, scale, spread) in cases() {
        for _ in 0..25 {
            let centre = [(); 2].map(|()| between(-1.2, 1.2, &mut rng));
            let radius = between(0.0, 1.5, &mut rng);
            let chance = spread.hit_disc(centre.into(), radius)?;
            assert_near(chance, in_disc(law, scale, centre, radius), 2e-6);
        }
        assert_eq!(spread.hit_disc(Vector2::new(0.1, -0.2), 2.0)?, 1.0);
        assert_eq!(spread.hit_disc(Vector2::new(3.0, 3.0), 2.0)?, 0.0);
    }
    Ok(())
}

#[test]
fn a_huge_disc_is_a_wall() -> Result<(), Error> {
    for (law, size) in LAWS.into_iter().flat_map(|law| [(law, 1.0), (law, 2e-12)]) {
        let spread = law.build([size, 0.5 * size]);
        for centre in [[1e30, 0.0], [0.0, -1e30], [-3.0 * 2_f32.powi(90), 4.0 * 2_f32.powi(90)]] {
            let radius = f64::from(centre[0]).hypot(centre[1].into()) as f32;
            assert_near(spread.hit_disc(centre.into(), radius)?, 0.5, 1e-6);
        }
    }
    Ok(())
}

#[test]
fn a_rectangles_chance_is_a_product() -> Result<(), Error> {
    let (low, high) = (Vector2::new(-0.25, 0.125), Vector2::new(2.0, 0.375));
    for law in LAWS {
        let sideways = 1.0 - law.cdf(-0.25);
        let upright = law.cdf(0.75) - law.cdf(0.25);
        assert_near(law.build([1.0, 0.5]).hit_rect(low, high)?, sideways * upright, 1e-7);
        assert_eq!(law.build([1.0, 0.0]).hit_rect(low, high)?, 0.0);
        assert_near(
            law.build([1.0, 0.0]).hit_rect(Vector2::new(-0.25, 0.0), high)?,
            sideways,
            1e-7,
        );
        assert_eq!(law.build([0.0; 2]).hit_disc(Vector2::new(3.0, 4.0), 5.0)?, 1.0);
    }
    Ok(())
}

#[test]
fn a_radius_holds_its_share_and_sizes_a_spread() -> Result<(), Error> {
    for (law, scale, spread) in cases() {
        for share in [0.001, 0.5, 0.8, 0.95, 0.9999, 1.0] {
            let radius = spread.radius(share)?;
            assert_near(share, in_disc(law, scale, [0.0; 2], radius), 2e-6);
            let sized = spread.with_share_in_radius(share, 3.0, 2.0)?;
            assert_near(sized.radius(share)?, 1.5, 1e-6);
            let bell = Spread::capped(1.0, 1.0, 3.0)?.matching(&spread, share)?;
            assert_near(bell.radius(share)?, radius.into(), 1e-6);
        }
        assert_near(spread.radius(1.0)?, f64::from(scale[0]).hypot(scale[1].into()), 2e-7);
    }
    Ok(())
}

#[test]
fn an_angle_is_to_the_middle_of_a_side() -> Result<(), Error> {
    let angle = Angle::from_degrees(45.0);
    for spread in LAWS.map(|law| law.build([4.0, 1.0])) {
        for sized in [spread.with_half_angle(angle)?, spread.with_full_angle(angle * 2.0)?] {
            assert_near(sized.scale().x, 1.0, 1e-6);
            assert_near(sized.scale().y, 0.25, 1e-6);
        }
        assert_eq!(spread.with_sigma_angle(angle).unwrap_err().cause(), Cause::WrongProfile);
    }
    Ok(())
}

/// The factor gives the chance and no larger one on a grid does; or none on the grid does.
#[track_caller]
fn assert_largest(found: Result<f32, Error>, wanted: f32, chance: impl Fn(f32) -> f32) -> bool {
    let mut grid = (-40..80).map(|step| 1.1_f32.powi(step));
    let factor = found.inspect_err(|error| assert_eq!(error.cause(), Cause::Unreachable));
    assert!(factor.is_err() || factor.is_ok_and(|factor| chance(factor) >= wanted));
    let beyond = factor.unwrap_or(0.0) * 1.0001;
    assert!(grid.all(|other| other <= beyond || chance(other) < wanted), "{factor:?}");
    factor.is_ok()
}

#[test]
fn an_inverse_is_the_largest_factor_that_will_do() {
    let (mut rng, mut reached) = (rng(), 0);
    for (_, _, spread) in cases() {
        for _ in 0..6 {
            let centre = Vector2::from([(); 2].map(|()| between(-1.0, 1.0, &mut rng)));
            let (radius, wanted) = (between(0.2, 1.0, &mut rng), between(0.001, 0.2, &mut rng));
            let (corner, at) = (Vector2::new(radius, radius), |it| spread.scaled(it).unwrap());
            let (low, high) = (centre - corner, centre + corner);
            let for_disc = spread.max_factor_for_disc(centre, radius, wanted);
            let for_rect = spread.max_factor_for_rect(low, high, wanted);
            assert_largest(for_rect, wanted, |it| at(it).hit_rect(low, high).unwrap());
            let disc_chance = |it| at(it).hit_disc(centre, radius).unwrap();
            reached += u32::from(assert_largest(for_disc, wanted, disc_chance));
        }
    }
    assert!((20..70).contains(&reached), "{reached} of 72");
}

#[test]
fn a_spheres_chance_is_the_share_of_rays_that_hit() -> Result<(), Error> {
    let (aim, mut rng, mut rays) = (Aim::default(), rng(), vec![Direction3::X; 50_000]);
    for (_, _, spread) in cases() {
        spread.shots(&aim).fill_even(&mut rng, &mut rays);
        for _ in 0..12 {
            let [x, y, z] = [(); 3].map(|()| between(-1.0, 1.0, &mut rng));
            let centre = aim.right() * x + aim.up() * y + aim.forward() * (z + 0.7);
            let radius = between(0.1, 0.99, &mut rng) * centre.length();
            let tangent = (centre.dot(centre) - radius * radius).sqrt();
            let hits = rays.iter().filter(|&&ray| centre.dot(ray.into()) >= tangent).count();
            let share = hits as f64 / rays.len() as f64;
            assert_near(spread.hit_sphere(&aim, centre, radius)?, share, 5e-4);
        }
        assert_eq!(spread.hit_sphere(&aim, aim.up() * 1.0, 2.0)?, 1.0);
        assert_eq!(spread.hit_sphere(&aim, aim.forward() * -3.0, 2.0)?, 0.0);
    }
    Ok(())
}

#[test]
fn a_triangular_fan_is_predicted_and_sized() -> Result<(), Error> {
    let radians = Angle::from_radians;
    let fan = Fan::triangular(radians(0.5))?;
    let (from, to) = (radians(0.1), radians(0.3));
    let exact = Law::Triangular.cdf(0.6) - Law::Triangular.cdf(0.2);
    assert_near(fan.hit_interval(from, to)?, exact, 1e-7);
    assert_near(fan.half_angle(0.75)?.radians(), 0.25, 1e-7);
    assert_eq!(fan.half_angle(1.0)?, radians(0.5));
    assert_near(fan.with_share_in_half_angle(0.75, radians(1.0))?.scale().radians(), 2.0, 1e-6);

    // The chance is at its highest, 0.25, for a half angle of 0.4.
    let chance = |factor| fan.scaled(factor).map_or(0.0, |it| it.hit_interval(from, to).unwrap());
    assert!(assert_largest(fan.max_factor_for_interval(from, to, 0.2499), 0.2499, chance));
    assert!(!assert_largest(fan.max_factor_for_interval(from, to, 0.2501), 0.2501, chance));
    Ok(())
}
