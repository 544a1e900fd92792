//! Single rules from shipped games, each as a short file. Shots are 100 ms apart.

use super::player::{Player, assert_figure, assert_figures, mrad};
use crate::support::statistics::{Fit, kolmogorov_smirnov, normal_cdf, share};
use crate::weapon::support::file;
use scattershot::weapon::{Scatter, Weapon};
use scattershot::{Aim, Direction3, Fan, Spread, Vector2};

fn automatic<S: Scatter>(keys: &str) -> Weapon<S> {
    file(&format!(r#""rate": "100 ms", {keys}"#))
}

/// The angle above the default aim's horizon.
fn elevation(direction: Direction3) -> f32 {
    direction.dot(Aim::default().up()).asin()
}

/// Where some shots leave the recoil of each of many players.
fn recoils(gun: &Weapon, shots: usize) -> Vec<Vector2> {
    Player::crowd(gun, 10_000).map(|mut player| player.after(shots).recoil).collect()
}

/// Within three standard errors of a Gaussian's, which are the largest here.
#[track_caller]
fn assert_sideways_deviation(recoils: &[Vector2], expected: f32) {
    let count = recoils.len() as f32;
    let found = (recoils.iter().map(|it| it.x * it.x).sum::<f32>() / count).sqrt();
    assert!((found / expected - 1.0).abs() < 3.0 / (2.0 * count).sqrt(), "{found}, {expected}");
}

#[test]
fn stances_are_taken_by_name_and_are_in_the_hash() {
    let stances = |crouched: f32| -> Weapon {
        automatic(&format!(
            r#""spread": {{ "uniform": {{ "radius": "20 mrad" }} }}, "kicks": [[0, "10 mrad"]],
            "modifiers": {{
                "crouch": {{ "times": {{ "spread": {crouched}, "kicks": 0.5 }} }},
                "run": {{ "plus": {{ "spread": "30 mrad" }} }}
            }}"#
        ))
    };
    let gun = stances(0.6);
    for (stance, value, expected) in
        [("run", 0.0, [20.0, 0.1]), ("crouch", 1.0, [12.0, 0.05]), ("run", 1.0, [50.0, 0.1])]
    {
        let reading = Player::new(&gun).set(stance, value).after(10);
        assert_figures([mrad(&reading), reading.recoil.y], expected);
    }
    assert_ne!(gun.hash(), stances(0.61).hash());
}

#[test]
fn a_degree_plus_a_degree_is_two_for_any_profile() {
    for (spread, share) in [
        (r#"{ "uniform": { "half_angle": "1 deg" } }"#, 1.0),
        (r#"{ "capped": { "half_angle": "1 deg", "max_sigmas": 3 } }"#, 1.0),
        (r#""95% within 1 deg""#, 0.95),
    ] {
        let run = r#""modifiers": { "run": { "plus": { "spread": "1 deg" } } }"#;
        let gun: Weapon = file(&format!(r#""spread": {spread}, {run}"#));
        let radius = Player::new(&gun).set("run", 1.0).read().spread.radius(share).unwrap();
        assert_figure(radius.atan().to_degrees(), 2.0);
    }
}

#[test]
fn kicks_add_up_as_angles() {
    let gun: Weapon = automatic(r#""kicks": [[0, "2 deg"]], "recoil": { "limit": "60 deg" }"#);
    for (kicks, degrees) in [(5, 10.0), (15, 30.0), (25, 50.0), (35, 60.0)] {
        let mut player = Player::new(&gun);
        let view = gun.view(&Aim::default(), &player.after(kicks));
        let bullet = gun.pellet(&player.wait(100).fire(), 0).unwrap();
        assert_figures([view.forward(), bullet].map(|it| elevation(it).to_degrees()), [degrees; 2]);
    }
}

#[test]
fn recoil_returns_at_a_steady_angular_speed() {
    let gun: Weapon = automatic(
        r#""kicks": [[0, "30 deg"]], "recoil": { "recover_delay": 0, "recover_speed": "10 deg/s" }"#,
    );
    let degrees = |player: &Player| {
        elevation(gun.view(&Aim::default(), &player.read()).forward()).to_degrees()
    };
    let mut player = Player::new(&gun);
    player.spray(1);
    assert_figure(degrees(player.wait(1000)), 20.0);
    assert!(degrees(player.wait(2000)).abs() < 1e-4);
}

#[test]
fn a_share_of_each_kick_stays_in_the_players_aim() {
    let gun: Weapon = automatic(r#""kicks": [[0, "20 mrad"]], "recoil": { "stays": "25%" }"#);
    let (mut player, mut aim) = (Player::new(&gun), Aim::default());
    for _ in 0..5 {
        aim = gun.turned(&aim, player.wait(100).fire().aim_change()).unwrap();
    }
    assert_figure(elevation(gun.view(&aim, &player.read()).forward()), 0.1);
    assert_figure(elevation(gun.view(&aim, &player.wait(5000).read()).forward()), 0.025);
}

#[test]
fn a_grip_has_a_factor_for_each_axis() {
    let gun: Weapon = automatic(
        r#""kicks": [["4 mrad", "10 mrad"]],
        "modifiers": { "grip": { "times": { "kicks.x": 0.5, "kicks.y": 0.4 } } }"#,
    );
    assert_figures(Player::new(&gun).set("grip", 1.0).after(10).recoil.to_array(), [0.02, 0.04]);
}

#[test]
fn each_axis_has_its_limit() {
    let gun: Weapon = automatic(
        r#""kicks": [["5 mrad", "15 mrad"]], "recoil": { "limit_x": "30 mrad", "limit_y": "90 mrad" }"#,
    );
    assert_figures(Player::new(&gun).after(12).recoil.to_array(), [0.03, 0.09]);
}

#[test]
fn a_sideways_kick_keeps_its_side_and_sometimes_flips() {
    let gun = automatic(r#""kicks": [["5 mrad", 0]], "recoil": { "flip_chance": "10%" }"#);
    assert_sideways_deviation(&recoils(&gun, 10), 0.03684);
    share(recoils(&gun, 1).iter().map(|it| it.x > 0.0), 0.5).assert_accepts("either side first");
}

#[test]
fn bloom_can_cool_more_slowly_late_in_a_spray() {
    let gun = automatic(
        r#""spread": { "uniform": { "radius": "5 mrad" } },
        "bloom": {
            "max_size": "100 mrad", "size_per_shot": "8 mrad",
            "cool_delay": 0, "cool_half_life": "100 ms"
        },
        "recoil": { "recover_delay": "150 ms" },
        "modifiers": {
            "late": { "by_shots": [[2, 0], [6, 1]], "set": { "bloom.cool_half_life": "200 ms" } }
        }"#,
    );
    let spray = Player::new(&gun).spray(12);
    assert_figures([3, 6, 12].map(|shot| mrad(&spray[shot - 1])), [11.0, 17.184, 23.422]);
}

#[test]
fn noise_can_grow_late_in_a_spray_about_the_same_kick() {
    let gun = automatic(
        r#""kicks": [[0, "10 mrad"]],
        "kick_noise": { "gaussian": { "sigma_x": "1 mrad", "sigma_y": 0 } },
        "modifiers": { "late": { "by_shots": [[4, 0], [5, 1]], "set": { "kick_noise": "4 mrad" } } }"#,
    );
    let recoils = recoils(&gun, 10);
    recoils.iter().for_each(|recoil| assert_figure(recoil.y, 0.1));
    let fit = |sigma: f64| -> Fit {
        kolmogorov_smirnov(recoils.iter().map(|it| it.x.into()), |x| normal_cdf(x / sigma))
    };
    fit(0.00922).assert_accepts("five of each");
    fit(0.004 * 10_f64.sqrt()).assert_rejects("one noise for all");
}

#[test]
fn sights_narrow_the_spread_over_time_and_leave_the_bloom() {
    let gun = automatic(
        r#""spread": { "uniform": { "radius": "40 mrad" } },
        "bloom": { "max_size": "100 mrad", "size_per_shot": "3 mrad", "cool_delay": "150 ms" },
        "modifiers": { "sights": { "blend": "300 ms", "set": { "spread": "10 mrad" } } }"#,
    );
    let mut player = Player::new(&gun);
    assert_figures(player.set("sights", 1.0).spray(4).iter().map(mrad), [40.0, 33.0, 26.0, 19.0]);
    assert_figure(mrad(&player.wait(100).read()), 22.0);
}

#[test]
fn a_second_hand_halves_what_a_shot_adds_and_leaves_the_bloom_so_far() {
    let gun: Weapon<Fan> = automatic(
        r#""dimensions": 2, "spread": { "uniform": { "full_angle": "4 deg" } },
        "bloom": { "max_size": "40 deg", "size_per_shot": "4 deg" },
        "modifiers": { "both_hands": { "times": { "bloom.size_per_shot": 0.5 } } }"#,
    );
    let mut player = Player::new(&gun);
    let readings = [player.after(3), player.set("both_hands", 1.0).read(), player.after(2)];
    assert_figures(readings.map(|it| 2.0 * it.spread.scale().degrees()), [16.0, 16.0, 20.0]);
}

#[test]
fn a_choke_narrows_only_the_fan_of_pellets() {
    let gun: Weapon<Fan> = file(
        r#""dimensions": 2, "spread": { "uniform": { "full_angle": "4 deg" } },
        "pellet_spread": { "uniform": { "full_angle": "16 deg" } }, "pellets": { "count": 6 },
        "modifiers": { "choke": { "times": { "pellet_spread": 0.5 } } }"#,
    );
    let reading = Player::new(&gun).set("choke", 1.0).read();
    let widths = [reading.spread, reading.pellet_spread].map(|fan| 2.0 * fan.scale().degrees());
    assert_figures(widths, [4.0, 8.0]);
}

#[test]
fn the_later_rounds_of_a_burst_can_add_no_bloom() {
    let gun: Weapon<Spread> = automatic(
        r#""spread": { "uniform": { "radius": "4 mrad" } },
        "bloom": { "max_size": "20 mrad", "size_per_shot": "2 mrad" },
        "modifiers": { "later_round": { "times": { "bloom.size_per_shot": 0 } } }"#,
    );
    let mut player = Player::new(&gun);
    let bursts = [0.0, 1.0, 1.0, 0.0, 1.0, 1.0].map(|it| player.set("later_round", it).after(1));
    assert_figures(bursts.iter().map(mrad), [6.0, 6.0, 6.0, 8.0, 8.0, 8.0]);
}

/// Counter-Strike's UMP, whose accuracy is n² / 210 + 0.5 after n shots, up to 1.
#[test]
fn accuracy_can_have_twelve_steps() {
    let gun = automatic(
        r#""modifiers": { "accuracy": { "plus": { "spread": "40 mm at 1 m" }, "stacks": [
            [0, 0], [1, 0.5048], [2, 0.519], [3, 0.5429], [4, 0.5762], [5, 0.619], [6, 0.6714],
            [7, 0.7333], [8, 0.8048], [9, 0.8857], [10, 0.9762], [11, 1]
        ] } }"#,
    );
    for (n, reading) in Player::new(&gun).spray(25).iter().enumerate().skip(1) {
        assert_figure(mrad(reading), 40.0 * f32::min((n * n) as f32 / 210.0 + 0.5, 1.0));
    }
}
