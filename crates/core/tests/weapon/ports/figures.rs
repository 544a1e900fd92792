//! The figures that each recipe's rule gives, worked out apart from the references.

use super::player::{Player, assert_figure, assert_figures, mrad};
use super::recipes;
use crate::support::statistics::share;
use crate::weapon::support::{file, offset};
use scattershot::Fan;
use scattershot::weapon::{Reading, Weapon};

fn width_degrees(reading: &Reading<Fan>) -> f32 {
    2.0 * reading.spread.scale().degrees()
}

#[test]
fn the_tactical_rifle_has_its_pattern_and_recovers_more_slowly_late_in_a_spray() {
    let rifle = recipes::tactical_rifle();
    let spray = Player::new(&rifle).spray(30);
    assert_figure(mrad(&spray[14]), 19.9);
    for (reading, [x, y], error) in [
        (spray[4], [1.4, 101.6], 16.08),
        (spray[9], [-69.7, 144.4], 19.55),
        (spray[29], [84.8, 116.6], 19.95),
        (Player::new(&rifle).set("run", 1.0).spray(11)[10], [-43.0, 151.0], 194.75),
        (Player::new(&rifle).tap(10, 200)[9], [4.3, 24.5], 9.54),
    ] {
        let recoil = reading.recoil * 1000.0;
        assert!((recoil.x - x).hypot(recoil.y - y) < 3.0, "{recoil:?} is not {x}, {y}");
        assert_figure(mrad(&reading), error);
        assert_figure(reading.pellet_spread.scale().x, 0.0006);
    }
}

#[test]
fn the_tactical_rifle_has_a_floor_in_the_air_and_a_landing_adds_to_it() {
    let rifle = recipes::tactical_rifle();
    let mut player = Player::new(&rifle);
    assert_figure(mrad(&player.set("air", 1.0).read()), 6.41 + 140.76);
    assert_figure(mrad(&player.wait(700).read()), 6.41 + 140.76);
    assert_figure(mrad(&player.set("air", 0.0).event("land").read()), 6.41 + 213.76);
    assert_figure(mrad(&player.wait(368).read()), 6.41 + 21.376);
    assert_figure(mrad(&player.set("crouch", 1.0).wait(305).read()), 4.81 + 2.1376);
}

#[test]
fn the_heat_rifle_opens_after_six_shots() {
    let spray = Player::new(&recipes::heat_rifle()).spray(11);
    let degrees = spray[6..].iter().map(|reading| mrad(reading) / mrad(&spray[0]) * 2.5);
    assert_figures(degrees, [3.375, 4.193, 5.922, 7.911, 10.0]);
}

#[test]
fn the_tank_opens_at_once_and_closes_slowly() {
    let tank = recipes::tank();
    let scale = |player: &Player| mrad(&player.read()) / 1.8;
    let mut player = Player::new(&tank);
    assert_figure(scale(player.set("turret", 1.0)), 5.37);
    assert_figure(mrad(&player.clone().after(1)) / 1.8, 6.70);
    assert_figure(scale(player.wait(1000).set("turret", 0.0).wait(2000)), 3.45);
    assert_figure(scale(player.wait(6000)), 1.0);
}

#[test]
fn the_machine_gun_has_46_percent_within_half_its_spread() {
    let gun = recipes::machine_gun();
    for (shots_before, spread) in [(0, 0.02), (10, 0.05)] {
        let is_within_half = |mut player: Player| {
            player.spray(shots_before);
            let [x, y] = offset(gun.pellet(&player.wait(100).fire(), 0).unwrap());
            x.hypot(y) < spread / 2.0
        };
        let shots: Vec<_> = Player::crowd(&gun, 4000).map(is_within_half).collect();
        share(shots.clone(), 0.4647).assert_accepts("the game's Gaussian");
        share(shots, 0.25).assert_rejects("a uniform disc");
    }
}

#[test]
fn the_top_down_machine_gun_is_4_to_25_degrees_wide_in_both_hands() {
    let gun = recipes::top_down_machine_gun();
    let widths = |hands| Player::new(&gun).set("both_hands", hands).spray(8);
    assert_figures(widths(0.0).iter().map(width_degrees), [24., 28., 32., 36., 40., 44., 45., 45.]);
    assert_figures(widths(1.0).iter().map(width_degrees), [4., 8., 12., 16., 20., 24., 25., 25.]);
}

#[test]
fn a_gun_can_tighten_under_fire() {
    let gun = file(
        r#""dimensions": 2, "rate": "600 rpm", "spread": { "uniform": { "full_angle": "10 deg" } },
        "bloom": { "scale_curve": [[0, 1], [1, 0.2]], "heat_per_shot": "25%" }"#,
    );
    let spray = Player::new(&gun).spray(6);
    assert_figures(spray.iter().map(width_degrees), [10.0, 8.0, 6.0, 4.0, 2.0, 2.0]);
}

#[test]
fn a_stance_widens_a_perfect_gun_and_narrows_it_only_as_far_as_zero() {
    let gun = file(
        r#""dimensions": 2, "modifiers": {
            "run": { "plus": { "spread": "3 deg" } }, "braced": { "plus": { "spread": "-5 deg" } }
        }"#,
    );
    let mut player = Player::new(&gun);
    assert_figure(width_degrees(&player.set("run", 1.0).read()), 6.0);
    assert_eq!(width_degrees(&player.set("braced", 1.0).read()), 0.0);
}

#[test]
fn heat_can_fall_in_proportion_and_then_steadily() {
    let gun: Weapon = file(
        r#""spread": "95% within 1 deg",
        "bloom": { "max_scale": 2, "cooling_curve": [[0.5, 0.5], [1, 1]], "cool_delay": 0 },
        "events": { "hot": { "heat": "100%" }, "warm": { "heat": "14.9%" } }"#,
    );
    let after_300_ms = |event| Player::new(&gun).event(event).wait(300).read().heat;
    assert_figure(after_300_ms("hot"), 0.741);
    assert_eq!(after_300_ms("warm"), 0.0);
}

#[test]
fn a_limit_on_length_keeps_the_direction() {
    let gun: Weapon = file(
        r#""rate": "600 rpm", "kicks": [["3 mrad", "16 mrad"]],
        "recoil": { "length_limit": "150 mrad" }"#,
    );
    let recoil = Player::new(&gun).after(30).recoil;
    assert_figures([recoil.x, recoil.x.hypot(recoil.y)], [0.0276, 0.15]);
}
