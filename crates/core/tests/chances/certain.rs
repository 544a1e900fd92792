use scattershot::*;

use super::{PROFILES, aim, alike, hole, ray_hits, share, world};
use crate::support::statistics::{kolmogorov_smirnov, normal_cdf, uniform_cells};

fn keys(count: u64) -> impl Iterator<Item = ShotKey> {
    (0..count).map(|shot_number| ShotKey { match_seed: 1, shooter: 2, shot_number })
}

/// The roll says miss, at 95%: sigma 5.1 mrad, and a box 0.6 m by 1.8 at 30 m.
#[test]
fn a_rolled_miss_is_a_near_one() -> Result<(), Error> {
    let (rifle, corner) = (Spread::gaussian(0.0051, 0.0051)?, Vector2::new(0.3, 0.9) / 30.0);
    assert!((rifle.hit_rect(-corner, corner)? - 0.95).abs() < 0.001);
    let gap = |shot| (30.0 * hole(shot)[0].abs() - 0.3).max(30.0 * hole(shot)[1].abs() - 0.9);
    let miss = |key| rifle.certain_shot_for_rect(key, &aim(), -corner, corner, false);
    let mut gaps = keys(20_000).map(|key| miss(key).map(gap)).collect::<Result<Vec<_>, _>>()?;
    gaps.sort_by(f64::total_cmp);
    assert!(gaps[0] > 0.0 && (gaps[10_000] - 0.043).abs() < 0.002, "{}", gaps[10_000]);

    let tail = |gap: f64| 1.0 - normal_cdf(-(0.3 + gap) / 0.153) / normal_cdf(-0.3 / 0.153);
    kolmogorov_smirnov(gaps, tail).assert_accepts("misses");
    let ring =
        Cone::hollow(aim().forward().into(), Angle::from_mrad(10.0), Angle::from_mrad(15.0))?;
    let rings = keys(20_000)
        .map(|key| gap(ring.sample(&mut Keyed::new(1, 2, key.shot_number))))
        .filter(|gap| *gap > 0.0);
    kolmogorov_smirnov(rings, tail).assert_rejects("a hollow cone");
    Ok(())
}

/// Both have a chance below 1e-5, so the search finds them.
#[test]
fn rare_outcomes_follow_the_spread() -> Result<(), Error> {
    let (rifle, aim) = (Spread::gaussian(0.01, 0.02)?, aim());
    let between = |at: f64, [low, high]: [f64; 2]| {
        (normal_cdf(at) - normal_cdf(low)) / (normal_cdf(high) - normal_cdf(low))
    };
    let holes = |low: [f32; 2], high: [f32; 2], hits| {
        let shot = |key| rifle.certain_shot_for_rect(key, &aim, low.into(), high.into(), hits);
        keys(1500).map(|key| shot(key).map(hole)).collect::<Result<Vec<_>, _>>()
    };

    let hits = holes([-0.045, -0.08], [-0.035, -0.06], true)?;
    let shares =
        |[x, y]: [f64; 2]| [between(x / 0.01, [-4.5, -3.5]), between(y / 0.02, [-4.0, -3.0])];
    let hits: Vec<_> = hits.into_iter().map(shares).collect();
    assert!(hits.iter().flatten().all(|share| (0.0..=1.0).contains(share)));
    uniform_cells(&hits, 6).assert_accepts("rare hits");
    let flat = |index: u32| {
        shares([-0.045 + f64::from(index % 40) / 4e3, -0.08 + f64::from(index / 40) / 2e3])
    };
    uniform_cells(&Vec::from_iter((0..1600).map(flat)), 6)
        .assert_rejects("hits all over the target");

    let misses = holes([-0.045, -1.0], [0.047, 1.0], false)?;
    let (left, right) = (normal_cdf(-4.5), normal_cdf(-4.7));
    let tails = |x: f64| if x < 0.0 { normal_cdf(x) } else { left + right - normal_cdf(-x) } / (left + right);
    kolmogorov_smirnov(misses.iter().map(|[x, _]| x / 0.01), tails).assert_accepts("rare misses");
    kolmogorov_smirnov(misses.iter().map(|[_, y]| y / 0.02), normal_cdf)
        .assert_accepts("their heights");
    Ok(())
}

#[test]
fn shots_at_a_sphere_are_the_ordinary_ones_that_agree() -> Result<(), Error> {
    let (aim, centre, mut rng) = (aim(), world([1.5, 0.4, 1.0]), Keyed::new(1, 0, 0));
    let spread = Spread::power(1.0, 0.7, 0.5)?;
    for hits in [true, false] {
        let certain = |key| spread.certain_shot_for_sphere(key, &aim, centre, 1.2, hits);
        let certain = keys(4000).map(certain).collect::<Result<Vec<_>, _>>()?;
        let ordinary = std::iter::repeat_with(|| spread.shots(&aim).sample(&mut rng));
        let agreeing: Vec<_> =
            ordinary.filter(|&shot| ray_hits(shot, centre, 1.2) == hits).take(4000).collect();
        for axis in 0..2 {
            let along = |shots: &[Direction3]| shots.iter().map(|&shot| hole(shot)[axis]).collect();
            alike(along(&certain), along(&agreeing)).assert_accepts("certain shots");
        }
    }
    Ok(())
}

