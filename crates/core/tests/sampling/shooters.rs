//! A whole shot is the four calls that it stands for, singly and for many shooters at once.

use scattershot::rand_core::Rng;
use scattershot::*;

/// Mostly of ordinary size, and now and then any bits at all.
fn number(rng: &mut Keyed) -> f32 {
    let word = rng.next_u64();
    match word % 300 {
        0 => f32::from_bits((word >> 32) as u32),
        1 => f32::from_bits((word >> 32) as u32 & 0x8000_ffff),
        2..20 => 0.0,
        _ => (word >> 40) as f32 / 65536.0 - 128.0,
    }
}

fn key(rng: &mut Keyed) -> (ShotKey, Keyed) {
    let [match_seed, shooter, shot_number] = [(); 3].map(|()| rng.next_u64());
    (ShotKey { match_seed, shooter, shot_number }, Keyed::new(match_seed, shooter, shot_number))
}

fn bits<const N: usize>(shot: Result<impl Into<[f32; N]>, Error>) -> Result<[u32; N], Cause> {
    shot.map(|shot| shot.into().map(f32::to_bits)).map_err(|error| error.cause())
}

#[test]
fn in_3d() {
    let (spread, mut rng) = (Spread::capped(0.02, 0.03, 3.0).unwrap(), Keyed::new(12, 0, 0));
    let case = |index: usize| {
        let [from, to, up] = [(); 3].map(|()| [(); 3].map(|()| number(&mut rng)));
        let (from, to, up) = (Point3::from(from), Point3::from(to), Vector3::from(up));
        let ((key, mut stream), factor) = (key(&mut rng), number(&mut rng).abs());
        let hand = [Handedness::Left, Handedness::Right][index % 2];
        let (shooter, aim) = match index % 3 {
            0 => (Shooter3::at(key, from, to), Aim::between(from, to, up, hand)),
            1 => (
                Shooter3::at(key, from.to_f64(), to.to_f64()),
                Aim::between(from.to_f64(), to.to_f64(), up, hand),
            ),
            _ => (
                Shooter3::along(key, to - from),
                Direction3::new(to - from).and_then(|it| Aim::along(it, up, hand)),
            ),
        };
        let expected =
            aim.and_then(|aim| Ok(spread.scaled(factor)?.shots(&aim).sample(&mut stream)));
        (shooter.with_up(up, hand).with_factor(factor), bits(expected))
    };
    let (shooters, expected): (Vec<_>, Vec<_>) = (0..50_003).map(case).unzip();
    assert!(expected.iter().filter(|shot| shot.is_err()).count() > 50);

    let check = |shooters: &[Shooter3]| {
        assert!(shooters.iter().map(|&one| bits(spread.shoot(one))).eq(expected.iter().copied()));
        assert!(spread.shoot_each(shooters.iter().copied()).map(bits).eq(expected.iter().copied()));
    };
    check(&shooters);
    #[cfg(target_arch = "x86_64")]
    crate::support::float_modes::MODES
        .into_iter()
        .for_each(|mode| crate::support::float_modes::in_mode(mode, &*shooters, check));
    let backward = spread.shoot_each(shooters.iter().rev().copied());
    assert!(backward.map(bits).eq(expected.iter().rev().copied()));
}

#[test]
fn in_2d() {
    let (fan, mut rng) = (Fan::gaussian(Angle::from_mrad(25.0)).unwrap(), Keyed::new(12, 1, 0));
    let case = |_| {
        let [from, to] = [(); 2].map(|()| Point2::from([(); 2].map(|()| number(&mut rng))));
        let ((key, mut stream), factor) = (key(&mut rng), number(&mut rng).abs());
        let aim = Direction2::between(from, to);
        let expected = aim.and_then(|aim| Ok(fan.scaled(factor)?.shots(aim).sample(&mut stream)));
        (Shooter2::at(key, from, to).with_factor(factor), bits(expected))
    };
    let (shooters, expected): (Vec<_>, Vec<_>) = (0..50_003).map(case).unzip();
    assert!(expected.iter().filter(|shot| shot.is_err()).count() > 50);
    assert!(shooters.iter().map(|&one| bits(fan.shoot(one))).eq(expected.iter().copied()));
    assert!(fan.shoot_each(shooters).map(bits).eq(expected));
    assert_eq!(fan.shoot_each([]).count(), 0);
}

/// Whole registers of small worlds and of aims along the hint for up, with empty slots among them.
#[test]
fn a_match_in_any_scene_has_the_bits_of_the_four_calls() {
    let (spread, mut rng) = (Spread::gaussian(0.02, 0.03).unwrap(), Keyed::new(12, 2, 0));
    for (reach, moving_axes) in [(1e-3, 0b111), (0.5, 0b011), (100.0, 0b010), (1e10, 0b100)] {
        let case = |shooter: u64| {
            let is_empty = rng.next_u64() % 10 == 0;
            let mut any = || if is_empty { 0.0 } else { number(&mut rng) / 128.0 * reach };
            let from = [any(), any(), any()];
            let to = [0, 1, 2].map(|at| if moving_axes >> at & 1 == 1 { any() } else { from[at] });
            let (from, to) = (Point3::from(from), Point3::from(to));
            // Now and then another match's shooter is among them.
            let key =
                ShotKey { match_seed: u64::from(shooter % 50 == 49), shooter, shot_number: 3 };
            let expected = Aim::between(from, to, Direction3::Y.into(), Handedness::Right)
                .map(|aim| spread.shots(&aim).sample(&mut Keyed::new(key.match_seed, shooter, 3)));
            (Shooter3::at(key, from, to), bits(expected))
        };
        let (shooters, expected): (Vec<_>, Vec<_>) = (0..2003).map(case).unzip();
        assert!(shooters.iter().map(|&one| bits(spread.shoot(one))).eq(expected.iter().copied()));
        assert!(spread.shoot_each(shooters).map(bits).eq(expected));
    }
}

#[test]
fn a_shooter_starts_right_handed_with_y_up_and_a_factor_of_one() -> Result<(), Error> {
    let (spread, forward) = (Spread::gaussian(0.02, 0.03)?, Vector3::new(2.0, -3.0, 6.0));
    let aim = Aim::new(forward, Direction3::Y.into())?;
    let expected = spread.shots(&aim).sample(&mut Keyed::new(0, 0, 0));
    assert_eq!(spread.shoot(Shooter3::along(ShotKey::default(), forward))?, expected);
    Ok(())
}
