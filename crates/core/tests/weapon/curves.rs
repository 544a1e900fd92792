//! Heat curves, and the errors of bad ones.

use super::support::*;
use scattershot::rand_core::Rng;
use scattershot::weapon::{HeatCurve, Settings, Weapon};
use scattershot::{Cause, Keyed, Spread};

fn value_at(keys: &[[f32; 2]], heat: f64) -> f64 {
    let keys: Vec<_> = keys.iter().map(|key| key.map(f64::from)).collect();
    let heat = heat.clamp(keys[0][0], keys[keys.len() - 1][0]);
    match keys.windows(2).find(|pair| heat <= pair[1][0]) {
        Some(&[[start, from], [end, to]]) => from + (to - from) * (heat - start) / (end - start),
        _ => keys[0][1],
    }
}

/// Up to eight keys, among them flats and zeros.
fn random_keys(rng: &mut Keyed) -> Vec<[f32; 2]> {
    let heats: Vec<_> =
        (0..8).filter(|&step| step == 3 || rng.next_u32().is_multiple_of(2)).collect();
    let key = |step| [step as f32 / 7.0, pick(rng, &[0.0, 0.1, 0.5, 0.5, 0.5, 1.0])];
    heats.into_iter().map(key).collect()
}

#[test]
fn scale_and_heat_per_shot_are_straight_between_keys_and_flat_outside() {
    for number in 0..200 {
        let keys = random_keys(&mut Keyed::new(1, 2, number));
        let gun: Weapon = build(|s| {
            (s.bloom.scale_curve, s.bloom.heat_per_shot_curve) = [HeatCurve::new(&keys); 2].into();
        });
        for heat in (0..=70).map(|step| step as f32 / 70.0) {
            let (mut state, value) = (heated(&gun, heat), value_at(&keys, heat.into()));
            assert_near([value], [gun.read(&state, 0, 1.0).unwrap().pellet_scale]);
            fire(&gun, &mut state, 0, 0);
            let hotter = f64::min(1.0, f64::from(heat) + value);
            assert_near([hotter], [gun.read(&state, 0, 1.0).unwrap().heat]);
        }
    }
}

#[test]
fn cooling_follows_any_curve_of_rates() {
    for number in 0..200 {
        let mut rng = Keyed::new(1, 2, number);
        let (keys, start) = (random_keys(&mut rng), pick(&mut rng, &[1.0, 0.95, 0.6, 0.2]));
        let gun: Weapon = build(|s| s.bloom.cooling_curve = HeatCurve::new(&keys));
        let (state, mut heat) = (heated(&gun, start), f64::from(start));
        assert_eq!(gun.read(&state, 150 * MS, 1.0).unwrap().heat, start);
        for time_ms in 151..5000 {
            let midway = heat - 0.0005 * value_at(&keys, heat);
            heat = f64::max(0.0, heat - 0.001 * value_at(&keys, midway));
            let found = gun.read(&state, time_ms * MS, 1.0).unwrap().heat;
            assert!(
                (f64::from(found) - heat).abs() < 2e-5,
                "{keys:?} at {time_ms}: {found}, {heat}"
            );
        }
    }
}

#[test]
fn a_half_life_halves_the_heat_and_ends_at_zero() {
    let gun: Weapon = build(|s| s.bloom.cool_half_life_us = 100_000);
    let heat_at = |time_us| gun.read(&heated(&gun, 0.8), time_us, 1.0).unwrap().heat;
    assert_eq!([150, 250, 450].map(|ms| heat_at(ms * MS)), [0.8, 0.4, 0.1]);
    assert_eq!([5000 * MS, i64::MAX].map(heat_at), [0.0; 2]);
}

#[track_caller]
fn assert_explained(tune: impl FnOnce(&mut Settings<'_, Spread>), cause: Cause, message: &str) {
    let mut settings = Settings::default();
    tune(&mut settings);
    let error = settings.check().unwrap_err();
    assert_eq!((error.cause(), &*error.to_string()), (cause, message));
    assert_refused(Weapon::new(&settings), error.path(), cause);
}

#[test]
fn a_bad_curve_is_named_with_its_key() {
    let curve = |keys| move |s: &mut Settings<'_>| s.bloom.scale_curve = HeatCurve::new(keys);
    assert_explained(
        curve(&[[0.0, 1.0], [0.5, 2.0], [0.5, 3.0]]),
        Cause::OutOfOrder,
        "`bloom.scale_curve[2]` has a heat of 0.5, which must be above that of the key before, 0.5",
    );
    assert_explained(
        curve(&[[0.0, 1.0], [10.0, 2.0]]),
        Cause::TooLarge,
        "`bloom.scale_curve[1]` has a heat of 10, which must be 0, or from 1e-12 to 1",
    );
    assert_explained(
        curve(&[[0.0, f32::NAN]]),
        Cause::NotANumber,
        "`bloom.scale_curve[0]` has a value of NaN, which must be 0, or from 1e-12 to 1000",
    );
    assert_explained(
        curve(&[[0.0; 2]; 17]),
        Cause::TooLarge,
        "`bloom.scale_curve` has a length of 17, but may have at most 16 entries",
    );
}

#[test]
fn no_setting_is_overridden_in_silence() {
    let curve = HeatCurve::new(&[[0.0, 1.0]]);
    let conflict = |tune: &dyn Fn(&mut Settings<'_>), new: &str, old: &str| {
        let message =
            format!("`bloom.{new}` takes the place of `bloom.{old}`, so set only one of them");
        assert_explained(tune, Cause::Conflict, &message);
    };
    conflict(
        &|s| (s.bloom.scale_curve, s.bloom.max_scale) = (curve, 2.0),
        "scale_curve",
        "max_scale",
    );
    conflict(
        &|s| (s.bloom.cooling_curve, s.bloom.cool_us) = (curve, 1),
        "cooling_curve",
        "cool_us",
    );
    conflict(
        &|s| (s.bloom.cool_half_life_us, s.bloom.cool_us) = (1, 1),
        "cool_half_life_us",
        "cool_us",
    );
    assert_explained(
        |s| s.bloom.shot_term = 4.0,
        Cause::Zero,
        "`bloom.term_half_life_us` is 0, but must be above 0 for `bloom.shot_term` to have any effect",
    );
}