#[test]
fn a_shot_agrees_with_its_roll_whenever_one_can() -> Result<(), Error> {
    let (aim, mut rng, unit) = (aim(), Keyed::new(2, 0, 0), FloatRange::new(0.0, 1.0)?);
    let mut refusals = 0;
    for (profile, size) in PROFILES.iter().flat_map(|it| [0.005, 2.0].map(|size| (it, size))) {
        for shape in [[1.0, 1.0], [1.0, 0.1], [0.0, 1.0], [0.0, 0.0]] {
            let spread = profile.build(shape.map(|scale| scale * size));
            for key in keys(12) {
                let offset = Disc::new(1.2 * size)?.sample(&mut rng);
                let reach = 3.0 * size * unit.sample(&mut rng).powi(3) + 1e-4;
                let (centre, corner) =
                    (world([offset.x, offset.y, 1.0]), Vector2::new(reach, 2.0 * reach));
                let (low, high) = (offset - corner, offset + corner);
                let in_rect = |shot| {
                    (0..2).all(|axis| {
                        (f64::from(low.to_array()[axis])..=high.to_array()[axis].into())
                            .contains(&hole(shot)[axis])
                    })
                };
                for hits in [true, false] {
                    let mut check =
                        |shot: Result<_, Error>, chance: f32, is_hit: &dyn Fn(_) -> bool| match shot
                        {
                            Ok(shot) => assert_eq!(is_hit(shot), hits),
                            Err(error) => {
                                assert_eq!(error.cause(), Cause::Unreachable);
                                let chance = if hits { chance } else { 1.0 - chance };
                                assert!(chance < 1e-4, "{profile:?} {size} {shape:?}: {chance}");
                                refusals += 1;
                            }
                        };
                    let shot = spread.certain_shot_for_sphere(key, &aim, centre, reach, hits);
                    check(shot, spread.hit_sphere(&aim, centre, reach)?, &|shot| {
                        ray_hits(shot, centre, reach)
                    });
                    let shot = spread.certain_shot_for_rect(key, &aim, low, high, hits);
                    check(shot, spread.hit_rect(low, high)?, &in_rect);
                }
            }
        }
    }
    assert!((200..1152).contains(&refusals), "{refusals}");
    Ok(())
}

#[test]
fn a_speck_can_be_hit_and_the_impossible_is_refused() -> Result<(), Error> {
    let (aim, key, rifle) = (aim(), ShotKey::default(), Spread::gaussian(0.05, 0.05)?);
    for [x, y] in [[2.0, 0.0], [-2.0, 0.0], [0.0, -2.0], [-1.0, 2.0], [0.0, 0.0]] {
        let speck = world([x, y, 10.0]);
        assert!(ray_hits(
            rifle.certain_shot_for_sphere(key, &aim, speck, 1e-4, true)?,
            speck,
            1e-4
        ));
    }
    let cause = |spread: Spread, centre, hits| {
        spread.certain_shot_for_sphere(key, &aim, world(centre), 1.0, hits).unwrap_err().cause()
    };
    assert_eq!(cause(rifle, [0.0, 0.0, -10.0], true), Cause::Unreachable);
    assert_eq!(cause(rifle, [0.0, 0.0, 0.5], false), Cause::Unreachable);
    assert_eq!(
        cause(Spread::capped(0.01, 0.01, 3.0)?, [0.0, 0.0, 30.0], false),
        Cause::Unreachable
    );
    let corner = Vector2::new(1.0, 1.0);
    let backward = rifle.certain_shot_for_rect(key, &aim, corner, -corner, true);
    assert_eq!(backward.unwrap_err().cause(), Cause::OutOfOrder);
    Ok(())
}

/// A roll takes the high half of the key's first word, which is also an ordinary shot's angle.
#[test]
fn the_roll_may_come_from_the_same_key() -> Result<(), Error> {
    let (rifle, corner, roll) =
        (Spread::gaussian(0.01, 0.01)?, Vector2::new(0.1, 0.1), Chance::new(0.5)?);
    let shots = keys(4000).filter(|key| roll.sample(&mut Keyed::new(1, 2, key.shot_number)));
    let shots =
        shots.map(|key| rifle.certain_shot_for_rect(key, &aim(), -corner, corner, true).unwrap());
    assert!((share(shots.map(|shot| hole(shot)[1] > 0.0)) - 0.5).abs() < 0.05);
    Ok(())
}
