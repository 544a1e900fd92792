//! Settings outside their limits.

use scattershot::weapon::{MAX_KICKS, MAX_PELLETS, Pattern, Settings, Weapon};
use scattershot::{Angle, Cause, Fan, Vector2};

use super::support::*;

#[track_caller]
fn refused<'a>(tune: impl FnOnce(&mut Settings<'a>), argument: &str, cause: Cause) {
    let mut settings = busy();
    tune(&mut settings);
    assert_refused(Weapon::new(&settings), argument, cause);
}

#[test]
fn each_number_is_checked_and_named() {
    type Set = fn(&mut Settings, f32);
    let numbers: [(&str, f32, Set); 5] = [
        ("bloom.min_scale", 1000.0, |s, value| s.bloom.min_scale = value),
        ("bloom.max_scale", 1000.0, |s, value| s.bloom.max_scale = value),
        ("bloom.heat_per_shot", 1.0, |s, value| s.bloom.heat_per_shot = value),
        ("bloom.exact_max_multiplier", 1000.0, |s, value| s.bloom.exact_max_multiplier = value),
        ("recoil.limit", std::f32::consts::PI, |s, value| s.recoil.limit = value),
    ];
    for (argument, max, set) in numbers {
        refused(|s| set(s, f32::NAN), argument, Cause::NotANumber);
        refused(|s| set(s, f32::INFINITY), argument, Cause::Infinite);
        refused(|s| set(s, -0.5), argument, Cause::Negative);
        refused(|s| set(s, max.next_up()), argument, Cause::TooLarge);
    }
    refused(|s| s.bloom.min_scale = 3.5, "bloom.max_scale", Cause::OutOfOrder);
    refused(|s| s.bloom.heat_per_shot = 1e-13, "bloom.heat_per_shot", Cause::TooSmall);
    refused(|s| s.recoil.limit = 0.0, "recoil.limit", Cause::Zero);
    refused(|s| s.pellets.count = 0, "pellets.count", Cause::Zero);
    refused(|s| s.pellets.count = MAX_PELLETS as u32 + 1, "pellets.count", Cause::TooLarge);
}

#[test]
fn the_lists_are_checked() {
    let table = |entries: &[Vector2], centre, cause| {
        let mut settings = busy();
        settings.pellet_table = entries;
        settings.pellets.count = 3;
        (settings.pellets.pattern, settings.pellets.centre) = (Pattern::Table, centre);
        assert_refused(Weapon::new(&settings), "pellet_table", cause);
    };
    for (value, cause) in [
        (f32::NAN, Cause::NotANumber),
        (f32::NEG_INFINITY, Cause::Infinite),
        (-3.2, Cause::TooLarge),
    ] {
        let list = [KICKS[0], KICKS[1], Vector2::new(0.0, value)];
        refused(|s| s.kicks = &list, "kicks", cause);
        table(&list, false, cause);
    }
    let long = [Vector2::ZERO; MAX_PELLETS + 1];
    refused(|s| s.kicks = &long[..=MAX_KICKS], "kicks", Cause::TooLarge);
    table(&long, false, Cause::TooLarge);
    table(&[], false, Cause::LengthMismatch);
    table(&KICKS, true, Cause::LengthMismatch);
}

#[test]
fn degrees_taken_for_radians_are_refused_in_2d() {
    let kicks = [Angle::from_radians(20.0)];
    let mut settings = Settings::<Fan>::default();
    settings.kicks = &kicks;
    assert_refused(Weapon::new(&settings), "kicks", Cause::TooLarge);
}
