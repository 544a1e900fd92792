//! A change of stance acts from its own moment, and never rewrites the past.

use super::player::{Player, assert_figure};
use crate::weapon::support::{MS, build, file, heated};
use scattershot::Spread;
use scattershot::weapon::{Conditions, Disturbance, Weapon};

fn climb(player: &Player) -> f32 {
    player.read().recoil.y.to_degrees()
}

#[test]
fn sights_that_lower_the_limit_stop_further_kicks_and_do_not_pull_the_view_back() {
    for blend in ["", r#""blend": "50 ms","#] {
        let gun = file(&format!(
            r#""rate": "600 rpm", "kicks": [[0, "1.59 deg"]], "recoil": {{ "limit_y": "8 deg" }},
            "modifiers": {{ "sights": {{ {blend} "set": {{ "recoil.limit_y": "3 deg" }} }} }}"#
        ));
        let mut player = Player::new(&gun);
        player.spray(5);
        assert_figure(climb(player.set("sights", 1.0)), 7.95);
        assert_figure(climb(player.wait(100)), 7.95);
        player.spray(3);
        assert_figure(climb(&player), 7.95);
        player.wait(1000).spray(5);
        assert_figure(climb(&player), 3.0);
    }
}

#[test]
fn recoil_only_falls_while_sights_slow_its_recovery() {
    for recovery in ["recover", "recover_half_life"] {
        let gun = file(&format!(
            r#""kicks": [[0, "4 deg"]], "recoil": {{ "recover_delay": 0, "{recovery}": "200 ms" }},
            "modifiers": {{ "sights": {{ "blend": "200 ms", "times": {{ "recoil.{recovery}": 4 }} }} }}"#
        ));
        let mut player = Player::new(&gun);
        _ = player.fire();
        let mut last = climb(player.wait(100));
        assert_figure(climb(player.set("sights", 1.0)), last);
        for _ in 0..30 {
            let now = climb(player.wait(10));
            assert!(0.0 < now && now < last, "{now} follows {last}");
            last = now;
        }
    }
}

#[test]
fn a_jump_that_stops_recovery_brings_no_old_heat_back() {
    let gun: Weapon = file(
        r#""rate": "600 rpm", "spread": "95% within 1 deg",
        "bloom": { "max_scale": 3, "heat_per_shot": "50%", "cooling_curve": [[0, 2]] },
        "modifiers": { "air": { "times": { "bloom.cooling_curve": 0 } } }"#,
    );
    let heat_in_a_jump = |rest_ms| {
        let mut player = Player::new(&gun);
        player.spray(2);
        player.wait(rest_ms).set("air", 1.0).wait(700).read().heat
    };
    assert_eq!([heat_in_a_jump(0), heat_in_a_jump(600_000)], [1.0, 0.0]);
}

#[test]
fn inputs_at_one_time_may_come_in_any_order() {
    for (bloom, setting, amount) in [
        (r#""term_half_life": "3 s""#, "term", "5"),
        (r#""max_size": "9 deg", "cool_half_life": "1 s""#, "floor", r#""2 deg""#),
    ] {
        let widens = format!(r#"{{ "plus": {{ "bloom.{setting}": {amount} }} }}"#);
        let gun: Weapon = file(&format!(
            r#""spread": "95% within 1 deg", "bloom": {{ {bloom} }},
            "modifiers": {{ "turn": {widens}, "drive": {widens} }}"#
        ));
        let mut player = Player::new(&gun);
        let turning = player.set("turn", 1.0).wait(100).read().spread;
        let stops_first = player.clone().set("turn", 0.0).set("drive", 1.0).read().spread;
        let starts_first = player.set("drive", 1.0).set("turn", 0.0).read().spread;
        assert_eq!([stops_first, starts_first], [turning; 2]);
    }
}

#[test]
fn a_change_of_mode_applies_from_the_last_change_and_an_empty_disturbance_is_one() {
    let [slow, quick] =
        [1_000_000, 200_000].map(|us| build::<Spread>(|settings| settings.bloom.cool_us = us));
    let (mut state, time_us) = (heated(&slow, 1.0), (150 + 200) * MS);
    assert_eq!(quick.read(&state, time_us, 1.0).unwrap().heat, 0.0);

    slow.disturb(&mut state, time_us, &Conditions::default(), &Disturbance::default()).unwrap();
    assert_figure(quick.read(&state, time_us, 1.0).unwrap().heat, 0.8);
    assert_figure(quick.read(&state, time_us + 100 * MS, 1.0).unwrap().heat, 0.3);
}
